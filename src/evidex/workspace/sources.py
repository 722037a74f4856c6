"""Documents on their way in, with the HTML that they came from."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from evidex.core.document import Document
from evidex.core.errors import EvidexError
from evidex.core.files import PathLike, decode, read_text, suffix
from evidex.readers import Input, find_inputs
from evidex.readers.inputs import MAX_DOCUMENT_BYTES
from evidex.workspace.quotes import digest


class Source(NamedTuple):
    document: Document
    html: str | None = None


def from_paths(*paths: PathLike) -> Iterator[Source | EvidexError]:
    """Files and folders, as `extract` reads them. What cannot be read comes as its error."""
    return map(_read, find_inputs(paths))


def from_objects(objects: Iterable[Mapping[str, Any]]) -> Iterator[Source | EvidexError]:
    """Objects like the lines of JSON Lines input. One without an `id` is named after its content."""
    for number, fields in enumerate(objects, 1):
        name = fields.get("id")
        name = f"text-{digest(str(fields.get('html') or fields.get('text')))[:10]}" if name is None else name
        yield _read(Input("documents", "", number, json.dumps({**fields, "id": name})))


def from_files(files: Iterable[tuple[str, bytes]]) -> Iterator[Source | EvidexError]:
    """Uploads, by name and content. If those that name a site agree on it, the others are of that site too."""
    sources = [source for name, data in files for source in _upload(name, data)]
    sites = {str(source.document.meta["site"]) for source in sources if isinstance(source, Source)} - {""}
    for source in sources:
        if isinstance(source, Source) and source.html and len(sites) == 1:
            meta = {**source.document.meta, "site": min(sites)}
            source = source._replace(document=replace(source.document, meta=meta))
        yield source


def _upload(name: str, data: bytes) -> Iterator[Source | EvidexError]:
    """The name is never used as a path."""
    folder = PurePosixPath(name).parent.parts
    site = folder[min(1, len(folder) - 1)] if folder else ""
    try:
        content = decode(data, name)
    except EvidexError as error:
        yield error
        return
    if suffix(name) in (".jsonl", ".ndjson"):
        lines = enumerate(content.split("\n"), 1)
        yield from (_read(Input(name, site, number, line)) for number, line in lines if line.strip())
        return
    source = _read(Input(name, site, content=content))
    if isinstance(source, Source) and not folder and (host := source.document.meta["site"]):
        # Every site has an index.html, and one must not replace another.
        source = source._replace(document=replace(source.document, id=f"{host}/{name}"))
    yield source


def _read(given: Input) -> Source | EvidexError:
    try:
        if given.content is None:
            given = given._replace(content=read_text(given.path, MAX_DOCUMENT_BYTES))
        document = given.read()
    except EvidexError as error:
        return error
    assert isinstance(given.content, str)
    if document.layout is None:
        return Source(document)
    return Source(document, given.content if given.line is None else json.loads(given.content)["html"])
