"""The `order` patterns of records, matched against a sequence of slot names."""

from collections.abc import Sequence
from functools import lru_cache

import re2

from evidex.core.yaml import Located
from evidex.ontology.patterns import MAX_SPAN, Kind, Pattern, parse_pattern


class Orders:
    """Several patterns, tested in one pass. Grouping asks about every run of mentions, so answers are remembered."""

    def __init__(self, sources: Sequence[Located]) -> None:
        self._set = re2.Set.FullMatchSet()
        for source in sources:
            self._set.Add(_as_regex(parse_pattern(source)))
        self._set.Compile()
        self.matching = lru_cache(maxsize=1 << 15)(self._matching)

    def _matching(self, slots: tuple[str, ...]) -> Sequence[int]:
        return self._set.Match(";".join((*slots, "")).encode()) or ()


@lru_cache(maxsize=256)
def order_of(source: Located) -> Orders:
    return Orders([source])


def _as_regex(pattern: Pattern) -> str:
    parts = [f"(?:{_as_regex(part)})" for part in pattern.parts]
    match pattern.kind:
        case Kind.WORD:
            return f"{re2.escape(pattern.text)};"
        case Kind.GAP:
            return f"(?:[^;]+;){{0,{pattern.high}}}"
        case Kind.REPEAT:
            return f"{parts[0]}{{{pattern.low},{'' if pattern.high == MAX_SPAN else pattern.high}}}"
        case _:
            return ("|" if pattern.kind is Kind.UNION else "").join(parts)
