"""Spans that the gold leaves out, should leave out, or cuts in the wrong place."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from math import log1p

import numpy as np

from evidex.core.result import Mention, Span
from evidex.evaluate.corpus import OFFSET, SHIFT, range_test
from evidex.evaluate.pairing import overlapping
from evidex.evaluate.suspects.case import Case, Suspect, Witness, label, listed, times
from evidex.evaluate.suspects.doubt import OTHER, Answer, Clue, Questions

_EXPECTED = {"vote": 1.5, "sureness": 0.5, "overlap": 0.5, "labelled": 1.5, "unlabelled": -1.0, "base": 0.0}
_PIECE = re.compile(r"\w+|\S")
_SPURIOUS_SHARE = 0.05
"""People overlook mentions far more often than they mark what is none."""


def _occurrences(case: Case, strings: set[str]) -> Iterator[Span]:
    """Every place in the labelled text where one of the strings stands as whole words."""
    lengths: dict[str, set[int]] = defaultdict(set)
    for string in strings:
        if first := _PIECE.match(string):
            lengths[first[0]].add(len(string))
    for number, text in enumerate(case.texts):
        inside = range_test(case.corpus.results[number].labelled)
        for piece in _PIECE.finditer(text):
            for length in lengths.get(piece[0], ()):
                start, end = piece.start(), piece.start() + length
                whole = end == len(text) or not text[end - 1 : end + 1].isalnum()
                if end <= len(text) and text[start:end] in strings and whole and inside(start, end):
                    yield (number << SHIFT) + start, (number << SHIFT) + end


class Candidates:
    """Each span that the gold or a system marks, or that repeats a string of the gold's."""

    def __init__(self, case: Case) -> None:
        self.case = case
        self.gold = {span: row for row, span in enumerate(case.spans)}
        self.votes: dict[Span, list[tuple[Witness, int]]] = defaultdict(list)
        for witness in case.witnesses:
            for row, span in enumerate(zip(witness.table.start.tolist(), witness.table.end.tolist(), strict=True)):
                self.votes[span].append((witness, row))
        self.examples = {case.text(*span): case.gold.mentions[row] for span, row in self.gold.items()}
        spans = sorted({*self.gold, *self.votes, *_occurrences(case, set(self.examples))})
        start, end = np.array(spans, np.int64).reshape(-1, 2).T
        rows, touching = (side.tolist() for side in overlapping(case.gold.start, case.gold.end, start, end))
        self.rivals: dict[int, list[Span]] = defaultdict(list)
        for row, index in zip(rows, touching, strict=True):
            if spans[index] not in self.gold:
                self.rivals[row].append(spans[index])
        taken = set(touching)
        self.unlabelled = [span for index, span in enumerate(spans) if index not in taken]
        self.counts: Counter[tuple[bool, str, int | None]] = Counter()
        for is_gold, side in ((True, self.gold), (False, self.unlabelled)):
            for span in side:
                if text := case.text(*span):
                    self.counts.update(((is_gold, text, None), (is_gold, text, case.neighbourhood(span[0]))))

    def elsewhere(self, span: Span, own: bool | None) -> list[int]:
        """How often the string is labelled, in all and nearby; then unlabelled. `own` says which this span is."""
        text, near = self.case.text(*span), self.case.neighbourhood(span[0])
        keys = ((is_gold, text, scope) for is_gold in (True, False) for scope in (None, near))
        return [max(self.counts.get(key, 0) - (key[0] is own), 0) for key in keys]

    def clues(self, span: Span, own: bool | None) -> list[tuple[Clue, float]]:
        names = (("labelled", ""), ("labelled", "nearby"), ("unlabelled", ""), ("unlabelled", "nearby"))
        counts = self.elsewhere(span, own)
        clues = [(name, log1p(count)) for name, count in zip(names, counts, strict=True) if count]
        return clues + [clue for witness, row in self.votes.get(span, ()) for clue in witness.vote(row)]

    def is_proposed(self, span: Span) -> bool:
        return span in self.votes or self.elsewhere(span, True)[0] > 0

    def model(self, span: Span) -> Mention:
        """A mention that shows how this span would be labelled."""
        if example := self.examples.get(self.case.text(*span) or "\0"):
            return example
        witness, row = self.votes[span][0]
        return witness.table.mentions[row]

    def reasons(self, span: Span) -> Iterator[str]:
        if voters := list(dict.fromkeys(witness.name for witness, _ in self.votes.get(span, ()))):
            yield f"{listed(voters)} {'finds' if len(voters) == 1 else 'find'} it"
        everywhere, near = self.elsewhere(span, None)[:2]
        if everywhere:
            yield f"the same string is labelled {times(everywhere)}" + f", {times(near)} {self.case.nearby}" * bool(
                near
            )


def presence_suspects(candidates: Candidates) -> Iterator[Suspect]:
    case, questions = candidates.case, Questions(_EXPECTED | {"base": -1.0})
    spans = [*candidates.unlabelled, *candidates.gold]
    for span in spans:
        row = candidates.gold.get(span)
        clues = [(("base", ""), 1.0), *candidates.clues(span, row is not None)]
        if row is None:
            questions.add({True: clues, False: []}, False, 1.0)
        else:
            clues += [(("overlap", w.name), 1.0) for w, _, exact, _ in case.overlaps.get(row, ()) if not exact]
            questions.add({True: clues, False: []}, True, _SPURIOUS_SHARE, fair=candidates.is_proposed(span))
    for number, doubt, _ in questions.doubts():
        span = spans[number]
        if (row := candidates.gold.get(span)) is not None:
            if row not in case.overlaps and (reasons := list(_against(candidates, span))):
                gold = label(case.gold.mentions[row], case.gold.typed)
                yield case.suspect(doubt, "spurious", row, gold, "no mention", iter(reasons))
            continue
        model = candidates.model(span)
        place = (span[0] & OFFSET, span[1] & OFFSET, case.text(*span)) if case.corpus.task == "spans" else model[1:4]
        suggestion, reason = label(model, case.gold.typed), "; ".join(candidates.reasons(span))
        yield Suspect(doubt, "unlabelled", span[0] >> SHIFT, *place, "", suggestion, reason)


def _against(candidates: Candidates, span: Span) -> Iterator[str]:
    if unlabelled := candidates.elsewhere(span, True)[2]:
        yield f"the same string is unlabelled {times(unlabelled)}"
    if len(witnesses := candidates.case.witnesses) > (not unlabelled):
        yield "no system finds it" if len(witnesses) > 1 else f"{witnesses[0].name} does not find it"


def boundary_suspects(candidates: Candidates) -> Iterator[Suspect]:
    case, questions = candidates.case, Questions(_EXPECTED)
    for row, span in enumerate(case.spans):
        evidence: dict[Answer, list[tuple[Clue, float]]] = {OTHER: [(("base", ""), 1.0)]}
        evidence |= {rival: candidates.clues(rival, None) for rival in candidates.rivals.get(row, ())}
        if candidates.is_proposed(span):
            evidence[span] = candidates.clues(span, True)
        questions.add(evidence, span if span in evidence else OTHER, 0.5, fair=len(evidence) > 1)
    for row, doubt, rival in questions.doubts():
        assert isinstance(rival, tuple)
        suggestion = case.text(*rival) or f"{rival[0] & OFFSET}-{rival[1] & OFFSET}"
        yield case.suspect(doubt, "boundary", row, case.gold.mentions[row].text, suggestion, candidates.reasons(rival))
