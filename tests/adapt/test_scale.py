"""Raw text is sampled in bounded memory, and the number of workers changes nothing."""

import tracemalloc
from collections import Counter

import pytest

from evidex import Document
from evidex.learn.adapt import adapt
from evidex.learn.sampling import sample_documents, sample_texts


def test_a_text_that_fits_is_kept_whole():
    texts = [f"text {number}" for number in range(100)]
    assert sample_texts(iter(texts), 1000) == texts


def test_a_sample_is_bounded_even_and_in_order():
    def texts():
        return (f"{number}" + " word" * (99 if number % 2 else 9) for number in range(40_000))

    tracemalloc.start()
    sample = sample_texts(texts(), 55_000)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    numbers = [int(text.split()[0]) for text in sample]
    assert 54_900 <= sum(len(text.split()) for text in sample) <= 55_000
    assert peak < sum(map(len, texts())) / 10
    assert (numbers, sample) == (sorted(numbers), sample_texts(texts(), 55_000))
    assert min(Counter((number % 2, number // 20_000) for number in numbers).values()) > 200


def test_distilling_gives_one_model_for_any_workers_and_reads_only_its_sample(tmp_path, monkeypatch):
    # Without a fork, as on Windows and macOS, workers must load the ontology themselves.
    monkeypatch.setattr("evidex.batch.process.Worker.fork", lambda worker: None)
    (rules := tmp_path / "rules.yaml").write_text(
        """types: {item: {evidence: [{id: named, match: '"Item" ":" <Title+>', precision: 0.9}]}}"""
    )
    for workers in (1, 2):
        text = (Document(f"Item: Lamp{'aeiou'[n % 5] * (n % 7)} costs {n} euros.", str(n), "en") for n in range(300))
        done = adapt(rules, text, max_words=1000, workers=workers)
        done.tagger.save(tmp_path / f"{workers}.model")
        assert len(done.text) == 100
    assert (tmp_path / "1.model").read_bytes() == (tmp_path / "2.model").read_bytes()


@pytest.mark.parametrize("separator", ["\n", ". ", " "])
def test_a_long_file_is_sampled_in_pieces(separator):
    long = Document(separator.join(f"word{number}" for number in range(50_000)), "long")
    for documents in ([long], [long, Document("A note.")], [Document("A note."), long]):
        words = [word for one in sample_documents(documents, 10_000) for word in one.text.replace(".", "").split()]
        assert 9_800 < len(words) <= 10_000
        assert set(words) <= {"A", "note", *long.text.replace(".", "").split()}
    assert sample_documents([long], 60_000) == [long]
