"""Parallel text as two long runs of tokens, and the links between them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from evidex.core.arrays import Bools, Floats, Ints, Longs
from evidex.tagger.words import distinct
from evidex.text.characters import fold
from evidex.text.tokens import Tokens, tokenize

_LIKELY = 0.3


@dataclass(frozen=True, eq=False)
class Side:
    """All the text of one language, a segment to a line, with single spaces between its words."""

    segments: Sequence[str]
    text: str
    tokens: Tokens
    offsets: Longs
    """Where each segment starts in the text, then where one more would."""
    bounds: Ints
    """Each segment's first token, then the number of tokens."""

    @classmethod
    def of(cls, segments: Sequence[str]) -> "Side":
        segments = [" ".join(segment.split()) for segment in segments]
        text = "\n".join(segments)
        tokens, offsets = tokenize(text), np.cumsum([0, *(len(segment) + 1 for segment in segments)])
        return cls(segments, text, tokens, offsets, tokens.start.searchsorted(offsets).astype(np.int32))

    @cached_property
    def segment(self) -> Ints:
        """Each token's segment."""
        return np.repeat(np.arange(len(self.segments), dtype=np.int32), np.diff(self.bounds))

    @cached_property
    def word(self) -> Ints:
        """Each token's entry in `vocabulary`."""
        return distinct(self.tokens.folded)[0]

    @cached_property
    def vocabulary(self) -> list[str]:
        """The distinct words, folded."""
        example = np.zeros(self.word.max(initial=-1) + 1, np.intp)
        example[self.word] = np.arange(len(self.word))
        places = zip(self.tokens.start[example].tolist(), self.tokens.end[example].tolist(), strict=True)
        return [fold(self.text[start:end]) for start, end in places]

    @cached_property
    def position(self) -> Ints:
        """Which of its segment's space-separated words each token belongs to. Pharaoh links count these."""
        spaces = np.flatnonzero(self.tokens.characters == ord(" "))
        before = spaces.searchsorted(self.tokens.start) - spaces.searchsorted(self.offsets)[self.segment]
        return before.astype(np.int32)

    def wording(self, first: int, stop: int) -> str:
        return self.text[self.tokens.start[first] : self.tokens.end[stop - 1]]


class Bitext(NamedTuple):
    """Segment n of the source translates segment n of the target. Either may be empty."""

    source: Side
    target: Side

    @classmethod
    def of(cls, source: Sequence[str], target: Sequence[str]) -> "Bitext":
        return cls(Side.of(source), Side.of(target))

    def ranges(self) -> Ints:
        """Rows of (first source token, end source token, first target token, end target token)."""
        source, target = self.source.bounds, self.target.bounds
        return np.stack([source[:-1], source[1:], target[:-1], target[1:]], axis=1)


class Links(NamedTuple):
    """Every pair of tokens that may translate each other, sorted by source token."""

    source: Ints
    target: Ints
    forward: Floats
    """The chance that the target token comes from the source token. A target token's chances sum to at most 1."""
    backward: Floats
    """The chance that the source token comes from the target token."""

    @property
    def strength(self) -> Floats:
        """Both directions' belief in each link."""
        return np.asarray(np.sqrt(self.forward * self.backward))

    def likely(self) -> "Links":
        """The links that an alignment is made of."""
        return self.taken(self.strength > _LIKELY)

    def taken(self, rows: Bools | slice) -> "Links":
        return Links(self.source[rows], self.target[rows], self.forward[rows], self.backward[rows])
