import pytest

import evidex

ONTOLOGY = """
words:
  known: [Eva Roth, Jan Roth, Roth, Ms Roth, E. Roth, World Food Programme, WFP, Nations unies, ONU, fire truck, truck,
    Jan Novák, Jana Nováka, Novákovi, "Acme, Inc", Acme Inc, Acme, "ČEZ, a. s", ČEZ, "Roth, Eva"]
types:
  thing:
    coreference: [same, short_name, acronym, inflected]
    evidence: [{id: listed, match: $known}]
"""


def load(tmp_path, ontology, lang):
    (tmp_path / "ontology.yaml").write_text(ontology)
    return evidex.load(tmp_path / "ontology.yaml", evidex.Options(lang=lang, evidence=True))


@pytest.mark.parametrize(
    ("lang", "text", "groups"),
    [
        ("en", "World Food Programme (WFP) met Eva Roth. WFP thanked Roth.", "11212"),
        ("en", "Eva Roth met Jan Roth. Roth left, and Roth came.", "1234"),
        ("en", "Eva Roth came. Ms Roth, or E. Roth, left.", "111"),
        ("en", "Acme, Inc is Acme Inc, or Acme. Roth, Eva is Eva Roth.", "11122"),
        ("cs", "Firma ČEZ, a. s. je ČEZ.", "11"),
        ("en", "A fire truck passed a truck and two trucks.", "122"),
        ("cs", "Jan Novák přišel. Viděli Jana Nováka a psali Novákovi.", "111"),
    ],
)
def test_mentions_of_one_thing_share_an_entity(tmp_path, lang, text, groups):
    mentions = load(tmp_path, ONTOLOGY, lang).extract(text).mentions
    assert "".join(mention.entity.removeprefix("thing-") for mention in mentions) == groups


def test_an_ontology_links_a_type_to_a_table_beside_it(tmp_path):
    (tmp_path / "agencies.csv").write_text("id,name\nQ204344,World Food Programme\n")
    extractor = load(tmp_path, ONTOLOGY + "    link: agencies.csv\n", "en")
    long, short, person = extractor.extract("The World Food Programme (WFP) met Eva Roth.").mentions
    assert [(m.link, m.value) for m in (long, short)] == [("Q204344", "World Food Programme")] * 2
    assert (person.link, person.value) == ("NIL", "Eva Roth")
    assert "link: long form" in [term.rule for term in short.evidence]


@pytest.mark.parametrize(
    ("lang", "text", "wording", "base"),
    [
        ("el", "ΑΘΗΝΑ", "ΑΘΗΝΑ", "Αθήνα"),
        ("cs", "v Praze", "Praze", "Praha"),
        ("fi", "Helsingissä", "Helsingissä", "Helsinki"),
    ],
)
def test_inflected_names_keep_their_wording_and_get_their_base(tmp_path, lang, text, wording, base):
    (tmp_path / "towns.csv").write_text("name\nΑθήνα\nPraha\nHelsinki\n")
    ontology = "types:\n  town: {link: towns.csv, evidence: [{id: capital, match: Capital}]}"
    (mention,) = load(tmp_path, ontology, lang).extract(text).mentions
    assert (mention.text, mention.value) == (wording, base)
