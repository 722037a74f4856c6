"""Reading knowledge bases: tables, JSON, OBO, GeoNames, and lists of `ids||names`."""

import json
import math
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from evidex.core.errors import EvidexError
from evidex.core.files import PathLike, read_text, reading, suffix
from evidex.formats.rows import MAX_TABLE_BYTES, fold_heading, read_table
from evidex.link import geonames
from evidex.link.entry import Entry

PLACES = "places"
"""The name of the built-in table of places."""

_HEADINGS = {
    "id": ("id", "geonameid", "wikidataid", "qid", "identifier", "code", "uri"),
    "name": ("name", "label", "title", "preferredname", "term"),
    "aliases": ("aliases", "alias", "synonyms", "synonym", "alternatives", "alternatenames", "othernames"),
    "count": ("count", "counts", "frequency", "population"),
    "description": ("description", "definition"),
    "within": ("parent", "parents"),
    "latitude": ("latitude", "lat"),
    "longitude": ("longitude", "lon", "lng"),
}
_NUMBERS, _UNKNOWN = ("count", "latitude", "longitude"), ("", "-", "na", "n/a", "nan", "none", "null")
_LIST_LINE = re.compile(rb"(\xef\xbb\xbf)?[^\s,;|]+(\|[^\s,;|]+)*\|\|[^|\t]")
_OBO_FIELD = re.compile(r'^(\w+): *(?:"((?:[^"\\\n]|\\.)*)"(.*)|(.*?) *(?: ! .*| \{.*\})?\r?$)', re.MULTILINE)


def source_path(source: PathLike) -> Path:
    return geonames.BUILT_IN if source == PLACES else Path(source)


def read_entries(paths: Iterable[Path]) -> list[Entry]:
    """Rows that share an id are one entry, so a table may give each alias a row, and a second file may add names."""
    entries: dict[str, Entry] = {}
    more: dict[str, list[str]] = {}
    for path in paths:
        empty = True
        for entry in _read(path):
            empty = False
            if entries.setdefault(entry.id, entry) is not entry:
                more.setdefault(entry.id, []).extend([entry.name, *entry.aliases])
        if empty:
            raise EvidexError("The knowledge base has no entries", "Give each thing an id and a name", path)
    for key, names in more.items():
        entries[key] = entries[key]._replace(aliases=[*entries[key].aliases, *names])
    return list(entries.values())


def _read(path: Path) -> Iterable[Entry]:
    with reading(path) as stream:
        first_line = stream.readline(1 << 16)
    if suffix(path) == ".obo":
        return _obo(path)
    if suffix(path) in (".json", ".jsonl", ".ndjson"):
        return _json(path)
    if _LIST_LINE.match(first_line):
        return _lists(path)
    if geonames.is_dump(first_line):
        return geonames.from_dump(path)
    table = read_table(path, optional=[heading for headings in _HEADINGS.values() for heading in headings])
    headings = [fold_heading(heading) for heading in table.headings]
    if "geonameid" in headings:
        return geonames.from_table(table, path)
    columns = _columns({heading: at for at, heading in enumerate(headings)}, path, 1)
    return (_entry({key: row.cells[at] for key, at in columns.items()}, path, row.line) for row in table.rows)


def _columns(fields: Mapping[str, Any], path: Path, line: int | None) -> dict[str, Any]:
    """What stands under each of our headings, by whichever of its usual names."""
    named = {key: next((name for name in names if name in fields), None) for key, names in _HEADINGS.items()}
    if not named["name"]:
        problem = f"Nothing here is called 'name'; there is {', '.join(map(repr, fields))}"
        raise EvidexError(problem, "A knowledge base has id, name, and optionally aliases and count", path, line)
    return {key: fields[name] for key, name in named.items() if name}


def _entry(fields: Mapping[str, Any], path: Path, line: int | None) -> Entry:
    fields = {key: own for key, own in fields.items() if key not in _NUMBERS or str(own).lower() not in _UNKNOWN}
    name, key = (
        " ".join(str(value).split()) if value is not None else "" for value in (fields["name"], fields.get("id"))
    )
    if not key and ("id" in fields or not name):
        raise EvidexError(f"The entry '{name}' has no id", "Give it one, or remove it", path, line)
    place = {axis: _number(fields[axis], axis, path, line) for axis in _NUMBERS[1:] if axis in fields}
    count = _number(re.sub(r"(?<=\d)[,.'\s](?=\d{3}\b)", "", str(fields.get("count") or 0)), "count", path, line)
    return Entry(
        key or name,
        name or key,
        _several(fields.get("aliases")),
        count=max(count, 0),
        description=str(fields.get("description") or ""),
        within=_several(fields.get("within")),
        details=place or None,
    )


def _number(value: Any, what: str, path: Path, line: int | None) -> float:
    try:
        number = float(str(value).replace(",", "."))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise EvidexError(f"The {what} '{value}' is not a number", "Write it in digits, or leave it out", path, line)
    return number


def _several(value: Any) -> list[str]:
    if not value:
        return []
    parts = value if isinstance(value, list) else str(value).split("|" if "|" in str(value) else ";")
    return [name for part in parts if (name := " ".join(str(part).split()))]


def _json(path: Path) -> Iterator[Entry]:
    for line, key, data in _objects(path):
        if not isinstance(data, dict):
            raise EvidexError("An entry must be a JSON object", 'Write it as {"id": ..., "name": ...}', path, line)
        fields = _columns({fold_heading(name): value for name, value in data.items()}, path, line)
        yield _entry(fields | {"id": key} if key and not fields.get("id") else fields, path, line)


def _objects(path: Path) -> Iterator[tuple[int | None, str | None, Any]]:
    """JSON Lines, a list of objects, or an object of objects by id."""
    text, line = read_text(path, MAX_TABLE_BYTES), 1
    try:
        if suffix(path) == ".json":
            whole = json.loads(text)
            pairs = whole.items() if isinstance(whole, dict) else ((None, data) for data in whole)
            yield from ((None, key, data) for key, data in pairs)
        else:
            for line, row in enumerate(text.split("\n"), 1):
                if row.strip():
                    yield line, None, json.loads(row)
    except (json.JSONDecodeError, TypeError, RecursionError) as error:
        line += getattr(error, "lineno", 1) - 1
        raise EvidexError("This is not JSON that lists entries", "Write one object a line", path, line) from error


def _lists(path: Path) -> Iterator[Entry]:
    for line, row in enumerate(read_text(path, MAX_TABLE_BYTES).splitlines(), 1):
        ids, _, names = ([part.strip() for part in side.split("|") if part.strip()] for side in row.partition("||"))
        if ids and names:
            yield Entry(ids[0], names[0], names[1:], same_as=ids[1:])
        elif row.strip():
            raise EvidexError("This line lacks an id or a name", "Write it as id|id||name|name", path, line)


def _obo(path: Path) -> Iterator[Entry]:
    for stanza in re.split(r"^(?=\[)", read_text(path, MAX_TABLE_BYTES), flags=re.MULTILINE):
        fields: dict[str, list[str]] = {}
        for tag, quoted, scope, plain in _OBO_FIELD.findall(stanza):
            tag = "exact_synonym" if tag == "synonym" and "EXACT" in scope else tag
            fields.setdefault(tag, []).append(re.sub(r"\\(.)", r"\1", quoted or plain))
        is_term = stanza.startswith(("[Term]", "[Instance]")) and fields.get("is_obsolete") != ["true"]
        if is_term and "id" in fields and "name" in fields:
            yield Entry(
                fields["id"][0],
                fields["name"][0],
                fields.get("synonym", ()),
                fields.get("exact_synonym", ()),
                description=" ".join(fields.get("def", ())),
                same_as=fields.get("alt_id", ()),
                within=fields.get("is_a", ()),
            )
