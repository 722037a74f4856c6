import logging
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from evidex.core.errors import EvidexError

if TYPE_CHECKING:
    import datetime

_TIES, _NODES, _PARTS, _READING = "Ties", "Nodes", "Parts", "Reading corpora"


def _option(panel: str, help: str, metavar: str | None = None, **more: Any) -> Any:
    return typer.Option(help=help, metavar=metavar, rich_help_panel=panel, **more)


def network(
    results: Annotated[list[Path], typer.Argument(metavar="RESULTS...", help="The output of `extract`, or gold.")],
    output: Annotated[
        list[Path], typer.Option("--output", "-o", help="A .html, .gexf, .graphml, .dynetml or .csv file, or several.")
    ],
    by: Annotated[str, _option(_TIES, "Any of window, sentence, paragraph, record.")] = "",
    window: Annotated[int | None, _option(_TIES, "Tie mentions within so many words (7).", "N", min=2)] = None,
    weighting: Annotated[str, _option(_TIES, "count, or an association: cosine or npmi.")] = "count",
    min_count: Annotated[int, _option(_TIES, "Keep the ties seen so often.", "N", min=1)] = 1,
    types: Annotated[str | None, _option(_NODES, "Keep only these types, with commas between.")] = None,
    labels: Annotated[Path | None, _option(_NODES, "A file that merges, renames or drops types.", "MAP")] = None,
    thesaurus: Annotated[Path | None, _option(_NODES, "A table of term, concept and type.", "FILE")] = None,
    delete_list: Annotated[Path | None, _option(_NODES, "Terms to leave out, one a line.", "FILE")] = None,
    top: Annotated[int | None, _option(_NODES, "Keep the most mentioned nodes.", "N", min=1)] = None,
    cell: Annotated[str | None, _option(_PARTS, "One cell, such as agent,organization.", "TYPE,TYPE")] = None,
    project: Annotated[str | None, _option(_PARTS, "Tie the nodes of a type by those they share.", "TYPE")] = None,
    since: Annotated[str | None, _option(_PARTS, "The first year, month or day to keep.", "DATE")] = None,
    until: Annotated[str | None, _option(_PARTS, "The last year, month or day to keep.", "DATE")] = None,
    slices: Annotated[str | None, _option(_PARTS, "A file for each year, month, week or day.", "PERIOD")] = None,
    repair: Annotated[str | None, _option(_READING, "For faulty labels: conlleval, snap, discard.")] = None,
    split: Annotated[str | None, _option(_READING, "Read this split only.")] = None,
    columns: Annotated[str | None, _option(_READING, "The CoNLL tag columns, by number or heading.")] = None,
) -> None:
    """Tie what stands together in results into a network. By default, by sentence and by record."""
    from evidex.formats.corpus import stream_corpus
    from evidex.learn.labelmap import read_label_map
    from evidex.network import Thesaurus, build_network, write_network
    from evidex.network.writing import check_output, with_part

    for path in output:
        check_output(path)
        if path.resolve() in [given.resolve() for given in (*results, labels, thesaurus, delete_list) if given]:
            raise EvidexError("The network would replace an input", "Give -o another name", path)
    sides, first, last = _several(cell), since and _days(since)[0], until and _days(until)[1]
    if cell is not None and len(sides) != 2:
        raise EvidexError(f"'{cell}' is not a cell", "Give two types, such as agent,organization")
    # A mistyped choice is refused before the long read.
    next(build_network([]).weighted(weighting).slices(slices or "year"), None)
    whole = build_network(
        (result for path in results for result in stream_corpus(path, repair, split=split, columns=columns)),
        by=dict.fromkeys(
            [*(_several(by) or ([] if window else ["sentence", "record"])), *(["window"] if window else [])]
        ),
        window=window or 7,
        types=_several(types) or None,
        labels=read_label_map(labels) if labels else None,
        thesaurus=Thesaurus.read(thesaurus, delete_list),
    )
    if not whole.nodes:
        raise EvidexError("There are no mentions to tie", "Give the results of `evidex extract`", results[0])
    if (first or last or slices) and not any(whole.corpus.dates):
        raise EvidexError("No document has a date", "Give each a `date` in the JSON Lines that you extract from")
    whole = whole.between(first or None, last or None) if first or last else whole
    if not whole.nodes:
        raise EvidexError("No mention is dated within these days", "Widen --since and --until")
    whole = whole.cell(*sides) if sides else whole
    for period, part in whole.slices(slices) if slices else [("", whole)]:
        part = part.pruned(top=top) if top else part
        part = (part.projected(project) if project else part).pruned(min_count).weighted(weighting)
        for path in (with_part(path, period) if period else path for path in output):
            write_network(part, path)
            sizes = f"{len(part.nodes):,} nodes and {len(part.edges.kind):,} ties"
            logging.getLogger("evidex").info("Wrote %s: %s.", path, sizes)


def _several(names: str | None) -> list[str]:
    return [name.strip() for name in (names or "").replace("×", ",").split(",") if name.strip()]


def _days(date: str) -> "tuple[datetime.date, datetime.date]":
    from evidex.values.dates import day_of, days_covered

    try:
        return days_covered(date)
    except ValueError:
        if day := day_of(date):
            return day, day
        raise EvidexError(f"'{date}' is not a date", "Write it as 2024, 2024-05 or 2024-05-08") from None
