"""WARC files: a document for each page or file that was fetched."""

import io
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar

from warcio.archiveiterator import ArchiveIterator

from evidex.core.errors import EvidexError
from evidex.core.files import too_large
from evidex.readers import kinds
from evidex.readers.containers import Container
from evidex.readers.content import stated
from evidex.readers.source import Input

Read = TypeVar("Read")

PARTIAL = "Only a part of the page is there"

_MAX_PADDING = 16
_MAX_HEADER_BYTES = 1 << 20
_KINDS = {
    "text/html": kinds.PAGE,
    "application/xhtml+xml": kinds.PAGE,
    "text/plain": kinds.TEXT,
    "application/pdf": kinds.PDF,
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document": kinds.WORD,
    "": kinds.UNKNOWN,
}


class Record(NamedTuple):
    """Its body can be read until the next record is asked for."""

    type: str
    url: str
    status: int
    media_type: str
    raw: Any
    """warcio's own."""

    def body(self, limit: int) -> tuple[bytes, bool]:
        """Up to one byte past the limit, without HTTP's encodings; and whether the crawler kept all of it."""
        # warcio would load a chunk of any size to decode it.
        is_far_too_long = (self.raw.length or 0) > 2 * limit + _MAX_HEADER_BYTES
        content = self.raw.raw_stream if is_far_too_long else self.raw.content_stream()
        body = content.read(limit + 1)
        is_unpacked = getattr(getattr(content, "decompressor", None), "eof", True)
        return body, is_unpacked and not self.raw.rec_headers.get_header("WARC-Truncated")


def find(file: Container) -> Iterator[Input]:
    """Redirections, error pages, assets and robots.txt are passed over."""

    def read(record: Record) -> Input | None:
        is_fetched = record.type in ("response", "resource", "conversion") and record.status == 200
        kind = _KINDS.get(record.media_type)
        if not (is_fetched and kind and record.url.startswith("http")) or record.url.endswith("/robots.txt"):
            return None
        body, is_whole = record.body(kind.limit)
        file.allowance.spend(len(body))
        fetched = record.raw.rec_headers.get_header("WARC-Date")
        meta = stated(url=record.url, fetched=fetched, reading_note=not is_whole and f"{PARTIAL}.")
        content: bytes | EvidexError = body if len(body) <= kind.limit else too_large(kind.limit, record.url)
        return file.input(content, kind=kind, meta=meta, name=record.url) if body else None

    return read_records(file.stream, file.path, read)


def read_records(stream: io.BufferedIOBase, path: str, read: Callable[[Record], Read | None]) -> Iterator[Read]:
    """What `read` makes of each record. Raises at the place where the file is damaged, after what stood before it."""
    strict = _Strict(stream)
    records, end = ArchiveIterator(strict), 0
    with kinds.blaming(kinds.WARC, path):
        for raw in records:
            strict.stop = None
            outcome = read(_record(raw))
            while raw.raw_stream.read(1 << 20):
                pass
            # warcio is silent about a record that the file's end cuts short.
            if not raw.rec_headers.get_header("Content-Length") or raw.raw_stream.limit:
                raise ValueError("it ends within a record")
            strict.stop = strict.tell() + _MAX_HEADER_BYTES
            end = records.get_record_offset() + records.get_record_length()
            if outcome:
                yield outcome
        if strict.tell() - end > _MAX_PADDING:
            raise ValueError("it ends within a record")


def media_type(content_type: str) -> str:
    return content_type.partition(";")[0].strip().lower()


def _record(raw: Any) -> Record:
    url, http = (raw.rec_headers.get_header("WARC-Target-URI") or "").strip("<>"), raw.http_headers
    code = http.get_statuscode() if http and raw.rec_type == "response" else "200"
    content_type = http.get_header("Content-Type") if http else raw.content_type
    return Record(raw.rec_type, url, int(code) if code.isdecimal() else 0, media_type(content_type or ""), raw)


class _Strict:
    """warcio takes the EOFError of a cut-off gzip file for the proper end, and reads headers of any length."""

    def __init__(self, stream: io.BufferedIOBase) -> None:
        self._stream, self._at = stream, 0
        self.stop: int | None = _MAX_HEADER_BYTES

    def tell(self) -> int:
        return self._at

    def read(self, size: int = -1) -> bytes:
        if self.stop is not None and self._at > self.stop:
            raise ValueError("a header is too long")
        try:
            data = self._stream.read1(size)
        except EOFError as error:
            raise ValueError("it ends within a record") from error
        self._at += len(data)
        return data
