"""The file that lists whom to leave out: lines or a table of names, e-mail addresses, `@domains` and phone numbers."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from evidex.core.errors import EvidexError
from evidex.core.files import PathLike
from evidex.core.rows import Row, fold_heading
from evidex.core.tables import read_rows
from evidex.text.characters import fold

EMAIL = re.compile(r"(?<![\w.+%-])[\w.+%-]{0,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}")
PHONE = re.compile(r"[+(]{0,2}\d(?:[^\S\n]?[()./‐-—-]?[^\S\n]?\d){5,17}")
WORD = re.compile(r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\u00ad])*")

_NAME_PARTS = {"firstname", "givenname", "forename", "middlename", "lastname", "familyname", "surname"}
_HEADINGS = {
    *("name", "names", "fullname", "person", "email", "emails", "emailaddress", "mail", "domain", "value", "entry"),
    *("phone", "phones", "phonenumber", "telephone", "tel", "mobile", "fax", *_NAME_PARTS),
}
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
    for line, cells in _listed_cells(read_rows(path)):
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
            texts += filter(WORD.search, cell.split(";"))
        # `Ash, Ann` is one name, though a comma parts cells.
        for text in [" ".join(texts)] if all(len(WORD.findall(text)) == 1 for text in texts) else texts:
            untitled = words_of(_TITLE.sub(" ", text))
            names.add(untitled if len(untitled) > 1 else words_of(text))
    return Entries(sorted(names - {()}), sorted(emails), sorted(phones - {""}))


def _listed_cells(rows: list[Row]) -> Iterator[tuple[int, list[str]]]:
    """Under headings, only the columns that they name count, and those with e-mail addresses."""
    folded = [[fold_heading(cell) for cell in row.cells] for row in rows[:_TITLE_ROWS]]
    at = next((at for at, cells in enumerate(folded) if _HEADINGS.intersection(cells) and _is_header(rows[at])), None)
    if at is None:
        yield from ((row.line, list(row.cells)) for row in rows)
        return
    for row in rows[at + 1 :]:
        cells = list(zip([*folded[at], *["name"] * len(row.cells)], row.cells, strict=False))
        whole = [cell for heading, cell in cells if heading in _HEADINGS - _NAME_PARTS or EMAIL.fullmatch(cell)]
        yield row.line, [" ".join(cell for heading, cell in cells if heading in _NAME_PARTS), *whole]


def _is_header(row: Row) -> bool:
    """Not a row such as `email, ann@x.example`."""
    return not any(re.search(r"@|\d{3}", cell) for cell in row.cells)
