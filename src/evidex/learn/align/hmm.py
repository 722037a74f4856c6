"""One direction's hidden Markov model over one sentence pair.

Each observed word comes from a word of the other sentence, or from none, in which case the position stays. Jumps
within `REACH` have weights of their own and all others share one, so a step is a short convolution and not a product
with a matrix. Position 0 stands before the first word. Rows have `REACH` zeros on either side.
"""

from typing import NamedTuple

import numpy as np

from evidex.core.arrays import Doubles, Floats
from evidex.core.kernel import math_kernel

REACH = 7
TAPS = 2 * REACH + 1
FIRST = REACH + 1
"""The column of a sentence's first word."""
_LANES = 16


class Trellis(NamedTuple):
    """Scratch space, with a row for each observed word."""

    chance: Floats
    """Going in, how well each word explains the observed one. Coming out, the chance that it is the origin."""
    unlinked: Floats
    """The same for having no origin."""
    arrived: Floats
    reached: Floats
    rows: Floats


def new_trellis(longest: int) -> Trellis:
    width = longest + 2 * FIRST + _LANES
    chance, arrived, reached = (np.zeros((longest + 1, width), np.float32) for _ in range(3))
    return Trellis(chance, np.zeros(longest, np.float32), arrived, reached, np.zeros((5, width), np.float32))


@math_kernel
def _spread(rows: Floats, source: int, into: int, taps: Floats, size: int, floor: np.float32) -> None:
    for at in range(np.uint64((size + _LANES) // _LANES * _LANES)):
        total = floor
        for tap in range(np.uint64(TAPS)):
            total += taps[tap] * rows[source, at + tap]
        rows[into, at + np.uint64(REACH)] = total


@math_kernel
def infer(trellis: Trellis, steps: int, size: int, jumps: Floats, seen: Doubles, learns: bool) -> None:
    """Forward-backward. `jumps` has the taps, the taps reversed, and the weight of all far jumps together."""
    chance, unlinked, arrived, reached, rows = trellis
    leaving, spread, inverse, later, entering = 0, 1, 2, 3, 4
    ahead, behind = jumps[:TAPS], jumps[TAPS : 2 * TAPS]
    far = np.float32(jumps[2 * TAPS] / (size + TAPS))
    low, first, stop = np.uint64(REACH), np.uint64(FIRST), np.uint64(FIRST + size)
    rows[:, : FIRST + size + REACH + _LANES] = 0
    rows[leaving, FIRST : FIRST + size + 1] = 1
    _spread(rows, leaving, spread, ahead, size, far * np.float32(size + 1))
    rows[leaving, stop] = 0
    for at in range(low, stop):
        rows[inverse, at], reached[0, at] = np.float32(1) / rows[spread, at], at == low

    for step in range(steps):
        mass = total = np.float32(0)
        for at in range(low, stop):
            rows[leaving, at] = reached[step, at] * rows[inverse, at]
            mass += rows[leaving, at]
        _spread(rows, leaving, spread, behind, size, far * mass)
        chance[step, low] = 0
        for at in range(low, stop):
            arrived[step, at] = rows[spread, at] * chance[step, at]
            total += arrived[step, at]
        scale = np.float32(1) / (total + unlinked[step])
        stays = unlinked[step] = unlinked[step] * scale
        for at in range(low, stop):
            chance[step, at] *= scale
            arrived[step, at] *= scale
            reached[step + 1, at] = arrived[step, at] + reached[step, at] * stays + np.float32(1e-12)

    total = np.float32(0)
    for at in range(low, stop):
        rows[later, at] = (far + (ahead[REACH + int(stop - at)] if stop - at <= low else 0)) * rows[inverse, at]
        total += rows[later, at] * reached[steps, at]
    for at in range(low, stop):
        rows[later, at] /= total
    for step in range(steps - 1, -1, -1):
        mass = linked = np.float32(0)
        for at in range(first, stop):
            rows[entering, at] = chance[step, at] * rows[later, at]
            chance[step, at] = arrived[step, at] * rows[later, at]
            mass += rows[entering, at]
            linked += chance[step, at]
        if learns:
            _count_jumps(reached[step], rows[inverse], rows[entering], size, ahead, far * mass, seen)
        _spread(rows, entering, spread, ahead, size, far * mass)
        stays, unlinked[step] = unlinked[step], np.maximum(0, 1 - linked)
        for at in range(low, stop):
            rows[later, at] = rows[spread, at] * rows[inverse, at] + rows[later, at] * stays


@math_kernel
def _count_jumps(
    reached: Floats, inverse: Floats, entering: Floats, size: int, taps: Floats, far: np.float32, seen: Doubles
) -> None:
    for at in range(REACH, FIRST + size):
        leaving = reached[at] * inverse[at]
        seen[TAPS] += leaving * far
        for tap in range(TAPS):
            seen[tap] += leaving * taps[tap] * entering[at + tap - REACH]


def jump_weights(seen: Doubles) -> Floats:
    """The weights that `infer` takes, from counts of each near jump and of the far ones."""
    shares = seen / seen.sum()
    return np.concatenate([shares[:TAPS], shares[:TAPS][::-1], shares[TAPS:]]).astype(np.float32)
