"""Running a tagger's heads over one document."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from evidex.core.arrays import Bools, Floats, Ints
from evidex.crf import labels
from evidex.crf.decode import Spans, best_path, likely_spans
from evidex.crf.lattice import Allowed, Lattice, backward, forward, new_lattice, restrict, set_potentials
from evidex.crf.scores import type_chances
from evidex.tagger.choice import echo
from evidex.tagger.features import FeatureSet, Keys
from evidex.tagger.head import Head
from evidex.tagger.known import Forced
from evidex.tagger.passages import edges, passages
from evidex.text.analysis import Analysis

LOWEST_FLOOR = 1e-5
_ECHO_FLOOR = 0.05
_NO_SPANS = Spans(*np.zeros((3, 0), np.int32), np.zeros(0, np.float32))  # type: ignore[call-arg]


class Heads(NamedTuple):
    """A joint tagger has one chain over all its types. A two-step tagger has a chain that only finds spans, and a
    classifier that gives each span a chance of each type. Either has a further chain for each depth of nesting.
    """

    features: FeatureSet
    chains: Sequence[Head]
    classifier: Head | None
    echo: float
    """How far the types that a name has elsewhere in the document count."""


def likely(
    heads: Heads,
    analysis: Analysis,
    floor: float,
    vectors: Floats,
    forced: Forced | None = None,
    on_best_path: bool = False,
) -> tuple[Spans, Ints]:
    """The spans with a probability of at least `floor`, and the depth at which each is most probable."""
    if not len(vectors):
        return _NO_SPANS, _NO_SPANS.type
    floor, parts = max(floor, LOWEST_FLOOR), []
    extra, flags = heads.features.extra_attributes(analysis), edges(analysis)
    if forced:
        flags[labels.covered(forced.spans.start, forced.spans.end)] = 0
    for passage in passages(analysis, forced.inner(len(flags)) if forced else None):
        keys, here, layers = heads.features.keys(passage, extra), passage.span, []
        for depth, chain in enumerate(heads.chains):
            allowed = [Allowed(flags[here], labels.edge_masks(chain.types))]
            if forced:
                allowed.append(Allowed(forced.layers[depth].pattern[here], forced.layers[depth].masks))
            lattice = _solved(chain, chain.scores(keys, vectors[here]), allowed, keys, heads.echo)
            spans = likely_spans(lattice, len(passage.line), floor / len(heads.chains))
            if on_best_path:
                spans = subset(spans, _among(spans, *best_path(lattice, len(passage.line), chain.follows).T))
            layers.append(spans)
        spans, layer = _merged(layers, floor)
        if classifier := heads.classifier:
            chances = type_chances(classifier.scores(keys, vectors[here]), spans.start, spans.end, classifier.types)
            if forced:
                forced.fix_types(chances, spans.start + passage.first, spans.end + passage.first)
            chances *= spans.probability[:, None]
            row, kind = np.nonzero(chances >= floor)
            spans, layer = (
                Spans(kind.astype(np.int32), spans.start[row], spans.end[row], chances[row, kind]),
                layer[row],
            )
        parts.append((spans.type, spans.start + passage.first, spans.end + passage.first, spans.probability, layer))
    *columns, layer = parts[0] if len(parts) == 1 else map(np.concatenate, zip(*parts, strict=True))
    return Spans(*columns), layer


def classified(heads: Heads, classifier: Head, analysis: Analysis, vectors: Floats, start: Ints, end: Ints) -> Floats:
    """A row for each given span, of its chance of each type."""
    chances = np.zeros((len(start), classifier.types), np.float32)
    if len(start):
        inner = np.zeros(len(vectors), np.bool_)
        inner[labels.covered(start + 1, end)] = True
        extra = heads.features.extra_attributes(analysis)
        for passage in passages(analysis, inner):
            here, first = (passage.first <= start) & (start < passage.span.stop), passage.first
            scores = classifier.scores(heads.features.keys(passage, extra), vectors[passage.span])
            chances[here] = type_chances(scores, start[here] - first, end[here] - first, classifier.types)
    return chances


def subset(spans: Spans, rows: Bools) -> Spans:
    return Spans(spans.type[rows], spans.start[rows], spans.end[rows], spans.probability[rows])


def _solved(chain: Head, scores: Floats, allowed: Sequence[Allowed], keys: Keys, echo_strength: float) -> Lattice:
    """The lattice with its sums. A first pass tells each name how it is tagged elsewhere."""
    size = len(scores)
    lattice = new_lattice(size, scores.shape[2])
    for is_first in (True, False):
        set_potentials(lattice, scores, labels.edge_masks(chain.types)[0])
        for pattern, masks in allowed:
            restrict(lattice, pattern, masks)
        forward(lattice, size, chain.follows)
        backward(lattice, size, chain.precedes)
        if not (is_first and echo(scores, likely_spans(lattice, size, _ECHO_FLOOR), keys.names, echo_strength)):
            break
    return lattice


def _among(spans: Spans, kind: Ints, start: Ints, end: Ints) -> Bools:
    """Which spans are among some others that do not overlap."""
    if not len(start):
        return np.zeros(len(spans.start), np.bool_)
    at = start.searchsorted(spans.start).clip(max=len(start) - 1)
    return np.asarray((start[at] == spans.start) & (end[at] == spans.end) & (kind[at] == spans.type))


def _merged(layers: Sequence[Spans], floor: float) -> tuple[Spans, Ints]:
    """A span lies at one depth or another, so its chances in the layers add up."""
    if len(layers) == 1:
        return layers[0], np.zeros(len(layers[0].start), np.int32)
    kind, start, end, chance = map(np.concatenate, zip(*layers, strict=True))
    layer = np.repeat(np.arange(len(layers), dtype=np.int32), [len(spans.start) for spans in layers])
    order = np.lexsort((-chance, kind, -end, start))
    is_first = np.diff(np.stack([kind, start, end])[:, order], prepend=-1).any(axis=0)
    summed = np.bincount(is_first.cumsum() - 1, chance[order]).clip(max=1).astype(np.float32)
    best = order[is_first][summed >= floor]
    return Spans(kind[best], start[best], end[best], summed[summed >= floor]), layer[best]
