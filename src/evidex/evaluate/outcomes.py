"""What became of each mention: right, or wrong in which way."""

from typing import NamedTuple

import numpy as np

from evidex.core.arrays import Longs
from evidex.evaluate.matching import Matching
from evidex.evaluate.table import NIL

OUTCOMES = (
    "correct",
    "missing",
    "extra",
    "boundary",
    "wrong_type",
    "boundary_and_type",
    "wrong_value",
    "wrong_link",
    "nil_as_link",
    "link_as_nil",
)
CORRECT, MISSING, EXTRA, BOUNDARY, WRONG_TYPE, BOUNDARY_AND_TYPE, WRONG_VALUE, WRONG_LINK, NIL_AS_LINK, LINK_AS_NIL = (
    range(len(OUTCOMES))
)
ABSENT = -1


class Outcomes(NamedTuple):
    """One row for each pair and each unpaired mention, in the order of the text."""

    place: Longs
    gold: Longs
    predicted: Longs
    """Rows of the two tables, or ABSENT."""
    outcome: Longs

    def counts(self) -> dict[str, int]:
        return dict(zip(OUTCOMES, np.bincount(self.outcome, minlength=len(OUTCOMES)).tolist(), strict=True))


def find_outcomes(matching: Matching) -> Outcomes:
    edges, gold, predicted = matching.edges, matching.gold, matching.predicted
    exact = matching.pair_most(edges.same_span & edges.same_type & edges.same_link)
    free = matching.left_free(exact)
    pairs = np.append(exact, matching.pair(free, ~edges.same_span, ~edges.same_link, ~edges.same_type, -edges.share))
    one, other, span, kind, link = (column[pairs] for column in edges[:5])
    causes = {
        WRONG_VALUE: ~span & (matching.corpus.task == "events"),
        BOUNDARY: ~span & kind,
        BOUNDARY_AND_TYPE: ~span,
        NIL_AS_LINK: ~link & (gold.link[one] == NIL),
        LINK_AS_NIL: ~link & (predicted.link[other] == NIL),
        WRONG_LINK: ~link,
        WRONG_TYPE: ~kind,
    }
    missed, extra = matching.counted.copy(), np.ones(len(predicted), bool)
    missed[one] = extra[other] = False
    lost, added = np.flatnonzero(missed), np.flatnonzero(extra)
    parts = (
        (gold.start[one], one, other, np.select(list(causes.values()), list(causes), CORRECT)),
        (gold.start[lost], lost, np.full(len(lost), ABSENT), np.full(len(lost), MISSING)),
        (predicted.start[added], np.full(len(added), ABSENT), added, np.full(len(added), EXTRA)),
    )
    columns: list[Longs] = [np.concatenate(column) for column in zip(*parts, strict=True)]
    order = np.argsort(columns[0], kind="stable")
    return Outcomes(*(column[order] for column in columns))


def confusion(matching: Matching, outcomes: Outcomes) -> dict[str, dict[str, int]]:
    """For each gold type, how often each type was predicted in its place. The empty name stands for no mention."""
    names = [*matching.types, ""]
    gold, predicted = (
        np.append(table.type, len(names) - 1)[rows]
        for table, rows in ((matching.gold, outcomes.gold), (matching.predicted, outcomes.predicted))
    )
    found: dict[str, dict[str, int]] = {}
    for cell, count in zip(*np.unique(gold * len(names) + predicted, return_counts=True), strict=True):
        found.setdefault(names[cell // len(names)], {})[names[cell % len(names)]] = int(count)
    return found
