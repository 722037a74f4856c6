import random
from dataclasses import replace

from evaluate.made import doc, docs

from evidex.evaluate import compare
from evidex.evaluate.files import compare_files

OTHERS = [f"[Name{n}|PER|Q{n}] went to [Town{n}|LOC|Q10{n}] ." for n in range(12)]


def top(gold, *systems):
    """The first suspect, among some gold that nobody doubts."""
    results = {f"s{n}": docs(text, *OTHERS) for n, text in enumerate(systems or [gold])}
    found = compare(docs(gold, *OTHERS), results).suspects[0]
    return found.kind, found.start, found.text, found.suggestion


def test_consistent_gold_has_no_suspects():
    assert compare(docs(*OTHERS), {"same": docs(*OTHERS)}).suspects == []


def test_a_string_that_is_labelled_unevenly():
    assert top("[Urban|PER|NIL] said . Urban left . Urbane [Urban|PER|NIL]") == ("unlabelled", 13, "Urban", "PER NIL")
    assert top("to [Oslo|LOC|Q1] , to [Oslo|LOC|Q1] , to [Oslo|PER|Q1] , to [Oslo|LOC|Q1]") == (
        "type",
        23,
        "Oslo",
        "LOC",
    )


def test_systems_that_agree_against_the_gold():
    assert top("Ann came", *["[Ann|PER|Q1] came"] * 3) == ("unlabelled", 0, "Ann", "PER Q1")
    assert top("[Ann|PER|NIL] came", *["[Ann|PER|Q77] came"] * 3) == ("nil", 0, "Ann", "Q77")
    assert top("[Ann|PER|Q78] came", *["[Ann|PER|Q77] came"] * 3) == ("link", 0, "Ann", "Q77")
    assert top("[Ann|PER|Q77] Ash", *["[Ann Ash|PER|Q77]"] * 3) == ("boundary", 0, "Ann", "Ann Ash")


def test_an_anchor_that_misses_its_offsets():
    gold = doc("An[n c|PER]ame")
    gold.mentions[0] = gold.mentions[0]._replace(extra={"anchor": "Ann"})
    assert compare([gold], {"none": [doc("Ann came")]}).suspects[0][:2] == (1, "offsets")


def test_planted_errors_come_first():
    chance = random.Random(0)
    frames = {"PER": "said [{}son|PER] today", "LOC": "in [{}ville|LOC] today", "ORG": "at [{}corp|ORG] today"}
    gold = docs(*(frames[chance.choice(list(frames))].format(f"N{n}") for n in range(400)))
    planted = set(chance.sample(range(400), 20))
    for number in planted:
        (mention,) = gold[number].mentions
        other = chance.choice([kind for kind in frames if kind != mention.type])
        gold[number] = replace(gold[number], mentions=[mention._replace(type=other)])
    assert {suspect.document for suspect in compare(gold, {"gold": gold}).suspects[:20]} == planted


def test_reuters_story_that_labels_only_some_mentions_of_urban(corpora):
    gold = corpora / "linking/n3/Reuters-128.ttl.gz"
    comparison = compare_files(gold, [corpora / "linking/elevant/reuters-128/rel-2014.output.jsonl.gz"])
    found = [(comparison.corpus.ids[s.document][-4:], s.start) for s in comparison.suspects if s.text == "Urban"]
    assert {("/106", 691), ("/106", 1004)} <= set(found)
