import gzip
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from itertools import count

import pytest

from evidex import EvidexError, Options
from evidex.batch import Job, extract_to

JOB = Job("contacts", Options(lang="en"))


def interrupted(job, inputs, output, after=1200):
    """Lets a checkpoint fall due, and is then stopped as by Ctrl-C."""
    done = count(1)

    def progress():
        if (number := next(done)) == after - 100:
            time.sleep(1.05)
        elif number == after:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        extract_to(job, inputs, output, 2, progress)
    assert not output.exists()


@pytest.mark.parametrize("name", ["out.jsonl", "out.jsonl.gz", "out.csv", "out.xlsx", "out.conll"])
def test_a_stopped_run_goes_on_to_the_same_output(notes, tmp_path, caplog, name):
    caplog.set_level("INFO")
    clean = extract_to(JOB, [notes], tmp_path / "clean" / name, 1)
    interrupted(JOB, [notes], tmp_path / "again" / name)
    caplog.clear()
    assert extract_to(JOB, [notes], tmp_path / "again" / name) == clean
    assert "Resuming after 1," in caplog.text
    assert "notes.jsonl:102" in caplog.text
    assert (tmp_path / "again" / name).read_bytes() == (tmp_path / "clean" / name).read_bytes()
    assert [path.name for path in (tmp_path / "again").iterdir()] == [name]


@pytest.mark.parametrize("change", ["input", "shorter input", "options", "word list", "suppression"])
def test_nothing_stale_is_kept(notes, tmp_path, change):
    source, words, listed = tmp_path / "notes.jsonl", tmp_path / "days.txt", tmp_path / "listed.txt"
    source.write_text(notes.read_text())
    words.write_text("weekdays")
    listed.write_text("Bo Birch")
    (tmp_path / "o.yaml").write_text(
        "words: {day: {file: days.txt}}\ntypes: {day: {evidence: [{id: listed, match: $day, precision: 0.9}]}}"
    )
    job = Job(tmp_path / "o.yaml", Options(lang="en"), suppress=listed)
    interrupted(job, [source], tmp_path / "out.jsonl")
    match change:
        case "input":
            source.write_text(notes.read_text().replace("note 500 ", "memo 500 "))
        case "shorter input":
            source.write_text("".join(notes.read_text().splitlines(keepends=True)[:700]))
        case "options":
            job = job._replace(options=Options(lang="en", evidence=True))
        case "word list":
            words.write_text("clinic")
        case "suppression":
            listed.write_text("Ann Ash")
    for name in ("out.jsonl", "clean.jsonl"):
        extract_to(job, [source], tmp_path / name)
    assert (tmp_path / "out.jsonl").read_bytes() == (tmp_path / "clean.jsonl").read_bytes()


def test_two_runs_do_not_write_one_output(notes, tmp_path):
    def second_run():
        extract_to(JOB, [notes], tmp_path / "out.csv")

    with pytest.raises(EvidexError, match="Another run"):
        extract_to(JOB, [notes], tmp_path / "out.csv", progress=second_run)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_three_files_the_second_cut_off_killed_and_restarted(notes, tmp_path, evidex):
    (tmp_path / "a.txt").write_text("Dr. Ann Ash, ash@clinic.example")
    (tmp_path / "b.txt.gz").write_bytes(gzip.compress(notes.read_bytes())[:500])
    # Reading a pipe that nobody writes to holds the run until it is killed.
    os.mkfifo(tmp_path / "c.txt")
    arguments = ["extract", "contacts", "a.txt", "b.txt.gz", "c.txt", "--workers", "2", "-o", "out.jsonl"]
    with subprocess.Popen([sys.executable, "-m", "evidex", *arguments], cwd=tmp_path) as run:
        while run.poll() is None:
            with suppress(OSError):
                # This succeeds only once a worker has the pipe open.
                writer = os.open(tmp_path / "c.txt", os.O_WRONLY | os.O_NONBLOCK)
                run.kill()
                run.wait()
                os.close(writer)
            time.sleep(0.02)
    assert run.returncode == -signal.SIGKILL
    assert not (tmp_path / "out.jsonl").exists()
    (tmp_path / "c.txt").unlink()
    (tmp_path / "c.txt").write_text("Dr. Bo Birch, birch@clinic.example")
    done = evidex(*arguments)
    results = list(map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines()))
    assert [(own["id"], own["status"]) for own in results] == [("a.txt", "ok"), ("b.txt.gz", "failed"), ("c.txt", "ok")]
    assert (done.returncode, done.stderr.count("b.txt.gz")) == (1, 1)


def test_a_document_that_takes_too_long_is_named_and_the_rest_go_on(tmp_path, evidex):
    (tmp_path / "a.txt").write_text("Dr. Ann Ash, ash@clinic.example")
    (tmp_path / "stuck.html").write_text("<li>Dr. Ann Ash, +1 217 555 0142" * 150_000)
    done = evidex("extract", "contacts", "stuck.html", "a.txt", "--timeout", 1)
    assert [json.loads(line)["status"] for line in done.stdout.splitlines()] == ["failed", "ok"]
    assert done.returncode == 1
    assert "stuck.html: It took longer than 1 s" in done.stderr


def test_a_longer_time_limit_tries_failed_documents_again(notes, tmp_path, caplog):
    caplog.set_level("INFO")
    interrupted(JOB, [notes], tmp_path / "out.jsonl")
    extract_to(JOB, [notes], tmp_path / "out.jsonl", timeout=500)
    assert "Resuming after 1," not in caplog.text
