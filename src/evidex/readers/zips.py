"""Zip archives. `zipfile` loads an archive's whole directory, some 500 bytes a member, so we walk that ourselves.

The layouts are those of PKWARE's APPNOTE, section 4.3.
"""

import io
import struct
import zipfile
from collections.abc import Iterator
from typing import IO

from evidex.core.errors import EvidexError
from evidex.readers.containers import Container
from evidex.readers.source import Input

_END, _END_64 = struct.Struct("<12xLL2x"), struct.Struct("<40xQQ")
_ENTRY = struct.Struct("<4s4xHH4xLLLHHH8xL")
_LOCAL = struct.Struct("<4s22xHH")
_LOCATOR_BYTES = 20
_MAX_COMMENT_BYTES = 1 << 16
_SEE_ZIP64 = 0xFFFFFFFF
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800


def find(file: Container) -> Iterator[Input]:
    archive = file.seekable()
    for entry in _entries(archive):
        if not entry.filename.endswith(("/", "\\")):
            yield from file.member(entry.filename, _opened(archive, entry))


def _entries(archive: IO[bytes]) -> Iterator[zipfile.ZipInfo]:
    at, end = _directory(archive)
    while at < end:
        archive.seek(at)
        mark, flags, method, checksum, packed, size, *lengths, offset = _ENTRY.unpack(archive.read(_ENTRY.size))
        if mark != b"PK\x01\x02":
            raise zipfile.BadZipFile("its directory is garbled")
        entry = zipfile.ZipInfo(_name(archive.read(lengths[0]), flags))
        entry.flag_bits, entry.compress_type, entry.CRC = flags, method, checksum
        entry.file_size, entry.compress_size, entry.header_offset = _widened(
            [size, packed, offset], archive.read(lengths[1])
        )
        at += _ENTRY.size + sum(lengths)
        yield entry


def _directory(archive: IO[bytes]) -> tuple[int, int]:
    """Where it starts and ends."""
    archive.seek(max(0, archive.seek(0, io.SEEK_END) - _MAX_COMMENT_BYTES - _END.size - _LOCATOR_BYTES))
    tail = archive.read()
    if (at := tail.rfind(b"PK\x05\x06")) < 0:
        raise zipfile.BadZipFile("its directory is missing")
    size, start = _END.unpack_from(tail, at)
    if (locator := tail[at - _LOCATOR_BYTES : at]).startswith(b"PK\x06\x07"):
        archive.seek(int.from_bytes(locator[8:16], "little"))
        size, start = _END_64.unpack(archive.read(_END_64.size))
    return start, start + size


def _name(name: bytes, flags: int) -> str:
    """macOS and Linux write UTF-8 without saying so."""
    try:
        return name.decode()
    except UnicodeDecodeError:
        return name.decode("utf-8" if flags & _UTF8_NAME else "cp437", "replace")


def _widened(values: list[int], extra: bytes) -> list[int]:
    """Those that 32 bits cannot hold follow, in order, in the extra field with tag 1."""
    while _SEE_ZIP64 in values and extra:
        tag, length = struct.unpack_from("<HH", extra)
        if tag == 1:
            wide = list(struct.unpack_from(f"<{values.count(_SEE_ZIP64)}Q", extra, 4))
            return [wide.pop(0) if value == _SEE_ZIP64 else value for value in values]
        extra = extra[4 + length :]
    return values


def _opened(archive: IO[bytes], entry: zipfile.ZipInfo) -> IO[bytes] | EvidexError:
    if entry.flag_bits & _ENCRYPTED:
        return EvidexError("This file has a password", "Unpack the archive, and name the folder")
    # `zipfile` cannot unpack the other methods a little at a time.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return EvidexError("This file is packed by an unusual method", "Unpack the archive, and name the folder")
    archive.seek(entry.header_offset)
    mark, *lengths = _LOCAL.unpack(archive.read(_LOCAL.size).ljust(_LOCAL.size))
    if mark != b"PK\x03\x04":
        return EvidexError("This file is damaged", "Copy the archive again")
    archive.seek(sum(lengths), io.SEEK_CUR)
    return zipfile.ZipExtFile(archive, "r", entry)  # type: ignore[return-value]
