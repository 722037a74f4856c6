"""Reading knowledge bases: tables, JSON, OBO, GeoNames, and lists of `ids||names`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from evidex.core.errors import EvidexError
from evidex.core.files import PathLike, reading, suffix
from evidex.core.lines import text_blocks, text_lines
from evidex.core.numerals import identifier
from evidex.core.rows import WORKBOOK_SUFFIXES, fold_heading
from evidex.core.tables import read_table
from evidex.formats.objects import read_items
from evidex.link import geonames
from evidex.link.entry import Entry, count_in, position_in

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
_LIST_LINE = re.compile(r"[^\s,;|]+(\|[^\s,;|]+)*\|\|[^|\t]")
_OBO_FIELD = re.compile(r'(\w+): *(?:"((?:[^"\\]|\\.)*+)"(.*)|(.*))')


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
                more.setdefault(entry.id, []).extend([entry.name, *entry.aliases, *entry.usual_names])
        if empty:
            raise EvidexError("The knowledge base has no entries", "Give each thing an id and a name", path)
    for key, names in more.items():
        entries[key] = entries[key]._replace(aliases=[*entries[key].aliases, *names])
    return list(entries.values())


def _read(path: Path) -> Iterable[Entry]:
    if suffix(path) == ".obo":
        return _obo(path)
    if suffix(path) in (".json", ".jsonl", ".ndjson"):
        return _json(path)
    if suffix(path) not in (".xls", ".ods", *WORKBOOK_SUFFIXES):
        with reading(path) as stream:
            head = next(text_blocks(stream, path), "").lstrip()[: 1 << 16].partition("\n")[0]
        if _LIST_LINE.match(head):
            return _lists(path)
        if geonames.is_dump(head):
            return geonames.from_dump(_lines(path), path)
    table = read_table(path, optional=[heading for headings in _HEADINGS.values() for heading in headings])
    headings = [fold_heading(heading) for heading in table.headings]
    if "geonameid" in headings:
        return geonames.from_table(table, path)
    columns = _columns({heading: at for at, heading in enumerate(headings)}, path, 1)
    rows = [({key: row.cells[at] for key, at in columns.items()}, row.line) for row in table.rows]
    return (_entry(fields, path, line) for fields, line in rows if not _is_total(fields))


def _is_total(fields: Mapping[str, str]) -> bool:
    """The sums that a spreadsheet puts under a table."""
    return fields.get("id", "").casefold() in ("total", "sum") and not (fields["name"] or fields.get("aliases"))


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    with reading(path) as stream:
        yield from enumerate(text_lines(stream, path), 1)


def _columns(fields: Mapping[str, Any], path: Path, line: int | None) -> dict[str, Any]:
    """What stands under each of our headings, by whichever of its usual names."""
    named = {key: next((name for name in names if name in fields), None) for key, names in _HEADINGS.items()}
    if not named["name"]:
        problem = f"Nothing here is called 'name'; there is {', '.join(map(repr, fields))}"
        raise EvidexError(problem, "A knowledge base has id, name, and optionally aliases and count", path, line)
    return {key: fields[name] for key, name in named.items() if name}


def _entry(fields: Mapping[str, Any], path: Path, line: int | None) -> Entry:
    name, key = ("" if own is None else " ".join(identifier(own).split()) for own in (fields["name"], fields.get("id")))
    if not key and ("id" in fields or not name):
        raise EvidexError(f"The entry '{name}' has no id", "Give it one, or remove it", path, line)
    return Entry(
        key or name,
        name or key,
        _several(fields.get("aliases")),
        count=count_in(fields.get("count"), path, line),
        description=str(fields.get("description") or ""),
        within=_several(fields.get("within")),
        details=position_in(fields.get("latitude"), fields.get("longitude"), path, line) or None,
    )


def _several(value: Any) -> list[str]:
    if not value:
        return []
    parts = value if isinstance(value, list) else str(value).split("|" if "|" in str(value) else ";")
    return [name for part in parts if (name := " ".join(str(part).split()))]


def _json(path: Path) -> Iterator[Entry]:
    """JSON Lines, a list of objects, or an object of objects by id."""
    for item in read_items(path):
        is_by_id = all(isinstance(value, dict) for value in item.data.values())
        for key, data in item.data.items() if is_by_id else [(None, item.data)]:
            fields = _columns({fold_heading(name): value for name, value in data.items()}, path, item.line)
            yield _entry(fields | {"id": key} if key and not fields.get("id") else fields, path, item.line)


def _lists(path: Path) -> Iterator[Entry]:
    for line, row in _lines(path):
        ids, _, names = ([part.strip() for part in side.split("|") if part.strip()] for side in row.partition("||"))
        if ids and names:
            yield Entry(ids[0], names[0], names[1:], same_as=ids[1:])
        elif row.strip():
            raise EvidexError("This line lacks an id or a name", "Write it as id|id||name|name", path, line)


def _stanzas(path: Path) -> Iterator[tuple[str, dict[str, list[str]]]]:
    """Each stanza's kind, and its values by tag."""
    kind, fields = "", dict[str, list[str]]()
    for _, line in _lines(path):
        if line.startswith("["):
            yield kind, fields
            kind, fields = line.strip(), {}
        elif field := _OBO_FIELD.match(line):
            tag, quoted, scope, plain = field.groups("")
            plain = plain.partition(" ! ")[0].strip()
            value = quoted or (plain.partition(" {")[0].rstrip() if plain.endswith("}") else plain)
            tag = "exact_synonym" if tag == "synonym" and "EXACT" in scope else tag
            fields.setdefault(tag, []).append(re.sub(r"\\(.)", r"\1", value))
    yield kind, fields


def _obo(path: Path) -> Iterator[Entry]:
    for kind, fields in _stanzas(path):
        is_term = kind.startswith(("[Term]", "[Instance]")) and fields.get("is_obsolete") != ["true"]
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
