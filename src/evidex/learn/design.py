"""The features of a whole corpus, numbered as rows of weights."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from evidex.core.arrays import Hashes, Ints
from evidex.core.kernel import kernel
from evidex.crf.scores import Features
from evidex.learn.examples import Example
from evidex.tagger import table
from evidex.tagger.features import FeatureSet
from evidex.tagger.passages import passages
from evidex.tagger.words import COUNT_BITS, MOST_COUNTED, casings


class Design(NamedTuple):
    features: Features
    keys: Hashes
    """Each row's feature."""
    counts: Ints
    """How many tokens have each row's feature."""


def with_casing(feature_set: FeatureSet, examples: Sequence[Example]) -> FeatureSet:
    """Add the table of how the examples' words are usually cased."""
    parts = [passage for one in examples for passage in passages(one.analysis)]
    numbering = table.Numbering()
    word = np.concatenate([numbering(passage.tokens.folded) for passage in parts])
    added = np.concatenate([casings(passage.tokens, passage.line) for passage in parts])
    small, capital = (
        np.bincount(word[added == one], minlength=numbering.count + 1).clip(max=MOST_COUNTED)
        for one in (1, 1 << COUNT_BITS)
    )
    casing = table.build(numbering.keys(), (small | capital << COUNT_BITS).astype(np.int32))
    return replace(feature_set, tables={**feature_set.tables, "casing": casing})


def design(feature_set: FeatureSet, examples: Sequence[Example], is_counted: bool, near: Ints, least: int) -> Design:
    size = sum(one.size for one in examples)
    context, word = np.empty((size, len(feature_set.templates)), np.int32), np.empty(size, np.int32)
    numbering, spellings, offsets = table.Numbering(), [], [np.zeros(1, np.int64)]
    at = words = spelled = 0
    for one in examples:
        extra = feature_set.extra_attributes(one.analysis)
        for passage in passages(one.analysis):
            keys, stop = feature_set.keys(passage, extra, is_counted), at + len(passage.line)
            context[at:stop] = numbering(keys.context.ravel()).reshape(keys.context.shape).T
            word[at:stop] = keys.words.of_token + words
            spellings.append(numbering(keys.words.spelling))
            offsets.append(keys.words.offsets[1:] + spelled)
            at, words, spelled = stop, words + len(offsets[-1]), spelled + len(spellings[-1])
    given = [one.vectors for one in examples if one.vectors is not None]
    vectors = np.concatenate(given, dtype=np.float32) if given else np.zeros((size, 0), np.float32)
    features = Features(context, word, np.concatenate(offsets), np.concatenate(spellings), vectors)
    counts, merit = _count(features, near, numbering.count + 1)
    kept = np.flatnonzero(merit >= least)
    row = np.zeros(len(counts), np.int32)
    row[kept] = np.arange(len(kept))
    _renumber(context.ravel(), row)
    _renumber(features.spelling, row)
    return Design(features, numbering.keys()[kept], counts[kept])


@kernel
def _count(features: Features, near: Ints, rows: int) -> tuple[Ints, Ints]:
    context, word, offsets, spelling, _ = features
    counts, uses = np.zeros((rows, 2), np.int32), np.zeros((len(offsets), 2), np.int32)
    for token in range(len(word)):
        uses[word[token], 0] += 1
        uses[word[token], 1] += near[token]
        for index in range(context.shape[1]):
            counts[np.uint64(context[token, index]), 0] += 1
            counts[np.uint64(context[token, index]), 1] += near[token]
    for used in range(len(offsets) - 1):
        for index in range(offsets[used], offsets[used + 1]):
            counts[np.uint64(spelling[index]), 0] += uses[used, 0]
            counts[np.uint64(spelling[index]), 1] += uses[used, 1]
    counts[0, 1] = 1 << 30
    return counts[:, 0], counts[:, 1]


@kernel
def _renumber(rows: Ints, new: Ints) -> None:
    for index in range(len(rows)):
        rows[index] = new[np.uint64(rows[index])]
