"""Faults in a corpus's labels. Each is refused with its place, unless the user has named a policy that mends it."""

import logging
import re
from collections import Counter
from collections.abc import Sequence

from evidex.core.errors import EvidexError, ManyError, suggest
from evidex.core.files import PathLike
from evidex.core.result import Span

POLICIES = {
    "conlleval": "read broken tag sequences as conlleval does (a stray I- opens a mention)",
    "snap": "move each span to the nearest place that has its text, and widen it to whole words",
    "discard": "leave the faulty mentions out",
    "keep": "take the offsets as they are",
}
_SHOWN = 5
_REACH = 200
"""How far from its offsets a mention's text is looked for."""


class Repairs:
    """Collects one corpus's faults. `policies` is None, a name from `POLICIES`, or several joined by commas."""

    def __init__(self, policies: str | None = None, whole_words: bool = False) -> None:
        self.policies = [name.strip().lower() for name in (policies or "").split(",") if name.strip()]
        for name in self.policies:
            if name not in POLICIES:
                raise EvidexError(f"Unknown repair policy '{name}'", suggest(name, POLICIES))
        self.whole_words = whole_words
        self.counts: Counter[tuple[str, str]] = Counter()
        """How often each (policy, kind of fault) was applied."""
        self._refused: list[EvidexError] = []
        self._unmended: Counter[tuple[str, ...]] = Counter()

    def choose(
        self, kind: str, offers: Sequence[str], problem: str, file: PathLike, line: int | None, count: int = 1
    ) -> str | None:
        """The first of `offers` that the user has named. If there is none, `finish` will refuse the corpus."""
        policy = next((name for name in offers if name in self.policies), None)
        if policy:
            self.counts[policy, kind] += count
        else:
            self._unmended[tuple(offers)] += count
            if len(self._refused) < _SHOWN:
                self._refused.append(EvidexError(problem, file=file, line=line))
        return policy

    def place(self, text: str, span: Span, quoted: str | None, file: PathLike, line: int | None) -> Span | None:
        """Where a mention stands, given its offsets and the text that the corpus quotes. None leaves it out."""
        start, end = span
        inside = 0 <= start < end <= len(text)
        if not inside or (quoted is not None and not same_words(quoted, text[start:end])):
            likely = _nearest(text, start, quoted or "")
            problem = f"Offsets {start}-{end} " + (
                f"hold {_short(text[start:end])}, not {_short(quoted or '')}"
                if inside
                else f"are no span of a text of {len(text)} characters"
            )
            if likely:
                problem += f"; the likely span is {likely[0]}-{likely[1]}"
            offers = ["snap"] * bool(likely) + ["discard"] + ["keep"] * inside
            policy = self.choose("spans that miss their text", offers, problem, file, line)
            if policy == "snap" and likely:
                span = likely
            elif policy != "keep":
                return None
        return self._on_words(text, span, file, line) if self.whole_words else span

    def _on_words(self, text: str, span: Span, file: PathLike, line: int | None) -> Span | None:
        start, end = span
        while _inside_word(text, start):
            start -= 1
        while _inside_word(text, end):
            end += 1
        if (start, end) == span:
            return span
        problem = (
            f"The span {span[0]}-{span[1]} {_short(text[span[0] : span[1]])} cuts a word; "
            f"the likely span is {start}-{end} {_short(text[start:end])}"
        )
        policy = self.choose("spans that cut a word", ("snap", "discard"), problem, file, line)
        return (start, end) if policy == "snap" else None

    def finish(self, corpus: PathLike) -> None:
        """Refuse the corpus if a fault is left, naming the option that reads it. Otherwise say what was mended."""
        if self._unmended:
            total = self._unmended.total()
            needed = list(dict.fromkeys(offers[0] for offers in self._unmended))
            remedy = f"Mend the corpus, or use --repair {','.join(dict.fromkeys(self.policies + needed))} to "
            remedy += ", or else ".join(POLICIES[name] for name in POLICIES if name in needed)
            if needed != ["discard"]:
                remedy += f"; or --repair discard to {POLICIES['discard']}"
            summary = EvidexError(f"{total} faulty {'mention' if total == 1 else 'mentions'}", remedy, corpus)
            raise ManyError([*self._refused, summary])
        for (policy, kind), count in self.counts.items():
            logging.getLogger("evidex").warning("%s: %s repaired by '%s': %d", corpus, kind, policy, count)


def same_words(quoted: str, found: str) -> bool:
    """Formats that quote a mention on one line change its white space."""
    return quoted == found or quoted.split() == found.split()


def _nearest(text: str, start: int, quoted: str) -> Span | None:
    if not quoted.strip():
        return None
    pattern = re.compile(r"\s+".join(map(re.escape, quoted.split())))
    start = min(max(start, 0), len(text))
    spans = (match.span() for match in pattern.finditer(text, max(start - _REACH, 0), start + len(quoted) + _REACH))
    return min(spans, key=lambda span: abs(span[0] - start), default=None)


def _inside_word(text: str, at: int) -> bool:
    return 0 < at < len(text) and text[at - 1 : at + 1].isalnum()


def _short(text: str) -> str:
    return repr(text if len(text) <= 60 else text[:59] + "…")
