"""The entries of word lists, inline and in files."""

import csv
import io
import math
import re
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path

from evidex.core.files import read_text, suffix
from evidex.core.yaml import Located
from evidex.ontology.schema import Ontology, WordFile, WordList
from evidex.values.reading import VOCABULARY_LISTS, Vocabulary

MAX_WORDINGS = 10_000

_ALTERNATIVE = re.compile(r"\s\|\s")
_CHOICE = re.compile(r"\(([^()|]*\|[^()]*)\)")


def beside(name: Located) -> Path:
    """A file that an ontology names, relative to the file that names it."""
    return Path(name.file).parent / name


def sources(words: WordList, spoken: set[str | None]) -> list[Located | WordFile]:
    return [item for lang, items in words.entries.items() if lang in spoken for item in items]


def entries(items: Iterable[Located | WordFile]) -> Iterator[tuple[str, str]]:
    """Each wording with its value, which is the wording itself unless one is given."""
    for item in items:
        for row in _rows(beside(item.file)) if isinstance(item, WordFile) else _written_out(item):
            if row and (wording := row[0].strip()):
                yield wording, (row[1].strip() if len(row) > 1 else "") or wording


def vocabulary(ontology: Ontology, lang: str | None) -> Vocabulary:
    """The lists by which numbers and dates are read."""
    lists = ((name, ontology.words[name]) for name in map(Located, VOCABULARY_LISTS) if name in ontology.words)
    return Vocabulary((name, *entry) for name, own in lists for entry in entries(sources(own, ontology.spoken(lang))))


def _written_out(entry: str) -> Iterator[list[str]]:
    """`dv(a|ě) | oba = 2` stands for three wordings with one value."""
    wordings, _, value = entry.partition(" = ")
    for wording in _ALTERNATIVE.split(wordings):
        pieces = _CHOICE.split(wording)
        choices = [piece.split("|") if at % 2 else [piece] for at, piece in enumerate(pieces)]
        if math.prod(map(len, choices)) > MAX_WORDINGS:
            place = entry if isinstance(entry, Located) else Located(entry)
            raise place.error(f"One entry stands for over {MAX_WORDINGS:,} wordings", "Use fewer (a|b) in it")
        yield from (["".join(chosen), value] for chosen in product(*choices))


def _rows(path: Path) -> Iterable[list[str]]:
    lines = [line for line in read_text(path).splitlines() if not line.startswith("# ")]
    if suffix(path) != ".csv":
        return (line.split("\t" if "\t" in line else " = ") for line in lines)
    text = "\n".join(lines)
    return csv.reader(io.StringIO(text), delimiter=max(",;\t", key=text.count))
