"""A trained tagger.

A joint tagger has one chain over all its types. A two-step tagger has a chain that only finds spans, and a classifier
that gives each span a chance of each type. Either has a further chain for each depth at which its gold was nested.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from evidex.core.arrays import Floats, Ints
from evidex.core.document import Document
from evidex.core.errors import EvidexError
from evidex.core.files import PathLike
from evidex.core.result import Mention, Result
from evidex.crf import labels
from evidex.crf.decode import Spans, likely_spans
from evidex.crf.lattice import Allowed, backward, forward, new_lattice, restrict, set_potentials
from evidex.crf.scores import type_chances
from evidex.tagger import storage
from evidex.tagger.choice import choose, echo
from evidex.tagger.features import FeatureSet, Keys
from evidex.tagger.head import Head
from evidex.tagger.passages import Passage, edges, passages
from evidex.text.analysis import Analysis, analyse
from evidex.text.sentences import character_spans
from evidex.text.tokens import CAPITALS, TITLE_CASE

__all__ = ["Spans", "Tagger"]

LOWEST_FLOOR = 1e-5
_ECHO_FLOOR = 0.05
_NO_SPANS = Spans(*np.zeros((3, 0), np.int32), np.zeros(0, np.float32))


@dataclass(frozen=True, eq=False)
class Tagger:
    types: tuple[str, ...]
    features: FeatureSet
    chains: Sequence[Head]
    classifier: Head | None
    threshold: float
    """The probability from which `extract` reports a span."""
    echo: float
    """How far a name's types elsewhere in the document count."""
    card: Mapping[str, Any]
    """What it was trained on, and how it scored."""

    def spans(self, analysis: Analysis, floor: float, vectors: Floats | None = None) -> Spans:
        """Every span of tokens with a probability of at least `floor`, by first token. They may overlap.

        A tagger that was trained with dense features needs `vectors`, a row for each token.
        """
        return self._likely(analysis, floor, vectors, None)[0]

    def chosen(
        self,
        analysis: Analysis,
        floor: float | None = None,
        vectors: Floats | None = None,
        forced: Allowed | None = None,
    ) -> Spans:
        """The spans that `extract` reports: the most probable first, as long as they fit together."""
        spans, layer = self._likely(analysis, self.threshold if floor is None else floor, vectors, forced)
        order = np.argsort(-spans.probability, kind="stable").astype(np.int32)
        taken = choose(spans, layer, order, len(analysis.tokens.start), self.classifier is not None)
        return Spans(*(column[taken] for column in spans))

    def extract(
        self,
        document: Document,
        *,
        min_confidence: float | None = None,
        vectors: Floats | None = None,
    ) -> Result:
        """The document's mentions."""
        analysis = analyse(document)
        tokens, text, types = analysis.tokens, document.text, self.types
        if not len(tokens.start):
            return Result(document, status="no_text")
        spans = self.chosen(analysis, min_confidence, vectors)
        start, end = tokens.start[spans.start], tokens.end[spans.end - 1]
        if given := document.segmentation:
            start = given.start[given.start.searchsorted(start, "right") - 1]
            end = given.end[given.end.searchsorted(end).clip(max=len(given.end) - 1)]
        confidences = spans.probability.astype(np.float64).round(4).tolist()
        rows = zip(spans.type.tolist(), start.tolist(), end.tolist(), confidences, strict=True)
        mentions = [Mention(types[kind], low, high, text[low:high], None, sure) for kind, low, high, sure in rows]
        sentences, blocks = character_spans(tokens, analysis.sentences), character_spans(tokens, analysis.blocks)
        return Result(document, mentions, sentences=sentences, blocks=blocks)

    def _likely(
        self, analysis: Analysis, floor: float, vectors: Floats | None, forced: Allowed | None
    ) -> tuple[Spans, Ints]:
        """The spans, and the layer in which each is most probable."""
        size, dimensions = len(analysis.tokens.start), len(self.chains[0].dense)
        vectors = np.zeros((size, 0), np.float32) if vectors is None else np.ascontiguousarray(vectors, np.float32)
        if vectors.shape != (size, dimensions):
            raise EvidexError(f"This tagger needs a vector of {dimensions} numbers for each of the {size} tokens")
        floor, parts = max(floor, LOWEST_FLOOR), []
        extra, flags = (self.features.extra_attributes(analysis), edges(analysis)) if size else (None, _NO_SPANS.type)
        for passage in passages(analysis):
            keys, own = self.features.keys(passage, extra), vectors[passage.span]
            layers = [
                self._chain(chain, passage, keys, own, flags[passage.span], floor / len(self.chains))
                for chain in self.chains
            ]
            spans, layer = _merge(layers, floor)
            if self.classifier:
                chances = type_chances(self.classifier.scores(keys, own), spans.start, spans.end, len(self.types))
                chances *= spans.probability[:, None]
                row, kind = np.nonzero(chances >= floor)
                spans, layer = (
                    Spans(kind.astype(np.int32), spans.start[row], spans.end[row], chances[row, kind]),
                    layer[row],
                )
            parts.append((spans.type, spans.start + passage.first, spans.end + passage.first, spans.probability, layer))
        if not parts:
            return _NO_SPANS, _NO_SPANS.type
        *columns, layer = parts[0] if len(parts) == 1 else map(np.concatenate, zip(*parts, strict=True))
        return Spans(*columns), layer

    def _chain(self, chain: Head, passage: Passage, keys: Keys, vectors: Floats, flags: Ints, floor: float) -> Spans:
        scores, size = chain.scores(keys, vectors), len(flags)
        lattice, masks = new_lattice(size, scores.shape[2]), labels.edge_masks(len(chain.transitions) - 1)

        def spans(floor: float) -> Spans:
            set_potentials(lattice, scores, masks[0])
            restrict(lattice, flags, masks)
            forward(lattice, size, chain.follows)
            backward(lattice, size, chain.precedes)
            return likely_spans(lattice, size, floor)

        if self.echo:
            shape = passage.tokens.shape
            echo(scores, spans(_ECHO_FLOOR), keys.kin, (shape == TITLE_CASE) | (shape == CAPITALS), self.echo)
        return spans(floor)

    def save(self, path: PathLike) -> None:
        heads = [*self.chains, *filter(None, [self.classifier])]
        features = self.features
        header = {
            "card": self.card,
            "types": self.types,
            "threshold": self.threshold,
            "echo": self.echo,
            "features": {"templates": features.templates, "lists": features.lists, "columns": features.columns},
            "tables": list(features.tables),
            "units": [head.unit for head in heads],
            "chains": len(self.chains),
        }
        arrays = dict(features.tables)
        for index, head in enumerate(heads):
            arrays |= {f"{index}.{name}": getattr(head, name) for name in ("table", "weights", "transitions", "dense")}
        storage.write_model(path, header, arrays)

    @classmethod
    def load(cls, path: PathLike) -> "Tagger":
        header, arrays = storage.read_model(path)
        heads = [
            Head(
                arrays[f"{at}.table"],
                arrays[f"{at}.weights"],
                unit,
                arrays[f"{at}.transitions"],
                arrays[f"{at}.dense"].copy(),
            )
            for at, unit in enumerate(header["units"])
        ]
        features = FeatureSet(**header["features"], tables={name: arrays[name] for name in header["tables"]})
        chains, rest = heads[: header["chains"]], heads[header["chains"] :]
        return cls(
            tuple(header["types"]),
            features,
            chains,
            rest[0] if rest else None,
            header["threshold"],
            header["echo"],
            header["card"],
        )


def _merge(layers: Sequence[Spans], floor: float) -> tuple[Spans, Ints]:
    """A span lies at one depth or another, so its chances in the layers add up."""
    if len(layers) == 1:
        return layers[0], np.zeros(len(layers[0].start), np.int32)
    kind, start, end, chance = map(np.concatenate, zip(*layers, strict=True))
    layer = np.repeat(np.arange(len(layers), dtype=np.int32), [len(spans.start) for spans in layers])
    order = np.lexsort((-chance, kind, -end, start))
    is_first = np.diff(np.stack([kind, start, end])[:, order], prepend=-1).any(axis=0)
    summed = np.bincount(is_first.cumsum() - 1, chance[order]).clip(max=1).astype(np.float32)
    best = order[is_first][summed >= floor]
    return Spans(kind[best], start[best], end[best], summed[summed >= floor]), layer[best]
