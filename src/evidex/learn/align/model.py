"""The statistical word aligner.

Two hidden Markov models, one for each direction, are trained together: a link counts as far as both believe in it
(Liang, Taskar and Klein 2006). A word's translations back off to those of its stem, and these to how alike the two
words sound. Each sentence pair is judged by the counts of all the others, leaving its own out, so that a rare word
cannot explain its neighbours just because nothing contradicts it. The first rounds know only the diagonal.
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

import numpy as np

from evidex.core.arrays import Bytes, Doubles, Ints, Longs
from evidex.learn.align.bitext import Bitext, Links, Side
from evidex.learn.align.hmm import REACH, TAPS, jump_weights, new_trellis
from evidex.learn.align.pairs import word_pairs
from evidex.learn.align.rounds import (
    FAINTEST,
    HINT,
    LINKED,
    SHARE_OF_STEM,
    STEM_LINKED,
    STEM_SHARE,
    UNLINKED,
    Direction,
    align_block,
    recount,
)
from evidex.learn.align.spelling import Sounds, likeness, sounds
from evidex.learn.parallelism import in_threads
from evidex.text.characters import fold
from evidex.text.tokens import tokenize

_STEM_LETTERS = 4
_DIAGONAL_ROUNDS, _ORDERED_ROUNDS = 4, 3
_HINT_LINKS = 8.0
"""A pair of words that sound the same, or that the lexicon lists, counts as having been seen this often."""
_NO_LINK, _USUALLY_UNLINKED = 0.06, 0.3
_JUMP_SHARPNESS = 0.75
"""Below 1, so that on little text the two directions do not talk each other into the diagonal."""
_UNSEEN_TEXT = 1000
"""Tokens. In a few sentences every word looks common, which would make a cognate look like chance."""
_SHARD_CELLS = 100_000_000
_BLOCK = 1000
"""Sentence pairs that a thread takes at a time. It is fixed, so that sums do not depend on the number of threads."""

Affinity = Callable[[Ints], Bytes]
"""From rows of token ranges to their cells' outside evidence, in steps of `AFFINITY_STEP` log-odds; 128 is none."""


class _Words(NamedTuple):
    word: Ints
    stem: Ints
    sounds: Sounds


def align_words(
    bitext: Bitext,
    ranges: Ints,
    lexicon: Iterable[tuple[str, str]] = (),
    affinity: Affinity | None = None,
    workers: int | None = None,
) -> Links:
    """Learn from the given stretches of tokens, and link them. Very large texts are learned in parts."""
    ranges = ranges[(ranges[:, 0] < ranges[:, 1]) & (ranges[:, 2] < ranges[:, 3])]
    if not len(ranges):
        return Links(*np.zeros((2, 0), np.int32), *np.zeros((2, 0), np.float32))
    source, target, listed = _words(bitext.source), _words(bitext.target), _listed(bitext, lexicon)
    cells = np.cumsum((ranges[:, 1] - ranges[:, 0]).astype(np.int64) * (ranges[:, 3] - ranges[:, 2]))
    cuts = cells.searchsorted(np.linspace(0, cells[-1], cells[-1] // _SHARD_CELLS + 2)[1:-1])
    shards = [_learn(part, source, target, listed, affinity, workers) for part in np.split(ranges, cuts)]
    return Links(*map(np.concatenate, zip(*shards, strict=True)))


def _words(side: Side) -> _Words:
    stems: dict[str, int] = {}
    stem = [stems.setdefault(word if word.isdigit() else word[:_STEM_LETTERS], len(stems)) for word in side.vocabulary]
    return _Words(side.word, np.array(stem, np.int32), sounds(side.vocabulary))


def _listed(bitext: Bitext, lexicon: Iterable[tuple[str, str]]) -> Longs:
    """The lexicon's pairs of words. In an entry of several words, any may translate any."""

    def known(phrase: str, numbers: dict[str, int]) -> list[int]:
        tokens = tokenize(phrase)
        words = (fold(phrase[start:end]) for start, end in zip(tokens.start, tokens.end, strict=True))
        return [numbers[word] for word in words if word in numbers]

    source, target = ({word: number for number, word in enumerate(side.vocabulary)} for side in bitext)
    pairs = [one << 32 | other for a, b in lexicon for one in known(a, source) for other in known(b, target)]
    return np.array(pairs, np.int64)


def _learn(
    ranges: Ints, source: _Words, target: _Words, listed: Longs, affinity: Affinity | None, workers: int | None
) -> Links:
    pairs = word_pairs(ranges, source.word, target.word, source.stem, target.stem)
    table = np.zeros((len(pairs.source), 4), np.float32)
    table[:, HINT] = _HINT_LINKS * likeness(source.sounds, target.sounds, pairs.source, pairs.target) ** 2
    if len(listed):
        table[np.isin(pairs.source.astype(np.int64) << 32 | pairs.target, listed), HINT] = _HINT_LINKS
    longest = int(np.diff(ranges.reshape(-1, 2)).max())
    backward, forward = _direction(source), _direction(target)
    own = np.zeros(len(pairs.cells), np.uint8)
    outside = affinity(ranges) if affinity else own[:0]
    spans = (ranges[0, 0], ranges[-1, 1]), (ranges[0, 2], ranges[-1, 3])
    last = _DIAGONAL_ROUNDS + _ORDERED_ROUNDS - 1

    def block(turn: int, first: int) -> tuple[Doubles, Doubles, Ints]:
        stop = min(first + _BLOCK, len(ranges))
        tokens = np.diff(ranges[first:stop].reshape(-1, 2)).sum()
        found = np.empty((int(tokens / FAINTEST) + 1 if turn == last else 0, 4), np.int32)
        back, ahead = (
            one._replace(trellis=new_trellis(longest), seen=np.zeros(TAPS + 1)) for one in (backward, forward)
        )
        count = align_block(
            ranges, pairs, table, own, outside, back, ahead, turn >= _DIAGONAL_ROUNDS, first, stop, found
        )
        return back.seen, ahead.seen, found[:count].copy()

    for turn in range(last + 1):
        recount(pairs, own, table)
        for direction, words, span in zip((backward, forward), (source, target), spans, strict=True):
            _update(direction, words, slice(*span), turn > 0)
        seen_back, seen_ahead, parts = zip(
            *in_threads(partial(block, turn), range(0, len(ranges), _BLOCK), workers), strict=True
        )
        backward.seen[:], forward.seen[:] = sum(seen_back), sum(seen_ahead)
    found = np.concatenate(parts)
    chances = (found[:, 2:] / 1000).astype(np.float32)
    return Links(found[:, 0].copy(), found[:, 1].copy(), chances[:, 0].copy(), chances[:, 1].copy())


def _direction(words: _Words) -> Direction:
    """Without scratch space, of which each block gets its own."""
    table, linked = np.zeros((len(words.stem), 5), np.float32), np.zeros(len(words.word), np.float32)
    jumps = np.zeros(2 * TAPS + 1, np.float32)
    return Direction(words.word, table, new_trellis(0), jumps, np.zeros(TAPS + 1), linked)


def _update(direction: Direction, words: _Words, span: slice, has_counts: bool) -> None:
    word, stem, table = words.word[span], words.stem, direction.table
    size = len(word) + _UNSEEN_TEXT
    count = np.bincount(word, minlength=len(stem)) + 1e-6
    linked = np.bincount(word, direction.linked[span], len(stem))
    stem_count = np.bincount(stem, count)[stem]
    table[:, LINKED], table[:, STEM_LINKED] = linked, np.bincount(stem, linked)[stem]
    table[:, SHARE_OF_STEM], table[:, STEM_SHARE] = count / stem_count, stem_count / size
    unlinked = (count - linked + 5 * _USUALLY_UNLINKED) / (count + 5) if has_counts else _USUALLY_UNLINKED
    table[:, UNLINKED] = _NO_LINK * np.maximum(unlinked, 0.01) / _USUALLY_UNLINKED * count / size
    expected = np.append(0.5 ** np.abs(np.arange(TAPS) - REACH - 1), 0.5)
    expected[REACH + 1] = 3
    direction.jumps[:] = jump_weights((direction.seen + 20 * expected) ** _JUMP_SHARPNESS)
