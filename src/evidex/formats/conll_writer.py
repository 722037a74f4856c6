"""Writing CoNLL: the token, the columns that came with it, inner mentions' tags if any, and last the outer BIO tag."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from tempfile import SpooledTemporaryFile
from typing import IO, TypeAlias

import numpy as np

from evidex.core.document import Document, Segmentation
from evidex.core.result import Mention, Result
from evidex.formats.grid import DOCUMENT_MARK
from evidex.formats.jsonl import json_line

_PADDING = "\r"
"""Stands for the columns that only other documents have. No cell holds this character."""


Block: TypeAlias = tuple[int, int, str]
"""A document's number of further columns, its number of tag columns, and its lines."""


def write(results: Iterable[Result], stream: IO[bytes], lost: Counter[str]) -> None:
    write_blocks(blocks(results, lost), stream)


def blocks(results: Iterable[Result], lost: Counter[str]) -> Iterator[Block]:
    for result in results:
        tokens = result.document.segmentation or _segment(result.document)
        if not len(tokens.start):
            lost["documents without tokens"] += 1
            continue
        layers = _layers(result.mentions, tokens, lost)
        yield len(tokens.columns), len(layers), _lines(result.text, tokens, layers)


def write_blocks(blocks: Iterable[Block], stream: IO[bytes]) -> None:
    """Every line needs the same columns, and only the last document settles how many, so lines wait in a spool."""
    documents, extras, depth = 0, 0, 1
    with SpooledTemporaryFile(1 << 23) as spool:
        for block in blocks:
            spool.write(json_line(block))
            documents, extras, depth = documents + 1, max(extras, block[0]), max(depth, block[1])
        spool.seek(0)
        mark = DOCUMENT_MARK + "\t_" * extras + "\tO" * depth + "\n\n" if documents > 1 else ""
        for own_extras, own_depth, lines in map(json.loads, spool):
            padding = "\t" + "_\t" * (extras - own_extras) + "O\t" * (depth - own_depth)
            stream.write((mark + lines.replace(_PADDING, padding)).encode(errors="replace"))


def _segment(document: Document) -> Segmentation:
    from evidex.text.analysis import analyse

    analysis = analyse(document)
    return Segmentation(analysis.tokens.start, analysis.tokens.end, analysis.sentences)


def _layers(mentions: Sequence[Mention], tokens: Segmentation, lost: Counter[str]) -> list[list[str]]:
    """Columns of tags, outermost first. A mention takes every token that it touches, in the first column with room."""
    start = np.array([mention.start for mention in mentions], np.int64)
    end = np.array([mention.end for mention in mentions], np.int64)
    first, stop = np.searchsorted(tokens.end, start, "right"), np.searchsorted(tokens.start, end)
    order = np.lexsort((-stop, first))
    order = order[(first < stop)[order]]
    lost["mentions that touch no token"] += int(np.count_nonzero(start >= 0)) - len(order)
    widened = (tokens.start[first[order]] < start[order]) | (tokens.end[stop[order] - 1] > end[order])
    lost["edges inside a token"] += int(widened.sum())
    sentence_starts = set(tokens.sentences.tolist())
    layers = [["O"] * len(tokens.start)]
    for index, low, high in zip(order.tolist(), first[order].tolist(), stop[order].tolist(), strict=True):
        tags = next((layer for layer in layers if layer[low] == "O"), None)
        if tags is None:
            layers.append(tags := ["O"] * len(tokens.start))
        name = "_".join(mentions[index].type.split())
        tags[low] = "B-" + name
        for token in range(low + 1, high):
            tags[token] = ("B-" if token in sentence_starts else "I-") + name
            lost["joins of a mention across sentences"] += token in sentence_starts
    return layers


def _lines(text: str, tokens: Segmentation, layers: list[list[str]]) -> str:
    words = [text[start:end] for start, end in zip(tokens.start.tolist(), tokens.end.tolist(), strict=True)]
    if re.search(r"[\t\r\n]", "".join(words)):
        words = [" ".join(word.split()) for word in words]
    if tokens.columns:
        words = ["\t".join(cell or "_" for cell in row) for row in zip(words, *tokens.columns.values(), strict=True)]
    tags = layers[0] if len(layers) == 1 else map("\t".join, zip(*reversed(layers), strict=True))
    lines = list(map(_PADDING.join, zip(words, tags, strict=True)))
    for last in (tokens.sentences[1:] - 1).tolist():
        lines[last] += "\n"
    return "\n".join(lines) + "\n"
