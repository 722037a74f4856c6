"""A tagger's held-out scores as plain text for a terminal."""

from collections.abc import Mapping, Sequence
from typing import Any

from evidex.evaluate.summary import table
from evidex.learn.folds import spread_of

_RATES = ("precision", "recall", "f1")


def summary(scores: Mapping[str, Any]) -> str:
    """`scores` are as a model's card holds them."""
    parts = [_section("dev", [scores["dev"]])] if "dev" in scores else []
    if crossed := scores.get("folds"):
        title = f"{len(crossed['folds'])} folds by {'document' if crossed['by_document'] else 'run of sentences'}"
        parts.append(_section(title, crossed["folds"]))
    return "\n\n".join(parts)


def _section(title: str, reports: Sequence[Mapping[str, Any]]) -> str:
    """Several reports are shown as their mean and standard deviation."""

    def figure(shares: Sequence[float]) -> str:
        mean, deviation = spread_of(shares)
        return f"{100 * mean:.1f}" + (f" ± {100 * deviation:.1f}" if len(reports) > 1 else "")

    def row(name: str, scores: Sequence[Mapping[str, float]]) -> list[str]:
        rates = [figure([score[rate] for score in scores]) for rate in _RATES]
        return [name, *rates, f"{sum(score['gold'] for score in scores):,.0f}"]

    def share(key: str) -> str:
        return figure([report[key] for report in reports])

    types = sorted({name for report in reports for name in report["by_type"]})
    rows = [row(name, [report["by_type"][name] for report in reports if name in report["by_type"]]) for name in types]
    totals = {"all types": "strict", "identification": "identification", "dictionary baseline": "dictionary"}
    rows += [row(name, [report[key] for report in reports]) for name, key in totals.items()]
    return (
        f"{table([title, 'precision', 'recall', 'F1', 'gold'], rows)}\n\n"
        f"Classification accuracy, %: {share('classification')}\n"
        f"Vocabulary overlap with the training gold, %: {share('known_words')} of words, "
        f"{share('known_mentions')} of mentions"
    )
