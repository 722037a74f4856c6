"""Which rules hold for each candidate, and the log-odds that follow."""

from typing import NamedTuple

import numpy as np

from evidex.core.arrays import Bools, Doubles, Ints
from evidex.core.kernel import kernel
from evidex.evidence.algebra import Sets, seek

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
    holds = np.zeros((len(rows), width), np.bool_)
    low = 0
    while low < len(rows):
        claim, high = rows[low, 0], low
        while high < len(rows) and rows[high, 0] == claim:
            high += 1
        for column in range(table.first_rule[claim + 1] - table.first_rule[claim]):
            node, at = table.node[table.first_rule[claim] + column], 0
            spans = sets.spans[sets.extent[node, 0] : sets.extent[node, 1]]
            for row in range(low, high):
                start, length = rows[row, 1], rows[row, 2] - rows[row, 1]
                at = seek(spans, at, start)
                is_there = at < len(spans) and spans[at, 0] == start
                holds[row, column] = node == ALWAYS or (is_there and (spans[at, 1] >> length) & 1 == 1)
        low = high
    return holds


@kernel
def group_term(table: RuleTable, holds: Bools, first: int, start: int, end: int) -> tuple[int, float, int]:
    """For the group that begins at rule `start`: the rule that speaks for it, its weight, and the next group's start.

    That is the largest in size of those that hold, else of those that are absent.
    """
    best, weight, rule = start, table.absent[start], start
    while rule < end and table.group[rule] == table.group[start]:
        own = table.holding[rule] if holds[rule - first] else table.absent[rule]
        if (holds[rule - first], abs(own)) > (holds[best - first], abs(weight)) or rule == start:
            best, weight = rule, own
        rule += 1
    return best, weight, rule


@kernel
def log_odds(table: RuleTable, claims: Ints, holds: Bools) -> tuple[Doubles, Bools]:
    """The log-odds of each row, and which of its rules count: one from each group."""
    totals, counted = np.empty(len(claims)), np.zeros(holds.shape, np.bool_)
    for row, claim in enumerate(claims):
        first, end = int(table.first_rule[claim]), int(table.first_rule[claim + 1])
        total, rule, own = table.prior[claim], first, holds[row]
        while rule < end:
            best, weight, rule = group_term(table, own, first, rule, end)
            counted[row, best - first] = True
            total += weight
        totals[row] = total
    return totals, counted
