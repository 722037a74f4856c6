"""Scoring one system or several against the same gold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from evidex.core.errors import EvidexError
from evidex.core.files import PathLike
from evidex.core.result import Result
from evidex.evaluate.corpus import Corpus
from evidex.evaluate.evaluation import Evaluation
from evidex.evaluate.measure import Json
from evidex.evaluate.options import Options
from evidex.evaluate.prepare import Prepared, prepare
from evidex.evaluate.resampling import Difference, permutation_test


@dataclass(frozen=True, eq=False)
class Comparison:
    evaluations: Sequence[Evaluation]
    options: Options
    foreign_ids: Sequence[str] = ()
    """Ids that were taken as NIL because they lie outside the knowledge base."""

    @property
    def corpus(self) -> Corpus:
        return self.evaluations[0].matching.corpus

    @cached_property
    def differences(self) -> dict[tuple[str, str], Difference]:
        """For each two systems, the difference in the main measure on the documents that both were scored on."""
        found = {}
        for one, other in combinations(self.evaluations, 2) if self.options.trials else ():
            scored = one.matching.answers.scored & other.matching.answers.scored
            test = permutation_test(one.headline, other.headline, scored, self.options.trials, self.options.seed)
            found[one.name, other.name] = test
        return found

    def to_json(self, by_document: bool = False) -> list[Json]:
        """One object for each system. Each after the first holds its tests against those before it."""
        systems = {each.name: each.to_json(by_document) for each in self.evaluations}
        for (first, second), (lead, p) in self.differences.items():
            behind = Difference(type(lead)(*(0 - figure for figure in lead)), p)
            systems[second].setdefault("against", {})[first] = behind.to_json()
        return list(systems.values())

    def write_report(self, folder: PathLike) -> None:
        """Write pages that open from disk, starting at `index.html`."""
        from evidex.evaluate.report import write_report

        write_report(self, folder)


def assemble(names: Sequence[str], prepared: Prepared, options: Options) -> Comparison:
    main = options.measure or ("a2kb" if all(matching.linked for matching in prepared.matchings) else "strict")
    pairs = zip(names, prepared.matchings, strict=True)
    return Comparison([Evaluation(name, each, options, main) for name, each in pairs], options, prepared.foreign_ids)


def compare(
    gold: Sequence[Result], systems: Mapping[str, Sequence[Result]], options: Options | None = None
) -> Comparison:
    """Score several systems, each given as its results under its name."""
    if not systems:
        raise EvidexError("There is no system to score", "Give at least one")
    options = options or Options()
    return assemble(list(systems), prepare(gold, list(systems.values()), options), options)


def evaluate(gold: Sequence[Result], predicted: Sequence[Result], options: Options | None = None) -> Evaluation:
    """Score one system: `evaluate(gold, predicted).strict.f1`, or `.strict.by_type["person"].recall`."""
    return compare(gold, {"predicted": predicted}, options).evaluations[0]
