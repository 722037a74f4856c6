"""A sample of bounded size from any amount of raw text, in one pass."""

import heapq
import logging
import random
from collections.abc import Callable, Iterable
from typing import TypeVar

from evidex.core.document import Document

Item = TypeVar("Item")

_LEAST_WORDS = 10
"""A shorter text counts as this long, since it takes as much memory."""


def sample_documents(documents: Iterable[Document], most_words: int) -> list[Document]:
    return _sample(documents, lambda document: document.text, most_words)


def sample_texts(texts: Iterable[str], most_words: int) -> list[str]:
    return _sample(texts, str, most_words)


def _sample(items: Iterable[Item], text_of: Callable[[Item], str], most_words: int) -> list[Item]:
    """All of them if they fit, or else a uniform sample, in their order. The same input gives the same sample."""
    chance, kept = random.Random(0), list[tuple[float, int, int, Item]]()
    held, bar, count = 0, 0.0, 0
    for count, item in enumerate(items, 1):
        # What draws less than an item that was dropped is left out too, or short items would be favoured.
        if (draw := chance.random()) >= bar:
            words = max(len(text_of(item).split()), _LEAST_WORDS)
            heapq.heappush(kept, (draw, count, words, item))
            held += words
            while held > most_words and len(kept) > 1:
                bar, _, words, _ = heapq.heappop(kept)
                held -= words
    if len(kept) < count:
        message = "Learning from an even sample of about %s words: %s of %s texts."
        logging.getLogger("evidex").info(message, f"{held:,}", f"{len(kept):,}", f"{count:,}")
    return [item for *_, item in sorted(kept, key=lambda entry: entry[1])]
