"""Filling records: which slot each mention may fill, which mentions go together, and what type each group is."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np

from evidex.core.result import Mention, Record, Span
from evidex.core.yaml import Located
from evidex.evidence.plan import Plan
from evidex.evidence.positions import Range
from evidex.evidence.survey import Candidates, Survey
from evidex.ontology.expressions import Expression
from evidex.ontology.weights import sigmoid
from evidex.resolve.coreference import words_of
from evidex.resolve.grouping import Fill, group_by_layout
from evidex.resolve.judging import GroupingBonus, Judge, Slots, condition_names
from evidex.resolve.mentions import Found
from evidex.resolve.sharing import Sharing

_ANY_MENTION = 1e-6
"""The log-odds of a slot with no evidence: any mention of its type fills it, unless another slot has a claim."""


class Family:
    """A record type with those that are kinds of it. They share their groups and compete for each."""

    def __init__(self, plan: Plan, root: Located) -> None:
        ontology = plan.ontology
        self.root = ontology.records[root]
        own = [(at, question) for at, question in enumerate(plan.questions) if question.owner in ontology.records]
        own = [(at, question) for at, question in own if ontology.lineage(question.owner)[-1] == root]
        members = [at for at, question in own if question.role == "record"]
        self.members = sorted(members, key=lambda at: len(ontology.lineage(plan.questions[at].owner)))
        """The most general first."""
        self.subtypes = {
            member: [at for at, q in own if q.role == "record_subtype" and q.owner == plan.questions[member].owner]
            for member in self.members
        }
        self.slot_questions = {at: question for at, question in own if question.role == "slot"}
        self.slots = {name: slot for _, q in own for name, slot in ontology.records[q.owner].slots.items()}
        self.limits = {str(name): slot.max for name, slot in self.slots.items() if slot.max}
        self.triggers = [
            int(plan.table.first_rule[member]) + column
            for member in self.members
            for column, test in enumerate(plan.questions[member].tests)
            if test.rule.match and test.weighed.holding > 0
        ]
        self.axioms = {q.owner: list(map(Expression, ontology.records[q.owner].axioms)) for _, q in own}
        self.bonus = GroupingBonus(plan, self.members[0])


def families(plan: Plan) -> list[Family]:
    return [Family(plan, name) for name, record in plan.ontology.records.items() if record.is_ is None]


class RecordFiller:
    def __init__(self, survey: Survey, found: Sequence[Found], claims: Candidates, with_evidence: bool) -> None:
        self._survey, self._claims = survey, claims
        self._found = {(item.mention.type, item.first): item for item in found}
        self._judge = Judge(survey, with_evidence)

    def fill(self, record_families: Sequence[Family], min_confidence: float) -> list[Record]:
        """In the order of the text, and not yet numbered."""
        placed: list[tuple[int, Record]] = []
        for family in record_families:
            fills = sorted([*self._fills(family), *self._triggers(family)], key=lambda fill: fill.first)
            sharing = Sharing(self._survey, family.slots, fills)
            for group, extent in self._groups(family, fills) if fills else ():
                record = self._record(family, group, extent, sharing)
                if record and record.confidence >= min_confidence:
                    placed.append((extent[0], record))
        return [record for _, record in sorted(placed, key=lambda pair: pair[0])]

    def _fills(self, family: Family) -> list[Fill]:
        """Each mention in the slot with the best claim on it."""
        claims, best = self._claims, dict[tuple[str, int], Fill]()
        for index, first, log_odds in zip(*(c.tolist() for c in (claims.question, claims.first, claims.log_odds))):  # noqa: B905
            if (question := family.slot_questions.get(index)) is None:
                continue
            key = (str(family.slots[question.name].type), first)
            log_odds = log_odds if question.tests else _ANY_MENTION
            if key in self._found and log_odds > (best[key].log_odds if key in best else 0):
                best[key] = Fill(str(question.name), self._found[key].mention, *self._place(self._found[key]), log_odds)
        return sorted(best.values(), key=lambda fill: fill.mention.start if fill.mention else 0)

    def _place(self, item: Found) -> Span:
        analysis = self._survey.analysis
        if not (item.mention.in_markup and (layout := analysis.document.layout)):
            return item.first, item.end
        anchor = next(
            value.anchor for value in reversed(layout.marked) if value.start <= item.mention.start < value.end
        )
        token = min(int(np.searchsorted(analysis.tokens.end, anchor, "right")), len(analysis.tokens.end) - 1)
        return token, token + 1

    def _triggers(self, family: Family) -> list[Fill]:
        spans = {span for rule in family.triggers for span in self._judge.matches.get(rule, ())}
        return [Fill("", None, *span) for span in sorted(spans)]

    def _groups(self, family: Family, fills: list[Fill]) -> Iterator[tuple[Sequence[Fill], Span]]:
        if family.root.within is None:
            for group in group_by_layout(self._survey, fills, family.root.key, family.limits, family.bonus):
                # The start of the line is the record's too, as labels stand there.
                yield group, (self._unit("line", group[0].first)[0], max(fill.end for fill in group))
        else:
            unit = family.root.within
            for extent, inside in groupby(fills, lambda fill: self._unit(unit, fill.first)):
                yield list(inside), extent

    def _unit(self, unit: str, token: int) -> Span:
        bounds = self._survey.positions.units[Range[unit.upper()]]
        at = bisect_right(bounds, token)
        return int(bounds[at - 1]), int(bounds[at])

    def _record(self, family: Family, group: Sequence[Fill], extent: Span, sharing: Sharing) -> Record | None:
        plan = self._survey.plan
        slots = self._slots(family, group)
        sharing.complete(slots, group[0].first)
        verdicts = self._judge.weigh(family.members, group, slots, extent)
        # A kind of a type inherits its evidence, so with none of its own it ties, and the more general type wins.
        best = max(range(len(verdicts)), key=lambda at: round(verdicts[at].log_odds, 9))
        member, (log_odds, evidence) = family.members[best], verdicts[best]
        name = plan.questions[member].owner
        record = plan.ontology.records[name]
        kept = self._satisfy(family.axioms[name], name, {s: slots[s] for s in record.slots if s in slots})
        if kept is None or any(len(kept.get(slot, ())) < own.min for slot, own in record.slots.items()):
            return None
        subtype = None
        if options := family.subtypes[member]:
            verdict, index = max(zip(self._judge.weigh(options, group, kept, extent), options, strict=True))
            if verdict.log_odds > 0:
                subtype = str(plan.questions[index].name)
                evidence += tuple(term._replace(rule=f"{subtype}: {term.rule}") for term in verdict.evidence)
        return Record(0, str(name), {str(s): kept[s] for s in kept}, sigmoid(log_odds), subtype, evidence=evidence)

    def _slots(self, family: Family, group: Sequence[Fill]) -> dict[str, list[Mention]]:
        """Each slot's distinct values that are in its scope, the likeliest where there are too many."""
        anchors = [fill.first for fill in group if fill.mention is None or fill.slot == family.root.key]
        distinct: dict[str, dict[str, tuple[float, Mention]]] = defaultdict(dict)
        for slot, mention, first, _, log_odds in group:
            if mention is None:
                continue
            unit = family.slots[Located(slot)].within
            if unit and anchors and all(self._unit(unit, anchor) != self._unit(unit, first) for anchor in anchors):
                continue
            strength, value = sigmoid(log_odds) * mention.confidence, mention.entity or str(mention.value).casefold()
            known_strength, known = distinct[slot].get(value, (0.0, mention))
            fuller = max(known, mention, key=lambda m: (not m.in_markup, len(words_of(m)) if m.entity else 0))
            distinct[slot][value] = max(strength, known_strength), fuller
        slots = {}
        for slot, values in distinct.items():
            likeliest = sorted(values.values(), key=lambda pair: -pair[0])[: family.limits.get(slot)]
            slots[slot] = sorted((mention for _, mention in likeliest), key=lambda mention: mention.start)
        return slots

    def _satisfy(self, axioms: Sequence[Expression], name: Located, slots: Slots) -> Slots | None:
        """The slots, less the least likely mention for each broken axiom; None if no such repair is enough."""
        record = self._survey.plan.ontology.records[name]

        def is_met(axiom: Expression, trial: Slots) -> bool:
            return axiom.holds(condition_names(self._survey, record, trial, axiom.names)) is not False

        for axiom in axioms:
            if is_met(axiom, slots):
                continue
            suspects = sorted((m for slot in slots.keys() & axiom.names for m in slots[slot]), key=_by_confidence)
            trials = (without(slots, suspect) for suspect in suspects)
            if (repaired := next((trial for trial in trials if is_met(axiom, trial)), None)) is None:
                return None
            slots = repaired
            if not all(is_met(earlier, slots) for earlier in axioms[: axioms.index(axiom)]):
                return None
        return slots


def _by_confidence(mention: Mention) -> tuple[float, int]:
    return mention.confidence, -mention.start


def without(slots: Slots, dropped: Mention) -> Slots:
    kept = {slot: [mention for mention in mentions if mention is not dropped] for slot, mentions in slots.items()}
    return {slot: mentions for slot, mentions in kept.items() if mentions}
