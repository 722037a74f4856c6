"""The documents that are scored, and places in them.

A place is one integer: the document's number in the high bits and an offset in the low ones. So the mentions of a
whole corpus lie on one line, and a single sort or search serves every document.
"""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np

from evidex.core.arrays import Longs
from evidex.core.result import Labelled, Result

Task: TypeAlias = Literal["spans", "values", "events", "passages"]
"""What the gold holds: mentions with offsets, or without them a page's values, its events, or whole passages."""

SHIFT = 32
OFFSET = (1 << SHIFT) - 1
_ENOUGH_DOCUMENTS = 20
_RUNS = 200


@dataclass(frozen=True, slots=True, eq=False)
class Corpus:
    ids: Sequence[str]
    languages: Sequence[str | None]
    sentences: Longs
    """The place at which each sentence starts, where the gold marks them."""
    task: Task = "spans"
    results: Sequence[Result] = ()
    """The gold itself. Empty where only its tags were read."""

    def __len__(self) -> int:
        return len(self.ids)

    @property
    def resampled_by(self) -> str:
        """A few long documents, as in a CoNLL file that marks none, are too few to draw from."""
        return "runs of sentences" if len(self) < min(_ENOUGH_DOCUMENTS, len(self.sentences)) else "documents"

    @property
    def units(self) -> Longs:
        """The place at which each unit of resampling starts."""
        documents = np.arange(len(self)) << SHIFT
        if self.resampled_by == "documents":
            return documents
        runs = self.sentences[:: -(-len(self.sentences) // _RUNS)]
        return np.sort(np.concatenate((documents, runs[runs & OFFSET > 0])))


def corpus_of(gold: Sequence[Result], task: Task) -> Corpus:
    marked = gold if task == "spans" and len(gold) < _ENOUGH_DOCUMENTS else ()
    sentences = [(number << SHIFT) + start for number, result in enumerate(marked) for start, _ in result.sentences]
    return Corpus([r.id for r in gold], [r.lang for r in gold], np.array(sentences, np.int64), task, gold)


def range_test(labelled: Labelled) -> Callable[[int, int], bool]:
    """Tells whether a span lies where someone has looked. Ranges that touch are one range."""
    starts: list[int] = []
    ends = [-1]
    for start, end in [(0, OFFSET)] if labelled.ranges is None else sorted(labelled.ranges):
        if start > ends[-1]:
            starts.append(start)
            ends.append(end)
        ends[-1] = max(ends[-1], end)
    return lambda start, end: end <= ends[bisect_right(starts, start)]
