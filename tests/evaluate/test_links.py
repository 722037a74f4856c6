from dataclasses import replace

import pytest
from evaluate.made import doc, docs

from evidex.evaluate import Options, evaluate
from evidex.evaluate.ids import address

DB = "http://dbpedia.org/resource/"


def agree(gold, given, **options):
    return evaluate(docs(f"[x||{gold}]"), docs(f"[x||{given}]"), Options(**options))["a2kb"].f1 == 1


def with_extra(result, *extras):
    return [replace(result, mentions=[m._replace(extra=e) for m, e in zip(result.mentions, extras, strict=True)])]


@pytest.mark.parametrize(
    ("gold", "given"),
    [
        (DB + "Gerd_Müller", "https://en.wikipedia.org/wiki/Gerd_M%C3%BCller"),
        (DB + "AT%26T", "https://dbpedia.org/page/AT&T"),
        (DB + "IPhone_5", "dbr:iPhone 5"),
        ("http://de.dbpedia.org/resource/Köln", "http://de.m.wikipedia.org/wiki/K%c3%b6ln"),
        ("Q64", "http://www.wikidata.org/entity/Q64"),
        ("NIL1", "http://aksw.org/notInWiki/X"),
    ],
)
def test_spellings_of_an_id_agree(gold, given):
    assert agree(gold, given)


@pytest.mark.parametrize(
    ("gold", "given"),
    [
        (DB + "Gift", "http://de.dbpedia.org/resource/Gift"),
        (DB + "Apple", DB + "APPLE"),
        ("http://my.example/1", "http://my.example/2"),
        ("Q1", "NIL"),
    ],
)
def test_other_ids_do_not(gold, given):
    assert not agree(gold, given)


def test_same_as_is_transitive():
    assert agree("Q64", DB + "Berlin", same_as=[["wd:Q64", "geo:1"], ["geo:1", "https://en.wikipedia.org/wiki/Berlin"]])
    assert not agree("Q64", DB + "Berlin")


def test_ids_outside_the_knowledge_base_are_nil():
    gold, found = docs(f"[a||{DB}A] [b||NIL]"), docs(f"[a||{DB}A] [b||http://linker.example/7]")
    assert evaluate(gold, found)["emerging"].f1 == 1
    assert evaluate(gold, found, Options(knowledge_bases=[DB, "http://linker.example/"]))["emerging"].f1 == 0


def test_any_of_a_mentions_ids_is_right_for_that_mention_only():
    gold = with_extra(doc("[a||Q1] [b||Q1]"), {"same_as": ["Q2"]}, None)
    assert evaluate(gold, [doc("[a||Q2] [b||Q2]")])["a2kb"].micro.gold_right == 1


def test_gerbil_tasks_and_outcomes():
    gold = docs("[a||Q1] [b||Q2] [c||NIL] [d||Q4] [e f||Q5] [g||NIL] h [i||Q6]", "empty")
    scores = evaluate(gold, docs("[a||Q1] [b||Q9] [c||Q3] [d||NIL] [e||Q5] f [g||NIL2] [h||Q7] i", "empty"))
    names = ("a2kb", "a2kb_weak", "d2kb", "d2kb_in_kb", "recognition", "in_kb", "emerging")
    counts = [(2, 7, 7), (3, 7, 7), (2, 5, 7), (1, 3, 5), (5, 7, 7), (1, 5, 5), (1, 2, 2)]
    assert [(s.gold_right, s.predicted, s.gold) for s in (scores[name].micro for name in names)] == counts
    assert scores["emerging"].macro.f1 == 0.75
    kinds = ("missing", "extra", "boundary", "wrong_link", "nil_as_link", "link_as_nil")
    assert {k: n for k, n in scores.outcomes.counts().items() if n} == {"correct": 2} | dict.fromkeys(kinds, 1)


def test_best_threshold():
    weak = evaluate(docs("[a||Q1] b c"), docs("[a||Q1|0.9] [b||Q2|0.4] [c||Q3|0.2]")).to_json()["a2kb_weak"]
    assert (weak["f1"], weak["best_threshold"]["above"], weak["best_threshold"]["f1"]) == (0.5, 0.4, 1)


def test_optional_mentions_and_parts():
    children = {"children": [[0, 4, "Q2"], [5, 11, "Q3"]]}
    gold = with_extra(doc("[Oslo Norway||Q1] [May||Q4]"), children, {"optional": True})
    assert evaluate(gold, [doc("[Oslo||Q2] [Norway||Q3] [May||Q4]")])["a2kb"].micro[3:] == (1, 1, 1, 1)
    assert evaluate(gold, [doc("[Oslo Norway||Q1] [May||Q9]")])["a2kb"].micro[3:] == (1, 2, 1, 1)


def test_clusters():
    scores = evaluate(
        docs("[a||Q1] [b||Q1] [c||Q1] [d||NIL1] [e||NIL1]"), docs("[a||Q1] [b||Q1] [c||NIL7] [d||NIL7] [e||NIL7]")
    )
    assert scores.clusters["muc"].f1 == pytest.approx(2 / 3)
    assert scores.clusters["pairwise"].f1 == 0.5
    assert scores.clusters["mention_ceaf"].f1 == pytest.approx(0.8)
    assert scores.clusters["b_cubed"].recall == pytest.approx((5 / 3 + 2) / 5)


def test_only_web_pages_get_an_address():
    assert address(DB + "A%3F_b") == "https://en.wikipedia.org/wiki/A%3F_b"
    assert address("javascript:alert(1)") is address("D001") is address("NIL") is None
