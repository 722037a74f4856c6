"""The model file: a signature, a JSON header, then arrays that are mapped into memory where they lie."""

import json
import mmap
import struct
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from evidex.core.errors import EvidexError
from evidex.core.files import PathLike, read_bytes, reading, writing

FORMAT = 1
_SIGNATURE = b"\x89EVIDEX\n"
_PREFACE = struct.Struct("<8sIII")
"""The signature, the format, the header's length, and a checksum of all that follows."""
_ALIGNMENT = 64


def is_model(path: PathLike) -> bool:
    try:
        with reading(path) as stream:
            return stream.read(len(_SIGNATURE)) == _SIGNATURE
    except EvidexError:
        return False


def write_model(path: PathLike, header: Mapping[str, Any], arrays: Mapping[str, NDArray[Any]]) -> None:
    body, places = bytearray(), {}
    for name, array in arrays.items():
        places[name] = {"dtype": array.dtype.str, "shape": array.shape, "offset": len(body)}
        body += array.tobytes() + bytes(-array.nbytes % _ALIGNMENT)
    text = json.dumps({**header, "arrays": places}).encode()
    text += b" " * (-(_PREFACE.size + len(text)) % _ALIGNMENT)
    with writing(path) as stream:
        stream.write(_PREFACE.pack(_SIGNATURE, FORMAT, len(text), zlib.crc32(body, zlib.crc32(text))) + text)
        stream.write(body)


def read_model(path: PathLike) -> tuple[dict[str, Any], dict[str, NDArray[Any]]]:
    with reading(path) as stream:
        preface = stream.read(_PREFACE.size)
        if len(preface) < _PREFACE.size or not preface.startswith(_SIGNATURE):
            raise EvidexError("This is not a tagger model", "Make one with 'evidex train'", path)
        if Path(path).suffix.lower() == ".gz":
            data = memoryview(bytearray(read_bytes(path)))
        else:
            # Copy-on-write keeps the arrays writable, which to Numba is the same type as those of a new model.
            data = memoryview(mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_COPY))
    _, version, length, checksum = _PREFACE.unpack(preface)
    if version > FORMAT:
        raise EvidexError(f"The model has format {version}, and this release reads {FORMAT}", "Upgrade Evidex", path)
    if zlib.crc32(data[_PREFACE.size :]) != checksum:
        raise damaged(path)
    body = _PREFACE.size + length
    try:
        header, arrays = json.loads(bytes(data[_PREFACE.size : body])), {}
        for name, place in header.pop("arrays").items():
            size = int(np.prod(place["shape"]))
            arrays[name] = np.frombuffer(data, place["dtype"], size, body + place["offset"]).reshape(place["shape"])
    except (KeyError, TypeError, ValueError) as error:
        raise damaged(path) from error
    return header, arrays


def damaged(path: PathLike) -> EvidexError:
    return EvidexError("The model is cut off or damaged", "Copy it again, or train it again", path)
