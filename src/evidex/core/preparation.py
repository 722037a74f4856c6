"""Work that a process does once, such as compiling, and that no document's time limit should count."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

listeners: list[Callable[[bool], None]] = []
"""Told True as preparation starts and False as it ends. Stretches may nest."""


@contextmanager
def preparing() -> Iterator[None]:
    for listener in listeners:
        listener(True)
    try:
        yield
    finally:
        for listener in listeners:
            listener(False)
