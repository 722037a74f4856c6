"""Libraries that come with an extra, and the command that installs a missing one."""

import json
import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from os import PathLike

from evidex.core.errors import EvidexError


@contextmanager
def needing(extra: str, purpose: str, file: str | PathLike[str] | None = None) -> Iterator[None]:
    """Wraps the imports that `purpose`, such as "Reading PDF", needs."""
    try:
        yield
    except ModuleNotFoundError as error:
        problem = f"{purpose} needs the '{extra}' extra"
        raise EvidexError(problem, f"Run `{_install_command(extra)}`", file) from error


def _install_command(extra: str) -> str:
    """From where this copy came (PEP 610), since a package of our name on an index would be somebody else's."""
    from importlib.metadata import PackageNotFoundError, distribution
    from urllib.parse import urlsplit
    from urllib.request import url2pathname

    origin = {}
    with suppress(PackageNotFoundError):
        origin = json.loads(distribution("evidex").read_text("direct_url.json") or "{}")
    url, command = origin.get("url", ""), [sys.executable, "-m", "pip", "install"]
    if vcs := origin.get("vcs_info"):
        return shlex.join([*command, f"evidex[{extra}] @ {vcs['vcs']}+{url}@{vcs['commit_id']}"])
    if url.startswith("file:"):
        editable = ["-e"] if origin.get("dir_info", {}).get("editable") else []
        return shlex.join([*command, *editable, f"{url2pathname(urlsplit(url).path)}[{extra}]"])
    return shlex.join([*command, f"evidex[{extra}] @ {url}" if url else f".[{extra}]"])
