"""Reading a document's mentions together: abbreviations written out, qualifiers found, and context weighed."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from evidex.core.result import Mention
from evidex.link.abbreviations import definitions
from evidex.link.candidates import Candidate, Features, weigh
from evidex.link.context import Context, qualified

Finder: TypeAlias = Callable[[str, str | None, str | None], Sequence[Candidate]]
"""Candidates by wording, long form and language."""

_PART = re.compile(r"[^\s/(),]+")
_QUALIFIER = re.compile(r"(?:, | \()([A-ZΑ-ΩČŘŠŽÖ]\w*(?:(?:\.[A-Z]\w*)+| [A-Z]\w+)?)")
_LEAD = re.compile(r"(?:The |[a-z-]+ ){1,3}([^a-z].*)")
"""What is left of "the Hague" or "northern Syria"."""


class Wording(NamedTuple):
    """Mentions that agree in these mean one thing throughout a document."""

    text: str
    qualifier: str = ""


def long_form(wording: str, defined: Mapping[str, str]) -> str | None:
    """The wording with the abbreviations that the text defines written out, if it has any."""
    if not defined:
        return None

    def written_out(part: re.Match[str]) -> str:
        return defined.get(part[0]) or "-".join(defined.get(piece, piece) for piece in part[0].split("-"))

    long = defined.get(wording) or defined.get(wording.removesuffix("s")) or wording
    long = _PART.sub(written_out, long) if "(" not in long else long
    return long if long != wording else None


def candidates_in(
    text: str, mentions: Sequence[Mention], lang: str | None, find: Finder, weights: Mapping[str, float]
) -> tuple[list[int], list[list[Candidate]]]:
    """Which distinct wording each mention has, and each wording's candidates with all their evidence."""
    defined = definitions(text, mentions) if "(" in text else {}
    numbers: dict[Wording, int] = {}
    wording_of = [numbers.setdefault(_wording(text, mention), len(numbers)) for mention in mentions]
    found = [_alone(wording, defined, lang, find, weights) for wording in numbers]
    # Once "Paris, Texas" is settled, a bare "Paris" is the same place.
    settled = {one.text.lower(): own for one, own in zip(numbers, found, strict=True) if own[0] != one.text.lower()}
    found = [settled.get(own[0], own) for own in found] if settled else found
    context = Context(text, found)
    return wording_of, [[_adding(one, context.features(name, one), weights) for one in own] for name, own in found]


def _alone(
    wording: Wording, defined: Mapping[str, str], lang: str | None, find: Finder, weights: Mapping[str, float]
) -> tuple[str, Sequence[Candidate]]:
    """A wording's candidates, and the name under which it votes: namesakes must not vouch for each other."""
    text, qualifier = wording
    candidates = find(text, long_form(text, defined), lang)
    if not _is_exact(candidates):
        head, _, tail = text.partition(", ")
        head = lead[1] if (lead := _LEAD.fullmatch(head)) else head
        shorter = find(head, None, lang) if head != text else ()
        if _is_exact(shorter) and (shorter[0].entry.details or text[:4].lower() == "the "):
            candidates, qualifier = shorter, tail or qualifier
    areas = find(qualifier, None, lang) if qualifier and any(one.entry.within for one in candidates) else ()
    if _is_exact(areas):
        candidates = [_adding(one, qualified(one, areas), weights) for one in candidates]
        if any("qualified" in one.features for one in candidates):
            return f"{text}, {qualifier}".lower(), candidates
    return text.lower(), candidates


def _adding(candidate: Candidate, features: Features, weights: Mapping[str, float]) -> Candidate:
    if not features:
        return candidate
    number, entry, own, score = candidate
    return Candidate(number, entry, own | features, score + weigh(features, weights))


def _wording(text: str, mention: Mention) -> Wording:
    following = _QUALIFIER.match(text, mention.end) if mention.end > 0 else None
    return Wording(" ".join(mention.text.split()), following[1] if following else "")


def _is_exact(candidates: Sequence[Candidate]) -> bool:
    return bool(candidates) and "similar name" not in candidates[0].features
