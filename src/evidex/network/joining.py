"""Joining the terms of all documents into nodes: by link, by base form, and by short forms that fit one name only."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from evidex.link.abbreviations import is_abbreviation
from evidex.link.identity import Name, base_names, full_names, is_name, name_of, short_forms
from evidex.network.collecting import PEOPLE, Term


class Thing(NamedTuple):
    type: str
    label: str
    link: str | None


def join_terms(terms: Sequence[Term], counts: Sequence[int]) -> tuple[list[int], list[Thing]]:
    """Each term's thing, and the things, with the most mentioned first."""
    by_type: dict[str, list[int]] = defaultdict(list)
    for at, term in enumerate(terms):
        by_type[term.type].append(at)
    members: dict[tuple[str, object], list[int]] = defaultdict(list)
    is_full: dict[int, bool] = {}
    for kind, own in by_type.items():
        for at, (key, full) in zip(own, _keys([terms[at] for at in own], kind.lower() in PEOPLE), strict=True):
            members[kind, key].append(at)
            is_full[at] = full
    things = []
    for group in members.values():
        wordings, lead = Counter[str](), sum(counts[at] for at in group[:50])
        for at in group:
            wordings[terms[at].wording] += counts[at] + lead * is_full[at]
        label = min(wordings, key=lambda wording: (-wordings[wording], wording))
        link = next(filter(None, (terms[at].link for at in group)), None)
        things.append((-sum(counts[at] for at in group), Thing(terms[group[0]].type, label, link), group))
    things.sort(key=lambda row: (row[0], row[1].type, row[1].label, row[1].link or ""))
    thing_of = {at: number for number, (_, _, group) in enumerate(things) for at in group}
    return [thing_of[at] for at in range(len(terms))], [thing for _, thing, _ in things]


def _keys(terms: Sequence[Term], are_people: bool) -> list[tuple[object, bool]]:
    """What each term of one type is of, and whether it is worded as that thing's own name."""
    written = [name_of(term.wording) if term.wording[0].isalpha() else (term.wording,) for term in terms]
    inflecting: dict[str | None, set[Name]] = defaultdict(set)
    for term, name in zip(terms, written, strict=True):
        if not term.settled and not term.link:
            inflecting[term.lang].add(name)
    known = {name for term, name in zip(terms, written, strict=True) if term.settled or term.link}
    nouns = {name for term, name in zip(terms, written, strict=True) if not is_name(term.wording)}
    bases = {lang: base_names(names | known, lang, nouns) for lang, names in inflecting.items()}
    names = [
        name if term.settled or term.link else bases[term.lang][name] for term, name in zip(terms, written, strict=True)
    ]
    # Across documents a given name says too little, and a word that is also a common noun is no surname.
    common = {name for term, name in zip(terms, names, strict=True) if not is_name(term.wording)}
    shortened: dict[Name, set[Name]] = defaultdict(set)
    links: dict[Name, set[str]] = defaultdict(set)
    for term, name in zip(terms, names, strict=True):
        if is_name(term.wording) and term.wording[0].isalpha():
            forms = short_forms(term.wording, name, ("short_name",) if are_people else ("acronym",))
            shortened[name] |= forms - {name[:1]}
        if term.link:
            links[name].add(term.link)
    fullest = full_names(shortened)
    keys: list[tuple[object, bool]] = []
    for term, name, own in zip(terms, names, written, strict=True):
        is_short = not term.settled and not term.link and name not in common
        full = (fullest.get(name) if is_short and (are_people or is_abbreviation(term.wording)) else None) or name
        link = term.link or (next(iter(links[full])) if len(links.get(full, ())) == 1 else None)
        keys.append((link or full, own == full))
    return keys
