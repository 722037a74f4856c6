"""Evidex turns web pages and text into tables, and shows the evidence for every value.

>>> import evidex
>>> result = evidex.load("contacts").extract(evidex.read("kontakt.html"))

Names are imported on first use, so that the command line starts fast.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from evidex.core.document import Document
    from evidex.core.errors import EvidexError
    from evidex.core.result import Mention, Record, Result
    from evidex.extractor import Options, load
    from evidex.readers import read, read_all, read_html

_HOMES = {
    "core.document": ("Document",),
    "core.errors": ("EvidexError",),
    "core.result": ("Mention", "Record", "Result"),
    "extractor": ("Options", "load"),
    "readers": ("read", "read_all", "read_html"),
}

__all__ = ["Document", "EvidexError", "Mention", "Options", "Record", "Result", "load", "read", "read_all", "read_html"]


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            value = globals()[name] = getattr(import_module(f"evidex.{module}"), name)
            return value
    raise AttributeError(f"module 'evidex' has no attribute '{name}'")
