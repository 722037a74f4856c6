"""The `evidex` command: a thin shell over the library."""

import gc
import io
import logging
import os
import pkgutil
import sys
from importlib import import_module

import typer

from evidex.cli import commands
from evidex.core.errors import EvidexError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def _describe() -> None:
    """Turn web pages and text into tables, with the evidence for every value."""


for _module in pkgutil.iter_modules(commands.__path__):
    _command = getattr(import_module(f"{commands.__name__}.{_module.name}"), _module.name)
    if isinstance(_command, typer.Typer):
        app.add_typer(_command, name=_module.name)
    else:
        app.command()(_command)


def main() -> None:
    """Exit with 0 when all is done, 1 when some inputs failed, and 2 when nothing could be done."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    log = logging.getLogger("evidex")
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)
    # Imports make many objects and no garbage: collecting less often, and not at exit, saves a third of a short run.
    gc.set_threshold(200_000, 50, 100)
    # Our matrices are small, and we use cores by processes: BLAS threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        app(prog_name="evidex")
    except EvidexError as error:
        log.error("%s", error)
        sys.exit(2)
    finally:
        gc.freeze()
