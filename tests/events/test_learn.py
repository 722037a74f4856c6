from pathlib import Path

import pytest

import evidex
from evidex.core.document import Document
from evidex.core.errors import EvidexError
from evidex.learn.align import read_parallel
from evidex.learn.lexicon import Seeds, learn_patterns, learn_words, read_seeds, translate_words
from evidex.readers import read_all

DUTCH = Path(__file__).parents[2] / "examples" / "dutch"


def test_words_like_the_seeds_come_first_and_are_written_as_a_word_list(tmp_path):
    proposal = learn_words(read_seeds(DUTCH / "people.yaml"), read_all(DUTCH / "news.txt"), top=3)
    words = [candidate.text for candidate in proposal.candidates["person"]]
    assert len(words) == 3
    assert set(words) <= {"soldaat", "student", "reiziger", "bewoner", "toerist"}
    proposal.save(tmp_path / "kept.yaml")
    assert read_seeds(tmp_path / "kept.yaml") == Seeds("nl", {"person": words})


def test_learned_patterns_fill_a_slot(tmp_path):
    seeds = read_seeds(DUTCH / "roles.yaml")
    learn_patterns(seeds, read_all(DUTCH / "news.txt"), DUTCH / "base.yaml").save(tmp_path / "roles.yaml")
    # With the verb in the wrong list, only the learned rule can tell whom it is about.
    words = "words: {was_accused: doodde, fire: brand}"
    (tmp_path / "ontology.yaml").write_text(f"extends: ['{DUTCH / 'base.yaml'}', roles.yaml]\nlanguage: nl\n{words}")
    [fire] = evidex.load(tmp_path).extract(Document("De brand doodde zes mensen.", lang="nl")).records
    assert [mention.text for mention in fire["dead"]] == ["zes mensen"]


def test_a_list_is_translated_by_parallel_text():
    seeds = read_seeds("events", "en", ["earthquake", "explosion"])
    found = translate_words(seeds, read_parallel([DUTCH / "pairs.tsv"]), "nl").candidates
    assert {name: own[0].text for name, own in found.items()} == {
        "earthquake": "aardbeving",
        "explosion": "ontploffing",
    }


@pytest.mark.parametrize("text", ["", "Niets.", "een twee drie " * 9])
def test_seeds_that_are_not_in_the_text_are_an_error(text):
    with pytest.raises(EvidexError, match=r"no text|too rare"):
        learn_words(Seeds("nl", {"person": ["soldaat"]}), [Document(text)])


def test_a_list_for_patterns_must_name_a_slot():
    with pytest.raises(EvidexError, match="dead"):
        learn_patterns(Seeds("en", {"daed": ["die"]}), [Document("Two died.")])


def test_the_columns_of_parallel_text_are_picked_by_language(evidex, tmp_path):
    rows = ["\t".join(line.split("\t")[::-1]) for line in (DUTCH / "pairs.tsv").read_text("utf-8").splitlines()]
    (tmp_path / "pairs.tsv").write_text("\n".join(["nl\ten", *rows]), "utf-8")
    done = evidex("learn", "words", "events", "pairs.tsv", "--lang", "en", "--only", "earthquake", "--to", "nl")
    assert "- aardbeving" in done.stdout
