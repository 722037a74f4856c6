"""Patterns as algebra on sets of spans.

Whatever a pattern can name (a word list, a shape, an element, another type, a tagger's label) is a set of spans, and
every operator makes a set from one or two others. A program is a graph of such nodes, shared between all the patterns
of an ontology and evaluated on demand, so a pattern whose first word list is absent from a page costs next to nothing.

A set is stored as the sorted positions at which its spans start, each with an integer whose bit n says that a span of
length n starts there. Union and intersection are then bitwise, a sequence is a shift, and every operator is linear in
the size of the document: there is no backtracking to explode.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros

from evidex.core.arrays import Ints, Longs
from evidex.core.kernel import inner_kernel
from evidex.ontology.patterns import MAX_SPAN

GIVEN, FLAGGED, WHOLE, WITHIN = range(4)
"""Nodes with no operand: filled from outside, by flags on positions, or by the ranges of one kind."""
LENGTHS, PLUS, STARTS, ENDS, INSIDE, HAS, LONGEST, SCOPE, ENDING_IN = range(4, 13)
"""Nodes with one operand."""
THEN, THEN_MAYBE, BOTH, EXCEPT, UNION = range(13, 18)
"""Nodes with two."""

ALL_LENGTHS = (1 << (MAX_SPAN + 1)) - 1
PENDING = -1
"""The extent of a set that is yet to be computed."""


class Ground(NamedTuple):
    """What a document offers to a program."""

    flags: Longs
    ranges: Ints
    """Rows of (kind, start, end, key's start, key's end), sorted by kind. A header is the key of the range under it."""


def assemble(nodes: Sequence[tuple[int, int, int]], any_span: int) -> Longs:
    """The program for `evaluate`. Any span followed by something is common and dense, so it has its own operator."""
    rows = [(ENDING_IN, b, 0) if (operator, a) == (THEN, any_span) else (operator, a, b) for operator, a, b in nodes]
    return np.array(rows, np.int64)


@inner_kernel
def give(program: Longs, extent: Longs, spans: Longs, nodes: Ints, start: Ints, end: Ints) -> None:
    """Fill GIVEN nodes, and mark every node that is empty for lack of the others."""
    used = extent[-1, 1]
    for at in range(len(nodes)):
        is_new_node = at == 0 or nodes[at] != nodes[at - 1]
        if is_new_node:
            extent[nodes[at], 0] = used
        if is_new_node or start[at] != start[at - 1]:
            spans[used, 0], spans[used, 1] = start[at], 0
            used += 1
        spans[used - 1, 1] |= 1 << min(end[at] - start[at], MAX_SPAN)
        extent[nodes[at], 1] = used
    extent[-1, 1] = used
    for node in range(len(program)):
        if extent[node, 0] == PENDING and _is_empty(program[node, 0], program[node, 1], program[node, 2], extent):
            extent[node, 0] = extent[node, 1] = 0


@inner_kernel
def _is_empty(operator: int, first: int, second: int, extent: Longs) -> bool:
    """Whether the operands computed so far show that a node has no spans. An empty set's extent ends at 0."""
    if operator < LENGTHS:
        return operator == GIVEN
    if operator in (THEN, BOTH):
        return not (extent[first, 1] and extent[second, 1])
    return not (extent[first, 1] or (operator == UNION and extent[second, 1]))


@inner_kernel
def evaluate(
    program: Longs,
    targets: Ints,
    start: int,
    flags: Longs,
    ranges: Ints,
    extent: Longs,
    spans: Longs,
    stack: Longs,
    scratch: Longs,
) -> tuple[int, int]:
    """Compute the targets from `start` on. A row of `program` is (operator, first operand, second operand or argument).

    Returns how many are done and, if `spans` has run full, how many unfinished nodes are on the `stack`.
    """
    for at in range(start, len(targets)):
        stack[0], depth = targets[at], int(targets[at] >= 0 and extent[targets[at], 0] == PENDING)
        while depth:
            node = stack[depth - 1]
            operator, first, second = program[node, 0], program[node, 1], program[node, 2]
            if _is_empty(operator, first, second, extent):
                extent[node, 0], extent[node, 1], depth = 0, 0, depth - 1
            elif operator >= LENGTHS and extent[first, 0] == PENDING:
                stack[depth], depth = first, depth + 1
            elif operator >= THEN and extent[second, 0] == PENDING:
                stack[depth], depth = second, depth + 1
            elif operator >= THEN and not (extent[first, 1] and extent[second, 1]):
                same = first if extent[first, 1] else second
                extent[node, 0], extent[node, 1], depth = extent[same, 0], extent[same, 1], depth - 1
            elif extent[-1, 1] + len(flags) > len(spans):
                return at, depth
            else:
                used, size = extent[-1, 1], _apply(operator, first, second, flags, ranges, extent, spans, scratch)
                extent[node, 0], extent[node, 1] = (used, used + size) if size else (0, 0)
                extent[-1, 1], depth = used + size, depth - 1
    return len(targets), 0


@inner_kernel
def _apply(
    operator: int, first: int, second: int, flags: Longs, ranges: Ints, extent: Longs, spans: Longs, scratch: Longs
) -> int:
    """Write one node's set after the rows in use, and return its size."""
    out = spans[extent[-1, 1] :]
    a = spans[extent[first, 0] : extent[first, 1]] if operator >= LENGTHS else spans[:0]
    if operator >= THEN:
        b = spans[extent[second, 0] : extent[second, 1]]
        if operator in (UNION, BOTH) and len(a) < len(b):
            a, b = b, a
        return _union(a, b, out) if operator == UNION else _join(operator, a, b, out, scratch)
    if operator in (LENGTHS, STARTS, LONGEST):
        return _filter(operator, a, second, out)
    size = len(flags)
    if operator == FLAGGED:
        for position in range(size):
            if flags[position] & first:
                scratch[position] = second & _up_to(size - 1 - position)
    elif operator in (WHOLE, WITHIN, SCOPE):
        _spread_ranges(operator, a, ranges, second, scratch)
    elif operator == ENDING_IN:
        _spread_left(a, scratch)
    else:
        _spread(operator, a, scratch)
    if operator in (WITHIN, SCOPE, INSIDE):
        _reach_to_lengths(scratch, size)
    count = 0
    for position in range(size):
        out[count, 0], out[count, 1] = position, scratch[position]
        count += scratch[position] != 0
        scratch[position] = 0
    return count


@inner_kernel
def _up_to(length: int) -> int:
    """The lengths from 0 to `length`."""
    return ALL_LENGTHS >> (MAX_SPAN - min(length, MAX_SPAN))


@inner_kernel
def _longest(lengths: int) -> int:
    return int(63 - leading_zeros(lengths | 1))


@inner_kernel
def _seek(spans: Longs | Ints, row: int, position: int) -> int:
    """The first row from `row` on that starts at or after `position`. It gallops, as sets differ greatly in size."""
    step = 1
    while row + step <= len(spans) and spans[row + step - 1, 0] < position:
        row, step = row + step, step * 2
    while step > 1:
        step //= 2
        if row + step <= len(spans) and spans[row + step - 1, 0] < position:
            row += step
    return row


@inner_kernel
def _union(a: Longs, b: Longs, out: Longs) -> int:
    """Fastest if `a` is the larger."""
    i = count = 0
    for j in range(len(b)):
        start, lengths = b[j, 0], b[j, 1]
        while i < len(a) and a[i, 0] < start:
            out[count, 0], out[count, 1], i, count = a[i, 0], a[i, 1], i + 1, count + 1
        if i < len(a) and a[i, 0] == start:
            lengths, i = lengths | a[i, 1], i + 1
        out[count, 0], out[count, 1], count = start, lengths, count + 1
    for rest in range(i, len(a)):
        out[count, 0], out[count, 1], count = a[rest, 0], a[rest, 1], count + 1
    return count


@inner_kernel
def _join(operator: int, a: Longs, b: Longs, out: Longs, scratch: Longs) -> int:
    """`b` is laid out by position, so that each row of `a` finds its partners with no search."""
    for j in range(len(b)):
        scratch[b[j, 0]] = b[j, 1]
    count = 0
    for i in range(len(a)):
        start, own = a[i, 0], a[i, 1]
        if operator in (BOTH, EXCEPT):
            lengths = own & (scratch[start] if operator == BOTH else ~scratch[start])
        else:
            lengths = own if operator == THEN_MAYBE else 0
            while own:
                length = trailing_zeros(own)
                lengths, own = lengths | scratch[start + length] << length, own & (own - 1)
        out[count, 0], out[count, 1] = start, lengths & ALL_LENGTHS
        count += lengths & ALL_LENGTHS != 0
    for j in range(len(b)):
        scratch[b[j, 0]] = 0
    return count


@inner_kernel
def _filter(operator: int, a: Longs, allowed: int, out: Longs) -> int:
    count, reach = 0, -1
    for i in range(len(a)):
        start, lengths = a[i, 0], 1 if operator == STARTS else a[i, 1] & allowed
        if operator == LONGEST:
            length = _longest(a[i, 1])
            lengths, reach = 1 << length if start + length > reach else 0, max(reach, start + length)
        if lengths:
            out[count, 0], out[count, 1] = start, lengths
            count += 1
    return count


@inner_kernel
def _spread(operator: int, a: Longs, scratch: Longs) -> None:
    """Operators whose results start at other positions than their operand's, so they go through a dense array."""
    for i in range(len(a) - 1, -1, -1):
        start, lengths = a[i, 0], a[i, 1]
        if operator == INSIDE:
            scratch[start] = start + _longest(lengths)
        elif operator == HAS:
            end = start + _longest(lengths & -lengths)
            for position in range(start, max(end - MAX_SPAN, 0) - 1, -1):
                holding = _up_to(len(scratch) - 1 - position) & ~(_up_to(end - position) >> 1)
                if scratch[position] & holding == holding:
                    break
                scratch[position] |= holding
        else:
            for length in range(_longest(lengths) + 1):
                if (lengths >> length) & 1 and operator == ENDS:
                    scratch[start + length] = 1
                elif (lengths >> length) & 1:
                    scratch[start] |= ((scratch[start + length] | 1) << length) & ALL_LENGTHS


@inner_kernel
def _spread_left(a: Longs, scratch: Longs) -> None:
    row, lengths = len(a) - 1, 0
    for position in range(a[row, 0], 0, -1):
        if row >= 0 and a[row, 0] == position:
            lengths, row = lengths | a[row, 1], row - 1
        lengths = scratch[position - 1] = (lengths << 1) & ALL_LENGTHS


@inner_kernel
def _spread_ranges(operator: int, keys: Longs, ranges: Ints, kind: int, scratch: Longs) -> None:
    for row in range(_seek(ranges, 0, kind), _seek(ranges, 0, kind + 1)):
        start, end = ranges[row, 1], ranges[row, 2]
        if operator == WHOLE:
            scratch[start] |= 1 << (end - start) if end - start <= MAX_SPAN else 0
            continue
        key = _seek(keys, 0, ranges[row, 3])
        if operator == WITHIN or (key < len(keys) and keys[key, 0] < ranges[row, 4]):
            scratch[start] = max(scratch[start], end)


@inner_kernel
def _reach_to_lengths(scratch: Longs, size: int) -> None:
    """From the end of the longest range that starts at each position, to every span inside those ranges."""
    reach = 0
    for position in range(size):
        reach = max(reach, scratch[position])
        scratch[position] = _up_to(reach - position) & ~1 if reach > position else 0
