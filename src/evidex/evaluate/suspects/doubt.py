"""How likely each of the gold's choices is a slip, learned from the gold itself.

A question is one choice, such as a mention's type. Each possible answer has evidence: which systems give it, how often
the same string has it elsewhere. A log-linear model turns that into the chance p of the gold's answer being the true
one. The gold is taken to be right except for slips, which come at an unknown rate e:

    P(gold's answer) = (1 - e) p + e (1 - p) s

where s is the chance that a slip gives just that answer. The weights and e are fitted together, so a system counts for
as much as it deserves on this corpus, and a kind of slip that is rare here needs stronger evidence. The doubt is the
second term's share of the sum. No evidence may come from the choice in question.
"""

from array import array
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import TypeAlias

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import expit, logit

from evidex.core.arrays import Doubles

Clue: TypeAlias = tuple[str, str]
"""A kind of evidence, and whose it is."""
Answer: TypeAlias = Hashable

OTHER = ("other",)
"""Stands for all the answers that nothing speaks for."""
_USUAL_SLIP_RATE = 0.03
_PRIOR_STRENGTH = 2.0


class Questions:
    """`expected` gives the weight that each kind of clue has until the corpus shows otherwise."""

    def __init__(self, expected: Mapping[str, float]) -> None:
        self._expected = expected
        self._columns: dict[Clue, int] = defaultdict(lambda: len(self._columns))
        self._indices, self._values, self._row_ends = array("q"), array("d"), array("q", [0])
        self._answers: list[Answer] = []
        self._questions: list[tuple[int, int, float, float, bool]] = []

    def add(
        self,
        evidence: Mapping[Answer, Sequence[tuple[Clue, float]]],
        given: Answer,
        slip_share: float,
        part: float = 1.0,
        fair: bool = True,
    ) -> None:
        """`part` is the gold answer's part of OTHER, where it lies in that.

        A question that is asked only because of the gold's answer is not `fair`: it is judged, and teaches nothing.
        """
        first = len(self._answers)
        for answer, clues in evidence.items():
            for clue, value in clues:
                self._indices.append(self._columns[clue])
                self._values.append(value)
            self._row_ends.append(len(self._values))
            self._answers.append(answer)
        self._questions.append((first, self._answers.index(given, first), slip_share, part, fair))

    def doubts(self) -> Iterator[tuple[int, float, Answer]]:
        """Each question whose likeliest answer is not the gold's: its number, the doubt, and that answer."""
        if not self._questions:
            return
        shape = len(self._answers), len(self._columns)
        clues = csr_array((np.array(self._values), np.array(self._indices), np.array(self._row_ends)), shape=shape)
        first, given, share, part, fair = map(np.array, zip(*self._questions, strict=True))
        question = np.repeat(np.arange(len(first)), np.diff(first, append=shape[0]))
        prior = np.array([*(self._expected[kind] for kind, _ in self._columns), logit(_USUAL_SLIP_RATE)])

        def chances(weights: Doubles) -> tuple[Doubles, Doubles, Doubles]:
            """Of each answer being true, and of the gold's answer arising rightly and by a slip."""
            scores = clues @ weights[:-1]
            odds = np.exp(scores - np.maximum.reduceat(scores, first)[question])
            true = odds / np.add.reduceat(odds, first)[question]
            p, rate = true[given] * part, expit(weights[-1])
            return true, (1 - rate) * p + 1e-300, rate * (1 - p) * share

        def loss(weights: Doubles) -> tuple[float, Doubles]:
            true, right, slipped = chances(weights)
            rate, total = expit(weights[-1]), right + slipped
            pull = fair * (1 - rate - rate * share) * true[given] * part / total
            slopes = -pull[question] * true
            slopes[given] += pull
            gradient = np.append(clues.T @ slopes, fair @ (slipped / total - rate))
            drift = weights - prior
            return _PRIOR_STRENGTH * drift @ drift / 2 - fair @ np.log(total), _PRIOR_STRENGTH * drift - gradient

        true, right, slipped = chances(minimize(loss, prior, jac=True, method="L-BFGS-B", options={"maxiter": 100}).x)
        named = np.array([answer is not OTHER for answer in self._answers])
        rivals = np.where(named, true, 0)
        rivals[given] = 0
        best = np.lexsort((-rivals, question))[first]
        for number in np.flatnonzero(rivals[best] > true[given] * part / 2).tolist():
            yield number, float(slipped[number] / (right[number] + slipped[number])), self._answers[best[number]]
