import pytest

spacy = pytest.importorskip("spacy")

TEXT = "😀 Dr. Ann Ash, Tel. 030/450 500, ash@klinik.example"


def pipeline(**config):
    nlp = spacy.blank("de")
    nlp.add_pipe("evidex", config={"what": "contacts", **config})
    return nlp


def test_mentions_become_entities_and_records_stay_whole():
    doc = pipeline()(TEXT)
    assert {span.label_: span._.value for span in doc.ents}["phone"] == "+4930450500"
    assert [span.text for span in doc.spans["evidex"] if span.label_ == "name"] == ["Ann Ash"]
    assert doc._.evidex["evidex"]["records"][0]["slots"]["email"][0]["value"] == "ash@klinik.example"


@pytest.mark.parametrize(("overwrite", "label"), [(False, "PER"), (True, "name")])
def test_earlier_entities_stay_unless_asked(overwrite, label):
    nlp = pipeline(overwrite_ents=overwrite)
    nlp.add_pipe("entity_ruler", first=True).add_patterns([{"label": "PER", "pattern": "Ash"}])
    assert [span.label_ for span in nlp(TEXT).ents if "Ash" in span.text] == [label]


def test_pipelines_and_documents_can_be_saved(tmp_path):
    pipeline().to_disk(tmp_path)
    nlp = spacy.load(tmp_path)
    docs = [nlp(TEXT), nlp("")]
    stored = spacy.tokens.DocBin(docs=docs, store_user_data=True).to_bytes()
    again = next(spacy.tokens.DocBin().from_bytes(stored).get_docs(nlp.vocab))
    assert [span._.value for span in again.ents] == [span._.value for span in docs[0].ents] != []
