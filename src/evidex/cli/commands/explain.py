from typing import Annotated

import typer

from evidex.cli.options import Lang, MinConfidence, Region, TextColumn, What, Wrappers


def explain(
    what: What,
    document: Annotated[str, typer.Argument(metavar="INPUT", help="A file, or - for standard input.")],
    text: Annotated[str | None, typer.Argument(help="Ask about this text only, whether it was taken or not.")] = None,
    lang: Lang = None,
    region: Region = None,
    min_confidence: MinConfidence = None,
    wrappers: Wrappers = True,
    text_column: TextColumn = None,
) -> None:
    """Show why each value was taken, or why TEXT was not."""
    from evidex.cli.terminal import show_explanation
    from evidex.core.errors import EvidexError
    from evidex.extractor import Options, load
    from evidex.readers import read_all

    extractor = load(what, Options(lang, region, min_confidence, wrappers=wrappers))
    explained = 0
    for own in read_all(document, text_column=text_column):
        explanation = extractor.explain(own, text)
        if text is None or explanation.reasons:
            show_explanation(explanation, with_records=text is None)
            explained += 1
    if text and not explained:
        raise EvidexError(f"'{text}' is not in the visible text", "Copy it from the `text` of a result", document)
