"""The files of a folder or an archive. An archive is read in memory, and nothing in it is unpacked to disk."""

import gzip
import io
import os
import tarfile
import zipfile
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, TypeAlias, cast

from evidex.core.errors import EvidexError
from evidex.core.files import MAX_FILE_BYTES, PathLike, opening, read_bytes, read_within, suffix

Members: TypeAlias = Mapping[str, Callable[[], bytes]]
"""How to get each file's content, by its name inside the folder or archive."""

MAX_EXPANSION = 200
_FREE_BYTES = 32 << 20
_UNPACK = "Unpack it, and name the folder"


def visible_files(folder: PathLike) -> list[Path]:
    found = (file for file in Path(folder).rglob("*") if file.is_file())
    return sorted(file for file in found if _is_visible(file.relative_to(folder).as_posix()))


def member_name(name: str) -> str:
    """With its suffix in lower case."""
    stem, dot, ending = PurePosixPath(name).as_posix().rpartition(".")
    return stem + dot + ending.lower()


def read_members(path: PathLike, suffixes: tuple[str, ...]) -> Members:
    """The files that have one of the suffixes."""
    if Path(path).is_dir():
        wanted = (file for file in visible_files(path) if file.suffix.lower() in suffixes)
        return {member_name(file.relative_to(path).as_posix()): partial(read_bytes, file) for file in wanted}
    with opening(path) as stream:
        try:
            return {
                member_name(name): io.BytesIO(read()).getvalue
                for name, read in _archived(stream, path)
                if name.lower().endswith(suffixes) and _is_visible(name)
            }
        except (EvidexError, MemoryError):
            raise
        except Exception as error:  # Each layer of an archive has its own kinds of error.
            raise EvidexError(f"The archive cannot be read ({error})", _UNPACK, path) from error


def _archived(stream: IO[bytes], path: PathLike) -> Iterator[tuple[str, Callable[[], bytes]]]:
    limit = min(_FREE_BYTES + MAX_EXPANSION * stream.seek(0, os.SEEK_END), MAX_FILE_BYTES)
    problem = f"Unpacks to more than the limit of {MAX_FILE_BYTES >> 20} MB, or {MAX_EXPANSION} times its size"
    stream.seek(0)
    is_gzip = stream.read(2) == b"\x1f\x8b"
    stream.seek(0)
    # Neither library gives more of a member than its declared size.
    if suffix(path) == ".zip":
        with zipfile.ZipFile(stream) as zipped:
            if sum(entry.file_size for entry in zipped.infolist()) > limit:
                raise EvidexError(problem, _UNPACK, path)
            yield from ((entry.filename, partial(zipped.read, entry)) for entry in zipped.infolist())
        return
    data = read_within(cast(IO[bytes], gzip.open(stream)) if is_gzip else stream, limit, path)  # noqa: SIM115
    with tarfile.open(fileobj=io.BytesIO(data), mode="r:") as archive:
        if sum(abs(member.size) for member in archive) > limit:
            raise EvidexError(problem, _UNPACK, path)
        for member in archive:
            if member.isfile() and (content := archive.extractfile(member)):
                yield member.name, content.read


def _is_visible(name: str) -> bool:
    return not any(part.startswith((".", "__MACOSX")) for part in PurePosixPath(name).parts)
