import json
import logging
from pathlib import Path
from typing import Annotated

import typer


def run(
    experiment: Annotated[Path, typer.Argument(help="A YAML file that names corpora and systems.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FOLDER", help="Where answers and reports go.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object per corpus and system.")] = False,
    fresh: Annotated[bool, typer.Option("--fresh", help="Ask services again, whatever is cached.")] = False,
) -> None:
    """Run systems on corpora, and compare their scores."""
    from evidex.experiment import overview, running

    log = logging.getLogger("evidex")
    outcome = running.run(experiment, output=output, fresh=fresh)
    print("\n".join(map(json.dumps, outcome.to_json())) if as_json else overview.overview(outcome))
    for note in overview.notes(outcome):
        log.warning("%s", note)
    log.info("Answers, scores and reports are in %s", outcome.output)
    if outcome.failed:
        raise typer.Exit(2 if outcome.failed == outcome.asked else 1)
