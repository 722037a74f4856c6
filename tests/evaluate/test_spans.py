import random
from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest
from evaluate.made import doc, docs
from hypothesis import given
from hypothesis import strategies as st

from evidex.core.document import Document
from evidex.core.errors import EvidexError
from evidex.core.result import Labelled, Mention, Result
from evidex.evaluate import Options, compare, evaluate
from evidex.evaluate.agreement import agreement

TEXT = "ab cd ef gh ij kl"
spans = st.tuples(st.sampled_from("XY"), st.integers(0, 12), st.integers(1, 5), st.sampled_from(["Q1", "Q2", "NIL"]))


def scattered(rows):
    mentions = [Mention(kind, at, at + n, TEXT[at : at + n], link=link) for kind, at, n, link in rows]
    return [Result(Document(TEXT, "d"), mentions)]


def test_overlap_earns_its_share_of_words():
    scores = evaluate(docs("[John Newman Jr.|PER] came"), docs("[John Newman|PER] Jr. came"))
    assert [scores[name].f1 for name in ("strict", "loose", "partial", "semeval_type")] == [0, 2 / 3, 0.5, 1]


def test_part_of_a_word_is_not_full_credit():
    assert evaluate(docs("[Newman|PER]'s"), docs("[Newman's|PER]"))["loose"].f1 == 0.5


def test_identification_apart_from_classification():
    scores = evaluate(docs("[Ann|PER] [Bo|PER] [Cy|PER] Di"), docs("[Ann|PER] [Bo|LOC] Cy [Di|PER]"))
    assert scores["identification"].f1 == pytest.approx(2 / 3)
    assert scores["classification"].f1 == 0.5
    assert scores.to_json()["confusion"] == {"PER": {"PER": 1, "LOC": 1, "": 1}, "": {"PER": 1}}


def test_groups_and_macro_averages():
    gold = [doc("[A|X] [B|X] [C|X]", "1", "en"), doc("[D|Y] E", "2", "de"), doc("nothing", "3", "de")]
    strict = evaluate(gold, [gold[0], doc("D [E|Y]", "2"), gold[2]]).strict
    assert strict.f1 == 0.75
    assert strict.macro.f1 == strict.macro_types.f1 == 0.5
    assert {name: score.f1 for name, score in strict.by_language.items()} == {"en": 1, "de": 0}
    assert [score.gold for score in strict.by_document] == [3, 1, 0]


def test_only_what_the_gold_covers_is_scored():
    gold = doc("[Ann|PER] Ash, Oslo. Bo", labelled=Labelled(frozenset({"PER"}), [(0, 2), (2, 14)]))
    assert evaluate([gold], [doc("[Ann|PER] Ash, [Oslo|LOC]. [Bo|PER]")]).strict.f1 == 1
    assert evaluate([gold], [doc("[Ann|PER] [Ash|PER], Oslo. Bo")]).strict.precision == 0.5


def test_types_take_the_golds_spelling_or_a_map():
    gold = docs("[Ann|PER] [Oslo|GPE] [May|DATE]")
    found = docs("[Ann|person] [Oslo|place] [May|date]")
    assert evaluate(gold, found).strict.micro.gold_right == 2
    assert evaluate(gold, found).foreign_types == ["place"]
    assert (
        evaluate(gold, found, Options(labels={"gpe": "place", "DATE": None, "date": None})).strict.micro[3:] == (2,) * 4
    )
    assert evaluate(gold, found, Options(types=["person"])).strict.micro[3:] == (1,) * 4
    with pytest.raises(EvidexError, match="Did you mean 'DATE'"):
        evaluate(gold, found, Options(types=["DATES"]))


def test_types_at_a_depth():
    options = Options(taxonomy={"city": "place", "river": "place"}, depth=1)
    assert evaluate(docs("[Oslo|city]"), docs("[Oslo|river]"), options).strict.by_type["place"].f1 == 1


def test_a_failed_document_is_not_an_empty_answer():
    gold = docs("[A|X] a", "[B|X] b", "[C|X] c", "[D|X] d")
    scores = evaluate(gold, [gold[0], Result(Document("", "d1"), status="failed"), doc("C c", "d2"), doc("z", "other")])
    assert scores.strict.micro.gold == 3
    ones = dict.fromkeys(("empty", "absent", "failed", "beyond_gold"), 1)
    assert scores.documents == {"gold": 4, "scored": 3, "different_text": 0} | ones


def test_a_system_that_always_failed_scores_nothing():
    scores = evaluate(docs("[A|X|Q1]"), [Result(Document("", "d0"), status="failed")])
    assert scores.to_json()["a2kb"]["f1"] == 0


def test_documents_are_found_by_text_before_id():
    assert evaluate(docs("[A|X] a", "b [B|X]"), docs("b [B|X]", "[A|X] a")).strict.f1 == 1


def test_offsets_follow_a_tokenised_or_slightly_changed_text():
    filler = " and so on" * 10
    gold = docs(f"Hi,  [Dr. Ann Ash|PER]! 😀 [Oslo|LOC].{filler}")
    assert evaluate(gold, docs(f"Hi , [Dr . Ann Ash|PER] ! 😀 [Oslo|LOC] .{filler}")).strict.f1 == 1
    assert evaluate(gold, docs(f"[Dr. Ann Ash|PER]! [Oslo|LOC].{filler}")).strict.f1 == 1


@pytest.mark.parametrize(("name", "message"), [("d0", "other texts"), ("else", "No result has the id")])
def test_results_for_other_documents_are_refused(name, message):
    with pytest.raises(EvidexError, match=message):
        evaluate(docs("[Ann|PER] came home"), [doc("Quite [another|PER] story", name)])


def test_a_span_that_cannot_be_is_refused():
    with pytest.raises(EvidexError, match=r"document 'd'.* 3-3"):
        evaluate(scattered([("X", 3, 0, None)]), [])


@given(st.lists(spans, max_size=7), st.lists(spans, max_size=7), st.randoms(use_true_random=False))
def test_order_never_matters(gold, found, chance):
    def scored():
        return evaluate(scattered(gold), scattered(found), Options(trials=0)).to_json()

    before = scored()
    chance.shuffle(gold)
    chance.shuffle(found)
    assert scored() == before
    counts = before["outcomes"]
    assert (sum(counts.values()) - counts["extra"], sum(counts.values()) - counts["missing"]) == (len(gold), len(found))


@given(st.lists(spans, min_size=1, max_size=5), st.lists(spans, min_size=1, max_size=5))
def test_weak_matching_pairs_as_many_as_can_be(gold, found):
    def fits(one, other):
        return bool(other) and one[3] == other[3] and one[1] < other[1] + other[2] and other[1] < one[1] + one[2]

    most = max(sum(map(fits, gold, order)) for order in permutations(found + [None] * (len(gold) - len(found))))
    assert evaluate(scattered(gold), scattered(found))["a2kb_weak"].micro.gold_right == most


def noisy(gold, share, seed):
    chance = random.Random(seed)
    return [replace(result, mentions=[m for m in result.mentions if chance.random() < share]) for result in gold]


def test_intervals_and_significance():
    gold = docs(*(f"[A{number}|X]" for number in range(400)))
    comparison = compare(gold, {"good": noisy(gold, 0.8, 1), "same": noisy(gold, 0.8, 2), "bad": noisy(gold, 0.6, 3)})
    good = comparison.evaluations[0]
    recall, (low, high) = good.strict.recall, good.intervals[95]
    reach = 1.96 * np.sqrt(recall * (1 - recall) / 400)
    assert (low.recall, high.recall) == pytest.approx((recall - reach, recall + reach), abs=0.005)
    assert comparison.differences["good", "bad"].p.f1 < 0.001 < 0.05 < comparison.differences["good", "same"].p.f1
    assert comparison.to_json()[2]["against"]["good"]["f1"]["difference"] < 0


def test_equal_systems_do_not_differ():
    gold = docs("[A|X]", "[B|X]")
    assert compare(gold, {"a": gold, "b": gold}).differences["a", "b"].p.f1 == 1


def test_calibration_and_least_confidence():
    gold, found = docs("[A|X] [B|X] C D"), docs("[A|X||0.95] [B|X||0.95] [C|X||0.95] [D|X||0.15]")
    assert evaluate(gold, found).calibration.expected_error == pytest.approx((3 * (0.95 - 2 / 3) + 0.15) / 4)
    assert evaluate(gold, found, Options(min_confidence=0.5)).strict.precision == 2 / 3
    assert evaluate(gold, gold).calibration is None


def test_agreement():
    ann, bo = docs("[a|X] [b|X] c d e", "f [g|Y]"), docs("[a|X] b c d e")
    found = agreement({"ann": ann, "bo": bo})
    # Four of five words agree, and by chance 2/5 * 1/5 + 3/5 * 4/5 would.
    assert found.pairs[0][2:] == pytest.approx((1, 2 / 3, 2 / 3, (0.8 - 0.56) / (1 - 0.56)))
    assert found.alpha == pytest.approx(1 - 9 * 2 / (2 * 3 * 7))
    assert agreement({"bo": bo, "ann": ann}).pairs[0][2:] == pytest.approx(found.pairs[0][2:])


def test_annotators_may_spell_a_type_in_their_own_way():
    found = agreement({"ann": docs("[a|PER] b [c|LOC]"), "bo": docs("[a|person] b [c|loc]")})
    assert (found.pairs[0].kappa, found.alpha) == (1, 1)
