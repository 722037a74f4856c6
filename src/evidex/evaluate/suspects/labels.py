"""Gold mentions whose type or link goes against the systems, or against the rest of the gold."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from math import log, log1p

from evidex.evaluate.corpus import OFFSET, SHIFT
from evidex.evaluate.ids import short_name
from evidex.evaluate.suspects.case import Case, Kind, Suspect, Witness, listed, times
from evidex.evaluate.suspects.doubt import OTHER, Answer, Clue, Questions
from evidex.evaluate.table import NIL, Table
from evidex.evaluate.values import words

_EXPECTED = {"vote": 2.0, "sureness": 0.5, "overlap": 1.0, "share": 1.0, "count": 0.5, "prior": 0.5, "other": 0.0}
_MOST_RIVALS = 8
_CONTEXT = 40


def _groups(case: Case, row: int, for_types: bool) -> list[tuple[str, Hashable]]:
    """The ways in which this mention is like others."""
    text, (start, end) = case.gold.mentions[row].text, case.spans[row]
    own, near = words(text), case.neighbourhood(start)
    if not own:
        return []
    groups: list[tuple[str, Hashable]] = [("string", (*own,)), ("string nearby", (near, *own))]
    groups += [("word nearby", (near, word)) for word in dict.fromkeys(own)]
    if for_types:
        document, start, end = case.texts[start >> SHIFT], start & OFFSET, end & OFFSET
        before, after = document[max(start - _CONTEXT, 0) : start].split(), document[end : end + _CONTEXT].split()
        groups += [("word", word) for word in dict.fromkeys(own)]
        groups += [("before", (*before[-1:],)), ("after", (*after[:1],)), ("ending", own[-1][-3:])]
    return groups


class _Labels:
    """One column of the gold, and how each mention's likes are labelled in it."""

    def __init__(self, case: Case, for_types: bool) -> None:
        self.case, self.for_types = case, for_types
        self.labels = self.column(case.gold)
        able = [w for w in case.witnesses if (w.matching.typed if for_types else w.matching.linked)]
        self.given = {witness.name: self.column(witness.table) for witness in able}
        self.totals = Counter(self.labels)
        self.groups = [_groups(case, row, for_types) for row in range(len(self.labels))]
        counts: dict[tuple[str, Hashable], Counter[int]] = defaultdict(Counter)
        for own, groups in zip(self.labels, self.groups, strict=True):
            for group in groups:
                counts[group][own] += 1
        self.counts = {group: (dict(c.most_common(_MOST_RIVALS)), c.total()) for group, c in counts.items()}

    def column(self, table: Table) -> list[int]:
        values: list[int] = (table.type if self.for_types else table.link).tolist()
        return values

    def votes(self, row: int) -> Iterator[tuple[Witness, int, int, bool, float]]:
        for witness, other, exact, share in self.case.overlaps.get(row, ()):
            if witness.name in self.given:
                answer = self.given[witness.name][other]
                if not self.for_types and self.case.gold.links_of(row) & witness.table.links_of(other):
                    answer = self.labels[row]
                yield witness, other, answer, exact, share

    def ask(self, questions: Questions, row: int) -> None:
        own = self.labels[row]
        evidence: dict[Answer, list[tuple[Clue, float]]] = defaultdict(list)
        for witness, other, answer, exact, share in self.votes(row):
            evidence[answer] += witness.vote(other) if exact else [(("overlap", witness.name), share)]
        repeats = Counter(name for name, _ in self.groups[row])
        for group in self.groups[row]:
            (counts, total), name = self.counts[group], group[0]
            for answer, count in counts.items():
                if count := count - (answer == own):
                    evidence[answer].append((("share", name), count / total / repeats[name]))
                    evidence[answer].append((("count", name), log1p(count) / repeats[name] * name.startswith("string")))
        if not self.for_types:
            evidence[NIL].append((("other", "NIL"), 1.0))
            given = own if own in evidence else OTHER
            questions.add(evidence | {OTHER: [(("other", ""), 1.0)]}, given, 0.5)
            return
        rest = len(self.labels) - sum(self.totals[answer] for answer in evidence if isinstance(answer, int))
        for kind, clues in evidence.items():
            assert isinstance(kind, int)
            clues.append((("prior", ""), log(self.totals[kind] + 1)))
        given, part = (own, 1.0) if own in evidence else (OTHER, self.totals[own] / rest)
        if rest:
            evidence[OTHER] = [(("prior", ""), log(rest + 1)), (("other", ""), 1.0)]
        questions.add(evidence, given, 1 / (len(self.totals) - 1), part)

    def reasons(self, row: int, answer: int, name: str) -> Iterator[str]:
        if voters := list(dict.fromkeys(vote[0].name for vote in self.votes(row) if vote[2] == answer)):
            yield f"{listed(voters)} {'says' if len(voters) == 1 else 'say'} {name}"
        everywhere, near = [self.counts[group][0].get(answer, 0) for group in self.groups[row][:2]] or (0, 0)
        if everywhere:
            yield f"the same string is {name} {times(everywhere)}" + f", {times(near)} {self.case.nearby}" * bool(near)
        elif not voters:
            yield f"mentions with like words or neighbours are {name}"


def _link_names(tables: Sequence[Table]) -> dict[int, str]:
    rows = (pair for table in tables for pair in zip(table.link.tolist(), table.mentions, strict=True))
    return {number: mention.link or "" for number, mention in rows} | {NIL: "NIL"}


def label_suspects(case: Case, for_types: bool) -> Iterator[Suspect]:
    labels = _Labels(case, for_types)
    if len(labels.totals) < 2 and for_types:
        return
    questions = Questions(_EXPECTED)
    for row in range(len(case.gold)):
        labels.ask(questions, row)
    links = {} if for_types else _link_names([*(witness.table for witness in case.witnesses), case.gold])
    for row, doubt, answer in questions.doubts():
        assert isinstance(answer, int)
        own = labels.labels[row]
        gold, suggestion = (case.types[each] if for_types else short_name(links[each]) for each in (own, answer))
        kind: Kind = "type" if for_types else "nil" if own == NIL else "link"
        # A system's NIL says only that it knows less than the gold.
        if for_types or answer != NIL or labels.counts.get(next(iter(labels.groups[row]), ("", "")), ({},))[0].get(NIL):
            yield case.suspect(doubt, kind, row, gold, suggestion, labels.reasons(row, answer, suggestion))
