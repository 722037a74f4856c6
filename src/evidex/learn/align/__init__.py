"""Aligning the sentences and words of translations."""

from evidex.learn.align.alignment import Alignment, align
from evidex.learn.align.parallel import Translation, read_parallel
from evidex.learn.align.tables import read_lexicon

__all__ = ["Alignment", "Translation", "align", "read_lexicon", "read_parallel"]
