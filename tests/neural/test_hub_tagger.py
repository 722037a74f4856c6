import pytest

from evidex.core.document import Document
from evidex.core.errors import EvidexError
from evidex.extractor import load
from evidex.learn.adapt import adapt
from evidex.tagger.neural import load_tagger


def found(tagger, text):
    return [(mention.type, mention.text) for mention in tagger.extract(Document(text, lang="en")).mentions]


def test_a_sentence_far_longer_than_the_window_is_read_to_its_end(hub_name):
    text = "".join(f"{'so ' * gap}Eva Roth came from New York and " for gap in range(40))
    assert found(load_tagger(hub_name), text) == [("PER", "Eva Roth"), ("LOC", "New York")] * 40


@pytest.mark.parametrize(
    "tags",
    [("B-PER", "I-PER", "B-LOC"), ("I-PER", "I-PER", "I-LOC"), ("B-PER", "E-PER", "S-LOC"), ("PER", "PER", "LOC")],
)
def test_every_tag_scheme_gives_the_same_spans(tiny_model, tags):
    tagger = load_tagger(f"hf:{tiny_model(dict(zip(('Eva', 'Roth', 'Brno'), tags, strict=True)))}")
    assert found(tagger, "in Brno Eva Roth said so") == [("LOC", "Brno"), ("PER", "Eva Roth")]


def test_it_serves_as_evidence(hub_name, tmp_path):
    path = tmp_path / "towns.yaml"
    path.write_text(f"taggers: {{hub: '{hub_name}'}}\ntypes: {{town: {{evidence: [{{id: hub, tagger: hub.LOC}}]}}}}")
    assert found(load(path), "Eva Roth visited Brno.") == [("town", "Brno")]


def test_distilling_gives_a_tagger_with_no_network(hub_name):
    student = adapt(hub_name, [Document("Eva Roth visited Brno and so on. Eva came from New York.")] * 20).tagger
    assert student.reader is None
    assert found(student, "Eva Roth came from Brno.") == [("PER", "Eva Roth"), ("LOC", "Brno")]


def test_an_encoder_is_not_taken_for_a_tagger(encoder_folder):
    with pytest.raises(EvidexError, match="does not label tokens"):
        load_tagger(f"hf:{encoder_folder}")
