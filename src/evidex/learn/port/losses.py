"""How much each stage of a port loses."""

from typing import Any, NamedTuple

import numpy as np

from evidex.core.errors import EvidexError
from evidex.core.result import Result
from evidex.evaluate import Options, evaluate
from evidex.learn.align.bitext import Side
from evidex.learn.port import projection
from evidex.learn.port.labels import Labels, as_result, located, stretch
from evidex.learn.port.porting import Projected, whole_words
from evidex.tagger import Tagger

_HELD_OUT_RUN = 20
"""Every tenth run of this many sentence pairs is held out."""


class Stage(NamedTuple):
    name: str
    score: float
    """From 0 to 1."""
    meaning: str


def measured(projected: Projected, tagger: Tagger | None) -> list[Stage]:
    """F1 on the gold after each stage, and last what alignment would keep of a perfect source."""
    if not projected.gold:
        raise EvidexError("There is no gold to measure on", "Give `project` some, or use `estimated`")
    source, pairs, bitext = projected.source, projected.gold_pairs, projected.alignment.bitext
    source_gold, target_gold = (
        source.renamed(located(side, corpus, pairs), None) for side, corpus in zip(bitext, projected.gold, strict=True)
    )

    def f1(side: Side, gold: Labels, found: Labels | Tagger) -> float:
        part = stretch(side, pairs, "gold", projected.lang)
        answer = found.extract(part.document) if isinstance(found, Tagger) else as_result(side, found, part)
        # What a projection leaves unknown counts as missed.
        answers = [Result(part.document, answer.mentions)]
        return evaluate([as_result(side, gold, part)], answers, Options(types=source.types)).strict.f1

    stages, labels = [], projected.projection.source
    if source.label_plainly:
        labels = source.renamed(source.tag(bitext.source, [pairs], source.label_plainly), source.types)
    # A corpus as the source may not hold the gold's sentences.
    if labels.known[bitext.source.bounds[pairs.start] :].mean() > 0.9:
        carried = f1(bitext.target, target_gold, projected.projection.target)
        stages.append(Stage("source tagger", f1(bitext.source, source_gold, labels), "F1 on the source gold"))
        stages.append(Stage("alignment", carried, "F1 of its mentions, projected, on the target gold"))
    if tagger:
        stages.append(Stage("target tagger", f1(bitext.target, target_gold, tagger), "F1 on the target gold"))
    whole = whole_words(bitext.target, projected.parts)
    ideal = projection.project(bitext, projected.alignment.links, source_gold, whole, projected.min_confidence).target
    stages.append(Stage("alignment alone", f1(bitext.target, target_gold, ideal), "F1 of the source gold, projected"))
    return stages


def estimated(projected: Projected, **settings: Any) -> list[Stage]:
    """Without gold: each stage judged by the one before it. This trains a second tagger, on nine tenths of the text."""
    outcomes, confidence = projected.outcomes, projected.projection.source.confidence
    sure = confidence[confidence >= projected.min_confidence]
    expected = 2 * sure.sum() / max(len(sure) + confidence.sum(), 1e-9)
    kept = outcomes["projected"] / max(sum(outcomes.values()) - outcomes["unsure_source"], 1)
    stages = [
        Stage("source tagger", float(expected), "F1 by its own confidences, which miss the errors that it is sure of"),
        Stage("alignment", kept, "share of the source's mentions that were projected"),
    ]
    pairs = np.arange(len(projected.withheld))
    held_out = pairs // min(_HELD_OUT_RUN, len(pairs) // 50 + 1) % 10 == 9
    training, test = projected.without(held_out), projected.without(~held_out)
    if all(any(result.mentions for result in results) for results in (training, test)):
        tagger = projected.train(training, **settings)
        f1 = evaluate(test, [tagger.extract(result.document) for result in test]).strict.f1
        stages.append(Stage("target tagger", f1, "F1 on projected labels that were held out from its training"))
    return stages
