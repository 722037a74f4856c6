"""Documents on their way in, with the HTML that they came from."""

import io
import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain, starmap
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from evidex.core.document import Document
from evidex.core.errors import EvidexError
from evidex.core.files import PathLike
from evidex.readers import Input, find_inputs
from evidex.readers.containers import find_in
from evidex.readers.kinds import kind_by_name
from evidex.workspace.quotes import digest

MAX_UPLOADED_DOCUMENTS = 200_000
MAX_UPLOADED_TEXT = 128 << 20
"""One request's documents are all in memory at once, and archives hold far more than their size."""


class Source(NamedTuple):
    document: Document
    html: str | None = None


def from_paths(*paths: PathLike, text_column: str | None = None) -> Iterator[Source | EvidexError]:
    """Files and folders, as `extract` reads them. What cannot be read comes as its error."""
    return map(_read, find_inputs(paths, text_column=text_column))


def from_objects(objects: Iterable[Mapping[str, Any]]) -> Iterator[Source | EvidexError]:
    """Objects like the lines of JSON Lines input. One without an `id` is named after its content."""
    for number, fields in enumerate(objects, 1):
        name = fields.get("id")
        name = f"text-{digest(str(fields.get('html') or fields.get('text')))[:10]}" if name is None else name
        yield _read(Input("documents", "", number, json.dumps({**fields, "id": name})))


def from_files(files: Iterable[tuple[str, bytes]]) -> Iterator[Source | EvidexError]:
    """Uploads, by name and content. If those that name a site agree on it, the other pages are of that site too."""
    sources: list[Source | EvidexError] = []
    size = 0
    for given in chain.from_iterable(starmap(_upload, files)):
        source = _read(given)
        size += len(source.html or source.document.text) if isinstance(source, Source) else 0
        if size > MAX_UPLOADED_TEXT or len(sources) == MAX_UPLOADED_DOCUMENTS:
            limits = f"{MAX_UPLOADED_DOCUMENTS:,} documents or {MAX_UPLOADED_TEXT >> 20} MB of text"
            raise EvidexError(f"The files unpack to more than {limits}", "Send fewer at a time", given.path)
        sources.append(_named_after_host(source, given) if isinstance(source, Source) else source)
    sites = {str(source.document.meta["site"]) for source in sources if isinstance(source, Source)} - {""}
    for source in sources:
        if isinstance(source, Source) and source.html and len(sites) == 1:
            meta = {**source.document.meta, "site": min(sites)}
            source = source._replace(document=replace(source.document, meta=meta))
        yield source


def _upload(name: str, data: bytes) -> Iterator[Input]:
    """The name is never used as a path."""
    folder = PurePosixPath(name).parent.parts
    site = folder[min(1, len(folder) - 1)] if folder else ""
    return find_in(io.BytesIO(data), name, site, kind_by_name(name), is_named=True, is_in_site=len(folder) > 1)


def _named_after_host(source: Source, given: Input) -> Source:
    """Every site has an index.html, and one must not replace another."""
    document = source.document
    if "/" in given.path or given.id != given.path or not document.meta["site"]:
        return source
    return source._replace(document=replace(document, id=f"{document.meta['site']}/{given.path}"))


def _read(given: Input) -> Source | EvidexError:
    try:
        return Source(*given.read_with_html())
    except EvidexError as error:
        return error
