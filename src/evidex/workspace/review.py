"""A document as it stands: the last run's result, with the history of corrections played over it.

A correction never names a mention of a run. It quotes text, so it means the same under any model. Its `change` has:

    digest    the text that it was made on
    drop      mentions that are wrong
    put       mentions that are right; beside a `drop`, its successor
    records   if present, the `put` mentions leave their records, and form these, which may refer to each other
    complete  if present, whether there is nothing else in this text
    undo      the number of a correction that no longer counts
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeAlias

from evidex.core.result import Labelled, Mention, Record, Result, Span
from evidex.workspace.quotes import Quote, digest
from evidex.workspace.scheme import Scheme

Key: TypeAlias = tuple[int, int, str]
"""A mention's start, end and type."""

_OVERHEAD = 400
"""The effort of turning to another document, in characters."""


def key_of(mention: Mention) -> Key:
    return mention.start, mention.end, mention.type


class Correction(NamedTuple):
    number: int
    author: str
    time: str
    action: str
    change: Mapping[str, Any]

    @property
    def texts(self) -> list[str]:
        """The words that it is about."""
        claims = [*self.change.get("drop", ()), *self.change.get("put", ())] if self.action != "complete" else []
        return list(dict.fromkeys(Quote(*claim["quote"]).text for claim in claims))


class Lost(NamedTuple):
    """A corrected mention that the text no longer has, or not in one clear place."""

    correction: int
    action: str
    type: str
    text: str
    before: str
    after: str


@dataclass(slots=True, eq=False)
class Group:
    """A record while it is being corrected."""

    record: Record
    fills: list[tuple[str, Key]]
    accepted: bool = False
    refers_to: Sequence["Group"] = ()


@dataclass(eq=False)
class Review:
    number: int
    revision: int
    """Grows with every change. A correction must name the revision that its author saw."""
    predicted: Result
    history: Sequence[Correction]
    scheme: Scheme
    complete: bool = False
    mentions: dict[Key, Mention] = field(default_factory=dict)
    accepted: set[Key] = field(default_factory=set)
    rejected: dict[Key, Mention] = field(default_factory=dict)
    replaced: set[Key] = field(default_factory=set)
    """Retyped or resized: wrong too, but with a successor to show in their place."""
    groups: list[Group] = field(default_factory=list)
    lost: list[Lost] = field(default_factory=list)

    def __post_init__(self) -> None:
        for record in self.predicted.records:
            self.groups.append(Group(record, [(slot, key_of(m)) for slot, own in record.slots.items() for m in own]))
            self.mentions |= {key_of(mention): mention for own in record.slots.values() for mention in own}
        for group in self.groups:
            group.refers_to = [self.groups[at] for at in group.record.refers_to]
        self.mentions |= {key_of(mention): mention for mention in self.predicted.mentions}
        if corrections := self.standing:
            self._digest = digest(self.text)
            self._suggested_at = self._painted()
            self._homes: dict[Key, list[tuple[Group, str]]] = {}
            for correction in corrections:
                self._apply(correction)

    @property
    def text(self) -> str:
        return self.predicted.text

    @property
    def standing(self) -> list[Correction]:
        """The corrections that have not been undone."""
        undone = {correction.change.get("undo") for correction in self.history}
        return [one for one in self.history if one.action != "undo" and one.number not in undone]

    @property
    def result(self) -> Result:
        """What is right, and what is suggested and has not been corrected."""
        if not self.standing:
            return self.predicted
        records, numbers = [], {group: number for number, group in enumerate(self.groups)}
        for group, number in numbers.items():
            slots: dict[str, list[Mention]] = {}
            for slot, key in group.fills:
                slots.setdefault(slot, []).append(self.mentions[key])
            renumbered = tuple(numbers[other] for other in group.refers_to if other in numbers)
            records.append(replace(group.record, id=number, slots=slots, refers_to=renumbered))
        return replace(self.predicted, mentions=[self.mentions[key] for key in sorted(self.mentions)], records=records)

    @property
    def gold(self) -> Result | None:
        """Only what a person has said. Until the document is complete, only the corrected spans count as labelled."""
        if self.complete:
            return replace(self.result, status="ok")
        open_spans = [key for key in self.mentions if key not in self.accepted]
        wrong = [*self.rejected, *self.replaced]
        empty = [(s, e) for s, e, _ in wrong if not any(s < end and start < e for start, end, _ in open_spans)]
        ranges: list[Span] = []
        for start, end in sorted([*empty, *(key[:2] for key in self.accepted)]):
            if ranges and start <= ranges[-1][1]:
                start, end = ranges[-1][0], max(ranges.pop()[1], end)
            ranges.append((start, end))
        mentions = [self.mentions[key] for key in sorted(self.accepted)]
        return Result(self.predicted.document, mentions, labelled=Labelled(ranges=ranges)) if ranges else None

    @property
    def doubt(self) -> float:
        """How much a review would settle, for the reading that it takes. Each value counts once."""
        chances = {(m.type, m.text): m.confidence for key, m in self.mentions.items() if key not in self.accepted}
        return sum(p * (1 - p) for p in chances.values()) / math.sqrt(len(self.text) + _OVERHEAD)

    def _painted(self) -> dict[str, list[Key | None]]:
        """For each layer, the suggestion over each character."""
        layers: dict[str, list[Key | None]] = {}
        for key in self.mentions:
            start, end, name = key
            if (layer := self.scheme.layers.get(name, "")) not in layers:
                layers[layer] = [None] * len(self.text)
            layers[layer][start:end] = [key] * (end - start)
        return layers

    def _apply(self, correction: Correction) -> None:
        change = correction.change
        unchanged = change["digest"] == self._digest
        dropped = [self._found(correction, claim, unchanged) for claim in change.get("drop", ())]
        put = [self._found(correction, claim, unchanged) for claim in change.get("put", ())]
        if change.get("complete") and unchanged:
            self.mentions, self.accepted, self.groups, self.lost, self._homes = {}, set(), [], [], {}
        self.complete = bool(change["complete"] and unchanged) if "complete" in change else self.complete
        for mention in filter(None, dropped):
            if put:
                self.replaced.add(key_of(mention))
            else:
                self._reject(mention)
            self._remove(key_of(mention), put[0] if put else None)
        for mention in filter(None, put):
            self._put(mention)
        if "records" in change:
            self._regroup([mention and key_of(mention) for mention in put], change["records"])

    def _found(self, correction: Correction, claim: Mapping[str, Any], unchanged: bool) -> Mention | None:
        quote = Quote(*claim["quote"])
        if span := quote.find(self.text, unchanged):
            return Mention(claim["type"], *span, quote.text, **claim["fields"])
        lost = Lost(correction.number, correction.action, claim["type"], quote.text, quote.before, quote.after)
        self.lost = [*(other for other in self.lost if other[2:] != lost[2:]), lost]
        return None

    def _reject(self, mention: Mention) -> None:
        """Its records are remembered, for when it is accepted after all."""
        key = key_of(mention)
        self.rejected[key] = mention
        self._homes.setdefault(key, [(g, slot) for g in self.groups for slot, own in g.fills if own == key])

    def _put(self, mention: Mention) -> None:
        key = key_of(mention)
        self.mentions[key] = mention
        self.accepted.add(key)
        self.rejected.pop(key, None)
        for group, slot in self._homes.pop(key, ()):
            if not group.fills:
                self.groups.append(group)
            group.fills.append((slot, key))
        layer = self._suggested_at.get(self.scheme.layers.get(mention.type, ""), [])
        for other in dict.fromkeys(layer[mention.start : mention.end]):
            if other and other in self.mentions and other not in self.accepted:
                self._remove(other, mention)

    def _remove(self, key: Key, successor: Mention | None) -> None:
        """The successor takes its place in each record that has a slot for it."""
        self.mentions.pop(key, None)
        self.accepted.discard(key)
        for group in self.groups:
            for at in reversed([at for at, (_, own) in enumerate(group.fills) if own == key]):
                old_slot, _ = group.fills.pop(at)
                slot = successor and self.scheme.slot_for(group.record.type, successor.type, old_slot)
                if successor and slot and (slot, key_of(successor)) not in group.fills:
                    group.fills.insert(at, (slot, key_of(successor)))
        self.groups = [group for group in self.groups if group.fills or not group.record.slots]

    def _regroup(self, keys: Sequence[Key | None], records: Sequence[Mapping[str, Any]]) -> None:
        taken, kept = set(keys), []
        for group in self.groups:
            shared = [fill for fill in group.fills if records and self.scheme.is_shared(group.record.type, fill[0])]
            own = [fill for fill in group.fills if fill[1] not in taken]
            if len(own) == len(group.fills) or any(fill not in shared for fill in own):
                group.fills = [fill for fill in group.fills if fill in own or fill in shared]
                kept.append(group)
        made = [_group_of(given, keys) for given in records]
        for given, group in zip(records, made, strict=True):
            group.refers_to = [made[at] for at in given.get("refers_to", ())]
            if group.fills or not given["fills"]:
                kept.append(group)
        self.groups = sorted(kept, key=lambda group: max((key[0] for _, key in group.fills), default=0))


def _group_of(given: Mapping[str, Any], keys: Sequence[Key | None]) -> Group:
    fills = [(slot, key) for slot, at in given["fills"] if (key := keys[at])]
    record = Record(0, given["type"], {slot: () for slot, _ in fills}, subtype=given["subtype"], extra=given["extra"])
    return Group(record, fills, accepted=True)
