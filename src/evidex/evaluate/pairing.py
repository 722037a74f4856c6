"""Pairing gold mentions with predicted ones, one to one.

Candidate pairs are the edges of a bipartite graph. Nearly all of them stand alone and are taken with array
operations; only mentions that compete for a partner go through a loop. Both sides come sorted by position, and ties
go by that order, so the order of the input never matters.
"""

from collections import defaultdict, deque

import numpy as np

from evidex.core.arrays import Bools, Longs
from evidex.core.errors import EvidexError

MAX_OVERLAPS = 20_000_000


def overlapping(gold_start: Longs, gold_end: Longs, start: Longs, end: Longs) -> tuple[Longs, Longs]:
    """Every gold span and predicted span that share a position, as two lists of indices. Starts are sorted."""
    outer_gold, inner = _ranges(np.searchsorted(start, gold_start), np.searchsorted(start, gold_end))
    outer, inner_gold = _ranges(np.searchsorted(gold_start, start, "right"), np.searchsorted(gold_start, end))
    return np.concatenate((outer_gold, inner_gold)), np.concatenate((inner, outer))


def _ranges(low: Longs, high: Longs) -> tuple[Longs, Longs]:
    """Each index, beside every number from its `low` up to its `high`."""
    sizes = (high - low).clip(0)
    if sizes.sum() > MAX_OVERLAPS:
        problem = f"More than {MAX_OVERLAPS:,} pairs of mentions overlap"
        raise EvidexError(problem, "Check that different documents do not share one id")
    owner = np.repeat(np.arange(len(low)), sizes)
    return owner, np.arange(len(owner)) + (low - np.cumsum(sizes) + sizes)[owner]


def uncontested(gold: Longs, predicted: Longs) -> Bools:
    alone: Bools = (np.bincount(gold)[gold] == 1) & (np.bincount(predicted)[predicted] == 1)
    return alone


def _ranked(edges: Longs, priorities: tuple[np.ndarray, ...]) -> Longs:
    return edges[np.lexsort([key[edges] for key in reversed(priorities)])]


def greedy(gold: Longs, predicted: Longs, allowed: Bools, *priorities: np.ndarray) -> Longs:
    """The edges taken by going through the allowed ones, lowest priorities first, while both ends are free."""
    edges = np.flatnonzero(allowed)
    alone = uncontested(gold[edges], predicted[edges])
    contested = _ranked(edges[~alone], (*priorities, gold, predicted))
    taken, used_gold, used = [], set(), set()
    for edge, one, other in zip(*(a.tolist() for a in (contested, gold[contested], predicted[contested])), strict=True):
        if one not in used_gold and other not in used:
            taken.append(edge)
            used_gold.add(one)
            used.add(other)
    return np.concatenate((edges[alone], np.array(taken, np.int64)))


def most(gold: Longs, predicted: Longs, allowed: Bools, *priorities: np.ndarray) -> Longs:
    """As many allowed edges as can be taken together.

    Predictions are served in order of priority, and one that has a partner always keeps some partner. So every
    leading part of that order is also paired as fully as it can be.
    """
    edges = np.flatnonzero(allowed)
    alone = uncontested(gold[edges], predicted[edges])
    contested = _ranked(edges[~alone], (*priorities, predicted, gold))
    offers: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for edge, one, other in zip(*(a.tolist() for a in (contested, gold[contested], predicted[contested])), strict=True):
        offers[other].append((one, edge))
    held: dict[int, tuple[int, int]] = {}
    hopeless: set[int] = set()
    for prediction in offers:
        _augment(prediction, offers, held, hopeless)
    return np.concatenate((edges[alone], np.array([edge for _, edge in held.values()], np.int64)))


def _augment(
    first: int, offers: dict[int, list[tuple[int, int]]], held: dict[int, tuple[int, int]], hopeless: set[int]
) -> None:
    """Find a free gold mention for `first`, moving earlier predictions to other partners if need be."""
    reached: dict[int, tuple[int, int, int | None]] = {}
    queue: deque[tuple[int, int | None]] = deque([(first, None)])
    while queue:
        prediction, vacated = queue.popleft()
        for gold, edge in offers[prediction]:
            if gold in reached or gold in hopeless:
                continue
            reached[gold] = prediction, edge, vacated
            if gold in held:
                queue.append((held[gold][0], gold))
                continue
            step: int | None = gold
            while step is not None:
                held[step], step = reached[step][:2], reached[step][2]
            return
    hopeless.update(reached)
