"""Evidence for links from a multilingual encoder, in which a word and its translation have similar states."""

from collections.abc import Iterator

import numpy as np

from evidex.core.arrays import Bools, Bytes, Floats, Ints
from evidex.learn.align.bitext import Bitext, Side
from evidex.learn.align.model import Affinity
from evidex.learn.align.rounds import AFFINITY_STEP
from evidex.tagger.neural import Encoder

_SHARPNESS = 18.0
"""Log-odds for each unit of cosine similarity."""
_LINKED = 0.25
"""The similarity that speaks neither for a link nor against it."""
_BATCH = 500


def encoder_affinity(bitext: Bitext, wanted: Bools) -> Affinity:
    """Encoding is slow, so it is kept to the `wanted` segments."""

    def affinity(ranges: Ints) -> Bytes:
        offsets = np.append(
            0, np.cumsum((ranges[:, 1] - ranges[:, 0]).astype(np.int64) * (ranges[:, 3] - ranges[:, 2]))
        )
        steps = np.full(offsets[-1], 128, np.uint8)
        chosen = np.flatnonzero(wanted[bitext.source.segment[ranges[:, 0]]])
        for batch in np.array_split(chosen, len(chosen) // _BATCH + 1) if len(chosen) else ():
            sources, targets = _states(bitext.source, ranges[batch, :2]), _states(bitext.target, ranges[batch, 2:])
            for pair, source, target in zip(batch, sources, targets, strict=True):
                odds = _SHARPNESS * (source @ target.T - _LINKED)
                steps[offsets[pair] : offsets[pair + 1]] = (128 + odds / AFFINITY_STEP).clip(0, 255).ravel()
        return steps

    return affinity


def _states(side: Side, ranges: Ints) -> Iterator[Floats]:
    """Unit vectors about the language's own mean, which is most of what tells one language from another."""
    start, end = side.tokens.start, side.tokens.end
    sentences = [[side.text[start[at] : end[at]] for at in range(first, stop)] for first, stop in ranges.tolist()]
    states = Encoder().word_states(sentences, keep=True)
    mean = np.concatenate(states).mean(axis=0, dtype=np.float32)
    for rows in states:
        centred = rows - mean
        yield centred / (np.linalg.norm(centred, axis=1, keepdims=True) + 1e-6)
