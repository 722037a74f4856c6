"""The progress bar of long runs."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

_PATIENCE = 2.0


@contextmanager
def progress_bar(count: Callable[[], int | None]) -> Iterator[Callable[[], None]]:
    """Yields a function to call after each document. The bar appears, and `count` is asked, only on a long run."""
    done, due = 0, time.monotonic() + _PATIENCE if sys.stderr.isatty() else float("inf")
    show: Callable[[int], None] | None = None
    with ExitStack() as stack:

        def advance() -> None:
            nonlocal done, due, show
            done += 1
            if time.monotonic() > due:
                show = show or stack.enter_context(_bar(count()))
                show(done)
                due = time.monotonic() + 0.1

        yield advance


@contextmanager
def _bar(total: int | None) -> Iterator[Callable[[int], None]]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    # Standard output may be carrying the results, and a refreshing thread would not survive the fork of workers.
    with Progress(
        *columns, console=Console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False
    ) as bar:
        task = bar.add_task("Extracting", total=total)
        yield lambda done: bar.update(task, completed=done, refresh=True)
