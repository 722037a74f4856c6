"""Labels on one side of a bitext: from a tagger or a corpus, and back into results."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from evidex.core.arrays import Bools, CodePoints, Floats, Ints, Longs
from evidex.core.document import Document, Segmentation
from evidex.core.result import Labelled, Mention, Result
from evidex.crf.labels import covered
from evidex.learn.align.bitext import Side
from evidex.learn.parallelism import Labeller
from evidex.text.analysis import analyse
from evidex.text.characters import code_points
from evidex.text.tokens import GLUED, NEW_LINE

_OPENING = 24
"""How many characters of a sentence are used to look it up."""


class Labels(NamedTuple):
    """Spans of tokens, sorted by start with the longer first."""

    type: Sequence[str]
    start: Ints
    end: Ints
    confidence: Floats
    known: Bools
    """The tokens on which the lack of a span means that there is none."""
    sought: frozenset[str] | None = None
    """The types that were looked for; None for all."""

    def taken(self, rows: Ints | Longs) -> "Labels":
        kinds = [self.type[row] for row in rows.tolist()]
        return self._replace(type=kinds, start=self.start[rows], end=self.end[rows], confidence=self.confidence[rows])

    def in_order(self) -> "Labels":
        return self.taken(np.lexsort((-self.end, self.start)))


class Stretch(NamedTuple):
    """A run of segments as a document."""

    document: Document
    first: int
    """Its first token in the side. `stop` is the one after its last."""
    stop: int
    offset: int


def stretch(side: Side, segments: range, name: str = "", lang: str | None = None) -> Stretch:
    """Text that came tokenised keeps its tokens."""
    bounds, offset = side.bounds[segments.start : segments.stop + 1], int(side.offsets[segments.start])
    first, stop = int(bounds[0]), int(bounds[-1])
    start, end = side.tokens.start[first:stop] - offset, side.tokens.end[first:stop] - offset
    opens = side.tokens.gap[first:stop] != GLUED if is_tokenised(side, first, stop) else np.ones(stop - first, np.bool_)
    sentences = np.unique(np.append(0, opens.cumsum())[bounds - first]).astype(np.int32)
    given = Segmentation(start[opens], end[np.roll(opens, -1)], sentences)
    text = side.text[offset : side.offsets[segments.stop] - 1]
    return Stretch(Document(text, name, lang, segmentation=given), first, stop, offset)


def is_tokenised(side: Side, first: int, stop: int) -> bool:
    """Whether most commas and full stops have a space before them."""
    marks = np.isin(side.tokens.characters[side.tokens.start[first:stop]], (ord(","), ord(".")))
    return bool(2 * (side.tokens.gap[first:stop][marks] != GLUED).sum() > marks.sum())


def tagged(side: Side, stretches: Sequence[Stretch], label: Labeller) -> Labels:
    mentions, ranges = [], []
    for part, found in zip(stretches, label([part.document for part in stretches]), strict=True):
        if found is not None:
            ranges.append((part.offset, part.offset + len(part.document.text)))
            mentions += [(m.type, m.start + part.offset, m.end + part.offset, m.confidence) for m in found]
    return _on_tokens(side, mentions, np.array(ranges, np.int64).reshape(-1, 2))


def _on_tokens(side: Side, mentions: Sequence[tuple[str, int, int, float]], known: Longs) -> Labels:
    """From offsets in the side's text. A mention that runs over a segment's end cannot be projected, and is unknown."""
    tokens = side.tokens
    offsets = np.array([mention[1:3] for mention in mentions], np.int64).reshape(-1, 2)
    start = tokens.end.searchsorted(offsets[:, 0], "right").astype(np.int32)
    end = tokens.start.searchsorted(offsets[:, 1]).astype(np.int32)
    first = tokens.start.searchsorted(known[:, 0]).astype(np.int32)
    stop = np.maximum(tokens.end.searchsorted(known[:, 1], "right"), first).astype(np.int32)
    is_known = np.zeros(len(tokens.start), np.bool_)
    is_known[covered(first, stop)] = True
    rows = np.flatnonzero(start < end)
    is_whole = side.segment[start[rows]] == side.segment[end[rows] - 1]
    is_known[covered(start[rows[~is_whole]], end[rows[~is_whole]])] = False
    confidence = np.array([mention[3] for mention in mentions], np.float32)
    return (
        Labels([mention[0] for mention in mentions], start, end, confidence, is_known).taken(rows[is_whole]).in_order()
    )


def located(side: Side, corpus: Sequence[Result], segments: range | None = None) -> Labels:
    """A corpus's labels, on each segment that is found in it, whatever the spacing. The others are unknown."""
    text = "\n".join(result.text for result in corpus)
    shifts = np.cumsum([0, *(len(result.text) + 1 for result in corpus)]).tolist()
    theirs, ours = _visible(code_points(text)), _visible(side.tokens.characters)
    openings = theirs.searchsorted(
        [shift + at for one, shift in zip(corpus, shifts, strict=False) for at in _openings(one)]
    )
    limits = ours.searchsorted(side.offsets).tolist()
    placed = [(one, shift) for one, shift in zip(corpus, shifts, strict=False) if one.status == "ok"]
    marks = sorted(
        (shift + m.start, shift + m.end, m.type, m.confidence)
        for one, shift in placed
        for m in one.mentions
        if m.start >= 0
    )
    spans = theirs.searchsorted(np.array([mark[:2] for mark in marks], np.int64).reshape(-1, 2))
    told = [(shift + a, shift + b) for one, shift in placed for a, b in _labelled_ranges(one)]
    is_told = np.zeros(len(theirs) + 1, np.bool_)
    is_told[covered(*theirs.searchsorted(np.array(told, np.int64).reshape(-1, 2)).T)] = True
    reach, starts = np.maximum.accumulate(spans[:, 1]), spans[:, 0].copy()
    mentions, is_known = [], np.zeros(len(side.text) + 1, np.bool_)
    for segment, at in _matches(side, segments or range(len(side.segments)), "".join(text.split()), openings.tolist()):
        places = ours[limits[segment] : limits[segment + 1]]
        is_known[places] = is_told[at : at + len(places)]
        for row in range(reach.searchsorted(at, "right"), starts.searchsorted(at + len(places))):
            low, high = spans[row] - at
            if 0 <= low < high <= len(places):
                mentions.append((marks[row][2], places[low], places[high - 1] + 1, marks[row][3]))
            else:
                is_known[places[max(low, 0) : max(high, 0)]] = False
    tokens = side.tokens
    found = _on_tokens(
        side, mentions, np.stack([tokens.start, tokens.end], axis=1)[is_known[tokens.start]].astype(np.int64)
    )
    sought = [one.labelled.types for one, _ in placed if one.labelled.types is not None]
    return found._replace(sought=frozenset.intersection(*sought) if sought else None)


def _visible(characters: CodePoints) -> Longs:
    return np.flatnonzero(~np.strings.isspace(characters.view("U1")))


def _labelled_ranges(result: Result) -> Sequence[tuple[int, int]]:
    return [(0, len(result.text))] if result.labelled.ranges is None else result.labelled.ranges


def _openings(result: Result) -> list[int]:
    """Where the sentences and lines start."""
    analysis = analyse(result.document)
    tokens = analysis.tokens
    return list(np.union1d(tokens.start[analysis.sentences[:-1]], tokens.start[tokens.gap >= NEW_LINE]).tolist())


def _matches(side: Side, segments: range, text: str, openings: list[int]) -> Iterator[tuple[int, int]]:
    """Each segment's place in a text without spaces: after the one before it, or else where a sentence starts."""
    index: dict[str, list[int]] = {}
    for at, stop in pairwise([*openings, len(text)]):
        for key in {text[at : at + _OPENING], text[at : min(stop, at + _OPENING)]}:
            index.setdefault(key, []).append(at)
    following = 0
    for segment in segments:
        if wording := side.segments[segment].replace(" ", ""):
            places = [following] if text.startswith(wording, following) else index.get(wording[:_OPENING], ())
            if (found := next((at for at in places if text.startswith(wording, at)), None)) is not None:
                following = found + len(wording)
                yield segment, found


def as_result(side: Side, labels: Labels, part: Stretch) -> Result:
    text, rows = part.document.text, slice(*labels.start.searchsorted([part.first, part.stop]))
    start = side.tokens.start[labels.start[rows]] - part.offset
    end = side.tokens.end[labels.end[rows] - 1] - part.offset
    columns = zip(labels.type[rows], start.tolist(), end.tolist(), labels.confidence[rows].tolist(), strict=True)
    mentions = [Mention(kind, low, high, text[low:high], None, round(sure, 3)) for kind, low, high, sure in columns]
    edges = part.first + np.flatnonzero(np.diff(labels.known[part.first : part.stop], prepend=False, append=False))
    low, high = side.tokens.start[edges[::2]] - part.offset, side.tokens.end[edges[1::2] - 1] - part.offset
    ranges = list(zip(low.tolist(), high.tolist(), strict=True))
    return Result(part.document, mentions, labelled=Labelled(labels.sought, ranges))
