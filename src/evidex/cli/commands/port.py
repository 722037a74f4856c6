import logging
from pathlib import Path
from typing import Annotated, Any

import typer

from evidex.cli.commands.align import Lexicon, Paired, SourceLanguage, Texts, refuse_to_replace
from evidex.core.errors import EvidexError

_PROJECTING, _LEARNING, _READING = "Projecting", "Learning", "Reading corpora"


def _option(panel: str, help: str, *names: str, **more: Any) -> Any:
    return typer.Option(*names, help=help, rich_help_panel=panel, **more)


def port(
    what: Annotated[str, typer.Argument(help="A pack, an ontology, a model, or a labelled corpus or results file.")],
    texts: Texts,
    to: Annotated[str, typer.Option(metavar="XX", help="The target's language.")],
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="MODEL", help="The file to write.")] = None,
    projected: Annotated[
        Path | None, typer.Option(metavar="CORPUS", help="Write the projected labels; .jsonl keeps what is unknown.")
    ] = None,
    report: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Write pages of the pairs and losses.")] = None,
    gold: Annotated[
        tuple[Path, Path] | None,
        typer.Option(metavar="SOURCE TARGET", help="Parallel gold to measure each stage on. It is never trained on."),
    ] = None,
    source_lang: SourceLanguage = None,
    paired: Paired = None,
    lexicon: Lexicon = None,
    accurate: Annotated[bool, typer.Option("--accurate", help="Align and tag with a neural encoder. Slow.")] = False,
    links: Annotated[Path | None, _option(_PROJECTING, "Pharaoh links to use in place of the aligner.")] = None,
    labels: Annotated[Path | None, _option(_PROJECTING, "A file that renames or drops types.", metavar="MAP")] = None,
    types: Annotated[str | None, _option(_PROJECTING, "Only these types, joined by commas.")] = None,
    min_confidence: Annotated[float, _option(_PROJECTING, "Less sure spans are unknown.", metavar="P")] = 0.4,
    words: Annotated[list[Path] | None, _option(_LEARNING, "A word list, one entry a line.", metavar="FILE")] = None,
    clusters: Annotated[
        list[Path] | None, _option(_LEARNING, "Raw text to learn word clusters from.", metavar="TEXT")
    ] = None,
    seed: Annotated[int, _option(_LEARNING, "The same seed gives the same model.", min=0)] = 0,
    max_megabytes: Annotated[float, _option(_LEARNING, "The largest that the model may be.", min=0.1)] = 10.0,
    repair: Annotated[str | None, _option(_READING, "For faulty labels: conlleval, snap, keep, discard.")] = None,
    split: Annotated[str | None, _option(_READING, "Only this split of a labelled source.")] = None,
    columns: Annotated[str | None, _option(_READING, "The CoNLL tag columns, by number or heading.")] = None,
) -> None:
    """Make a tagger for another language from translations. With a labelled corpus, TARGET alone will do."""
    if not (output or projected or report or gold):
        raise EvidexError("There is nowhere to put the model", "Give -o MODEL, or --projected for the labels alone")
    refuse_to_replace([output, projected], [Path(what), *texts, *(gold or ()), links, lexicon, labels, *(words or ())])

    from evidex import learn
    from evidex.evaluate.report.folder import check_folder
    from evidex.formats import detect, read_corpus, write_corpus
    from evidex.learn import port as library
    from evidex.learn.align import read_lexicon, read_parallel
    from evidex.learn.corpora import read_word_lists
    from evidex.readers import read_all

    if report:
        check_folder(report)
    if projected:
        detect.output_format(projected)
    log = logging.getLogger("evidex")
    corpus = read_corpus(what, repair, split=split, columns=columns) if library.is_corpus(what) else None
    settings: dict[str, Any] = {"seed": seed, "max_megabytes": max_megabytes, "accurate": accurate}
    settings["lists"] = read_word_lists(words or ())
    if clusters:
        settings["clusters"] = learn.learn_clusters(read_all(*clusters), int(max_megabytes * 20_000), seed)
    done = library.project(
        what if corpus is None else corpus,
        read_parallel(texts, source_lang, to, paired, (Path(what), corpus) if corpus else None),
        to,
        name=Path(what).name if Path(what).exists() else what,
        source_lang=source_lang,
        lexicon=read_lexicon(lexicon, source_lang, to) if lexicon else (),
        links=links,
        labels=learn.read_label_map(labels) if labels else None,
        types=[name.strip() for name in types.split(",") if name.strip()] if types else None,
        gold=library.Gold(*(read_corpus(path, repair, columns=columns) for path in gold)) if gold else None,
        min_confidence=min_confidence,
        accurate=accurate,
    )
    log.info("Mentions: %s.", ", ".join(f"{count:,} {library.OUTCOMES[key]}" for key, count in done.outcomes.items()))
    if projected:
        if write_corpus(done.results, projected):
            log.warning("%s cannot hold all of it, such as which tokens are unknown. Train from .jsonl.", projected)
        log.info("Wrote the projected labels to %s.", projected)
    tagger = done.train(**settings) if output else None
    if output and tagger:
        tagger.save(output)
        log.info("Wrote %s (%.1f MB). Types: %s.", output, output.stat().st_size / 1e6, ", ".join(tagger.types))
    stages = library.measured(done, tagger) if gold else library.estimated(done, **settings) if report else []
    for stage in stages:
        print(f"{stage.name:<16}{100 * stage.score:5.1f}  {stage.meaning}")
    if report:
        library.write_report(done, stages, report)
        log.info("Wrote %s.", report / "index.html")
