"""What a format's module makes of one document."""

from collections.abc import Mapping
from html import escape
from typing import Any, NamedTuple


class Content(NamedTuple):
    """Formats with headings and tables come as HTML, so that one reader makes every layout."""

    body: str
    is_html: bool = False
    meta: Mapping[str, Any] = {}
    id: str | None = None
    lang: str | None = None


def as_html(text: str) -> str:
    """Plain text as markup, with its lines kept."""
    return escape(text, quote=False).replace("\n", "<br>")


def stated(**values: Any) -> dict[str, Any]:
    """Those that have a value."""
    return {key: value for key, value in values.items() if value}
