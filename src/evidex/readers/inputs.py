"""Paths and standard input to documents.

Finding inputs is cheap and reading them is not, so the two are apart: workers are sent an `Input` to read.
"""

import gzip
import io
import json
import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import IO, Any, NamedTuple

from evidex.core.document import Document
from evidex.core.errors import EvidexError
from evidex.core.files import PathLike, decode, read_text, reading, suffix
from evidex.readers.language import language_code
from evidex.readers.page import host, read_html

MAX_DOCUMENT_BYTES = 32 << 20

_PAGE_SUFFIXES = {".html", ".htm", ".xhtml", ".shtml", ".php", ".asp", ".aspx", ".jsp", ".cfm"}
_LINES_SUFFIXES = {".jsonl", ".ndjson"}
_ASSET_SUFFIXES = set(
    """.css .js .mjs .map .json .xml .webmanifest .png .jpg .jpeg .gif .svg .webp .avif .ico .bmp .woff .woff2 .ttf .otf
    .eot .mp3 .mp4 .webm .download .ann""".split()  # noqa: SIM905
)
_LOOKS_LIKE_HTML = re.compile(r"\s*<(?:!doctype html|!--|\?xml|[a-z][a-z0-9]*(?:\s+[\w-]+\s*=[^<>]*)?/?>)", re.I)
_STANDARD_INPUT = "-"


class Input(NamedTuple):
    """One document, not yet read."""

    path: str
    site: str
    line: int | None = None
    """Its line in a JSON Lines file."""
    content: str | EvidexError | None = None
    """Its source, if that was read while finding it, or the reason why it cannot be read."""

    @property
    def id(self) -> str:
        return self.path if self.line is None else f"{self.path}:{self.line}"

    def read(self, site: str | None = None) -> Document:
        """`site` takes the place of what the document's URL or folder says."""
        document = self._read()
        site = site or document.meta.get("site") or host(str(document.meta.get("url", ""))) or self.site
        return Document(document.text, document.id, document.lang, {**document.meta, "site": site}, document.layout)

    def _read(self) -> Document:
        if isinstance(self.content, EvidexError):
            raise self.content
        source = read_text(self.path, MAX_DOCUMENT_BYTES) if self.content is None else self.content
        if self.line is not None:
            return self._read_json(source)
        if not source.strip():
            raise EvidexError("The file is empty", "Save it again, or remove it", self.path)
        kind = suffix(self.path)
        is_page = kind in _PAGE_SUFFIXES or (kind not in (".txt", ".md") and _LOOKS_LIKE_HTML.match(source))
        return read_html(source, self.id) if is_page else Document(source, self.id)

    def _read_json(self, source: str) -> Document:
        try:
            source.encode()
            fields = json.loads(source)
        except UnicodeError as error:
            raise EvidexError("This line is not UTF-8", "Save the file as UTF-8", self.path, self.line) from error
        except (ValueError, RecursionError) as error:
            remedy = "Put one JSON object on each line"
            raise EvidexError(f"This line is not JSON: {error}", remedy, self.path, self.line) from error
        key = "html" if isinstance(fields, dict) and fields.get("html") else "text"
        if not isinstance(fields, dict) or not isinstance(fields.get(key), str):
            remedy = 'Give each line a string under "text" or "html"'
            raise EvidexError("This line holds no document", remedy, self.path, self.line)
        given_id, lang = fields.pop("id", None), language_code(str(fields.pop("lang", None) or ""))
        name = self.id if given_id is None else str(given_id)
        # A JSON escape can spell half of a surrogate pair, which no output could encode.
        text = fields.pop(key).encode("utf-8", "replace").decode()
        return (read_html if key == "html" else Document)(text, name, lang or None, fields)


def find_inputs(paths: Iterable[PathLike], leave_out: Path | None = None) -> Iterator[Input]:
    """Every document under the given files and folders, in a stable order. `-` is standard input."""
    for given in paths:
        path = Path(given)
        if given == _STANDARD_INPUT:
            yield from _standard_input()
        elif path.is_dir():
            yield from _folder(path, leave_out)
        else:
            yield from _file(path, path.resolve().parent.name)


def count_inputs(paths: Sequence[PathLike]) -> int | None:
    """How many documents there are, or None where counting would mean reading them."""
    count = 0
    for source in find_inputs(paths) if _STANDARD_INPUT not in paths else ():
        if source.line is not None:
            return None
        count += 1
    return count or None


def read_all(*paths: PathLike) -> Iterator[Document]:
    """The documents in files and folders. The first that cannot be read raises `EvidexError`."""
    return (source.read() for source in find_inputs(paths))


def read(path: PathLike) -> Document:
    """The document in one HTML or text file."""
    documents = read_all(path)
    first = next(documents, None)
    if first is None or next(documents, None):
        raise EvidexError("This is not exactly one document", "Use evidex.read_all", path)
    return first


def _folder(root: Path, leave_out: Path | None) -> Iterator[Input]:
    """`leave_out` is the run's own output, which may lie among the inputs from an earlier run."""
    for folder, subfolders, names in os.walk(root):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
        site = next(iter(Path(folder).relative_to(root).parts), root.resolve().name)
        for name in sorted(names):
            path = Path(folder, name)
            is_output = leave_out and name == leave_out.name and path.resolve() == leave_out.resolve()
            if not (is_output or name.startswith(".") or suffix(name) in _ASSET_SUFFIXES):
                yield from _file(path, site)


def _file(path: Path, site: str) -> Iterator[Input]:
    if suffix(path) not in _LINES_SUFFIXES:
        yield Input(str(path), site)
        return
    found = 0
    try:
        with reading(path) as stream:
            for source in _lines(stream, str(path), site):
                found += 1
                yield source
        if not found:
            raise EvidexError("The file is empty", "Save it again, or remove it", path)
    except EvidexError as error:
        yield Input(str(path), site, content=error)


def _lines(stream: IO[bytes], path: str, site: str) -> Iterator[Input]:
    buffered = io.BufferedReader(stream)  # type: ignore[type-var]
    text = io.TextIOWrapper(buffered, json.detect_encoding(buffered.peek(4)[:4]), "surrogateescape")
    for number, line in enumerate(iter(lambda: text.readline(MAX_DOCUMENT_BYTES), ""), 1):
        if len(line) == MAX_DOCUMENT_BYTES:
            raise EvidexError(f"Longer than the limit of {MAX_DOCUMENT_BYTES >> 20} MB", "Split it", path, number)
        if line.strip():
            yield Input(path, site, number, line)


def _standard_input() -> Iterator[Input]:
    stream: Any = sys.stdin.buffer
    if stream.peek(2).startswith(b"\x1f\x8b"):
        stream = gzip.GzipFile(fileobj=stream)
    try:
        if stream.peek(64).lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
            yield from _lines(stream, _STANDARD_INPUT, "")
        elif len(data := stream.read(MAX_DOCUMENT_BYTES + 1)) > MAX_DOCUMENT_BYTES:
            raise EvidexError(f"Larger than the limit of {MAX_DOCUMENT_BYTES >> 20} MB", "Split it", _STANDARD_INPUT)
        else:
            yield Input(_STANDARD_INPUT, "", content=decode(data, _STANDARD_INPUT))
    except EvidexError as error:
        yield Input(_STANDARD_INPUT, "", content=error)
    except (EOFError, gzip.BadGzipFile):
        error_text = "The gzip data is cut off or damaged"
        yield Input(_STANDARD_INPUT, "", content=EvidexError(error_text, "Send it again", _STANDARD_INPUT))
