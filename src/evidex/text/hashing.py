"""64-bit hashes stand for words everywhere, so no vocabulary grows with the input. Models store them: never change."""

import numpy as np

from evidex.core.kernel import kernel

SEED = np.uint64(0xCBF29CE484222325)
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


@kernel
def mix(state: np.uint64, value: np.unsignedinteger | int) -> np.uint64:
    """Extend a hash by a character or by another hash."""
    product = (state ^ np.uint64(value)) * _MULTIPLIER
    return product ^ (product >> np.uint64(29))
