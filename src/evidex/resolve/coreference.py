"""Which mentions in a document are of one thing. A short form that fits two things stays open."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from evidex.core.result import Mention
from evidex.ontology.schema import Ontology
from evidex.resolve.mentions import Found
from evidex.text.characters import fold

_WORD = re.compile(r"\w+")

Words = tuple[str, ...]


def link_entities(ontology: Ontology, found: list[Found]) -> list[Found]:
    """The same mentions, with `entity` set on those of each type that has coreference rules."""
    linked = list(found)
    for name, mention_type in ontology.types.items():
        if not mention_type.coreference:
            continue
        rows = [row for row, item in enumerate(found) if item.mention.type == name]
        numbers: dict[object, int] = {}
        for row, thing in zip(
            rows, _things([found[row].mention for row in rows], mention_type.coreference), strict=True
        ):
            entity = f"{name}-{numbers.setdefault(thing or row, len(numbers) + 1)}"
            linked[row] = Found(found[row].mention._replace(entity=entity), found[row].first, found[row].end)
    return linked


def words_of(mention: Mention) -> Words:
    """Folded words, with "Smith, John" put in the order of "John Smith"."""
    family, comma, given = fold(mention.value if isinstance(mention.value, str) else mention.text).partition(",")
    return tuple(_WORD.findall(f"{given} {family}" if comma else family))


def _things(mentions: Sequence[Mention], rules: Collection[str]) -> Iterator[Words | None]:
    """The full name of each mention's thing."""
    names = [words_of(mention) for mention in mentions]
    full_names: dict[Words, set[Words]] = defaultdict(set)
    for mention, name in zip(mentions, names, strict=True):
        for short in _short_forms(mention, name, rules):
            full_names[short].add(name)
    for name in names:
        # "Smith" may be short for both "J. Smith" and "John Smith", which are one.
        fuller = {other for other in full_names.get(name, ()) if len(full_names.get(other, ())) != 1}
        if len(fuller) == 1:
            yield fuller.pop()
        else:
            yield name if not fuller and ("same" in rules or len(name) > 1) else None


def _short_forms(mention: Mention, name: Words, rules: Collection[str]) -> set[Words]:
    forms: set[Words] = set()
    if len(name) > 1 and "short_name" in rules:
        forms |= {name[:1], name[-1:], (name[0], name[-1]), (name[0][0], name[-1])}
    if len(name) > 1 and "acronym" in rules:
        capitals = "".join(word[0] for word in _WORD.findall(mention.text) if word[0].isupper())
        forms |= {(fold(capitals),), ("".join(word[0] for word in name),)}
    return forms - {name}
