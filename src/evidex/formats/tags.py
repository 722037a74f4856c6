"""A column of tags to spans, for every scheme at once: BIO, IOB1, IO, IOE, BIOES, BILOU and BMES."""

import re
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from evidex.core.arrays import Bools, Longs
from evidex.core.files import PathLike
from evidex.formats.cells import Cells
from evidex.formats.names import UNTYPED
from evidex.formats.repair import Repairs

__all__ = ["BARE", "OUTSIDE", "UNTYPED", "TokenSpans", "is_tag", "merge", "parse_tag", "read_spans"]

OUTSIDE, BEGIN, INSIDE, END, SINGLE, BARE = range(6)
_ROLES = {"B": BEGIN, "I": INSIDE, "M": INSIDE, "E": END, "L": END, "S": SINGLE, "U": SINGLE, "W": SINGLE}
_PREFIXED = re.compile(r"(?P<role>[BIMELSUW]|[bies](?=-))[-_](?P<type>.+)")
_SUFFIXED = re.compile(r"(?P<type>.+)[-_](?P<role>[BIES])")


class TokenSpans(NamedTuple):
    """Mentions as parallel columns, counted in tokens from the start of the file. `end` is exclusive."""

    start: Longs
    end: Longs
    type: Longs
    """An index into `types`."""
    types: list[str]

    def take(self, chosen: Bools | Longs) -> "TokenSpans":
        return TokenSpans(self.start[chosen], self.end[chosen], self.type[chosen], self.types)


@lru_cache(maxsize=4096)
def parse_tag(tag: str) -> tuple[int, str]:
    tag = tag.strip()
    if tag in ("O", "o", "_", "-", ""):
        return OUTSIDE, ""
    if tag in ("B", "I", "E", "S"):
        return _ROLES[tag], UNTYPED
    if match := _PREFIXED.fullmatch(tag) or _SUFFIXED.fullmatch(tag):
        return _ROLES[match["role"].upper()], match["type"]
    return BARE, tag


def is_tag(cell: str) -> bool:
    return parse_tag(cell)[0] != BARE


def merge(layers: list[TokenSpans]) -> TokenSpans:
    """Several columns' spans in the order of the text, outer before inner, each once."""
    if len(layers) == 1:
        return layers[0]
    types = sorted({name for layer in layers for name in layer.types})
    rows = [np.empty((0, 3), np.int64)]
    for layer in layers:
        codes = np.array([types.index(name) for name in layer.types], np.int64)
        rows.append(np.column_stack((layer.start, -layer.end, codes[layer.type])))
    start, end, kind = np.unique(np.concatenate(rows), axis=0).T
    return TokenSpans(start, -end, kind, types)


def read_spans(cells: Cells, sentences: Longs, lines: Longs, path: PathLike, repairs: Repairs) -> TokenSpans:
    """The spans by conlleval's rules. Where those paper over a break of the column's own scheme, `repairs` decides."""
    token = np.flatnonzero((cells.octets[cells.start] != ord("O")) | (cells.end - cells.start != 1))
    tags, codes = cells.take(token).distinct()
    parsed = [parse_tag(tag) for tag in tags]
    role = np.array([role for role, _ in parsed], np.int8)[codes]
    bare = role == BARE
    if 2 * bare.sum() > np.count_nonzero(role):
        parsed = [(role, tag.strip() if role else "") for tag, (role, _) in zip(tags, parsed, strict=True)]
        role[role != OUTSIDE] = INSIDE
    elif bare.any():
        at = token[bare.argmax()]
        problem = f"{cells.at(at)!r} is not a tag, as O, B-PER and I-PER are"
        repairs.choose("cells that are no tags", ["discard"], problem, path, int(lines[at]) + 1, int(bare.sum()))
        role[bare] = OUTSIDE
        parsed = [(role, "" if role == BARE else name) for role, name in parsed]
    types = sorted({name for _, name in parsed if name})
    numbers = {name: number for number, name in enumerate(types)}
    kind = np.array([numbers.get(name, -1) for _, name in parsed], np.int64)[codes]
    if not role.all():
        token, kind, role = token[role != OUTSIDE], kind[role != OUTSIDE], role[role != OUTSIDE]

    opens_sentence = np.zeros(len(lines) + 1, bool)
    opens_sentence[sentences] = True
    touches = np.zeros(len(token), bool)
    touches[1:] = (token[1:] == token[:-1] + 1) & (kind[1:] == kind[:-1])
    opens = ~touches | opens_sentence[token] | (role == BEGIN) | (role == SINGLE)
    opens[1:] |= role[:-1] >= END
    first = np.flatnonzero(opens)
    last = np.append(first[1:], len(token))[: len(first)] - 1
    spans = TokenSpans(token[first], token[last] + 1, kind[first], types)

    unopened, unclosed = _breaks(role[first], role[last], touches[first])
    if not (broken := unopened | unclosed).any():
        return spans
    policy = None
    faults = np.flatnonzero(broken)
    for number, span in enumerate(faults[:5].tolist()):
        at = spans.start[span] if unopened[span] else spans.end[span] - 1
        problem = f"{cells.at(at)} " + ("continues no mention" if unopened[span] else "leaves its mention unclosed")
        count = 1 if number < 4 else len(faults) - 4
        policy = repairs.choose(
            "broken tag sequences", ("conlleval", "discard"), problem, path, int(lines[at]) + 1, count
        )
    return spans.take(~broken) if policy == "discard" else spans


def _breaks(first: np.ndarray, last: np.ndarray, touches: Bools) -> tuple[Bools, Bools]:
    """The spans that open, and those that close, with a tag that the column's scheme does not allow there."""
    begun = (first == BEGIN) | (first == SINGLE)
    closed = last >= END
    nowhere = np.zeros(len(first), bool)
    # IOB1 writes B- only between two mentions of one type, and IO and IOE never do.
    if not (begun & ~touches).any():
        return nowhere, nowhere
    # A stray E- or S- does not make a BIO file BIOES.
    return ~begun, ~closed if 2 * closed.sum() >= len(closed) else nowhere
