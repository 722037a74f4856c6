"""What the whole corpus says of each projection: how a name is usually translated, and how a type usually looks."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import TypeAlias

import numpy as np

from evidex.core.arrays import Bools, Floats, Ints
from evidex.crf.labels import covered
from evidex.learn.align.bitext import Bitext, Side
from evidex.learn.port.labels import Labels
from evidex.learn.port.roles import Roles
from evidex.learn.port.spans import Counterparts
from evidex.text.tokens import GLUED

Wording: TypeAlias = tuple[str, ...]

_STEM_LETTERS = 5
_SOUND, _RESCUED = 0.5, 0.6
_USUALLY = 0.9


def with_usage(
    bitext: Bitext, labels: Labels, found: Counterparts, source: Roles, target: Roles, whole: Bools
) -> Counterparts:
    """The same counterparts, with the lost ones looked for again, and all scores revised."""
    names = _wordings(bitext.source, labels.start, labels.end, None)
    found = _rescued(bitext, labels, found, names, whole & target.glued)
    pairs = list(zip(names, _wordings(bitext.target, found.start, found.end, _STEM_LETTERS), strict=True))
    name, pair = _numbered(names), _numbered(pairs)
    is_sound = found.score > _SOUND
    others, alike = np.bincount(name)[name] - 1, np.bincount(pair, is_sound)[pair] - is_sound
    # A name may have several right translations, so a fifth of its mentions is full support.
    support, say = np.minimum(5 * alike / np.maximum(others, 1), 1), 0.4 * others / (others + 4)
    score = found.score + say * (support * np.minimum(3 * found.score, 1) - found.score)
    return found._replace(score=(score * _case_kept(labels, found, name, source, target)).astype(np.float32))


def _wordings(side: Side, start: Ints, end: Ints, letters: int | None) -> list[Wording]:
    words, vocabulary = side.word, side.vocabulary
    spans = zip(start.tolist(), end.tolist(), strict=True)
    return [tuple(vocabulary[word][:letters] for word in words[first:stop].tolist()) for first, stop in spans]


def _numbered(keys: Sequence[Hashable]) -> Ints:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], np.int32)


def _rescued(bitext: Bitext, labels: Labels, found: Counterparts, names: list[Wording], joined: Bools) -> Counterparts:
    """A name that moved far in translation may have no links. Its usual wording, or its own, may be there unclaimed."""
    target, is_sound = bitext.target, found.score > _SOUND
    usual: dict[Wording, Counter[Wording]] = {}
    sound = np.flatnonzero(is_sound)
    for row, wording in zip(sound, _wordings(target, found.start[sound], found.end[sound], _STEM_LETTERS), strict=True):
        usual.setdefault(names[row], Counter())[wording] += 1
    claimed, joined = np.zeros(len(target.word), np.bool_), np.append(joined, False)
    claimed[covered(found.start[is_sound], found.end[is_sound])] = True
    start, end, score = found.start.copy(), found.end.copy(), found.score.copy()
    rows = np.flatnonzero(found.score < 0.3)
    segment = bitext.source.segment[labels.start[rows]]
    lefts, rights = target.bounds[segment], target.bounds[segment + 1]
    for row, left, sentence in zip(rows, lefts, _wordings(target, lefts, rights, _STEM_LETTERS), strict=True):
        seen = usual.get(names[row], Counter())
        wanted = [wording for wording, count in seen.most_common(2) if 4 * count >= seen.total()]
        for wording in (*wanted, tuple(word[:_STEM_LETTERS] for word in names[row])):
            size = len(wording)
            places = [left + at for at in range(len(sentence)) if sentence[at : at + size] == wording]
            places = [at for at in places if not (claimed[at : at + size].any() or joined[at] or joined[at + size])]
            if len(places) == 1 and sum(map(len, wording)) > 3 * (wording not in wanted):
                start[row], end[row], score[row] = places[0], places[0] + size, _RESCUED
                claimed[start[row] : end[row]] = True
                break
    return Counterparts(start, end, score)


def _case_kept(labels: Labels, found: Counterparts, name: Ints, source: Roles, target: Roles) -> Floats:
    """`of Germany` often becomes an adjective, which is no location. `German` always does, and that is no fault."""

    def has_capital(side: Roles, start: Ints, end: Ints) -> Bools:
        before = np.append(0, side.capital.cumsum())
        return np.asarray(before[end] > before[start])

    had = has_capital(source, labels.start, labels.end) & (found.score > _SOUND)
    lost, kind = ~has_capital(target, found.start, found.end), _numbered(labels.type)
    mentions = np.bincount(name, had)[name]
    # Each name has one vote on what is usual for its type, and one mention's worth of that type's habit.
    vote = had / np.maximum(mentions, 1)
    habit = (np.bincount(kind, lost * vote) / (np.bincount(kind, vote) + 1e-9))[kind]
    others = (np.bincount(name, had & lost)[name] - (had & lost) + habit) / (mentions - had + 1)
    is_odd = lost & has_capital(source, labels.start, labels.end) & (habit < 0.25) & (others < 0.6)
    return np.where(is_odd, 0.3, 1).astype(np.float32)


def with_repeats(side: Side, labels: Labels, is_read: Bools, whole: Bools) -> Labels:
    """Translators name what the source only refers to. Unknown words take the type that they nearly always have."""
    words, free = side.tokens.word, ~labels.known & is_read
    seen: dict[bytes, Counter[str]] = {}
    for kind, low, high in zip(labels.type, labels.start.tolist(), labels.end.tolist(), strict=True):
        seen.setdefault(words[low:high].tobytes(), Counter())[kind] += 1
    outside = labels.known.copy()
    outside[covered(labels.start, labels.end)] = False
    order = np.argsort(words, kind="stable")
    ordered, is_joined = words[order], np.append(whole & (side.tokens.gap == GLUED), False)
    added = []
    for key in sorted((key for key, types in seen.items() if types.total() >= 3), key=len, reverse=True):
        name, (kind, count) = np.frombuffer(key, np.uint64), seen[key].most_common(1)[0]
        first = order[ordered.searchsorted(name[0]) : ordered.searchsorted(name[0], "right")]
        places = first[first + len(name) <= len(words), None] + np.arange(len(name))
        places = places[(words[places] == name).all(axis=1)]
        if count >= _USUALLY * (seen[key].total() + outside[places].all(axis=1).sum()):
            for place in places[free[places].all(axis=1)]:
                low, high = int(place[0]), int(place[-1]) + 1
                stands_alone = not (free[max(low - 1, 0) : high + 1].sum() > len(name) or is_joined[[low, high]].any())
                if stands_alone and free[place].all() and side.segment[low] == side.segment[high - 1]:
                    free[place] = False
                    added.append((kind, low, high))
    start, end = (
        np.append(old, [row[at] for row in added]).astype(np.int32) for at, old in ((1, labels.start), (2, labels.end))
    )
    confidence = np.append(labels.confidence, np.full(len(added), 0.5, np.float32))
    kinds, known = [*labels.type, *(row[0] for row in added)], labels.known | (is_read & ~free)
    return Labels(kinds, start, end, confidence, known, labels.sought).in_order()
