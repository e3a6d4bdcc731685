"""The net's file: a short header, then plain 32-bit floats. Loading one runs no code from it."""

import struct
import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from engine.core.network import layer_shapes
from engine.errors import InputError
from resources import FOLDER

SHIPPED = FOLDER / "admiral.net"
MAX_BYTES = 5_000_000
_MAGIC, _VERSION = b"ACEY-NET", 2
_HEADER = struct.Struct("<8sIII")


class WeightsError(InputError):
    """The computer player's weights are missing or damaged."""


class Weights(NamedTuple):
    width: int
    floats: bytes

    def to_bytes(self) -> bytes:
        return _HEADER.pack(_MAGIC, _VERSION, self.width, zlib.crc32(self.floats)) + self.floats

    @classmethod
    def read(cls, path: Path) -> "Weights":
        try:
            with path.open("rb") as file:
                return cls._parse(file.read(MAX_BYTES + 1))
        except OSError as error:
            cause = error.strerror
        except ValueError as error:
            cause = str(error)
        advice = " Installing Acey-Deucey again will restore it." if path == SHIPPED else ""
        raise WeightsError(f"The computer player's file {path} cannot be used: {cause}.{advice}")

    @classmethod
    def _parse(cls, data: bytes) -> "Weights":
        if len(data) > MAX_BYTES:
            raise ValueError("it is larger than 5 MB")
        if len(data) < _HEADER.size or not data.startswith(_MAGIC):
            raise ValueError("it is not a net")
        _, version, width, checksum = _HEADER.unpack_from(data)
        if version != _VERSION:
            raise ValueError(f"it is in format {version}, and this program reads format {_VERSION}")
        floats = data[_HEADER.size :]
        size = 4 * sum(rows * columns for rows, columns in layer_shapes(width))
        if len(floats) != size or zlib.crc32(floats) != checksum:
            raise ValueError("it is damaged")
        return cls(width, floats)


@cache
def shipped() -> Weights:
    return Weights.read(SHIPPED)
