import csv
import json
from pathlib import Path

import pytest

from evidex.batch import Job, extract_to
from evidex.batch.incidents import Register
from evidex.core.document import Document
from evidex.core.errors import EvidexError

NEWS = Path(__file__).parents[2] / "examples" / "news.jsonl"


def table(feed, path, **options):
    extract_to(Job("events"), [feed], path, workers=1, **options)
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def test_reports_in_three_languages_make_one_row_with_a_history(tmp_path):
    rows = table(NEWS, tmp_path / "events.csv")
    assert [row["type"] for row in rows] == ["fire", "earthquake", "arrest", "traffic_accident", "riot"]
    fire, quake, arrest = rows[:3]
    assert (fire["time"], fire["location"], fire["dead"], fire["languages"]) == (
        "2024-05-06",
        "Brno",
        "6",
        "cs; de; en",
    )
    assert "2024-05-06 dead 3+" in fire["history"]
    assert (quake["dead"], quake["wounded"]) == ("31+", "100x")
    assert arrest["refers_to"] == fire["incident"]


def test_tomorrows_run_continues_todays_incidents(tmp_path):
    lines = [json.loads(line) for line in NEWS.read_text("utf-8").splitlines()]
    feed, register = tmp_path / "feed.jsonl", tmp_path / "register.jsonl"
    for day in (lines[:1], lines[1:3], lines[1:3]):
        # Without ids, both days' documents are called "feed.jsonl:1".
        feed.write_text("\n".join(json.dumps({k: v for k, v in line.items() if k != "id"}) for line in day))
        fire = table(feed, tmp_path / "events.csv", incidents=register)[0]
    assert (fire["incident"], fire["dead"], fire["reported"]) == ("1", "6", "2024-05-06")
    assert len(json.loads(register.read_text("utf-8").splitlines()[1])["reports"]) == 3


def test_another_file_is_not_taken_for_a_register(tmp_path):
    other = tmp_path / "other.jsonl"
    other.write_bytes(NEWS.read_bytes())
    with pytest.raises(EvidexError, match="not a register"):
        table(NEWS, tmp_path / "events.csv", incidents=other)
    assert other.read_bytes() == NEWS.read_bytes()


def test_geojson_has_longitude_first_and_keeps_rows_without_a_place(tmp_path):
    feed, path = tmp_path / "feed.jsonl", tmp_path / "events.geojson"
    feed.write_text(
        '{"text": "Four died in a fire in Brno.", "lang": "en"}\n{"text": "Floods killed two.", "lang": "en"}'
    )
    extract_to(Job("events"), [feed], path, workers=1)
    fire, flood = json.loads(path.read_text("utf-8"))["features"]
    assert fire["geometry"]["coordinates"] == pytest.approx([16.6, 49.2], abs=0.1)
    assert (fire["properties"]["dead"], flood["geometry"]) == (4, None)


@pytest.mark.parametrize(
    ("text", "date", "incidents"),
    [
        ("The toll of the fire in Brno rose to three.", "2024-05-08", 1),
        ("Two people died in a fire in Czechia.", "2024-05-06", 1),
        ("One man died in a fire in Czechia.", "2024-05-06", 2),
        ("Two people died in a fire in Madrid.", "2024-05-06", 2),
        ("Two people died in a fire in Brno.", "2024-06-06", 2),
        ("Three people died in a fire in Brno on Tuesday.", "2024-05-07", 2),
        ("Two people died in a flood in Brno.", "2024-05-06", 2),
    ],
)
@pytest.mark.parametrize("step", [1, -1])
def test_type_place_and_time_decide(events, text, date, incidents, step):
    reports = [("Two people died in a fire in Brno on Monday.", "2024-05-06"), (text, date)][::step]
    documents = [Document(text, str(at), "en", {"date": date}) for at, (text, date) in enumerate(reports)]
    assert len(Register(events.ontology).add(map(events.extract, documents))) == incidents
