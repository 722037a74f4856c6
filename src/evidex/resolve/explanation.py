"""Why a value was taken, or why a text was not."""

import math
import re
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


def explain_mentions(survey: Survey, result: Result, sought: str | None, min_confidence: float) -> list[Reason]:
    """A reason for each mention of a result, or for the candidates at each place of `sought`. Needs a new survey."""
    if not sought or sought.isspace():
        return [_taken(result, mention) for mention in result.mentions]
    candidates = weigh_mentions(survey)
    places = re.finditer(r"\s+".join(map(re.escape, sought.split())), result.text, re.IGNORECASE)
    return [
        reason
        for place, _ in zip(places, range(_MAX_PLACES), strict=False)
        for reason in _at(survey, candidates, result, place.span(), min_confidence)
    ]


def _taken(result: Result, mention: Mention) -> Reason:
    homes = [
        f"the {slot} of {record.type} {record.id}"
        for record in result.records
        for slot, mentions in record.slots.items()
        if mention in mentions
    ]
    return Reason(mention, True, f"Taken, as {' and '.join(homes[:3])}" if homes else "Taken")


def _at(survey: Survey, candidates: Candidates, result: Result, span: Span, threshold: float) -> Iterator[Reason]:
    tokens = survey.analysis.tokens
    first, end = int(np.searchsorted(tokens.end, span[0], "right")), int(np.searchsorted(tokens.start, span[1]))
    winners = [mention for mention in result.mentions if mention.start < span[1] and span[0] < mention.end]
    yield from (_taken(result, mention) for mention in winners)
    exact = np.flatnonzero((candidates.first == first) & (candidates.end == end))
    holding = np.flatnonzero((candidates.first <= first) & (candidates.end >= end))
    if not len(exact) and not any((m.start, m.end) == span for m in winners):
        verdict = "No rule proposes exactly this text. Add a `match` for it, or a word that one needs"
        yield Reason(Mention("", *span, result.text[slice(*span)], confidence=0.0), False, verdict)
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
