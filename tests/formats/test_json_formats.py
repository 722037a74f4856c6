import json

import pytest

from evidex.core.document import Document
from evidex.core.errors import EvidexError
from evidex.core.result import UNPLACED, Evidence, Labelled, Mention, Record, Result
from evidex.formats import read_corpus, write_corpus
from evidex.formats.jsonl import result_from_json, result_to_json

TEXT = "😀 Ann met Bo"
ANN, BO = Mention("PER", 2, 5, "Ann"), Mention("PER", 10, 12, "Bo")


@pytest.fixture
def read(saved):
    return lambda *objects, **options: read_corpus(saved("a.jsonl", "\n".join(map(json.dumps, objects))), **options)


def test_a_plain_result_has_exactly_the_keys_of_the_contract():
    result = Result(Document(TEXT, "a", "en"), [ANN], [Record(0, "contact", {"name": [ANN]})])
    ann = {"type": "PER", "start": 2, "end": 5, "text": "Ann", "value": None, "confidence": 1.0}
    assert result_to_json(result) == {
        "format": 1,
        "id": "a",
        "status": "ok",
        "lang": "en",
        "meta": {},
        "text": TEXT,
        "sentences": [],
        "blocks": [],
        "mentions": [ann],
        "records": [{"id": 0, "type": "contact", "confidence": 1.0, "slots": {"name": [ann]}}],
    }


def test_our_own_format_keeps_everything(tmp_path):
    terms = (Evidence("titled", 1.5, False),)
    full = Mention("PER", 2, 5, "Ann", {"a": 1}, 0.5, "sub", "e1", "Q1", terms, "p", True, {"x": 1})
    record = Record(3, "contact", {"name": [full]}, 0.25, "sub", (1,), terms, {"y": 2})
    document = Document(TEXT + "\u2028\ud83d", "a", "en", {"site": "s"})
    result = Result(
        document, [full], [record], "failed", "why", [(0, 5)], [(0, 12)], Labelled(frozenset("A"), [(1, 2)])
    )
    write_corpus([result], tmp_path / "a.jsonl.gz")
    (again,) = read_corpus(tmp_path / "a.jsonl.gz")
    for field in ("id", "text", "lang", "meta", "mentions", "records", "status", "error", "blocks", "labelled"):
        assert getattr(again, field) == getattr(result, field)


def test_a_later_format_is_refused():
    with pytest.raises(EvidexError, match="Upgrade"):
        result_from_json({"format": 2})


def region(name, start, end, text):
    return {"id": name, "type": "labels", "value": {"start": start, "end": end, "text": text, "labels": ["PER"]}}


REGIONS = [region("a", 3, 6, "Ann"), region("b", 11, 13, "Bo")]
ENTITIES = [{"id": m.start, "start_offset": m.start, "end_offset": m.end, "label": "PER"} for m in (ANN, BO)]


@pytest.mark.parametrize(
    "data",
    [
        {"text": TEXT, "mentions": [{"type": "PER", "start": m.start, "end": m.end} for m in (ANN, BO)]},
        {"text": TEXT, "label": [[2, 5, "PER"], [10, 12, "PER"]]},
        {"text": TEXT, "entities": ENTITIES},
        {"text": TEXT, "spans": [{"label": "PER", "start": m.start, "end": m.end} for m in (ANN, BO)]},
        {"data": {"text": "other", "body": TEXT}, "annotations": [{"result": []}, {"result": REGIONS}]},
        {"data": {"text": TEXT}, "annotations": [{"result": REGIONS}, {"result": [], "was_cancelled": True}]},
        {"data": {"text": TEXT}, "predictions": [{"result": REGIONS}]},
        {"text": TEXT, "ner": [region["value"] for region in REGIONS]},
    ],
)
@pytest.mark.parametrize("spell", [json.dumps, lambda d: json.dumps(d, indent=2), lambda d: json.dumps([d], indent=1)])
def test_formats_are_told_apart_by_their_keys(saved, data, spell):
    (result,) = read_corpus(saved("a.json", spell(data)))
    assert (result.text, result.mentions) == (TEXT, [ANN, BO])


@pytest.mark.parametrize("text", ["a\nb", "a\\nb"])
def test_label_studio_escapes_line_breaks_but_not_backslashes(read, text):
    (result,) = read({"data": {"text": text}, "annotations": [{"result": [region("a", 0, len(text), "a\\nb")]}]})
    assert result.mentions[0].text == text


def test_relations_become_records(read):
    arrow = {"type": "relation", "from_id": "b", "to_id": "a", "direction": "left", "labels": ["met"]}
    expected = [Record(0, "met", {"Arg1": [ANN], "Arg2": [BO]})]
    assert read({"data": {"text": TEXT}, "annotations": [{"result": [*REGIONS, arrow]}]})[0].records == expected
    relations = [{"from_id": 2, "to_id": 10, "type": "met"}]
    assert read({"text": TEXT, "entities": ENTITIES, "relations": relations})[0].records == expected


def test_a_task_that_nobody_labelled_is_not_a_negative(read):
    untouched, empty = read({"data": {"text": TEXT}}, {"data": {"text": TEXT}, "annotations": [{"result": []}]})
    assert (untouched.labelled, empty.labelled) == (Labelled(ranges=[]), Labelled())


def test_gold_for_pages_and_its_splits(read):
    page = {"page": "a.html", "split": "test", "records": [{"name": "Ann", "zip": ["1", 2]}], "complete_for": ["name"]}
    (result,) = read({**page, "split": "train", "page": "b.html"}, page, split="test")
    assert (result.id, result.meta["page"], result.labelled.types) == ("a.html", "a.html", {"name"})
    assert [m[:4] for m in result.records[0]["zip"]] == [("zip", UNPLACED, UNPLACED, text) for text in "12"]
    assert len(result.mentions) == 3
    with pytest.raises(EvidexError, match="Did you mean 'test'"):
        read(page, split="tset")


def test_gold_for_events(read):
    dead = {"count": 20, "qualifier": "at_least", "specs": ["miners"]}
    event = {"type": "fire", "type_accept": ["explosion"], "dead": dead, "wounded": None, "weapons": ["gun"]}
    (record,) = read({"id": 1, "text": "x", "events": [event], "complete_for": ["type"]})[0].records
    assert (record.type, record.extra, list(record.slots)) == (
        "fire",
        {"type_accept": ["explosion"]},
        ["dead", "weapon"],
    )
    assert record["dead"][0].value == {"count": 20, "qualifier": "at_least"}


def test_elevant_gold_and_output(read):
    labels = [
        {"id": 0, "span": [2, 12], "entity_id": "<NIL>", "children": [1], "optional": True},
        {"id": 1, "span": [2, 5], "entity_id": "Q1", "parent": 0},
    ]
    article = {"id": 0, "text": TEXT, "evaluation_span": [2, 12], "labels": labels}
    (gold,) = read(article)
    assert [(m.link, m.extra) for m in gold.mentions] == [("NIL", {"optional": True, "children": [[2, 5, "Q1"]]})]
    assert gold.labelled.ranges == [(2, 12)]
    silent, answered = read(article, {**article, "entity_mentions": [{"span": [10, 12], "id": "Q2"}]})
    assert (silent.mentions, [(m.text, m.link) for m in answered.mentions]) == ([], [("Bo", "Q2")])


def test_a_mention_that_a_record_repeats_is_repaired_in_both(read):
    off = {"type": "PER", "start": 1, "end": 4, "text": "Ann"}
    data = {"text": TEXT, "mentions": [off], "records": [{"type": "contact", "slots": {"name": [off]}}]}
    with pytest.raises(EvidexError, match="1 faulty mention"):
        read(data)
    (result,) = read(data, repair="snap")
    assert result.mentions == result.records[0]["name"] == [ANN]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"text": "a"}\n\n{"text": "a', ":3: Not valid JSON"),
        ('[{"text": "a"},\n', "cut off"),
        ('{"text": "a"}\n[1]', ":2: This is not a JSON object"),
        ('{"text": "a", "mentions": [{"start": 0, "end": 1}]}', ":1: .*'type' is missing"),
        ('{"text": "a", "mentions": [{"type": "X", "start": 0.5, "end": 1, "text": "a"}]}', "not a whole number"),
        ('{"text": "a", "label": [[0, 9, "X"]]}', "no span of a text of 1 characters"),
        ('{"text": "a", "label": ["sport"]}', "labels the whole text"),
        ('{"name": "a"}', "'text' is missing"),
        pytest.param('{"a": ' * 100_000 + "}", "nested too deeply", id="deep"),
    ],
)
def test_faults_name_their_line(saved, content, message):
    with pytest.raises(EvidexError, match=message):
        read_corpus(saved("a.jsonl", content))
