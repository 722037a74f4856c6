import pytest

from evidex.core.errors import EvidexError
from evidex.formats import read_corpus, write_corpus


def test_neleval_ends_are_inclusive_and_the_best_candidate_counts(saved, tmp_path):
    lines = [
        "d1\t3\t4",
        "d2\t0\t0\tE1\t0.2\tPER\tE2\t0.7\tORG",
        "",
        'd1\t7\t8\tNIL3\t1\t{"type": "LOC"}',
        "d1\t9\t9\tE1\t",
    ]
    one, two = read_corpus(saved("a.tsv", "\r\n".join(lines)))
    assert [(m.type, m.start, m.end, m.link) for m in one.mentions] == [
        ("entity", 3, 5, None),
        ("LOC", 7, 9, "NIL3"),
        ("entity", 9, 10, "E1"),
    ]
    write_corpus([two], tmp_path / "b.tsv")
    assert (tmp_path / "b.tsv").read_text() == "d2\t0\t0\tE2\t0.7\tORG\n"


def test_neleval_faults(saved, tmp_path):
    with pytest.raises(EvidexError, match=r"a\.tsv:2: .*is not a mention"):
        read_corpus(saved("a.tsv", "d\t1\t2\nd\t5\t2\nd\t1\t2\n"))
    with pytest.raises(EvidexError, match="came without their text"):
        write_corpus(read_corpus(saved("a.tsv", "d\t1\t2\n")), tmp_path / "a.conll")


def test_tokens_with_offsets_are_not_taken_for_neleval(saved):
    assert read_corpus(saved("a.tsv", "Ann\t0\t3\tB-PER\nleft\t4\t8\tO\n"))[0].text == "Ann left"


def test_pubtator(saved):
    lines = ["", "7|t|Gout.", "7|a|Salt | gout", "7\t0\t4\tGout\tDisease\t MESH:D1|D2", "7\t6\t10\tSalt\tChemical\tC1"]
    first, second = read_corpus(saved("a.txt", "\n".join([*lines, "7\tCID\tC1\tD1", "", "8|t|None", "8|a|"])))
    gout, salt = first.mentions
    assert (first.id, first.text, second.id) == ("7", "Gout.\nSalt | gout", "8")
    assert (gout.link, gout.extra) == ("D1", {"same_as": ["D2"]})
    assert (first.records[0].type, first.records[0].slots) == ("CID", {"Arg1": [salt], "Arg2": [gout]})
    with pytest.raises(EvidexError, match=r":6: .*not a line of article 7"):
        read_corpus(saved("a.txt", "\n".join([*lines, "9\t0\t4\tGout\tDisease\tD1"])))
