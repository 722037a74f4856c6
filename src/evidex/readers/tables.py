"""The grid of an HTML table: each cell's column and headers, and the rows that it spans."""

from dataclasses import dataclass, field

from evidex.core.errors import EvidexError
from evidex.readers.limits import MAX_COLUMNS, MAX_SPANNED_ROWS

_MAX_HEADER_LENGTH = 80
"""A longer cell is page content in a layout table, not a header."""


@dataclass(slots=True)
class Cell:
    element: int
    column: int
    width: int
    rows_left: int
    is_header: bool
    length: int = 0


@dataclass(slots=True)
class Grid:
    """Fed rows and cells in document order; appends what it learns to the two lists."""

    headers: list[tuple[int, int]]
    spanned: list[tuple[int, int]]
    _row: list[Cell] = field(default_factory=list)
    _from_above: list[Cell] = field(default_factory=list)
    _column_headers: list[int] = field(default_factory=list)
    """0 for a column that has none."""
    _column: int = 0
    _passed: int = 0
    """How many of the cells from above this row has gone past."""

    def open_row(self, element: int) -> None:
        still_open = [cell for cell in self._from_above + self._row if cell.rows_left > 0]
        self._from_above = sorted(still_open, key=lambda cell: cell.column)[:MAX_COLUMNS]
        self._row, self._column, self._passed = [], 0, 0
        for cell in self._from_above:
            cell.rows_left -= 1
            self.spanned.append((cell.element, element))
        if len(self.spanned) > MAX_SPANNED_ROWS:
            problem = f"Its table cells span more than the limit of {MAX_SPANNED_ROWS:,} rows in all"
            raise EvidexError(problem, "Split the page")

    def close_row_group(self) -> None:
        """No cell spans from one `tbody` into the next."""
        self._row, self._from_above = [], []

    def add_cell(self, element: int, is_header: bool, colspan: str | None, rowspan: str | None) -> Cell:
        while self._passed < len(self._from_above) and (cell := self._from_above[self._passed]).column <= self._column:
            self._column = max(self._column, cell.column + cell.width)
            self._passed += 1
        # `rowspan=0` reaches to the end of the row group.
        rows = _count(rowspan) or 1 << 16
        self._row.append(Cell(element, self._column, min(_count(colspan) or 1, MAX_COLUMNS), rows - 1, is_header))
        self._column += self._row[-1].width
        return self._row[-1]

    def close_row(self) -> None:
        filled = [cell for cell in self._row if cell.length]
        if not filled:
            return
        all_headers = all(cell.is_header for cell in filled)
        first = min(filled + self._from_above, key=lambda cell: cell.column)
        above = self._column_headers
        for cell in filled:
            if not all_headers and cell.column < len(above) and above[cell.column]:
                self.headers.append((cell.element, above[cell.column]))
            if cell is not first and 0 < first.length <= _MAX_HEADER_LENGTH:
                self.headers.append((cell.element, first.element))
        # Many tables style their first row as headers without saying `th`.
        if all_headers or (not above and len(filled) > 1):
            for cell in filled:
                if cell.length <= _MAX_HEADER_LENGTH and cell.column < MAX_COLUMNS:
                    width = min(cell.width, MAX_COLUMNS - cell.column)
                    above += [0] * (cell.column - len(above))
                    above[cell.column : cell.column + width] = [cell.element] * width


def _count(attribute: str | None) -> int:
    digits = (attribute or "").strip()[:6]
    return int(digits) if digits.isdecimal() else 1
