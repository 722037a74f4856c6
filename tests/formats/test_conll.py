import gzip
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evidex.core.document import Document
from evidex.core.errors import EvidexError
from evidex.core.result import Mention, Result
from evidex.formats import read_corpus, read_documents, write_corpus
from evidex.formats.conll import read_conll

PLAIN = "Jiří B-PER\nAsh I-PER\nleft O\n#Brno B-LOC\n\n# O\nOslo B-LOC\n"
TEXT = "Jiří Ash left #Brno\n# Oslo"
FOUND = [("PER", "Jiří Ash"), ("LOC", "#Brno"), ("LOC", "Oslo")]


def found(results):
    return [(mention.type, mention.text) for result in results for mention in result.mentions]


def numbered(text):
    sentences = [sentence.split("\n") for sentence in text.strip().split("\n\n")]
    return "\n".join("".join(f"{n} {line}\n" for n, line in enumerate(lines, 1)) for lines in sentences)


@pytest.mark.parametrize(
    "content",
    [
        PLAIN,
        PLAIN.strip(),
        PLAIN.replace(" ", "\t"),
        PLAIN.replace(" ", ","),
        PLAIN.replace(" ", ";").replace("\n\n", "\n;\n"),
        PLAIN.replace(" ", "   ").replace("\n", " \n"),
        PLAIN.replace(" ", "\t", 2),
        PLAIN.replace(" ", "\t").replace("\n\n", "\t\n\t\n\n"),
        PLAIN.replace("\n", "\r\n"),
        "\ufeff\n\n" + PLAIN,
        PLAIN.encode("utf-16"),
        "# sent_id = 1\n# two\n" + PLAIN,
        "# sent_id = 1\n" + PLAIN.replace(" ", " NN I-NP "),
        "-DOCSTART- -X- O O\n\n" + PLAIN,
        "Token\tTag\n" + PLAIN.replace(" ", "\t"),
        "#\tsource\n" + numbered(PLAIN).replace(" ", "\t"),
        numbered(PLAIN).replace("\n", " - -\n").replace("\n - -", "\n"),
    ],
)
def test_every_way_of_saving_gives_the_same_corpus(saved, content):
    results = read_corpus(saved("a.conll", content))
    assert [result.text for result in results] == [TEXT]
    assert found(results) == FOUND
    assert results[0].sentences == [(0, 19), (20, 26)]


def test_gzip_and_a_name_that_says_nothing(saved):
    assert found(read_corpus(saved("train.txt.gz", gzip.compress(PLAIN.encode())))) == FOUND


@pytest.mark.parametrize(
    "tags",
    [
        "B-X I-X B-X O B-Y",
        "I-X I-X B-X O I-Y",
        "I-X E-X I-X O I-Y",
        "B-X E-X S-X O S-Y",
        "B-X L-X U-X O U-Y",
        "X-B X-I X-B O Y-B",
        "B_X I_X B_X _ B_Y",
    ],
)
def test_tag_schemes(saved, tags):
    path = saved("a.conll", "".join(f"{word} {tag}\n" for word, tag in zip("abcde", tags.split(), strict=True)))
    assert found(read_corpus(path)) == [("X", "a b"), ("X", "c"), ("Y", "e")]


def test_bare_types_and_a_type_named_o(saved):
    assert found(read_corpus(saved("a.conll", "Ann PERSON\nAsh PERSON\nleft O\n"))) == [("PERSON", "Ann Ash")]
    assert found(read_corpus(saved("b.conll", "Bible B-O\nleft O\n"))) == [("O", "Bible")]


@pytest.mark.parametrize("separator", ["\t", " "])
def test_a_token_may_hold_a_space(saved, separator):
    path = saved("a.conll", "in|O\nNew York|B-LOC\nnow|O\n".replace("|", separator))
    assert found(read_corpus(path)) == [("LOC", "New York")]


def test_a_broken_sequence_names_its_line_and_the_option_that_reads_it(saved, caplog):
    path = saved("a.conll", "Ann B-PER\nleft O\n\nOslo I-LOC\n")
    with pytest.raises(EvidexError, match=r"(?s)a\.conll:4: I-LOC continues no mention.*--repair conlleval"):
        read_corpus(path)
    assert found(read_corpus(path, "conlleval")) == [("PER", "Ann"), ("LOC", "Oslo")]
    assert "repaired by 'conlleval': 1" in caplog.text
    assert found(read_corpus(path, "discard")) == [("PER", "Ann")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a S-X\nb B-X\nc O\n", ":2: B-X leaves its mention unclosed"),
        ("a B-X\nb I-X\nc B-X\nd BX\ne O\n", ":4: 'BX' is not a tag"),
        ("a B-X\nb\nc O\n", ":2: 'b' has 1 columns, where most have 2"),
        ("Plain text, this.\nNo\nlabels here\n", "This is no corpus"),
        ("a DT\nb NN\n", "No column holds tags"),
    ],
)
def test_faults_name_their_place(saved, content, message):
    with pytest.raises(EvidexError, match=message):
        read_corpus(saved("a.conll", content))


def test_an_unknown_policy_is_refused(saved):
    with pytest.raises(EvidexError, match="Did you mean 'snap'"):
        read_corpus(saved("a.conll", PLAIN), "snapp")


def test_documents_and_their_ids(saved):
    results = read_corpus(saved("a.conll", "# newdoc id = one\na O\n\n-DOCSTART- -two- O\n\nb B-X\n-DOCSTART-\nc O\n"))
    assert [(result.id.rpartition("/")[2], result.text) for result in results] == [
        ("one", "a"),
        ("two", "b"),
        ("a.conll#3", "c"),
    ]
    assert results[1].mentions == [Mention("X", 0, 1, "b")]


def test_nested_columns_are_layers_but_gold_beside_predictions_is_not(saved):
    nested = saved("a.conll", "Oslo B-ORG B-LOC\nBank I-ORG O\n")
    assert found(read_corpus(nested)) == [("ORG", "Oslo Bank"), ("LOC", "Oslo")]
    rivals = saved("b.conll", "Ann B-PER B-PER\nin O O\nOslo B-LOC O\n")
    assert found(read_corpus(rivals)) == [("PER", "Ann")]
    assert found(read_corpus(rivals, columns="2")) == [("PER", "Ann"), ("LOC", "Oslo")]
    assert found(read_corpus(saved("c.conll", "Ann B-PER B-person\n"))) == [("person", "Ann")]
    with pytest.raises(EvidexError, match="--columns 2 for the first, or --columns 3"):
        read_corpus(saved("d.conll", "Ann B-PER O\n"))


def test_a_header_names_tags_and_links(saved):
    rows = ["TOKEN NE-COARSE-LIT NE-FINE-LIT NEL-LIT", "# hipe2022:document_id = d1", "Oslo B-loc B-loc.adm Q585|Q1"]
    path = saved("a.tsv", "\n".join(row if row[0] == "#" else row.replace(" ", "\t") for row in rows))
    (result,) = read_corpus(path)
    assert (result.id, result.mentions) == ("d1", [Mention("loc", 0, 4, "Oslo", link="Q585")])
    assert found(read_corpus(path, columns="NE-FINE-LIT")) == [("loc.adm", "Oslo")]


def conllu(*rows):
    return "".join("\t".join([number, word, *"_" * 7, misc]) + "\n" for number, word, misc in map(str.split, rows))


def test_conllu_brackets(saved):
    head = "# newdoc id = d\n# global.Entity = GRP-etype-identity\n"
    rows = ["1-2 Oslo's _", "1 Oslo Entity=(1-person(2-place-Oslo%2C_Norway)", "2 's _", "2.1 x _", "3 mayor Entity=1)"]
    (result,) = read_corpus(saved("a.conllu", head + conllu(*rows)))
    assert [(m.type, m.text, m.entity, m.link) for m in result.mentions] == [
        ("person", "Oslo 's mayor", "1", None),
        ("place", "Oslo", "2", "Oslo,_Norway"),
    ]
    with pytest.raises(EvidexError, match=":4: Entity 1 opens here and never closes"):
        read_corpus(saved("b.conllu", head + conllu(*rows[:-1])))


def test_conllu_tags_in_the_last_column(saved):
    path = saved("a.conllu", conllu("1 Ann NER=B-PER", "2 Ash SpaceAfter=No|NER=I-PER", "3 . _"))
    assert found(read_corpus(path)) == [("PER", "Ann Ash")]


@pytest.mark.parametrize("content", ["Ann\n#x\n\nleft\n", "Ann I-A\n#x B-B\n\nleft I-C\n", "1 Ann\n2 #x\n\n1 left\n"])
def test_documents_need_no_tags_and_never_carry_them(saved, content):
    (document,) = read_documents(saved("a.conll", content))
    assert (document.text, document.segmentation.columns) == ("Ann #x\nleft", {})


def test_an_empty_file_has_no_documents(saved):
    assert read_corpus(saved("a.conll", "")) == read_documents(saved("b.conll", "\n\n# no = more\n")) == []


def test_writing_keeps_tokens_and_columns_and_puts_the_outer_tag_last(saved, tmp_path):
    (document,) = read_documents(saved("a.conll", "ex-Oslo NNP O\nBank NNP O\n\nU.S. NNP B-LOC\n"))
    mentions = [Mention("LOC", 3, 7, "Oslo"), Mention("big org", 0, 12, "ex-Oslo Bank")]
    lost = write_corpus([Result(document, mentions)], tmp_path / "b.conll")
    expected = "ex-Oslo\tNNP\tB-LOC\tB-big_org\nBank\tNNP\tO\tI-big_org\n\nU.S.\tNNP\tO\tO\n\n"
    assert (tmp_path / "b.conll").read_text() == expected
    assert lost["edges inside a token"] == 1


def test_a_text_without_tokens_is_split_for_writing(tmp_path):
    write_corpus(
        [Result(Document("Ann left. She is in Oslo."), [Mention("LOC", 20, 24, "Oslo")])], tmp_path / "a.conll"
    )
    assert (tmp_path / "a.conll").read_text() == "Ann\tO\nleft\tO\n.\tO\n\nShe\tO\nis\tO\nin\tO\nOslo\tB-LOC\n.\tO\n\n"


def test_first_difference(saved):
    one, other = (read_conll(saved("a.conll", f"a O\nextraordinaril{end} O\n")) for end in "ye")
    assert (one.first_difference(one), one.first_difference(other)) == (None, 1)
    assert one.first_difference(read_conll(saved("b.conll", "a O\n"))) == 1


def test_reading_imports_nothing_heavy(saved):
    code = "import sys; from evidex.formats import read_corpus; read_corpus(sys.argv[1]); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code, saved("a.conll", PLAIN)], text=True).split()
    assert not {"numba", "pyoxigraph"} & set(modules)


def conlleval(sentences):
    spans, place = [], 0
    for sentence in sentences:
        previous = "O"
        for _, tag in sentence:
            if tag[0] in "IE" and previous[0] in "BI" and previous[2:] == tag[2:]:
                spans[-1][1] += 1
            elif tag != "O":
                spans.append([place, place + 1, tag[2:]])
            previous, place = tag, place + 1
    return spans


WORDS = st.text("a#-Oé😀,", min_size=1, max_size=12)
TAGS = st.sampled_from(
    ["O"] + [f"{role}-{kind}" for role in "BIES" for kind in ("X", "a_very_long_type_1", "a_very_long_type_2")]
)


@given(st.lists(st.lists(st.tuples(WORDS, TAGS), min_size=1), min_size=1), st.sampled_from(["\t", " "]))
def test_any_tags_are_read_as_conlleval_does_and_survive_writing(tmp_path_factory, sentences, separator):
    sentences = [[("first", "B-X"), ("second", "O")], *sentences]
    path = tmp_path_factory.mktemp("conll") / "a.conll"
    path.write_text("\n".join("".join(separator.join(row) + "\n" for row in rows) for rows in sentences), "utf-8")
    file = read_conll(path, "conlleval")
    spans = file.spans
    assert [[a, b, spans.types[c]] for a, b, c in zip(*spans[:3], strict=True)] == conlleval(sentences)
    (result,) = file.results()
    assert result.text == "\n".join(" ".join(word for word, _ in rows) for rows in sentences)
    write_corpus([result], path)
    (again,) = read_corpus(path)
    assert (again.text, again.mentions) == (result.text, result.mentions)
