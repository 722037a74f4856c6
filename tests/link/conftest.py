import re

import pytest

from evidex import Mention


@pytest.fixture
def link():
    """Link the [bracketed] stretches of a text."""

    def run(linker, marked, lang="en", **options):
        text = re.sub(r"[][]", "", marked)
        spans = [(m.start() - 2 * at, m.end() - 2 * at - 2) for at, m in enumerate(re.finditer(r"\[.*?\]", marked))]
        return linker.link(text, [Mention("thing", a, b, text[a:b]) for a, b in spans], lang, **options)

    return run
