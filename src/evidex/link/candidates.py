"""The entries that a wording may stand for, and the evidence for each that needs no context."""

import math
import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from evidex.link.abbreviations import is_abbreviation
from evidex.link.entry import Entry
from evidex.link.index import Hit, Index
from evidex.link.packing import LEARNED, USUAL

Features: TypeAlias = dict[str, float]

WEIGHTS: Mapping[str, float] = {
    "fits": 4.0,
    "similar name": -1.5,
    "inflected name": -0.7,
    "wording left over": -7.0,
    "name left over": -6.0,
    "usual name": 0.7,
    "other case": -3.0,
    "lower case": -0.3,
    "other punctuation": -0.3,
    "other number": -3.0,
    "long form": 3.0,
    "rarer": -0.6,
    "wording in gold": 1.5,
    "entry in gold": 0.4,
    "qualified": 7.0,
    "qualified otherwise": -3.0,
    "named elsewhere": 2.0,
    "its area named": 3.0,
    "a part of it named": 2.0,
    "near another": 2.0,
    "wider area shared": 1.2,
    "description": 1.5,
}
"""Log-odds against NIL for a unit of each kind of evidence. Gold refits them."""

PLACE_WEIGHTS = {
    **WEIGHTS,
    "similar name": -2.0,
    "wording left over": -14.0,
    "name left over": -10.0,
    "usual name": 1.5,
    "lower case": -12.0,
}
"""Among so many names of places, a near miss is usually another place, and "market" is no town."""

_DIGITS = re.compile(r"\d+")
_MOST_CANDIDATES = 40


class Candidate(NamedTuple):
    number: int
    entry: Entry
    features: Features
    score: float


class Unseen(NamedTuple):
    """What one gold document taught, to be left out while that document is practised on."""

    names: Collection[tuple[int, str]] = ()
    entries: Collection[int] = ()


def weigh(features: Features, weights: Mapping[str, float]) -> float:
    return sum([weights[name] * value for name, value in features.items()])


def find_candidates(
    index: Index,
    weights: Mapping[str, float],
    wording: str,
    long_form: str | None,
    lang: str | None,
    unseen: Unseen = Unseen(),  # noqa: B008 - immutable
) -> list[Candidate]:
    """The best first. `long_form` is the wording with its abbreviations written out, if the text defines any."""

    def documents(hit: Hit) -> int:
        return hit.documents - ((hit.entry, hit.name) in unseen.names)

    def usable(hit: Hit) -> bool:
        return hit.origin != LEARNED or documents(hit) > 0

    best: dict[int, tuple[float, Features]] = {}
    taught: dict[int, int] = {}
    for text in filter(None, (long_form, wording)):
        for hit in index.hits(text, lang, usable, approximate=text is long_form or not long_form):
            features = _features(text, hit)
            if text is long_form:
                features["long form"] = 1.0
            if hit.origin == LEARNED and hit.how != "similar" and (text is long_form or not long_form):
                taught[hit.entry] = taught.get(hit.entry, 0) + documents(hit)
            score = weigh(features, weights)
            if hit.entry not in best or score > best[hit.entry][0]:
                best[hit.entry] = score, features
    entries = {number: index.entry(number) for number in best}
    top = max(best.values(), key=lambda pair: pair[0], default=(0.0, {}))[0]
    # A common entry under a name that fits badly must not make the rest look rare.
    commonest = max((entries[number][0].count for number in best if best[number][0] > top - 2.5), default=0)
    candidates = []
    for number, (_, features) in best.items():
        entry, linked = entries[number]
        if entry.count < commonest:
            features["rarer"] = math.log((commonest + 1) / (entry.count + 1))
        if number in taught:
            features["wording in gold"] = math.log1p(taught[number])
        if linked := linked - (number in unseen.entries):
            features["entry in gold"] = math.log1p(linked)
        candidates.append(Candidate(number, entry, features, weigh(features, weights)))
    return sorted(candidates, key=lambda candidate: -candidate.score)[:_MOST_CANDIDATES]


def _features(wording: str, hit: Hit) -> Features:
    features = {"fits": 1.0}
    if hit.origin == USUAL:
        features["usual name"] = 1.0
    if hit.how == "similar":
        features |= {"similar name": 1.0, "wording left over": 1 - hit.wording_covered}
        features["name left over"] = 1 - hit.name_covered
        if (numbers := set(_DIGITS.findall(hit.name))) and numbers != set(_DIGITS.findall(wording)):
            features["other number"] = 1.0
    elif hit.how == "inflected":
        features["inflected name"] = 1.0
    elif hit.name.casefold() != wording.casefold():
        features["other punctuation"] = 1.0
    if hit.name != wording and _is_code(hit.name) != _is_code(wording):
        features["other case"] = 1.0
    if wording.islower() and not hit.name.islower():
        features["lower case"] = 1.0
    return features


@lru_cache(maxsize=1 << 12)
def _is_code(text: str) -> bool:
    """ "WHO" is not "who", but "PARIS" is "Paris"."""
    return len(text.replace(".", "")) <= 4 and is_abbreviation(text)
