"""The decorators for compiled code. Importing this module imports Numba, so the command line does it late."""

import logging
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.core import event

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile on first call, and keep the machine code on disk: beside the source, or in the user's cache."""
    return cast(Function, numba.njit(cache=True, nogil=True, error_model="numpy")(function))


def math_kernel(function: Function) -> Function:
    """A kernel whose floating-point sums may be reordered, which lets them vectorise."""
    flags = {"reassoc", "contract", "arcp", "nsz"}
    return cast(Function, numba.njit(cache=True, nogil=True, error_model="numpy", fastmath=flags)(function))


class _CompileNotice(event.Listener):  # type: ignore[misc]
    """Explains the wait of a first run, once."""

    said = False

    def on_start(self, started: Any) -> None:
        if not self.said and started.data["dispatcher"].py_func.__module__.startswith("evidex."):
            self.said = True
            logging.getLogger("evidex").info("Compiling for this machine. This happens once.")

    def on_end(self, ended: Any) -> None:
        """Nothing to add: the command's own output follows."""


event.register("numba:compile", _CompileNotice())
