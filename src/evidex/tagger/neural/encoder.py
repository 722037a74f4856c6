"""A frozen encoder's state for each token."""

import hashlib
import logging
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path

import numpy as np

from evidex.core.cache import cache_folder
from evidex.core.errors import EvidexError
from evidex.core.files import writing
from evidex.tagger.neural.windows import Halves, Sentence, in_steps, sentence_of, sentences_of, token_rows
from evidex.text.analysis import Analysis

DEFAULT_ENCODER = "FacebookAI/xlm-roberta-base"
_KEPT_BYTES = 12 << 30


@dataclass(frozen=True)
class Encoder:
    name: str = DEFAULT_ENCODER
    """A model on the hub, or a folder."""
    layers: int = 8
    """Later layers turn back to the words of each language, and so carry less from one language to another."""
    exact: bool = False
    """Never compute in 8-bit integers."""

    def states(self, analyses: Sequence[Analysis], keep: bool = False) -> list[Halves]:
        """For each document, a row for each token. To `keep` them on disk lets a later or a broken run go on."""
        sentences = (sentence for analysis in analyses for sentence in sentences_of(analysis))
        return self._states(sentences, [len(analysis.tokens.start) for analysis in analyses], keep)

    def word_states(self, sentences: Sequence[Sequence[str]], keep: bool = False) -> list[Halves]:
        """For each sentence, a row for each word."""
        return self._states((sentence_of(words) for words in sentences if words), list(map(len, sentences)), keep)

    def _states(self, sentences: Iterator[Sentence], sizes: Sequence[int], keep: bool) -> list[Halves]:
        states, done = np.zeros((0, 0), np.float16), 0
        for step in in_steps(sentences):
            rows = self._kept(step) if keep else self._encode(step)
            if not done:
                states = np.empty((sum(sizes), rows.shape[1]), np.float16)
            states[done : done + len(rows)] = rows
            done += len(rows)
            if len(rows) < len(states):
                logging.getLogger("evidex").info("Encoded %d of %d tokens", done, len(states))
        return np.split(states, np.cumsum(sizes)[:-1]) if sizes else []

    def _encode(self, sentences: Sequence[Sentence]) -> Halves:
        from evidex.tagger.neural.hub import load

        return token_rows(load(self.name, self.layers, self.exact), sentences, attrgetter("last_hidden_state"))

    def _kept(self, sentences: Sequence[Sentence]) -> Halves:
        # A folder's model may be replaced under the same name.
        changed = max((file.stat().st_mtime_ns for file in Path(self.name).glob("*")), default=0)
        digest = hashlib.blake2b(f"{self} {changed}".encode(), digest_size=16)
        for text, end in sentences:
            digest.update(text.encode(errors="replace") + b"\0" + end.tobytes())
        path = cache_folder() / "states" / f"{digest.hexdigest()}.npy"
        with suppress(OSError, ValueError, EOFError):
            return np.asarray(np.load(path))
        rows = self._encode(sentences)
        with suppress(EvidexError, OSError):
            with writing(path) as stream:
                np.save(stream, rows)
            _trim(path.parent)
        return rows


def _trim(folder: Path) -> None:
    size = 0
    for file in sorted(folder.glob("*.npy"), key=lambda file: -file.stat().st_atime):
        size += file.stat().st_size
        if size > _KEPT_BYTES:
            file.unlink()
