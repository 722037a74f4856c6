"""What the labelling tools' formats have in common: numbered spans, and relations between two of them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from evidex.core.result import Mention, Record, Result

_FROM, _TO = "Arg1", "Arg2"


class Numbered:
    """A result's placed mentions, those that only a record lists among them, each with a number from 0."""

    def __init__(self, result: Result) -> None:
        self.mentions = [mention for mention in result.mentions if mention.start >= 0]
        self._numbers = {mention[:3]: number for number, mention in enumerate(self.mentions)}
        for record in result.records:
            for mention in (mention for fills in record.slots.values() for mention in fills):
                if mention.start >= 0 and mention[:3] not in self._numbers:
                    self._numbers[mention[:3]] = len(self.mentions)
                    self.mentions.append(mention)

    def number(self, mention: Mention) -> int:
        return self._numbers[mention[:3]]

    def relations(self, records: Iterable[Record], lost: Counter[str]) -> Iterator[tuple[str, int, int]]:
        """The type and the two ends of each record that is a relation."""
        for record in records:
            if ends := ends_of(record):
                lost["slot names"] += list(record.slots) != [_FROM, _TO]
                yield record.type, self.number(ends[0]), self.number(ends[1])
            else:
                lost["records other than pairs"] += 1


def ends_of(record: Record) -> Sequence[Mention] | None:
    """The two mentions of a record that has just two slots with one in each."""
    slots = [fills for fills in record.slots.values() if fills]
    if len(slots) == 2 and all(len(fills) == 1 and fills[0].start >= 0 for fills in slots):
        return [fills[0] for fills in slots]
    return None


def relation_records(relations: Iterable[tuple[str, Any, Any]], mentions: Mapping[Any, Mention | None]) -> list[Record]:
    """Records for (type, id, id). A relation goes with a mention that a repair has left out."""
    ends = [(kind, mentions[source], mentions[target]) for kind, source, target in relations]
    kept = [(kind, source, target) for kind, source, target in ends if source and target]
    return [Record(number, kind, {_FROM: [one], _TO: [other]}) for number, (kind, one, other) in enumerate(kept)]
