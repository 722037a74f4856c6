"""Which names are of one thing, within a document or across many. A short form that fits two things stays open."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from itertools import islice, product
from typing import TypeAlias

from evidex.link.inflection import WITH_CASES, base_forms
from evidex.text.characters import fold

Name: TypeAlias = tuple[str, ...]
"""Folded words."""

words_in = re.compile(r"[^\W_]+").findall

_MOST_FORMS = 64
_LEGAL_FORM = re.compile(r", ?((?i:inc|ltd|llc|llp|plc|corp|gmbh)|S\.[AL]|a\. ?s|(spol\. )?s\.? ?r\. ?o)\.?$")
"""What follows the comma in "Acme, Inc." is no given name."""
_TITLES = frozenset(
    fold("""mr mrs ms miss dr prof professor sir president senator governor mayor minister general colonel captain judge
    pan pani pana panem mudr ing mgr judr prezident herr frau präsident sr sra señor señora don doña presidente
    mme mlle monsieur madame président herra rouva presidentti κ κος κα κύριος κυρία""").split()
)


@lru_cache(maxsize=1 << 14)
def name_of(text: str) -> Name:
    """With "Smith, John" put in the order of "John Smith", no title, and "U.N." read as "UN"."""
    family, comma, given = fold(text).removesuffix("'s").partition(",")
    words = words_in(f"{given} {family}" if comma and not _LEGAL_FORM.search(text) else f"{family} {given}")
    while len(words) > 1 and words[0] in _TITLES and text.rpartition(" ")[2].istitle():
        del words[0]
    return ("".join(words),) if len(words) > 1 and "." in text and max(map(len, words)) == 1 else tuple(words)


def base_names(names: Iterable[Name], lang: str | None, nouns: Collection[Name]) -> dict[Name, Name]:
    """For each name, the base form that the most of the names could be forms of. One that occurs wins a tie.

    `nouns` are those seen in lower case. In a language without cases only they inflect: Adams is not Adam.
    """
    guesses = {name: base_forms_of(name, lang) for name in names}
    votes = Counter(guess for own in guesses.values() for guess in own)
    bases = {name: max(own, key=lambda guess: (votes[guess], guess in guesses)) for name, own in guesses.items()}
    if lang in WITH_CASES:
        return bases
    inflecting = {base for name, base in bases.items() if name in nouns}
    return {name: base if base in inflecting else name for name, base in bases.items()}


@lru_cache(maxsize=1 << 14)
def base_forms_of(name: Name, lang: str | None) -> list[Name]:
    """The name itself comes first."""
    # In these languages only the last word of a name takes an ending.
    fixed = len(name) - 1 if lang in ("en", "fi") else 0
    forms = [base_forms(word, lang) if at >= fixed else (word,) for at, word in enumerate(name)]
    return list(islice(product(*forms), _MOST_FORMS))


def short_forms(text: str, name: Name, rules: Collection[str]) -> set[Name]:
    forms: set[Name] = set()
    if len(name) > 1 and "short_name" in rules:
        forms |= {name[:1], name[-1:], name[-2:], (name[0], name[-1]), (name[0][0], name[-1])}
    if len(name) > 1 and "acronym" in rules:
        capitals = "".join(word[0] for word in words_in(text) if word[0].isupper())
        forms |= {(fold(capitals),), ("".join(word[0] for word in name),)}
    return forms - {name}


def full_names(shortened: Mapping[Name, Collection[Name]]) -> dict[Name, Name | None]:
    """Given each name's short forms: the one name that each short form stands for, or None if it fits several."""
    longer: dict[Name, set[Name]] = defaultdict(set)
    for name, forms in shortened.items():
        for short in forms:
            longer[short].add(name)
    fullest = {}
    for short, names in longer.items():
        # "Smith" may be short for both "J. Smith" and "John Smith", which are one.
        if fuller := [other for other in names if len(longer.get(other, ())) != 1]:
            fullest[short] = fuller[0] if len(fuller) == 1 else None
    return fullest


def is_name(text: str) -> bool:
    """Whether it ends as a name does. "Roth" may be short for "Eva Roth", but "truck" is not short for "fire truck"."""
    return not text.rpartition(" ")[2].islower() or text.partition(" ")[0].istitle() or bool(_LEGAL_FORM.search(text))
