"""Training an ontology: a tagger as one more piece of evidence, and figures for all of it, found out of fold."""

import io
import logging
import os
import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from ruamel.yaml import YAML

from evidex.core.arrays import Floats, Ints
from evidex.core.document import Document
from evidex.core.errors import EvidexError, suggest
from evidex.core.files import PathLike, read_text, write_text
from evidex.core.result import Result
from evidex.core.yaml import Located
from evidex.learn.examples import examples_of
from evidex.learn.fit.figures import Item, fit_figures
from evidex.learn.fit.gold import placed
from evidex.learn.settings import Settings
from evidex.learn.training import train_on
from evidex.ontology import Ontology, find_ontology, load_ontology, pack_names
from evidex.ontology.loading import MAIN_FILE
from evidex.ontology.schema import FORMAT, Rule
from evidex.readers.language import with_language
from evidex.tagger import Tagger
from evidex.text.analysis import Analysis

TAGGER = "trained"
MODEL_FILE = "tagger.model"

_HEADER = "# Written by `evidex train`, which will overwrite it. Edit the ontology that it extends.\n"


@dataclass(frozen=True)
class Fitted:
    source: PathLike
    ontology: Ontology
    tagger: Tagger | None

    def save(self, folder: PathLike) -> None:
        """As a folder that `extract` takes. It extends the source, which must stay where it is."""
        target = check_target(self.source, folder)
        source = self.source if self.source in pack_names() else os.path.relpath(find_ontology(self.source), folder)
        data: dict[str, Any] = {"format": FORMAT, "extends": Path(source).as_posix(), "types": {}}
        if self.tagger:
            self.tagger.save(Path(folder, MODEL_FILE))
            data["taggers"] = {TAGGER: MODEL_FILE}
        for name, claim in self.ontology.types.items():
            figures = {str(rule): own.model_dump(exclude_unset=True) for rule, own in claim.fitted.items()}
            own = {"prior": claim.prior, "fitted": {rule: _brief(f) for rule, f in figures.items()}} if figures else {}
            if self.tagger and name in self.tagger.types:
                own["evidence"] = [_tagger_rule(name)]
            if own:
                data["types"][str(name)] = own
        yaml, text = YAML(typ="safe"), io.StringIO()
        yaml.width, yaml.sort_base_mapping_type_on_output = 120, False  # type: ignore[assignment]
        yaml.dump(data, text)
        write_text(target, _HEADER + text.getvalue())


def _brief(figures: Mapping[str, float]) -> dict[str, float]:
    return {key: value for key, value in figures.items() if value or key == "precision"}


def check_target(source: PathLike, folder: PathLike) -> Path:
    target = Path(folder, MAIN_FILE)
    if target.resolve() == find_ontology(source).resolve() or (
        target.exists() and not read_text(target).startswith(_HEADER.rstrip())
    ):
        raise EvidexError("Training would overwrite this ontology", "Give -o another folder", target)
    return target


def fit_ontology(
    what: PathLike,
    gold: Sequence[Result],
    *,
    weights: Sequence[float] | None = None,
    folds: int = 4,
    with_tagger: bool = True,
    **settings: Any,
) -> Fitted:
    """Gold may list values without offsets. `settings` are those of `evidex.learn.train`."""
    ontology, log = load_ontology(what), logging.getLogger("evidex")
    items = _items(ontology, gold, weights or [1.0] * len(gold), folds)
    if not with_tagger:
        return Fitted(what, fit_figures(ontology, items, {}), None)
    log.info("Training a tagger, and one for each fold.")
    examples = [examples_of([item.gold], [item.weight]) for item in items]

    def train_without(fold: int | None) -> Tagger:
        own = [one for item, parts in zip(items, examples, strict=True) if item.fold != fold for one in parts]
        return train_on(own, Settings(**settings))

    tagger = train_without(None)
    by_fold = {fold: train_without(fold) for fold in sorted({item.fold for item in items})}
    unseen = _OutOfFold(tagger.types, {item.gold.document: by_fold[item.fold] for item in items})
    log.info("Fitting the evidence.")
    return Fitted(what, fit_figures(_with_tagger(ontology, tagger.types), items, {TAGGER: unseen}), tagger)


def _items(ontology: Ontology, gold: Sequence[Result], weights: Sequence[float], folds: int) -> list[Item]:
    """A site's pages share a fold, as they share their footers. For the same reason each counts for less."""
    labels = {mention.type for result in gold for mention in result.mentions}
    if not labels & ontology.types.keys():
        remedy = f"Map its types with --labels. {suggest(min(labels, default=''), ontology.types)}"
        raise EvidexError("The gold has none of the ontology's types", remedy)
    if len(gold) < 2:
        raise EvidexError("One document is too little to fit an ontology to", "Mark where documents start, or add more")
    sites = [str(result.meta.get("site")) for result in gold]
    sites = sites if len(set(sites)) >= folds else [str(number) for number in range(len(gold))]
    pages, order = Counter(sites), sorted(set(sites))
    random.Random(0).shuffle(order)
    fold_of = {site: at % folds for at, site in enumerate(order)}
    items = []
    for result, site, weight in zip(gold, sites, weights, strict=True):
        mentions = [mention for mention in result.mentions if mention.type in ontology.types]
        own = placed(replace(result, document=with_language(result.document), mentions=mentions))
        items.append(Item(own, fold_of[site], weight / pages[site] ** 0.5))
    return items


def _tagger_rule(name: str) -> dict[str, str]:
    return {"id": TAGGER, "tagger": f"{TAGGER}.{name}"}


def _with_tagger(ontology: Ontology, labels: Sequence[str]) -> Ontology:
    types = {}
    for name, claim in ontology.types.items():
        others = [rule for rule in claim.evidence if rule.id != TAGGER]
        added = [Rule.model_validate(_tagger_rule(name))] if name in labels else []
        types[name] = claim.model_copy(update={"evidence": others + added})
    taggers = {name: models for name, models in ontology.taggers.items() if name != Located(TAGGER)}
    return ontology.model_copy(update={"types": types, "taggers": taggers})


class _OutOfFold:
    """Tags each document with the tagger that never saw it, so that the tagger is weighed by how it does on new pages."""

    def __init__(self, types: Sequence[str], taggers: Mapping[Document, Tagger]) -> None:
        self.types, self._taggers = types, taggers

    def spans(self, analysis: Analysis, floor: float) -> tuple[Ints, Ints, Ints, Floats]:
        tagger = self._taggers[analysis.document]
        label, first, end, probability = tagger.spans(analysis, floor)
        return np.array([self.types.index(name) for name in tagger.types], np.int32)[label], first, end, probability
