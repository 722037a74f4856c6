"""Keeping and striking the candidates that `evidex learn` wrote into the workspace's folder `learned`.

A struck line becomes a comment, so the file stays one that an ontology can extend, and nothing is lost.
"""

import io
import re
import threading
from pathlib import Path

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from evidex.core.errors import EvidexError
from evidex.core.files import read_text, write_text
from evidex.formats.jsonl import Json
from evidex.workspace.folder import Workspace
from evidex.workspace.store import ConflictError, NotFoundError

FOLDER = "learned"

_STRUCK = "#struck "
_CANDIDATE = re.compile(r"\s+- (?P<entry>.*?)(?:  # (?P<occurrences>\d+)×: (?P<example>.*))?")
_RULE_ID = re.compile(r'\{id: "?(.*?)"?, ')
_WRITING = threading.Lock()


def _files(workspace: Workspace) -> dict[str, Path]:
    paths = sorted((workspace.folder / FOLDER).glob("*.yaml"))
    return {f"{FOLDER}/{path.name}": path for path in paths if path.resolve().is_relative_to(workspace.folder)}


def candidates(workspace: Workspace) -> list[Json]:
    """For each file, its candidates with their line numbers."""
    return [{"file": name, "candidates": _read(path)} for name, path in _files(workspace).items()]


def _read(path: Path) -> list[Json]:
    found, heading = [], ""
    for number, given in enumerate(read_text(path).splitlines(), 1):
        line = given.removeprefix(_STRUCK)
        if match := _CANDIDATE.fullmatch(line):
            rule = _RULE_ID.match(match["entry"])
            text, occurrences = rule[1] if rule else match["entry"].strip('"'), int(match["occurrences"] or 0)
            own = {"line": number, "list": heading, "text": text, "kept": line == given}
            found.append(own | {"occurrences": occurrences, "example": match["example"] or ""})
        elif line.endswith(":") and line.strip() != "evidence:":
            heading = line.strip(' :"')
    return found


def decide(workspace: Workspace, file: str, text: str, keep: bool, line: int | None = None) -> None:
    """Keep or strike the candidate `text`: on one line, or wherever it stands."""
    if (path := _files(workspace).get(file)) is None:
        raise NotFoundError(f"There is no file '{file}'", f"Write one with `evidex learn ... -o {FOLDER}/NAME.yaml`")
    with _WRITING:
        listed = _read(path)
        if not (chosen := {one["line"] for one in listed if one["text"] == text and line in (None, one["line"])}):
            raise ConflictError(f"'{text}' is not there in {file}", "Read the file again")
        kept = {one["line"]: keep if one["line"] in chosen else one["kept"] for one in listed}
        lines = [own.removeprefix(_STRUCK) for own in read_text(path).splitlines()]
        # A heading with nothing under it is a null, which would remove the list that it should add to.
        shallowest_below = 0
        for number in range(len(lines), 0, -1):
            own = lines[number - 1]
            depth = len(own) - len(own.lstrip())
            if number not in kept and own.endswith(":") and not own.lstrip().startswith("#"):
                kept[number] = shallowest_below > depth
            if kept.get(number, True) and own.strip() and not own.lstrip().startswith("#"):
                shallowest_below = depth
        write_text(path, "".join(f"{'' if kept.get(n, True) else _STRUCK}{own}\n" for n, own in enumerate(lines, 1)))


def extending(ontology_text: str, file: str) -> str:
    """An ontology's text with one more file under `extends`, and its comments kept."""
    yaml, written = YAML(), io.StringIO()
    yaml.width, yaml.preserve_quotes = 120, True
    yaml.indent(mapping=2, sequence=4, offset=2)
    try:
        data = yaml.load(ontology_text)
    except (YAMLError, RecursionError, ValueError):
        data = None
    if not isinstance(data, dict):
        raise EvidexError("The ontology is not valid YAML", "Mend it first")
    parents = data.get("extends") or []
    parents = list(parents) if isinstance(parents, list) else [parents]
    if file in parents:
        return ontology_text
    data["extends"] = [*parents, file]
    yaml.dump(data, written)
    return written.getvalue()


def decide_everywhere(workspace: Workspace, text: str, keep: bool) -> None:
    files = [own["file"] for own in candidates(workspace) if any(one["text"] == text for one in own["candidates"])]
    if not files:
        raise NotFoundError(f"'{text}' is not a candidate in the folder `{FOLDER}`")
    for file in files:
        decide(workspace, file, text, keep)
