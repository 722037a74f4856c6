"""Arrays that are slow to derive, kept in the user's cache folder and mapped into memory on later runs."""

import hashlib
import os
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from evidex.core.errors import EvidexError
from evidex.core.files import writing
from evidex.core.preparation import preparing

_KEPT_FILES = 64
_DRAFT_SECONDS = 3600
"""An unfinished file this old was left by a process that was killed."""


def cache_folder() -> Path:
    """For a user with no home, it is a path at which nothing can be read or written."""
    try:
        return Path(os.environ.get("EVIDEX_CACHE") or user_cache_path("evidex"))
    except RuntimeError:
        return Path(os.devnull, "evidex")


def cached_array(inputs: Iterable[bytes], derive: Callable[[], NDArray[Any]]) -> NDArray[Any]:
    """`inputs` must hold everything that the array depends on."""
    digest = hashlib.blake2b(digest_size=16)
    for part in inputs:
        digest.update(len(part).to_bytes(8) + part)
    path = cache_folder() / f"{digest.hexdigest()}.npy"
    with suppress(OSError, ValueError, EOFError):
        # Copy-on-write keeps the array writable, which to Numba is the same type as a new one.
        return np.asarray(np.load(path, mmap_mode="c"))
    with preparing():
        array = derive()
    # A cache that cannot be written costs time and nothing else.
    with suppress(EvidexError, OSError):
        with writing(path) as stream:
            np.save(stream, array)
        _tidy(path.parent)
    return array


def _tidy(folder: Path) -> None:
    unused = sorted(folder.glob("*.npy"), key=lambda file: file.stat().st_atime)[:-_KEPT_FILES]
    abandoned = [file for file in folder.glob(".*.npy.*.part") if file.stat().st_mtime < time.time() - _DRAFT_SECONDS]
    for file in unused + abandoned:
        file.unlink(missing_ok=True)
