"""Word lists, matched over tokens by one hash table.

The table is a trie in disguise: a phrase's key is the hash of its folded words, and each of its prefixes has a key
too, so a walk stops at the first word that leads nowhere. Lists are inflected ahead of time: every form of a listed
lemma has a link to that lemma, which the walk follows as well as the form itself. A stem such as `zraněn*`
or `*unfall` is a lemma too: its letters lie in a second trie, which is walked from each letter of a word.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from evidex.core.arrays import Bools, CodePoints, Hashes, Ints, Longs
from evidex.core.kernel import kernel
from evidex.text.characters import FOLDS, code_points, fold
from evidex.text.hashing import mix
from evidex.text.tokens import NEW_BLOCK, Tokens, tokenize, tokens_at, whole_words

LAYOUT_VERSION = 2
"""Part of the key of cached tables: raise it when this module, folding or hashing changes what they hold."""

_EXACT_ROOT, _INFLECTED_ROOT, _FORM_ROOT = np.uint64(1), np.uint64(2), np.uint64(3)
_STEM_ROOT = np.uint64(4)
_PREFIX, _LEMMA = -1, -2
_EDGE = ord(" ")
"""Stands before and after the letters of a word, and at each end of a stem that has no star."""
_STEM = re.compile(r"(?<![\w*])(?:\*\w{2,}\*?|\w{2,}\*)(?![\w*])")
_MAX_LETTERS = 64
_MAX_BRANCHES = 256


class Phrases(NamedTuple):
    label: int
    inflected: bool
    entries: Iterable[tuple[str, str]]
    """Wording and value."""


class Lexicon:
    """Wraps one flat array, so that it can be cached in one file: the table's size, its rows, then the values."""

    def __init__(self, packed: Longs) -> None:
        end = 1 + 3 * int(packed[0])
        self._table = packed[1:end].reshape(-1, 3)
        self._values = packed[end:].view(np.uint8)

    def find(self, tokens: Tokens, breaks: Bools) -> Ints:
        """Rows of (label, first token, end token, value's offset). No match runs into a token marked in `breaks`."""
        return _find(self._table, tokens, breaks, FOLDS)

    def value(self, offset: int) -> str:
        return self._values[offset : offset + 1000].tobytes().partition(b"\n")[0].decode(errors="ignore")


def pack_lexicon(lists: Sequence[Phrases], lang: str | None) -> Longs:
    rows, lemmas, values = [np.empty((0, 3), np.int64)], set[str](), bytearray()
    for label, inflected, entries in lists:
        wordings, offsets = [], []
        for wording, value in entries:
            wordings.append(" ".join(wording.split()))
            offsets.append(len(values))
            values += value.replace("\n", " ").encode() + b"\n"
        text = "\n\n".join(wordings)
        tokens = tokenize(text)
        if stems := list(_STEM.finditer(text)):
            tokens = _with_stems(text, tokens, stems)
            rows += [_stem_rows(_letters(stem), whole_words([stem]).folded[0]) for stem in {s[0] for s in stems}]
        starts = np.cumsum([0, *(len(wording) + 2 for wording in wordings)])
        offset = np.array(offsets, np.int64)[np.searchsorted(starts, tokens.start, "right") - 1]
        rows.append(_phrase_rows(tokens, _INFLECTED_ROOT if inflected else _EXACT_ROOT, label, offset))
        if inflected:
            lemmas.update(text[a:b].lower() for a, b in zip(tokens.start.tolist(), tokens.end.tolist(), strict=True))
    if pairs := list(_inflections(lemmas, lang)):
        forms, bases = (whole_words(words).folded for words in zip(*pairs, strict=True))
        rows.append(_form_rows(forms, bases))
    joined = np.concatenate(rows)
    table = np.zeros((1 << int(1.6 * len(joined) + 8).bit_length(), 3), np.int64)
    _fill(table, joined)
    values += bytes(-len(values) % 8)
    return np.concatenate([[len(table)], table.ravel(), np.frombuffer(values, np.int64)])


def _with_stems(text: str, tokens: Tokens, stems: list[re.Match[str]]) -> Tokens:
    """The tokens, with each stem and its stars as one."""
    inside = [at for stem in stems for at in range(stem.start() + 1, stem.end())]
    return tokens_at(text, tokens.start[~np.isin(tokens.start, inside)], tokens.end[~np.isin(tokens.end, inside)])


def _letters(stem: str) -> CodePoints:
    return code_points(f" {fold(stem)} ".replace(" *", "").replace("* ", ""))


def _inflections(lemmas: set[str], lang: str | None) -> Iterator[tuple[str, str]]:
    for form, lemma in lemma_dictionary(lang).items() if lemmas else ():
        if lemma.lower() in lemmas and form.isalpha():
            yield form, lemma


def lemma_dictionary(lang: str | None) -> Mapping[str, str]:
    """The lemma of each form. It is slow to load, and empty for a language that simplemma lacks."""
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES, DefaultDictionaryFactory

    return DefaultDictionaryFactory(cache_max_size=0).get_dictionary(lang) if lang in SUPPORTED_LANGUAGES else {}


@kernel
def _phrase_rows(tokens: Tokens, root: np.uint64, label: int, offset: Longs) -> Longs:
    size = len(tokens.folded)
    rows = np.zeros((size, 3), np.int64)
    key = root
    for token in range(size):
        key = mix(root if tokens.gap[token] == NEW_BLOCK else key, tokens.folded[token])
        is_last = token + 1 == size or tokens.gap[token + 1] == NEW_BLOCK
        rows[token, 0], rows[token, 1], rows[token, 2] = np.int64(key), label if is_last else _PREFIX, offset[token]
    return rows


@kernel
def _form_rows(forms: Hashes, lemmas: Hashes) -> Longs:
    rows = np.empty((len(forms), 3), np.int64)
    for at in range(len(forms)):
        rows[at, 0], rows[at, 1], rows[at, 2] = np.int64(mix(_FORM_ROOT, forms[at])), _LEMMA, np.int64(lemmas[at])
    return rows


@kernel
def _stem_rows(letters: CodePoints, lemma: np.uint64) -> Longs:
    rows = np.zeros((len(letters) + 1, 3), np.int64)
    key = _STEM_ROOT
    rows[0, 0], rows[0, 1] = key, _PREFIX
    for at in range(len(letters)):
        key = mix(key, letters[at])
        rows[at + 1, 0], rows[at + 1, 1] = np.int64(key), _PREFIX
    rows[-1, 1], rows[-1, 2] = _LEMMA, np.int64(lemma)
    return rows


@kernel
def _fill(table: Longs, rows: Longs) -> None:
    """Open addressing. A key may have a row for each label, and a form a row for each of its lemmas."""
    last = len(table) - 1
    for row in range(len(rows)):
        key, label, payload = rows[row, 0], rows[row, 1], rows[row, 2]
        slot = key & last
        while table[slot, 0] and not (
            table[slot, 0] == key and table[slot, 1] == label and (label != _LEMMA or table[slot, 2] == payload)
        ):
            slot = (slot + 1) & last
        if not table[slot, 0]:
            table[slot, 0], table[slot, 1], table[slot, 2] = key, label, payload


@kernel
def _follow(table: Longs, key: np.uint64, readings: Hashes, count: int) -> tuple[int, bool]:
    """Add the lemmas under a key to the readings. Returns their new number, and whether the key has any row."""
    last, is_there = len(table) - 1, False
    slot = np.int64(key) & last
    while table[slot, 0]:
        if table[slot, 0] == np.int64(key):
            is_there = True
            if table[slot, 1] == _LEMMA and np.uint64(table[slot, 2]) != readings[0] and count < len(readings):
                readings[count] = table[slot, 2]
                count += 1
        slot = (slot + 1) & last
    return count, is_there


@kernel
def _follow_stems(table: Longs, letters: CodePoints, readings: Hashes, count: int) -> int:
    for start in range(len(letters) - 1):
        key = _STEM_ROOT
        for at in range(start, len(letters)):
            key = mix(key, letters[at])
            count, is_there = _follow(table, key, readings, count)
            if not is_there:
                break
    return count


@kernel
def _spell(tokens: Tokens, token: int, folds: CodePoints, letters: CodePoints) -> int:
    """Write a token's folded letters between two edges, and return how many that makes."""
    letters[0], size = _EDGE, 1
    for at in range(tokens.start[token], min(tokens.end[token], tokens.start[token] + _MAX_LETTERS)):
        for letter in folds[min(int(tokens.characters[at]), len(folds) - 1)]:
            if letter:
                letters[size], size = letter, size + 1
    letters[size] = _EDGE
    return size + 1


@kernel
def _find(table: Longs, tokens: Tokens, breaks: Bools, folds: CodePoints) -> Ints:
    last, folded = len(table) - 1, tokens.folded
    found = [(0, 0, 0, 0) for _ in range(0)]
    readings = np.empty(16, np.uint64)
    letters = np.empty(2 * _MAX_LETTERS + 2, np.uint32)
    branches = np.empty((_MAX_BRANCHES, 3), np.int64)
    has_stems = _follow(table, _STEM_ROOT, readings, 0)[1]
    for first in range(len(folded)):
        branches[0, 0], branches[0, 1], branches[0, 2] = _EXACT_ROOT, first, 0
        branches[1, 0], branches[1, 1], branches[1, 2] = _INFLECTED_ROOT, first, 1
        pending = 2
        while pending:
            pending -= 1
            prefix, token, inflected = np.uint64(branches[pending, 0]), branches[pending, 1], branches[pending, 2]
            readings[0], count = folded[token], 1
            if inflected:
                count = _follow(table, mix(_FORM_ROOT, folded[token]), readings, count)[0]
            if has_stems:
                count = _follow_stems(table, letters[: _spell(tokens, token, folds, letters)], readings, count)
            may_go_on = token + 1 < len(folded) and not breaks[token + 1]
            for reading in range(count):
                key = np.int64(mix(prefix, readings[reading]))
                slot = key & last
                while table[slot, 0]:
                    if table[slot, 0] == key and table[slot, 1] != _PREFIX:
                        found.append((table[slot, 1], first, token + 1, table[slot, 2]))
                    elif table[slot, 0] == key and may_go_on and pending < _MAX_BRANCHES:
                        branches[pending, 0], branches[pending, 1], branches[pending, 2] = key, token + 1, inflected
                        pending += 1
                    slot = (slot + 1) & last
    rows = np.empty((len(found), 4), np.int32)
    for at, (label, start, end, offset) in enumerate(found):
        rows[at, 0], rows[at, 1], rows[at, 2], rows[at, 3] = label, start, end, offset
    return rows
