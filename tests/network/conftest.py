import re

import pytest

from evidex import Document, Mention, Record, Result

TYPES = {"": "agent", "o": "organization", "l": "location", "r": "resource", "@": "attribute"}


@pytest.fixture
def report():
    """A result from text with marks such as [Ash] and [o:WFP]. A record lists its mentions by number."""

    def make(marked, id="report", date=None, lang="en", records=()):
        text, mentions = "", []
        for plain, kind, wording in re.findall(r"([^[]*)(?:\[(?:(.):)?(.*?)\])?", marked, re.DOTALL):
            text += plain
            if wording:
                mentions.append(Mention(TYPES[kind], len(text), len(text) + len(wording), wording))
            text += wording
        filled = [
            Record(at, name, {slot: [mentions[number] for number in own] for slot, own in slots.items()})
            for at, (name, slots) in enumerate(records)
        ]
        return Result(Document(text, id, lang, {"date": date} if date else {}), mentions, filled)

    return make
