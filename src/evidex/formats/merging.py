"""Merging the records of a site's pages into rows.

Records merge if they share a site, a key (or the lack of one) and a value of an identity slot, and agree. The last
page may add to the first row, so rows wait in a temporary database, and memory stays flat.
"""

import json
import re
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from hashlib import blake2b
from itertools import takewhile
from typing import Any, NamedTuple

from evidex.core.errors import EvidexError
from evidex.core.result import Record
from evidex.formats.jsonl import json_line
from evidex.text.characters import fold

_MAX_COMPARISONS = 50
_SCHEMA = """
PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -8000;
CREATE TABLE rows (id INTEGER PRIMARY KEY, content);
CREATE TABLE marks (mark, row, PRIMARY KEY (mark, row)) WITHOUT ROWID;
CREATE TABLE sources (row, seen, source, PRIMARY KEY (row, seen)) WITHOUT ROWID;
CREATE TABLE absorbed (row INTEGER PRIMARY KEY, home);
"""


class RecordShape(NamedTuple):
    """What a table must know of a record type."""

    slots: Mapping[Any, int | None]
    """The most values that each slot holds."""
    key: str | None = None
    identity: Sequence[str] = ()


class Row(NamedTuple):
    type: str
    subtype: str | None
    confidence: float
    site: str
    values: dict[str, dict[str, str]]
    """For each slot, its values by the form in which they are compared."""

    def agrees_with(self, other: "Row", shape: RecordShape) -> bool:
        """A named person with one e-mail may have a second phone, but a shared job outweighs no differing phone."""
        both = self.values.keys() & other.values.keys()
        differing = {slot for slot in both if not self.values[slot].keys() & other.values[slot].keys()}
        surer = takewhile(lambda slot: slot not in both - differing, shape.identity)
        must_agree = {*surer, *(slot for slot in both if shape.key not in both or shape.slots[slot] == 1)}
        return not differing & must_agree

    def with_values_of(self, other: "Row") -> "Row":
        own = self.values
        values = own | {slot: own.get(slot, {}) | more | own.get(slot, {}) for slot, more in other.values.items()}
        return Row(self.type, self.subtype or other.subtype, max(self.confidence, other.confidence), self.site, values)


class Sighting(NamedTuple):
    """One record on one page, as JSON data."""

    row: list[Any]
    source: str
    marks: list[int]
    """A hash for each value by which it may be known again."""


def sighting(
    record: Record, texts: Mapping[str, Sequence[str]], site: str, source: str, shape: RecordShape
) -> Sighting:
    """`texts` are the values of the record's slots, as the table shows them."""
    values = {slot: {_comparable(text): text for text in own} for slot, own in texts.items()}
    owner = [site, record.type, *values.get(shape.key or "", ())]
    marks = [_hashed([owner, slot, value]) for slot in shape.identity for value in values.get(slot, ())]
    return Sighting([record.type, record.subtype, record.confidence, site, values], source, marks)


def _comparable(text: str) -> str:
    return " ".join(sorted(re.findall(r"[\w@.+]*\w", fold(text)))) or text


def _hashed(data: object) -> int:
    return int.from_bytes(blake2b(json_line(data), digest_size=8).digest(), signed=True)


def merged(sightings: Iterable[Sighting], shapes: Mapping[str, RecordShape]) -> Iterator[tuple[Row, list[str]]]:
    """Rows with their sources, in the order of first sight."""
    try:
        with closing(sqlite3.connect("", check_same_thread=False)) as database:
            store = _Store(database)
            for number, seen in enumerate(sightings):
                row = Row(*seen.row)
                if seen.marks or store.has_rows:
                    store.add(number, row, seen, shapes[row.type])
                else:
                    yield row, [seen.source]
            yield from store.rows()
    except sqlite3.OperationalError as error:
        remedy = "Free some space, or set TMPDIR to a larger disk"
        raise EvidexError(f"Cannot keep the table's rows in the temporary folder ({error})", remedy) from error


class _Store:
    def __init__(self, database: sqlite3.Connection) -> None:
        database.executescript(_SCHEMA)
        self._run, self.has_rows = database.execute, False

    def add(self, number: int, row: Row, seen: Sighting, shape: RecordShape) -> None:
        latest = f"SELECT row FROM marks WHERE mark = ? ORDER BY row DESC LIMIT {_MAX_COMPARISONS}"
        home, stored = number, None
        for candidate in sorted({other for mark in seen.marks for (other,) in self._run(latest, [mark])}):
            other, rival = self._find(candidate)
            if other == home or not rival.agrees_with(row, shape):
                continue
            if home == number:
                home, stored, row = other, rival, rival.with_values_of(row)
            else:
                row = row.with_values_of(rival)
                self._run("DELETE FROM rows WHERE id = ?", [other])
                self._run("INSERT INTO absorbed VALUES (?, ?)", [other, home])
                self._run("UPDATE sources SET row = ? WHERE row = ?", [home, other])
        if row != stored:
            self._run("REPLACE INTO rows VALUES (?, ?)", [home, json_line(list(row))])
            for mark in seen.marks:
                self._run("INSERT OR IGNORE INTO marks VALUES (?, ?)", [mark, home])
        # A file's name may hold bytes that are not UTF-8.
        self._run("INSERT INTO sources VALUES (?, ?, ?)", [home, number, seen.source.encode(errors="replace")])
        self.has_rows = True

    def rows(self) -> Iterator[tuple[Row, list[str]]]:
        for number, content in self._run("SELECT id, content FROM rows ORDER BY id"):
            sources = self._run("SELECT source FROM sources WHERE row = ? GROUP BY 1 ORDER BY min(seen)", [number])
            yield Row(*json.loads(content)), [source.decode() for (source,) in sources]

    def _find(self, number: int) -> tuple[int, Row]:
        """The row that this one has become part of."""
        while not (found := self._run("SELECT content FROM rows WHERE id = ?", [number]).fetchone()):
            (number,) = self._run("SELECT home FROM absorbed WHERE row = ?", [number]).fetchone()
        return number, Row(*json.loads(found[0]))
