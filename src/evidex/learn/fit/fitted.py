"""Training an ontology: a tagger as one more piece of evidence, and figures for all of it, found out of fold."""

import logging
import os
import random
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np

from evidex.core.arrays import Floats, Ints
from evidex.core.document import Document
from evidex.core.errors import EvidexError, suggest
from evidex.core.files import PathLike, read_text
from evidex.core.result import Result
from evidex.core.yaml import Located, write_yaml
from evidex.evidence.plan import Labeller
from evidex.learn.examples import examples_of
from evidex.learn.fit.figures import BASE_RATE, Item, fit_figures
from evidex.learn.fit.gold import placed
from evidex.learn.parallelism import MOST_TRAININGS, in_threads
from evidex.learn.settings import Settings
from evidex.learn.training import train_on
from evidex.ontology import Ontology, find_ontology, load_ontology, pack_names
from evidex.ontology.loading import MAIN_FILE
from evidex.ontology.schema import FORMAT, Rule
from evidex.readers.language import with_language
from evidex.tagger import Tagger
from evidex.text.analysis import Analysis

MODEL_FILE = "tagger.model"

_TRUST = 0.25
"""The tagger's precision at its surest, where no figure is fitted: enough to settle a doubt, not to overrule."""
_HEADER = "# Written by `evidex train`, which will overwrite it. Edit the ontology that it extends.\n"


@dataclass(frozen=True)
class Fitted:
    source: PathLike
    ontology: Ontology
    tagger: Tagger | None
    tagger_name: str
    added: Mapping[str, list[dict[str, Any]]]
    """The rules that training added to each type."""
    languages: Sequence[str]

    def save(self, folder: PathLike) -> None:
        """As a folder that `extract` takes. It extends the source, which must stay where it is."""
        target = check_target(self.source, folder)
        source = self.source if self.source in pack_names() else _way_to(find_ontology(self.source), Path(folder))
        data: dict[str, Any] = {"format": FORMAT, "extends": Path(source).as_posix()}
        if self.tagger:
            self.tagger.save(Path(folder, MODEL_FILE))
            data["taggers"] = {self.tagger_name: MODEL_FILE}
        if self.languages:
            data["fitted_for"] = list(map(str, self.languages))
        data["types"] = {
            name: {"evidence": rules} | ({"fitted": figures} if figures else {})
            for name, rules in self.added.items()
            for fitted in [self.ontology.types[Located(name)].fitted]
            for figures in [{str(rule): _brief(own.model_dump()) for rule, own in fitted.items()}]
            if rules
        }
        write_yaml(target, data, _HEADER)


def _way_to(file: Path, folder: Path) -> str:
    """From where the folder really is, since that is where `..` leads out of a symbolic link."""
    return os.path.relpath(file.parent.resolve() / file.name, folder.resolve())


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
    types: Collection[str] | None = None,
    languages: Sequence[str] | None = None,
    workers: int | None = None,
    **settings: Any,
) -> Fitted:
    """Gold may list values without offsets. `settings` are those of `evidex.learn.train`.

    The tagger learns from all of the gold. It is used for `types`, whose figures are fitted for `languages`; both are
    by default those of the gold.
    """
    if folds < 2:
        raise EvidexError(f"Cannot fit an ontology with {folds} folds", "Give 2 or more")
    ontology = load_ontology(what)
    items = _items(ontology, gold, weights or [1.0] * len(gold), folds)
    tagger, unseen = _taggers(items, Settings(**settings), workers) if with_tagger else (None, None)
    # The tagger of an earlier training stays as evidence beside the new one.
    own = next(name for n in count(1) if (name := f"trained{n if n > 1 else ''}") not in ontology.taggers)
    if languages is None:
        languages = sorted({str(item.gold.lang) for item in items} & set(ontology.languages))
    items = [item for item in items if not languages or item.gold.lang in languages]
    known = {mention.type for item in items for mention in item.gold.mentions} & set(types or ontology.types)
    added: dict[str, list[dict[str, Any]]] = {str(name): [] for name in ontology.types}
    for name in known.intersection(tagger.types if tagger else ()):
        added[name].append({"id": own, "tagger": f"{own}.{name}", "precision": _TRUST})
    for name in known:
        added[name].append({"id": BASE_RATE, "is": "Span", "precision": ontology.types[Located(name)].prior})
    logging.getLogger("evidex").info("Fitting the evidence.")
    fitted = fit_figures(_with_rules(ontology, added), items, known, {own: unseen} if unseen else {})
    return Fitted(what, fitted, tagger, own, added, languages)


def _taggers(items: Sequence[Item], settings: Settings, workers: int | None) -> tuple[Tagger, Labeller]:
    """The tagger of all the gold, and its stand-in for fitting."""
    logging.getLogger("evidex").info("Training a tagger, and one for each fold.")
    examples = [(item.fold, one) for item in items for one in examples_of([item.gold], [item.weight])]
    folds = sorted({item.fold for item in items})
    parts = [[one for fold, one in examples if fold != held_out] for held_out in (None, *folds)]
    tagger, *others = in_threads(lambda part: train_on(part, settings), parts, workers, MOST_TRAININGS)
    by_fold = dict(zip(folds, others, strict=True))
    return tagger, _OutOfFold(tagger.types, {item.gold.document: by_fold[item.fold] for item in items})


def _items(ontology: Ontology, gold: Sequence[Result], weights: Sequence[float], folds: int) -> list[Item]:
    """A site's pages share a fold, as they share their footers. For the same reason each counts for less."""
    labels = {mention.type for result in gold for mention in result.mentions}
    if not labels & ontology.types.keys():
        remedy = f"Map its types with --labels. {suggest(min(labels, default=''), ontology.types)}"
        raise EvidexError("The gold has none of the ontology's types", remedy)
    if len(gold) < 2:
        raise EvidexError("One document is too little to fit an ontology to", "Mark where documents start, or add more")
    sites = [str(result.meta.get("site") or number) for number, result in enumerate(gold)]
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


def _with_rules(ontology: Ontology, added: Mapping[str, list[dict[str, Any]]]) -> Ontology:
    """They take the place of those that an earlier training added."""
    types = {}
    for name, claim in ontology.types.items():
        rules = {rule.id: rule for rule in (*claim.evidence, *map(Rule.model_validate, added[name]))}
        types[name] = claim.model_copy(update={"evidence": list(rules.values())})
    return ontology.model_copy(update={"types": types, "fitted_for": []})


class _OutOfFold:
    """Tags each document with the tagger that never saw it, so that it is weighed by how it does on new pages."""

    def __init__(self, types: Sequence[str], taggers: Mapping[Document, Tagger]) -> None:
        self.types, self._taggers = types, taggers

    def spans(self, analysis: Analysis, floor: float) -> tuple[Ints, Ints, Ints, Floats]:
        tagger = self._taggers[analysis.document]
        label, first, end, probability = tagger.spans(analysis, floor)
        return np.array([self.types.index(name) for name in tagger.types], np.int32)[label], first, end, probability
