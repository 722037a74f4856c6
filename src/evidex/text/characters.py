"""Per-character tables, so that kernels can classify and fold text without calling Python."""

import unicodedata

import numpy as np

from evidex.core.arrays import Bytes, CodePoints

SYMBOL, SPACE, NEWLINE, MARK, DIGIT, LOWER, UPPER = range(7)
"""Character classes. MARK and above make up words; letters without case count as LOWER."""

_TABLE_SIZE = 0x10000
_SPELLED_OUT = {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i"}
_PLAIN_PUNCTUATION = dict.fromkeys("‘’‚ʼ´`", "'") | dict.fromkeys("“”„«»", '"') | dict.fromkeys("‐‑‒–—−", "-")
_JOINERS = "\u00ad\u200c\u200d\u2060"


def code_points(text: str) -> CodePoints:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def _classes() -> Bytes:
    """The last entry, a symbol, stands for every character beyond the table."""
    characters = np.arange(_TABLE_SIZE, dtype=np.uint32).view("U1")
    table = np.full(_TABLE_SIZE, SYMBOL, np.uint8)
    table[np.strings.isalpha(characters)] = LOWER
    table[np.strings.isupper(characters) & (table == LOWER)] = UPPER
    table[np.strings.isdecimal(characters)] = DIGIT
    table[np.strings.isspace(characters)] = SPACE
    table[:32] = table[code_points("\u200b\u200e\u200f\ufeff")] = SPACE
    table[code_points("\n\r\x0b\x0c\x85\u2028\u2029")] = NEWLINE
    table[[c for c in np.flatnonzero(table == SYMBOL).tolist() if unicodedata.category(chr(c))[0] == "M"]] = MARK
    table[code_points(_JOINERS)] = MARK
    return table


def _folds() -> CodePoints:
    """Up to two characters for each; 0 stands for none."""
    table = np.zeros((_TABLE_SIZE, 2), np.uint32)
    table[:, 0] = np.arange(_TABLE_SIZE)
    for code in (*range(0x41, 0x590), *range(0x1E00, 0x2000), *range(0xFB00, 0xFB03)):
        bare = "".join(c for c in unicodedata.normalize("NFD", chr(code).casefold()) if not unicodedata.combining(c))
        table[code] = [ord(c) for c in _SPELLED_OUT.get(bare, bare).ljust(2, "\0")[:2]]
    for mark, plain in _PLAIN_PUNCTUATION.items():
        table[ord(mark)] = ord(plain), 0
    table[code_points(_JOINERS)] = 0
    return table


CLASSES = _classes()
FOLDS = _folds()


class _FoldMap(dict[int, str]):
    def __missing__(self, code: int) -> str:
        if code >= _TABLE_SIZE:
            return chr(code)
        folded = self[code] = "".join(chr(c) for c in FOLDS[code] if c)
        return folded


_FOLD_MAP = _FoldMap()


def fold(text: str) -> str:
    """Text without case, accents or typographic variants: the form in which words are compared."""
    return text.translate(_FOLD_MAP)
