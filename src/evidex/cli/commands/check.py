import json
from typing import Annotated

import typer


def check(
    ontology: Annotated[str | None, typer.Argument(help="An ontology's file or folder, or a built-in pack.")] = None,
    schema: Annotated[bool, typer.Option("--schema", help="Print the language's JSON Schema, for editors.")] = False,
) -> None:
    """Validate an ontology, run its examples, and list the rules that never fired."""
    from evidex.ontology import Ontology

    if schema:
        print(json.dumps(Ontology.model_json_schema(), indent=2))
        return
    if ontology is None:
        raise typer.BadParameter("Name an ontology, or ask for --schema.")

    from evidex.experiment.check import check_ontology

    examples, failures, unused = check_ontology(ontology)
    for rule in unused:
        print(f"{rule.file}:{rule.line}: '{rule}' never fired in the examples.")
    for failure in failures:
        print(failure)
    print(f"Examples: {examples}. Failed expectations: {len(failures)}. Rules that never fired: {len(unused)}.")
    if failures:
        raise typer.Exit(1)
