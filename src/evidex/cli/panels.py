"""The options of commands that read corpora or train, which `--help` shows under headings."""

from pathlib import Path
from typing import Annotated, Any, TypeAlias

from typer import Option

FEATURES, LEARNING, READING = "Features", "Learning", "Reading corpora"


def option(panel: str, help: str, *names: str, **more: Any) -> Any:
    return Option(*names, help=help, rich_help_panel=panel, **more)


def several(names: str | None) -> list[str]:
    """The parts of an option's value, which has commas between them."""
    return [name.strip() for name in (names or "").split(",") if name.strip()]


Repair: TypeAlias = Annotated[
    str | None, option(READING, "For faulty labels: conlleval, snap, keep, discard.", metavar="POLICY")
]
Split: TypeAlias = Annotated[str | None, option(READING, "Read only this split of a corpus.", metavar="NAME")]
Columns: TypeAlias = Annotated[str | None, option(READING, "The CoNLL tag columns, by number or heading.")]
Labels: TypeAlias = Annotated[
    Path | None, option(READING, "A file that merges, renames or drops types.", metavar="MAP")
]
TextColumn: TypeAlias = Annotated[
    str | None, Option(metavar="HEADING", help="The column of a table that holds the documents.")
]
Seed: TypeAlias = Annotated[int, option(LEARNING, "The same seed gives the same model.")]
MaxMegabytes: TypeAlias = Annotated[float, option(LEARNING, "The largest that the model may be.")]
Words: TypeAlias = Annotated[list[Path] | None, option(FEATURES, "A word list, one entry a line.", metavar="FILE")]
Clusters: TypeAlias = Annotated[
    list[Path] | None, option(FEATURES, "Raw text to learn word clusters from.", metavar="TEXT")
]
