"""Choosing a corpus's format, and reading or writing it."""

from collections import Counter
from collections.abc import Iterable

from evidex.core.document import Document
from evidex.core.files import PathLike, read_text, suffix, writing
from evidex.core.result import Result

CONLL_SUFFIXES = (".conll", ".conllu", ".conllup", ".conll02", ".conll03", ".conll2003", ".iob", ".iob2", ".bio")


def detect_format(path: PathLike) -> str:
    return "jsonl" if suffix(path) == ".jsonl" else "conll"


def read_corpus(
    path: PathLike,
    repair: str | None = None,
    *,
    format: str | None = None,
    split: str | None = None,
    columns: str | None = None,
    whole_words: bool = False,
) -> list[Result]:
    """Every document of a file or folder, with its labels."""
    if detect_format(path) == "jsonl":
        import json

        from evidex.formats.jsonl import result_from_json

        return [result_from_json(json.loads(line)) for line in read_text(path).split("\n") if line.strip()]
    from evidex.formats.conll import read_conll

    return read_conll(path, repair, columns).results()


def read_documents(path: PathLike) -> list[Document]:
    """A CoNLL file's documents with their tokens, whether it has tags, broken tags or none."""
    from evidex.formats.conll import read_tokens

    return read_tokens(path)


def write_corpus(results: Iterable[Result], path: PathLike, format: str | None = None) -> Counter[str]:
    """Write results as they come, in the format that the suffix names. Returns counts of what it could not hold."""
    from evidex.formats import conll_writer, jsonl

    lost: Counter[str] = Counter()
    with writing(path) as stream:
        if detect_format(path) == "jsonl":
            jsonl.write(results, stream)
        else:
            conll_writer.write(results, stream, lost)
    return +lost
