"""brat's standoff format: a `.txt` and an `.ann` for each document.

Text-bound lines are mentions, with their attributes and notes in `extra`, normalisations as links and equivalences as
entities. Relations and events are records.
"""

import logging
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from evidex.core.document import Document
from evidex.core.errors import EvidexError
from evidex.core.files import PathLike, decode, read_bytes
from evidex.core.result import Mention, Record, Result
from evidex.formats.bundles import Members, member_name
from evidex.formats.names import TRIGGER
from evidex.formats.repair import Repairs
from evidex.formats.units import BYTE_ORDER_MARK, in_code_points

_TEXT_BOUND = re.compile(r"(\S+)\s+(\S+) (\d{1,9} \d{1,9}(?:;\d{1,9} \d{1,9})*)(?:[\t ](.*))?")
WIKIDATA, OTHER_BASE = "Wikidata:", "Link:"
"""brat wants a knowledge base's name before each id."""


def read_pair(path: PathLike, repairs: Repairs) -> Iterator[Result]:
    """One document, named by its `.ann` file."""
    given = Path(path)
    beside = (given.with_suffix(ending) for ending in (".ANN", ".TXT", ".ann", ".txt", given.suffix))
    files = {member_name(file.name): partial(read_bytes, file) for file in beside if file.exists() or file == given}
    return read(files, given.parent, repairs)


def read(files: Members, folder: PathLike, repairs: Repairs) -> Iterator[Result]:
    """The documents among a folder's or an archive's files. Each one's id is the name of its text."""
    names = sorted(name.removesuffix(".ann") for name in files if name.endswith(".ann"))
    if unlabelled := sum(name.endswith(".txt") and name[:-3] + "ann" not in files for name in files):
        logging.getLogger("evidex").warning("%s: texts left out since they have no .ann file: %d", folder, unlabelled)
    for name in names:
        source = Path(folder, name + ".ann")
        if name + ".txt" not in files:
            raise EvidexError("There is no text for these labels", f"Put {Path(name).name}.txt beside them", source)
        data = files[name + ".txt"]()
        document = Document(decode(data, source.with_suffix(".txt")), name + ".txt")
        lines = re.split(r"\r\n?|\n", decode(files[name + ".ann"](), source))
        yield _read_labels(document, data.startswith(BYTE_ORDER_MARK.encode()), lines, source, repairs)


def _read_labels(document: Document, after_mark: bool, lines: list[str], source: Path, repairs: Repairs) -> Result:
    pieces: list[tuple[int, str, Mention]] = []
    statements: list[tuple[int, list[str], str]] = []
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        if match := _TEXT_BOUND.fullmatch(line):
            pieces += [(number, match[1], piece) for piece in _fragments(match[2], match[3], match[4] or "")]
        elif re.match(r"([REAMN#]\w*|\*)\s+\S+", line):
            head, _, tail = line.split(None, 1)[1].partition("\t")
            statements.append((number, [line.split()[0], *head.split()], tail.strip()))
        else:
            problem = f"{line[:60]!r} is not a line of brat, as 'T1<tab>Person 0 3<tab>Ann' is"
            repairs.choose("lines that are not brat", ["discard"], problem, source, number)
    quoted = in_code_points(document.text, [piece for _, _, piece in pieces], after_mark)
    placed = repairs.place(document.text, quoted, source, [number for number, _, _ in pieces])
    by_line: dict[tuple[int, str], list[Mention | None]] = defaultdict(list)
    for (number, name, _), piece in zip(pieces, placed, strict=True):
        by_line[number, name].append(piece)
    mentions: dict[str, Mention] = {}
    for (number, name), parts in by_line.items():
        if all(parts):
            # Some systems give every line the same id.
            mentions[f"{name}:{number}" if name in mentions else name] = _joined(document.text, [*filter(None, parts)])
    known = {name for _, name in by_line} | {words[0] for _, words, _ in statements}
    for number, words, _ in statements:
        if unknown := [name for name in _targets(words) if name not in known]:
            repairs.choose("references to nothing", ["discard"], f"No line defines {unknown[0]}", source, number)
    records = _apply([(words, tail) for _, words, tail in statements], mentions)
    return Result(document, sorted(mentions.values(), key=lambda m: (m.start, -m.end)), records)


def _fragments(kind: str, offsets: str, quoted: str) -> Iterator[Mention]:
    """A line quotes its fragments joined by one space."""
    spans = [tuple(map(int, fragment.split())) for fragment in offsets.split(";")]
    for number, (start, end) in enumerate(spans, 1):
        size = len(quoted) if number == len(spans) else end - start
        yield Mention(kind, start, end, quoted[:size])
        quoted = quoted[size + 1 :]


def _joined(text: str, parts: list[Mention]) -> Mention:
    if len(parts) == 1:
        return parts[0]
    start, end = min(part.start for part in parts), max(part.end for part in parts)
    whole = parts[0]._replace(start=start, end=end, text=text[start:end])
    if whole.text.split() == " ".join(part.text for part in parts).split():
        return whole
    return whole._replace(extra={**(whole.extra or {}), "fragments": [[part.start, part.end] for part in parts]})


def _targets(words: list[str]) -> list[str]:
    if words[0][0] in "RE":
        return [word.rpartition(":")[2] for word in words[1 + (words[0][0] == "R") :]]
    return words[2:] if words[0] == "*" else words[2:3]


def _apply(statements: list[tuple[list[str], str]], mentions: dict[str, Mention]) -> list[Record]:
    """Add to the mentions what the other lines say of them, and make records of relations and events."""
    extras: dict[str, dict[str, Any]] = defaultdict(dict)
    for (name, kind, *rest), tail in statements:
        if name[0] in "AM" and rest:
            extras[rest[0]].setdefault("attributes", {})[kind] = rest[1] if rest[1:] else True
        elif name[0] == "#" and rest:
            extras[rest[0]]["note"] = tail
        elif name[0] == "N" and rest[1:] and rest[0] in mentions:
            link = rest[1].removeprefix(WIKIDATA).removeprefix(OTHER_BASE)
            if mentions[rest[0]].link:
                extras[rest[0]].setdefault("same_as", []).append(link)
            else:
                mentions[rest[0]] = mentions[rest[0]]._replace(link=link)
        elif name == "*":
            for member in filter(mentions.__contains__, rest):
                mentions[member] = mentions[member]._replace(entity=rest[0])
    for name in extras.keys() & mentions.keys():
        mentions[name] = mentions[name]._replace(extra={**(mentions[name].extra or {}), **extras[name]})
    lines = [words for words, _ in statements if words[0][0] in "RE"]
    present = mentions.keys() | {words[0] for words in lines}
    lines = [words for words in lines if present.issuperset(_targets(words))]
    numbers = {words[0]: number for number, words in enumerate(lines)}
    records = []
    for number, (name, kind, *arguments) in enumerate(lines):
        roles = [argument.rpartition(":")[::2] for argument in arguments]
        if name[0] == "E":
            kind, _, trigger = kind.rpartition(":")
            roles = [(TRIGGER, trigger), *((role.rstrip("0123456789"), target) for role, target in roles)]
        slots: dict[str, list[Mention]] = {}
        for role, target in roles:
            if target in mentions:
                slots.setdefault(role, []).append(mentions[target])
        refers_to = [numbers[target] for _, target in roles if target in numbers]
        records.append(Record(number, kind, slots, refers_to=refers_to, extra=extras.get(name)))
    return records
