"""Character patterns. Each is tested once per distinct word, and the answers are kept in a table of fixed size."""

import threading
import unicodedata
from collections.abc import Sequence

import numpy as np

from evidex.core.arrays import Bytes, Longs
from evidex.ontology.regexes import compile_together
from evidex.text.tokens import Tokens

_SLOTS = 1 << 17


class Regexes:
    def __init__(self, sources: Sequence[str]) -> None:
        self._set = compile_together(sources)
        self._words = np.zeros(_SLOTS, np.uint64)
        self._answers = np.zeros((_SLOTS, (len(sources) + 7) // 8), np.uint8)
        self._lock = threading.Lock()

    def find(self, text: str, tokens: Tokens) -> tuple[Longs, Longs]:
        """The index of the regular expression and of the token, for each match."""
        slots = tokens.word % np.uint64(_SLOTS)
        with self._lock:
            answers = self._answers[slots]
            missed = (self._words[slots] != tokens.word).nonzero()[0]
            if len(missed):
                answers[missed] = self._learn(text, tokens, missed)
        matching = answers.any(axis=1).nonzero()[0]
        row, regex = np.unpackbits(answers[matching], axis=1, bitorder="little").nonzero()
        return regex, matching[row]

    def _learn(self, text: str, tokens: Tokens, missed: Longs) -> Bytes:
        """The answers for tokens that are not in the table, which now go into it."""
        words, width = tokens.word[missed].tolist(), self._answers.shape[1]
        places = dict(
            zip(words, zip(tokens.start[missed].tolist(), tokens.end[missed].tolist(), strict=True), strict=True)
        )
        found, table = {}, self._answers.reshape(-1).data
        for word, (start, end) in places.items():
            spelled = unicodedata.normalize("NFC", text[start:end]).replace("\u00ad", "").encode(errors="replace")
            bits = sum([1 << regex for regex in self._set.Match(spelled) or ()])
            slot = word % _SLOTS
            found[word] = table[slot * width : (slot + 1) * width] = bits.to_bytes(width, "little")
            self._words[slot] = word
        return np.frombuffer(b"".join(map(found.__getitem__, words)), np.uint8).reshape(-1, width)
