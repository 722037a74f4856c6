"""The check that a command makes of its outputs' names before it does any work."""

from collections.abc import Iterable
from pathlib import Path

from evidex.core.errors import EvidexError


def refuse_to_replace(outputs: Iterable[Path | None], inputs: Iterable[Path | str | None]) -> None:
    from evidex.core.files import resolved

    taken = {resolved(path) for path in inputs if path}
    for path in filter(None, outputs):
        if resolved(path) in taken:
            raise EvidexError("This would replace an input or another output", "Give it another name", path)
        taken.add(resolved(path))
