import sys
from pathlib import Path
from typing import Annotated

import typer

from evidex.cli.options import Accurate, Lang, MinConfidence, Region, What, Workers, Wrappers


def extract(
    what: What,
    inputs: Annotated[
        list[str], typer.Argument(help="HTML, text or JSON Lines files, folders, or - for standard input.")
    ],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A .csv, .tsv, .jsonl or .geojson file, or a corpus.")
    ] = None,
    lang: Lang = None,
    region: Region = None,
    site: Annotated[str | None, typer.Option(help="Take all documents as pages of this one site.")] = None,
    workers: Workers = None,
    min_confidence: MinConfidence = None,
    evidence: Annotated[bool, typer.Option("--evidence", help="Add each value's evidence to JSON Lines.")] = False,
    wrappers: Wrappers = True,
    accurate: Accurate = False,
    incidents: Annotated[
        Path | None, typer.Option(help="A register of incidents to continue from and bring up to date.")
    ] = None,
) -> None:
    """Find mentions and records in documents."""
    from evidex.extractor import Options, is_tagger
    from evidex.readers.inputs import count_inputs
    from evidex.readers.language import language_model

    if lang is None and not is_tagger(what):
        language_model()

    from evidex.batch import Job, extract_to
    from evidex.cli.progress import progress_bar

    job = Job(what, Options(lang, region, min_confidence, evidence, wrappers, accurate), site)
    target = output or (None if sys.stdout.isatty() else sys.stdout.buffer)
    with progress_bar(lambda: count_inputs(inputs)) as advance:
        summary = extract_to(job, inputs, target, workers, advance, incidents)
    if summary.table:
        from evidex.cli.terminal import show_table

        show_table(summary.table)
    if summary.statuses["failed"]:
        raise typer.Exit(1)
