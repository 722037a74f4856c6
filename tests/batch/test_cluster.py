"""A real scheduler and two worker processes, on loopback."""

import os
import shutil
import signal
from itertools import count
from pathlib import Path

import pytest
from batch_tasks import obey

from evidex import EvidexError, Options
from evidex.batch import Job, extract_to
from evidex.batch.workers import Resources, spread

distributed = pytest.importorskip("distributed")
EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(scope="module")
def cluster():
    settings = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **settings) as running:
        yield running


def test_the_output_is_that_of_one_machine(cluster, evidex, tmp_path):
    shutil.copytree(EXAMPLES / "seminars", tmp_path / "seminars")
    shutil.copytree(EXAMPLES / "clinic", tmp_path / "clinic")
    for what, source, name in (
        ("contacts", f"file://{tmp_path}/clinic", "contacts.csv"),
        ("seminars/ontology.yaml", "seminars/announcements", "seminars.jsonl"),
        ("events", EXAMPLES / "news.jsonl", "events.csv"),
    ):
        done = evidex(
            "extract", what, source, "-o", f"file://{tmp_path}/far/{name}", "--cluster", cluster.scheduler_address
        )
        assert done.returncode == 0, done.stderr
        evidex("extract", what, source, "-o", name)
        assert (tmp_path / "far" / name).read_bytes() == (tmp_path / name).read_bytes()


def test_both_workers_work_and_a_crash_costs_one_item(cluster):
    resources = Resources(cluster=cluster.scheduler_address)
    found = list(spread(obey, ["crash", *["pid"] * 40], resources, lost=lambda item, error: str(error)))
    assert "crashed its worker" in found[0]
    assert len(set(found[1:])) >= 2


def test_a_dask_worker_that_is_killed_costs_nothing(cluster, notes, tmp_path):
    job, done = Job("contacts", Options(lang="en")), count()

    def kill_one():
        if next(done) == 300:
            os.kill(cluster.workers[0].pid, signal.SIGKILL)

    extract_to(job, [notes], tmp_path / "far.jsonl", progress=kill_one, cluster=cluster.scheduler_address)
    extract_to(job, [notes], tmp_path / "near.jsonl")
    assert (tmp_path / "far.jsonl").read_bytes() == (tmp_path / "near.jsonl").read_bytes()


def test_an_address_that_is_none_is_refused():
    with pytest.raises(EvidexError, match="No Dask scheduler answers"):
        list(spread(obey, [1], Resources(cluster="nonsense://127.0.0.1:1")))
