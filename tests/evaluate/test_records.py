import pytest
from evaluate.made import doc, listing, record, value

from evidex.evaluate import Options, evaluate

TAXONOMY = {"fire": "accident", "crash": "accident", "accident": "disaster", "riot": "violence"}
COVERS = ("type", "dead.count", "dead.qualifier", "perpetrator.specs")


def dead(count, qualifier="exact"):
    return value("dead", "", value={"count": count, "qualifier": qualifier})


def event_scores(gold, *found, **options):
    return evaluate([listing(gold, covers=COVERS)], [listing(*found)], Options(taxonomy=TAXONOMY, **options))


def test_listed_values_are_compared_as_sets():
    gold = listing(record(name="Ann Ash", phone="224 961-111"), record(name="Dr. Bo Birch"), covers=["name", "phone"])
    found = doc(
        "[ANN ASH|name||0.7] [Ann Ash|name||0.9] [224961111|phone] [Bo Birch|name] [Oslo|city]", "site/page.html"
    )
    found.mentions.append(value("phone", "5", in_markup=True))
    scores = evaluate([gold], [found])
    assert scores.strict.micro[3:] == (2, 3, 2, 3)
    assert scores["loose"].micro.gold_right == pytest.approx(2 + 2 / 3)
    assert scores.outcomes.counts()["boundary"] == 1
    assert scores.calibration.expected_error == pytest.approx((0.9 + 1 + 1 - 2) / 3)


def test_a_page_of_another_site_is_not_the_answer():
    gold = [listing(record(name="Ann"), id=name) for name in ("a/index.html", "c/index.html")]
    assert evaluate(gold, [gold[1], listing(record(name="Ann"), id="b/index.html")]).documents["absent"] == 1


def test_record_links_slots_and_whole_records():
    gold = listing(record(name="Ann", phone="1", email="a@x"), record(name="Bo", phone="2"))
    found = listing(record(name="Ann", phone="2", email="a@x"), record(name="Bo"), record(name="Ann", email="a@x"))
    scores = evaluate([gold], [found])
    assert (scores["record_links"].precision, scores["record_links"].recall) == (1 / 2, 1 / 3)
    assert {slot: score.f1 for slot, score in scores["slots"].by_type.items()} == {"name": 1, "email": 1, "phone": 0}
    assert scores["whole_records"].f1 == 0
    assert evaluate([gold], [gold])["whole_records"].f1 == 1


def test_ungrouped_gold_says_nothing_of_records():
    gold = listing(record(name="Ann", phone="1"), grouped=False)
    assert "record_links" not in evaluate([gold], [gold])


def test_the_surest_event_type_at_any_depth():
    assert event_scores(record("accident"), record("riot", 0.2), record("fire", 0.9))["event_type"].f1 == 1
    assert event_scores(record("fire"), record("accident"))["event_type"].f1 == 0
    assert event_scores(record("fire"), record("crash"))["event_type"].f1 == 0
    assert event_scores(record("fire"), record("crash"), depth=2)["event_type"].f1 == 1
    assert event_scores(record("fire"), record("riot"), depth=1)["event_type"].f1 == 0


def test_counts_add_up_and_keep_their_qualifier():
    gold = record("fire", dead=dead(5, "at_least"))
    assert event_scores(gold, record("fire", dead=dead(2)), record("fire", dead=dead(3, "at_least"))).strict.f1 == 1
    plain = event_scores(gold, record("fire", dead=dead(5)))
    assert (plain["counts"].f1, plain["qualified_counts"].f1) == (1, 0)
    assert event_scores(gold, record("fire", dead=dead(4))).outcomes.counts()["wrong_value"] == 1


def test_a_specification_earns_partial_credit():
    scores = event_scores(record("riot", perpetrator="armed youth gangs"), record("riot", perpetrator="20 youth gangs"))
    assert scores["specifications"].f1 == pytest.approx(2 / 3)


def test_false_alarms():
    gold = [listing(id=str(n), covers=COVERS, kind=kind) for n, kind in enumerate(("hard", "hard", "lead"))]
    alarms = evaluate(gold, [listing(record("fire"), id="0")]).rates["false_alarms"]
    assert {kind: each["rate"] for kind, each in alarms.items()} == {
        "all": 1 / 3,
        "hard": 0.5,
        "lead": 0,
        "ordinary": 0,
    }


def test_passages_count_when_half_is_found():
    said = "Our work is paid for by the city council, by three foundations and by our readers"
    gold = listing(statements=[{"kind": "funding", "text": said}, {"kind": "mission", "text": "We inform."}])
    scores = evaluate([gold], [doc(f"[{said[:55]}|funding]{said[55:]}", "page.html")])
    assert {kind: score.recall for kind, score in scores.strict.by_type.items()} == {"funding": 1, "mission": 0}
    assert scores.rates["share_of_text"] == 55 / len(said)
