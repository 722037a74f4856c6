"""PDF: the text in the order that it is drawn, with a blank line wherever the page leaves a gap."""

import re
import threading
import unicodedata
from collections.abc import Iterator
from contextlib import closing
from ctypes import c_double
from itertools import pairwise
from typing import Any, NamedTuple

import pypdfium2 as pdfium

from evidex.core.errors import EvidexError
from evidex.core.files import too_large
from evidex.readers.content import Content, stated
from evidex.readers.limits import MAX_DOCUMENT_BYTES, MAX_PDF_PAGES

_LOCK = threading.Lock()
"""PDFium is not safe in threads, even on separate documents."""
_LINE = re.compile(r"[^\s][^\r\n]*")
_BROKEN_WORD = re.compile(r"(?<!\S)(\S*?)[\x02\ufffe](\S*)")
"""PDFium joins a word that is hyphenated at a line's end, with one of these for the hyphen."""
_UNMAPPED = re.compile(r"[\0-\x08\x0e-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd]")
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_STAMP_LENGTH = 80
"""Scanners add a date or a page number as real text."""
_OCR = "OCR first, for example with ocrmypdf."


class _Line(NamedTuple):
    text: str
    baseline: float
    height: float


def read(data: bytes, path: str) -> Content:
    texts, scans, size = [], [], 0
    with _LOCK, closing(_opened(data, path)) as document:
        if (pages := len(document)) > MAX_PDF_PAGES:
            raise EvidexError(f"More than the limit of {MAX_PDF_PAGES:,} pages", "Split it", path)
        for number in range(pages):
            with closing(document[number]) as page:
                text = _text(page)
                if _needs_ocr(page, text):
                    scans.append(number + 1)
                texts.append("" if _is_garbled(text) else _UNMAPPED.sub(" ", text))
            if (size := size + len(text)) > MAX_DOCUMENT_BYTES:
                raise too_large(MAX_DOCUMENT_BYTES, path)
    text = "\n\n".join(filter(None, texts))
    if scans and (len(scans) == pages or not text):
        return Content(
            text, meta={"reading_note": f"This PDF is a scan, or has only pictures of its text. It needs {_OCR}"}
        )
    listed = ", ".join(map(str, scans[:10])) + ", ..." * (len(scans) > 10)
    note = f"Of {pages} pages, {len(scans)} could not be read ({listed}): a scan needs {_OCR}"
    return Content(text, meta=stated(reading_note=scans and note))


def _opened(data: bytes, path: str) -> Any:
    try:
        return pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise EvidexError("This PDF is encrypted", "Save a copy without the password", path) from error
        raise


def _text(page: Any) -> str:
    with closing(page.get_textpage()) as characters:
        text = _joined(list(_lines(characters)))
    if "\x02" in text or "\ufffe" in text:
        text = _BROKEN_WORD.sub(_mended, text).replace("\x02", "").replace("\ufffe", "")
    return unicodedata.normalize("NFC", text.translate(_LIGATURES))


def _lines(characters: Any) -> Iterator[_Line]:
    text, at, unit = characters.get_text_range(errors="replace"), 0, 0
    for line in _LINE.finditer(text):
        # PDFium counts in UTF-16.
        unit += len(text[at : line.start()].encode("utf-16-le")) // 2
        at, index = line.start(), pdfium.raw.FPDFText_GetCharIndexFromTextIndex(characters, unit)
        left, baseline = c_double(), c_double()
        is_placed = pdfium.raw.FPDFText_GetCharOrigin(characters, index, left, baseline)
        _, bottom, _, top = characters.get_charbox(index, loose=True) if is_placed else (0, 0, 0, 0)
        yield _Line(" ".join(line[0].split()), baseline.value, top - bottom)


def _joined(lines: list[_Line]) -> str:
    """A block ends at a step well beyond the page's own line spacing, which may be double, and at a column's end."""
    steps = sorted(
        step for above, line in pairwise(lines) if (step := above.baseline - line.baseline) > line.height / 2
    )
    spacing = steps[len(steps) // 4] if steps else 0
    parts = [line.text for line in lines[:1]]
    for above, line in pairwise(lines):
        height, step = min(above.height, line.height), above.baseline - line.baseline
        longest = min(max(1.25 * spacing, 1.6 * height), 3 * height)
        parts += ["\n" if -height <= step <= longest else "\n\n", line.text]
    return "".join(parts)


def _mended(word: re.Match[str]) -> str:
    """The hyphen belongs to double names, numbers and addresses, and not to a word that was merely too long."""
    before, after = word.groups()
    is_own = not after[:1].islower() or "@" in word[0] or "/" in word[0] or before.startswith("www.")
    return f"{before}{'-' * is_own}{after}"


def _is_garbled(text: str) -> bool:
    """A font that does not say which letters its shapes are gives control codes."""
    return 4 * len(_UNMAPPED.findall(text)) > len(text)


def _needs_ocr(page: Any, text: str) -> bool:
    if _is_garbled(text):
        return True
    if len(text) > _STAMP_LENGTH:
        return False
    if not text:
        return any(drawn.type != pdfium.raw.FPDF_PAGEOBJ_TEXT for drawn in page.get_objects())
    boxes = (image.get_bounds() for image in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]))
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    return bool(covered > 0.8 * page.get_width() * page.get_height())
