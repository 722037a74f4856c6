"""Character patterns. Each is tested once per distinct word, and the answers are kept in a table of fixed size."""

import threading
import unicodedata
from collections.abc import Sequence

import numpy as np
import re2

from evidex.core.arrays import Longs
from evidex.ontology.faults import quiet_options
from evidex.text.tokens import Tokens

_SLOTS = 1 << 17


class Regexes:
    def __init__(self, sources: Sequence[str]) -> None:
        self._count = len(sources)
        self._set = re2.Set.FullMatchSet(quiet_options())
        for source in sources:
            self._set.Add(source)
        self._set.Compile()
        self._words = np.zeros(_SLOTS, np.uint64)
        self._answers = np.zeros((_SLOTS, (self._count + 7) // 8), np.uint8)
        self._lock = threading.Lock()

    def find(self, text: str, tokens: Tokens) -> tuple[Longs, Longs]:
        """The index of the regular expression and of the token, for each match."""
        slots = tokens.word % np.uint64(_SLOTS)
        with self._lock:
            answers = self._answers[slots]
            missed = np.flatnonzero(self._words[slots] != tokens.word)
            if len(missed):
                _, first, same = np.unique(tokens.word[missed], return_index=True, return_inverse=True)
                new = missed[first]
                answers[missed] = self._test(text, tokens.start[new].tolist(), tokens.end[new].tolist())[same]
                # Of two new words that share a slot, one must win both columns.
                kept = new[np.unique(slots[new], return_index=True)[1]]
                self._words[slots[kept]], self._answers[slots[kept]] = tokens.word[kept], answers[kept]
        matching = np.flatnonzero(answers.any(axis=1))
        row, regex = np.nonzero(np.unpackbits(answers[matching], axis=1))
        return regex, matching[row]

    def _test(self, text: str, starts: list[int], ends: list[int]) -> Longs:
        hits = np.zeros((len(starts), self._count), np.bool_)
        for row, (start, end) in enumerate(zip(starts, ends, strict=True)):
            word = unicodedata.normalize("NFC", text[start:end]).replace("\u00ad", "")
            for regex in self._set.Match(word.encode(errors="replace")) or ():
                hits[row, regex] = True
        return np.packbits(hits, axis=1)  # type: ignore[return-value]
