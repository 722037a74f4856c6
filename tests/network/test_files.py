import csv
from xml.etree import ElementTree

import networkx as nx
import pytest

from evidex.formats import write_corpus
from evidex.network import build_network, write_network

ODD = '=Ash <b> & "Co"'


@pytest.fixture
def results(report):
    records = [("membership", {"member": [0], "group": [1]})]
    return [
        report(f"[{ODD}] of [o:Oxfam] met \x01[Birch].", "a.txt", "2024-05-08", records=records),
        report(f"[Birch] thanked [o:Oxfam] and [{ODD}].", "b.txt", "2025-01-02"),
    ]


@pytest.mark.parametrize(
    ("suffix", "read"), [("graphml", nx.read_graphml), ("gexf", nx.read_gexf), ("gexf.gz", nx.read_gexf)]
)
def test_graph_files_read_back(results, tmp_path, suffix, read):
    write_network(build_network(results), tmp_path / f"net.{suffix}")
    graph = read(tmp_path / f"net.{suffix}")
    assert graph.nodes[f"agent:{ODD}"]["label"] == ODD
    assert graph.nodes["agent:Birch"]["degree"] == 2
    assert sorted(tie["tie"] for tie in graph[f"agent:{ODD}"]["organization:Oxfam"].values()) == [
        "membership",
        "sentence",
    ]
    (tie,) = graph["agent:Birch"]["organization:Oxfam"].values()
    assert (tie["weight"], tie["sources"]) == (2, "a.txt#0-36 | b.txt#0-40")
    assert tie["sentences"].endswith(f"Birch thanked Oxfam and {ODD}.")


def test_dynetml_has_a_network_for_each_cell(results, tmp_path):
    write_network(build_network(results), tmp_path / "net.dynetml")
    root = ElementTree.parse(tmp_path / "net.dynetml")
    classes = {one.get("id"): {node.get("id") for node in one.iter("node")} for one in root.iter("nodeclass")}
    assert [one.get("type") for one in root.iter("nodeclass")] == ["Agent", "Organization"]
    links = [(cell, link) for cell in root.iter("network") for link in cell.iter("link")]
    assert sum(float(link.get("value")) for _, link in links) == 6
    assert all(link.get(end) in classes[cell.get(end)] for cell, link in links for end in ("source", "target"))


def test_the_command_writes_slices_as_tables(results, evidex, tmp_path):
    write_corpus(results, tmp_path / "results.jsonl")
    run = evidex("network", "results.jsonl", "-o", "net.csv", "--slices", "year", "--cell", "agent,organization")
    assert run.returncode == 0, run.stderr

    def rows(name):
        with (tmp_path / name).open(encoding="utf-8-sig") as stream:
            return list(csv.DictReader(stream))

    assert sorted(row["tie"] for row in rows("net.2024.csv")) == ["membership", "sentence"]
    assert {row["label"] for row in rows("net.2025.nodes.csv")} == {f"'{ODD}", "Birch", "Oxfam"}
    assert {(row["document"], row["date"]) for row in rows("net.2025.sources.csv")} == {("b.txt", "2025-01-02")}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["-o", "net.png"], ".graphml"),
        (["-o", "net.csv", "--by", "sentences"], "Did you mean 'sentence'?"),
        (["-o", "net.csv", "--since", "2030"], "No mention is dated"),
    ],
)
def test_bad_options_are_refused(results, evidex, tmp_path, options, message):
    write_corpus(results, tmp_path / "results.jsonl")
    run = evidex("network", "results.jsonl", *options)
    assert (run.returncode, message in run.stderr) == (2, True)
    assert not list(tmp_path.glob("net*"))
