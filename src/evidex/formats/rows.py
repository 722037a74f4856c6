"""Users' small tables, as spreadsheets save them and people type them. Cells stay text, without the space around."""

import csv
import io
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from evidex.core.errors import EvidexError
from evidex.core.files import PathLike, read_text, suffix

MAX_TABLE_BYTES = 256 << 20
_SEPARATORS = "\t;,|"
_DECLARED = re.compile(r'"?sep=(.)"?[^\w\n]*\n', re.IGNORECASE)
_SAMPLE = 1 << 16


@dataclass(frozen=True, slots=True)
class Row:
    """`row["name"]` is the cell under that heading, in any letter case; "" if the row or the table has none."""

    line: int
    cells: Sequence[str]
    columns: Mapping[str, int] = field(default_factory=dict, repr=False, compare=False)

    def __getitem__(self, heading: str) -> str:
        index = self.columns.get(fold_heading(heading), len(self.cells))
        return self.cells[index] if index < len(self.cells) else ""


@dataclass(frozen=True, slots=True)
class Table:
    headings: Sequence[str]
    """As the user wrote them. Every row has a cell for each."""
    rows: Sequence[Row]


def fold_heading(heading: str) -> str:
    """`E-Mail`, `e mail` and `email` are one heading."""
    return re.sub(r"[\s_-]+", "", heading.casefold())


def read_rows(path: PathLike) -> list[Row]:
    """Every row that has something in it, without `# ` comments, empty margins or trailing empty cells."""
    if suffix(path) in (".xlsx", ".xls", ".ods"):
        raise EvidexError("This is a workbook", "Save the sheet as CSV", path)
    text = read_text(path, MAX_TABLE_BYTES).replace("\r\n", "\n").replace("\r", "\n")
    if declared := _DECLARED.match(text):
        text = text[declared.end() - 1 :]
    rows = split_rows(text, declared[1] if declared else find_separator(text), path)
    rows = [row for row in rows if row.cells and not row.cells[0].startswith("# ")]
    margin = min((next(index for index, cell in enumerate(row.cells) if cell) for row in rows), default=0)
    return [Row(row.line, row.cells[margin:]) for row in rows] if margin else rows


def read_table(path: PathLike, required: Sequence[str] = (), optional: Sequence[str] = ()) -> Table:
    """A table with a header, which may stand under title rows. `optional` headings only help to find the header."""
    rows = read_rows(path)
    if not rows:
        raise EvidexError("The table is empty", "Give it a row of headings, and rows below", path)
    at = _header_at(rows[:50], {fold_heading(name) for name in (*required, *optional)})
    header = rows[at]
    columns: dict[str, int] = {}
    for index, heading in enumerate(header.cells):
        if heading and columns.setdefault(fold_heading(heading), index) != index:
            raise EvidexError(f"Two columns are headed '{heading}'", "Rename one", path, header.line)
    if missing := [name for name in required if fold_heading(name) not in columns]:
        problem = f"No column is headed '{missing[0]}'; the headings are {', '.join(map(repr, header.cells))}"
        raise EvidexError(problem, f"The table needs: {', '.join(required)}", path, header.line)
    width = len(header.cells)
    body = [row for row in rows[at + 1 :] if row.cells != header.cells]
    if wide := next((row for row in body if len(row.cells) > width), None):
        remedy = "Give each column a heading, and put quotes around a cell that holds the separator"
        raise EvidexError(f"This row has {len(wide.cells)} cells under {width} headings", remedy, path, wide.line)
    return Table(header.cells, [Row(row.line, [*row.cells, *[""] * (width - len(row.cells))], columns) for row in body])


def _header_at(rows: list[Row], known: set[str]) -> int:
    """The row with the most known headings, or else the first that is wider than a title."""
    hits = [len(known.intersection(map(fold_heading, row.cells))) for row in rows]
    if max(hits):
        return hits.index(max(hits))
    filled = [sum(map(bool, row.cells)) for row in rows]
    widest = max(filled)
    return next(at for at, count in enumerate(filled) if 2 * count > widest)


def find_separator(text: str) -> str:
    """The separator that gives the most rows one width. A table of one column gets a tab, which it does not hold."""

    def evenness(separator: str) -> int:
        lines = [line for line in text[:_SAMPLE].split("\n") if line.strip(" " + _SEPARATORS) and line[:2] != "# "]
        widths = Counter(map(len, csv.reader(lines, delimiter=separator, skipinitialspace=True)))
        single = widths.pop(1, 0)
        # Prose has commas too, but never tabs.
        if separator == "\t":
            return 2 * widths.total()
        return max(widths.values(), default=0) + widths.total() if widths.total() >= single else 0

    return max(_SEPARATORS, key=evenness)


def split_rows(text: str, separator: str, path: PathLike) -> list[Row]:
    """Rows with their lines, the empty ones too."""
    rows: list[Row] = []
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            rows.append(_trimmed(line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        # Between tabs, programs other than spreadsheets write quotes as ordinary characters.
        if separator == "\t":
            return [_trimmed(number, row.split("\t")) for number, row in enumerate(text.split("\n"), 1)]
        remedy = 'Put quotes around the whole cell, and write a quote inside it as ""'
        raise EvidexError(f"A cell's quotes do not pair up ({error})", remedy, path, line) from error
    return rows


def _trimmed(line: int, cells: list[str]) -> Row:
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return Row(line, cells)
