"""The entries of word lists, inline and in files."""

import csv
import io
from collections.abc import Iterable, Iterator
from pathlib import Path

from evidex.core.files import read_text, suffix
from evidex.core.yaml import Located
from evidex.ontology.schema import WordFile, WordList


def beside(name: Located) -> Path:
    """A file that an ontology names, relative to the file that names it."""
    return Path(name.file).parent / name


def sources(words: WordList, spoken: set[str | None]) -> list[Located | WordFile]:
    return [item for lang, items in words.entries.items() if lang in spoken for item in items]


def entries(items: Iterable[Located | WordFile]) -> Iterator[tuple[str, str]]:
    """Each wording with its value, which is the wording itself unless one is given."""
    for item in items:
        for row in _rows(beside(item.file)) if isinstance(item, WordFile) else [item.split(" = ")]:
            if row and (wording := row[0].strip()):
                yield wording, (row[1].strip() if len(row) > 1 else "") or wording


def _rows(path: Path) -> Iterable[list[str]]:
    lines = [line for line in read_text(path).splitlines() if not line.startswith("# ")]
    if suffix(path) != ".csv":
        return (line.split("\t" if "\t" in line else " = ") for line in lines)
    text = "\n".join(lines)
    return csv.reader(io.StringIO(text), delimiter=max(",;\t", key=text.count))
