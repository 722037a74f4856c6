import json

import pytest

import evidex
from evidex import EvidexError, Options

PAGE = """<title>Team</title><table><tr><th>Name<th>Phone<th>E-mail<th>Department
<tr><td>Dr. Ann Ash<td>+1 217 555 0142<td>a.ash@clinic.example<td rowspan=2>Department of Surgery
<tr><td>Dr. Bo Birch<td>+1 217 555 0143<td>birch@other.example</table>"""


def extract(tmp_path, listed, page=PAGE, what="contacts", name="listed.csv"):
    (tmp_path / name).write_text(listed, "utf-8")
    return evidex.load(what, Options(lang="en"), suppress=tmp_path / name).extract(evidex.read_html(page))


@pytest.mark.parametrize(
    "listed",
    [
        *("Ann Ash", "ASH, ANN", "Dr. Ann Ash", "Änn Ash", "A.Ash@Clinic.example", "@clinic.example"),
        *("Ann Ash <nobody@x.example>", "mailto:a.ash@clinic.example", "+12175550142", "(217) 555-0142"),
        *("'+12175550142", "001 217 555 0142", "# asked in May\n\nCarla Cole\nAnn Ash\n"),
        "Opted out\n\nName;Reason;Date\nAnn Ash;Bo Birch told her;2024-05-06",
        *("Dr Ann Ash", "Ann Marie Ash", "Ann Ash, Director", "Ann Ash\nCarla Cole\nEmail\nc@x.example"),
        *(f"{heading};Email\nAnn Ash;c@x.example" for heading in ("Contact name", "Customer", "Jméno a příjmení")),
        'Name,Work addresses\nCarla Cole,"c@x.example; a.ash@clinic.example"',
        "Vorname;Name\nAnn;Ash",
        "Name;Rufnummer;Seit\nCarla Cole;217 555 0142;6.5.2024",
        "First name,Last name\nAnn,Ash",
        "Kontakt,E-Mail\n,a.ash@clinic.example",
    ],
)
def test_a_listed_person_goes_as_a_whole_and_others_stay(tmp_path, listed):
    result = extract(tmp_path, listed)
    assert [record["name"][0].text for record in result.records] == ["Bo Birch"]
    assert result.records[0]["department"]
    assert not any(part in repr((result.text, result.mentions, result.records)) for part in ("Ash", "ash@", "0142"))
    assert all(result.text[mention.start : mention.end] == mention.text for mention in result.mentions)
    assert len(result.text) == len(evidex.read_html(PAGE).text)


def test_a_passage_is_kept_without_what_is_listed(tmp_path):
    page = "<p>We collect your personal data, and Ann Ash (tel. 217-555-0142) stores them safely."
    result = extract(tmp_path, "Ann Ash\n+1 217 555 0142", page, "statements")
    assert "personal data, and ███████ (tel. ████████████) stores" in result.mentions[0].text
    assert "Ash" not in repr(result.mentions)


def test_the_command_leaves_no_trace_in_its_output(tmp_path, evidex):
    (tmp_path / "listed.txt").write_text("Ann Ash")
    document = {"html": PAGE + "<p>Ann B. Ash, MD, is on leave.", "author": ["Ash, Ann"]}
    done = evidex("extract", "contacts", "-", "--suppress", "listed.txt", "--evidence", stdin=json.dumps(document))
    assert "Birch" in done.stdout
    assert "Ash" not in done.stdout


@pytest.mark.parametrize("entry", ["4.20225E+11", "555", "ann@clinic"])
def test_an_entry_that_could_match_nothing_is_refused(tmp_path, entry):
    with pytest.raises(EvidexError, match=r"listed\.csv:2"):
        extract(tmp_path, f"Bo Birch\n{entry}")


def test_an_empty_file_is_refused_and_a_bare_heading_is_not(tmp_path):
    with pytest.raises(EvidexError, match="list is empty"):
        extract(tmp_path, "")
    assert len(extract(tmp_path, "name\n").records) == 2


@pytest.mark.parametrize(
    "wording",
    [
        "Ann M. Ash",
        "Ann Marie Ash",
        "217-555-0143 24 hours",
        "bo.birch(at)clinic.com",
        "bo [dot] birch at clinic dot com",
    ],
)
def test_a_pack_that_does_not_look_for_it_leaks_nothing(tmp_path, wording):
    listed, page = "Ann Ash\n+1 217 555 0143\nbo.birch@clinic.com", f"<p>Two died, says {wording}, in a fire."
    assert extract(tmp_path, listed, page, "events").text.replace("█", "").replace(" 24 hours", "") == (
        "Two died, says , in a fire."
    )


def test_a_lemma_gives_nobody_away(tmp_path, evidex):
    (tmp_path / "listed.txt").write_text("Ann Ash")
    (tmp_path / "in.conll").write_text("Ann Ann PROPN B-PER\nAsh Ash PROPN I-PER\nleft leave VERB O\n")
    evidex("extract", "entities", "in.conll", "--lang", "en", "--suppress", "listed.txt", "-o", "out.conll")
    assert "leave" in (written := (tmp_path / "out.conll").read_text("utf-8"))
    assert "Ash" not in written
