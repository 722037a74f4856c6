"""Scoring CoNLL files token by token, straight from their arrays. No text or mention is made."""

import logging
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from evidex.core.arrays import Longs
from evidex.core.errors import EvidexError
from evidex.evaluate.answers import Answers
from evidex.evaluate.corpus import SHIFT, Corpus
from evidex.evaluate.matching import Matching
from evidex.evaluate.naming import Naming
from evidex.evaluate.options import Options
from evidex.evaluate.prepare import Prepared
from evidex.evaluate.table import sorted_table
from evidex.formats.conll import ConllFile
from evidex.formats.names import UNTYPED

_MOST_RESPELLED = 0.05


def _check_tokens(gold: ConllFile, predicted: ConllFile) -> None:
    """Some taggers respell a few tokens, such as brackets. Any greater difference would shift every span after it."""
    at = gold.first_difference(predicted)
    if at is None:
        return
    if len(gold) == len(predicted):
        differs = gold.tokens.hashes() != predicted.tokens.hashes()
        if differs.mean() <= _MOST_RESPELLED:
            message = "%s: %d tokens are spelled otherwise than in the gold, the first on line %d"
            logging.getLogger("evidex").warning(message, predicted.path, differs.sum(), predicted.grid.line[at] + 1)
            return
    wanted = f"{gold.tokens.at(at)!r} on line {gold.grid.line[at] + 1}" if at < len(gold) else "no more"
    given = f"The token is {predicted.tokens.at(at)!r}" if at < len(predicted) else "The tokens end"
    problem = f"{given} where {gold.path} has {wanted} ({len(predicted):,} tokens against {len(gold):,})"
    line = int(predicted.grid.line[min(at, len(predicted) - 1)]) + 1 if len(predicted) else None
    raise EvidexError(problem, "Tag the gold's own tokens, one on each line", predicted.path, line)


def _without_comments(gold: ConllFile, predicted: ConllFile) -> Longs | None:
    """The gold's tokens that are left, if the tagger took those that begin with # for comments."""
    if len(predicted) >= len(gold):
        return None
    tokens = gold.tokens
    kept = np.flatnonzero(tokens.octets[tokens.start] != ord("#"))
    return kept if np.array_equal(tokens.take(kept).hashes(), predicted.tokens.hashes()) else None


def on_gold_tokens(gold: ConllFile, predicted: ConllFile) -> ConllFile:
    """The predicted tags in the gold's documents, whichever the predicted file marks."""
    bounds, spans = gold.document_starts, predicted.spans
    if (kept := _without_comments(gold, predicted)) is None:
        _check_tokens(gold, predicted)
    else:
        spans = spans._replace(start=kept[spans.start], end=kept[spans.end - 1] + 1)
    end = np.minimum(spans.end, bounds[np.searchsorted(bounds, spans.start, "right")])
    return replace(gold, spans=spans._replace(end=end), links=predicted.links, entities=predicted.entities)


def prepare_tags(gold: ConllFile, systems: Sequence[ConllFile], options: Options) -> Prepared:
    bounds = gold.document_starts

    def places(tokens: Longs) -> Longs:
        document = np.searchsorted(bounds, tokens, "right") - 1
        found: Longs = (document << SHIFT) + tokens - bounds[document]
        return found

    ids = gold.ids
    corpus = Corpus(ids, [None] * len(ids), places(gold.sentences[:-1]))
    naming = Naming(gold.spans.types, options)
    names = [[naming(name) for name in file.spans.types] for file in (gold, *systems)]
    naming.check_choice()
    types = sorted({name for own in names for name in own if name})
    tables = []
    for file, own in zip((gold, *systems), names, strict=True):
        kind = np.array([types.index(name) if name else -1 for name in own], np.int64)[file.spans.type]
        spans = file.spans._replace(type=kind).take(kind >= 0)
        start = places(spans.start)
        tables.append(sorted_table(start, start + spans.end - spans.start, spans.type, typed=own != [UNTYPED]))
    answers = Answers(["ok"] * len(ids))
    return Prepared([Matching(corpus, types, tables[0], table, answers) for table in tables[1:]])
