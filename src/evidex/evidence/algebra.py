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

from evidex.core.arrays import Bools, Ints, Longs
from evidex.core.kernel import inner_kernel, kernel
from evidex.ontology.patterns import MAX_SPAN

GIVEN, FLAGGED, WHOLE, WITHIN = range(4)
"""Nodes with no operand: filled from outside, by flags on positions, or by the ranges of one kind."""
LENGTHS, PLUS, STARTS, ENDS, INSIDE, HAS, LONGEST, SCOPE, ENDING_IN = range(4, 13)
"""Nodes with one operand."""
THEN, THEN_MAYBE, BOTH, EXCEPT, UNION = range(13, 18)
"""Nodes with two."""

ALL_LENGTHS = (1 << (MAX_SPAN + 1)) - 1
_PENDING = -1
_AMPLE_ROOM, _TIGHT_ROOM, _AMPLE_POSITIONS = 400, 50, 20_000
"""Rows for each position. A page has room for all its sets; a longer document drops those that it can compute again."""


class Ground(NamedTuple):
    """What a document offers to a program."""

    flags: Longs
    ranges: Ints
    """Rows of (kind, start, end, key's start, key's end), sorted by kind. A header is the key of the range under it."""


class Sets(NamedTuple):
    """The sets computed so far. Node i has the rows of `spans` from `extent[i, 0]` to `extent[i, 1]`."""

    extent: Longs
    """Its last row holds how much of `spans` is used."""
    spans: Longs
    """Rows of (start, lengths)."""


def assemble(nodes: Sequence[tuple[int, int, int]], any_span: int) -> Longs:
    """The program for `evaluate`. Any span followed by something is common and dense, so it has its own operator."""
    rows = [(ENDING_IN, b, 0) if (operator, a) == (THEN, any_span) else (operator, a, b) for operator, a, b in nodes]
    return np.array(rows, np.int64)


def no_sets(nodes: int, positions: int) -> Sets:
    extent = np.full((nodes + 1, 2), _PENDING, np.int64)
    extent[-1] = 0
    rows = max(_AMPLE_ROOM * min(positions, _AMPLE_POSITIONS), _TIGHT_ROOM * positions)
    return Sets(extent, np.empty((rows, 2), np.int64))


def forget(sets: Sets, nodes: Bools) -> None:
    sets.extent[:-1][nodes] = _PENDING


@kernel
def _with_room(sets: Sets, rows: int) -> Sets:
    used = sets.extent[-1, 0]
    if used + rows <= len(sets.spans):
        return sets
    spans = np.empty((2 * (used + rows), 2), np.int64)
    for row in range(used):
        spans[row, 0], spans[row, 1] = sets.spans[row, 0], sets.spans[row, 1]
    return Sets(sets.extent, spans)


@kernel
def _compacted(program: Longs, targets: Ints, extent: Longs, spans: Longs) -> Longs:
    """Only the sets that were given or asked for, with as much room again."""
    kept, rows = np.zeros(len(program), np.bool_), 0
    for target in targets:
        kept[target] = True
    for node in range(len(program)):
        if not kept[node] and program[node, 0] != GIVEN:
            extent[node, 0] = extent[node, 1] = _PENDING
        rows += extent[node, 1] - extent[node, 0]
    fresh, used = np.empty((max(len(spans), 2 * rows), 2), np.int64), 0
    for node in range(len(program)):
        if extent[node, 0] != _PENDING:
            start = used
            for row in range(extent[node, 0], extent[node, 1]):
                fresh[used, 0], fresh[used, 1], used = spans[row, 0], spans[row, 1], used + 1
            extent[node, 0], extent[node, 1] = start, used
    extent[-1, 0] = used
    return fresh


@kernel
def give(sets: Sets, nodes: Ints, start: Ints, end: Ints) -> Sets:
    """Fill GIVEN nodes. The spans come sorted by node, then by start."""
    sets = _with_room(sets, len(nodes))
    extent, spans = sets
    used = extent[-1, 0]
    for at in range(len(nodes)):
        is_new_node = at == 0 or nodes[at] != nodes[at - 1]
        if is_new_node:
            extent[nodes[at], 0] = used
        if is_new_node or start[at] != start[at - 1]:
            spans[used, 0], spans[used, 1] = start[at], 0
            used += 1
        spans[used - 1, 1] |= 1 << min(end[at] - start[at], MAX_SPAN)
        extent[nodes[at], 1] = used
    extent[-1, 0] = used
    return sets


@kernel
def evaluate(program: Longs, targets: Ints, ground: Ground, sets: Sets) -> Sets:
    """Compute the target nodes. A row of `program` is (operator, first operand, second operand or argument)."""
    (extent, spans), (flags, ranges) = sets, ground
    stack = np.empty(len(program) + 1, np.int64)
    scratch = np.zeros(len(ground.flags) + MAX_SPAN + 1, np.int64)
    for target in targets:
        if 4 * extent[-1, 0] > 3 * len(spans):
            spans = _compacted(program, targets, extent, spans)
        stack[0], depth = target, int(extent[target, 0] == _PENDING)
        while depth:
            node = stack[depth - 1]
            operator, first, second = program[node, 0], program[node, 1], program[node, 2]
            is_empty = operator == GIVEN or (LENGTHS <= operator < UNION and extent[first, 0] == extent[first, 1])
            if operator >= LENGTHS and extent[first, 0] == _PENDING:
                stack[depth], depth = first, depth + 1
            elif operator >= THEN and not is_empty and extent[second, 0] == _PENDING:
                stack[depth], depth = second, depth + 1
            elif is_empty:
                extent[node, 0], extent[node, 1], depth = 0, 0, depth - 1
            elif operator in (THEN_MAYBE, EXCEPT, UNION) and extent[second, 0] == extent[second, 1]:
                extent[node, 0], extent[node, 1], depth = extent[first, 0], extent[first, 1], depth - 1
            elif operator == UNION and extent[first, 0] == extent[first, 1]:
                extent[node, 0], extent[node, 1], depth = extent[second, 0], extent[second, 1], depth - 1
            else:
                used = extent[-1, 0]
                if used + len(flags) > len(spans):
                    spans = _with_room(Sets(extent, spans), len(flags)).spans
                size = _apply(operator, first, second, flags, ranges, extent, spans, scratch)
                extent[node, 0], extent[node, 1], extent[-1, 0], depth = used, used + size, used + size, depth - 1
    return Sets(extent, spans)


@inner_kernel
def _apply(
    operator: int, first: int, second: int, flags: Longs, ranges: Ints, extent: Longs, spans: Longs, scratch: Longs
) -> int:
    """Write one node's set after the rows in use, and return its size."""
    out = spans[extent[-1, 0] :]
    a = spans[extent[first, 0] : extent[first, 1]] if operator >= LENGTHS else spans[:0]
    if operator >= THEN:
        b = spans[extent[second, 0] : extent[second, 1]]
        return _union(a, b, out) if operator == UNION else _join(operator, a, b, out)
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
    length = 0
    for step in (32, 16, 8, 4, 2, 1):
        if lengths >> (length + step):
            length += step
    return length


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
    i = j = count = 0
    while i < len(a) or j < len(b):
        start = min(a[i, 0] if i < len(a) else b[j, 0], b[j, 0] if j < len(b) else a[i, 0])
        lengths = 0
        if i < len(a) and a[i, 0] == start:
            lengths, i = a[i, 1], i + 1
        if j < len(b) and b[j, 0] == start:
            lengths, j = lengths | b[j, 1], j + 1
        out[count, 0], out[count, 1] = start, lengths
        count += 1
    return count


@inner_kernel
def _join(operator: int, a: Longs, b: Longs, out: Longs) -> int:
    if operator == BOTH and len(b) < len(a):
        a, b = b, a
    row = count = 0
    for i in range(len(a) if len(b) or operator in (THEN_MAYBE, EXCEPT) else 0):
        start, own = a[i, 0], a[i, 1]
        if row < len(b) and b[row, 0] < start:
            row = row + 1 if row + 1 == len(b) or b[row + 1, 0] >= start else _seek(b, row, start)
        if operator in (BOTH, EXCEPT):
            other = b[row, 1] if row < len(b) and b[row, 0] == start else 0
            lengths = own & (other if operator == BOTH else ~other)
        else:
            lengths, j = own if operator == THEN_MAYBE else 0, row
            while j < len(b) and b[j, 0] - start <= MAX_SPAN and own >> (b[j, 0] - start):
                if (own >> (b[j, 0] - start)) & 1:
                    lengths |= (b[j, 1] << (b[j, 0] - start)) & ALL_LENGTHS
                j += 1
        if lengths:
            out[count, 0], out[count, 1] = start, lengths
            count += 1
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
                holding = ALL_LENGTHS & ~(_up_to(end - position) >> 1)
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
