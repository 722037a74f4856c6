"""The fixed order of stages for one document."""

import dataclasses
from collections.abc import Mapping

from evidex.core.document import Document
from evidex.core.errors import EvidexError
from evidex.core.hub import is_hub_name
from evidex.core.preparation import preparing
from evidex.core.result import Result
from evidex.core.yaml import Located
from evidex.evidence.plan import Labeller, Plan
from evidex.evidence.survey import Survey
from evidex.extractor.options import Options
from evidex.ontology import Ontology
from evidex.ontology.schema import ALL_LANGUAGES
from evidex.ontology.words import beside
from evidex.resolve.explanation import Explanation, explain_result, explain_text
from evidex.resolve.finishing import Postprocessor, join_records
from evidex.resolve.linking import Identifier
from evidex.resolve.mentions import choose, make_mentions, weigh_mentions
from evidex.resolve.records import Family, RecordFiller, families
from evidex.tagger.neural import load_tagger
from evidex.text.analysis import analyse
from evidex.text.sentences import character_spans
from evidex.values.phones import is_region

MAX_TOKENS = 2_000_000
"""All evidence about a document is held at once, at about a kilobyte for each token."""


class OntologyExtractor:
    def __init__(self, ontology: Ontology, options: Options, taggers: Mapping[str, Labeller] | None = None) -> None:
        """`taggers` are used beside those that the ontology names."""
        self.ontology, self.options, self._taggers = ontology, options, taggers
        self._plans: dict[str | None, tuple[Plan, list[Family]]] = {}
        self._models: dict[str, Labeller] = {}
        self._postprocessor, self._identifier = Postprocessor(ontology), Identifier(ontology)
        if options.region is not None and not is_region(options.region.upper()):
            raise EvidexError(f"'{options.region}' is not a country code", "Give two letters, such as DE or GB")
        if options.accurate and not ontology.accurate:
            raise EvidexError("This ontology has no taggers under `accurate`", "Leave out --accurate")

    @property
    def min_confidence(self) -> float:
        return self.ontology.min_confidence if self.options.min_confidence is None else self.options.min_confidence

    def extract(self, document: Document | str) -> Result:
        return self._extract(self.options.prepare(document), self.options.evidence)

    def explain(self, document: Document | str, text: str | None = None) -> Explanation:
        document = self.options.prepare(document)
        result = self._extract(document, with_evidence=True)
        if text and not text.isspace() and (survey := self.survey(document)):
            return Explanation(result, explain_text(survey, result, text, self.min_confidence))
        return Explanation(result, explain_result(result))

    def _extract(self, document: Document, with_evidence: bool) -> Result:
        survey = self.survey(document)
        return self.resolve(survey, with_evidence) if survey else Result(document, status="no_text")

    def survey(self, document: Document) -> Survey | None:
        """The evidence in a document whose language is known; None if it has no text."""
        analysis = analyse(document)
        if not len(analysis.tokens.start) or _is_script_shell(document):
            return None
        if len(analysis.tokens.start) > MAX_TOKENS:
            raise EvidexError(f"Longer than the limit of {MAX_TOKENS:,} tokens", "Split it", document.id or None)
        region = self.options.region and self.options.region.upper()
        return Survey(self.plan(document.lang), analysis, region, self.options.wrappers)

    def resolve(self, survey: Survey, with_evidence: bool = False) -> Result:
        ontology, analysis = self.ontology, survey.analysis
        chosen = choose(survey, weigh_mentions(survey), self.min_confidence)
        survey.assume(chosen, induce=False)
        claims = survey.claims_on_chosen()
        found = make_mentions(survey, chosen, claims, with_evidence)
        found = self._identifier.identify(analysis.document, self._postprocessor.mentions(survey, found), with_evidence)
        records = []
        if record_families := self._plans[survey.plan.lang][1]:
            records = RecordFiller(survey, found, claims, with_evidence).fill(record_families, self.min_confidence)
            records = self._postprocessor.records(survey, join_records(ontology, records))
        return Result(
            analysis.document,
            [item.mention for item in found if item.mention.type not in survey.plan.hidden],
            [dataclasses.replace(record, id=number) for number, record in enumerate(records)],
            "ok" if survey.plan.lang else "unsupported_language",
            sentences=character_spans(analysis.tokens, analysis.sentences),
            blocks=character_spans(analysis.tokens, analysis.blocks),
        )

    def plan(self, lang: str | None) -> Plan:
        """All unsupported languages share one plan, of the evidence that needs no language."""
        lang = lang if not self.ontology.languages or lang in self.ontology.languages else None
        if lang not in self._plans:
            with preparing():
                taggers = self._taggers_for(lang) | dict(self._taggers or {})
                plan = Plan(_with_figures_for(self.ontology, lang), lang, taggers)
                self._plans[lang] = plan, families(plan)
        return self._plans[lang][0]

    def _taggers_for(self, lang: str | None) -> dict[str, Labeller]:
        taggers: dict[str, Labeller] = {}
        for name, models in (self.ontology.taggers | (self.ontology.accurate if self.options.accurate else {})).items():
            by_language: dict[str | None, Located] = dict(models.items())
            if model := by_language.get(lang) or by_language.get(ALL_LANGUAGES):
                path = model if is_hub_name(model) else str(beside(model))
                if path not in self._models:
                    self._models[path] = load_tagger(path)
                taggers[name] = self._models[path]
        return taggers


def _with_figures_for(ontology: Ontology, lang: str | None) -> Ontology:
    """Figures that were fitted to gold in one language say little of another, which keeps the author's own."""
    if not ontology.fitted_for or lang in ontology.fitted_for:
        return ontology
    types = {name: claim.model_copy(update={"fitted": {}}) for name, claim in ontology.types.items()}
    return ontology.model_copy(update={"types": types})


def _is_script_shell(document: Document) -> bool:
    """Whether a page gives nothing but its title and the name of its site."""
    layout = document.layout
    return (
        layout is not None
        and "body" not in layout.tags
        and all(value.property == "site_name" for value in layout.marked)
    )
