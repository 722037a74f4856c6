"""Offsets that count something other than code points. The text that a corpus quotes shows which unit it uses."""

import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import accumulate

from evidex.core.result import Mention

BYTE_ORDER_MARK = "\ufeff"


def same_words(quoted: str, found: str) -> bool:
    """Formats that quote a mention on one line change its white space, and editors change how accents are stored."""
    return quoted == found or _compared(quoted) == _compared(found)


def _compared(text: str) -> str:
    return unicodedata.normalize("NFC", "".join(text.split()))


def from_utf16(text: str) -> Callable[[int], int]:
    """Turns an index of Java or JavaScript into ours."""
    return _converter([1 + (character > "\uffff") for character in text])


def in_code_points(text: str, mentions: Sequence[Mention], after_mark: bool = False) -> Sequence[Mention]:
    """The mentions under the unit that fits most of their quoted texts. `after_mark`: the file began with a BOM."""

    def fitting(candidates: Sequence[Mention]) -> int:
        return sum(m.start >= 0 and same_words(m.text, text[m.start : m.end]) for m in candidates if m.text)

    if fitting(mentions) == sum(bool(mention.text) for mention in mentions):
        return mentions
    readings = [mentions]
    for whole in (text, BYTE_ORDER_MARK + text)[: 1 + after_mark]:
        shift = len(whole) - len(text)
        utf8 = _converter([len(character.encode(errors="replace")) for character in whole])
        unix_lines = _converter([character != "\r" for character in whole])
        for convert in (int, from_utf16(whole), utf8, unix_lines, _from_composed(whole)):
            readings.append(
                [m._replace(start=max(convert(m.start) - shift, 0), end=convert(m.end) - shift) for m in mentions]
            )
    return max(readings, key=fitting)


def _from_composed(text: str) -> Callable[[int], int]:
    """For offsets that were counted before a letter and its accent became two characters."""
    starts = [at for at, character in enumerate(text) if not unicodedata.combining(character)] + [len(text)]
    return lambda offset: starts[offset] if 0 <= offset < len(starts) else len(text) + 1


def _converter(sizes: Sequence[int]) -> Callable[[int], int]:
    offsets = list(accumulate(sizes, initial=0))
    return lambda offset: bisect_left(offsets, offset)
