"""Text files of any size, a block of whole lines at a time."""

import codecs
import io
from collections.abc import Iterator
from typing import IO

from evidex.core.errors import EvidexError
from evidex.core.files import PathLike, encoding_of

MAX_LINE_CHARACTERS = 256 << 20
_BLOCK = 1 << 20


def text_blocks(stream: IO[bytes], name: PathLike) -> Iterator[str]:
    """About a megabyte each, with every kind of line end as `\\n` and no byte-order mark."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    pieces: list[str] = []
    for text in _decoded(stream, name):
        lines, newline, rest = newlines.decode(text).rpartition("\n")
        if newline:
            yield "".join([*pieces, lines, newline])
            pieces.clear()
        pieces.append(rest)
        if sum(map(len, pieces)) > MAX_LINE_CHARACTERS:
            raise EvidexError(f"A line is longer than the limit of {MAX_LINE_CHARACTERS >> 20} MB", "Split it", name)
    if last := "".join(pieces) + newlines.decode("", final=True):
        yield last


def text_lines(stream: IO[bytes], name: PathLike) -> Iterator[str]:
    """Each line, without its end."""
    for block in text_blocks(stream, name):
        yield from block.removesuffix("\n").split("\n")


def _decoded(stream: IO[bytes], name: PathLike) -> Iterator[str]:
    """The first block that is not plain ASCII settles the encoding."""
    decoder = None
    while block := stream.read(_BLOCK):
        if decoder:
            yield decoder.decode(block)
        elif block.isascii() and b"\0" not in block:
            yield block.decode()
        else:
            block += stream.readline(_BLOCK)
            decoder = codecs.getincrementaldecoder(encoding_of(block, name))("replace")
            yield decoder.decode(block).removeprefix("\ufeff")
    if decoder:
        yield decoder.decode(b"", final=True)
