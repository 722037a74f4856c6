"""A table's date column, where spreadsheets leave serial numbers and their own locale's order of day and month."""

import datetime
import logging
import re
from collections.abc import Iterable

_SERIAL = re.compile(r"[2-6]\d{4}(?:[.,]\d+)?")
_SERIAL_ZERO = datetime.date(1899, 12, 30)
_SLASHED = re.compile(r"(\d\d?)/(\d\d?)/(\d{4})\b")


class DateColumn:
    """Puts those two spellings in ISO form. One date such as 5/19/2024 settles the order for the whole column."""

    def __init__(self, sample: Iterable[str], path: str) -> None:
        self._path, self._has_warned = path, False
        self._is_day_first: bool | None = None
        for found in filter(None, map(_SLASHED.match, sample)):
            self._learn(int(found[1]), int(found[2]))

    def read(self, cell: str, line: int) -> str:
        if _SERIAL.fullmatch(cell):
            return (_SERIAL_ZERO + datetime.timedelta(int(cell[:5]))).isoformat()
        if not (found := _SLASHED.match(cell)):
            return cell
        first, second = int(found[1]), int(found[2])
        self._learn(first, second)
        if self._is_day_first is None and first != second:
            if not self._has_warned:
                message = "%s:%d: In %s the day could be first or second, so the text's language decides. %s"
                logging.getLogger("evidex").warning(message, self._path, line, found[0], "Write dates as YYYY-MM-DD.")
                self._has_warned = True
            return cell
        day, month = (first, second) if self._is_day_first else (second, first)
        return f"{found[3]}-{month:02}-{day:02}{cell[found.end() :]}"

    def _learn(self, first: int, second: int) -> None:
        if (first > 12) != (second > 12):
            self._is_day_first = first > 12
