"""Running one extractor over many inputs, in order, in as many processes as pay off."""

import os
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Future, ProcessPoolExecutor
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from evidex.core.document import Document
from evidex.core.errors import EvidexError
from evidex.core.files import PathLike
from evidex.core.result import Result
from evidex.extractor import Extractor, Options, load
from evidex.readers import Input, find_inputs

Output = TypeVar("Output")

_SECONDS_ALONE = 2.0
"""Workers start only when a run has lasted this long, so small runs never pay for them."""
_CHUNK_SECONDS = 0.05
_MAX_CHUNK = 256


class Job(NamedTuple):
    """What workers are told. Each loads its own extractor from it."""

    what: str | Path
    options: Options = Options()
    site: str | None = None
    """The site of every document, in place of what URLs and folders say."""


def extract_all(job: Job, *paths: PathLike, workers: int | None = None) -> Iterator[Result]:
    """A result for each document in files and folders. One that cannot be read has the status `failed`."""
    return run(job, load(job.what, job.options), find_inputs(paths), _unchanged, workers)


def run(
    job: Job,
    extractor: Extractor,
    inputs: Iterable[Input | Document],
    render: Callable[[Result], Output],
    workers: int | None,
) -> Iterator[Output]:
    """`render` runs in the workers, so that only what the output needs travels back."""
    inputs, patience = iter(inputs), 0.0 if workers else _SECONDS_ALONE
    workers = workers or _cores()
    for done, source in enumerate(inputs):
        yield render(_extract(job, extractor, source))
        if not done:
            # The first document pays for loading, so the clock starts after it.
            started = time.monotonic()
        elif workers > 1 and (elapsed := time.monotonic() - started) >= patience:
            size = max(1, min(int(_CHUNK_SECONDS * done / (elapsed + 1e-9)), _MAX_CHUNK))
            yield from _in_workers(job, iter(lambda: list(islice(inputs, size)), []), render, workers)  # noqa: B023


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _in_workers(
    job: Job, chunks: Iterator[list[Input | Document]], render: Callable[[Result], Output], workers: int
) -> Iterator[Output]:
    pending: deque[Future[list[Output]]] = deque()
    with ProcessPoolExecutor(workers) as pool:
        for chunk in chunks:
            pending.append(pool.submit(_extract_chunk, job, chunk, render))
            if len(pending) > 3 * workers:
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()


@lru_cache(maxsize=1)
def _load_once(job: Job) -> Extractor:
    return load(job.what, job.options)


def _extract_chunk(job: Job, chunk: list[Input | Document], render: Callable[[Result], Output]) -> list[Output]:
    return [render(_extract(job, _load_once(job), source)) for source in chunk]


def _extract(job: Job, extractor: Extractor, source: Input | Document) -> Result:
    if isinstance(source, Document):
        document = source
    else:
        try:
            document = source.read(job.site)
        except EvidexError as error:
            return _failed(source.id, {"site": job.site or source.site}, error)
    try:
        return extractor.extract(document)
    except EvidexError as error:
        # A fault that is not the document's own, such as a broken model, would fail them all.
        if error.file != document.id:
            raise
        return _failed(document.id, document.meta, error)


def _failed(name: str, meta: Mapping[str, Any], error: EvidexError) -> Result:
    return Result(Document("", name, meta=meta), status="failed", error=str(error))


def _unchanged(result: Result) -> Result:
    return result
