"""Whether confidences mean what they say: of the mentions given 0.8, are four in five right?"""

from typing import NamedTuple

import numpy as np

from evidex.core.arrays import Doubles
from evidex.evaluate.measure import Json

BINS = 10


class Bin(NamedTuple):
    low: float
    high: float
    mentions: int
    confidence: float
    right: float


class Calibration(NamedTuple):
    expected_error: float
    """The mean distance between confidence and the share that is right, over ten bins of equal width."""
    brier: float
    bins: list[Bin]

    def to_json(self) -> Json:
        return self._asdict() | {"bins": [each._asdict() for each in self.bins]}


def calibrate(confidence: Doubles, right: Doubles) -> Calibration:
    index = (confidence * BINS).astype(int).clip(0, BINS - 1)
    sizes, claimed, earned = (np.bincount(index, weights, BINS).tolist() for weights in (None, confidence, right))
    bins = [Bin(k / BINS, (k + 1) / BINS, n, claimed[k] / n, earned[k] / n) for k, n in enumerate(sizes) if n]
    error = sum(abs(each.confidence - each.right) * each.mentions for each in bins) / len(confidence)
    return Calibration(error, float(np.mean((confidence - right) ** 2)), bins)
