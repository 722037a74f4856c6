"""Training a tagger from gold."""

from collections.abc import Iterable

import numpy as np

from evidex.core.result import Result
from evidex.crf import labels
from evidex.learn.design import design, with_casing
from evidex.learn.examples import Targets, example
from evidex.learn.fitting import Fit, K
from evidex.tagger.features import LAYOUT_TEMPLATES, LINE_TEMPLATES, TEXT_TEMPLATES, FeatureSet
from evidex.tagger.model import Tagger


def train(gold: Iterable[Result], *, seed: int = 0) -> Tagger:
    """Learn every type that the gold has."""
    examples = [one for one in map(example, gold) if one.size]
    types = tuple(sorted({name for one in examples for name in one.kinds}))
    documents = [one.analysis.document for one in examples]
    templates = K.get("templates", TEXT_TEMPLATES) + LINE_TEMPLATES * any(
        not document.segmentation for document in documents
    )
    templates += LAYOUT_TEMPLATES * any(document.layout for document in documents)
    features, targets = with_casing(FeatureSet(templates), examples), Targets.of(examples, types)
    near = np.ones(targets.bounds[-1], np.int32)
    near[labels.covered(targets.start, targets.end)] = K["near"]
    rows, chains = design(features, examples, True, near, K["least"]), []
    for task in targets.chains(typed=True):
        fit = Fit(rows, task, len(types) + 1, seed)
        for epoch in range(K["epochs"]):
            fit.epoch(epoch / K["epochs"])
        chains.append(fit.head())
    return Tagger(types, features, chains, None, K["thr"], K["echo"], {"types": list(types)})
