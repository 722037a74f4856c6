"""The evidence that the rest of a document gives for a candidate."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache

from evidex.link.candidates import Candidate, Features
from evidex.link.identity import words_in
from evidex.text.characters import fold

_SHORTEST_CLUE = 4
_STEM = 6
_NEGLIGIBLE = 0.05


def chances(scores: Sequence[float]) -> list[float]:
    """Each candidate's probability, beside a NIL whose score is 0."""
    top = max(0.0, *scores) if scores else 0.0
    powers = [math.exp(score - top) for score in scores]
    total = sum(powers) + math.exp(-top)
    return [power / total for power in powers]


def qualified(candidate: Candidate, qualifiers: Sequence[Candidate]) -> Features:
    """`qualifiers` are the candidates for what follows the comma in "Paris, Texas"."""
    entry, likeliest = candidate.entry, qualifiers[0].entry
    if any((one.entry.area or one.entry.id) in entry.within for one in qualifiers):
        return {"qualified": 1.0}
    # A town before a state that it is not in has a namesake there. Before a country, it may be part of a list.
    return {"qualified otherwise": 1.0} if likeliest.area and likeliest.within and not entry.area else {}


class Context:
    """Each distinct wording of a document votes for its candidates, as surely as it stands for them alone."""

    def __init__(self, text: str, wordings: Sequence[tuple[str, Sequence[Candidate]]]) -> None:
        self._text = text
        self._named: dict[str, dict[str, float]] = defaultdict(dict)
        self._holding: dict[str, dict[str, float]] = defaultdict(dict)
        for wording, candidates in wordings if len(wordings) > 1 else ():
            for candidate, chance in zip(candidates, chances([one.score for one in candidates]), strict=True):
                if chance > _NEGLIGIBLE:
                    entry = candidate.entry
                    _vote(self._named[entry.area or entry.id], wording, chance)
                    for area in entry.within:
                        _vote(self._holding[area], wording, chance)

    def features(self, wording: str, candidate: Candidate) -> Features:
        entry, features = candidate.entry, Features()
        own, nearest, wider = entry.area or entry.id, entry.within[:1], entry.within[1:]
        asked = (
            ("named elsewhere", self._named, (own,)),
            ("a part of it named", self._holding, (own,)),
            ("its area named", self._named, nearest),
            ("near another", self._holding, nearest),
            ("wider area shared", self._holding, wider),
            ("wider area shared", self._named, wider),
        )
        for name, votes, areas in asked:
            for area in areas:
                for voter, chance in votes[area].items() if area in votes else ():
                    if voter != wording and chance > features.get(name, 0):
                        features[name] = chance
        if entry.description and (shared := len(_clues(entry.description, entry.name) & self._words)):
            features["description"] = math.log1p(shared)
        return features

    @cached_property
    def _words(self) -> set[str]:
        return _stems(self._text)


def _vote(votes: dict[str, float], wording: str, chance: float) -> None:
    """The two surest voters are enough, since at most one of them is the wording that asks."""
    votes[wording] = max(votes.get(wording, 0), chance)
    if len(votes) > 2:
        del votes[min(votes, key=votes.__getitem__)]


def _stems(text: str) -> set[str]:
    return {word[:_STEM] for word in set(words_in(fold(text))) if len(word) >= _SHORTEST_CLUE}


@lru_cache(maxsize=1 << 14)
def _clues(description: str, name: str) -> set[str]:
    return _stems(description) - _stems(name)
