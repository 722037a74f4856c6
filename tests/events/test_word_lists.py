import pytest

import evidex
from evidex.core.document import Document


@pytest.mark.parametrize(
    ("entry", "text", "found"),
    [
        ("zraněn*", "ZRANENYCH nezraněn zraněn", ["ZRANENYCH", "zraněn"]),
        ("*unfall", "Autounfall Unfall Unfallort", ["Autounfall", "Unfall"]),
        ("*pommi*", "autopommin pomo", ["autopommin"]),
        ("velk* vod(a|y) | řeka", "velké vody, velký vodník, řeka", ["velké vody", "řeka"]),
        ("(|car )bomb", "a car bomb, a bomb", ["car bomb", "bomb"]),
        ("Ärzt*innen", "Ärzt*innen Ärzte", ["Ärzt*innen"]),
    ],
)
def test_stems_and_alternatives(tmp_path, entry, text, found):
    words = f"words: {{listed: {{exact: true, all: ['{entry}']}}}}"
    (tmp_path / "ontology.yaml").write_text(
        f"{words}\ntypes: {{x: {{evidence: [{{id: a, match: $listed}}]}}}}", "utf-8"
    )
    assert [mention.text for mention in evidex.load(tmp_path).extract(Document(text, lang="en")).mentions] == found
