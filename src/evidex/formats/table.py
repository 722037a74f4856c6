"""Results as a table: a row per record, merged over each site's pages, or, with no records, a row per mention."""

import csv
import io
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any, NamedTuple

from evidex.core.files import PathLike, suffix, writing
from evidex.core.result import Mention, Record, Result
from evidex.text.characters import fold

SEPARATORS = {".csv": ",", ".tsv": "\t"}
JOINER = "; "

_MENTION_COLUMNS = ("type", "subtype", "text", "value", "confidence", "site", "source", "start", "end")
_MAX_COMPARISONS = 50
_READ_AS_FORMULA_OR_NUMBER = re.compile(r"\s*[=+\-@]|[\t\r]|0\d+$|\d{12,}$")


class RecordShape(NamedTuple):
    """What a table must know of a record type."""

    slots: Mapping[Any, int | None]
    """The most values that each slot holds."""
    key: str | None = None
    identity: Sequence[str] = ()


class Table(NamedTuple):
    columns: Sequence[str]
    rows: Iterable[Sequence[Any]]
    """A cell is text, a number, None, or a list of texts."""


def make_table(results: Iterable[Result], shapes: Mapping[str, RecordShape]) -> Table:
    if not shapes:
        return Table(_MENTION_COLUMNS, _mention_rows(results))
    slots = list(dict.fromkeys(str(slot) for shape in shapes.values() for slot in shape.slots))
    rows = (
        [row.type, row.subtype, *(list(row.values.get(slot, {}).values()) for slot in slots), *row.provenance()]
        for row in _merged(results, shapes)
    )
    return Table(["type", "subtype", *slots, "confidence", "site", "sources"], rows)


def write_table(table: Table, path: PathLike) -> None:
    """With the byte-order mark by which Excel knows UTF-8."""
    with writing(path) as stream:
        text = io.TextIOWrapper(stream, "utf-8-sig", errors="replace", newline="")
        writer = csv.writer(text, delimiter=SEPARATORS[suffix(path)])
        writer.writerow(map(inert, table.columns))
        writer.writerows([inert(cell) for cell in row] for row in table.rows)
        text.detach()


def inert(cell: Any) -> Any:
    """A cell that a spreadsheet keeps as it is: an apostrophe guards text that it would run, or take for a number."""
    cell = JOINER.join(cell) if isinstance(cell, list) else cell
    return f"'{cell}" if isinstance(cell, str) and _READ_AS_FORMULA_OR_NUMBER.match(cell) else cell


def shown(mention: Mention) -> str:
    value = mention.text if mention.value is None else mention.value
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _mention_rows(results: Iterable[Result]) -> Iterator[list[Any]]:
    for result in results:
        for m in result.mentions:
            site = result.meta.get("site")
            yield [m.type, m.subtype, m.text, shown(m), round(m.confidence, 2), site, result.id, m.start, m.end]


@dataclass(slots=True)
class _Row:
    type: str
    subtype: str | None
    confidence: float
    site: str
    values: dict[str, dict[str, str]]
    """For each slot, its values by the form in which they are compared."""
    sources: dict[str, None] = field(default_factory=dict)

    @classmethod
    def of(cls, record: Record, result: Result) -> "_Row":
        values = {slot: {_comparable(shown(m)): shown(m) for m in fills} for slot, fills in record.slots.items()}
        site = str(result.meta.get("site", ""))
        return cls(record.type, record.subtype, record.confidence, site, values, {result.id: None})

    def provenance(self) -> tuple[float, str, list[str]]:
        return round(self.confidence, 2), self.site, list(self.sources)

    def agrees_with(self, other: "_Row", shape: RecordShape) -> bool:
        """A named person with one e-mail may have a second phone, but a shared job outweighs no differing phone."""
        both = self.values.keys() & other.values.keys()
        differing = {slot for slot in both if not self.values[slot].keys() & other.values[slot].keys()}
        surer = takewhile(lambda slot: slot not in both - differing, shape.identity)
        must_agree = {*surer, *(slot for slot in both if shape.key not in both or shape.slots[slot] == 1)}
        return not differing & must_agree

    def absorb(self, other: "_Row") -> None:
        for slot, values in other.values.items():
            self.values[slot] = self.values.get(slot, {}) | values | self.values.get(slot, {})
        self.sources |= other.sources
        self.subtype, self.confidence = self.subtype or other.subtype, max(self.confidence, other.confidence)


def _comparable(text: str) -> str:
    return " ".join(sorted(re.findall(r"[\w@.+]*\w", fold(text)))) or text


def _merged(results: Iterable[Result], shapes: Mapping[str, RecordShape]) -> Iterator[_Row]:
    """Records merge if they share a site, a key (or the lack of one) and a value of an identity slot, and agree."""
    rows: dict[int, _Row] = {}
    absorbed_by: dict[int, int] = {}
    index: dict[tuple[object, ...], dict[int, None]] = defaultdict(dict)
    for number, row in enumerate(_Row.of(record, result) for result in results for record in result.records):
        shape = shapes[row.type]
        owner = (row.site, row.type, *row.values.get(shape.key or "", ()))
        marks = [(owner, slot, value) for slot in shape.identity for value in row.values.get(slot, ())]
        if not marks and not rows:
            yield row
            continue
        home = number
        for other in sorted({at for mark in marks for at, _ in zip(reversed(index[mark]), range(_MAX_COMPARISONS))}):  # noqa: B905
            while other in absorbed_by:
                other = absorbed_by[other]
            if other != home and rows[other].agrees_with(row, shape):
                if home == number:
                    rows[other].absorb(row)
                    home, row = other, rows[other]
                else:
                    row.absorb(rows.pop(other))
                    absorbed_by[other] = home
        rows[home] = row
        for mark in marks:
            index[mark][home] = None
    yield from rows.values()
