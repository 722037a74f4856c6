"""Many documents as one run of tokens, and a teacher's guesses about its spans."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from evidex.core.arrays import Bools, Floats, Hashes, Ints
from evidex.core.result import Span
from evidex.crf.decode import Spans
from evidex.crf.labels import covered
from evidex.tagger.words import STEM, spell
from evidex.text.analysis import Analysis
from evidex.text.characters import CLASSES, FOLDS
from evidex.text.tokens import CAPITALS, TITLE_CASE

FLOOR = 0.02
"""The least probability of a span that is worth a thought."""
STIR = np.uint64(0x9E3779B97F4A7C15)


class Guesses(NamedTuple):
    """Distinct spans of a stream, sorted by start with the longer first."""

    start: Ints
    end: Ints
    chances: Floats
    """A column for each type."""

    @classmethod
    def summed(cls, parts: Iterable["Guesses"]) -> "Guesses":
        start, end, chances = map(np.concatenate, zip(*parts, strict=True))
        _, first, span = np.unique((start.astype(np.int64) << 32) - end, return_index=True, return_inverse=True)
        sums = np.zeros((len(first), chances.shape[1]), np.float32)
        np.add.at(sums, span, chances)
        return cls(start[first], end[first], sums)


class Stream:
    def __init__(self, analyses: Sequence[Analysis]) -> None:
        self.analyses = analyses
        self.bounds = np.cumsum([0, *(len(one.tokens.start) for one in analyses)], dtype=np.int32)
        self.size = int(self.bounds[-1])
        self.folded = np.concatenate([one.tokens.folded for one in analyses])
        self.shape = np.concatenate([one.tokens.shape for one in analyses])
        self.capitalised: Bools = (self.shape == TITLE_CASE) | (self.shape == CAPITALS)
        firsts = [one.sentences[:-1] + first for one, first in zip(analyses, self.bounds, strict=False)]
        self.sentences: Ints = np.concatenate([*firsts, self.bounds[-1:]])

    @cached_property
    def stem(self) -> Hashes:
        spelled = (spell(one.tokens, CLASSES, FOLDS) for one in self.analyses)
        return np.concatenate([words.attributes[words.of_token, STEM] for words in spelled])

    def guesses(self, found: Iterable[Spans], types: int) -> Guesses:
        """From each document's spans."""
        parts = []
        for (kind, start, end, probability), first in zip(found, self.bounds[:-1], strict=True):
            chances = np.zeros((len(kind), types), np.float32)
            chances[np.arange(len(kind)), kind] = probability
            parts.append(Guesses(start + first, end + first, chances))
        return Guesses.summed(parts)

    def within(self, start: Ints, end: Ints) -> Bools:
        """The tokens of some spans."""
        inside = np.zeros(self.size, np.bool_)
        inside[covered(start, end)] = True
        return inside

    def parts(self) -> Iterator[tuple[Analysis, slice]]:
        """Each document, with its place in the stream."""
        return zip(self.analyses, map(slice, self.bounds[:-1].tolist(), self.bounds[1:].tolist()), strict=True)

    def place(self, start: int, end: int) -> tuple[Analysis, int, int]:
        """A span's document, and its characters there."""
        at = int(self.bounds.searchsorted(start, "right")) - 1
        analysis, first = self.analyses[at], self.bounds[at]
        return analysis, int(analysis.tokens.start[start - first]), int(analysis.tokens.end[end - first - 1])

    def text(self, start: int, end: int) -> str:
        analysis, low, high = self.place(start, end)
        return " ".join(analysis.document.text[low:high].split())


def span_keys(words: Hashes, start: Ints, end: Ints) -> Hashes:
    """Equal for spans of equal words."""
    keys, going, step = words[start], np.arange(len(start)), 1
    while len(going := going[start[going] + step < end[going]]):
        keys[going] = keys[going] * STIR + words[start[going] + step]
        step += 1
    return keys


def runs(flags: Bools) -> tuple[Ints, Ints]:
    """Where each run of true flags starts and ends."""
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False)).astype(np.int32)
    return edges[::2], edges[1::2]


def ranges(analysis: Analysis, flags: Bools) -> list[Span]:
    """The characters of each run of flagged tokens."""
    start, end = runs(flags)
    return list(zip(analysis.tokens.start[start].tolist(), analysis.tokens.end[end - 1].tolist(), strict=True))
