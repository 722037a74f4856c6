"""The file that lists whom to leave out: lines or a table of names, e-mail addresses, `@domains` and phone numbers."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from evidex.core.errors import EvidexError
from evidex.core.files import PathLike, read_bytes
from evidex.core.rows import Row, fold_heading
from evidex.core.tables import read_rows
from evidex.text.characters import fold

EMAIL = re.compile(r"(?<![\w.+%-])[\w.+%-]{0,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}")
PHONE = re.compile(r"[+(]{0,2}\d(?:[^\S\n]?[()./‐-—-]?[^\S\n]?\d){5,17}")
WORD = re.compile(r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\u00ad])*")

_NAME_HEADINGS = re.compile(
    r"(first|given|fore|middle|last|family|sur|full|vor|nach)?names?|person|(krestni)?jmeno|prijmeni|nombre|apellidos?"
    r"|(pre)?nom|(etu|suku)?nimi|ονομα|(ονοματ)?επωνυμο"
)
_OTHER_HEADINGS = re.compile(
    r"e?mails?(address)?|domain|value|entry|correo|courriel|sahkoposti"
    r"|(tele)?phones?(number)?|tel|mobile?|fax|telefono?|puhelin|τηλεφωνο"
)
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?[./] ?\d\d?[./] ?\d{4}")
_ROUNDED = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)
_TITLE = re.compile(r"[^\W\d_]+\.")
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
    rows = read_rows(path)
    for line, cells in _listed_cells(rows):
        texts: list[str] = []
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
        # `Ash, Ann` is one name, though a comma parts cells.
        for text in [" ".join(texts)] if all(len(WORD.findall(text)) == 1 for text in texts) else texts:
            untitled = words_of(_TITLE.sub(" ", text))
            names.add(untitled if len(untitled) > 1 else words_of(text))
    if not rows and not read_bytes(path):
        raise EvidexError("The list is empty, as after a failed export", "If it is meant to be, add a heading", path)
    return Entries(sorted(names - {()}), sorted(emails), sorted(phones - {""}))


def _listed_cells(rows: list[Row]) -> Iterator[tuple[int, list[str]]]:
    """Under headings, a column of another kind, such as a reason or a date, counts only for addresses and numbers."""
    at = next((at for at, row in enumerate(rows[:_TITLE_ROWS]) if _is_header(row)), None)
    if at is None:
        yield from ((row.line, [cell for cell in row.cells if not _DATE.fullmatch(cell)]) for row in rows)
        return
    for row in rows[at + 1 :]:
        name, others = [], []
        for heading, cell in zip_longest(map(_folded, rows[at].cells), row.cells, fillvalue=""):
            if _NAME_HEADINGS.fullmatch(heading or "name"):
                name.append(cell)
            elif _OTHER_HEADINGS.fullmatch(heading) or EMAIL.fullmatch(cell) or _is_phone(cell):
                others.append(cell)
        yield row.line, [" ".join(name), *others]


def _is_header(row: Row) -> bool:
    """Not a row such as `email, ann@x.example`."""
    is_known = any(_NAME_HEADINGS.fullmatch(own) or _OTHER_HEADINGS.fullmatch(own) for own in map(_folded, row.cells))
    return is_known and not any(re.search(r"@|\d{3}", cell) for cell in row.cells)


def _is_phone(cell: str) -> bool:
    return bool(PHONE.fullmatch(cell.lstrip("'")) and not _DATE.fullmatch(cell))


def _folded(heading: str) -> str:
    return fold_heading(fold(heading))
