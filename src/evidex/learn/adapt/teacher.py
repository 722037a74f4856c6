"""Whatever labels the new text: a tagger, a hub model, or a pack or ontology."""

import os
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeAlias

import numpy as np

from evidex.core.document import Document
from evidex.core.files import PathLike
from evidex.core.result import Result
from evidex.crf.decode import Spans
from evidex.extractor import Options, load
from evidex.extractor.by_ontology import OntologyExtractor
from evidex.extractor.by_tagger import TaggerExtractor
from evidex.learn.adapt.stream import FLOOR
from evidex.tagger.known import token_spans
from evidex.tagger.model import Tagger
from evidex.text.analysis import Analysis

What: TypeAlias = PathLike | Tagger

_DOUBT = 0.3


class Teacher(NamedTuple):
    types: tuple[str, ...]
    spans: Callable[[Analysis], Spans]
    extract: Callable[[Document], Result]
    tagger: Tagger | None
    nested: bool
    shared: bool
    """Whether a span may have several types."""

    @classmethod
    def of(cls, what: What, accurate: bool = False) -> "Teacher":
        if isinstance(what, str | os.PathLike):
            extractor = load(what, Options(accurate=accurate))
            if isinstance(extractor, OntologyExtractor):
                return _of_ontology(extractor)
            assert isinstance(extractor, TaggerExtractor)
            what = extractor.tagger
        spans, heads = partial(what.spans, floor=FLOOR), what.heads
        return cls(what.types, spans, what.extract, what, len(heads.chains) > 1, heads.classifier is not None)


def _of_ontology(plain: OntologyExtractor) -> Teacher:
    shown = {name: one for name, one in plain.ontology.types.items() if not one.hidden}
    types = tuple(sorted(map(str, shown)))
    doubting = OntologyExtractor(plain.ontology, Options(accurate=plain.options.accurate, min_confidence=_DOUBT))

    def spans(analysis: Analysis) -> Spans:
        mentions = doubting.extract(analysis.document).mentions
        start, end = token_spans(analysis, mentions)
        kind = np.array([types.index(mention.type) for mention in mentions], np.int32)
        return Spans(kind, start, end, np.array([mention.confidence for mention in mentions], np.float32))

    return Teacher(types, spans, plain.extract, None, len({one.layer for one in shown.values()}) > 1, False)
