"""Gold that allows more than one answer: optional mentions, and mentions that may be found in parts."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from evidex.core.result import Mention, Span
from evidex.evaluate.ids import Ids


def _about(mention: Mention, key: str) -> Any:
    return mention.extra.get(key) if mention.extra else None


def required(gold: Sequence[Mention]) -> list[Mention]:
    return [mention for mention in gold if not _about(mention, "optional")]


def parts(mention: Mention) -> list[Mention]:
    children = _about(mention, "children") or ()
    return [Mention(mention.type, start, end, "", link=link) for start, end, link in children]


def resolve_alternatives(gold: Sequence[Mention], found: Sequence[Mention], ids: Ids) -> Sequence[Mention]:
    """Predictions that together are the parts of a gold mention become that mention, and other allowed ones go."""
    if not any(_about(label, "optional") or _about(label, "children") for label in gold):
        return found
    at: dict[Span, list[Mention]] = defaultdict(list)
    for mention in found:
        at[mention.start, mention.end].append(mention)

    def answers(label: Mention, or_nil: bool = False) -> list[Mention]:
        own, given = set(ids.of(label)), at.get((label.start, label.end), ())
        return [m for m in given if own.intersection(ids.of(m)) or (not ids.of(m) and (or_nil or not own))]

    def is_found_in_parts(label: Mention) -> bool:
        needed = [part for part in parts(label) if ids.of(part)] or parts(label)
        return bool(needed) and not answers(label) and all(map(answers, needed))

    wanted = required(gold)
    allowed = {id(m) for label in gold for reading in (label, *parts(label)) for m in answers(reading)}
    allowed |= {id(m) for label in gold if _about(label, "optional") for m in answers(label, or_nil=True)}
    allowed -= {id(m) for label in wanted for m in answers(label)}
    joined = [label._replace(extra=None) for label in wanted if is_found_in_parts(label)]
    return [mention for mention in found if id(mention) not in allowed] + joined
