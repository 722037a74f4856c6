"""Carrying labels over given links, so that the aligner's guesses play no part."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evidex.core.document import Document
from evidex.core.errors import EvidexError
from evidex.core.result import Labelled, Mention, Result
from evidex.learn.align import Translation
from evidex.learn.port import project


def labelled(marked, confidence=1.0, **fields):
    """`[Anna|P]` is a mention."""
    text, mentions = "", []
    for plain, wording, kind in re.findall(r"([^[]+)|\[(.*?)\|(\w+)\]", marked):
        if wording:
            mentions.append(Mention(kind, len(text), len(text) + len(wording), wording, None, confidence))
        text += plain + wording
    return Result(Document(text), mentions, **fields)


@pytest.fixture
def carry(tmp_path):
    def run(*rows, corpus=None, **options):
        source, target, links = zip(*rows, strict=True)
        (tmp_path / "links").write_text("\n".join(links) + "\n")
        text = Translation([labelled(line).text for line in source], target)
        corpus = corpus or labelled("\n".join(source))
        return project([corpus], [text], "xx", source_lang="en", links=tmp_path / "links", **options).results[0]

    return run


def found(result):
    return [(mention.type, mention.text) for mention in result.mentions]


def unknown(result):
    words = re.finditer(r"\w+", result.text)
    return [
        w[0] for w in words if not any(start <= w.start() and w.end() <= end for start, end in result.labelled.ranges)
    ]


def test_a_name_that_is_not_aligned_is_unknown_and_no_negative(carry):
    result = carry(("[Anna|P] thanked [Boris|P] today", "Anna ringrazia Wu oggi", "0-0 1-1 3-3"))
    assert (found(result), unknown(result)) == ([("P", "Anna")], ["Wu"])


def test_gaps_are_filled_and_articles_and_punctuation_trimmed(carry):
    filler = [("the dog of the boy", "il cane di il ragazzo", "0-0 1-1 2-2 3-3 4-4")] * 3
    result = carry(("[Rome University|O] won", "Vince il Politecnico di Roma, ecco", "2-0 1-1 1-2 0-4"), *filler)
    assert found(result) == [("O", "Politecnico di Roma")]


def test_a_stray_link_does_not_stretch_the_span(carry):
    result = carry(("[Anna Berg|P] sang three songs", "Anna Berg canta tre canzoni oggi", "0-0 1-1 2-2 3-3 4-4 1-5"))
    assert (found(result), unknown(result)) == ([("P", "Anna Berg")], ["oggi"])


def test_a_name_without_links_is_found_by_its_usual_translation(carry):
    result = carry(("[Germany|L] won", "Saksa voitti", "0-0 1-1"), ("we beat [Germany|L]", "Saksan voitimme", "1-1"))
    assert found(result) == [("L", "Saksa"), ("L", "Saksan")]


def test_a_place_that_became_an_adjective_is_unknown(carry):
    places = [(f"in [{name}|L]", f"in {name}", "0-0 1-1") for name in ("Oslo", "Riga", "Bern", "Lima", "Kiel")]
    result = carry(("wine of [France|L]", "vino francese", "0-0 2-1"), *places)
    assert (len(result.mentions), unknown(result)) == (5, ["francese"])


def test_two_names_cannot_share_a_word(carry):
    result = carry(("[Austria|L] and [Hungary|L]", "Doppelmonarchie", "0-0 2-0"), ("yes", "ja", "0-0"))
    assert len(result.mentions) <= 1


def test_nested_mentions_stay_nested(carry):
    text = "Bank of Spain"
    corpus = Result(Document(text), [Mention("O", 0, 13, text), Mention("L", 8, 13, "Spain")])
    result = carry((text, "Banco de España", "0-0 1-1 2-2"), corpus=corpus)
    assert found(result) == [("O", "Banco de España"), ("L", "España")]


def test_tokenised_text_keeps_its_tokens_and_raw_text_its_case_endings(carry):
    assert found(carry(("[Kiel|L] won .", "Kiel-Nord gewinnt .", "0-0 1-1 2-2"))) == [("L", "Kiel-Nord")]
    assert found(carry(("in the [EU|O]", "EU:ssa", "2-0"))) == [("O", "EU:ssa")]


def test_what_the_source_doubts_or_never_looked_at_is_unknown(carry):
    row = ("[Anna|P] likes Boris", "Anna ama Boris", "0-0 1-1 2-2")
    assert unknown(carry(row, corpus=labelled(row[0], confidence=0.2))) == ["Anna"]
    partial = carry(row, corpus=labelled(row[0], labelled=Labelled(frozenset("P"), [(0, 10)])))
    assert (unknown(partial), partial.labelled.types) == (["Boris"], {"P"})


def test_a_corpus_is_found_whatever_its_spacing_and_order(carry):
    corpus = labelled("So [Boris|P] ' s dog barked .\n[Anna|P] sang , loudly .")
    rows = [("Anna sang, loudly.", "Anna canta", "0-0 1-1"), ("Eva left", "Eva parte", "0-0 1-1")]
    result = carry(*rows, ("So Boris's dog barked.", "cane Boris abbaia", "1-1 2-0 3-2"), corpus=corpus)
    assert (found(result), unknown(result)) == ([("P", "Anna"), ("P", "Boris")], ["Eva", "parte"])


def test_types_can_be_renamed_and_chosen(carry):
    row = ("[Anna|PER] likes [Oslo|LOC]", "Anna ama Oslo", "0-0 1-1 2-2")
    assert found(carry(row, labels={"per": "person"}, types=["person"])) == [("person", "Anna")]
    with pytest.raises(EvidexError, match="Did you mean 'LOC'"):
        carry(row, types=["LOCS"])
    with pytest.raises(EvidexError, match="None of the source's sentences"):
        carry(row, corpus=labelled("[Eva|PER] left"))


WORDS = st.lists(st.sampled_from(["Anna", "di", "B-c", ",", ".", "😀", "12", "Ωμέγα", "x:n"]), max_size=7).map(" ".join)


@given(st.lists(st.tuples(WORDS, WORDS), max_size=5))
def test_projected_offsets_slice_to_their_text(pairs):
    source, target = zip(("Anna", "Anna"), *pairs, strict=True)
    corpus = labelled("\n".join(source).replace("Anna", "[Anna|P]").replace("B-c ,", "[B-c ,|Q]"))
    (result,) = project([corpus], [Translation(source, target)], "xx", source_lang="en").results
    assert result.mentions
    for mention in result.mentions:
        assert mention.text == result.text[mention.start : mention.end] == mention.text.strip()
        assert "\n" not in mention.text
        assert any(start <= mention.start and mention.end <= end for start, end in result.labelled.ranges)
