"""Why a value was taken, or why a text was not."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from evidex.core.result import Evidence, Mention, Result, Span
from evidex.evidence.survey import Candidates, Survey
from evidex.ontology.weights import sigmoid
from evidex.resolve.mentions import weigh_mentions

_MAX_PLACES = 5
_MAX_RIVALS = 3


class Reason(NamedTuple):
    """A candidate, and what became of it."""

    mention: Mention
    """With its evidence. Its type is empty if nothing proposed the text."""
    taken: bool
    verdict: str


class Explanation(NamedTuple):
    result: Result
    reasons: list[Reason]


def explain_result(result: Result) -> list[Reason]:
    """A reason for each mention."""
    homes: dict[tuple[object, ...], list[str]] = defaultdict(list)
    for record in result.records:
        for slot, mentions in record.slots.items():
            for mention in mentions:
                homes[mention[:3]].append(f"the {slot} of {record.type} {record.id}")
    return [
        Reason(mention, True, f"Taken, as {' and '.join(own[:3])}" if (own := homes.get(mention[:3])) else "Taken")
        for mention in result.mentions
    ]


def explain_text(survey: Survey, result: Result, sought: str, min_confidence: float) -> list[Reason]:
    """Reasons for the candidates at each place of `sought`. Needs a new survey."""
    taken = explain_result(result)
    candidates = weigh_mentions(survey)
    places = re.finditer(r"\s+".join(map(re.escape, sought.split())), result.text, re.IGNORECASE)
    return [
        reason
        for place, _ in zip(places, range(_MAX_PLACES), strict=False)
        for reason in _at(survey, candidates, taken, place.span(), min_confidence)
    ]


def _at(survey: Survey, candidates: Candidates, taken: list[Reason], span: Span, threshold: float) -> Iterator[Reason]:
    tokens = survey.analysis.tokens
    first, end = int(np.searchsorted(tokens.end, span[0], "right")), int(np.searchsorted(tokens.start, span[1]))
    here = [reason for reason in taken if reason.mention.start < span[1] and span[0] < reason.mention.end]
    yield from here
    winners = [reason.mention for reason in here]
    exact = np.flatnonzero((candidates.first == first) & (candidates.end == end))
    holding = np.flatnonzero((candidates.first <= first) & (candidates.end >= end))
    if not len(exact) and not any((m.start, m.end) == span for m in winners):
        verdict = "No rule proposes exactly this text. Add a `match` for it, or a word that one needs"
        yield Reason(Mention("", *span, survey.analysis.document.text[slice(*span)], confidence=0.0), False, verdict)
    rows = exact if len(exact) or winners else holding
    for row in rows[np.argsort(-candidates.log_odds[rows], kind="stable")][:_MAX_RIVALS].tolist():
        name, own = survey.plan.questions[candidates.question[row]].name, (candidates.first[row], candidates.end[row])
        start, stop = survey.offsets(*own)
        if not any(mention.type == name and mention.start == start and mention.end >= stop for mention in winners):
            confidence, evidence = sigmoid(candidates.log_odds[row]), survey.evidence(candidates, row)
            mention = Mention(str(name), start, stop, survey.text(*own), None, confidence, evidence=evidence)
            yield Reason(mention, False, _why_not(confidence, evidence, winners, threshold))


def _why_not(confidence: float, evidence: tuple[Evidence, ...], winners: list[Mention], threshold: float) -> str:
    if fatal := next((term for term in evidence if term.weight == -math.inf), None):
        return f"Not taken: '{fatal.rule}' {'vetoes it' if fatal.holds else 'is mandatory and does not hold'}"
    if confidence <= threshold:
        return f"Not taken: its confidence is not above {threshold}"
    if winners:
        return f"Not taken: it overlaps {', '.join(f'the {m.type} {m.text!r}' for m in winners)}, a likelier reading"
    return "Not taken: a likelier reading overlaps it, its type is hidden, or a post-processing rule drops it"
