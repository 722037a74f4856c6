"""Small results, written as text with `[mention|TYPE]`, `[mention|TYPE|link]` or `[mention|TYPE|link|confidence]`."""

import re

from evidex.core.document import Document
from evidex.core.result import UNPLACED, Labelled, Mention, Record, Result

_MARKED = re.compile(r"\[([^][|]*)\|([^][]*)\]")


def doc(marked, id="d", lang=None, **fields):
    text, mentions = "", []
    parts = _MARKED.split(marked)
    for before, wording, about in zip(parts[::3], parts[1::3], parts[2::3], strict=False):
        kind, link, confidence = (*about.split("|"), "", "")[:3]
        start = len(text) + len(before)
        text += before + wording
        mentions.append(
            Mention(kind or "entity", start, len(text), wording, None, float(confidence or 1), link=link or None)
        )
    return Result(Document(text + parts[-1], id, lang), mentions, **fields)


def docs(*marked):
    return [doc(text, f"d{number}") for number, text in enumerate(marked)]


def value(kind, text, **fields):
    return Mention(kind, UNPLACED, UNPLACED, text, **fields)


def record(kind="contact", confidence=1.0, **slots):
    fills = {slot: [fill if isinstance(fill, Mention) else value(slot, fill)] for slot, fill in slots.items()}
    return Record(0, kind, fills, confidence)


def listing(*records, id="page.html", covers=None, text="", **meta):
    mentions = [fill for each in records for fills in each.slots.values() for fill in fills]
    return Result(Document(text, id, meta=meta), mentions, records, labelled=Labelled(covers and frozenset(covers)))
