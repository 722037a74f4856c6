import json
import logging
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from evidex.core.errors import EvidexError

_FEATURES, _LEARNING, _READING = "Features", "Learning", "Reading corpora"


def _option(panel: str, help: str, *names: str, **more: Any) -> Any:
    return typer.Option(*names, help=help, rich_help_panel=panel, **more)


def train(
    corpora: Annotated[
        list[Path], typer.Argument(metavar="CORPUS...", help="Gold, in any format that `convert` reads.")
    ],
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="MODEL", help="The file to write.")] = None,
    ontology: Annotated[
        str | None, typer.Option(metavar="FILE", help="Fit this ontology or pack; -o is then a folder.")
    ] = None,
    dev: Annotated[Path | None, typer.Option(metavar="CORPUS", help="Gold to stop early by, and to score on.")] = None,
    folds: Annotated[int | None, typer.Option(metavar="K", help="Score by cross-validation.")] = None,
    labels: Annotated[
        Path | None, typer.Option(metavar="MAP", help="A file that merges, renames or drops types.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the model's card, with its scores, as JSON.")] = False,
    start: Annotated[
        Path | None, _option(_LEARNING, "Go on from a model, or add types to it.", "--from", metavar="MODEL")
    ] = None,
    tagger: Annotated[bool, _option(_LEARNING, "With --ontology, also train a tagger as evidence.")] = True,
    two_step: Annotated[bool, _option(_LEARNING, "Find spans first, then give each any types.", "--two-step")] = False,
    partial: Annotated[bool, _option(_LEARNING, "Each corpus labels only the types it uses.", "--partial")] = False,
    weight: Annotated[list[float] | None, _option(_LEARNING, "A weight; give one for each corpus.")] = None,
    epochs: Annotated[int | None, _option(_LEARNING, "Passes over the gold; 6 to 30 by its size.")] = None,
    seed: Annotated[int, _option(_LEARNING, "The same seed gives the same model.")] = 0,
    max_megabytes: Annotated[float, _option(_LEARNING, "The largest that the model may be.")] = 10.0,
    workers: Annotated[int | None, _option(_LEARNING, "Folds to train at once.", min=1)] = None,
    words: Annotated[list[Path] | None, _option(_FEATURES, "A word list, one entry a line.", metavar="FILE")] = None,
    clusters: Annotated[
        list[Path] | None, _option(_FEATURES, "Raw text to learn word clusters from.", metavar="TEXT")
    ] = None,
    lemmas: Annotated[bool, _option(_FEATURES, "Use lemmas.", "--lemmas")] = False,
    feature_columns: Annotated[str, _option(_FEATURES, "CoNLL columns to use, by number or heading.")] = "",
    accurate: Annotated[
        bool, _option(_FEATURES, "Add a neural encoder; needs the neural extra.", "--accurate")
    ] = False,
    encoder: Annotated[str | None, _option(_FEATURES, "Another encoder from the model hub.", metavar="NAME")] = None,
    pages: Annotated[Path | None, _option(_READING, "The pages that the gold names.", metavar="FOLDER")] = None,
    lang: Annotated[str | None, _option(_READING, "The gold's language.", metavar="XX")] = None,
    repair: Annotated[str | None, _option(_READING, "For faulty labels: conlleval, snap, discard.")] = None,
    split: Annotated[str | None, _option(_READING, "Train on this split only.")] = None,
    columns: Annotated[str | None, _option(_READING, "The CoNLL tag columns, by number or heading.")] = None,
) -> None:
    """Learn a tagger from gold."""
    if ontology and (dev or as_json or not output):
        raise EvidexError("An ontology is fitted out of fold, into a folder", "Give -o FOLDER, and no --dev or --json")
    if not (tagger or ontology):
        raise EvidexError("There is nothing to train", "Give --ontology, or leave out --no-tagger")
    if not output and folds is None:
        raise EvidexError("There is nowhere to put the model", "Give -o MODEL, or --folds 10 for a score alone")
    if output and output.resolve() in [
        path.resolve() for path in (*corpora, dev, labels, *(words or ()), *(clusters or ())) if path
    ]:
        raise EvidexError("The model would replace an input", "Give -o another name", output)
    if weight and len(weight) != len(corpora):
        raise EvidexError(f"{len(weight)} weights for {len(corpora)} corpora", "Give --weight once for each corpus")

    from evidex import learn
    from evidex.learn.corpora import Reading, read_word_lists
    from evidex.tagger import Tagger

    if ontology and output:
        from evidex.learn.fit.fitted import check_target, fit_ontology

        check_target(ontology, output)
    earlier = Tagger.load(start) if start else None
    reading = Reading(
        repair=repair,
        split=split,
        columns=columns,
        labels=learn.read_label_map(labels) if labels else None,
        partial=partial,
        lang=lang,
        pages=pages,
        place_values=not ontology,
        detect_language=lemmas or bool(earlier and earlier.needs_language),
    )
    read = reading.read(corpora)
    gold = [result for corpus in read for result in corpus]
    weights = [each for each, corpus in zip(weight, read, strict=True) for _ in corpus] if weight else None
    held_out = replace(reading, split="dev" if dev in corpora and split else None).read([dev])[0] if dev else None
    settings: dict[str, Any] = {
        "start": earlier,
        "two_step": two_step,
        "epochs": epochs,
        "seed": seed,
        "max_megabytes": max_megabytes,
        "lists": read_word_lists(words or ()),
        "lemmas": lemmas,
        "columns": [name.strip().lower() for name in feature_columns.split(",") if name.strip()],
        "accurate": encoder or accurate,
        "card": {"sources": [path.name for path in corpora]},
    }
    if clusters:
        from evidex.readers import read_all

        settings["clusters"] = learn.learn_clusters(read_all(*clusters), int(max_megabytes * 20_000), seed)
    if ontology and output:
        fit_ontology(ontology, gold, weights=weights, folds=folds or 4, with_tagger=tagger, **settings).save(output)
        logging.getLogger("evidex").info("Wrote %s. Run it with: evidex extract %s INPUT", output, output)
        return
    card: dict[str, Any] = {"scores": {}}
    if folds is not None:
        crossed = learn.cross_validate(gold, folds, weights=weights, workers=workers, **settings)
        card["scores"]["folds"] = crossed.to_json()
    if output or held_out:
        trained = learn.train(gold, dev=held_out, weights=weights, **settings)
        card = {**trained.card, "scores": {**trained.card["scores"], **card["scores"]}}
        if output:
            replace(trained, card=card).save(output)
            _announce(output, card)
    if as_json:
        print(json.dumps(card))
    elif card["scores"]:
        from evidex.learn.summary import summary

        print(summary(card["scores"]))


def _announce(model: Path, card: dict[str, Any]) -> None:
    data, size = card["data"], model.stat().st_size / 1e6
    source = f"{sum(data['mentions'].values()):,} mentions in {data['tokens']:,} tokens"
    logging.getLogger("evidex").info(
        "Wrote %s (%.1f MB) from %s. Types: %s.", model, size, source, ", ".join(card["types"])
    )
