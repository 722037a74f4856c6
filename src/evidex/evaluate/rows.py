"""Outcomes as rows of a table, under neleval's names."""

from collections.abc import Iterator
from typing import NamedTuple

from evidex.core.result import UNPLACED, Mention
from evidex.evaluate.corpus import SHIFT
from evidex.evaluate.evaluation import Evaluation
from evidex.evaluate.outcomes import ABSENT, OUTCOMES
from evidex.evaluate.table import NIL

_IN_TWO_ROWS = ("boundary", "boundary_and_type", "wrong_value")


class MentionRow(NamedTuple):
    outcome: str
    """neleval's name. As there, spans that differ make one `missing` row and one `extra` row."""
    document: str
    start: int | None
    end: int | None
    """Exclusive. None for a value that is listed without a place."""
    gold: str
    system: str
    """The ids, where links are scored; else the types."""
    text: str
    error: str
    """The report's class of error."""
    confidence: float | None
    run: str


def mention_rows(evaluation: Evaluation) -> Iterator[MentionRow]:
    matching = evaluation.matching

    def label(mention: Mention | None) -> str:
        return "" if mention is None else (mention.link or "NIL") if matching.linked else mention.type

    def row(outcome: str, gold: Mention | None, found: Mention | None) -> MentionRow:
        shown = found or gold
        assert shown
        start, end = (None, None) if shown.start == UNPLACED else (shown.start, shown.end)
        notes = shown.text, "" if error == "correct" else error, found.confidence if found else None, evaluation.name
        return MentionRow(outcome, document, start, end, label(gold), label(found), *notes)

    for place, one, other, outcome in zip(*(column.tolist() for column in evaluation.outcomes), strict=True):
        gold = None if one == ABSENT else matching.gold.mentions[one]
        found = None if other == ABSENT else matching.predicted.mentions[other]
        document, error = matching.corpus.ids[place >> SHIFT], OUTCOMES[outcome]
        if error in _IN_TWO_ROWS:
            yield row("missing", gold, None)
            yield row("extra", None, found)
        elif error == "correct" and matching.linked:
            yield row("correct nil" if matching.gold.link[one] == NIL else "correct link", gold, found)
        else:
            yield row(error.replace("_", "-"), gold, found)
