"""Reading parallel text, and aligning the sentences of documents."""

import gzip
import random

import pytest

from evidex.core.errors import EvidexError
from evidex.learn.align import Translation, align, read_lexicon, read_parallel

SOURCE, TARGET = ['"Hello," said Anna.', "# 1 is Berlin."], ["«Ciao», disse Anna.", "Il n° 1 è Berlino."]
TMX = """<?xml version="1.0" encoding="{}"?><!DOCTYPE tmx SYSTEM "tmx14.dtd"><tmx><header srclang="EN-GB"/><body>
<tu><tuv xml:lang="it-IT"><seg>«Ciao», disse <hi>Anna</hi>.</seg></tuv>
<tuv xml:lang="en-GB"><seg>"Hello," said <bpt i="1">&lt;b></bpt>Anna<ept i="1">&lt;/b></ept>.</seg></tuv></tu>
<tu><tuv lang="EN"><seg>Untranslated</seg></tuv><tuv lang="de"><seg>Nur deutsch</seg></tuv></tu>
<tu><tuv lang="EN"><seg># 1 is Berlin.</seg></tuv><tuv lang="IT"><seg>Il n° 1 è Berlino.</seg></tuv></tu>
</body></tmx>"""


def rows(pattern, heading=""):
    return heading + "".join(pattern.format(*pair) for pair in zip(SOURCE, TARGET, strict=True))


FILES = {
    "plain.tsv": rows("{}\t{}\n").encode(),
    "windows.TSV": rows("{}\t{}\r\n", "Source\tTarget\r\n").encode("utf-16"),
    "reversed.tsv": rows("{1}\t{0}\n", "it\ten\n").encode(),
    "wide.tsv": rows("s1\t{}\tnein\t{}\n", "id\tEN\tde\tit-IT\n").encode(),
    "linked.tsv.gz": gzip.compress(rows("{}\t{}\t0-0 1-1\n").encode()),
    "quoted.tsv": rows("{}\t{}\n").replace(SOURCE[0], '"""Hello,"" said Anna."').encode(),
    "titled.tsv": rows("{}\t{}\tchecked\n", "Glossary\t\t\n\t\t\nen\tit\tnotes\n").encode(),
    "bars.txt": rows("{} ||| {}\n").encode(),
    "memory.tmx": TMX.format("UTF-8").encode(),
    "wide.tmx": TMX.format("UTF-16").encode("utf-16"),
}


@pytest.mark.parametrize("name", FILES)
def test_every_form_of_one_file_reads_alike(tmp_path, name):
    (tmp_path / name).write_bytes(FILES[name])
    (found,) = read_parallel([tmp_path / name], "en" if name == "wide.tsv" else None, "it")
    assert (found.source, found.target, found.is_paired) == (SOURCE, TARGET, True)


@pytest.mark.parametrize(
    ("name", "content", "to", "message"),
    [
        ("a.tmx", TMX.format("UTF-8"), None, "Cannot tell the source and the target among: it, en, de"),
        ("a.tmx", TMX.format("UTF-8"), "el", "no text in 'el'"),
        ("a.tmx", TMX.format("UTF-8")[:-30], "it", r"a.tmx:5: Not valid XML"),
        ("a.txt", "one language\n", "it", "only one language"),
        ("a.tsv", "one\ttwo\tthree\n", "it", "Head the columns"),
        ("a.tsv", "", "it", "is empty"),
        ("a.tsv", "en\tit\none\ttwo\tthree\n", "it", "Row 2 has more cells"),
    ],
)
def test_faults_name_their_cause(tmp_path, name, content, to, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(EvidexError, match=message):
        read_parallel([tmp_path / name], None, to)


def test_unicode_line_separators_and_a_spare_last_line_shift_nothing(tmp_path):
    (tmp_path / "a").write_text("one\u2028more\x85still\ntwo\n\n\n")
    (tmp_path / "b").write_text("uno\r\ndue")
    (found,) = read_parallel([tmp_path / "a", tmp_path / "b"])
    assert (found.is_paired, found.source[1:], found.target[1:]) == (True, ["two"], ["due"])


@pytest.mark.parametrize("content", ['"en"\t"it"\n"a, b"\t"c"\n', 'en\tit\n"a,\nb"\tc\n', "en;it\na, b;c\n"])
def test_tables_as_spreadsheets_save_them(tmp_path, content):
    (tmp_path / "a.tsv").write_text(content)
    assert pairs_of(read_parallel([tmp_path / "a.tsv"])) == [("a, b", "c")]


def test_tagged_tokens_are_one_language_whatever_the_suffix(samples, tmp_path):
    for lang in ("en", "it"):
        (tmp_path / f"{lang}.tsv").write_bytes((samples / f"gold.{lang}.conll").read_bytes())
    found = pairs_of(read_parallel([tmp_path / "en.tsv", tmp_path / "it.tsv"]))
    assert found[3] == ("The station is too small .", "La stazione è troppo piccola .")


def test_folders_match_by_name(tmp_path):
    for name in ("en/b.en.txt", "en/a.en.txt", "it/it_a.txt", "it/it_b.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(name)
    found = read_parallel([tmp_path / "en", tmp_path / "it"])
    assert [(*one.source, *one.target) for one in found] == [(f"en/{x}.en.txt", f"it/it_{x}.txt") for x in "ab"]
    (tmp_path / "it/it_c.txt").write_text("sola")
    with pytest.raises(EvidexError, match=r"it_c\.txt: No file in"):
        read_parallel([tmp_path / "en", tmp_path / "it"])


def pairs_of(translations):
    source, target = align(translations).bitext
    return list(zip(source.segments, target.segments, strict=True))


def test_documents_are_aligned_through_omissions_and_joined_sentences(sample, tmp_path):
    target = list(sample.target)
    target[3:5] = [f"{target[3][:-1]} e {target[4]}"]
    del target[16]
    (tmp_path / "en.txt").write_text(" ".join(sample.source))
    (tmp_path / "it.html").write_text("".join(f"<p>{sentence}</p>" for sentence in target))
    found = pairs_of(read_parallel([tmp_path / "en.txt", tmp_path / "it.html"]))
    expected = list(zip(sample.source, sample.target, strict=True))
    expected[17] = sample.source[17], ""
    expected[3:5] = [(" ".join(sample.source[3:5]), target[3])]
    assert found == expected


def test_as_many_lines_by_chance_are_not_taken_for_pairs(tmp_path):
    rng = random.Random(0)
    lines = [" ".join(f"W{rng.randrange(900)}" for _ in range(rng.randint(2, 30))) + "." for _ in range(300)]
    (tmp_path / "a").write_text("\n".join(lines))
    (tmp_path / "b").write_text("\n".join([*lines[:100], *lines[101:200], "Something else.", *lines[200:]]))
    assert read_parallel([tmp_path / "a", tmp_path / "a"])[0].is_paired
    assert sum(one == other for one, other in pairs_of(read_parallel([tmp_path / "a", tmp_path / "b"]))) >= 297


@pytest.mark.parametrize(("rows", "columns"), [(1, 1), (1, 400), (400, 1), (0, 3), (3, 0), (300, 700)])
def test_no_sentence_is_lost_or_moved(rows, columns):
    source, target = [f"Line {n}." for n in range(rows)], [f"Riga {n}." for n in range(columns)]
    found = pairs_of([Translation(["a"], ["b"]), Translation(source, target, is_paired=False)])[1:]
    assert [" ".join(filter(None, side)) for side in zip(*found, strict=True)] == [" ".join(source), " ".join(target)]


def test_links_of_documents_come_with_their_pairs(evidex, sample, tmp_path):
    (tmp_path / "en.txt").write_text(" ".join(sample.source))
    (tmp_path / "it.txt").write_text("\n".join(sample.target))
    assert evidex("align", "en.txt", "it.txt", "-o", "links").returncode == 0
    table = [line.split("\t") for line in (tmp_path / "links.tsv").read_text().splitlines()]
    assert [row[1] for row in table] == sample.target
    assert [row[2] for row in table] == (tmp_path / "links").read_text().splitlines()
    with pytest.raises(EvidexError, match="has 1 lines, but"):
        read_parallel([tmp_path / "en.txt", tmp_path / "it.txt"], paired=True)


@pytest.mark.parametrize("content", ["red\trosso\n", "red rosso\n", "it;en\nrosso;red\n"])
def test_lexicons(tmp_path, content):
    (tmp_path / "words").write_text(content)
    assert read_lexicon(tmp_path / "words", None, "it")[-1] == ("red", "rosso")


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_lexicon_s_title_header_and_half_empty_rows_are_no_entries(tmp_path, end):
    rows = ["Our glossary", "", "it,en", "rosso,red", ",blue", "casa,house", ""]
    (tmp_path / "words.csv").write_bytes(end.join(rows).encode())
    assert read_lexicon(tmp_path / "words.csv", None, "it") == [("red", "rosso"), ("house", "casa")]


@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_the_last_line_end_adds_nothing(tmp_path, end):
    for name, text in (("en.txt", f"One.{end}Two.{end}"), ("it.txt", "Uno.\nDue.\n")):
        (tmp_path / name).write_bytes(text.encode())
    (pairs,) = read_parallel([tmp_path / "en.txt", tmp_path / "it.txt"], paired=True)
    assert list(pairs.source) == ["One.", "Two."]


def test_a_first_entry_that_looks_like_a_language_code_is_no_header(tmp_path):
    (tmp_path / "words.csv").write_text("in,en\nhouse,casa\n")
    assert read_lexicon(tmp_path / "words.csv", "en", "es") == [("in", "en"), ("house", "casa")]
    (tmp_path / "words.csv").write_text("es,en\ncasa,house\n")
    assert read_lexicon(tmp_path / "words.csv", "en-GB", "ES") == [("house", "casa")]
