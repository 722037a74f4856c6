"""A new ontology from a table of values that a user has copied from a few pages.

Each column becomes a type. Its rules are the shapes of its values and the words round them that recur; training then
finds their figures, and adds a tagger.
"""

import logging
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from evidex.core.document import Document
from evidex.core.errors import EvidexError
from evidex.core.files import PathLike
from evidex.core.result import UNPLACED, Labelled, Mention, Result
from evidex.core.rows import Row
from evidex.core.tables import read_table
from evidex.core.yaml import write_yaml
from evidex.evidence.positions import Positions, Selectors
from evidex.learn.fit.fitted import fit_ontology
from evidex.learn.fit.gold import Finder, placed
from evidex.ontology.schema import FORMAT
from evidex.readers import find_inputs
from evidex.readers.language import with_language
from evidex.text import tokens as shapes
from evidex.text.analysis import analyse
from evidex.text.characters import fold

RULES_FILE = "rules.yaml"

_PAGE_HEADINGS = ("page", "file", "filename", "document", "source", "path", "url")
_MOST_OF_A_KIND = 12
_CLASSES = {
    shapes.LOWER_CASE: "Lower",
    shapes.TITLE_CASE: "Title",
    shapes.CAPITALS: "Upper",
    shapes.INITIAL: "Initial",
    shapes.NUMBER: "Number",
    shapes.ALPHANUMERIC: "Alphanumeric",
    shapes.CAMEL_CASE: "Letters",
}


def start_from_table(folder: PathLike, table: PathLike, *pages: PathLike) -> None:
    """Write an ontology to edit, and beside it its trained form. The table lists all values of its pages."""
    gold, rows_per_page = _gold(table, list(_readable(pages)))
    with_offsets = [placed(result) for result in gold]
    fields = list(dict.fromkeys(mention.type for result in with_offsets for mention in result.mentions))
    record: dict[str, Any] = {"slots": {field: field for field in fields}}
    if rows_per_page == 1:
        record["within"] = "document"
    else:
        record |= {"key": fields[0], "slots": {field: {"type": field, "max": 1} for field in fields}}
    types = {field: {"evidence": list(_rules(field, with_offsets))} for field in fields}
    records = {"row" if "record" in fields else "record": record}
    write_yaml(Path(folder, RULES_FILE), {"format": FORMAT, "types": types, "records": records})
    fit_ontology(Path(folder, RULES_FILE), gold, folds=5).save(folder)


def _readable(paths: Sequence[PathLike]) -> Iterator[Document]:
    for source in find_inputs(paths):
        try:
            yield with_language(source.read())
        except EvidexError as error:
            logging.getLogger("evidex").warning("%s", error)


def _gold(path: PathLike, pages: Sequence[Document]) -> tuple[list[Result], int]:
    """The pages that the table speaks of, with their values; and the most rows that one page has."""
    table, log = read_table(path, optional=_PAGE_HEADINGS), logging.getLogger("evidex")
    page_heading = next((heading for heading in table.headings if heading.strip().lower() in _PAGE_HEADINGS), None)
    fields = {
        h: re.sub(r"\W+", "_", h.lower()).strip("_")
        for h in table.headings
        if h != page_heading and re.search(r"\w", h)
    }
    finders = {page: Finder(page.text) for page in pages}
    rows: dict[Document, list[list[Mention]]] = defaultdict(list)
    for row in table.rows:
        values = [(field, text) for h, field in fields.items() for text in _values(row[h])]
        options = _named(pages, row, page_heading, path) if page_heading and row[page_heading] else pages
        page = max(
            options, key=lambda own: sum(len(text) for _, text in values if finders[own].find(text)), default=None
        )
        found = [(field, text) for field, text in values if page and finders[page].find(text)]
        for _, text in sorted(set(values) - set(found)):
            log.warning(
                "%s:%d: '%s' is not on %s, and is left out.", path, row.line, text, page.id if page else "a page"
            )
        if page and (found or len(options) == 1):
            rows[page].append([Mention(field, UNPLACED, UNPLACED, text) for field, text in found])
    if sum(any(own) for own in rows.values()) < 2:
        remedy = "Give a heading for each field, and values copied exactly from at least two pages"
        raise EvidexError("Too few of these values are on the pages", remedy, path)
    labelled = Labelled(frozenset(fields.values()))
    gold = [Result(page, [mention for row in own for mention in row], labelled=labelled) for page, own in rows.items()]
    return gold, max(map(len, rows.values()))


def _values(cell: str) -> list[str]:
    """Several values share a cell as in our own tables."""
    return [part.strip().removeprefix("'") for part in cell.split("; ") if part.strip()]


def _named(pages: Sequence[Document], row: Row, heading: str, path: PathLike) -> list[Document]:
    name = row[heading].strip().replace("\\", "/").casefold()
    own = [p for p in pages if f"/{p.id}".casefold().endswith(f"/{name}") or str(p.meta.get("url")).casefold() == name]
    if not own:
        raise EvidexError(f"No page is called '{row[heading]}'", "Give the name of its file", path, row.line)
    return own


def _rules(field: str, gold: Sequence[Result]) -> Iterator[dict[str, Any]]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for result in gold:
        for kind, pattern in sorted(set(_observations(field, result))):
            counts[kind][pattern] += 1
    tests = {"shape": ("match", 0.02), "between": ("match", 0.2), "after": ("after", 0.04), "before": ("before", 0.02)}
    tests |= {"holds": ("has", 0.03)}
    for kind, (test, precision) in tests.items():
        common = [
            pattern for pattern, count in counts[kind].most_common(_MOST_OF_A_KIND) if count > 1 or kind == "shape"
        ]
        for number, pattern in enumerate(common, 1):
            yield {"id": f"{kind} {number}", test: pattern, "precision": precision, "group": kind}
    yield {"id": "cut short", "is": "after(Capital | Word~) Span | Span before(Capital | ~Word)", "precision": 0.003}
    yield {"id": "same layout", "match": f"placed({field})", "precision": 0.1}
    yield {"id": "said again", "match": f"repeated({field})", "precision": 0.1}


def _observations(field: str, gold: Result) -> Iterator[tuple[str, str]]:
    """Patterns that describe each of a field's mentions on one page."""
    analysis = analyse(gold.document)
    tokens, breaks = analysis.tokens, [*Positions(analysis, Selectors([])).breaks.tolist(), True]

    def literal(token: int) -> str:
        word = fold(gold.text[tokens.start[token] : tokens.end[token]])
        return "Number" if tokens.shape[token] == shapes.NUMBER else f"'{word}'" if word == '"' else f'"{word}"'

    def stretch(first: int, end: int) -> str:
        """The tokens and breaks from just before `first` to just before `end`."""
        return " ".join(f"{'Break ' * breaks[at]}{literal(at)}" for at in range(first, end)) + " Break" * breaks[end]

    for mention in gold.mentions:
        first, end = tokens.start.searchsorted([mention.start, mention.end]).tolist()
        if mention.type != field or not 0 < end - first <= 20 or any(breaks[first + 1 : end]):
            continue
        yield "shape", " ".join(_CLASSES.get(int(tokens.shape[at])) or literal(at) for at in range(first, end))
        yield from (("holds", literal(at)) for at in range(first, end) if tokens.shape[at] < shapes.NUMBER)
        closer = "Break" if breaks[end] else literal(end)
        yield "before", closer
        for width in range(1, min(first, 2) + 1):
            opener = stretch(first - width, first).removeprefix("Break ")
            yield "after", opener
            if width == 2:
                yield "between", f"{opener} <(Any - {closer}){{1,20}}> {closer}"
