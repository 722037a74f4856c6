"""Slots that several records fill from one mention: a heading over them, or the document as a whole."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence

import numpy as np

from evidex.core.result import Mention
from evidex.evidence.survey import Survey
from evidex.ontology.schema import Slot
from evidex.resolve.grouping import Fill


class Sharing:
    def __init__(self, survey: Survey, slots: Mapping[str, Slot], fills: Sequence[Fill]) -> None:
        self._sources: dict[str, tuple[list[int], list[Mention | None]]] = {}
        """For each shared slot: the tokens at which its value changes, and the value from each of them on."""
        for name, slot in slots.items():
            own = [fill for fill in fills if fill.slot == name] if slot.shared else []
            if own and slot.shared == "header":
                self._sources[name] = _under_headers(survey, own)
            elif own:
                self._sources[name] = [0] + [fill.first for fill in own[1:]], [fill.mention for fill in own]

    def complete(self, slots: dict[str, list[Mention]], token: int) -> None:
        """Fill the empty shared slots of the record that starts at a token."""
        for name, (starts, mentions) in self._sources.items():
            if name not in slots and (mention := mentions[bisect_right(starts, token) - 1]):
                slots[name] = [mention]


def _under_headers(survey: Survey, fills: Sequence[Fill]) -> tuple[list[int], list[Mention | None]]:
    firsts = [fill.first for fill in fills]
    headers = survey.positions.headers
    headers = headers[np.searchsorted(firsts, headers[:, 2]) < np.searchsorted(firsts, headers[:, 3])]
    source = np.full(len(survey.analysis.tokens.start), -1)
    # Wide ranges go first, so that the nearest header has the last word.
    for first, end, header_first, _ in headers[np.argsort(headers[:, 0] - headers[:, 1], kind="stable")].tolist():
        source[first:end] = bisect_left(firsts, header_first)
    starts = np.flatnonzero(np.diff(source, prepend=-2))
    return starts.tolist(), [fills[at].mention if at >= 0 else None for at in source[starts].tolist()]
