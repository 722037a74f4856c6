"""Filling records: which slot each mention may fill, which mentions go together, and what type each group is."""

import dataclasses
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, groupby

import numpy as np

from evidex.core.result import Mention, Record, Span
from evidex.core.yaml import Located
from evidex.evidence.positions import Range
from evidex.evidence.survey import Candidates, Survey
from evidex.ontology.expressions import Expression
from evidex.ontology.weights import sigmoid
from evidex.resolve.coreference import words_of
from evidex.resolve.family import Family, families
from evidex.resolve.grouping import Fill, group_by_layout
from evidex.resolve.judging import Draft, Judge, Slots, condition_names
from evidex.resolve.mentions import Found
from evidex.resolve.merging import Telling, highest_toll, merge_drafts, once_each
from evidex.resolve.sharing import Sharing
from evidex.text.characters import fold
from evidex.values.numbers import is_count

__all__ = ["Family", "RecordFiller", "families"]

_UNLINKED = 0.5
"""Where a slot has too many mentions, one that its knowledge base lacks gives way."""
_ANY_MENTION = 1e-6
"""The log-odds of a slot with no evidence: any mention of its type fills it, unless another slot has a claim."""


class RecordFiller:
    def __init__(self, survey: Survey, found: Sequence[Found], claims: Candidates, with_evidence: bool) -> None:
        self._survey, self._claims = survey, claims
        self._found = {(item.mention.type, item.first): item for item in found}
        self._judge = Judge(survey, with_evidence)
        self._units: dict[str, list[int]] = {}
        self._added: dict[str, set[int]] = defaultdict(set)
        """For each slot, the starts of the mentions for which a rule with `adds` holds."""

    def fill(self, record_families: Sequence[Family], min_confidence: float) -> list[Record]:
        """In the order of the text, and not yet numbered."""
        placed: list[tuple[int, Record]] = []
        for family in record_families:
            fills = sorted([*self._fills(family), *self._triggers(family)], key=lambda fill: fill.first)
            if not fills:
                continue
            sharing = Sharing(self._survey, family.slots, fills)
            drafts: Iterable[Draft] = self._drafts(family, fills)
            if family.root.merge:
                drafts = merge_drafts([self._telling(family, draft) for draft in drafts], family.kinship)
            for draft in drafts:
                record = self._record(family, draft, sharing)
                if record and record.confidence >= min_confidence:
                    placed.append((draft.extents[0][0], record))
        return [record for _, record in sorted(placed, key=lambda pair: pair[0])]

    def _fills(self, family: Family) -> list[Fill]:
        """Each mention in the slot of each layer with the best claim on it."""
        claims, best = self._claims, dict[tuple[str, int, str], Fill]()
        odds = np.where(family.takes_any[claims.question], _ANY_MENTION, claims.log_odds)
        rows = (family.is_slot[claims.question] & (odds > 0)).nonzero()[0]
        columns = (column[rows].tolist() for column in (claims.question, claims.first, odds))
        for row, index, first, log_odds in zip(rows.tolist(), *columns, strict=True):
            name = self._survey.plan.questions[index].name
            slot = family.slots[name]
            item, key = self._found.get((slot.type, first)), (slot.type, first, slot.layer)
            if item and (key not in best or log_odds > best[key].log_odds):
                best[key] = Fill(str(name), item.mention, *self._place(item), log_odds)
                if slot.tally and any(
                    t.rule.adds for t in compress(self._survey.plan.questions[index].tests, claims.holds[row])
                ):
                    self._added[name].add(item.mention.start)
        return sorted(best.values(), key=lambda fill: fill.mention.start if fill.mention else 0)

    def _place(self, item: Found) -> Span:
        analysis = self._survey.analysis
        if not (item.mention.in_markup and (layout := analysis.document.layout)):
            return item.first, item.end
        # The values of the last block end the list, in order.
        after = bisect_left(layout.marked, True, key=lambda value: value.end > item.mention.start)
        anchor = layout.marked[after].anchor
        token = min(int(np.searchsorted(analysis.tokens.end, anchor, "right")), len(analysis.tokens.end) - 1)
        return token, token + 1

    def _triggers(self, family: Family) -> list[Fill]:
        matches = self._judge.matches
        spans = set(map(tuple, matches[family.is_trigger[matches[:, 0]], 1:].tolist()))
        return [Fill("", None, *span) for span in sorted(spans)]

    def _drafts(self, family: Family, fills: list[Fill]) -> Iterator[Draft]:
        if (unit := family.root.within) is None:
            for group in group_by_layout(self._survey, fills, family.root.key, family.limits, family.bonus):
                # The start of the line is the record's too, as labels stand there.
                extent = self._unit("line", group[0].first)[0], max(fill.end for fill in group)
                yield Draft(list(group), [extent], self._judge.matched(extent))
            return
        if unit == "match":
            yield from self._drafts_of_matches(fills)
            return
        bounds = self._bounds(unit)
        for at, inside in groupby(fills, lambda fill: bisect_right(bounds, fill.first)):
            group, extent = list(inside), (bounds[at - 1], bounds[at])
            if not family.root.merge or any(fill.slot not in family.shared for fill in group):
                yield Draft(group, [extent], self._judge.matched(extent), at - 1, len(bounds) - 1)

    def _drafts_of_matches(self, fills: list[Fill]) -> Iterator[Draft]:
        firsts, reach = [fill.first for fill in fills], 0
        for first, end in sorted(((f.first, f.end) for f in fills if not f.mention), key=lambda s: (s[0], -s[1])):
            if end > max(reach, first):
                reach, inside = end, fills[bisect_left(firsts, first) : bisect_left(firsts, end)]
                yield Draft([f for f in inside if f.end <= end], [(first, end)], self._judge.matched((first, end)))

    def _unit(self, unit: str, token: int) -> Span:
        bounds = self._bounds(unit)
        at = bisect_right(bounds, token)
        return bounds[at - 1], bounds[at]

    def _bounds(self, unit: str) -> list[int]:
        if unit not in self._units:
            self._units[unit] = self._survey.positions.units[Range[unit.upper()]].tolist()
        return self._units[unit]

    def _telling(self, family: Family, draft: Draft) -> Telling:
        """What one unit says by itself. Where it stands in the document counts only once units are joined."""
        slots = self._slots(family, draft)
        if family.kinship.tallies and all(f.mention and f.slot not in family.kinship.tallies for f in draft.fills):
            # With neither a match nor a tally, it only adds a detail to its neighbours.
            return Telling(draft, slots)
        verdict = self._judge.best(family.members, dataclasses.replace(draft, position=0, length=1), slots)
        question = self._survey.plan.questions[verdict.question]
        opens = any(test.rule.opens for test in compress(question.tests, verdict.holds))
        draft.types = [question.owner] if verdict.log_odds > 0 else []
        return Telling(draft, slots, opens, question.owner)

    def _record(self, family: Family, draft: Draft, sharing: Sharing) -> Record | None:
        plan = self._survey.plan
        slots = self._slots(family, draft)
        sharing.complete(slots, draft.fills[0].first)
        member, log_odds, evidence, _ = self._judge.best(family.members, draft, slots, family.favour(draft.types))
        name = plan.questions[member].owner
        record = plan.ontology.records[name]
        kept = self._satisfy(family.axioms[name], name, {s: slots[s] for s in record.slots if s in slots})
        if kept is None or any(len(kept.get(slot, ())) < own.min for slot, own in record.slots.items()):
            return None
        subtype = None
        panel = family.subtypes.get(member)
        if panel and panel.may_hold(draft) and (verdict := self._judge.best(panel, draft, kept)).log_odds > 0:
            subtype = str(plan.questions[verdict.question].name)
            evidence += tuple(term._replace(rule=f"{subtype}: {term.rule}") for term in verdict.evidence)
        extra = None
        if record.merge:
            spans = [list(self._survey.offsets(*extent)) for extent in draft.extents]
            extra = {"text": self._survey.text(*draft.extents[0]), "spans": spans}
        return Record(0, str(name), {str(s): kept[s] for s in kept}, sigmoid(log_odds), subtype, (), evidence, extra)

    def _slots(self, family: Family, draft: Draft) -> dict[str, list[Mention]]:
        """Each slot's distinct values that are in its scope, the likeliest where there are too many."""
        anchors = [fill.first for fill in draft.fills if fill.mention is None or fill.slot == family.root.key]
        distinct: dict[str, dict[str, tuple[float, Mention]]] = defaultdict(dict)
        tallies: dict[str, dict[int, list[Mention]]] = defaultdict(lambda: defaultdict(list))
        for slot, mention, first, _, log_odds in draft.fills:
            if mention is None:
                continue
            own = family.slots[slot]
            if (
                own.within
                and anchors
                and all(self._unit(own.within, a) != self._unit(own.within, first) for a in anchors)
            ):
                continue
            if own.tally:
                tallies[slot][bisect_right(draft.extents, (first + 1,))].append(mention)
                continue
            strength = sigmoid(log_odds) * mention.confidence * (_UNLINKED if mention.link == "NIL" else 1)
            value = mention.entity or (
                fold(mention.text) if _is_unlike(mention.value) else str(mention.value).casefold()
            )
            known_strength, known = distinct[slot].get(value, (0.0, mention))
            fuller = max(known, mention, key=lambda m: (not m.in_markup, len(words_of(m)) if m.entity else 0))
            distinct[slot][value] = max(strength, known_strength), fuller
        slots = {slot: highest_toll(units.values(), self._added[slot]) for slot, units in tallies.items()}
        slots = once_each(slots, family.slots) if len(draft.extents) > 1 else slots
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


def _is_unlike(value: object) -> bool:
    """Whether two mentions with this value may yet be of different things."""
    return value is None or is_count(value)


def _by_confidence(mention: Mention) -> tuple[float, int]:
    return mention.confidence, -mention.start


def without(slots: Slots, dropped: Mention) -> Slots:
    kept = {slot: [mention for mention in mentions if mention is not dropped] for slot, mentions in slots.items()}
    return {slot: mentions for slot, mentions in kept.items() if mentions}
