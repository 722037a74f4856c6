"""The files of a folder or an archive. An archive is read in memory, and nothing in it is unpacked to disk."""

import tarfile
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath

from evidex.core.errors import EvidexError
from evidex.core.files import MAX_FILE_BYTES, PathLike, read_bytes, reading, suffix


def visible_files(folder: PathLike) -> list[Path]:
    found = (file for file in Path(folder).rglob("*") if file.is_file())
    return sorted(file for file in found if _is_visible(file.relative_to(folder).as_posix()))


def read_members(path: PathLike, suffixes: tuple[str, ...]) -> dict[str, bytes]:
    """The content of each file with one of the suffixes, by its name inside the folder or archive."""
    if Path(path).is_dir():
        wanted = (file for file in visible_files(path) if file.suffix in suffixes)
        return {file.relative_to(path).as_posix(): read_bytes(file) for file in wanted}
    members, total = {}, 0
    try:
        for name, size, read in _archived(path):
            if (total := total + size) > MAX_FILE_BYTES:
                raise EvidexError(f"Holds more than {MAX_FILE_BYTES >> 20} MB", "Unpack it, and name the folder", path)
            if name.endswith(suffixes) and _is_visible(name):
                members[PurePosixPath(name).as_posix()] = read()
    except (tarfile.TarError, zipfile.BadZipFile, RuntimeError) as error:
        raise EvidexError(f"The archive cannot be read ({error})", "Unpack it, and name the folder", path) from error
    return members


def _archived(path: PathLike) -> Iterator[tuple[str, int, Callable[[], bytes]]]:
    with reading(path) as stream:
        if suffix(path) == ".zip":
            with zipfile.ZipFile(stream) as zipped:
                for entry in zipped.infolist():
                    yield entry.filename, entry.file_size, partial(zipped.read, entry)
        else:
            with tarfile.open(fileobj=stream, mode="r|*") as archive:
                for member in archive:
                    if member.isfile() and (content := archive.extractfile(member)):
                        yield member.name, member.size, content.read


def _is_visible(name: str) -> bool:
    return not any(part.startswith((".", "__MACOSX")) for part in PurePosixPath(name).parts)
