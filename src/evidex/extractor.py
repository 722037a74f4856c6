"""The fixed order of stages for one document."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from evidex.core.document import Document
from evidex.core.errors import EvidexError
from evidex.core.files import PathLike
from evidex.core.result import Result
from evidex.core.yaml import Located
from evidex.evidence.plan import Labeller, Plan
from evidex.evidence.survey import Survey
from evidex.ontology import Ontology, load_ontology, pack_names
from evidex.ontology.schema import ALL_LANGUAGES, HUB_PREFIX
from evidex.ontology.words import beside
from evidex.readers.language import language_code, with_language
from evidex.resolve.coreference import link_entities
from evidex.resolve.explanation import Explanation, explain_mentions
from evidex.resolve.finishing import Postprocessor, join_records
from evidex.resolve.mentions import choose, make_mentions, weigh_mentions
from evidex.resolve.records import Family, RecordFiller, families
from evidex.tagger import is_model
from evidex.tagger.neural import load_tagger
from evidex.text.analysis import analyse
from evidex.text.sentences import character_spans
from evidex.values.phones import is_region

_DEFAULT_CONFIDENCE = 0.5


@dataclass(frozen=True, slots=True)
class Options:
    lang: str | None = None
    """The language of every document, in place of detection."""
    region: str | None = None
    """The country of phone numbers that have no country code, in place of what the page suggests."""
    min_confidence: float | None = None
    evidence: bool = False
    """Give each mention and record its evidence, and each mention on a page its element."""
    wrappers: bool = True
    """Use a page's repeated layout as evidence."""
    accurate: bool = False
    """Use the ontology's slower, neural taggers."""

    def __post_init__(self) -> None:
        if self.region is not None and not is_region(self.region.upper()):
            raise EvidexError(f"'{self.region}' is not a country code", "Give two letters, such as DE or GB")
        if self.min_confidence is not None and not 0 <= self.min_confidence <= 1:
            raise EvidexError(f"A confidence of {self.min_confidence} cannot be", "Give a number from 0 to 1")

    def prepare(self, document: Document | str) -> Document:
        document = Document(document) if isinstance(document, str) else document
        return with_language(dataclasses.replace(document, lang=language_code(self.lang)) if self.lang else document)


class Extractor(Protocol):
    """What `load` returns."""

    @property
    def ontology(self) -> Ontology | None: ...

    def extract(self, document: Document | str) -> Result: ...

    def explain(self, document: Document | str, text: str | None = None) -> Explanation:
        """Why each mention was taken; or, for each place where `text` stands, why it was or was not."""


class OntologyExtractor:
    def __init__(self, ontology: Ontology, options: Options, taggers: Mapping[str, Labeller] | None = None) -> None:
        """`taggers`, if given, stand in for those that the ontology names."""
        self.ontology, self.options, self._taggers = ontology, options, taggers
        self._plans: dict[str | None, tuple[Plan, list[Family]]] = {}
        self._models: dict[str, Labeller] = {}
        self._postprocessor = Postprocessor(ontology)
        if options.accurate and not ontology.accurate:
            raise EvidexError("This ontology has no taggers under `accurate`", "Leave out --accurate")

    @property
    def min_confidence(self) -> float:
        return _DEFAULT_CONFIDENCE if self.options.min_confidence is None else self.options.min_confidence

    def extract(self, document: Document | str) -> Result:
        document = self.options.prepare(document)
        survey = self.survey(document)
        return self.resolve(survey, self.options.evidence) if survey else Result(document, status="no_text")

    def explain(self, document: Document | str, text: str | None = None) -> Explanation:
        document = self.options.prepare(document)
        first, second = self.survey(document), self.survey(document)
        if not (first and second):
            return Explanation(Result(document, status="no_text"), [])
        result = self.resolve(first, with_evidence=True)
        return Explanation(result, explain_mentions(second, result, text, self.min_confidence))

    def survey(self, document: Document) -> Survey | None:
        """The evidence in a document whose language is known; None if it has no text."""
        analysis = analyse(document)
        if not len(analysis.tokens.start) or is_script_shell(document):
            return None
        region = self.options.region and self.options.region.upper()
        return Survey(self.plan(document.lang), analysis, region, self.options.wrappers)

    def resolve(self, survey: Survey, with_evidence: bool = False) -> Result:
        ontology, analysis = self.ontology, survey.analysis
        chosen = choose(survey, weigh_mentions(survey), self.min_confidence)
        survey.assume(chosen, induce=False)
        claims = survey.claims_on_chosen()
        found = make_mentions(survey, chosen, claims, with_evidence)
        found = link_entities(ontology, self._postprocessor.mentions(survey, found))
        filler = RecordFiller(survey, found, claims, with_evidence)
        records = filler.fill(self._plans[survey.plan.lang][1], self.min_confidence)
        records = self._postprocessor.records(survey, join_records(ontology, records))
        hidden = {name for name, mention_type in ontology.types.items() if mention_type.hidden}
        return Result(
            analysis.document,
            [item.mention for item in found if item.mention.type not in hidden],
            [dataclasses.replace(record, id=number) for number, record in enumerate(records)],
            "ok" if survey.plan.lang else "unsupported_language",
            sentences=character_spans(analysis.tokens, analysis.sentences),
            blocks=character_spans(analysis.tokens, analysis.blocks),
        )

    def plan(self, lang: str | None) -> Plan:
        """All unsupported languages share one plan, of the evidence that needs no language."""
        lang = lang if not self.ontology.languages or lang in self.ontology.languages else None
        if lang not in self._plans:
            plan = Plan(self.ontology, lang, self._taggers_for(lang) if self._taggers is None else self._taggers)
            self._plans[lang] = plan, families(plan)
        return self._plans[lang][0]

    def _taggers_for(self, lang: str | None) -> dict[str, Labeller]:
        taggers: dict[str, Labeller] = {}
        for name, models in (self.ontology.taggers | (self.ontology.accurate if self.options.accurate else {})).items():
            by_language: dict[str | None, Located] = dict(models.items())
            if model := by_language.get(lang) or by_language.get(ALL_LANGUAGES):
                path = model if model.startswith(HUB_PREFIX) else str(beside(model))
                if path not in self._models:
                    self._models[path] = load_tagger(path)
                taggers[name] = self._models[path]
        return taggers


class TaggerExtractor:
    ontology = None

    def __init__(self, path: PathLike, options: Options) -> None:
        self.tagger, self.options = load_tagger(path), options

    def extract(self, document: Document | str) -> Result:
        return self.tagger.extract(self.options.prepare(document), min_confidence=self.options.min_confidence)

    def explain(self, document: Document | str, text: str | None = None) -> Explanation:
        """Through an ontology whose only evidence is the tagger, which shows its runners-up too."""
        types = {label: {"evidence": [{"id": "tagger", "tagger": f"model.{label}"}]} for label in self.tagger.types}
        ontology = Ontology.model_validate({"types": types})
        return OntologyExtractor(ontology, self.options, {"model": self.tagger}).explain(document, text)


def is_script_shell(document: Document) -> bool:
    """Whether a page shows nothing but its title."""
    layout = document.layout
    return layout is not None and "body" not in layout.tags and layout.markup_start == len(document.text)


def load(what: PathLike, options: Options | None = None) -> Extractor:
    """A pack by its name, an ontology's file or folder, or a trained model."""
    options = options or Options()
    if str(what).startswith(HUB_PREFIX) or (what not in pack_names() and Path(what).is_file() and is_model(what)):
        return TaggerExtractor(what, options)
    return OntologyExtractor(load_ontology(what), options)
