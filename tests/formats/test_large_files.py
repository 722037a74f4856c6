"""A long CoNLL file is read a few documents at a time, with the same result."""

import tracemalloc

import pytest

from evidex import EvidexError
from evidex.formats import read_corpus, stream_corpus, stream_documents
from evidex.formats.conll import read_conll

SENTENCE = "Ann\tN\tB-PER\nAsh\tN\tI-PER\n" + ("w" * 200 + "\tV\tO\n") * 8 + "\n"


def corpus(documents, mark="-DOCSTART-\tX\tO\n\n"):
    return "word\tpos\ttag\n" + "".join(mark.format(number) + SENTENCE * 20 for number in range(documents))


def contents(result):
    return result.id, result.text, result.mentions, result.sentences, result.document.segmentation.columns


@pytest.mark.parametrize("mark", ["-DOCSTART-\tX\tO\n\n", "# newdoc id = d{}\n", "-DOCSTART- -d{}-\n\n# newdoc\n", ""])
def test_parts_give_what_the_whole_gives(saved, mark):
    path = saved("a.conll", corpus(200, mark))
    whole = read_conll(path).results()
    assert list(map(contents, stream_corpus(path))) == list(map(contents, whole))
    assert [document.id for document in stream_documents(path)] == [result.id for result in whole]


@pytest.mark.parametrize("fault", ["Bo\tN\tI-LOC\n", "Bo\n"])
def test_a_late_fault_names_its_own_line(saved, fault):
    text = corpus(200)
    with pytest.raises(EvidexError, match=f"a.conll:{len(text.splitlines()) + 1}: "):
        read_corpus(saved("a.conll", text + fault))


def test_memory_is_flat(saved):
    peaks = []
    for documents in (300, 900):
        path = saved("a.conll", corpus(documents))
        tracemalloc.start()
        assert sum(1 for _ in stream_documents(path)) == documents
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.2 * peaks[0]
