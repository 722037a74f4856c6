"""What each token looks like, judged from the text itself, so that projection needs no word list for the language."""

from typing import NamedTuple

import numpy as np

from evidex.core.arrays import Bools
from evidex.learn.align.bitext import Side
from evidex.text.tokens import CAMEL_CASE, CAPITALS, GLUED, INITIAL, LOWER_CASE, NEW_LINE, PUNCTUATION, TITLE_CASE

_FUNCTION_SHARE, _FUNCTION_LETTERS = 0.0008, 4
_BEFORE_CAPITAL = tuple(map(ord, '.!?:;"“„«¿¡'))


class Roles(NamedTuple):
    minor: Bools
    """Punctuation, and short, common words such as articles and prepositions."""
    mark: Bools
    capital: Bools
    """Has a capital letter that its place in the sentence does not account for."""
    glued: Bools
    """Has no space before it."""


def roles(side: Side) -> Roles:
    tokens, word = side.tokens, side.word
    mark, small = tokens.shape == PUNCTUATION, tokens.shape == LOWER_CASE
    opens = (tokens.gap >= NEW_LINE) | np.roll(np.isin(tokens.characters[tokens.start], _BEFORE_CAPITAL), 1)
    large = np.isin(tokens.shape, (TITLE_CASE, CAPITALS, INITIAL, CAMEL_CASE))
    usually_small = (np.bincount(word, small) > np.bincount(word, large & ~opens))[word]
    capital = large & ~(opens & usually_small & (tokens.shape != CAPITALS))
    counts = np.bincount(word)[word]
    is_common = (counts > max(_FUNCTION_SHARE * len(word), 2)) & (tokens.end - tokens.start <= _FUNCTION_LETTERS)
    return Roles(mark | (is_common & usually_small & ~capital), mark, capital, tokens.gap == GLUED)
