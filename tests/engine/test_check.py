import json
from pathlib import Path

import pytest

from evidex.experiment.check import check_ontology
from evidex.ontology import pack_names

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize("what", ["contacts", EXAMPLES / "seminars", EXAMPLES / "incidents"], ids=str)
def test_shipped_examples_pass(what):
    assert what in pack_names() or what.is_dir()
    check = check_ontology(what)
    assert check.examples
    assert list(map(str, check.failures)) == []


def test_all_faults_come_at_once_with_file_line_and_remedy(evidex, tmp_path):
    (tmp_path / "bad.yaml").write_text(
        """\
words: {title: [Dr]}
patterns: {loop: $loop}
types:
  name:
    evidence:
      - {id: a, match: $titel}
      - {id: b, match: '(Title', precison: 0.5}
      - {id: c, is: Word, precision: 2}
      - {id: d, is: Word, precision: 0.001, coverage: 0.9}
      - {id: e, where: 'open("x")'}
records:
  person: {slots: {name: nmae}}
"""
    )
    done = evidex("check", "bad.yaml")
    assert done.returncode == 2
    for expected in (
        "bad.yaml:2: Pattern 'loop' uses itself",
        "bad.yaml:6: Unknown word list or pattern 'titel'. Did you mean 'title'?",
        "bad.yaml:7: 'precison' has no meaning here. Did you mean 'precision'?",
        "bad.yaml:7: Unexpected end at character 7",
        "bad.yaml:8: precision cannot be '2'",
        "bad.yaml:9: 'd' cannot have this precision and coverage",
        "bad.yaml:10: The condition",
        "bad.yaml:12: Unknown type 'nmae'. Did you mean 'name'?",
    ):
        assert expected in done.stderr


def test_failed_examples_and_idle_rules_are_listed(evidex, tmp_path):
    (tmp_path / "o.yaml").write_text(
        """\
languages: [en]
types:
  zip:
    evidence:
      - {id: digits, match: Number}
      - {id: idle, after: postcode}
examples:
  - {text: It is 01234, zip: 01234}
  - {text: In 1999, zip: null}
"""
    )
    done = evidex("check", "o.yaml")
    assert done.returncode == 1
    assert "o.yaml:6: 'idle' never fired" in done.stdout
    assert "o.yaml:9: Expected zip [] but found ['1999']" in done.stdout
    assert "Failed expectations: 1" in done.stdout


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format: 2", "format 2 is unknown"),
        ("extends: o.yaml", "leads back here"),
        ("a: 1\na: 2", "o.yaml:2: 'a' is given twice"),
        ("a: " + "[" * 99 + "]" * 99, "Past the limit"),
        (
            "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(30)),
            "Past the limit",
        ),
    ],
)
def test_files_that_are_refused(evidex, tmp_path, text, message):
    (tmp_path / "o.yaml").write_text(text)
    done = evidex("check", "o.yaml")
    assert (done.returncode, message in done.stderr) == (2, True)


def test_a_new_ontology_passes_its_check_and_is_never_overwritten(evidex):
    assert evidex("init", "mine").returncode == 0
    assert "Failed expectations: 0" in evidex("check", "mine").stdout
    assert evidex("init", "mine").returncode == 2


def test_the_json_schema_describes_rules(evidex):
    assert "precision" in json.loads(evidex("check", "--schema").stdout)["$defs"]["Rule"]["properties"]
