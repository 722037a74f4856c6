"""Writing NIF as GERBIL reads it: one context for each document, offsets in code points."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from typing import IO
from urllib.parse import quote

from pyoxigraph import Literal, NamedNode, RdfFormat, Triple, serialize

from evidex.core.result import Mention, Result
from evidex.formats.names import NIL, UNTYPED
from evidex.formats.nif import NIL_IRI, OWN_IRI, PREFIXES

_WIKIDATA = "http://www.wikidata.org/entity/"


@cache
def _term(name: str) -> NamedNode:
    prefix, _, local = name.partition(":")
    return NamedNode(PREFIXES[prefix] + local)


def write(results: Iterable[Result], stream: IO[bytes], as_triples: bool = False) -> None:
    """Turtle, or N-Triples."""
    triples = (triple for result, name in _named(results) for triple in _describe(result, name))
    serialize(triples, stream, RdfFormat.N_TRIPLES if as_triples else RdfFormat.TURTLE, prefixes=PREFIXES)


def _named(results: Iterable[Result]) -> Iterator[tuple[Result, str]]:
    """Two documents under one name would merge into one resource."""
    seen: Counter[str] = Counter()
    for result in results:
        seen[result.id] += 1
        yield result, _iri(result.id if seen[result.id] == 1 else f"{result.id}-{seen[result.id]}")


def _iri(name: str) -> str:
    if re.match(r"https?://|urn:", name):
        for spelling in (name, quote(name, safe="%/:#?&=@+,;$!*'()")):
            try:
                return NamedNode(spelling).value
            except ValueError:
                continue
    return _own(name)


def _own(name: str) -> str:
    return OWN_IRI + quote(name, safe="", errors="replace")


def _link(link: str) -> NamedNode:
    if re.fullmatch(r"Q\d+", link):
        return NamedNode(_WIKIDATA + link)
    return NamedNode(_iri(NIL_IRI + link.removeprefix(NIL).removeprefix("_") if link.startswith(NIL) else link))


def _text(text: str, lang: str | None = None) -> Literal:
    text = text.encode(errors="replace").decode()
    return Literal(text, language=lang) if lang and re.fullmatch("[a-z]{2,3}", lang) else Literal(text)


def _string(node: NamedNode, kind: str, start: int, end: int) -> Iterator[Triple]:
    for name in (kind, "nif:String", "nif:RFC5147String"):
        yield Triple(node, _term("rdf:type"), _term(name))
    for name, index in (("nif:beginIndex", start), ("nif:endIndex", end)):
        yield Triple(node, _term(name), Literal(str(index), datatype=_term("xsd:nonNegativeInteger")))


def _describe(result: Result, name: str) -> Iterator[Triple]:
    stem = name + (",char=" if "#" in name else "#char=")
    context = NamedNode(name if "#" in name else f"{stem}0,{len(result.text)}")
    yield from _string(context, "nif:Context", 0, len(result.text))
    yield Triple(context, _term("nif:isString"), _text(result.text, result.lang))
    seen = Counter({(0, len(result.text)): 1})
    for mention in result.mentions:
        if mention.start >= 0:
            span = mention.start, mention.end
            seen[span] += 1
            node = NamedNode(f"{stem}{mention.start},{mention.end}" + (f";{seen[span]}" if seen[span] > 1 else ""))
            yield from _string(node, "nif:Phrase", *span)
            yield Triple(node, _term("nif:referenceContext"), context)
            yield from _annotate(node, mention)


def _annotate(node: NamedNode, mention: Mention) -> Iterator[Triple]:
    extra = mention.extra or {}
    yield Triple(node, _term("nif:anchorOf"), _text(mention.text))
    classes = [kind for kind in extra.get("types", ()) if ":" in kind]
    if mention.type != UNTYPED and not (classes and classes[0].endswith(mention.type)):
        classes.insert(0, _own(mention.type))
    for kind in classes:
        yield Triple(node, _term("itsrdf:taClassRef"), NamedNode(_iri(kind)))
    for link in filter(None, [mention.link, *extra.get("same_as", ())]):
        yield Triple(node, _term("itsrdf:taIdentRef"), _link(link))
    if mention.confidence != 1:
        yield Triple(node, _term("itsrdf:taConfidence"), Literal(float(mention.confidence)))
