import csv
import gzip
import json
import subprocess
import sys
from pathlib import Path

import pytest

CLINIC = Path(__file__).parents[2] / "examples" / "clinic"
FOOTER = "<footer>Dr Ann Ash, Phone: (217) 555-0142</footer>"


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def write(folder, pages):
    for name, html in pages.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(html, "utf-8")


def test_the_example_site_gives_a_row_for_each_contact(evidex, tmp_path):
    assert evidex("extract", "contacts", CLINIC, "-o", "out.csv").returncode == 0
    by_name = {row["name"]: row for row in rows(tmp_path / "out.csv")}
    ann = by_name["Ann Ash"]
    assert (ann["subtype"], ann["department"]) == ("medical_responsible", "Family Medicine")
    assert (ann["phone"], ann["email"]) == ("'+12175550142", "ash@riverside-clinic.example")
    assert (ann["site"], len(ann["sources"].split("; "))) == ("riverside-clinic.example", 2)
    assert by_name["Carla Cole"]["job"] == "Nurse Practitioner"


def test_a_footer_on_500_pages_is_one_row(evidex, tmp_path):
    write(tmp_path, {f"site/{n}.html": FOOTER for n in range(500)})
    evidex("extract", "contacts", "site", "-o", "out.csv", "--lang", "en")
    [row] = rows(tmp_path / "out.csv")
    assert len(row["sources"].split("; ")) == 500


def test_rows_merge_neither_across_sites_nor_on_a_name_alone(evidex, tmp_path):
    other = "<p>Dr Ann Ash, ann@x.example"
    write(tmp_path, {"all/a/1.html": FOOTER, "all/b/1.html": FOOTER, "all/b/2.html": other})
    evidex("extract", "contacts", "all", "-o", "out.csv", "--lang", "en")
    assert [row["site"] for row in rows(tmp_path / "out.csv")] == ["a", "b", "b"]


def test_namesakes_with_one_job_and_two_phones_stay_apart(evidex, tmp_path):
    pages = {f"site/{n}.html": f"<p>Dr Ann Ash, Nurse, Phone: (217) 555-014{n % 2}" for n in range(3)}
    write(tmp_path, pages)
    evidex("extract", "contacts", "site", "-o", "out.csv", "--lang", "en")
    assert [len(row["sources"].split("; ")) for row in rows(tmp_path / "out.csv")] == [2, 1]


def test_a_document_past_the_limit_fails_alone(evidex, tmp_path):
    write(tmp_path, {"in/a.txt": "a " * 2_000_001, "in/b.html": FOOTER})
    done = evidex("extract", "contacts", "in", "--lang", "en")
    assert (done.returncode, "a.txt: Longer than the limit" in done.stderr) == (1, True)
    assert [json.loads(line)["status"] for line in done.stdout.splitlines()] == ["failed", "ok"]


def test_no_cell_is_a_formula_or_loses_its_zero(evidex, tmp_path):
    write(
        tmp_path, {"o.yaml": "types: {line: {evidence: [{id: a, match: Line}]}}", "a.txt": "=1+1\n01234\n+420\n@x\nok"}
    )
    evidex("extract", "o.yaml", "a.txt", "-o", "out.csv", "--lang", "en")
    assert "".join(row["text"] for row in rows(tmp_path / "out.csv")).count("'") == 4


def test_bad_files_are_named_and_the_rest_are_done(evidex, tmp_path):
    write(tmp_path, {"in/good.html": FOOTER, "in/empty.html": "", "in/lines.jsonl": '{"text": "a"}\n{oops\n[]\n'})
    (tmp_path / "in/binary.html").write_bytes(bytes(range(256)) * 9)
    (tmp_path / "in/cut.html.gz").write_bytes(gzip.compress(FOOTER.encode() * 99)[:40])
    done = evidex("extract", "contacts", "in", "missing.html", "--lang", "en")
    assert done.returncode == 1
    for place in (
        "empty.html: ",
        "binary.html: ",
        "cut.html.gz: ",
        "lines.jsonl:2: ",
        "lines.jsonl:3: ",
        "missing.html: ",
    ):
        assert place in done.stderr
    statuses = [json.loads(line)["status"] for line in done.stdout.splitlines()]
    assert (statuses.count("ok"), statuses.count("failed")) == (2, 6)


def test_an_unknown_output_format_is_refused_with_the_choices(evidex):
    done = evidex("extract", "contacts", CLINIC, "-o", "out.json")
    assert (done.returncode, ".csv, .tsv, .xlsx" in done.stderr) == (2, True)


def test_when_nothing_can_be_done_the_old_output_stays(evidex, tmp_path):
    write(tmp_path, {"out.csv": "earlier"})
    assert evidex("extract", "contacts", "missing", "-o", "out.csv").returncode == 2
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


@pytest.mark.parametrize("stdin", [FOOTER, json.dumps({"html": FOOTER}), "Phone: (217) 555-0142"])
def test_standard_input(evidex, stdin):
    result = json.loads(evidex("extract", "contacts", "-", "--evidence", stdin=stdin).stdout)
    [phone] = result["records"][0]["slots"]["phone"]
    assert (result["format"], phone["value"]) == (1, "+12175550142")
    assert result["text"][phone["start"] : phone["end"]] == phone["text"]
    assert phone["evidence"]


def test_output_is_the_same_for_any_number_of_workers(evidex, tmp_path):
    write(tmp_path, {f"site/{n}.html": FOOTER.replace("42", f"{n:02}") for n in range(40)})
    one, two = (evidex("extract", "contacts", "site", "--lang", "en", "--workers", n).stdout for n in (1, 2))
    assert one == two
    assert len(one.splitlines()) == 40


def test_explain_shows_rules_and_weights(evidex):
    shown = evidex("explain", "contacts", CLINIC / "team.html", "Bo Birch").stdout
    assert "Taken, as the name of contact" in shown
    assert "after a title" in shown


def test_help_loads_no_kernel():
    code = "import sys, evidex.cli; evidex.cli.app(['--help'], standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"numba", "numpy"} & set(loaded)
