import math

import pytest

import evidex


def logit(p):
    return math.log(p / (1 - p))


def confidence(load, evidence, text="Ann", **more):
    proposing = {"id": "proposed", "match": "Title", "precision": 0.2}
    types = {"x": {"prior": 0.1, "evidence": [proposing, *evidence], **more}}
    mentions = load({"types": types}, min_confidence=0).extract(text).mentions
    return mentions[0].confidence if mentions else None


def test_evidence_adds_up_in_log_odds(load):
    found = confidence(load, [{"id": "a", "is": "Word", "precision": 0.6}])
    assert logit(found) == pytest.approx(logit(0.2) + logit(0.6) - logit(0.1))


def test_absence_counts_by_coverage(load):
    found = confidence(load, [{"id": "a", "is": "Number", "precision": 0.6, "coverage": 0.5}])
    absent = 0.5 * 0.1 / (1 - 0.5 * 0.1 / 0.6)
    assert logit(found) == pytest.approx(logit(0.2) + logit(absent) - logit(0.1))


def test_a_group_counts_once_by_its_largest_term(load):
    rules = [{"id": f"r{p}", "is": "Word", "precision": p, "group": "g"} for p in (0.3, 0.001, 0.6)]
    assert logit(confidence(load, rules)) == pytest.approx(logit(0.2) + logit(0.001) - logit(0.1))


@pytest.mark.parametrize("rule", [{"is": "Word", "precision": 0}, {"is": "Number", "precision": 0.5, "coverage": 1}])
def test_a_veto_or_a_missing_mandatory_rule_beats_certainty(load, rule):
    assert confidence(load, [{"id": "sure", "is": "Word", "precision": 1}, {"id": "a", **rule}]) is None


def test_length_and_value_distributions(load):
    age = {
        "value": "number",
        "values": {"121..": 0},
        "lengths": {"2..": 0},
        "evidence": [{"id": "n", "match": "Number+"}],
    }
    assert [m.value for m in load({"types": {"age": age}}).extract("aged 42 or 500").mentions] == [42]


def test_the_likeliest_set_wins_not_the_first_match(load):
    types = {
        "early": {"evidence": [{"id": "a", "match": '"a" "b"', "precision": 0.7}]},
        "late": {"evidence": [{"id": "a", "match": '"b" "c"', "precision": 0.9}]},
        "small": {"evidence": [{"id": "a", "match": '"a"', "precision": 0.6}]},
    }
    for order in (types, dict(reversed(types.items()))):
        assert [(m.type, m.text) for m in load({"types": order}).extract("a b c").mentions] == [
            ("small", "a"),
            ("late", "b c"),
        ]


def test_types_that_tie_do_not_depend_on_their_order(load):
    rule = {"evidence": [{"id": "a", "match": "Word"}]}
    assert (
        len({load({"types": dict.fromkeys(names, rule)}).extract("x").mentions[0].type for names in ("ab", "ba")}) == 1
    )


MEMBERS = """
words: {known: [Ann Ash, Bo Birch, Cy Cole]}
types:
  name:
    evidence:
      - {id: listed, match: $known, precision: 0.95}
      - {id: column, match: placed(name), precision: 0.7}
"""
TABLE = "<table>" + "".join(f"<tr><td>{name}<td>Room B" for name in ("Ann Ash", "Bo Birch", "xqa", "Cy Cole"))


def test_an_unknown_word_in_a_column_of_names_is_a_less_sure_name(load):
    found = {m.text: m.confidence for m in load(MEMBERS).extract(evidex.read_html(TABLE)).mentions}
    assert list(found) == ["Ann Ash", "Bo Birch", "xqa", "Cy Cole"]
    assert found["xqa"] < found["Ann Ash"]


def test_wrappers_can_be_switched_off(load):
    assert "xqa" not in [m.text for m in load(MEMBERS, wrappers=False).extract(evidex.read_html(TABLE)).mentions]


def test_wrappers_tell_the_parts_of_a_card_apart(load):
    cards = "".join(f"<div><p>{name}<p>Room B</div>" for name in ("Ann Ash", "Bo Birch", "xqa"))
    assert [m.text for m in load(MEMBERS).extract(evidex.read_html(cards)).mentions] == ["Ann Ash", "Bo Birch", "xqa"]


def test_shown_evidence_sums_to_the_confidence(load):
    for mention in load(MEMBERS, evidence=True).extract(evidex.read_html(TABLE)).mentions:
        assert sum(term.weight for term in mention.evidence) == pytest.approx(logit(mention.confidence))
        assert mention.element.endswith("tr > td")


def test_explain_says_why_not(load):
    extractor = load(
        """
types:
  name:
    evidence:
      - {id: capital, match: Title, precision: 0.6}
      - {id: month, is: '"May"', precision: 0}
      - {id: late, after: '"by"', precision: 0.001}
"""
    )

    def verdict(text):
        return extractor.explain("Ann came in May by Bus", text).reasons[0].verdict

    assert verdict("Ann") == "Taken"
    assert "'month' vetoes" in verdict("May")
    assert "not above 0.5" in verdict("Bus")
    assert "No rule proposes" in verdict("came")
