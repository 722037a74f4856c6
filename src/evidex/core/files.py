"""Bytes in and out: reading within limits, decoding, and output that appears whole or not at all."""

import gzip
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TypeAlias, cast

import chardet

from evidex.core.errors import EvidexError

PathLike: TypeAlias = str | os.PathLike[str]

MAX_FILE_BYTES = 1 << 30


def suffix(path: PathLike) -> str:
    """The lower-case suffix that names the format, looking through `.gz`."""
    return os.path.splitext(os.fspath(path).lower().removesuffix(".gz"))[1]  # noqa: PTH122 - ten times faster


@contextmanager
def reading(path: PathLike) -> Iterator[IO[bytes]]:
    """Open a file, gzipped or not. Faults while it is open become errors that name it."""
    try:
        with gzip.open(path) if Path(path).suffix.lower() == ".gz" else Path(path).open("rb") as stream:
            yield cast(IO[bytes], stream)
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise EvidexError("The gzip data is cut off or damaged", "Copy or compress it again", path) from error
    except OSError as error:
        raise EvidexError(error.strerror or str(error), "Check the path and its permissions", path) from error


def read_bytes(path: PathLike, limit: int = MAX_FILE_BYTES) -> bytes:
    with reading(path) as stream:
        data = bytearray()
        while chunk := stream.read(1 << 20):
            data += chunk
            if len(data) > limit:
                raise EvidexError(f"Larger than the limit of {limit >> 20} MB", "Split it into smaller files", path)
    return bytes(data)


def decode(data: bytes, source: PathLike) -> str:
    """Text in whatever encoding it was saved, without its byte-order mark."""
    if not data:
        return ""
    encoding = chardet.detect(data, prefer_superset=True, max_bytes=len(data))["encoding"]
    if encoding is None:
        raise EvidexError("This is binary data, not text", "Save it as text", source)
    return data.decode(encoding, "replace").removeprefix("\ufeff")


def read_text(path: PathLike, limit: int = MAX_FILE_BYTES) -> str:
    """A file's text, with its line ends as they are, since offsets may count them."""
    return decode(read_bytes(path, limit), path)


@contextmanager
def writing(path: PathLike) -> Iterator[IO[bytes]]:
    """A stream that replaces `path` only once the block has succeeded. A `.gz` name compresses."""
    target = Path(path)
    draft = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as stream:
            if target.suffix.lower() == ".gz":
                with gzip.GzipFile("", "wb", fileobj=stream, mtime=0) as packed:
                    yield cast(IO[bytes], packed)
            else:
                yield stream
        draft.replace(target)
    except OSError as error:
        raise EvidexError(f"Cannot write: {error.strerror}", "Choose another output path", path) from error
    finally:
        if draft.exists():
            draft.unlink()


def write_text(path: PathLike, text: str) -> None:
    with writing(path) as stream:
        stream.write(text.encode())
