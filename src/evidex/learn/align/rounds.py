"""One round of training: every sentence pair is aligned by the last round's counts, and gives the next round's."""

from typing import NamedTuple

import numpy as np

from evidex.core.arrays import Bytes, Doubles, Floats, Ints
from evidex.core.kernel import math_kernel
from evidex.learn.align.hmm import FIRST, Trellis, infer
from evidex.learn.align.pairs import WordPairs

AFFINITY_STEP = 1 / 10
_WORD_PRIOR, _STEM_PRIOR = np.float32(30), np.float32(6)
"""How many links a word needs before its own count as much as its stem's, and a stem before they outweigh chance."""
_JUMP_SAMPLE = 2000
FAINTEST = 0.03
WORD, STEM, HINT, NEW = range(4)
"""Columns of the table of word pairs: its count, its stems' count, what is known beforehand, and its next count."""
LINKED, STEM_LINKED, SHARE_OF_STEM, STEM_SHARE, UNLINKED = range(5)
"""Columns of a table of words."""


class Direction(NamedTuple):
    """The model that explains one side's words."""

    word: Ints
    table: Floats
    trellis: Trellis
    jumps: Floats
    seen: Doubles
    linked: Floats
    """How much of each token was linked in the last round."""


@math_kernel
def recount(pairs: WordPairs, own: Bytes, table: Floats) -> None:
    """Count each pair of words anew, from how much of each cell the last round linked."""
    stems, unit = pairs.stems, np.float32(1 / 255)
    for cell in range(len(own)):
        if own[cell]:
            table[pairs.cells[cell], NEW] += np.float32(own[cell]) * unit
    totals = np.zeros(len(stems), np.float32)
    for pair in range(len(stems)):
        totals[stems[pair]] += table[pair, NEW]
    for pair in range(len(stems)):
        table[pair, WORD], table[pair, STEM], table[pair, NEW] = table[pair, NEW], totals[stems[pair]], 0


@math_kernel
def _describe(side: Direction, first: int, stop: int, facts: Floats) -> None:
    """What the translation probabilities need of each token, with its own links left out."""
    for token in range(first, stop):
        word, at, own = side.word[token], token - first, side.linked[token]
        facts[at, 0] = 1 / (max(side.table[word, LINKED] - own, 0) + _WORD_PRIOR)
        facts[at, 1] = _WORD_PRIOR / (max(side.table[word, STEM_LINKED] - own, 0) + _STEM_PRIOR)
        facts[at, 2], facts[at, 3] = side.table[word, SHARE_OF_STEM], _STEM_PRIOR * side.table[word, STEM_SHARE]
        side.trellis.unlinked[at], side.linked[token] = side.table[word, UNLINKED], 0


@math_kernel
def _by_diagonal(trellis: Trellis, steps: int, size: int) -> None:
    chance = trellis.chance
    for step in range(steps):
        total, place = trellis.unlinked[step] * np.float32(0.4 * size), np.float32((step + 0.5) / steps)
        for at in range(size):
            away = np.float32(1) + np.float32(3) * abs(np.float32(at + 0.5) / np.float32(size) - place)
            chance[step, FIRST + at] /= away * away
            total += chance[step, FIRST + at]
        for at in range(size):
            chance[step, FIRST + at] /= total


@math_kernel
def align_block(
    ranges: Ints,
    pairs: WordPairs,
    table: Floats,
    own: Bytes,
    outside: Bytes,
    source: Direction,
    target: Direction,
    uses_order: bool,
    first: int,
    stop: int,
    found: Ints,
) -> int:
    """Expectation for a block of sentence pairs, which writes only what is theirs, so that blocks can run at once.

    The links go to `found` if that has room, with chances in thousandths.
    """
    backward, forward, cells = source.trellis.chance, target.trellis.chance, pairs.cells
    rows, columns = np.empty((len(forward), 4), np.float32), np.empty((len(forward), 4), np.float32)
    factors = np.exp(AFFINITY_STEP * (np.arange(256) - 128)).astype(np.float32)
    zero, unit, count = np.float32(0), np.float32(1 / 255), 0
    for sentence in range(first, stop):
        top, left = ranges[sentence, 0], ranges[sentence, 2]
        height, width = ranges[sentence, 1] - top, ranges[sentence, 3] - left
        _describe(source, top, top + height, rows)
        _describe(target, left, left + width, columns)
        cell = np.uint64(pairs.offsets[sentence])
        for i in range(np.uint64(height)):
            for j in range(np.uint64(width)):
                pair, mine = np.uint64(cells[cell]), np.float32(own[cell]) * unit
                words = max(table[pair, WORD] - mine, zero)
                stems = max(table[pair, STEM] - mine, zero) + table[pair, HINT]
                factor = factors[outside[cell]] if len(outside) else np.float32(1)
                ahead = words + (stems + columns[j, 3]) * rows[i, 1] * columns[j, 2]
                back = words + (stems + rows[i, 3]) * columns[j, 1] * rows[i, 2]
                forward[j, np.uint64(FIRST) + i] = ahead * rows[i, 0] * factor
                backward[i, np.uint64(FIRST) + j] = back * columns[j, 0] * factor
                cell += np.uint64(1)
        if uses_order:
            learns = sentence % (len(ranges) // _JUMP_SAMPLE + 1) == 0
            infer(target.trellis, width, height, target.jumps, target.seen, learns)
            infer(source.trellis, height, width, source.jumps, source.seen, learns)
        else:
            _by_diagonal(target.trellis, width, height)
            _by_diagonal(source.trellis, height, width)
        cell = np.uint64(pairs.offsets[sentence])
        for i in range(np.uint64(height)):
            for j in range(np.uint64(width)):
                ahead, back = forward[j, np.uint64(FIRST) + i], backward[i, np.uint64(FIRST) + j]
                own[cell] = np.uint8(min(ahead * back, np.float32(1)) * np.float32(255) + np.float32(0.5))
                if own[cell]:
                    share = np.float32(own[cell]) * unit
                    source.linked[top + int(i)] += share
                    target.linked[left + int(j)] += share
                if count < len(found) and max(ahead, back) >= FAINTEST:
                    found[count, 0], found[count, 1] = top + int(i), left + int(j)
                    found[count, 2], found[count, 3] = 1000 * ahead + 0.5, 1000 * back + 0.5
                    count += 1
                cell += np.uint64(1)
    return count
