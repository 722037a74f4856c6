"""Ranked candidates, and how they are written in the ontology language."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from evidex.core.files import PathLike, write_text

_PLAIN = re.compile(r"(?!null$)\w[\w '’-]*\w")


class Candidate(NamedTuple):
    text: str
    score: float
    occurrences: int
    example: str
    side: str = ""
    """For a pattern, the test that it goes under: `before` or `after`."""


@dataclass(frozen=True, slots=True)
class Proposal:
    lang: str
    candidates: Mapping[str, Sequence[Candidate]]
    """By word list or by slot, the best first."""
    records: Mapping[str, str] | None = None
    """For patterns, the record type of each slot."""

    def written(self) -> str:
        """A file that an ontology can name under `extends`. Each candidate is one line."""
        lines = ["# Candidates, the best first. Delete the lines that are wrong.", f"language: {_scalar(self.lang)}"]
        found = {name: own for name, own in self.candidates.items() if own}
        if self.records is None:
            lines += ["words:"] * bool(found)
            for name, own in found.items():
                lines += [f"  {_scalar(name)}:", *(f"    - {_scalar(one.text)}{_note(one)}" for one in own)]
        elif found:
            lines.append("records:")
            for record in dict.fromkeys(self.records[slot] for slot in found):
                lines += [f"  {_scalar(record)}:", "    slots:"]
                for slot in (slot for slot in found if self.records[slot] == record):
                    lines += [f"      {_scalar(slot)}:", "        evidence:", *map(self._rule, found[slot])]
        return "\n".join(lines) + "\n"

    def save(self, path: PathLike) -> None:
        write_text(path, self.written())

    def _rule(self, one: Candidate) -> str:
        name = _scalar(f"{one.side} {one.text}")
        pattern = "'\"" + one.text.replace("'", "''") + "\"'"
        fields = (
            f"id: {name}, group: role, lang: {_scalar(self.lang)}, {one.side}: {pattern}, precision: {one.score:.2f}"
        )
        return f"          - {{{fields}}}{_note(one)}"


def _scalar(text: str) -> str:
    return text if _PLAIN.fullmatch(text) else json.dumps(text, ensure_ascii=False)


def _note(one: Candidate) -> str:
    return f"  # {one.occurrences}×: {''.join(filter(str.isprintable, ' '.join(one.example.split())))}"
