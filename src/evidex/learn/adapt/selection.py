"""Choosing what to learn from: the sure guesses in the new text, and the old gold that is most like it."""

from collections.abc import Sequence

import numpy as np

from evidex.core.result import Labelled
from evidex.crf.decode import Spans
from evidex.learn.adapt.stream import Guesses, Stream, ranges
from evidex.learn.examples import Example
from evidex.tagger.choice import choose
from evidex.tagger.known import layers, tokens_within
from evidex.tagger.run import subset

_SURE, _DOUBTFUL = 0.45, 0.35
"""The band between is kept narrow. A wide one leaves few capitalised words known to be outside a name."""
_KEPT_SOURCE = 0.6


def sure_spans(stream: Stream, guesses: Guesses, nested: bool, shared: bool) -> Spans:
    """The likeliest spans that fit together. They may be `nested`, and with `shared` a span may have several types."""
    row, kind = np.nonzero(guesses.chances >= _SURE)
    spans = Spans(kind.astype(np.int32), guesses.start[row], guesses.end[row], guesses.chances[row, kind])
    layer = layers(spans.start, spans.end) if nested else np.zeros(len(row), np.int32)
    return subset(spans, choose(spans, layer, np.argsort(-spans.probability, kind="stable"), stream.size, shared))


def taught(stream: Stream, guesses: Guesses, sure: Spans, types: Sequence[str]) -> list[Example]:
    """The sure spans as gold. The tokens of doubtful ones are unknown, not outside."""
    doubtful = guesses.chances.sum(axis=1) >= _DOUBTFUL
    known, examples = ~stream.within(guesses.start[doubtful], guesses.end[doubtful]), []
    for analysis, place in stream.parts():
        own = slice(*sure.start.searchsorted([place.start, place.stop]))
        kinds, labelled = [types[kind] for kind in sure.type[own]], Labelled(None, ranges(analysis, known[place]))
        examples.append(Example(analysis, kinds, sure.start[own] - place.start, sure.end[own] - place.start, labelled))
    return examples


def closest(source: Sequence[Example], target: Stream) -> list[Example]:
    """The old gold, labelled only in the sentences that are likeliest in the new text (Moore and Lewis, 2010)."""
    old = Stream([one.analysis for one in source])
    word = np.unique(np.append(old.stem, target.stem), return_inverse=True)[1]
    here, there = (np.bincount(part, minlength=word.max() + 1) + 0.5 for part in np.split(word, [old.size]))
    likeness, lengths = np.log(there / here)[word[: old.size]], np.diff(old.sentences)
    scores = np.add.reduceat(likeness, old.sentences[:-1]) / lengths
    kept, examples = np.repeat(scores >= np.quantile(scores, 1 - _KEPT_SOURCE), lengths), []
    for one, (analysis, place) in zip(source, old.parts(), strict=True):
        known = kept[place]
        rows = np.flatnonzero(known.take(one.start, mode="clip"))
        if one.labelled.ranges is not None:
            known = known & tokens_within(analysis, one.labelled.ranges)
        labelled = Labelled(one.labelled.types, ranges(analysis, known))
        kinds = [one.kinds[row] for row in rows.tolist()]
        examples.append(one._replace(kinds=kinds, start=one.start[rows], end=one.end[rows], labelled=labelled))
    return examples
