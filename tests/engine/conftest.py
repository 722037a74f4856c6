import json

import pytest

import evidex


@pytest.fixture
def load(tmp_path):
    """An extractor from YAML text, or from the same as data."""

    def load_ontology(source, **options):
        path = tmp_path / "ontology.yaml"
        path.write_text(source if isinstance(source, str) else json.dumps(source), "utf-8")
        return evidex.load(path, evidex.Options(**{"lang": "en", **options}))

    return load_ontology


@pytest.fixture
def matches(load):
    """The texts that one pattern finds, the longest where they overlap."""

    def find(pattern, document, lang="en", **sections):
        extractor = load({"types": {"x": {"evidence": [{"id": "x", "match": pattern}]}}, **sections}, lang=lang)
        document = evidex.read_html(document) if document.startswith("<") else document
        return [mention.text for mention in extractor.extract(document).mentions]

    return find
