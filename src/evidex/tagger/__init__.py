"""Trained taggers: their features, their files, and running them. `evidex.learn.train` makes them."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from evidex.tagger.storage import is_model

if TYPE_CHECKING:
    from evidex.tagger.model import Spans, Tagger

__all__ = ["Spans", "Tagger", "is_model"]


def __getattr__(name: str) -> Any:
    """Asking whether a file is a model loads no kernels."""
    if name in __all__:
        return getattr(import_module("evidex.tagger.model"), name)
    raise AttributeError(name)
