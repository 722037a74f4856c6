import json

import pytest
from tagger.stories import as_conll, stories

from evidex.core.errors import EvidexError
from evidex.learn import read_label_map
from evidex.tagger import Tagger


@pytest.fixture(autouse=True)
def corpus(tmp_path):
    (tmp_path / "train.conll").write_text(as_conll(stories(40)))
    (tmp_path / "dev.conll").write_text(as_conll(stories(10, seed=1)))


def test_a_trained_model_extracts(evidex, tmp_path):
    (tmp_path / "map.txt").write_text("city -> place\nproduct -> -\nprson -> agent\n")
    done = evidex("train", "train.conll", "-o", "model", "--labels", "map.txt")
    assert done.returncode == 0 and "Did you mean 'person'?" in done.stderr
    result = json.loads(evidex("extract", "model", "-", "--lang", "en", stdin="It rained in Brno on Monday.").stdout)
    assert [(m["type"], m["text"]) for m in result["mentions"]] == [("place", "Brno")]
    card = Tagger.load(tmp_path / "model").card
    assert (card["types"], card["sources"]) == (["person", "place"], ["train.conll"])


def test_folds_print_the_spread_beside_the_baselines(evidex):
    done = evidex("train", "train.conll", "--folds", 3, "--two-step")
    for part in ("3 folds by document", "±", "identification", "Classification", "dictionary baseline", "overlap"):
        assert part in done.stdout


def test_the_card_holds_the_scores(evidex, tmp_path):
    card = json.loads(
        evidex("train", "train.conll", "-o", "model", "--dev", "dev.conll", "--folds", 2, "--json").stdout
    )
    assert card == Tagger.load(tmp_path / "model").card
    assert card["scores"]["dev"]["strict"]["f1"] > 0.9 and len(card["scores"]["folds"]["folds"]) == 2


def test_gold_may_list_the_values_of_its_pages(evidex, tmp_path):
    (tmp_path / "pages").mkdir()
    (tmp_path / "pages/a.html").write_text("<p>Ask <b>Anna Roth</b> about it.")
    item = {"page": "a.html", "lang": "en", "complete_for": ["name"], "records": [{"name": "Anna Roth"}]}
    (tmp_path / "gold.jsonl").write_text(json.dumps(item))
    card = json.loads(evidex("train", "gold.jsonl", "-o", "model", "--json").stdout)
    assert card["data"]["mentions"] == {"name": 1} and card["features"]["layout"]


def test_a_broken_corpus_is_named_and_repaired_only_on_request(evidex, tmp_path):
    (tmp_path / "broken.conll").write_text("in O\nBrno I-city\n\nin O\nLima B-city\n")
    done = evidex("train", "broken.conll", "-o", "model")
    assert done.returncode == 2 and "broken.conll:2" in done.stderr and not (tmp_path / "model").exists()
    assert evidex("train", "broken.conll", "-o", "model", "--repair", "conlleval").returncode == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), "Give -o MODEL"),
        (("-o", "train.conll"), "would replace an input"),
        (("--ontology", "contacts"), "Give -o FOLDER"),
        (("--folds", 1), "Give 2 or more"),
        (("--folds", 5000), "too small"),
        (("-o", "model", "--from", "dev.conll"), "not a tagger model"),
    ],
)
def test_faults_are_explained(evidex, arguments, message):
    done = evidex("train", "train.conll", *arguments)
    assert done.returncode == 2 and message in done.stderr


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("map.tsv", "PER\tperson\nMISC\t\n"),
        ("map.csv", "\ufeffPER;person\r\n\r\nMISC;-\r\n"),
        ("map.txt", "# types\nPER   person\nMISC O\n"),
        ("map", "PER=person\nMISC =\n"),
        ("map.txt", "PER: person\nMISC:\n"),
        ("map.yaml", "PER: person\nMISC: null\n"),
        ("map.json", '{"PER": "person", "MISC": null}'),
    ],
)
def test_label_maps_are_read_as_people_write_them(tmp_path, name, content):
    (tmp_path / name).write_text(content)
    assert read_label_map(tmp_path / name) == {"PER": "person", "MISC": None}


@pytest.mark.parametrize(
    ("content", "message"), [("A,b\nA,c\n", ":2: 'A' is given two"), ("A,b,c\n", ":1: "), ("\n", "empty")]
)
def test_an_unclear_label_map_is_refused(tmp_path, content, message):
    (tmp_path / "map.csv").write_text(content)
    with pytest.raises(EvidexError, match=message):
        read_label_map(tmp_path / "map.csv")
