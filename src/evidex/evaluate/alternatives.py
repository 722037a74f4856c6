"""Gold that allows more than one answer: optional mentions, and mentions that may be found in parts."""

from collections import defaultdict
from collections.abc import Sequence

from evidex.core.result import Mention, Span
from evidex.evaluate.ids import Ids


def _about(mention: Mention, key: str) -> object:
    return mention.extra.get(key) if mention.extra else None


def required(gold: Sequence[Mention]) -> list[Mention]:
    return [m for m in gold if not _about(m, "optional") and _about(m, "parent") is None]


def resolve_alternatives(gold: Sequence[Mention], found: Sequence[Mention], ids: Ids) -> Sequence[Mention]:
    """Predictions that together are the parts of a gold mention become that mention, and other allowed ones go."""
    wanted = required(gold)
    if len(wanted) == len(gold):
        return found
    at: dict[Span, list[Mention]] = defaultdict(list)
    for mention in found:
        at[mention.start, mention.end].append(mention)
    parts: dict[object, list[Mention]] = defaultdict(list)
    for mention in gold:
        if (parent := _about(mention, "parent")) is not None:
            parts[parent].append(mention)

    def answers(label: Mention) -> list[Mention]:
        own = set(ids.of(label))
        return [m for m in at.get((label.start, label.end), ()) if own & set(ids.of(m)) or not (own or ids.of(m))]

    def is_met(label: Mention, depth: int = 0) -> bool:
        needed = [part for part in parts.get(_about(label, "id"), ()) if not _about(part, "optional")]
        return bool(answers(label)) or (
            depth < len(gold) and bool(needed) and all(is_met(p, depth + 1) for p in needed)
        )

    kept = {id(mention) for label in wanted for mention in answers(label)}
    allowed = {id(mention) for label in gold for mention in answers(label)}
    allowed |= {id(m) for g in gold if _about(g, "optional") for m in at.get((g.start, g.end), ()) if not ids.of(m)}
    joined = [label._replace(extra=None) for label in wanted if not answers(label) and is_met(label)]
    return [mention for mention in found if id(mention) in kept or id(mention) not in allowed] + joined
