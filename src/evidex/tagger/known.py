"""Mentions as spans of tokens, for gold in training and for labels that are forced in tagging."""

from collections.abc import Sequence

import numpy as np

from evidex.core.arrays import Bools, Ints
from evidex.core.errors import EvidexError
from evidex.core.result import UNPLACED, Mention, Span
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


def layers(start: Ints, end: Ints) -> Ints:
    """Deal spans, sorted by start with the longer first, into the first layer where each overlaps no other."""
    depth = np.zeros(len(start), np.int32)
    if (start[1:] < np.maximum.accumulate(end)[:-1]).any():
        reached: list[int] = []
        for span, (first, stop) in enumerate(zip(start.tolist(), end.tolist(), strict=True)):
            layer = depth[span] = next((at for at, last in enumerate(reached) if last <= first), len(reached))
            reached[layer : layer + 1] = [stop]
    return depth
