"""One system's mentions beside the gold's, with every pair of them that could be the same mention."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from evidex.core.arrays import Bools, Doubles, Longs
from evidex.evaluate.answers import Answers
from evidex.evaluate.corpus import SHIFT, Corpus
from evidex.evaluate.measure import Credits, Measure
from evidex.evaluate.pairing import greedy, most, overlapping
from evidex.evaluate.table import Table
from evidex.evaluate.values import near_values


class Edges(NamedTuple):
    """Pairs of a gold row and a predicted row that overlap."""

    gold: Longs
    predicted: Longs
    same_span: Bools
    same_type: Bools
    same_link: Bools
    share: Doubles
    """The words that the two have in common, as a share of the words in either."""


@dataclass(frozen=True, eq=False)
class Matching:
    corpus: Corpus
    types: Sequence[str]
    gold: Table
    predicted: Table
    answers: Answers

    @property
    def typed(self) -> bool:
        """Types are compared only if both sides have them. So are links."""
        return self.gold.typed and self.predicted.typed

    @property
    def linked(self) -> bool:
        return self.gold.linked and self.predicted.linked

    @cached_property
    def counted(self) -> Bools:
        """The gold rows in documents that the system can be scored on."""
        return self.answers.scored[self.gold.document]

    @cached_property
    def edges(self) -> Edges:
        gold, predicted = self.gold, self.predicted
        one, other = overlapping(gold.start, gold.end, predicted.start, predicted.end)
        same_span = (gold.start[one] == predicted.start[other]) & (gold.end[one] == predicted.end[other])
        share = np.ones(len(one))
        share[~same_span] = self._shares(one[~same_span], other[~same_span])
        if self.corpus.task != "spans":
            near = near_values(gold, predicted, one, other, self.corpus.task)
            one, other, share = (np.concatenate(parts) for parts in zip((one, other, share), near, strict=True))
            same_span = np.arange(len(one)) < len(same_span)
        same_type = (gold.type[one] == predicted.type[other]) | (not self.typed)
        return Edges(one, other, same_span, same_type, self._same_links(one, other), share)

    def pair(self, allowed: Bools, *priorities: np.ndarray) -> Longs:
        """Edges taken greedily."""
        return greedy(self.edges.gold, self.edges.predicted, allowed, *priorities)

    def pair_most(self, allowed: Bools) -> Longs:
        """As many edges as possible, with the surest predictions served first."""
        edges = self.edges
        return most(edges.gold, edges.predicted, allowed, -self.predicted.confidence[edges.predicted], -edges.share)

    def left_free(self, pairs: Longs) -> Bools:
        """The edges that share no end with any of `pairs`."""
        gold, predicted = self.edges.gold, self.edges.predicted
        return ~np.isin(gold, gold[pairs]) & ~np.isin(predicted, predicted[pairs])

    def measure(
        self, pairs: Longs, credit: Doubles | float = 1.0, gold: Bools | None = None, predicted: Bools | None = None
    ) -> Measure:
        """Both ends of each of `pairs` earn `credit`. `gold` and `predicted` say which rows count."""
        gold_earned, earned = np.zeros(len(self.gold)), np.zeros(len(self.predicted))
        gold_earned[self.edges.gold[pairs]] = earned[self.edges.predicted[pairs]] = credit
        measure = self.credited(gold_earned, earned, gold, predicted)
        if self.typed:
            return measure
        # The side without types is grouped under its partners' types.
        if self.gold.typed:
            kinds = self.predicted.type.copy()
            kinds[self.edges.predicted[pairs]] = self.gold.type[self.edges.gold[pairs]]
            return replace(measure, predicted=measure.predicted._replace(type=kinds))
        kinds = self.gold.type.copy()
        kinds[self.edges.gold[pairs]] = self.predicted.type[self.edges.predicted[pairs]]
        return replace(measure, gold=measure.gold._replace(type=kinds))

    def credited(
        self, gold_earned: Doubles, earned: Doubles, gold: Bools | None = None, predicted: Bools | None = None
    ) -> Measure:
        wanted = (self.counted if gold is None else self.counted & gold).astype(float)
        given = np.ones(len(self.predicted)) if predicted is None else predicted.astype(float)
        return Measure(
            self.corpus,
            self.types,
            Credits(self.predicted.start, self.predicted.type, earned * given, given),
            Credits(self.gold.start, self.gold.type, gold_earned * wanted, wanted),
        )

    def _shares(self, one: Longs, other: Longs) -> Doubles:
        starts = np.sort([self.gold.start[one], self.predicted.start[other]], axis=0)
        ends = np.sort([self.gold.end[one], self.predicted.end[other]], axis=0)
        shares: Doubles = (ends[0] - starts[1]) / (ends[1] - starts[0])
        if not self.corpus.results:
            return shares  # Tags count tokens already.
        cuts = (np.vstack((starts, ends)) - (self.gold.document[one] << SHIFT)).T.tolist()
        for index, (document, (a, b, c, d)) in enumerate(zip(self.gold.document[one].tolist(), cuts, strict=True)):
            text = self.corpus.results[document].text
            if common := len(text[b:c].split()):
                shares[index] = common / (common + len(text[a:b].split()) + len(text[c:d].split()))
        return shares

    def _same_links(self, one: Longs, other: Longs) -> Bools:
        gold, predicted = self.gold, self.predicted
        same: Bools = (gold.link[one] == predicted.link[other]) | (not self.linked)
        if gold.more_links or predicted.more_links:
            several = np.isin(one, list(gold.more_links)) | np.isin(other, list(predicted.more_links))
            for edge in np.flatnonzero(several & ~same).tolist():
                same[edge] = bool(gold.links_of(one[edge]) & predicted.links_of(other[edge]))
        return same
