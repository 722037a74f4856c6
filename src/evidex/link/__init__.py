"""Identity: which mentions are of one thing, and which entry of a knowledge base that is."""

from evidex.link.linker import Linker
from evidex.link.sources import PLACES

__all__ = ["PLACES", "Linker"]
