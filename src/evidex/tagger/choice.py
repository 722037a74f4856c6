"""From the scores of a passage to its likely spans, and from those to the mentions that are reported."""

import numpy as np

from evidex.core.arrays import Bools, Floats, Ints, Longs
from evidex.core.kernel import kernel, math_kernel
from evidex.crf.decode import Spans
from evidex.crf.lattice import WITHIN


@math_kernel
def echo(scores: Floats, found: Spans, name: Ints, strength: float) -> bool:
    """Lean each name to the types that it has in its other places. Returns whether that is worth a second pass."""
    size, _, width = scores.shape
    uses = np.zeros(size + 1, np.int32)
    names = 0
    for token in range(size):
        uses[name[token]] += 1
        names = max(names, name[token])
    everywhere, leans = np.zeros((names + 1, width), np.float32), False
    # Each token gets its name's sum over all places, after its own share is taken off.
    for span in range(len(found.start)):
        lane, chance = found.type[span] + 1, found.probability[span]
        for token in range(found.start[span], found.end[span]):
            if name[token] and uses[name[token]] > 1:
                everywhere[name[token], lane] += chance
                scores[token, WITHIN, lane] -= strength * chance / (uses[name[token]] - 0.5)
                leans = True
    for token in range(size):
        for lane in range(1, width if name[token] and uses[name[token]] > 1 else 0):
            scores[token, WITHIN, lane] += strength * everywhere[name[token], lane] / (uses[name[token]] - 0.5)
    return leans and strength > 0


@kernel
def choose(spans: Spans, layer: Ints, order: Longs, size: int, share_spans: bool) -> Bools:
    """Take spans in `order`, passing over those that overlap one taken from their layer, or cross any that is taken.

    With `share_spans`, the same tokens may be taken again as another type.
    """
    layers = 1
    for span in order:
        layers = max(layers, layer[span] + 1)
    holder, taken = np.full((layers, size), -1, np.int32), np.zeros(len(layer), np.bool_)
    for span in order:
        start, end, fits = spans.start[span], spans.end[span], True
        for depth in range(layers):
            for token in range(start, end):
                other = holder[depth, token]
                if other < 0:
                    continue
                earlier, later = spans.start[other] - start, spans.end[other] - end
                if depth == layer[span]:
                    fits &= share_spans and earlier == 0 and later == 0
                else:
                    fits &= not ((earlier < 0 and later < 0) or (earlier > 0 and later > 0))
        if fits:
            taken[span] = True
            for token in range(start, end):
                holder[layer[span], token] = span
    return taken
