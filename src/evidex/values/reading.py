"""What a value parser is given, and what it returns."""

from typing import Any, NamedTuple


class Setting(NamedTuple):
    """What a document says about how to read the values in it."""

    lang: str | None = None
    regions: tuple[str, ...] = ()
    """Countries that its phone numbers may be in, likeliest first."""
    date: str | None = None


class Reading(NamedTuple):
    value: Any
    valid: bool
