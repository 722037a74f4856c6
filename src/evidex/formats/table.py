"""Results as a table: a row per record, merged over each site's pages, or, with no records, a row per mention."""

import json
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from evidex.core.result import Mention, Result
from evidex.formats.merging import RecordShape, Sighting, merged, sighting

JOINER = "; "

_MENTION_COLUMNS = ("type", "subtype", "text", "value", "confidence", "site", "source", "start", "end")


class Table(NamedTuple):
    columns: Sequence[str]
    rows: Iterable[Sequence[Any]]
    """A cell is text, a number, None, or a list of texts."""
    numbers: Mapping[str, type] = MappingProxyType({})
    """The columns that hold only `int` or `float`, for formats that give each column a type."""


def make_table(results: Iterable[Result], shapes: Mapping[str, RecordShape]) -> Table:
    return join_parts((table_part(result, shapes) for result in results), shapes)


def table_part(result: Result, shapes: Mapping[str, RecordShape]) -> list[Any]:
    """What a table needs of one result, as JSON data. Workers make the parts, and one process joins them."""
    site = result.meta.get("site")
    if not shapes:
        return [
            [m.type, m.subtype, m.text, shown(m), round(m.confidence, 2), site, result.id, m.start, m.end]
            for m in result.mentions
        ]
    return [
        list(sighting(record, values, str(site or ""), result.id, shapes[record.type]))
        for record in result.records
        for values in [{slot: list(map(shown, fills)) for slot, fills in record.slots.items()}]
    ]


def join_parts(parts: Iterable[list[Any]], shapes: Mapping[str, RecordShape]) -> Table:
    items = (item for part in parts for item in part)
    if not shapes:
        return Table(_MENTION_COLUMNS, items, {"confidence": float, "start": int, "end": int})
    slots = list(dict.fromkeys(str(slot) for shape in shapes.values() for slot in shape.slots))
    rows = (
        [
            *(row.type, row.subtype),
            *(list(row.values.get(slot, {}).values()) for slot in slots),
            *(round(row.confidence, 2), row.site, sources),
        ]
        for row, sources in merged(map(Sighting._make, items), shapes)
    )
    return Table(["type", "subtype", *slots, "confidence", "site", "sources"], rows, {"confidence": float})


def shown(mention: Mention) -> str:
    value = mention.text if mention.value is None else mention.value
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def flat(cell: Any) -> Any:
    """Several values as one text, and none as None."""
    return JOINER.join(cell) or None if isinstance(cell, list) else cell
