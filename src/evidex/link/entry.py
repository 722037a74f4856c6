"""One thing in a knowledge base."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from evidex.core.errors import EvidexError
from evidex.core.files import PathLike
from evidex.core.numerals import number

_UNKNOWN = ("", "-", "na", "n/a", "#n/a", "nan", "none", "null")


class Entry(NamedTuple):
    id: str
    name: str
    aliases: Sequence[str] = ()
    usual_names: Sequence[str] = ()
    """Aliases that are as good as the name."""
    count: float = 0.0  # type: ignore[assignment]
    """How common the thing is, in any unit."""
    description: str = ""
    same_as: Sequence[str] = ()
    area: str = ""
    """What others call this entry in `within`, if not its id."""
    within: Sequence[str] = ()
    """The entries that this one lies in or is a kind of, the nearest first."""
    details: Mapping[str, Any] | None = None
    """Passed on to the mentions that link here."""


def count_in(cell: Any, path: PathLike, line: int | None) -> float:
    return max(_number(cell, "count", path, line) or 0.0, 0.0)


def position_in(latitude: Any, longitude: Any, path: PathLike, line: int | None) -> dict[str, float]:
    """Both or neither, since half a position places nothing."""
    north, east = _number(latitude, "latitude", path, line), _number(longitude, "longitude", path, line)
    if north is None or east is None:
        return {}
    if abs(north) > 90 or abs(east) > 360:
        remedy = "Give latitude and longitude in degrees, each under its own heading"
        raise EvidexError(f"There is no place at {north:g}, {east:g}", remedy, path, line)
    return {"latitude": north, "longitude": east}


def _number(cell: Any, what: str, path: PathLike, line: int | None) -> float | None:
    try:
        return number(cell, grouped=what == "count")
    except ValueError as error:
        if str(cell).lower() in _UNKNOWN:
            return None
        remedy = "Write it in digits, or leave it out"
        raise EvidexError(f"The {what} '{cell}' is not a number", remedy, path, line) from error
