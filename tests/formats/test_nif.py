import pytest

from evidex.core.errors import EvidexError
from evidex.formats import read_corpus


def context(name, text, more=""):
    return f'<http://x.example/{name}> nif:isString "{text}"@de {more} .\n'


def mention(name, start, end, anchor, more=""):
    return (
        f"<http://x.example/m{start}> nif:referenceContext <http://x.example/{name}> ; nif:anchorOf '{anchor}' ; "
        f'nif:beginIndex "{start}"^^xsd:long ; nif:endIndex {end} {more} .\n'
    )


def test_links_types_and_undeclared_prefixes(saved):
    source = (
        mention("d#char=0,", 0, 3, "Ann", "; itsrdf:taIdentRef my:Ann ; itsrdf:taConfidence 0.5")
        + mention("d#char=0,", 4, 6, "Bo", "; itsrdf:taIdentRef <http://aksw.org/notInWiki/Bo>")
        + context("d#char=0,", "Ann Bo")
        + "my:Ann a owl:Individual, <http://x.example/types#Person> ; owl:sameAs dbpedia:Ann ."
    )
    (result,) = read_corpus(saved("a.ttl", source))
    ann, bo = result.mentions
    assert (result.id, result.lang) == ("http://x.example/d", "de")
    assert (ann.type, ann.link, ann.confidence) == ("Person", "http://dbpedia.org/resource/Ann", 0.5)
    assert ann.extra["same_as"] == ["urn:my:Ann"]
    assert (bo.type, bo.link) == ("entity", "NIL_Bo")


def test_offsets_in_bytes(saved):
    source = context("d", "Müller traf Völler") + mention("d", 0, 7, "Müller") + mention("d", 13, 20, "Völler")
    assert [m[1:3] for m in read_corpus(saved("a.ttl", source))[0].mentions] == [(0, 6), (12, 18)]


@pytest.mark.parametrize("parent", [context("d", "Ann left. Bo came."), "<http://x.example/d> nif:endIndex 18 .\n"])
@pytest.mark.parametrize("start", [0, 10])
def test_sentences_are_joined_into_their_document(saved, parent, start):
    under = "; nif:broaderContext <http://x.example/d> ; nif:beginIndex "
    source = context("s1", "Ann left.", under + "0") + mention("s1", 0, 3, "Ann")
    source += context("s2", "Bo came.", under + "10") + mention("s2", start, start + 2, "Bo")
    (result,) = read_corpus(saved("a.ttl", parent + source))
    assert (result.text, result.sentences) == ("Ann left. Bo came.", [(0, 9), (10, 18)])
    assert [m[1:4] for m in result.mentions] == [(0, 3, "Ann"), (10, 12, "Bo")]


def test_words_and_sentences_are_not_mentions(saved):
    source = context("d", "Ann left") + mention("d", 4, 8, "left", "; a nif:Word")
    assert read_corpus(saved("a.ttl", source))[0].mentions == []


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (context("d", "Ann") + mention("gone", 0, 3, "Ann"), r"(?s):2: .*which has no text.*--repair discard"),
        (context("d", "an Ann") + mention("d", 2, 5, "Ann"), r"(?s):2: .*likely span is 3-6.*--repair snap"),
        (context("d", "Ann") + "<a> <b> ;;; oops", ":2: Not valid Turtle"),
        ("<http://a> <http://b> <http://c> .", "No resource has a text"),
    ],
)
def test_faults_name_their_line(saved, source, message):
    with pytest.raises(EvidexError, match=message):
        read_corpus(saved("a.ttl", source))
