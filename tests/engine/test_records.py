import pytest

import evidex

STAFF = r"""
words: {known: [Ann Ash, Bo Birch, John Smith, Jane Smith, Smith], unit: [Surgery, Dentistry]}
types:
  name: {coreference: [same, short_name], evidence: [{id: a, match: longest($known)}]}
  unit: {evidence: [{id: a, match: $unit}]}
  phone: {value: number, evidence: [{id: a, match: '`\d{3}`'}]}
  email: {evidence: [{id: a, match: 'Lower ~"@"~ Lower'}]}
records:
  person:
    key: name
    slots: {name: {type: name, max: 1}, phone: phone, email: {type: email, max: 1}, unit: {type: unit, shared: header}}
    evidence: [{id: alike, resembles: [name, email], precision: 0.99}]
    axioms: [name or phone, 999 not in phone]
"""


def records(extractor, html, **meta):
    found = extractor.extract(evidex.read_html(html, meta=meta)).records
    return [{slot: " + ".join(m.text for m in mentions) for slot, mentions in record.slots.items()} for record in found]


def test_the_tree_decides_whose_a_phone_is(load):
    assert records(load(STAFF), "<div><p>101<p>Ann Ash</div><div><p>102<p>Bo Birch</div>") == [
        {"name": "Ann Ash", "phone": "101"},
        {"name": "Bo Birch", "phone": "102"},
    ]


def test_resemblance_decides_where_layout_cannot(load):
    assert records(load(STAFF), "<p>Ann Ash, birch@x, Bo Birch")[1] == {"name": "Bo Birch", "email": "birch@x"}
    assert records(load(STAFF), "<p>Ann Ash, ash@x, Bo Birch")[0] == {"name": "Ann Ash", "email": "ash@x"}


def test_a_row_without_a_name_is_a_record_of_its_own(load):
    html = "<table><tr><td>Ann Ash<td>101<tr><td>Bo Birch<td>102<tr><td>Desk<td>103</table>"
    assert records(load(STAFF), html)[1:] == [{"name": "Bo Birch", "phone": "102"}, {"phone": "103"}]


def test_a_heading_is_shared_by_the_records_under_it(load):
    html = "<h2>Surgery</h2><p>Ann Ash<p>Bo Birch<h2>Others</h2><p>John Smith"
    assert [record.get("unit") for record in records(load(STAFF), html)] == ["Surgery", "Surgery", None]


def test_an_axiom_drops_the_mention_that_breaks_it(load):
    assert records(load(STAFF), "<p>Ann Ash 101 999" + "<p>word " * 99 + "<p>a@x") == [
        {"name": "Ann Ash", "phone": "101"}
    ]


def test_a_short_name_joins_the_one_person_it_fits(load):
    later = "<h2>News</h2><p>Smith has the number 101"
    assert records(load(STAFF), f"<p>John Smith{later}") == [{"name": "John Smith", "phone": "101"}]
    assert records(load(STAFF), f"<p>John Smith<p>Jane Smith{later}")[2] == {"name": "Smith", "phone": "101"}


def test_post_processing_reads_the_documents_category(load):
    extractor = load(
        STAFF
        + """
postprocess:
  - {for: person, if: "document.category == 'imprint'", subtype: owner}
  - {for: phone, if: value > 500, drop: true}
"""
    )
    for category, subtype in (("imprint", "owner"), (None, None)):
        [record] = extractor.extract(evidex.read_html("Ann Ash 101 777", meta={"category": category})).records
        assert (record.subtype, [m.value for m in record["phone"]]) == (subtype, [101])


def test_extending_a_pack_adds_words_and_changes_rules(load):
    extractor = load(
        """
extends: contacts
words: {specialty: [Xylotherapy]}
types: {email: {evidence: [{id: plain, precision: 0}], fitted: null}}
"""
    )
    [record] = extractor.extract(evidex.read_html("<h2>Xylotherapy</h2><p>Dr Ann Ash, ash@x.example")).records
    assert (record["department"][0].text, record["email"]) == ("Xylotherapy", ())


@pytest.mark.parametrize("within", [{"within": "sentence"}, {"within": "line"}, {"within": "match"}, {}])
@pytest.mark.parametrize("match", ["<to: Break>", "has(Any+)"])
def test_a_record_may_match_line_breaks_and_reach_the_end(load, within, match):
    record = {"slots": {"to": "name"}, "evidence": [{"id": "a", "match": match}], **within}
    extractor = load({"types": {"name": {"evidence": [{"id": "a", "match": "Title"}]}}, "records": {"r": record}})
    assert [mention.text for mention in extractor.extract("we met\n\nAnn").mentions] == ["Ann"]
