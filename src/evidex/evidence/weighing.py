"""Which rules hold for each candidate, and the log-odds that follow."""

from typing import NamedTuple

import numpy as np

from evidex.core.arrays import Bools, Doubles, Ints
from evidex.core.kernel import kernel
from evidex.evidence.algebra import Sets

ALWAYS = -1
"""The node of a rule that has no pattern."""


class RuleTable(NamedTuple):
    """All claims of a plan. Claim i has the rules from `first_rule[i]` to `first_rule[i + 1]`, sorted by group."""

    candidates: Ints
    prior: Doubles
    first_rule: Ints
    node: Ints
    group: Ints
    holding: Doubles
    absent: Doubles


@kernel
def list_spans(sets: Sets, nodes: Ints) -> Ints:
    """Rows of (index into `nodes`, start, end), in order."""
    total = 0
    for node in nodes:
        for row in range(sets.extent[node, 0], sets.extent[node, 1]):
            lengths = sets.spans[row, 1] >> 1
            while lengths:
                total, lengths = total + 1, lengths & (lengths - 1)
    rows, count = np.empty((total, 3), np.int32), 0
    for at, node in enumerate(nodes):
        for row in range(sets.extent[node, 0], sets.extent[node, 1]):
            start, length = sets.spans[row, 0], 1
            while sets.spans[row, 1] >> length:
                if (sets.spans[row, 1] >> length) & 1:
                    rows[count, 0], rows[count, 1], rows[count, 2], count = at, start, start + length, count + 1
                length += 1
    return rows


@kernel
def test_rules(table: RuleTable, sets: Sets, rows: Ints, width: int) -> Bools:
    """For rows of (claim, start, end), whether the pattern of each of the claim's rules holds."""
    (extent, spans), first_rule, nodes = sets, table.first_rule, table.node
    holds = np.zeros((len(rows), width), np.bool_)
    low = 0
    while low < len(rows):
        claim, high = rows[low, 0], low
        while high < len(rows) and rows[high, 0] == claim:
            high += 1
        for column in range(first_rule[claim + 1] - first_rule[claim]):
            node = nodes[first_rule[claim] + column]
            if node == ALWAYS:
                holds[low:high, column] = True
                continue
            at, stop = extent[node, 0], extent[node, 1]
            for row in range(low, high if at < stop else low):
                start = rows[row, 1]
                while at + 1 < stop and spans[at, 0] < start:
                    at += 1
                holds[row, column] = spans[at, 0] == start and (spans[at, 1] >> (rows[row, 2] - start)) & 1 == 1
        low = high
    return holds


@kernel
def log_odds(table: RuleTable, claims: Ints, holds: Bools) -> tuple[Doubles, Bools]:
    """The log-odds of each row, and which of its rules count.

    One rule speaks for each group: the largest in size of those that hold, else of those whose absence says something.
    """
    _, prior, first_rule, _, group, holding, absent = table
    totals, counted = np.empty(len(claims)), np.zeros(holds.shape, np.bool_)
    for row in range(len(claims)):
        first = first_rule[claims[row]]
        total, best, weight, best_holds = prior[claims[row]], -1, 0.0, False
        for column in range(first_rule[claims[row] + 1] - first):
            held = holds[row, column]
            if not held and not absent[first + column]:
                continue
            if best >= 0 and group[first + best] != group[first + column]:
                total, counted[row, best], best = total + weight, True, -1
            own = holding[first + column] if held else absent[first + column]
            if best < 0 or held > best_holds or (held == best_holds and abs(own) > abs(weight)):
                best, weight, best_holds = column, own, held
        if best >= 0:
            total, counted[row, best] = total + weight, True
        totals[row] = total
    return totals, counted
