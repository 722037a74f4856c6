"""Degree, centrality and communities. Ties of several types between two nodes count as one, of their total weight."""

import logging
from typing import NamedTuple

import networkx as nx
import numpy as np

from evidex.network import pairs
from evidex.network.graph import Network
from evidex.network.paths import paths_through

_CORE_TIES = 50_000
"""NetworkX is pure Python, so beyond this it is given the heaviest ties only."""
_DIGITS = 8


class Measures(NamedTuple):
    degree: int
    strength: float
    betweenness: float
    eigenvector: float
    community: int
    """Numbered from 1, the largest first."""


def measure(network: Network) -> dict[int, Measures]:
    edges, size = network.edges, max(len(network.corpus.things), 1)
    keys, tie = np.unique(pairs.pair_keys(edges.source, edges.target, size), return_inverse=True)
    this, that, weight = keys // size, keys % size, np.bincount(tie, edges.weight)
    heaviest = np.argsort(-weight, kind="stable")
    if len(keys) > _CORE_TIES:
        logging.getLogger("evidex").info(
            "Centralities and communities are those of the %s heaviest ties.", f"{_CORE_TIES:,}"
        )
    core: nx.Graph[int] = nx.Graph()
    core.add_weighted_edges_from(
        zip(*(side[heaviest[:_CORE_TIES]].tolist() for side in (this, that, weight)), strict=True)
    )
    community = np.arange(size) + size
    for number, members in enumerate(nx.community.louvain_communities(core, seed=0) if core else ()):
        community[list(members)] = number
    # A node outside the core goes with its heaviest tie into it.
    ends = np.stack([this[heaviest], that[heaviest]], 1)
    own, other = ends.ravel(), ends[:, ::-1].ravel()
    rows = np.flatnonzero((community[own] >= size) & (community[other] < size))
    rows = rows[pairs.firsts(own[rows])]
    community[own[rows]] = community[other[rows]]
    nodes = list(network.nodes)
    _, group, sizes = np.unique(community[nodes], return_inverse=True, return_counts=True)
    rank = (np.argsort(np.argsort(-sizes, kind="stable")) + 1)[group].tolist()
    degree = np.bincount(own, minlength=size).tolist()
    strength = np.bincount(own, weight[heaviest].repeat(2), size).round(_DIGITS).tolist()
    paths = paths_through(this[heaviest[:_CORE_TIES]], that[heaviest[:_CORE_TIES]], size)
    betweenness = (2 * paths / max((len(nodes) - 1) * (len(nodes) - 2), 1)).round(_DIGITS).tolist()
    eigenvector = _eigenvector(core)
    return {
        at: Measures(degree[at], strength[at], betweenness[at], eigenvector.get(at, 0.0), own)
        for at, own in zip(nodes, rank, strict=True)
    }


def _eigenvector(graph: "nx.Graph[int]") -> dict[int, float]:
    """It is defined for one component, so the largest is taken."""
    largest = max(nx.connected_components(graph), key=len, default=set())
    if len(largest) < 3:
        return dict.fromkeys(largest, 0.5**0.5)
    scores = nx.eigenvector_centrality_numpy(graph.subgraph(largest).copy(), "weight", max_iter=2000)
    return {at: round(abs(score), _DIGITS) for at, score in scores.items()}
