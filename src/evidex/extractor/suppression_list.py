"""The file that lists whom to leave out: lines or a table of names, e-mail addresses, `@domains` and phone numbers."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from evidex.core.errors import EvidexError
from evidex.core.files import PathLike, read_bytes
from evidex.core.rows import Row
from evidex.core.tables import read_rows
from evidex.text.characters import fold

EMAIL = re.compile(r"(?<![\w.+%-])[\w.+%-]{0,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}")
PHONE = re.compile(r"[+(]{0,2}\d(?:[^\S\n]?[()./‐-—-]?[^\S\n]?\d){5,}")
WORD = re.compile(r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\u00ad])*")

_NAME_HEADING = re.compile(
    r"(first|given|fore|middle|last|family|sur|full|vor|nach)? ?names?|person|(krestni )?jmeno|prijmeni|nombre"
    r"|apellidos?|(pre)?nom|(etu|suku)?nimi|ονομα|(ονοματ)?επωνυμο"
)
_OTHER_HEADING = re.compile(
    r"e?mails?|domain|value|entry|correo|courriel|sahkoposti|(tele)?phones?|tel|mobile?|fax|telefono?|puhelin|τηλεφωνο"
)
_TITLE = re.compile(
    r"[^\W\d_]+\.|\b(?:Dra?|Prof|Mrs?|Ms|Miss|Herr|Frau|[A-Z]{2}Dr|Ing|Mgr|Sra?|Mme|med|MD|PhD|Δρ)\b(?![\u0300-\u036f])"
)
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?[./] ?\d\d?[./] ?\d{4}")
_ROUNDED = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)
_TITLE_ROWS = 10


class Entries(NamedTuple):
    """Each in order, and in the form in which it is compared."""

    names: Sequence[tuple[str, ...]]
    emails: Sequence[str]
    phones: Sequence[str]


def words_of(text: str) -> tuple[str, ...]:
    return tuple(sorted(map(fold, WORD.findall(text))))


def digits_of(number: str) -> str:
    return re.sub(r"\D", "", number.replace("(0)", "")).lstrip("0")


def read_entries(path: PathLike) -> Entries:
    """An entry that could match nothing is refused, since passing over it would expose somebody."""
    names, emails, phones = set[tuple[str, ...]](), set[str](), set[str]()
    if not (rows := read_rows(path)) and not read_bytes(path):
        raise EvidexError("The list is empty, as after a failed export", "If it is meant to be, add a heading", path)
    for line, cells in _listed_cells(rows):
        texts: list[str] = []
        if not any(cells):
            raise EvidexError(
                "This row names nobody", "Put its name in a column headed `name`, or remove it", path, line
            )
        for cell in cells:
            if _ROUNDED.fullmatch(cell):
                remedy = "Format the column as text, and type the number again"
                raise EvidexError(f"A spreadsheet has rounded this number to {cell}", remedy, path, line)
            cell = re.sub(r"(?i)\b(?:mailto|tel):|;ext=\d+", " ", cell)
            emails.update(address.casefold() for address in EMAIL.findall(cell))
            phones.update(map(digits_of, PHONE.findall(cell := EMAIL.sub(";", cell))))
            if re.search(r"[\d@]", cell := PHONE.sub(";", cell)):
                problem = "This is not a name, an e-mail address, an @domain or a phone number of six digits or more"
                raise EvidexError(problem, "Mend it, or give the columns headings such as name and email", path, line)
            texts += filter(WORD.search, re.split(r"[;\n]", cell))
        # `Ash, Ann` is one name, though a comma parts cells. In `Ann Ash, Director`, the lone word is none.
        for text in [text for text in texts if len(WORD.findall(text)) > 1] or [" ".join(texts)]:
            names.update(_forms(text))
    return Entries(sorted(names - {()}), sorted(emails), sorted(phones - {""}))


def _forms(name: str) -> Iterator[tuple[str, ...]]:
    """Without titles, and also without middle names."""
    words = WORD.findall(_TITLE.sub(" ", name))
    yield words_of(" ".join(words) if len(words) > 1 else name)
    if len(words) > 2 and "," not in name:
        yield words_of(f"{words[0]} {words[-1]}")


def _listed_cells(rows: list[Row]) -> Iterator[tuple[int, list[str]]]:
    at = next((at for at, row in enumerate(rows[:_TITLE_ROWS]) if _is_header(row)), None)
    if at is None or len(rows[at].cells) == 1 == max(len(row.cells) for row in rows):
        entries = (row for number, row in enumerate(rows) if number != at)
        yield from ((row.line, [cell for cell in row.cells if not _DATE.fullmatch(cell)]) for row in entries)
        return
    headings = [" ".join(WORD.findall(fold(cell))) for cell in rows[at].cells]
    has_names = any(map(_NAME_HEADING.fullmatch, headings))
    for row in rows[:at]:
        if found := [entry for cell in row.cells for entry in _entries_in(cell, may_be_name=True)]:
            yield row.line, found
    for row in rows[at + 1 :]:
        name, others = [], []
        for heading, cell in zip_longest(headings, row.cells, fillvalue=""):
            if _NAME_HEADING.fullmatch(heading):
                name.append(cell)
            elif any(map(_OTHER_HEADING.fullmatch, heading.split()[-1:])):
                others.append(cell)
            elif not has_names and any(map(_NAME_HEADING.fullmatch, heading.split())):
                name.append(cell if not name else f";{cell}")
            else:
                others += _entries_in(cell, may_be_name=not (has_names and heading))
        yield row.line, [" ".join(name).strip(), *others]


def _entries_in(cell: str, may_be_name: bool) -> list[str]:
    """What a cell of unknown meaning, such as a reason or a date, holds that can be told by its shape."""
    words = WORD.findall(cell)
    if (
        may_be_name
        and len(words) > 1
        and words[0][0].isupper()
        and words[-1][0].isupper()
        and not re.search(r"[\d@]", cell)
    ):
        return [cell]
    numbers = [part for part in re.split(r"\s*[;,]\s*", cell.lstrip("'")) if PHONE.fullmatch(part)]
    return EMAIL.findall(cell) + [number for number in numbers if not _DATE.fullmatch(number)]


def _is_header(row: Row) -> bool:
    """Not a row such as `email, ann@x.example`, nor a lone name such as `Ann Mail`."""
    words = [fold(word) for cell in row.cells for word in WORD.findall(cell)] if len(row.cells) > 1 else []
    words.append(" ".join(WORD.findall(fold(row.cells[0]))).replace("e mail", "email").removesuffix(" address"))
    is_known = any(_NAME_HEADING.fullmatch(word) or _OTHER_HEADING.fullmatch(word) for word in words)
    return is_known and not any(re.search(r"@|\d{3}", cell) for cell in row.cells)
