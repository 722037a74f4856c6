"""Numbering the pairs of words that meet in some sentence pair, so that training never hashes."""

from typing import NamedTuple

import numpy as np

from evidex.core.arrays import Ints, Longs
from evidex.core.kernel import kernel


class WordPairs(NamedTuple):
    cells: Ints
    """For each sentence pair, a source-by-target matrix of word pairs."""
    offsets: Longs
    """Where each sentence pair's matrix starts."""
    source: Ints
    target: Ints
    stems: Ints
    """Equal for the word pairs that have the same two stems."""


def word_pairs(ranges: Ints, source: Ints, target: Ints, source_stem: Ints, target_stem: Ints) -> WordPairs:
    """`source` and `target` hold each token's word, and the stems are by word."""
    heights, widths = (ranges[:, 1] - ranges[:, 0]).astype(np.int64), ranges[:, 3] - ranges[:, 2]
    offsets = np.append(0, np.cumsum(heights * widths))
    sentence = np.repeat(np.arange(len(ranges)), heights)
    row = np.arange(len(sentence)) - (heights.cumsum() - heights)[sentence]
    word = source[ranges[sentence, 0] + row]
    order = np.argsort(source_stem[word].astype(np.int64) << 32 | word)
    rows = np.stack([word, offsets[sentence] + row * widths[sentence], *ranges[sentence, 2:].T], axis=1)[order]
    cells = np.empty(offsets[-1], np.int32)
    # Memory is only taken where it is written, so room for the worst case costs nothing.
    found = np.empty((len(cells), 3), np.int32)
    count = _number(rows, target, source_stem, target_stem, cells, found)
    return WordPairs(cells, offsets, *(found[:count, column].copy() for column in range(3)))


@kernel
def _number(rows: Longs, target: Ints, source_stem: Ints, target_stem: Ints, cells: Ints, found: Ints) -> int:
    """Rows come sorted by stem and word, so a number given since the word began is a number of this word's."""
    pair_of, stems_of = np.full(len(target_stem), -1, np.int32), np.full(len(target_stem), -1, np.int32)
    pairs = stems = word_began = stem_began = 0
    for row in range(len(rows)):
        word, cell = rows[row, 0], rows[row, 1]
        if row and word != rows[row - 1, 0]:
            word_began = pairs
            if source_stem[word] != source_stem[rows[row - 1, 0]]:
                stem_began = stems
        for token in range(rows[row, 2], rows[row, 3]):
            other = target[token]
            if pair_of[other] < word_began:
                if stems_of[target_stem[other]] < stem_began:
                    stems_of[target_stem[other]] = stems
                    stems += 1
                found[pairs, 0], found[pairs, 1], found[pairs, 2] = word, other, stems_of[target_stem[other]]
                pair_of[other] = pairs
                pairs += 1
            cells[cell + token - rows[row, 2]] = pair_of[other]
    return pairs
