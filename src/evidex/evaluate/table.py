"""Mentions as parallel columns, in an order that does not depend on the input's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from evidex.core.arrays import Doubles, Longs
from evidex.core.result import Mention
from evidex.evaluate.corpus import SHIFT

NIL = -1


@dataclass(frozen=True, slots=True, eq=False)
class Table:
    start: Longs
    end: Longs
    """Places. A value that is listed without offsets gets a place that stands for the value."""
    type: Longs
    confidence: Doubles
    link: Longs
    """The number of each mention's id, or NIL."""
    mentions: Sequence[Mention] = ()
    """What each row was made from. Empty where only tags were read."""
    more_links: Mapping[int, frozenset[int]] = field(default_factory=dict)
    """All the ids of each row that has several."""
    typed: bool = True
    linked: bool = False

    def __len__(self) -> int:
        return len(self.start)

    @property
    def document(self) -> Longs:
        return self.start >> SHIFT

    def links_of(self, row: int) -> frozenset[int]:
        return self.more_links.get(row) or frozenset([int(self.link[row])])


def sorted_table(
    start: Longs,
    end: Longs,
    kind: Longs,
    mentions: Sequence[Mention] = (),
    links: Sequence[tuple[int, ...]] | None = None,
    typed: bool = True,
) -> Table:
    """`links` gives each mention's ids, the main one first; NIL has none."""
    confidence = np.array([m.confidence for m in mentions], float) if mentions else np.ones(len(start))
    link = np.array([ids[0] if ids else NIL for ids in links], np.int64) if links else np.full(len(start), NIL)
    order = np.arange(len(start))
    if (start[1:] <= start[:-1]).any():
        order = np.lexsort((-confidence, link, kind, end, start))
    rows = order.tolist() if mentions else []
    more = {row: frozenset(links[old]) for row, old in enumerate(rows) if len(links[old]) > 1} if links else {}
    columns = start[order], end[order], kind[order], confidence[order], link[order]
    return Table(*columns, [mentions[old] for old in rows], more, typed, links is not None)


def row_keys(*columns: Longs) -> Longs:
    """A number for each row, the same for rows that are equal in every column."""
    order = np.lexsort(columns[::-1])
    differs = np.zeros(len(order), bool)
    for column in columns:
        ordered = column[order]
        differs[1:] |= ordered[1:] != ordered[:-1]
    keys = np.empty(len(order), np.int64)
    keys[order] = np.cumsum(differs)
    return keys
