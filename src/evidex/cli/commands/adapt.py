import logging
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from evidex.cli.options import Lang
from evidex.core.errors import EvidexError

if TYPE_CHECKING:
    from evidex.learn.adapt import Adaptation, Name

_READING = "Reading corpora"
_RELATIONS = {
    "common": "Common to both domains",
    "different": "Used differently",
    "target only": "In the new text only",
    "source only": "In the source only",
}


def adapt(
    what: Annotated[str, Argument(help="A model to adapt; or a pack, ontology, hf:NAME or neural model to distil.")],
    text: Annotated[list[Path], Argument(metavar="TEXT...", help="Raw text of the new domain: files or folders.")],
    output: Annotated[Path, Option("--output", "-o", metavar="MODEL", help="The file to write.")],
    dev: Annotated[Path | None, Option(metavar="CORPUS", help="Gold on which the best step is chosen.")] = None,
    gold: Annotated[list[Path] | None, Option(metavar="CORPUS", help="Labelled text of the new domain.")] = None,
    source: Annotated[list[Path] | None, Option(metavar="CORPUS", help="The gold that WHAT was trained on.")] = None,
    names: Annotated[Path | None, Option(metavar="FILE", help="A table of both domains' names to write.")] = None,
    to_label: Annotated[Path | None, Option(metavar="FILE", help="Write the sentences most worth labelling.")] = None,
    count: Annotated[int, Option(min=1, help="How many sentences --to-label takes.")] = 100,
    accurate: Annotated[bool, Option("--accurate", help="Learn from a pack's slower, neural taggers.")] = False,
    lang: Lang = None,
    seed: Annotated[int, Option(help="The same seed gives the same model.")] = 0,
    max_megabytes: Annotated[float, Option(help="The largest that the model may be.")] = 10.0,
    labels: Annotated[
        Path | None, Option(metavar="MAP", help="Renames the gold's types.", rich_help_panel=_READING)
    ] = None,
    repair: Annotated[
        str | None, Option(help="For faulty labels: conlleval, snap, discard.", rich_help_panel=_READING)
    ] = None,
    columns: Annotated[
        str | None, Option(help="The CoNLL tag columns, by number or heading.", rich_help_panel=_READING)
    ] = None,
) -> None:
    """Move a tagger to a new domain from raw text, or distil a slow one into a fast one."""
    taken = [path.resolve() for path in (*text, dev, labels, *(gold or ()), *(source or ())) if path]
    for path in filter(None, (output, names, to_label)):
        if path.resolve() in taken or (path != output and path.resolve() == Path(what).resolve()):
            raise EvidexError("This would replace an input or another output", "Give it another name", path)
        taken.append(path.resolve())

    from evidex import learn
    from evidex.core.files import suffix
    from evidex.extractor import Options
    from evidex.formats import write_corpus
    from evidex.formats.detect import output_format
    from evidex.formats.table import Table
    from evidex.formats.table_files import SEPARATORS, write_table
    from evidex.learn import adapt as adapting
    from evidex.learn.corpora import Reading
    from evidex.readers import read_all

    if names and suffix(names) not in SEPARATORS:
        raise EvidexError("The names are written as a table", f"End the name in {' or '.join(SEPARATORS)}", names)
    if to_label:
        output_format(to_label, None)
    label_map = learn.read_label_map(labels) if labels else None
    reading = Reading(repair=repair, columns=columns, labels=label_map, lang=lang, detect_language=True)
    corpora: dict[str, Any] = {
        name: [result for corpus in reading.read(paths) for result in corpus]
        for name, paths in (("gold", gold), ("source", source), ("dev", dev and [dev]))
        if paths
    }
    documents = list(map(Options(lang=lang).prepare, read_all(*text)))
    card = {"sources": [path.name for path in (*text, *(gold or ()), *(source or ()))]}
    done = adapting.adapt(
        what, documents, accurate=accurate, seed=seed, max_megabytes=max_megabytes, card=card, **corpora
    )
    done.tagger.save(output)
    logging.getLogger("evidex").info("Wrote %s (%.1f MB).", output, output.stat().st_size / 1e6)
    found = done.names()
    if names:
        write_table(Table(list(adapting.Name._fields), list(map(list, found))), names)
    if to_label:
        write_corpus(adapting.worth_labelling(done.tagger, documents, count, corpora.get("gold", ())), to_label)
    print("\n".join([*_scores(done), *_names(found)]))


def _scores(done: "Adaptation") -> list[str]:
    lines = [
        f"{step:<14} F1 {100 * score:5.1f}{'  written' * (step == done.step)}" for step, score in done.scores.items()
    ]
    return [*lines, ""] if lines else []


def _names(names: "list[Name]") -> list[str]:
    lines = []
    for relation, title in _RELATIONS.items():
        if some := [name for name in names if name.relation == relation]:
            shown = (
                f"{name.text} ({name.source_use} → {name.target_use})" if relation == "different" else name.text
                for name in some[:6]
            )
            lines.append(f"{title}, {len(some):,}: {', '.join(shown)}")
    return lines
