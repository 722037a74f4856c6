"""Users' small tables, read whole: without `# ` comments, empty margins or trailing empty cells."""

import io
from collections.abc import Sequence
from dataclasses import dataclass

from evidex.core.errors import EvidexError
from evidex.core.files import PathLike, read_bytes
from evidex.core.rows import Row, find_header, fold_heading, stream_sheets

MAX_TABLE_BYTES = 256 << 20
_TITLE_ROWS = 10


@dataclass(frozen=True, slots=True)
class Table:
    headings: Sequence[str]
    """As the user wrote them. Every row has a cell for each."""
    rows: Sequence[Row]


def read_table(path: PathLike, required: Sequence[str] = (), optional: Sequence[str] = ()) -> Table:
    """A table with a header, which may stand under title rows. `optional` headings only help to find the header."""
    header, rows = find_header(read_rows(path, (*required, *optional)), path, required, optional)
    return Table(header.headings, [header.fit(row) for row in rows])


def read_columns(path: PathLike, *columns: Sequence[str]) -> list[Row]:
    """A table that needs no header, with one cell in each row for each of `columns`.

    Each column is given as its usual headings, folded. Where the table has them, they settle the order.
    """
    rows = read_rows(path, [heading for column in columns for heading in column])
    places: Sequence[int | None] = range(len(columns))
    for at, row in enumerate(rows[:_TITLE_ROWS]):
        headings = list(map(fold_heading, row.cells))
        named = [next((place for place, cell in enumerate(headings) if cell in own), None) for own in columns]
        is_on_top = not at or (at < 4 and row.line > rows[at - 1].line + 1)
        if named[0] is not None and (is_on_top or any(place is not None for place in named[1:])):
            # Of two things in two columns, the second may have any heading, as in `term,country`.
            if len(headings) == sum(map(bool, columns)) == 2 and named[1] is None:
                named[1] = 1 - named[0]
            rows, places = [below for below in rows[at + 1 :] if below.cells != row.cells], named
            break
    return [
        Row(row.line, [row.cells[place] if place is not None and place < len(row.cells) else "" for place in places])
        for row in rows
    ]


def read_rows(path: PathLike, headings: Sequence[str] = ()) -> list[Row]:
    """Every row that has something in it. Of several sheets, the one that has any of `headings` counts."""
    sheets = {
        title: rows
        for title, streamed in stream_sheets(io.BytesIO(read_bytes(path, MAX_TABLE_BYTES)), path)
        if (rows := [row for row in streamed if not row.cells[0].startswith("# ")])
    }
    if len(sheets) > 1:
        known = set(map(fold_heading, headings))
        sheets = {title: rows for title, rows in sheets.items() if _has_heading(rows, known)} or sheets
    if len(sheets) > 1:
        problem = f"The table could be on any of the sheets {', '.join(map(repr, sheets))}"
        raise EvidexError(problem, "Hide the other sheets, or save the right one on its own", path)
    rows = next(iter(sheets.values()), [])
    margin = min((next(index for index, cell in enumerate(row.cells) if cell) for row in rows), default=0)
    return [Row(row.line, row.cells[margin:]) for row in rows] if margin else rows


def _has_heading(rows: list[Row], known: set[str]) -> bool:
    return any(fold_heading(cell) in known for row in rows[:_TITLE_ROWS] for cell in row.cells)
