"""Gold that quotes whole passages, such as a site's statement of its funding."""

from collections.abc import Sequence
from itertools import compress

from evidex.core.result import UNPLACED, Mention, Result
from evidex.evaluate.matching import Matching
from evidex.evaluate.measure import Json
from evidex.evaluate.values import Listed, value_key

_KINDS = {"mission", "funding", "advertising", "personal_data"}
_CONTROL, _CONTROLLED = "other", "personal_data"
"""The other parts of a privacy policy are quoted to show what is wrongly taken for its statement on personal data."""
_PIECE = 20


def _passages(gold: Result) -> list[Mention]:
    whole = [{"kind": "funding", "text": gold.text}] if gold.meta.get("names_funder_or_grant") else []
    quoted = (p for p in gold.meta.get("statements", whole) if p["kind"] not in ("no_majority", "unlabelled"))
    return [Mention(passage["kind"], UNPLACED, UNPLACED, passage["text"]) for passage in quoted]


def are_asked_for(gold: Sequence[Result], systems: Sequence[Sequence[Result]]) -> bool:
    """Gold may list both contacts and statements. The systems' types then tell which is meant."""
    if not any("statements" in result.meta or "names_funder_or_grant" in result.meta for result in gold):
        return False
    found = {mention.type for results in systems for result in results for mention in result.mentions}
    return bool(found) and found <= _KINDS if any(result.mentions for result in gold) else True


def facts(gold: Result, found: Result | None) -> Listed:
    """The gold's passages, or else those of them that lie at least half inside the statements found."""
    passages = [(f"{number:09}", passage) for number, passage in enumerate(_passages(gold))]
    if found is None:
        return [(key, passage) for key, passage in passages if passage.type != _CONTROL]
    said = {kind: value_key(" ".join(m.text for m in found.mentions if m.type == kind)) for kind in _KINDS}
    sought = [(key, p._replace(type=_CONTROLLED) if p.type == _CONTROL else p) for key, p in passages]
    return [(key, passage) for key, passage in sought if _is_inside(passage.text, said.get(passage.type, ""))]


def _is_inside(passage: str, said: str) -> bool:
    text = value_key(passage)
    pieces = [text[start : start + _PIECE] for start in range(0, max(len(text) - _PIECE + 1, 1), _PIECE)]
    return 2 * sum(piece in said for piece in pieces) >= len(pieces)


def passage_rates(matching: Matching) -> Json:
    """What recall was paid for: the share of all text taken for statements, and of the passages that are none."""
    answers = [result for result in matching.answers.results if result]
    taken, length = sum(len(m.text) for r in answers for m in r.mentions), sum(len(r.text) for r in answers)
    scored = compress(matching.corpus.results, matching.answers.scored)
    controls = sum(passage.type == _CONTROL for gold in scored for passage in _passages(gold))
    wrong = len(matching.predicted) - len(matching.edges.predicted)
    rates = {"other_taken_for_personal_data": wrong / controls} if controls else {}
    return rates | {"share_of_text": taken / length if length else 0.0}
