"""The evidence about a whole record: its patterns, the order of its slots, resemblance, and conditions."""

import re
from bisect import bisect_left
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import re2

from evidex.core.result import Evidence, Mention, Span
from evidex.evidence import weighing
from evidex.evidence.plan import Plan
from evidex.evidence.questions import Test
from evidex.evidence.survey import Survey, terms
from evidex.ontology.patterns import MAX_SPAN, Kind, Pattern, parse_pattern
from evidex.ontology.schema import RecordType
from evidex.resolve.grouping import Fill
from evidex.text.characters import fold

Slots = Mapping[str, Sequence[Mention]]

_LETTERS = re.compile(r"[^\W\d_]{3,}")


class Filled(list[Any]):
    """A slot's values, as conditions see them. `dead.count` is a field of the first."""

    def __getattribute__(self, name: str) -> Any:
        if name.startswith("_"):
            return super().__getattribute__(name)
        return self[0].get(name) if self and isinstance(self[0], Mapping) else None


def condition_names(survey: Survey, record: RecordType, slots: Slots, used: Collection[str]) -> dict[str, Any]:
    names: dict[str, Any] = {
        name: Filled([mention.value for mention in slots.get(name, ())]) for name in used if name in record.slots
    }
    return names | {"document": survey.document}


class Verdict(NamedTuple):
    log_odds: float
    evidence: tuple[Evidence, ...]


class Judge:
    """Weighs claims about the records of one document."""

    def __init__(self, survey: Survey, with_evidence: bool) -> None:
        self._survey, self._with_evidence = survey, with_evidence
        self.matches: dict[int, list[Span]] = {}
        """In tokens and in order, by the rule's index in the plan."""
        for rule, first, end in survey.record_matches().tolist():
            self.matches.setdefault(rule, []).append((first, end))

    def weigh(self, questions: Sequence[int], fills: Sequence[Fill], slots: Slots, extent: Span) -> list[Verdict]:
        plan = self._survey.plan
        holds = np.zeros((len(questions), plan.width), np.bool_)
        order = tuple(fill.slot for fill in fills if fill.mention)
        for row, index in enumerate(questions):
            first_rule = int(plan.table.first_rule[index])
            for column, test in enumerate(plan.questions[index].tests):
                if test.node == weighing.ALWAYS or self._has_match(first_rule + column, extent):
                    holds[row, column] = self._passes(test, plan.questions[index].owner, slots, order)
        totals, counted = self._survey.combine(np.array(questions, np.int32), holds)
        return [
            Verdict(total, terms(plan.questions[index], holds[row], counted[row]) if self._with_evidence else ())
            for row, (index, total) in enumerate(zip(questions, totals.tolist(), strict=True))
        ]

    def _has_match(self, rule: int, extent: Span) -> bool:
        spans = self.matches.get(rule, ())
        at = bisect_left(spans, (extent[0], 0))
        return at < len(spans) and spans[at][0] < extent[1]

    def _passes(self, test: Test, owner: Any, slots: Slots, order: tuple[str, ...]) -> bool:
        rule = test.rule
        if rule.order and not _in_order(parse_pattern(rule.order), order):
            return False
        if rule.resembles and not _any_resemble(*(slots.get(slot, ()) for slot in rule.resembles)):
            return False
        record = self._survey.plan.ontology.records[owner]
        return test.where is None or bool(
            test.where.holds(condition_names(self._survey, record, slots, test.where.names))
        )


class GroupingBonus:
    """What a record's `order` and `resembles` rules say of a run of fills. It is asked often, so it remembers."""

    def __init__(self, plan: Plan, question: int) -> None:
        tests = plan.questions[question].tests
        self._orders = [(parse_pattern(test.rule.order), test.weighed) for test in tests if test.rule.order]
        self._pairs = [(*test.rule.resembles, test.weighed.holding) for test in tests if test.rule.resembles]
        self._of_order = lru_cache(maxsize=1 << 14)(self._weigh_order)

    def __call__(self, fills: Sequence[Fill]) -> float:
        order = tuple([fill.slot for fill in fills if fill.mention])
        total = self._of_order(order)
        for first, second, weight in self._pairs:
            if first in order and second in order:
                sides = ([f.mention for f in fills if f.mention and f.slot == slot] for slot in (first, second))
                total += weight * _any_resemble(*sides)
        return total

    def _weigh_order(self, order: tuple[str, ...]) -> float:
        return sum(rule.holding if _in_order(pattern, order) else rule.absent for pattern, rule in self._orders)


def _any_resemble(these: Sequence[Mention], those: Sequence[Mention]) -> bool:
    return any(_resemble(this.text, that.text) for this in these for that in those)


@lru_cache(maxsize=1 << 12)
def _resemble(this: str, that: str) -> bool:
    """Whether a word of one stands in the other. An e-mail's domain is everybody's, so it does not count."""
    this, that = (fold(text).partition("@")[0] for text in (this, that))
    return any(word in that for word in _LETTERS.findall(this)) or any(word in this for word in _LETTERS.findall(that))


@lru_cache(maxsize=1 << 14)
def _in_order(pattern: Pattern, slots: tuple[str, ...]) -> bool:
    return bool(re2.fullmatch(_as_regex(pattern), "".join(f"{slot};" for slot in slots)))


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
