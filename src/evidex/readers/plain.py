"""Pages and plain text."""

import re

from evidex.core.files import decode
from evidex.readers import kinds
from evidex.readers.content import Content

_LOOKS_LIKE_HTML = re.compile(r"\s*<(?:!doctype html|!--|\?xml|[a-z][a-z0-9]*(?:\s+[\w-]+\s*=[^<>]*)?/?>)", re.I)
_TERMINAL_CODE = re.compile(r"\x1b(?:\[[0-9;?]*[A-Za-z]|\(B)")


def read(data: bytes, path: str, kind: kinds.Kind) -> Content:
    text = decode(data, path)
    if not text.strip():
        raise kinds.empty(path)
    if kind == kinds.PAGE or (kind != kinds.TEXT and looks_like_html(text)):
        return Content(text, is_html=True)
    return Content(_TERMINAL_CODE.sub("", text))


def looks_like_html(text: str) -> bool:
    return _LOOKS_LIKE_HTML.match(text) is not None
