import csv
from dataclasses import replace

import pytest
from browser import chromium, page  # noqa: F401
from evaluate.made import doc, docs, listing, record, value

from evidex.core.document import Document
from evidex.core.errors import EvidexError
from evidex.core.result import Result
from evidex.evaluate import compare

# ruff: noqa: F811

MARKUP = "<img src=x onerror=alert(1)></script><b>"
GOLD = [
    doc("😀 [Jan|PER|Q1] met [Ann Ash|PER|Q2] in [Oslo|LOC|Q3] . Jan left [Bergen|LOC|NIL] .", "one", "en"),
    doc(f"{MARKUP} [=1+1|<i>T|javascript:alert(1)] [Köln|LOC|Q4]", MARKUP, "de"),
    doc("[Praha|LOC|Q5]", "three", "cs"),
]
OLD = [
    doc("😀 [Jan|PER|Q1|0.9] met [Ann|PER|Q2|0.5] Ash in [Oslo|PER|Q3] . [Jan|PER|Q1] left [Bergen|LOC|Q9] .", "one"),
    doc(f"{MARKUP} [=1+1|<i>T|javascript:alert(2)] Köln", MARKUP),
    Result(Document("", "three"), status="failed", error="HTTP 500"),
]
NEW = [replace(GOLD[0], mentions=GOLD[0].mentions[1:]), *GOLD[1:]]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("report")
    compare(GOLD, {"old": OLD, "new": NEW}).write_report(path)
    return path


def settle(page):
    page.wait_for_function("() => document.querySelector('main').dataset.address === location.hash")


def visit(page, folder, view):
    page.goto(f"{(folder / 'index.html').as_uri()}#{view}")
    settle(page)


def click(page, target):
    target.click()
    settle(page)


def test_numbers_lead_to_their_mentions(page, folder):
    visit(page, folder, "overview")
    assert "Documents failed, and left out of the scores: 1 of 3" in page.inner_text("main")
    targets = page.locator(
        ".stack a, .confusion td a, .legend a, .outcomes td:nth-child(5) a, .measures td:nth-child(7) a"
    )
    links = targets.evaluate_all("links => links.map(a => [a.getAttribute('href'), a.textContent])")
    counted = [(href, text.split()[-1]) for href, text in links if "outcome=errors" not in href]
    assert len(counted) > 50
    for href, number in counted[:24] + counted[24::5]:
        visit(page, folder, href[1:])
        assert page.inner_text("#found").split()[0] == number, href


def test_search_and_filters(page, folder):
    visit(page, folder, "mentions?outcome=errors")
    assert page.inner_text("#found") == "6 mentions"
    page.keyboard.type("/koln", delay=5)
    page.get_by_role("heading", name="1 mention", exact=True).wait_for()
    assert page.input_value("#search") == "koln"
    assert (
        page.locator(".listing mark").all_inner_texts()
        == page.locator(".strings td:first-child").all_inner_texts()
        == ["Köln"]
    )
    click(page, page.locator("a.context"))
    assert page.inner_text("mark.current") == "Köln"


def test_a_document_side_by_side_and_its_keys(page, folder):
    visit(page, folder, "document?number=0")
    gold, system = (page.locator(".prose").nth(side).locator("mark") for side in (0, 1))
    assert gold.all_inner_texts() == ["Jan", "Ann Ash", "Oslo", "Bergen"]
    assert system.evaluate_all("marks => marks.map(mark => mark.dataset.label[0])") == list("✓↔≠+⊕")
    assert page.get_attribute("a.outside", "href") == "https://www.wikidata.org/wiki/Q1"
    assert "2–5" in page.inner_text(".listing")
    for key, shown in (("ArrowRight", MARKUP), ("n", "failed: HTTP 500"), ("p", MARKUP), ("ArrowLeft", "Bergen")):
        page.keyboard.press(key)
        settle(page)
        assert shown in page.inner_text("main")
    page.keyboard.press("e")
    settle(page)
    assert page.locator("mark.current").all_inner_texts() == ["Ann Ash", "Ann"]


@pytest.mark.parametrize("view", ["overview", "mentions", "documents", "document?number=1", "systems", "suspects"])
def test_markup_and_script_ids_stay_text(page, folder, view):
    visit(page, folder, view)
    assert page.locator("main img, main i, main script, a[href^='javascript']").count() == 0
    assert {"documents": MARKUP, "suspects": "Jan"}.get(view, "<i>T") in page.inner_text("main")


def test_fixed_and_broken(page, folder):
    visit(page, folder, "systems")
    assert (page.inner_text("#fixed b"), page.inner_text("#broken b")) == ("6", "1")
    assert "Who wins by language" in page.inner_text("main")
    click(page, page.locator("#broken"))
    assert page.locator(".listing mark").all_inner_texts() == ["Jan"]


def test_nested_and_crossing_marks_keep_the_text(page, folder):
    visit(page, folder, "overview")
    marked = page.evaluate("""() => {
        const spans = [[0, 5], [2, 3], [4, 8]].map(([start, end], id) => ({start, end, id}));
        const node = Evidex.h("p", Evidex.highlight("😀bcdefghi", spans));
        const wording = ({id}) => [...node.querySelectorAll(`[data-span="${id}"]`)].map(m => m.textContent).join("");
        return [node.textContent, ...spans.map(wording)];
    }""")
    assert marked == ["😀bcdefghi", "😀bcde", "c", "efgh"]


def test_ten_thousand_documents_draw_one_page_at_a_time(page, tmp_path):
    gold = docs(*(f"[Name{n}|PER] went" for n in range(10_000)))
    compare(gold, {"most": [r if n % 10 else replace(r, mentions=[]) for n, r in enumerate(gold)]}).write_report(
        tmp_path
    )
    visit(page, tmp_path, "documents?state=empty")
    assert (page.inner_text("#found"), page.locator("tbody tr").count()) == ("1,000 documents", 50)
    visit(page, tmp_path, "mentions?outcome=missing&q=name999")
    assert page.locator(".listing mark").all_inner_texts() == ["Name9990"]


def test_a_long_document_comes_in_parts(page, tmp_path):
    gold = doc("".join(f"Line {n} is about [Name{n}|PER] .\n" for n in range(2000)))
    compare([gold], {"all but one": [replace(gold, mentions=gold.mentions[:-1])]}).write_report(tmp_path)
    visit(page, tmp_path, "document?number=0")
    assert page.locator(".prose").count() < 1000
    page.keyboard.press("e")
    settle(page)
    assert page.inner_text("mark.current") == "Name1999"


def test_listed_values_are_shown_in_the_systems_text(page, tmp_path):
    found = replace(doc("[Ann Ash|name], tel. 224-961", "page.html"), records=[record(name=value("name", "Ann Ash"))])
    compare([listing(record(name="ann ash", phone="224 961"))], {"rules": [found]}).write_report(tmp_path)
    visit(page, tmp_path, "document?number=0")
    assert page.locator(".prose").first.locator("mark").all_inner_texts() == ["Ann Ash", "224-961"]
    assert page.locator(".record").count() == 2


def test_the_table_has_nelevals_names_and_no_formula(folder):
    with (folder / "mentions.tsv").open(encoding="utf-8", newline="") as stream:
        header, *rows = csv.reader(stream, delimiter="\t")
    assert header[:6] == ["outcome", "document", "start", "end", "gold", "system"]
    assert [row[:6] for row in rows[:3]] == [
        ["correct link", "one", "2", "5", "Q1", "Q1"],
        ["missing", "one", "10", "17", "Q2", ""],
        ["extra", "one", "10", "13", "", "Q2"],
    ]
    assert {"nil-as-link", "wrong-link"} < {row[0] for row in rows}
    assert "'=1+1" in {row[6] for row in rows}


def test_a_report_replaces_only_a_report(tmp_path):
    comparison = compare(GOLD, {"new": NEW})
    (tmp_path / "notes.txt").write_text("mine")
    comparison.write_report(tmp_path)
    comparison.write_report(tmp_path)
    names = {"notes.txt", "index.html", "evidex-files", "scores.json", "mentions.tsv", "suspects.tsv"}
    assert {path.name for path in tmp_path.iterdir()} == names
    (tmp_path / "site").mkdir()
    (tmp_path / "site/scores.json").write_text("mine")
    with pytest.raises(EvidexError, match=r"would replace scores\.json"):
        comparison.write_report(tmp_path / "site")
    assert [path.read_text() for path in (tmp_path / "site").iterdir()] == ["mine"]
