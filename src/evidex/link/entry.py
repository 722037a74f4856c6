"""One thing in a knowledge base."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple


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
