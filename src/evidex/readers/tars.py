"""Tar archives, read front to back."""

import tarfile
from collections.abc import Iterator
from typing import Any

from evidex.readers.containers import Container
from evidex.readers.source import Input

_MAX_HEADER_BYTES = 1 << 20
_LONG_HEADERS = (tarfile.GNUTYPE_LONGNAME, tarfile.GNUTYPE_LONGLINK, tarfile.XHDTYPE, tarfile.XGLTYPE, b"X")


class _StrictHeader(tarfile.TarInfo):
    @classmethod
    def fromtarfile(cls, archive: tarfile.TarFile) -> Any:
        """tarfile takes a damaged or missing header for the archive's proper end."""
        try:
            return super().fromtarfile(archive)
        except tarfile.HeaderError as error:
            if isinstance(error, tarfile.EOFHeaderError):  # type: ignore[attr-defined]
                raise
            raise tarfile.ReadError(str(error)) from error

    def _proc_member(self, archive: tarfile.TarFile) -> Any:
        """tarfile's hook for subclasses. It would load a name of any length."""
        if self.type in _LONG_HEADERS and self.size > _MAX_HEADER_BYTES:
            raise tarfile.ReadError("a header is too long")
        return super()._proc_member(archive)  # type: ignore[misc]


def find(file: Container) -> Iterator[Input]:
    """Links and devices are passed over."""
    with tarfile.open(fileobj=file.stream, mode="r|", tarinfo=_StrictHeader, errors="replace") as archive:
        while entry := archive.next():
            archive.members.clear()  # type: ignore[attr-defined]
            # Even a member that is passed over has to be unpacked, to reach the next.
            file.allowance.spend(entry.size)
            if entry.isfile() and (stream := archive.extractfile(entry)):
                yield from file.member(entry.name, stream, is_counted=True)
    # A compression's checksum comes last.
    while rest := file.stream.read(1 << 20):
        file.allowance.spend(len(rest))
