import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import evidex
from evidex.readers.language import with_language


def texts(document, pairs):
    layout = document.layout
    return {tuple(document.text[layout.start[e] : layout.end[e]].strip() for e in pair) for pair in pairs}


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<b>N</b>ovák<br>Praha", "Novák\nPraha"),
        ("<p>Dr. M&uuml;l&shy;ler<p>Dvor\u030ca\u0301k", "Dr. Müller\n\nDvořák"),
        ("<b>Ann Ash</b><i>Nurse</i>", "Ann Ash Nurse"),
        ("a<script>b</script><style>c</style><select><option>d</select> e", "a e"),
        ("<pre>a  b\nc</pre>", "a b\nc"),
        ("<div>" * 5000 + "deep", "deep"),
    ],
)
def test_visible_text(html, text):
    assert evidex.read_html(html).text == text


@pytest.mark.parametrize(
    ("declared", "saved_as"),
    [("windows-1250", "cp1250"), (None, "cp1250"), ("windows-1250", "utf-8"), (None, "utf-16")],
)
def test_encodings(tmp_path, declared, saved_as):
    meta = f'<meta charset="{declared}">' if declared else ""
    (tmp_path / "a.html").write_bytes(f"<html>{meta}<p>Šťastný</p>".encode(saved_as))
    assert evidex.read(tmp_path / "a.html").text == "Šťastný"


def test_utf8_is_seen_after_a_long_stretch_of_ascii(tmp_path):
    (tmp_path / "a.html").write_text(f"<script>{'x=1; ' * 99_000}</script><p>Šťastný", "utf-8")
    assert evidex.read(tmp_path / "a.html").text == "Šťastný"


def test_headers_are_found_through_spanning_cells():
    page = evidex.read_html(
        "<table><tr><th>Unit<th colspan=2>Person<tr><td rowspan=2>Surgery<td>Ann<td>Ash<tr><td>Bo<td>Birch</table>"
    )
    assert texts(page, page.layout.headers) >= {("Birch", "Person"), ("Bo", "Surgery"), ("Surgery", "Unit")}
    assert ("Bo", "Unit") not in texts(page, page.layout.headers)


@given(
    st.lists(st.sampled_from(["<p>", "</p>", "<b>", "</b>", "<td rowspan=0>", "<table>", "<tr>", "<br>", "a", " é"]))
)
def test_elements_nest_within_the_text(parts):
    page = evidex.read_html("".join(parts))
    layout = page.layout
    assert (layout.start[layout.parent] <= layout.start).all()
    assert (layout.end <= layout.end[layout.parent]).all()
    assert layout.end[0] == len(page.text)


def test_sites_come_from_urls_then_subfolders_then_the_folder(tmp_path):
    (tmp_path / "all/one").mkdir(parents=True)
    (tmp_path / "all/a.txt.gz").write_bytes(gzip.compress(b"text"))
    (tmp_path / "all/logo.png").write_bytes(b"\x89PNG")
    (tmp_path / "all/one/b.html").write_text("<p>b")
    (tmp_path / "all/one/c.html").write_text('<link rel=canonical href="https://www.c.example/x"><p>c')
    line = {"id": 7, "html": "<p>d", "url": "http://d.example", "lang": "DE-at", "desk": "news"}
    (tmp_path / "all/one/d.jsonl").write_text(json.dumps(line) + "\n\n", "utf-8-sig")
    documents = list(evidex.read_all(tmp_path / "all"))
    assert [document.meta["site"] for document in documents] == ["all", "one", "c.example", "d.example"]
    assert (documents[3].id, documents[3].lang, documents[3].meta["desk"]) == ("7", "de", "news")


@pytest.mark.parametrize(
    ("html", "lang"),
    [
        ("<html lang=en><p>Naše ordinace je otevřena každý všední den a ráda vás přivítá bez objednání.", "cs"),
        ("<html lang=de><footer>Klinik Nord, Tel. 030/450 500</footer>", "de"),
        ("<html lang=cs><p>Tel. 224 961 111", "cs"),
        ("<p>Tel. 224 961 111, IČO 00064165", "cs"),
        ("<p>Dzień dobry, zapraszamy do naszej przychodni w Warszawie w każdy dzień tygodnia.", "pl"),
    ],
)
def test_language(html, lang):
    assert with_language(evidex.read_html(html)).lang == lang
