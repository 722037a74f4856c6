"""Carrying labels from a text to its translation.

Each source span takes the run of target tokens that its links favour, and is scored by how much of it is answered
there and by how little else is. The corpus then has its say: a translation that a name usually has is surer, and one
that has lost its capitals where the type seldom does is doubtful. A target token counts as outside every span only if
it is safely so; the rest are unknown, and teach nothing.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from evidex.core.arrays import Bools, Floats, Ints, Longs
from evidex.crf.labels import covered
from evidex.learn.align.bitext import Bitext, Links, Side
from evidex.learn.port.labels import Labels
from evidex.learn.port.roles import Roles, roles
from evidex.learn.port.spans import Counterparts, counterparts
from evidex.learn.port.usage import with_repeats, with_usage
from evidex.text.tokens import GLUED, LOWER_CASE

MIN_CONFIDENCE = 0.4
OUTCOMES = {
    "projected": "projected",
    "unsure_source": "doubtful in the source",
    "poor_pair": "in a poor pair",
    "unaligned": "unaligned",
    "unsure_links": "with doubtful links",
}
PROJECTED, UNSURE_SOURCE, POOR_PAIR, UNALIGNED, UNSURE_LINKS = range(len(OUTCOMES))

_SAFELY_OUTSIDE = 0.4
"""A word is outside every span if it has this much of a link to words that are."""
_POOR_PAIR = 0.4
"""A pair is no translation if it has less than this share of the usual pair's links."""


@dataclass(frozen=True, eq=False)
class Projection:
    source: Labels
    target: Labels
    counterparts: Counterparts
    """For each source span, its best target span, whether that was taken or not."""
    outcome: Ints
    """For each source span, its entry in `OUTCOMES`."""


class _Pairing(NamedTuple):
    bitext: Bitext
    links: Links
    source: Roles
    target: Roles


def project(
    bitext: Bitext, links: Links, labels: Labels, whole: Bools, min_confidence: float = MIN_CONFIDENCE
) -> Projection:
    """`whole` marks the target tokens that no span may part from the one that they are glued to."""
    source, target = bitext
    pairing, segment = _Pairing(bitext, links, roles(source), roles(target)), source.segment[labels.start]
    first_link = links.source.searchsorted(np.arange(len(source.word) + 1)).astype(np.int32)
    # German capitalises every noun, and so has far more capitals than the text that it translates.
    names = bool(pairing.target.capital.sum() < 2 * pairing.source.capital.sum())
    ranges, whole = bitext.ranges()[segment], whole | _endings(target)
    found = counterparts(
        labels.start, labels.end, ranges, links, first_link, pairing.source, pairing.target, whole, names
    )
    found = with_usage(bitext, labels, found, pairing.source, pairing.target, whole)
    confidence, is_sound = found.score * labels.confidence, _sound_pairs(bitext, links)
    faults = [
        labels.confidence < min_confidence,
        ~is_sound[segment],
        found.start == found.end,
        confidence < min_confidence,
    ]
    outcome = np.select(faults, [UNSURE_SOURCE, POOR_PAIR, UNALIGNED, UNSURE_LINKS], PROJECTED).astype(np.int32)
    outcome[_losers(labels, found, confidence, np.flatnonzero(outcome == PROJECTED))] = UNSURE_LINKS
    known = _known(pairing, labels, found, outcome == PROJECTED, is_sound)
    carried = Labels(labels.type, found.start, found.end, confidence, known, labels.sought)
    carried = carried.taken(np.flatnonzero(outcome == PROJECTED)).in_order()
    is_read = (np.bincount(source.segment, labels.known, len(is_sound)) > 0) & is_sound
    return Projection(labels, with_repeats(target, carried, is_read[target.segment], whole), found, outcome)


def _endings(side: Side) -> Bools:
    """The colon and case ending that Finnish and Swedish put on an abbreviation, as in `EU:n`."""
    tokens = side.tokens
    is_ending = (tokens.gap == GLUED) & (tokens.shape == LOWER_CASE)
    colon = (tokens.characters[tokens.start] == ord(":")) & np.roll(is_ending, -1)
    return np.asarray(colon | np.roll(colon, 1))


def _sound_pairs(bitext: Bitext, links: Links) -> Bools:
    sizes = np.diff(bitext.source.bounds), np.diff(bitext.target.bounds)
    linked = np.bincount(bitext.source.segment[links.source], links.strength, len(sizes[0]))
    share, has_both = linked / np.maximum(np.minimum(*sizes), 1), np.minimum(*sizes) > 0
    return np.asarray(has_both & (share >= _POOR_PAIR * np.median(share[has_both] if has_both.any() else 0)))


def _losers(labels: Labels, found: Counterparts, confidence: Floats, rows: Longs) -> list[int]:
    """Of two spans that overlap in the target, the less sure one goes, unless they nest as they do in the source."""
    rows = rows[np.argsort(found.start[rows], kind="stable")]
    spans = np.stack([found.start, found.end, labels.start, labels.end], axis=1).tolist()
    lost: list[int] = []
    open_rows: list[int] = []
    for row in rows.tolist():
        open_rows = [other for other in open_rows if spans[other][1] > spans[row][0]]
        rivals = [other for other in open_rows if not _nest_alike(spans[other], spans[row])]
        if any(confidence[other] >= confidence[row] for other in rivals):
            lost.append(row)
        else:
            lost += rivals
            open_rows = [*(other for other in open_rows if other not in rivals), row]
    return lost


def _nest_alike(one: list[int], other: list[int]) -> bool:
    if one[:2] == other[:2]:
        return one == other
    return any(a[0] <= b[0] and b[1] <= a[1] and a[2] <= b[2] and b[3] <= a[3] for a, b in ((one, other), (other, one)))


def _known(pairing: _Pairing, labels: Labels, found: Counterparts, is_taken: Bools, is_sound: Bools) -> Bools:
    (source, target), links, _, role = pairing
    size, strength = len(target.word), np.maximum(links.forward, links.backward)
    in_span, is_open = np.zeros(len(source.word), np.bool_), ~labels.known
    in_span[covered(labels.start, labels.end)] = True
    is_open[covered(labels.start[is_taken], labels.end[is_taken])] = False
    is_open[covered(labels.start[~is_taken], labels.end[~is_taken])] = True
    to_open, to_span, to_outside = (
        np.bincount(links.target, strength * origin[links.source], size)
        for origin in (is_open, in_span, ~in_span & ~is_open)
    )
    has_open = (np.bincount(source.segment, is_open, len(is_sound)) > 0)[target.segment]
    is_read = (np.bincount(source.segment, labels.known, len(is_sound)) > 0) & is_sound
    is_loose = to_outside < _SAFELY_OUTSIDE
    doubtful = (to_open > 0.15) | (has_open & is_loose) | (~role.minor & (is_loose | (to_span > 0.25)))
    doubtful[covered(found.start[~is_taken], found.end[~is_taken])] = True
    doubtful[covered(found.start[is_taken], found.end[is_taken])] = False
    # The little words inside a name that was not found belong to it.
    doubtful |= role.minor & np.roll(doubtful, 1) & np.roll(doubtful, -1)
    known = ~doubtful & is_read[target.segment]
    known[covered(found.start[is_taken], found.end[is_taken])] = True
    return known
