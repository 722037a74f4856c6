import shutil

import pytest

from evidex.core.document import Document
from evidex.core.errors import EvidexError
from evidex.core.result import Result
from evidex.formats import read_corpus, write_corpus

TEXT = "Ann Ash paid North and South Bank.\nAsh left."
LABELS = """\
T1\tPerson 0 7\tAnn Ash
T2\tPay 8 12\tpaid
T3\tOrg 13 18;29 33\tNorth Bank
T4\tPerson 35 38\tAsh
E1\tPay:T2 Giver:T1 Taker:T3 Taker2:T4
R1\tClient Arg1:T1 Arg2:T3\t
A1\tNegated E1
A2\tKind T1 Name
N1\tReference T1 Wikidata:Q7\tAnn Ash
#1\tAnnotatorNotes T3\tTwo banks
*\tAlias T1 T4
"""


@pytest.fixture
def folder(saved):
    def make(text=TEXT, labels=LABELS):
        saved("gold/a.txt", text)
        return saved("gold/a.ann", labels).parent

    return make


def test_every_kind_of_line(folder):
    (result,) = read_corpus(folder())
    ann, paid, bank, ash = result.mentions
    assert (result.id, result.text) == ("a.txt", TEXT)
    assert (ann.link, ann.extra, ann.entity) == ("Q7", {"attributes": {"Kind": "Name"}}, ash.entity)
    assert bank.extra == {"fragments": [[13, 18], [29, 33]], "note": "Two banks"}
    event, relation = result.records
    assert (event.type, event.slots) == ("Pay", {"trigger": [paid], "Giver": [ann], "Taker": [bank, ash]})
    assert event.extra == {"attributes": {"Negated": True}}
    assert (relation.type, relation.slots) == ("Client", {"Arg1": [ann], "Arg2": [bank]})


def test_everything_survives_writing(folder, tmp_path):
    (result,) = read_corpus(folder())
    assert write_corpus([result], tmp_path / "copy") == {}
    (again,) = read_corpus(tmp_path / "copy")
    assert (again.id, again.mentions, again.records) == (result.id, result.mentions, result.records)


@pytest.mark.parametrize("kind", ["gztar", "zip"])
def test_an_archive_is_read_like_its_folder(folder, tmp_path, kind):
    archive = shutil.make_archive(tmp_path / "packed", kind, folder())
    assert read_corpus(archive)[0].mentions == read_corpus(folder() / "a.ann")[0].mentions


@pytest.mark.parametrize(
    ("text", "offsets"),
    [
        ("\ufeffé Ann", "3 6"),
        ("\ufeffé Ann", "2 5"),
        ("😀 Ann", "3 6"),
        ("ééé Ann", "7 10"),
        ("a\r\nb\r\nAnn\r\n", "4 7"),
        ("a\r\nb\r\nAnn\r\n", "6 9"),
    ],
)
def test_offsets_in_other_units(folder, text, offsets):
    (result,) = read_corpus(folder(text, f"T1\tPerson {offsets}\tAnn\r\n"))
    assert result.mentions[0][1:4] == (result.text.index("Ann"), result.text.index("Ann") + 3, "Ann")


def test_a_span_that_misses_its_text(folder):
    path = folder(labels="\nT1\tPerson 1 8\tAnn Ash\n")
    with pytest.raises(EvidexError, match=r"(?s)a\.ann:2: .*likely span is 0-7.*--repair snap"):
        read_corpus(path)
    assert read_corpus(path, "snap")[0].mentions[0][1:4] == (0, 7, "Ann Ash")
    assert read_corpus(path, "keep")[0].mentions[0].extra == {"anchor": "Ann Ash"}
    assert read_corpus(path, "discard")[0].mentions == []


def test_a_span_one_character_short_of_its_word(folder, caplog):
    path = folder(labels="T1\tPerson 0 6\tAnn As\n")
    assert read_corpus(path)[0].mentions[0].text == "Ann As"
    with pytest.raises(EvidexError, match=r"(?s)a\.ann:1: .*likely span is 0-7 'Ann Ash'.*--repair snap"):
        read_corpus(path, whole_words=True)
    assert read_corpus(path, "snap", whole_words=True)[0].mentions[0].text == "Ann Ash"
    assert "spans that cut a word repaired by 'snap': 1" in caplog.text


@pytest.mark.parametrize(
    ("labels", "message"),
    [("T1\tPerson zero 3\tAnn", "not a line of brat"), ("R1\tKnows Arg1:T1 Arg2:T2", "No line defines T1")],
)
def test_faulty_lines(folder, labels, message):
    with pytest.raises(EvidexError, match=rf"a\.ann:1: .*{message}"):
        read_corpus(folder(labels=labels))
    assert read_corpus(folder(labels=labels), "discard")[0].records == []


def test_a_text_without_labels_is_not_a_text_without_mentions(folder, saved):
    saved("gold/b.txt", "Bo Birch")
    assert [result.id for result in read_corpus(folder())] == ["a.txt"]


def test_a_folder_with_files_is_never_replaced(folder):
    with pytest.raises(EvidexError, match="exists already"):
        write_corpus([], folder())


def test_ids_cannot_leave_the_folder_or_collide(tmp_path):
    write_corpus([Result(Document("x", name)) for name in ("../a", "b/A.txt", "..", "")], tmp_path / "out")
    assert [path.name for path in tmp_path.iterdir()] == ["out"]
    assert len(read_corpus(tmp_path / "out")) == 4
