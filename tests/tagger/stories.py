"""Small made-up gold. Names are random, so a tagger can find new ones only by their context and shape."""

import random
import re

from evidex.core.document import Document
from evidex.core.result import Mention, Result
from evidex.evaluate import Options, evaluate

SENTENCES = (
    "Yesterday <person> flew to <city>, and stayed there.",
    "The mayor of <city> thanked <person> for the gift.",
    "Nobody came, so the Council closed early.",
    "We asked <person> (a doctor) about it.",
    "It rained in <city> on Monday.",
    "Then <person> bought a <product> at the market.",
)


def word(draw):
    return "".join(draw.choice("bdfgklmnprstvz") + draw.choice("aeiou") for _ in range(3)).title()


def marked(text, **fields):
    """Gold from text such as `[city Brno]`. Brackets nest, and `[a+b ...]` has two types."""
    plain, opened, mentions = "", [], []
    for piece in re.split(r"(\[\S+ |\])", text):
        if piece.startswith("["):
            opened.append((piece[1:-1], len(plain)))
        elif piece == "]":
            kinds, start = opened.pop()
            mentions += [Mention(kind, start, len(plain), plain[start:]) for kind in kinds.split("+")]
        else:
            plain += piece
    return Result(Document(plain, f"story-{hash(plain)}"), mentions, **fields)


def stories(count, seed=0, sentences=SENTENCES):
    draw = random.Random(seed)

    def fill(slot):
        if slot[1] == "word":
            return word(draw)
        return f"[{slot[1]} {word(draw)}{' ' + word(draw) if slot[1] == 'person' else ''}]"

    return [marked(re.sub(r"<(\S+?)>", fill, " ".join(draw.choices(sentences, k=4)))) for _ in range(count)]


def as_conll(gold, columns=lambda token: ""):
    rows = []
    for result in gold:
        rows += ["-DOCSTART- O", ""]
        for token in re.finditer(r"\w+|\S", result.text):
            inside = [m for m in result.mentions if m.start <= token.start() < m.end]
            tag = f"{'B' if inside[0].start == token.start() else 'I'}-{inside[0].type}" if inside else "O"
            rows += [f"{token[0]} {columns(token[0])}{tag}", *[""] * (token[0] == ".")]
    return "\n".join(rows) + "\n"


def found(tagger, text, **options):
    return [(m.type, m.text) for m in tagger.extract(Document(text), **options).mentions]


def f1(tagger, gold, types=None):
    return evaluate(gold, [tagger.extract(one.document) for one in gold], Options(types=types)).strict.f1
