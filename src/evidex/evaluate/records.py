"""Scoring how values are grouped into records."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from evidex.core.result import Result
from evidex.evaluate.matching import Matching
from evidex.evaluate.measure import Measure, Tally
from evidex.evaluate.pairing import greedy
from evidex.evaluate.values import value_key

Filled: TypeAlias = frozenset[tuple[str, str]]
"""A record as its pairs of slot and value."""


def record_measures(matching: Matching) -> dict[str, Measure]:
    """Vilain's link score, slots within paired records, and whole records. Only where the gold groups its values."""
    links, slots, whole = Tally(), Tally(), Tally()
    for number, (gold, found) in enumerate(zip(matching.corpus.results, matching.answers.results, strict=False)):
        if not matching.answers.scored[number] or not gold.meta.get("grouped", True):
            continue
        wanted, built = _filled(gold), _without_repeats(_filled(found))
        kept, needed = _links_kept(wanted, _filled(found))
        right, made = _links_kept(built, wanted)
        links.add(number, "record", right, made, needed, kept)
        pairs = _pairs(wanted, built)
        shared = Counter(slot for one, other in pairs for slot, _ in one & other)
        given, truth = (Counter(slot for record in side for slot, _ in record) for side in (built, wanted))
        for slot in given | truth:
            slots.add(number, slot, shared[slot], given[slot], truth[slot])
        whole.add(number, "record", sum(one == other for one, other in pairs), len(built), len(wanted))
    tallies = {"record_links": links, "slots": slots, "whole_records": whole}
    return {name: tally.measure(matching.corpus) for name, tally in tallies.items() if tally}


def _filled(result: Result | None) -> list[Filled]:
    records = (
        frozenset(
            (slot, key)
            for slot, fills in record.slots.items()
            for fill in fills
            if not fill.in_markup and (key := value_key(fill.text))
        )
        for record in (result.records if result else ())
    )
    return [record for record in records if record]


def _holders(records: Sequence[Filled]) -> dict[tuple[str, str], list[int]]:
    holders = defaultdict(list)
    for number, record in enumerate(records):
        for node in record:
            holders[node].append(number)
    return holders


def _links_kept(records: Sequence[Filled], others: Sequence[Filled]) -> tuple[int, int]:
    """A record of n values has n - 1 links, and loses one for each further piece that the other side cuts it into."""
    holders, kept = _holders(others), 0
    for record in records:
        left = set(record)
        while len(left) > 1 and (sizes := Counter(number for node in left for number in holders.get(node, ()))):
            largest = max(sorted(sizes), key=sizes.__getitem__)
            kept += sizes[largest] - 1
            left -= others[largest]
    return kept, sum(len(record) - 1 for record in records)


def _without_repeats(records: Sequence[Filled]) -> list[Filled]:
    """A record that adds nothing to another one earns no credit of its own."""
    kept: list[Filled] = []
    holders: dict[tuple[str, str], list[Filled]] = defaultdict(list)
    for record in sorted(records, key=len, reverse=True):
        if not any(record <= other for other in min((holders[node] for node in record), key=len)):
            kept.append(record)
            for node in record:
                holders[node].append(record)
    return kept


def _pairs(wanted: Sequence[Filled], built: Sequence[Filled]) -> list[tuple[Filled, Filled]]:
    """Records one to one, the most alike first."""
    wanted, built = sorted(wanted, key=sorted), sorted(built, key=sorted)
    holders = _holders(built)
    edges = [
        (one, other, shared / (len(record) + len(built[other]) - shared))
        for one, record in enumerate(wanted)
        for other, shared in Counter(number for node in record for number in holders.get(node, ())).items()
    ]
    columns = np.array(edges, float).reshape(-1, 3).T
    gold, predicted = columns[:2].astype(np.int64)
    taken = greedy(gold, predicted, np.ones(len(edges), bool), -columns[2]).tolist()
    return [(wanted[edges[edge][0]], built[edges[edge][1]]) for edge in taken]
