"""From inputs to one output, in the format that its name asks for."""

import dataclasses
import logging
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, NamedTuple

from evidex.batch.workers import Job, run
from evidex.core.document import Document
from evidex.core.errors import EvidexError
from evidex.core.files import PathLike, suffix, writing
from evidex.core.result import Result, Status
from evidex.extractor import load
from evidex.formats import geojson, read_documents, write_corpus
from evidex.formats.corpus import CONLL_SUFFIXES
from evidex.formats.jsonl import json_line, result_to_json
from evidex.formats.table import SEPARATORS, RecordShape, Table, make_table, write_table
from evidex.readers import Input, find_inputs

if TYPE_CHECKING:
    from evidex.ontology import Ontology

_SUFFIXES = (*SEPARATORS, ".jsonl", ".ndjson", geojson.SUFFIX, ".conll", ".iob", ".iob2", ".bio", ".ttl", ".nt")
_NOTES = {
    "no_text": "No text to read. A page that scripts fill must be saved from a browser.",
    "unsupported_language": "Its language ({}) is not supported, so only evidence that needs none was used.",
}


class Summary(NamedTuple):
    statuses: Counter[Status]
    table: Table | None = None
    """The rows, where the caller asked for them in place of a file."""


class _Rendered(NamedTuple):
    status: Status
    message: str
    content: Any


def extract_to(
    job: Job,
    paths: Iterable[PathLike],
    output: PathLike | IO[bytes] | None,
    workers: int | None = None,
    progress: Callable[[], object] = lambda: None,
    incidents: PathLike | None = None,
) -> Summary:
    """Write JSON Lines to a stream, or to a file the format that its suffix names. With no output, return a table.

    `incidents` is a register that a table of incidents continues from, and that is brought up to date.
    """
    paths, statuses = list(paths), Counter[Status]()
    path = Path(output) if isinstance(output, str | Path) else None
    if path and any(path.resolve() == Path(given).resolve() for given in paths):
        raise EvidexError("The output would overwrite an input", "Choose another output path", path)
    if path and suffix(path) not in _SUFFIXES:
        raise EvidexError("Cannot tell the format from this name", f"End it in {', '.join(_SUFFIXES)}", path)
    extractor = load(job.what, job.options)

    def contents(render: Callable[[Result], Any]) -> Iterator[Any]:
        for status, message, content in run(job, extractor, _inputs(paths, path), partial(_render, render), workers):
            statuses[status] += 1
            if message:
                logging.getLogger("evidex").warning("%s", message)
            progress()
            yield content
        if statuses.total() == statuses["failed"]:
            problem = "No input could be read" if statuses else "The inputs hold no documents"
            raise EvidexError(problem, "Give HTML, text or JSON Lines files, or folders of them")

    is_map = path is not None and suffix(path) == geojson.SUFFIX
    is_table = output is None or is_map or (path is not None and suffix(path) in SEPARATORS)
    ontology = extractor.ontology
    has_incidents = ontology is not None and any(record.merge for record in ontology.records.values())
    if (is_map or incidents) and not has_incidents:
        raise EvidexError("Only incidents go on a map or in a register", "Use `events`, or records that have `merge`")
    if incidents and (not is_table or (path and path.resolve() == Path(incidents).resolve())):
        raise EvidexError("--incidents needs a table beside it", "Add -o with a .csv, .tsv or .geojson file")
    if is_table:
        if ontology and has_incidents:
            table = _incident_table(ontology, contents(_records_only), incidents)
        else:
            table = make_table(contents(_without_text), record_shapes(ontology))
        if path is None:
            return Summary(statuses, table._replace(rows=list(table.rows)))
        (geojson.write_geojson if is_map else write_table)(table, path)
    elif path is None or suffix(path) in (".jsonl", ".ndjson"):
        target: AbstractContextManager[Any] = writing(path) if path else nullcontext(output)
        with target as stream:
            stream.writelines(contents(_as_json))
    elif lost := write_corpus(contents(_without_layout), path):
        left_out = ", ".join(f"{what} ({count})" for what, count in lost.items())
        logging.getLogger("evidex").info("%s cannot hold: %s.", path, left_out)
    return Summary(statuses)


def record_shapes(ontology: "Ontology | None") -> dict[str, RecordShape]:
    return {
        name: RecordShape({slot: own.max for slot, own in record.slots.items()}, record.key, record.identity)
        for name, record in (ontology.records.items() if ontology else ())
    }


def _incident_table(ontology: "Ontology", results: Iterable[Result], path: PathLike | None) -> Table:
    from evidex.batch.incidents import Register, incident_table

    register = Register(ontology, path)
    reported = register.add(results)
    if path:
        register.save(path)
    return incident_table(register, reported)


def _inputs(paths: list[PathLike], output: Path | None) -> Iterator[Input | Document]:
    for source in find_inputs(paths, leave_out=output):
        if suffix(source.path) not in CONLL_SUFFIXES:
            yield source
            continue
        try:
            yield from read_documents(source.path)
        except EvidexError as error:
            yield source._replace(content=error)


def _render(render: Callable[[Result], Any], result: Result) -> _Rendered:
    note = _NOTES.get(result.status)
    message = result.error or (f"{result.id}: {note.format(result.lang)}" if note else "")
    return _Rendered(result.status, message, render(result))


def _as_json(result: Result) -> bytes:
    return json_line(result_to_json(result))


def _without_layout(result: Result) -> Result:
    return dataclasses.replace(result, document=dataclasses.replace(result.document, layout=None))


def _records_only(result: Result) -> Result:
    return dataclasses.replace(_without_text(result), mentions=())


def _without_text(result: Result) -> Result:
    return Result(Document("", result.id, result.lang, result.meta), result.mentions, result.records)
