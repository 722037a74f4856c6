"""The grid of an HTML table: each cell's column and headers, and the rows that it spans."""

from dataclasses import dataclass, field

MAX_COLUMNS = 1000
"""HTML's own limit on `colspan`."""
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
    _column_headers: dict[int, int] = field(default_factory=dict)
    _column: int = 0

    def open_row(self, element: int) -> None:
        still_open = [cell for cell in self._from_above + self._row if cell.rows_left > 0]
        self._from_above = sorted(still_open, key=lambda cell: cell.column)[:MAX_COLUMNS]
        self._row, self._column = [], 0
        for cell in self._from_above:
            cell.rows_left -= 1
            self.spanned.append((cell.element, element))

    def close_row_group(self) -> None:
        """No cell spans from one `tbody` into the next."""
        self._row, self._from_above = [], []

    def add_cell(self, element: int, is_header: bool, colspan: str | None, rowspan: str | None) -> Cell:
        for cell in self._from_above:
            if cell.column <= self._column < cell.column + cell.width:
                self._column = cell.column + cell.width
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
        for cell in filled:
            if not all_headers and cell.column in self._column_headers:
                self.headers.append((cell.element, self._column_headers[cell.column]))
            if cell is not first and 0 < first.length <= _MAX_HEADER_LENGTH:
                self.headers.append((cell.element, first.element))
        # Many tables style their first row as headers without saying `th`.
        if all_headers or (not self._column_headers and len(filled) > 1):
            for cell in filled:
                if cell.length <= _MAX_HEADER_LENGTH:
                    columns = range(cell.column, min(cell.column + cell.width, MAX_COLUMNS))
                    self._column_headers.update(dict.fromkeys(columns, cell.element))


def _count(attribute: str | None) -> int:
    digits = (attribute or "").strip()[:6]
    return int(digits) if digits.isdecimal() else 1
