"""From the scores of a passage to its likely spans, and from those to the mentions that are reported."""

import numpy as np

from evidex.core.arrays import Bools, Floats, Ints
from evidex.core.kernel import kernel, math_kernel
from evidex.crf.decode import Spans
from evidex.crf.lattice import WITHIN


@math_kernel
def echo(scores: Floats, found: Spans, word: Ints, is_name: Bools, strength: float) -> bool:
    """Lean each capitalised word to the types that it has in its other places. Returns whether any score changed."""
    size, _, width = scores.shape
    words = 0
    for token in range(size):
        words = max(words, word[token] + 1)
    uses, own, all_uses = (
        np.zeros(words, np.int32),
        np.zeros((size, width), np.float32),
        np.zeros((words, width), np.float32),
    )
    for token in range(size):
        uses[word[token]] += is_name[token]
    for span in range(len(found.start)):
        for token in range(found.start[span], found.end[span]):
            if is_name[token]:
                own[token, found.type[span] + 1] += found.probability[span]
                all_uses[word[token], found.type[span] + 1] += found.probability[span]
    changed = False
    for token in range(size):
        others = uses[word[token]] - 1
        for lane in range(1, width if is_name[token] and others else 0):
            lean = (all_uses[word[token], lane] - own[token, lane]) / (others + 0.5)
            scores[token, WITHIN, lane] += strength * lean
            changed |= lean > 0.01
    return changed


@kernel
def choose(spans: Spans, layer: Ints, order: Ints, size: int, share_spans: bool) -> Bools:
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
