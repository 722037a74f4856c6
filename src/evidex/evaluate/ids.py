"""When two ids in a knowledge base name the same thing, and when an id names nothing in it."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from urllib.parse import quote, unquote

from evidex.core.result import Mention

_ARTICLE = re.compile(
    r"https?://(?:(?P<wiki>[\w-]+)\.(?:m\.)?wikipedia\.org/wiki|(?:www\.|(?P<edition>[\w-]+)\.)?dbpedia\.org/"
    r"(?:resource|page))/(?P<title>.+)|(?:dbr|dbpedia):(?P<short>.+)",
    re.IGNORECASE | re.DOTALL,
)
_ITEM = re.compile(r"(?:https?://(?:www\.|m\.)?wikidata\.org/(?:entity|wiki)/|wd:|wikidata:)?(Q\d+)", re.IGNORECASE)
_NIL = re.compile(r"NIL|<NIL>|<NO_MAPPING>|--NME--$|$|https?://aksw\.org/(?:notInWiki|unknown_entity)")
BARE_NIL = re.compile(r"NIL|<NIL>|<NO_MAPPING>|--NME--|")
"""A NIL that does not say which unknown thing is meant."""
_PUBLIC = re.compile(r"Q\d+$|https?://(?:[\w-]+\.)*(?:wikipedia\.org|dbpedia\.org|d-nb\.info|geonames\.org)/")


def canonical(link: str) -> str:
    """One spelling of an id: a Wikidata number, a Wikipedia address for DBpedia's too, and no percent escapes."""
    link = unicodedata.normalize("NFC", unquote(link.strip()))
    if item := _ITEM.fullmatch(link):
        return item[1].upper()
    if article := _ARTICLE.fullmatch(link):
        language = (article["wiki"] or article["edition"] or "en").lower()
        title = (article["title"] or article["short"]).replace(" ", "_")
        return f"https://{language}.wikipedia.org/wiki/{title[0].upper()}{title[1:]}"
    return link


def address(link: str) -> str | None:
    """The web page for an id, if it has one that is safe to open."""
    known = canonical(link)
    if _NIL.match(known):
        return None
    if _ITEM.fullmatch(known):
        return f"https://www.wikidata.org/wiki/{known}"
    if _ARTICLE.fullmatch(known):
        return quote(known, safe=":/(),", errors="replace")
    return link if re.match(r"https?://", link) else None


def short_name(link: str) -> str:
    """An id as people would say it."""
    known = canonical(link)
    if _NIL.match(known):
        return "NIL"
    if article := _ARTICLE.fullmatch(known):
        return article["title"] if article["wiki"] == "en" else f"{article['wiki']}:{article['title']}"
    return known


def spellings(mention: Mention) -> tuple[str, ...]:
    """Every id that a mention was given."""
    own = () if mention.link is None else (mention.link,)
    return (*own, *mention.extra.get("same_as", ())) if mention.extra else own


class Ids:
    """Numbers the things that mentions link to, in an order that does not depend on the input's."""

    def __init__(
        self, gold: set[str], predicted: set[str], same_as: Iterable[Sequence[str]], prefixes: Sequence[str]
    ) -> None:
        self._prefixes = tuple(prefixes)
        self._public = any(_PUBLIC.match(canonical(link)) for link in gold)
        self._leader: dict[str, str] = {}
        spelled = {link: canonical(link) for link in gold | predicted}
        known = dict(spelled)
        for group in same_as:
            known.update((link, canonical(link)) for link in group)
            leaders = sorted({self._lead(known[link]) for link in group if not _NIL.match(known[link])})
            self._leader.update(dict.fromkeys(leaders[1:], leaders[0] if leaders else ""))
        inside = {self._lead(name) for link, name in known.items() if self._in_base(link, name)}
        numbers = {name: number for number, name in enumerate(sorted(inside))}
        self._numbers = {link: numbers.get(self._lead(name)) for link, name in spelled.items()}
        self.foreign = sorted(k for k, name in spelled.items() if self._numbers[k] is None and not _NIL.match(name))
        """Ids that are taken as NIL because they lie outside the knowledge base."""

    def of(self, mention: Mention) -> tuple[int, ...]:
        """The things that a mention links to; none for NIL."""
        found = (self._numbers[link] for link in spellings(mention))
        return tuple(dict.fromkeys(number for number in found if number is not None))

    def _lead(self, name: str) -> str:
        path = []
        while name in self._leader:
            path.append(name)
            name = self._leader[name]
        self._leader.update(dict.fromkeys(path, name))
        return name

    def _in_base(self, link: str, name: str) -> bool:
        if _NIL.match(name):
            return False
        if self._prefixes:
            return link.startswith(self._prefixes) or name.startswith(self._prefixes)
        # Beside a public knowledge base, linkers make up addresses of their own for what it lacks.
        return not self._public or "://" not in name or _PUBLIC.match(name) is not None
