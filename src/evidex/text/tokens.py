"""Text to arrays of tokens.

A token is a run of letters and digits, or any one other character. Nothing is glued ("Jean-Paul" is three tokens), so
every span that a rule or a tagger might want has token edges, and the `gap` column says what stood between.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from evidex.core.arrays import Bytes, CodePoints, Hashes, Ints
from evidex.core.kernel import kernel
from evidex.text.characters import CLASSES, DIGIT, FOLDS, LOWER, MARK, NEWLINE, SPACE, UPPER, code_points
from evidex.text.hashing import SEED, mix

GLUED, SPACED, NEW_LINE, NEW_BLOCK = range(4)
"""What stands before a token."""

PUNCTUATION, LOWER_CASE, TITLE_CASE, CAPITALS, INITIAL, NUMBER, ALPHANUMERIC, CAMEL_CASE = range(8)
"""Token shapes: `,` `word` `Word` `WORD` `W` `12` `B12` `iPhone`. `McKay` is in title case."""


class Tokens(NamedTuple):
    """Parallel columns with one entry per token. Kernels take the whole tuple."""

    start: Ints
    end: Ints
    word: Hashes
    folded: Hashes
    shape: Bytes
    gap: Bytes
    characters: CodePoints
    """The whole text, which `start` and `end` index."""


def tokenize(text: str) -> Tokens:
    characters = code_points(text)
    return _describe(characters, *_split(characters, CLASSES), CLASSES, FOLDS)


def tokens_at(text: str, start: Ints, end: Ints) -> Tokens:
    """The columns for tokens that somebody else has split."""
    return _describe(code_points(text), start, end, CLASSES, FOLDS)


def whole_words(words: Sequence[str]) -> Tokens:
    """Each string as one token."""
    lengths = np.fromiter(map(len, words), np.int32, len(words))
    end = np.cumsum(lengths, dtype=np.int32)
    return tokens_at("".join(words), end - lengths, end)


@kernel
def _class_of(character: np.uint32, classes: Bytes) -> int:
    return int(classes[min(int(character), len(classes) - 1)])


@kernel
def _split(characters: CodePoints, classes: Bytes) -> tuple[Ints, Ints]:
    start = np.empty(len(characters), np.int32)
    end = np.empty(len(characters), np.int32)
    count, in_word = 0, False
    for at in range(len(characters)):
        kind = _class_of(characters[at], classes)
        if kind == SPACE or kind == NEWLINE:  # noqa: SIM109 - faster in a kernel
            in_word = False
        elif (in_word and kind >= MARK) or (kind == MARK and count > 0 and end[count - 1] == at):
            end[count - 1] = at + 1
        elif kind != MARK:
            start[count], end[count] = at, at + 1
            count += 1
            in_word = kind > MARK
    return start[:count].copy(), end[:count].copy()


@kernel
def _gap(characters: CodePoints, start: int, end: int, classes: Bytes) -> int:
    breaks = 0
    for at in range(start, end):
        is_crlf_tail = characters[at] == 10 and at > start and characters[at - 1] == 13
        breaks += _class_of(characters[at], classes) == NEWLINE and not is_crlf_tail
    return GLUED if start == end else SPACED + min(breaks, 2)


@kernel
def _shape(first: int, digits: int, lowers: int, uppers: int) -> int:
    if digits:
        return ALPHANUMERIC if lowers + uppers else NUMBER
    if not uppers:
        return LOWER_CASE if lowers else PUNCTUATION
    if not lowers:
        return CAPITALS if uppers > 1 else INITIAL
    return TITLE_CASE if first == UPPER else CAMEL_CASE


@kernel
def _describe(characters: CodePoints, start: Ints, end: Ints, classes: Bytes, folds: CodePoints) -> Tokens:
    size = len(start)
    word, folded = np.empty(size, np.uint64), np.empty(size, np.uint64)
    shape, gap = np.empty(size, np.uint8), np.empty(size, np.uint8)
    for token in range(size):
        exact = plain = SEED
        digits = lowers = uppers = 0
        for at in range(start[token], end[token]):
            character = characters[at]
            kind = _class_of(character, classes)
            digits, lowers, uppers = digits + (kind == DIGIT), lowers + (kind == LOWER), uppers + (kind == UPPER)
            exact = mix(exact, character)
            if character >= len(folds):
                plain = mix(plain, character)
            elif folds[character, 0]:
                plain = mix(plain, folds[character, 0])
                if folds[character, 1]:
                    plain = mix(plain, folds[character, 1])
        word[token], folded[token] = exact, plain
        first = _class_of(characters[start[token]], classes) if start[token] < end[token] else SPACE
        shape[token] = _shape(first, digits, lowers, uppers)
        gap[token] = _gap(characters, end[token - 1], start[token], classes) if token else NEW_BLOCK
    return Tokens(start, end, word, folded, shape, gap, characters)
