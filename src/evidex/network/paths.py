"""Betweenness by Brandes's algorithm. NetworkX's own takes most of the time of building a network."""

import logging

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from evidex.core.arrays import Doubles, Longs
from evidex.core.kernel import kernel

_PATH_STEPS = 30_000_000
"""Sources times ties."""
_FEWEST_SOURCES = 50


def paths_through(this: Longs, that: Longs, size: int) -> Doubles:
    """For each node, how many pairs' shortest paths lead through it. A large component is judged from a sample."""
    ends = np.concatenate([this, that]), np.concatenate([that, this])
    graph = sparse.csr_array((np.ones(2 * len(this), bool), ends), (size, size))
    _, component = connected_components(graph, directed=False)
    sizes = np.bincount(component)
    most = max(_PATH_STEPS // (len(this) + 1), _FEWEST_SOURCES)
    if most < sizes.max():
        logging.getLogger("evidex").info("Betweenness is estimated from %d of %s nodes.", most, f"{sizes.max():,}")
    shuffled = np.lexsort((np.random.default_rng(0).random(size), component))
    rank = np.arange(size) - (np.cumsum(sizes) - sizes)[component[shuffled]]
    counts = _dependencies(graph.indptr.astype(np.int64), graph.indices.astype(np.int64), shuffled[rank < most])
    paths: Doubles = counts * np.maximum(sizes / most, 1)[component] / 2
    return paths


@kernel
def _dependencies(first: Longs, neighbours: Longs, sources: Longs) -> Doubles:
    size = len(first) - 1
    total, paths, share = np.zeros(size), np.zeros(size), np.zeros(size)
    steps, queue = np.full(size, -1), np.empty(size, np.int64)
    for source in sources:
        queue[0], steps[source], paths[source] = source, 0, 1.0
        done, reached = 0, 1
        while done < reached:
            node = queue[done]
            done += 1
            for other in neighbours[first[node] : first[node + 1]]:
                if steps[other] < 0:
                    queue[reached], steps[other], paths[other] = other, steps[node] + 1, 0.0
                    reached += 1
                if steps[other] > steps[node]:
                    paths[other] += paths[node]
        for at in range(reached - 1, 0, -1):
            node, beyond = queue[at], 0.0
            for other in neighbours[first[node] : first[node + 1]]:
                if steps[other] > steps[node]:
                    beyond += share[other]
            total[node] += paths[node] * beyond
            share[node] = 1 / paths[node] + beyond
        for at in range(reached):
            steps[queue[at]] = -1
    return total
