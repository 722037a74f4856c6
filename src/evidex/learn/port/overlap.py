"""Finding the training sentences that are also in the gold, however each was split and tokenised."""

import numpy as np

from evidex.core.arrays import Bools
from evidex.learn.align.bitext import Side
from evidex.text.tokens import PUNCTUATION

_RUN = 8
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


def overlapping(side: Side, first_gold: int) -> Bools:
    """The segments that equal one from `first_gold` on, or share eight words in a row with one."""
    is_word = side.tokens.shape != PUNCTUATION
    words, segment = side.tokens.folded[is_word], side.segment[is_word]
    runs = np.zeros(max(len(words) - _RUN + 1, 0), np.uint64)
    for at in range(_RUN):
        runs = runs * _MULTIPLIER + words[at : at + len(runs)]
    is_whole = segment[: len(runs)] == segment[_RUN - 1 :]
    runs, owner = runs[is_whole], segment[: len(is_whole)][is_whole]
    sums = np.zeros(len(side.segments), np.uint64)
    np.add.at(sums, segment, words)
    found = np.isin(sums, sums[first_gold:]) & (sums > 0)
    found[owner[np.isin(runs, runs[owner >= first_gold])]] = True
    return found
