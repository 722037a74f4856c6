import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evidex.core.document import Document
from evidex.core.result import Mention, Record, Result
from evidex.formats import read_corpus, write_corpus

CONLL = "Ann\tB-PER\nleft\tO\nNew\tB-LOC\nYork\tI-LOC\n\n"
WITH_TEXT = ["a.jsonl", "a.ttl", "a.nt", "a.json", "a.doccano.jsonl", "brat"]


@st.composite
def results(draw):
    text = draw(st.text('ab "\\n<>#é😀\n\t', min_size=1, max_size=30))
    edges = st.tuples(st.integers(0, len(text) - 1), st.integers(1, 9), st.sampled_from(["PER", "a/é"]))
    spans = {(start, min(start + size, len(text)), kind) for start, size, kind in draw(st.lists(edges, max_size=4))}
    mentions = [Mention(kind, a, b, text[a:b]) for a, b, kind in sorted(spans) if text[a:b] == text[a:b].strip()]
    return Result(Document(text, draw(st.sampled_from(["a b", "http://x.example/é#1", "<x>"]))), mentions)


@pytest.mark.parametrize("name", WITH_TEXT)
@given(st.lists(results(), min_size=1, max_size=3))
def test_texts_and_spans_survive_a_round_trip(tmp_path_factory, name, written):
    path = tmp_path_factory.mktemp("trip") / name
    write_corpus(written, path)
    essence = [
        sorted((r.text, sorted(m[:4] for m in r.mentions)) for r in side) for side in (written, read_corpus(path))
    ]
    assert essence[0] == essence[1]


@pytest.mark.parametrize("name", [*WITH_TEXT, "a.tsv", "a.conll"])
def test_whatever_is_not_reported_as_lost_comes_back(tmp_path, name):
    ann, bo = Mention("PER", 0, 3, "Ann", confidence=0.5, link="NIL_Ann"), Mention("PER", 8, 10, "Bo", value="Bob")
    document = Document("Ann met Bo", "d.txt", "en", {"site": "s"})
    result = Result(document, [ann, bo], [Record(0, "met", {"Arg1": [ann], "Arg2": [bo]})])
    lost = write_corpus([result], tmp_path / name)
    (again,) = read_corpus(tmp_path / name)
    kept = {
        "texts": again.text == result.text,
        "document ids": again.id == result.id,
        "languages": again.lang == "en",
        "documents' other fields": again.meta == result.meta,
        "records": len(again.records) == 1,
        "links": again.mentions[0].link == ann.link,
        "confidences": again.mentions[0].confidence == 0.5,
        "normalised values": again.mentions[1].value == "Bob",
    }
    assert set(lost) == {name for name, is_kept in kept.items() if not is_kept}


def test_a_failed_document_is_not_written_as_an_empty_one(tmp_path):
    written = [Result(Document("a", "1"), status="failed"), Result(Document("b", "2"))]
    assert write_corpus(written, tmp_path / "a.ttl") == {"failed documents": 1}
    assert [result.id for result in read_corpus(tmp_path / "a.ttl")] == ["2"]


def test_a_folder_of_files_is_one_corpus(saved):
    saved("c/README.txt", "About this corpus")
    saved("c/b/two.conll", "b O\n")
    assert [result.text for result in read_corpus(saved("c/a.conll", "a O\n").parent)] == ["a", "b"]


def test_the_command_converts_and_says_what_is_lost(evidex, saved, tmp_path):
    saved("a.conll", CONLL)
    done = evidex("convert", "a.conll", "-o", "a.jsonl", "--to", "doccano")
    assert done.returncode == 0
    assert "4  given tokens" in done.stderr
    assert json.loads((tmp_path / "a.jsonl").read_text())["label"] == [[0, 3, "PER"], [9, 17, "LOC"]]
    assert evidex("convert", "a.jsonl", "-o", "b.conll").returncode == 0
    assert (tmp_path / "b.conll").read_text() == CONLL


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("good.conll bad.conll -o old.jsonl", "--repair conlleval"),
        ("good.conll -o good.conll", "would replace an input"),
        ("good.conll -o a.docx", "No corpus is written as '.docx'"),
        ("missing.tsv -o a.jsonl", "missing.tsv: No such file"),
        ("good.conll -o a.jsonl --to docano", "Did you mean 'doccano'?"),
    ],
)
def test_a_refused_conversion_changes_nothing(evidex, saved, tmp_path, arguments, message):
    files = [saved("good.conll", CONLL), saved("bad.conll", CONLL + "x\tI-PER\n"), saved("old.jsonl", "old")]
    done = evidex("convert", *arguments.split())
    assert (done.returncode, message in done.stderr) == (2, True)
    assert sorted(tmp_path.iterdir()) == sorted(files)
    assert files[2].read_text() == "old"


@pytest.mark.parametrize(
    ("path", "documents", "mentions"),
    [
        ("entities/mobie/dev.conll2003.gz", 494, 2793),
        ("entities/germeval2014/NER-de-dev.tsv.gz", 1, 2674 + 212),
        ("entities/meddocan/dev.tar.gz", 250, 5801),
        ("linking/kore50/kore50-nif.ttl.gz", 50, 144),
        ("linking/voxel-en/2019_05_19_VoxEL.ttl.gz", 15, 1107),
        ("linking/ncbi-medic/NCBIdevelopset_corpus.txt.gz", 100, 787),
        ("linking/formats/label-studio/biographynet.export-min.json.gz", 2, 34),
    ],
)
def test_public_corpora(corpora, path, documents, mentions):
    read = read_corpus(corpora / path, "conlleval")
    assert (len(read), sum(len(result.mentions) for result in read)) == (documents, mentions)
