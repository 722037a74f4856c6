"""The entities in CoNLL-U's last column: brackets as in GUM and CorefUD, or a tag under a key such as `NER=`."""

import re
from collections import defaultdict
from urllib.parse import unquote

import numpy as np

from evidex.core.files import PathLike
from evidex.formats.cells import split_lines
from evidex.formats.grid import Grid
from evidex.formats.repair import Repairs
from evidex.formats.tags import UNTYPED, TokenSpans, read_spans

MISC = 9
_KEY = re.compile(r"(?:^|\|)(?:Entity|NER|NE|ner|name)=([^|]*)")
_KEY_IN_FILE = re.compile(rb"[\t|](?:Entity|NER|NE|ner|name)=")
_DECLARATION = re.compile(rb"^#\s*global\.Entity\s*=\s*(\S+)", re.MULTILINE)
_BRACKET = re.compile(r"\(([^()]+)(\)?)|(?<![^()])([^()]+)\)")


def has_entities(grid: Grid) -> bool:
    if grid.width != MISC + 1 or grid.token_column != 1:
        return False
    return _KEY_IN_FILE.search(grid.fields.data) is not None


def read_entities(
    grid: Grid, path: PathLike, repairs: Repairs
) -> tuple[TokenSpans, list[str | None] | None, list[str | None] | None]:
    """The spans, with each one's link and the id that it shares with other mentions of the same thing."""
    values = [match[1].strip() if (match := _KEY.search(cell)) else "O" for cell in grid.column(MISC).strings()]
    if not any("(" in value for value in values):
        tags = split_lines("\n".join([*values, *[""] * 9]).encode(), by_tabs=True).fields.take(slice(len(values)))
        return read_spans(tags, grid.sentences, grid.line, path, repairs), None, None
    declared = _DECLARATION.search(grid.fields.data)
    keys = declared[1].decode().split("-") if declared else ["eid", "etype"]
    found = sorted(_brackets(values, keys, grid, path, repairs), key=lambda span: (span[0], -span[1]))
    names = [about.get("etype") or about.get("entity") or UNTYPED for _, _, about in found]
    types, codes = np.unique(np.array(names, str), return_inverse=True)
    start, end = np.array([span[:2] for span in found], np.int64).reshape(-1, 2).T
    links = [unquote(about.get("identity", "")) or None for _, _, about in found]
    return TokenSpans(start, end, codes, types.tolist()), links, [about["id"] for _, _, about in found]


def _brackets(
    values: list[str], keys: list[str], grid: Grid, path: PathLike, repairs: Repairs
) -> list[tuple[int, int, dict[str, str]]]:
    found = []
    waiting: dict[str, list[tuple[int, dict[str, str]]]] = defaultdict(list)

    def refuse(problem: str, token: int) -> None:
        repairs.choose("unpaired brackets", ["discard"], problem, path, int(grid.line[token]) + 1)

    def refuse_unclosed() -> None:
        for name, opened in waiting.items():
            for token, _ in opened:
                refuse(f"Entity {name} opens here and never closes", token)
        waiting.clear()

    for token, value in enumerate(values):
        if token in grid.documents:
            refuse_unclosed()
        for opening, closes_too, closing in _BRACKET.findall(value):
            if opening:
                about = dict(zip(keys, opening.split("-", len(keys) - 1), strict=False))
                closing = about.get("eid") or about.get("GRP") or opening
                about["id"] = closing.partition("[")[0]
                waiting[closing].append((token, about))
            if closes_too or not opening:
                if waiting[closing]:
                    start, about = waiting[closing].pop()
                    found.append((start, token + 1, about))
                else:
                    refuse(f"Entity {closing} closes here and never opened", token)
    refuse_unclosed()
    return found
