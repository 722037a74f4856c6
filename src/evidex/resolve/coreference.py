"""Which mentions in a document are of one thing. A short form that fits two things stays open."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from evidex.core.document import Document
from evidex.core.result import Mention
from evidex.link.abbreviations import definitions, is_abbreviation
from evidex.link.identity import Name, base_names, full_names, is_name, name_of, short_forms


def words_of(mention: Mention) -> Name:
    return name_of(mention.value if isinstance(mention.value, str) else mention.text)


def things(document: Document, mentions: Sequence[Mention], rules: Collection[str]) -> Iterator[Name | None]:
    """The full name of each mention's thing, or None for a mention that joins no other."""
    names = [words_of(mention) for mention in mentions]
    if "inflected" in rules:
        nouns = {name for mention, name in zip(mentions, names, strict=True) if not is_name(mention.text)}
        # The words of long names vote too, so that "Nováka" finds "Jan Novák".
        base = base_names([*names, *(name[-1:] for name in names)], document.lang, nouns)
        names = [base[name] for name in names]
    shortened: dict[Name, set[Name]] = defaultdict(set)
    for mention, name in zip(mentions, names, strict=True):
        if is_name(mention.text):
            shortened[name] |= short_forms(mention.text, name, rules)
    fullest = full_names(shortened)
    if "acronym" in rules and "(" in document.text:
        by_text = {mention.text: name for mention, name in zip(mentions, names, strict=True)}
        defined = definitions(document.text, mentions).items()
        fullest |= {by_text[short]: by_text[long] for short, long in defined if short in by_text and long in by_text}
    for mention, name in zip(mentions, names, strict=True):
        full = fullest.get(name, name) if is_name(mention.text) else name
        if full and full != name and len(name) == 1 and name[0] not in full and not is_abbreviation(mention.text):
            full = name
        yield None if full == name and "same" not in rules and len(name) < 2 else full
