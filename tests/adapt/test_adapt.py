import csv
from dataclasses import replace

import pytest

from evidex import learn
from evidex.core.document import Document
from evidex.core.errors import EvidexError
from evidex.core.result import Mention, Result
from evidex.evaluate import evaluate
from evidex.formats import read_corpus, write_corpus
from evidex.learn.adapt import adapt, worth_labelling
from evidex.tagger import Tagger


def f1(tagger, gold):
    return evaluate(gold, [tagger.extract(result.document) for result in gold]).strict.f1


def labelled(text, **names):
    mentions = [Mention(kind, text.index(name), text.index(name) + len(name), name) for name, kind in names.items()]
    return Result(Document(text, lang="en"), mentions)


@pytest.mark.parametrize("with_source", [False, True])
def test_raw_text_teaches_names_that_a_sentence_alone_leaves_open(tagger, source, new_domain, with_source):
    test = new_domain.gold(100, telling=0)
    adapted = adapt(tagger, new_domain.text(500), source=source if with_source else ()).tagger
    assert f1(tagger, test) < 0.7
    assert f1(adapted, test) > 0.9


def test_misleading_labels_cannot_make_it_worse_on_dev(tagger, source, new_domain):
    swapped = learn.relabel(source, {"person": "place", "place": "person"})
    done = adapt(tagger, new_domain.text(50), gold=swapped, dev=source)
    assert min(done.scores.values()) < done.scores["as given"]
    assert f1(done.tagger, source) >= f1(tagger, source)


def test_a_few_labels_outweigh_the_taggers_guesses(tagger, new_domain):
    text, gold = "It rained near {} all week.", [labelled("It rained near Christmas all week.")] * 3
    assert tagger.extract(gold[0].document).mentions
    adapted = adapt(tagger, new_domain.text(100), gold=gold * 3).tagger
    assert not adapted.extract(gold[0].document).mentions
    assert adapted.extract(Document(text.format(new_domain.names["place"][0]))).mentions


def test_nested_and_two_step_taggers_keep_their_form():
    whole = labelled("We met the Bank of Spain today.", **{"Bank of Spain": "bank", "Spain": "place"})
    for two_step in (False, True):
        adapted = adapt(learn.train([whole] * 10, two_step=two_step), [whole.document] * 30).tagger
        assert {mention.text for mention in adapted.extract(whole.document).mentions} == {"Bank of Spain", "Spain"}


def test_an_ontology_is_distilled(tmp_path, new_domain):
    (tmp_path / "rules.yaml").write_text("types: {town: {evidence: [{id: near, match: near <Title>}]}}")
    student = adapt(tmp_path / "rules.yaml", new_domain.text(200)).tagger
    assert [mention[::3][:2] for mention in student.extract(Document("It rained near Oslo all week.")).mentions] == [
        ("town", "Oslo")
    ]


def test_names_are_compared_across_the_domains(source):
    old = [*source, *[labelled("It rained near Oslo, for a commission.", Oslo="place")] * 3]
    text = [
        Document("They travelled to Oslo by train. It rained near Commission all week. It rained near Bergen all week.")
    ]
    tagger = learn.train(old)
    for given in (old, ()):
        names = {name.text: name for name in adapt(tagger, text, source=given).names()}
        assert [names[name].relation for name in ("Oslo", "Commission", "Bergen")] == [
            "common",
            "different",
            "target only",
        ]
        assert names["Commission"][2:] == ("no name", 3, "place", 1)
        assert any(name.relation == "source only" for name in names.values()) == bool(given)


def test_doubtful_sentences_are_chosen_first_and_once(tagger, source):
    doubts = ["We heard about Quixwy again.", "Nobody mentioned Zephyx there."]
    text = [Document(" ".join([*(one.text for one in source[:40]), *doubts, *doubts]), "news")]
    chosen = worth_labelling(tagger, text, 3)
    assert sorted(one.text for one in chosen[:2]) == sorted(doubts)
    assert chosen[2].text not in doubts
    assert all(text[0].text[one.meta["offset"] :].startswith(one.text) for one in chosen)
    assert worth_labelling(tagger, text, 1, labelled=chosen[:1])[0].text == chosen[1].text


def test_text_without_names_leaves_a_working_tagger(tagger, source):
    done = adapt(tagger, [Document("so"), Document("")])
    assert done.names() == []
    assert f1(done.tagger, source) > 0.9


def test_no_text_and_foreign_types_are_refused(tagger, source):
    with pytest.raises(EvidexError, match="no text"):
        adapt(tagger, [Document(" ")])
    renamed = [replace(one, mentions=[mention._replace(type="PER") for mention in one.mentions]) for one in source]
    with pytest.raises(EvidexError, match="--labels"):
        adapt(tagger, [Document("Some text")], dev=renamed)


def test_the_command_writes_the_model_the_names_and_the_sentences(evidex, tmp_path, tagger, new_domain):
    tagger.save(tmp_path / "old.model")
    (tmp_path / "new.txt").write_text("\n".join(document.text for document in new_domain.text(400)))
    write_corpus(new_domain.gold(50, telling=0), tmp_path / "dev.jsonl")
    files = ("-o", "new.model", "--dev", "dev.jsonl", "--names", "names.csv", "--to-label", "next.jsonl")
    done = evidex("adapt", "old.model", "new.txt", *files, "--count", 5, "--lang", "en")
    assert done.returncode == 0, done.stderr
    scores = Tagger.load(tmp_path / "new.model").card["adaptation"]["dev_f1"]
    assert max(scores.values()) > scores["as given"]
    assert "as given" in done.stdout
    with (tmp_path / "names.csv").open(encoding="utf-8-sig") as stream:
        assert {row["text"] for row in csv.DictReader(stream)} >= set(new_domain.names["place"][:3])
    assert len(read_corpus(tmp_path / "next.jsonl")) == 5


def test_the_command_never_replaces_an_input(evidex, tmp_path):
    (tmp_path / "new.txt").write_text("Some text.")
    assert evidex("adapt", "old.model", "new.txt", "-o", "new.txt").returncode == 2
    assert (tmp_path / "new.txt").read_text() == "Some text."
