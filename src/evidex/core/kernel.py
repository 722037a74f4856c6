"""The decorators for compiled code. Importing this module imports Numba, so the command line does it late."""

import logging
import re
import sys
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import event
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile on first call, and keep the machine code on disk: beside the source, or in the user's cache."""
    return _compiled(function)


def math_kernel(function: Function) -> Function:
    """A kernel whose floating-point sums may be reordered, which lets them vectorise."""
    return _compiled(function, fastmath={"reassoc", "contract", "arcp", "nsz"})


def inner_kernel(function: Function) -> Function:
    """A kernel that allocates nothing and is called from others, so that it need not count references to its arrays."""
    return _compiled(function, _nrt=False)


def _compiled(function: Function, **options: Any) -> Function:
    dispatcher = numba.njit(nogil=True, error_model="numpy", **options)(function)
    dispatcher._cache = _Cache(function)
    return cast(Function, dispatcher)


class _Cache(FunctionCache):  # type: ignore[misc]
    """Numba's disk cache, with two changes. They lean on its internals, which is why its version is bound."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        # Numba would first import its whole compiler, which takes longer than a page's extraction.
        rtsys.initialize(context)
        with self._guard_against_spurious_io_errors():
            return self._load_overload(signature, context)

    def _index_key(self, signature: Any, codegen: Any) -> Any:
        # Numba sees changes only in a kernel's own file, so an upgrade could leave it calling old code.
        return (*super()._index_key(signature, codegen), _stamp(self._py_func.__module__))


@cache
def _stamp(module: str) -> int:
    """A checksum of a module and of the modules with kernels that it imports; 0 if it has none itself."""
    source = getattr(sys.modules.get(module), "__file__", None)
    text = Path(source).read_text("utf-8") if source else ""
    if "kernel\n" not in text:
        return 0
    imports = re.findall(r"^from (evidex[\w.]+) import (\w*)", text, re.MULTILINE)
    stamps = [_stamp(name) for parent, child in imports for name in (parent, f"{parent}.{child}")]
    return zlib.crc32(f"{text}{stamps}".encode())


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
