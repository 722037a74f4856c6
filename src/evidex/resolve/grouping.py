"""Grouping a page's mentions into records by its layout.

The mentions stand in a row, and a record is a run of them. Dynamic programming finds the best way to cut the row. Each
gap has log-odds of being inside a record, from its width and from the elements that open and close in it. A run is
marked down if it holds a bigger break in the page's tree than one that it ends at, and up by the record's own evidence.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from evidex.core.document import Layout
from evidex.core.result import Mention
from evidex.evidence.positions import style
from evidex.evidence.survey import Survey
from evidex.text.tokens import NEW_BLOCK, NEW_LINE

_NEIGHBOURS = 2.5
_PER_TOKEN = -0.06
_FREE_TOKENS = 6
"""Room for labels such as "Phone:"."""
_NEW_CARD = -8.0
_NEW_HEADING = -2.0
_UNBALANCED = -3.0
_SLOT_RETURNS = -2.0
_LONGEST_RUN = 24
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_NEVER = -1000.0


class Fill(NamedTuple):
    """A mention that may fill a slot, or with no mention, a match of one of the record's own patterns."""

    slot: str
    mention: Mention | None
    first: int
    end: int
    """Where it stands in tokens. For a value in markup, that is where its link stands."""
    log_odds: float = 0.0


class _Gap(NamedTuple):
    join: float
    depth: float
    """Of the smallest element that holds both sides: the less, the bigger the break."""


def group_by_layout(
    survey: Survey,
    fills: Sequence[Fill],
    key: str | None,
    limits: Mapping[str, int],
    bonus: Callable[[Sequence[Fill]], float],
) -> list[Sequence[Fill]]:
    gaps = [_Gap(0, -1), *_gaps(survey, fills, key), _Gap(0, -1)]
    values = [fill.mention and str(fill.mention.entity or fill.mention.value) for fill in fills]
    best = [0.0] + [-float("inf")] * len(fills)
    starts = [0] * (len(fills) + 1)
    for start in range(len(fills)):
        held: dict[str, set[str | None]] = {}
        score, shallowest = best[start], float("inf")
        for last in range(start, min(start + _LONGEST_RUN, len(fills))):
            slot = fills[last].slot
            if last > start:
                returns = slot in held and slot != fills[last - 1].slot and values[last] not in held[slot]
                score += gaps[last].join + _SLOT_RETURNS * returns
                shallowest = min(shallowest, gaps[last].depth)
            held.setdefault(slot, set()).add(values[last])
            if len(held[slot]) > limits.get(slot, _LONGEST_RUN) or (last > start and gaps[last].join <= _NEW_CARD / 2):
                break
            unbalanced = (shallowest < gaps[start].depth) + (shallowest < gaps[last + 1].depth)
            total = score + _UNBALANCED * unbalanced + (bonus(fills[start : last + 1]) if last > start else 0)
            if total >= best[last + 1]:
                best[last + 1], starts[last + 1] = total, start
    groups, end = [], len(fills)
    while end:
        groups.append(fills[starts[end] : end])
        end = starts[end]
    return groups[::-1]


def _gaps(survey: Survey, fills: Sequence[Fill], key: str | None) -> list[_Gap]:
    analysis, layout = survey.analysis, survey.analysis.document.layout
    tags, parent = (layout.tags, layout.parent.tolist()) if layout else (["html"], [0])
    paths = [_ancestry(parent, element) for element in analysis.element[[fill.first for fill in fills]].tolist()]
    cards = _cards(layout, paths, fills, key) if layout else set()
    visible = int(np.searchsorted(analysis.tokens.start, layout.markup_start)) if layout else len(analysis.tokens.start)
    gaps = []
    for (left, left_path), (right, right_path) in pairwise(zip(fills, paths, strict=True)):
        shared = next((at for at, (a, b) in enumerate(zip(left_path, right_path, strict=False)) if a != b), None)
        shared = min(len(left_path), len(right_path)) if shared is None else shared
        widest = int(analysis.tokens.gap[left.end : right.first + 1].max(initial=0))
        join = _NEIGHBOURS + _PER_TOKEN * max(right.first - left.end - _FREE_TOKENS, 0)
        if cards.intersection(left_path[shared:]) and cards.intersection(right_path[shared:]):
            join += _NEW_CARD
        elif any(tags[element] in _HEADINGS for element in right_path[shared:]):
            join += _NEW_HEADING
        if right.first >= visible:
            join = _NEIGHBOURS if left.first == right.first else _NEVER
        # Within one element, a blank line is a bigger break than a new line, and that than a space.
        gaps.append(_Gap(join, shared + (0 if widest == NEW_BLOCK else 0.5 if widest == NEW_LINE else 100)))
    return gaps


def _ancestry(parent: list[int], element: int) -> list[int]:
    path = [element]
    while path[-1]:
        path.append(parent[path[-1]])
    return path[::-1]


def _cards(layout: Layout, paths: list[list[int]], fills: Sequence[Fill], key: str | None) -> set[int]:
    """Elements that each hold one record: like siblings, most of which have a key, and some of which have more."""
    slots: dict[tuple[int, int], set[str]] = defaultdict(set)
    for path, fill in zip(paths, fills, strict=True):
        for edge in pairwise(path):
            slots[edge].add(fill.slot)
    families: dict[tuple[int, int], list[tuple[int, set[str]]]] = defaultdict(list)
    for (parent, element), held in slots.items():
        families[parent, style(layout.tags[element], layout.classes[element])].append((element, held))
    cards: set[int] = set()
    for siblings in families.values():
        if len(siblings) > 1:
            keyed = [held for _, held in siblings if key in held]
            if 2 * len(keyed) > len(siblings) and any(len(held) > 1 for held in keyed):
                # A bare paragraph with no key may well be the rest of the record before it.
                is_bare = layout.tags[siblings[0][0]] in ("p", "div") and not layout.classes[siblings[0][0]]
                cards.update(element for element, held in siblings if key in held or not is_bare)
    return cards
