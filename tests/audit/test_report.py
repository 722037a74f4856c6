import csv
import json
from pathlib import Path

from browser import chromium, page  # noqa: F401

CLINIC = Path(__file__).parents[2] / "examples/clinic"


def test_the_example_clinic_meets_every_criterion_until_they_are_changed(evidex, tmp_path):
    first = evidex("audit", CLINIC, "-o", "out")
    assert first.returncode == 0, first.stderr
    (site,) = json.loads((tmp_path / "out/audit.json").read_text())["sites"]
    assert [outcome["verdict"] for outcome in site["criteria"].values()] == ["found"] * 7
    assert site["criteria"]["personal_data"]["findings"][0]["pages"] == ["privacy.html"]
    (tmp_path / "out/criteria.yaml").write_text(
        "criteria: {aim: {title: Aim, find: {from: statements, type: mission}}}"
    )
    second = evidex("audit", CLINIC, "missing", "-o", "out")
    assert (second.returncode, "Aim" in second.stdout, "Funding" in second.stdout) == (1, True, False)
    assert "missing: There is no such file or folder" in second.stderr


def test_the_table_leads_to_passages_and_changes_which_stay_text(audit, save, pages, tmp_path, page):  # noqa: F811
    hostile = "=1+1 <img src=x onerror=alert(1)>"
    sites = save(hostile, pages), save("empty", {"index.html": "<p>Hello.</p>"})
    audit(*sites)
    save(hostile, {"about.html": pages["about.html"].replace("town", "&lt;script>alert(1)&lt;/script>")})
    audit(*sites)
    with (tmp_path / "out/sites.csv").open(encoding="utf-8-sig") as table:
        assert [row[:5] for row in csv.reader(table)] == [
            ["site", "mission", "funding", "personal_data", "changes"],
            [f"'{hostile}", "found", "not found", "found", "1"],
            ["empty", "not found", "not found", "not found", "0"],
        ]
    page.goto((tmp_path / "out/index.html").as_uri())
    page.get_by_role("link", name=hostile).click()
    assert page.locator("#changes del").inner_text() == "town."
    assert page.locator("#changes ins").inner_text() == "<script>alert(1)</script>."
    assert "two years" in page.locator("#criterion-personal_data blockquote").inner_text()
