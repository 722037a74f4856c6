"""Which language a document is in."""

import dataclasses
import os
import re
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import Any

from evidex.core.document import LANGUAGES, Document

_SAMPLE_LENGTH = 480
_PIECES = 8
_NOT_LETTERS = re.compile(r"[\d!-@]+")
_DECLARED_BONUS = 20.0
"""Log-odds for the language that a page declares: it settles short pages, and loses to a paragraph of text."""
_PRIORS = dict.fromkeys(LANGUAGES, 20.0) | {"en": 21.5}
"""A list of names or a lone phone number looks like any language at all, so a narrow win is not enough."""


@cache
def language_model() -> Future[Any]:
    """Starts to unpack in the background, so an early call hides the wait behind other start-up work."""
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    pool = ThreadPoolExecutor(1)
    loading = pool.submit(LanguageIdentifier.from_model_file, MODEL_FILE)
    pool.shutdown(wait=False)
    if hasattr(os, "register_at_fork"):
        # A forked process has no copy of the thread, and would wait for it forever.
        os.register_at_fork(before=pool.shutdown)
    return loading


def language_code(tag: str) -> str:
    """`de` for `de-AT` or `DE_at`."""
    return tag.strip().lower().replace("_", "-").partition("-")[0]


def with_language(document: Document) -> Document:
    """The document with `lang` set, from its text unless it was given."""
    if document.lang:
        return document
    sample = _NOT_LETTERS.sub(" ", _sample(document.text))
    declared = language_code(str(document.meta.get("declared_lang", "")))
    scores = {
        lang: score + _DECLARED_BONUS * (lang == declared) + _PRIORS.get(lang, 0.0)
        for lang, score in language_model().result().rank(sample)
    }
    has_letters = any(map(str.isalpha, sample))
    return dataclasses.replace(document, lang=max(scores, key=scores.__getitem__) if has_letters else declared or "en")


def _sample(text: str) -> str:
    """Pieces from all over the longest lines: those are the likeliest to be prose, not menus and names."""
    prose = " ".join(sorted(text[:200_000].split("\n"), key=len, reverse=True)[: 5 * _PIECES])
    if len(prose) <= _SAMPLE_LENGTH:
        return prose
    starts = range(0, len(prose), len(prose) // _PIECES + 1)
    return " ".join(prose[start : start + _SAMPLE_LENGTH // _PIECES] for start in starts)
