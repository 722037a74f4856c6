"""Kernels' machine code on disk, in place of Numba's own cache.

Numba numbers a function's files in an index, which two processes can write at once and then load each other's code.
It fails where no folder can be written, and it sees changes only in a kernel's own file. Here each signature has one
file that appears whole, and any file that is missing, outdated or damaged is simply compiled again.
"""

import hashlib
import logging
import pickle
import re
import sys
import zlib
from contextlib import suppress
from functools import cache
from numbers import Number
from pathlib import Path
from typing import Any

import llvmlite
import numba
from numba.core import serialize
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.runtime import rtsys

from evidex.core.cache import cache_folder
from evidex.core.errors import EvidexError
from evidex.core.files import writing


class MachineCode(NullCache):  # type: ignore[misc]
    def __init__(self, function: Any) -> None:
        self._function = function

    def load_overload(self, signature: Any, context: Any) -> Any:
        # Numba would first import its whole compiler, which takes longer than a page's extraction.
        rtsys.initialize(context)
        for path in self._paths(signature, context.codegen()):
            with suppress(OSError):
                stored = path.read_bytes()
                if stored[:4] == self._seal(code := stored[4:]):
                    return CompileResult._rebuild(context, *pickle.loads(code))
        _say_once("Compiling for this machine. This happens once.")
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        if compiled.library.has_dynamic_globals:
            return
        code = serialize.dumps(compiled._reduce())
        for path in self._paths(signature, compiled.codegen):
            with suppress(EvidexError, OSError):
                with writing(path) as stream:
                    stream.write(self._seal(code) + code)
                return
        _say_once("No cache folder can be written, so every run compiles anew. Set EVIDEX_CACHE to one that can.")

    def _seal(self, code: bytes) -> bytes:
        return zlib.crc32(code, _stamp(self._function.__module__)).to_bytes(4)

    def _paths(self, signature: Any, codegen: Any) -> list[Path]:
        """Where NUMBA_CACHE_DIR says; else beside the source, or failing that in the user's cache."""
        source = Path(self._function.__code__.co_filename)
        machine = (sys.implementation.cache_tag, numba.__version__, llvmlite.__version__, codegen.magic_tuple())
        digest = hashlib.blake2b(repr((source, signature, machine)).encode(), digest_size=8).hexdigest()
        chosen = numba.config.CACHE_DIR
        folders = [Path(chosen)] if chosen else [source.with_name("__pycache__"), cache_folder() / "kernels"]
        return [folder / f"{source.stem}.{self._function.__name__}.{digest}.nbc" for folder in folders]


@cache
def _say_once(message: str) -> None:
    logging.getLogger("evidex").info(message)


@cache
def _stamp(name: str) -> int:
    """A checksum of a module, and of the numbers and modules with kernels that it imports; 0 if it has no kernels."""
    module = sys.modules.get(name)
    text = Path(module.__file__).read_text("utf-8") if module and module.__file__ else ""
    if "kernel\n" not in text:
        return 0
    numbers = [value for key, value in vars(module).items() if key.isupper() and isinstance(value, Number)]
    imports = re.findall(r"^from (evidex[\w.]+) import (\w*)", text, re.MULTILINE)
    stamps = [_stamp(name) for parent, child in imports for name in (parent, f"{parent}.{child}")]
    return zlib.crc32(f"{text}{numbers}{stamps}".encode())
