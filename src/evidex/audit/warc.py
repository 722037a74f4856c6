"""WARC files: what a crawl keeps, and what an audit reads of its own or anybody's archive."""

import gzip
import io
import json
from collections.abc import Iterator
from http import HTTPStatus
from importlib.metadata import version
from typing import IO, Any, NamedTuple

from httpx import URL
from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

from evidex.audit.model import PageState
from evidex.audit.network import Response, too_large
from evidex.audit.urls import parse_url
from evidex.core.files import PathLike, reading
from evidex.readers.warc import PARTIAL, Record, media_type, read_records

ROBOTS = "/robots.txt"

_TEXT_TYPES = ("text/html", "application/xhtml+xml", "text/plain", "")
_NOTE_TYPE = "application/vnd.evidex.unread+json"
_REDIRECTS = (301, 302, 303, 307, 308)
_PHRASES = {status.value: status.phrase for status in HTTPStatus}


class Visit(NamedTuple):
    """What came of asking for one address."""

    url: URL
    state: PageState
    problem: str | None = None
    status: int = 0
    media_type: str = ""
    body: bytes = b""
    moved_to: URL | None = None


def is_wanted(url: URL, content_type: str) -> bool:
    """Pages and robots.txt, which servers send under any type."""
    return media_type(content_type) in _TEXT_TYPES or url.path == ROBOTS


class Archive:
    """Writes each record as a gzip member of its own, as other tools expect, and reads it back as they would."""

    def __init__(self, stream: IO[bytes], max_bytes: int) -> None:
        self._stream, self._max_bytes = stream, max_bytes
        self._maker = WARCWriter(io.BytesIO(), gzip=False)
        self._write(self._maker.create_warcinfo_record("", {"software": f"Evidex {version('evidex')}"}))

    def add_response(self, url: URL, response: Response) -> Visit:
        fields = [(name.decode("latin-1"), value.decode("utf-8", "replace")) for name, value in response.headers.raw]
        # The body is no longer in chunks.
        fields = [field for field in fields if field[0].lower() != "transfer-encoding"]
        headers = StatusAndHeaders(f"{response.status} {_PHRASES.get(response.status, '')}", fields, "HTTP/1.1")
        own = {"WARC-IP-Address": response.address}
        if not is_wanted(url, response.headers.get("content-type", "")):
            own["WARC-Truncated"] = "unspecified"
        return self._add(url, "response", response.body, http_headers=headers, warc_headers_dict=own)

    def add_note(self, url: URL, state: PageState, problem: str) -> Visit:
        """For a page with no response, so that the archive does not pass for the whole site."""
        note = json.dumps({"state": state, "problem": problem}).encode()
        return self._add(url, "metadata", note, warc_content_type=_NOTE_TYPE)

    def _add(self, url: URL, kind: str, payload: bytes, **settings: Any) -> Visit:
        record = self._maker.create_warc_record(str(url), kind, io.BytesIO(payload), len(payload), **settings)
        return next(_visits(io.BytesIO(self._write(record)), str(url), self._max_bytes))

    def _write(self, record: Any) -> bytes:
        buffer = io.BytesIO()
        WARCWriter(buffer, gzip=False).write_record(record)
        self._stream.write(gzip.compress(buffer.getvalue(), 6))
        return buffer.getvalue()


def read_warc(path: PathLike, max_bytes: int) -> Iterator[Visit]:
    """Raises at the place where a file is damaged, after what stood before it."""
    with reading(path) as stream:
        yield from _visits(stream, str(path), max_bytes)


def _visits(stream: Any, path: str, max_bytes: int) -> Iterator[Visit]:
    return read_records(stream, path, lambda record: _read_record(record, max_bytes))


def _read_record(record: Record, max_bytes: int) -> Visit | None:
    url = parse_url(record.url)
    if url and record.type == "metadata" and record.media_type == _NOTE_TYPE:
        note = json.loads(record.body(1 << 16)[0])
        return Visit(url, "skipped" if note.get("state") == "skipped" else "failed", str(note.get("problem")))
    if url and record.type == "revisit":
        return Visit(url, "skipped", "The archive refers to an earlier copy")
    return _visit(url, record, max_bytes) if url and record.type in ("response", "resource") else None


def _visit(url: URL, record: Record, max_bytes: int) -> Visit:
    status, headers = record.status, record.raw.http_headers
    visit = Visit(url, "failed", f"HTTP {status} {_PHRASES.get(status, '')}".strip(), status, record.media_type)
    if status in _REDIRECTS and (target := parse_url(headers.get_header("Location") or "mailto:", url)):
        return visit._replace(state="moved", problem=None, moved_to=target)
    if status != 200:
        return visit._replace(state="gone") if status in (404, 410) else visit
    if not is_wanted(url, record.media_type):
        return visit._replace(state="skipped", problem=f"Not a web page, but {record.media_type}")
    body, is_whole = record.body(max_bytes)
    if len(body) > max_bytes:
        return visit._replace(problem=too_large(max_bytes))
    return visit._replace(state="read", problem=None, body=body) if is_whole else visit._replace(problem=PARTIAL)
