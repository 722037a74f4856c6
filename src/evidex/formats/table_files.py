"""A table as CSV, TSV, xlsx, Parquet or a data frame. Users' text stays text in each."""

import csv
import io
import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import count, islice
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, Any

from evidex.core.extras import needing
from evidex.core.files import PathLike, suffix, writing
from evidex.formats.table import Table, flat

SEPARATORS = {".csv": ",", ".tsv": "\t"}
TABLE_SUFFIXES = (*SEPARATORS, ".xlsx", ".parquet")

_READ_AS_FORMULA_OR_NUMBER = re.compile(r"\s*[=+\-@]|[\t\r]|0\d+$|\d{12,}$")
_SHEET_ROWS = 1_048_576
_CELL_CHARACTERS = 16_000
"""Excel holds 32,767 UTF-16 units in a cell, and a character may take two."""
_GROUP_ROWS = 20_000


def write_table(table: Table, path: PathLike) -> None:
    """In the format of the suffix. A missing extra is refused before any row is asked for."""
    with writing(path) as stream:
        if suffix(path) in SEPARATORS:
            _write_delimited(table, stream, SEPARATORS[suffix(path)])
        else:
            {".xlsx": _write_workbook, ".parquet": _write_parquet}[suffix(path)](table, stream)


def data_frame(table: Table) -> Any:
    with needing("pandas", "A DataFrame"):
        import pandas

    frame = pandas.DataFrame(list(_typed_rows(table)), columns=list(table.columns))
    return frame.astype({name: table.numbers.get(name, "string") for name in table.columns})


def inert(cell: Any) -> Any:
    """A cell that a spreadsheet keeps as it is: an apostrophe guards text that it would run, or take for a number."""
    cell = flat(cell)
    return f"'{cell}" if isinstance(cell, str) and _READ_AS_FORMULA_OR_NUMBER.match(cell) else cell


def _write_delimited(table: Table, stream: IO[bytes], separator: str) -> None:
    """With the byte-order mark by which Excel knows UTF-8."""
    text = io.TextIOWrapper(stream, "utf-8-sig", errors="replace", newline="")
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(map(inert, table.columns))
    writer.writerows([inert(cell) for cell in row] for row in table.rows)
    text.detach()


def _write_parquet(table: Table, stream: IO[bytes]) -> None:
    with needing("files", "Writing Parquet"):
        import pyarrow
        from pyarrow import parquet

    types = {int: pyarrow.int64(), float: pyarrow.float64(), str: pyarrow.string()}
    schema = pyarrow.schema([(name, types[table.numbers.get(name, str)]) for name in table.columns])
    rows = _typed_rows(table)
    with parquet.ParquetWriter(stream, schema) as writer:
        while group := list(islice(rows, _GROUP_ROWS)):
            writer.write_table(pyarrow.table(list(map(list, zip(*group, strict=True))), schema=schema))


def _typed_rows(table: Table) -> Iterator[list[Any]]:
    kinds = [table.numbers.get(name, _text) for name in table.columns]
    for row in table.rows:
        yield [None if cell is None else kind(cell) for kind, cell in zip(kinds, map(flat, row), strict=True)]


def _text(cell: Any) -> str:
    return str(cell).encode(errors="replace").decode()


def _write_workbook(table: Table, stream: IO[bytes]) -> None:
    """Rows past a sheet's end go on in the next. Text past a cell's end goes on in the sheet `long cells`."""
    with needing("files", "Writing xlsx"):
        from xlsxwriter import Workbook
        from xlsxwriter.utility import xl_rowcol_to_cell

    # A zip file is written with seeks, which a compressing or remote stream lacks.
    with TemporaryDirectory() as scratch, TemporaryFile() as packed:
        book = Workbook(packed, {"constant_memory": True, "tmpdir": scratch, "use_zip64": True})
        # With no clock in it, the same rows give the same bytes.
        book.set_properties({"created": datetime(1980, 1, 1)})
        main = _Sheets(book, "results", table.columns)
        rest = _Sheets(book, "long cells", ["cell", "text goes on"])
        main.start()
        for row in table.rows:
            cells = list(map(flat, row))
            main.append(f"{cell[:_CELL_CHARACTERS]}…" if _is_long(cell) else cell for cell in cells)
            for column, cell in enumerate(cells):
                for start in range(_CELL_CHARACTERS, len(cell), _CELL_CHARACTERS) if _is_long(cell) else ():
                    place = f"{main.sheet.name}!{xl_rowcol_to_cell(main.row, column)}"
                    rest.append([place, cell[start : start + _CELL_CHARACTERS]])
        book.close()
        packed.seek(0)
        shutil.copyfileobj(packed, stream)


def _is_long(cell: Any) -> bool:
    return isinstance(cell, str) and len(cell) > _CELL_CHARACTERS


class _Sheets:
    def __init__(self, book: Any, name: str, headings: Sequence[str]) -> None:
        self._book, self._headings = book, headings
        self._names = (name if number == 1 else f"{name} {number}" for number in count(1))
        self._as_text = book.add_format({"quote_prefix": True})
        self.sheet: Any = None
        self.row = _SHEET_ROWS - 1

    def start(self) -> None:
        self.sheet, self.row = self._book.add_worksheet(next(self._names)), 0
        self.sheet.freeze_panes(1, 0)
        self.sheet.set_column(0, len(self._headings) - 1, 20)
        self._write(self._headings, self._book.add_format({"quote_prefix": True, "bold": True}))

    def append(self, cells: Iterable[Any]) -> None:
        if self.row == _SHEET_ROWS - 1:
            self.start()
        self.row += 1
        self._write(cells, self._as_text)

    def _write(self, cells: Iterable[Any], style: Any) -> None:
        for column, cell in enumerate(cells):
            if isinstance(cell, int | float):
                self.sheet.write_number(self.row, column, cell)
            elif cell and cell.startswith("<r>"):
                # XlsxWriter takes such a string for XML of its own, unless it comes in pieces.
                self.sheet.write_rich_string(self.row, column, "<", "r", _text(cell[2:]), style)
            elif cell:
                self.sheet.write_string(self.row, column, _text(cell), style)
