"""What the whole text knows of each name, which no single sentence does.

Self-training on a tagger's own output mostly repeats its errors. Two things are new in a large text. A name keeps its
type from place to place, so the guesses about it can be averaged. And its many contexts ("in X", "X said") are evidence
that adds up, where the evidence of its spelling is the same each time. What each context says is learned from all the
other names, by naive Bayes.
"""

import numpy as np

from evidex.core.arrays import Doubles, Longs
from evidex.learn.adapt.stream import STIR, Guesses, Stream, runs, span_keys
from evidex.text.tokens import LOWER_CASE

_POOLED = 0.7
"""The share of a guess that comes from the name's other places."""
_COMMON = 8
"""A rarer name is pooled with the others that start alike, which are mostly its inflections."""
_CONTEXTS = 0.5
"""Tempers naive Bayes, whose contexts are far from independent."""
_SMOOTHING, _OUTSIDER = 2.0, 0.02


def pooled(stream: Stream, guesses: Guesses) -> Guesses:
    # A capitalised run that the tagger passed over counts against that name in its other places.
    first, stop = runs(stream.capitalised)
    passed = Guesses(first, stop, np.zeros((len(first), guesses.chances.shape[1]), np.float32))
    start, end, chances = Guesses.summed([guesses, passed])
    if not chances.any():
        return guesses
    name = name_numbers(stream, Guesses(start, end, chances))
    counts = np.bincount(name)[:, None]
    usual = _sums(name, chances) / counts
    mixed = (1 - _POOLED) * chances + _POOLED * usual[name]
    evidence = _context_evidence(_contexts(stream, Guesses(start, end, chances)), name, usual) / np.sqrt(counts)
    typed = (mixed + _OUTSIDER) * np.exp(_CONTEXTS * (evidence - evidence.max(axis=1, keepdims=True)))[name]
    typed *= mixed.sum(axis=1, keepdims=True) / typed.sum(axis=1, keepdims=True)
    return Guesses(start, end, typed.astype(np.float32))


def name_numbers(stream: Stream, guesses: Guesses) -> Longs:
    """Equal for the spans that are taken for one name, counting from 0."""
    start, end, _ = guesses
    exact, alike = (span_keys(words, start, end) + stream.capitalised[start] for words in (stream.folded, stream.stem))
    _, form, counts = np.unique(exact, return_inverse=True, return_counts=True)
    return np.unique(np.where(counts[form] >= _COMMON, exact, alike), return_inverse=True)[1]


def _contexts(stream: Stream, guesses: Guesses) -> Longs:
    """A row of numbered contexts for each span."""
    start, end, _ = guesses
    word = np.append(stream.folded, np.zeros(2, np.uint64))
    kind = np.append(np.where(stream.shape > LOWER_CASE, stream.shape, stream.folded), np.zeros(2, np.uint64))
    keys = [
        word[start - 1],
        word[end],
        kind[start - 1] * STIR + word[start - 2],
        kind[start - 1] * STIR + kind[end],
        kind[end] * STIR + word[end + 1],
    ]
    stacked = np.stack(keys, axis=1) * STIR + np.arange(len(keys), dtype=np.uint64)
    return np.unique(stacked, return_inverse=True)[1].reshape(stacked.shape)


def _context_evidence(contexts: Longs, name: Longs, usual: Doubles) -> Doubles:
    """For each name and type, the log-likelihood ratio of its contexts, with its own votes on them left out."""
    width = int(contexts.max()) + 1
    pairs, times = np.unique(name[:, None] * width + contexts, return_counts=True)
    (own, context), weight = np.divmod(pairs, width), 1 + np.log(times)[:, None]
    votes = weight * usual[own]
    prior = (votes.sum(axis=0) + 1) / (votes.sum() + votes.shape[1])
    others = _sums(context, votes)[context] - votes + _SMOOTHING * prior
    return _sums(own, weight * np.log(others / others.sum(axis=1, keepdims=True) / prior))


def _sums(group: Longs, rows: np.typing.NDArray[np.floating]) -> Doubles:
    return np.stack([np.bincount(group, column) for column in rows.T], axis=1, dtype=np.float64)
