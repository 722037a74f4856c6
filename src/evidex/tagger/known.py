"""Mentions as spans of tokens, for gold in training and for labels that are forced in tagging."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from evidex.core.arrays import Bools, Floats, Ints
from evidex.core.errors import EvidexError, suggest
from evidex.core.result import UNPLACED, Mention, Span
from evidex.crf import labels
from evidex.crf.decode import Spans
from evidex.crf.lattice import Allowed
from evidex.text.analysis import Analysis


def token_spans(analysis: Analysis, mentions: Sequence[Mention]) -> tuple[Ints, Ints]:
    """Each mention's first token and the token after its last. They are equal for a mention with no visible text."""
    tokens, document = analysis.tokens, analysis.document
    if not mentions:
        return np.zeros(0, np.int32), np.zeros(0, np.int32)
    start = np.array([mention.start for mention in mentions], np.int32)
    end = np.array([mention.end for mention in mentions], np.int32)
    first, stop = tokens.end.searchsorted(start, "right"), tokens.start.searchsorted(end)
    faulty = (start < 0) | (end < start) | (end > len(document.text))
    if len(tokens.start):
        cuts = (tokens.start.take(first, mode="clip") < start) | (tokens.end[stop - 1] > end)
        faulty |= cuts & (first < stop) & (document.segmentation is None)
    if faulty.any():
        at = int(faulty.argmax())
        mention, where = mentions[at], document.id or None
        if mention.start == UNPLACED:
            raise EvidexError(f"The {mention.type} {mention.text!r} has no offsets", "Give its start and end", where)
        problem = f"The {mention.type} at {mention.start}-{mention.end}"
        if not 0 <= mention.start < mention.end <= len(document.text):
            raise EvidexError(f"{problem} is not a span of the text", "Correct its offsets", where)
        low, high = tokens.start[first[at]], tokens.end[stop[at] - 1]
        raise EvidexError(
            f"{problem} cuts a word", f"The likely span is {low}-{high} {document.text[low:high]!r}", where
        )
    return first.astype(np.int32), np.maximum(first, stop).astype(np.int32)


def tokens_within(analysis: Analysis, ranges: Sequence[Span]) -> Bools:
    within = np.zeros(len(analysis.tokens.start), np.bool_)
    starts, ends = np.array(ranges, np.int32).reshape(-1, 2).T
    for first, stop in zip(
        analysis.tokens.start.searchsorted(starts), analysis.tokens.end.searchsorted(ends, "right"), strict=True
    ):
        within[first:stop] = True
    return within


def distinct_spans(kind: Ints, start: Ints, end: Ints) -> Ints:
    """The three columns as rows, without repeats or empty spans, sorted by start with the longer first."""
    spans = np.stack([kind, start, end])[:, np.lexsort((kind, -end, start))]
    return np.ascontiguousarray(spans[:, np.diff(spans, prepend=-1).any(axis=0) & (spans[1] < spans[2])])


def layers(start: Ints, end: Ints) -> Ints:
    """Deal spans, sorted by start with the longer first, into the first layer where each overlaps no other."""
    depth = np.zeros(len(start), np.int32)
    if (start[1:] < np.maximum.accumulate(end)[:-1]).any():
        reached: list[int] = []
        for span, (first, stop) in enumerate(zip(start.tolist(), end.tolist(), strict=True)):
            layer = depth[span] = next((at for at, last in enumerate(reached) if last <= first), len(reached))
            reached[layer : layer + 1] = [stop]
    return depth


class Forced(NamedTuple):
    """What is certain before a document is tagged."""

    spans: Spans
    layers: Sequence[Allowed]
    """For each chain."""

    @classmethod
    def of(
        cls,
        analysis: Analysis,
        mentions: Sequence[Mention],
        settled: Sequence[Span],
        types: Sequence[str],
        chains: int,
        two_step: bool,
    ) -> "Forced":
        for mention in mentions:
            if mention.type not in types:
                raise EvidexError(f"The tagger has no type '{mention.type}'", suggest(mention.type, types))
        start, end = token_spans(analysis, mentions)
        kind = np.array([types.index(mention.type) for mention in mentions], np.int32)
        spans = distinct_spans(kind, start, end)
        kind, start, end = distinct_spans(np.zeros_like(kind), start, end) if two_step else spans
        depth, lanes = layers(start, end), 1 if two_step else len(types)
        if (depth >= chains).any():
            raise EvidexError("The forced mentions overlap more deeply than this tagger's gold did", "Force fewer")
        allowed, masks = [], labels.gold_masks(np.zeros((1, lanes), np.bool_))
        for layer in range(chains):
            pattern = (tokens_within(analysis, settled) * labels.outside_pattern(lanes, 0)).astype(np.int32)
            labels.mark_spans(pattern, kind[depth == layer], start[depth == layer], end[depth == layer])
            allowed.append(Allowed(pattern, masks))
        return cls(Spans(spans[0], spans[1], spans[2], np.ones(spans.shape[1], np.float32)), allowed)

    def inner(self, size: int) -> Bools:
        """The tokens that continue a forced span."""
        inner = np.zeros(size, np.bool_)
        inner[labels.covered(self.spans.start + 1, self.spans.end)] = True
        return inner

    def fix_types(self, chances: Floats, start: Ints, end: Ints) -> None:
        """Give those of some spans that are forced their forced types and no others."""
        row, which = np.nonzero((start[:, None] == self.spans.start) & (end[:, None] == self.spans.end))
        chances[row] = 0
        chances[row, self.spans.type[which]] = 1
