"""Evidence that a document gives about itself: where its confident mentions stand, and what they say.

A wrapper is a place in the layout (the path of elements, the column, the line within the block, or else the word just
before) together with what ends the value there. If enough of the values at that place are confident mentions of one
type, the rest are likely to be so too. No mention counts as support for itself.
"""

import numpy as np
from numba import types
from numba.typed import Dict

from evidex.core.arrays import Bools, Hashes, Ints, Longs
from evidex.core.kernel import kernel
from evidex.evidence.positions import Positions, style
from evidex.readers.page import BLOCK_TAGS
from evidex.text.hashing import SEED, mix
from evidex.text.tokens import NEW_BLOCK, PUNCTUATION, Tokens

_MIN_SUPPORT = 2
_MAX_VALUE_TOKENS = 14
_MAX_CARD_PARTS = 7
"""More like siblings or lines than this make a list, whose items are alike; fewer make a card, whose parts differ."""
_LIST_ITEMS = frozenset(("tr", "li", "dd", "dt", "td", "th", "tbody", "article"))


def places(positions: Positions) -> Hashes:
    """A hash for each token, shared by tokens at the same place in a repeated layout."""
    analysis = positions.analysis
    paths = np.zeros(1, np.uint64)
    if layout := analysis.document.layout:
        styles = np.array(list(map(style, layout.tags, layout.classes)), np.int64)
        numbered = np.array([tag in BLOCK_TAGS and tag not in _LIST_ITEMS for tag in layout.tags])
        paths = _paths(styles, numbered, layout.parent, layout.column)
    return _places(analysis.tokens, paths[analysis.element], positions.edges, positions.breaks)


@kernel
def _paths(styles: Longs, numbered: Bools, parent: Ints, column: Ints) -> Hashes:
    size = len(styles)
    blocks_inside, ordinal = np.zeros(size, np.int64), np.zeros(size, np.int64)
    for element in range(1, size):
        ordinal[element] = blocks_inside[parent[element]]
        blocks_inside[parent[element]] += numbered[element]
    paths = np.full(size, SEED)
    for element in range(1, size):
        is_part = numbered[element] and not blocks_inside[element] and blocks_inside[parent[element]] <= _MAX_CARD_PARTS
        place = ordinal[element] if is_part else column[element]
        paths[element] = mix(mix(paths[parent[element]], styles[element]), place + 1)
    return paths


@kernel
def _places(tokens: Tokens, paths: Hashes, edges: Bools, breaks: Bools) -> Hashes:
    size = len(paths)
    found = np.empty(size, np.uint64)
    line = lines = 0
    for token in range(size):
        if tokens.gap[token] == NEW_BLOCK:
            line, lines, ahead = 0, 1, token + 1
            while ahead < size and tokens.gap[ahead] != NEW_BLOCK:
                lines, ahead = lines + breaks[ahead], ahead + 1
        else:
            line += breaks[token]
        if breaks[token]:
            found[token] = mix(paths[token], line if lines <= _MAX_CARD_PARTS else 0)
        elif edges[token] and tokens.shape[token - 1] != PUNCTUATION:
            found[token] = mix(paths[token], paths[token - 1])
        else:
            found[token] = mix(paths[token], tokens.folded[token - 1])
    return found


@kernel
def _closer(tokens: Tokens, edges: Bools, end: int) -> np.uint64:
    """What ends a value: a mark, or an edge. A word does not, so a value before one runs on to the next edge."""
    return tokens.folded[end] if not edges[end] and tokens.shape[end] == PUNCTUATION else SEED


@kernel
def placed(tokens: Tokens, place: Hashes, edges: Bools, first: Ints, end: Ints, percent: int) -> tuple[Ints, Ints]:
    """The values at each place where at least `percent` of the other values start with one of the given mentions."""
    is_start = np.zeros(len(place), np.bool_)
    support = Dict.empty(types.uint64, types.int64)
    closers = Dict.empty(types.uint64, types.uint64)
    votes = Dict.empty(types.uint64, types.int64)
    for at in range(len(first)):
        key, closer = place[first[at]], _closer(tokens, edges, end[at])
        is_start[first[at]] = True
        support[key] = support.get(key, 0) + 1
        # A running majority vote picks the usual closer.
        if not votes.get(key, 0):
            closers[key] = closer
        votes[key] = votes.get(key, 0) + (1 if closers[key] == closer else -1)
    seen = Dict.empty(types.uint64, types.int64)
    tokens_there = [token for token in range(len(place)) if place[token] in support]
    for token in tokens_there:
        seen[place[token]] = seen.get(place[token], 0) + 1
    starts, ends, count = np.empty(len(tokens_there), np.int32), np.empty(len(tokens_there), np.int32), 0
    for token in tokens_there:
        key, stop = place[token], token + 1
        others = support[key] - is_start[token]
        if others < _MIN_SUPPORT or 100 * others < percent * (seen[key] - 1):
            continue
        while stop - token <= _MAX_VALUE_TOKENS and not edges[stop] and tokens.folded[stop] != closers[key]:
            stop += 1
        if stop - token <= _MAX_VALUE_TOKENS:
            starts[count], ends[count], count = token, stop, count + 1
    return starts[:count], ends[:count]


@kernel
def repeated(tokens: Tokens, breaks: Bools, first: Ints, end: Ints) -> tuple[Ints, Ints]:
    """Every stretch with the same words as one of the given spans that lies elsewhere."""
    only_at = Dict.empty(types.uint64, types.int64)
    prefixes = Dict.empty(types.uint64, types.boolean)
    for at in range(len(first)):
        key = SEED
        for token in range(first[at], end[at]):
            key = mix(key, tokens.folded[token])
            prefixes[key] = True
        only_at[key] = first[at] if only_at.get(key, first[at]) == first[at] else -1
    found = [(0, 0) for _ in range(0)]
    for start in range(len(breaks) if len(first) else 0):
        key = SEED
        for token in range(start, len(breaks)):
            key = mix(key, tokens.folded[token])
            if key not in prefixes or (token > start and breaks[token]):
                break
            if only_at.get(key, start) != start:
                found.append((start, token + 1))
    starts, ends = np.empty(len(found), np.int32), np.empty(len(found), np.int32)
    for at in range(len(found)):
        starts[at], ends[at] = found[at]
    return starts, ends
