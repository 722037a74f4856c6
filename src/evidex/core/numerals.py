"""Numbers in users' files, as spreadsheets and data frames write them."""

import math
import re
import unicodedata
from typing import Any

_GROUPING = re.compile(r"(?<=\d)[,.'\s](?=\d{3}\b)")


def number(value: Any, grouped: bool = False) -> float:
    """With a decimal point or comma. `grouped` is for counts, in which `1,200` and `1.200` are both 1200."""
    if type(value) is float and math.isfinite(value):
        return value
    try:
        found = float(value if isinstance(value, int | float) else _plain(str(value), grouped))
    except (ValueError, OverflowError):
        found = math.nan
    if not math.isfinite(found):
        raise ValueError(f"{str(value)[:40]!r} is not a number")
    return found


def _plain(text: str, grouped: bool) -> str:
    if text.isdecimal():
        return text
    text = unicodedata.normalize("NFKC", text).replace("−", "-")
    return (_GROUPING.sub("", text) if grouped else text).replace(",", ".")


def whole(value: Any) -> int:
    """`12`, `12.0` and `"12"` are one number."""
    if type(value) is int and -(1 << 31) < value < 1 << 31:
        return value
    if not (found := number(value)).is_integer() or abs(found) >= 1 << 31:
        raise ValueError(f"{str(value)[:40]!r} is not a whole number below 2^31")
    return int(found)


def identifier(value: Any) -> str:
    """A data frame turns the id 7 into 7.0 once its column has a gap."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
