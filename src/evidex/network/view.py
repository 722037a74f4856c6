"""A choice of dates, nodes, ties and weights, applied to a network in the one order that makes sense."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from evidex.core.errors import EvidexError
from evidex.network.graph import Network, check_period, check_weighting
from evidex.values.dates import day_of, days_covered


@dataclass(frozen=True, kw_only=True)
class View:
    """The options of `evidex network` that choose a part. They are checked at once, before any network is built."""

    since: str | None = None
    """A year, month or day, as is `until`."""
    until: str | None = None
    cell: Sequence[str] | None = None
    slices: str | None = None
    top: int | None = None
    project: str | None = None
    min_count: int = 1
    weighting: str = "count"

    def __post_init__(self) -> None:
        if self.cell is not None and len(self.cell) != 2:
            raise EvidexError(f"'{','.join(self.cell)}' is not a cell", "Give two types, such as agent,organization")
        check_weighting(self.weighting)
        check_period(self.slices or "year")
        self._bounds()

    def parts(self, network: Network) -> Iterator[tuple[str, Network]]:
        """Each slice with its period; without `slices`, one network with an empty name."""
        if (self.since or self.until or self.slices) and not any(network.corpus.dates):
            raise EvidexError("No document has a date", "Give each a `date` in the JSON Lines that you extract from")
        if (self.since or self.until) and not (network := network.between(*self._bounds())).nodes:
            raise EvidexError("No mention is dated within these days", "Widen --since and --until")
        network = network.cell(*self.cell) if self.cell else network
        for period, part in network.slices(self.slices) if self.slices else [("", network)]:
            part = part.pruned(top=self.top) if self.top else part
            part = part.projected(self.project) if self.project else part
            yield period, part.pruned(self.min_count).weighted(self.weighting)

    def _bounds(self) -> tuple[datetime.date | None, datetime.date | None]:
        return _days(self.since)[0] if self.since else None, _days(self.until)[1] if self.until else None


def _days(date: str) -> tuple[datetime.date, datetime.date]:
    try:
        return days_covered(date)
    except ValueError:
        if day := day_of(date):
            return day, day
        raise EvidexError(f"'{date}' is not a date", "Write it as 2024, 2024-05 or 2024-05-08") from None
