"""Each gold mention's type as the other mentions would have it: logistic regression, cross-validated.

A tagger must first find a mention, and says nothing of those it misses. This is given the span, and speaks of all.
"""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import log_softmax, softmax

from evidex.core.arrays import Doubles
from evidex.evaluate.suspects.case import Case

_PENALTY, _ITERATIONS = 1.0, 30
_SLIP_RATE = 0.05
_MENTIONS_TRAINED_ON = 100_000
"""Over all folds. A small gold gets more folds, as every mention tells."""
_CLOSE = 6
_MOST_WORDS, _MOST_WEIGHTS = 8, 500_000


def _features(case: Case, row: int) -> Iterator[tuple[str, float]]:
    words = case.gold.mentions[row].text.split()[:_MOST_WORDS]
    before, after = case.neighbours(row)
    shapes = ["9" if w[0].isdigit() else "AA" if w.isupper() else "Aa" if w[0].isupper() else "a" for w in words]
    lower = [word.casefold() for word in words]
    yield from ((name, 1.0) for name in ("", f"shape {shapes}", f"first {lower[:1]}", f"last {lower[-1:]}"))
    yield from ((f"near {side}", 1.0) for side in ((1, before[-1:]), (2, after[:1]), (3, before[-2:]), (4, after[:2])))
    yield from ((f"before {word}", 0.5) for word in before)
    yield from ((f"after {word}", 0.5) for word in after)
    yield f"in {case.neighbourhood(case.spans[row][0])}", 0.5
    for other in (row - 1, row + 1):
        if 0 <= other < len(case.spans):
            (_, end), (start, _) = sorted((case.spans[row], case.spans[other]))
            between = case.text(end, start) if start - end <= _CLOSE else None
            yield f"beside {other - row} {case.gold.type[other]} {between}", 0.5 if between is None else 1.0
    for word in lower:
        yield f"word {word}", 1.0
        padded = f"<{word[:30]}>"
        yield from ((padded[at : at + size], 0.4) for size in (2, 3, 4) for at in range(len(padded) - size + 1))


def type_scores(case: Case) -> Doubles:
    """The log-probability of each type for each gold mention, from a model that did not see that mention."""
    numbers: dict[str, int] = defaultdict(lambda: len(numbers))
    columns, values, ends = [], [], [0]
    for row in range(len(case.gold)):
        for name, value in _features(case, row):
            columns.append(numbers[name])
            values.append(value)
        ends.append(len(values))
    uses = np.bincount(columns)
    commonest = np.argsort(-uses, kind="stable")[: min((uses > 1).sum(), _MOST_WEIGHTS // len(case.types))]
    features = csr_array((values, columns, ends))[:, np.sort(commonest)]
    truth = np.eye(len(case.types))[case.gold.type]
    folds = min(max(_MENTIONS_TRAINED_ON // len(truth), 3), 10)
    fold = np.arange(len(truth)) % folds
    scores = np.zeros(truth.shape)
    for held_out in range(folds):
        weights = _fit(features[fold != held_out], truth[fold != held_out])
        scores[fold == held_out] = log_softmax(features[fold == held_out] @ weights, axis=1)
    return scores


def _fit(features: csr_array, truth: Doubles) -> Doubles:
    """Each label may be a slip, so one that is far from the rest costs little and bends nothing."""
    allowed = truth * (1 - _SLIP_RATE) + (1 - truth) * _SLIP_RATE / (truth.shape[1] - 1)
    shape = features.shape[1], truth.shape[1]

    def loss(flat: Doubles) -> tuple[float, Doubles]:
        chances = softmax(features @ flat.reshape(shape), axis=1)
        seen = (chances * allowed).sum(1, keepdims=True)
        gradient = (features.T @ (chances - chances * allowed / seen)).ravel() + _PENALTY * flat
        return _PENALTY * flat @ flat / 2 - np.log(seen).sum(), gradient

    found = minimize(loss, np.zeros(shape).ravel(), jac=True, method="L-BFGS-B", options={"maxiter": _ITERATIONS})
    return np.reshape(found.x, shape)
