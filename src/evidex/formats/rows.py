"""Users' small tables, read whole: without `# ` comments, empty margins or trailing empty cells."""

import io
from collections.abc import Sequence
from dataclasses import dataclass

from evidex.core.errors import EvidexError
from evidex.core.files import PathLike, read_bytes
from evidex.core.rows import Row, find_header, fold_heading, stream_sheets

__all__ = ["MAX_TABLE_BYTES", "Row", "Table", "fold_heading", "read_rows", "read_table"]

MAX_TABLE_BYTES = 256 << 20


@dataclass(frozen=True, slots=True)
class Table:
    headings: Sequence[str]
    """As the user wrote them. Every row has a cell for each."""
    rows: Sequence[Row]


def read_table(path: PathLike, required: Sequence[str] = (), optional: Sequence[str] = ()) -> Table:
    """A table with a header, which may stand under title rows. `optional` headings only help to find the header."""
    header, rows = find_header(read_rows(path, (*required, *optional)), path, required, optional)
    return Table(header.headings, [header.fit(row) for row in rows])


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
    return any(fold_heading(cell) in known for row in rows[:50] for cell in row.cells)
