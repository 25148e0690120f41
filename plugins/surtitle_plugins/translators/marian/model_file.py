"""Reads Marian's binary format. Only the table of contents is kept in memory."""

import math
import re
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from surtitle.api import SurtitleError, msg

Floats = NDArray[np.float32]

_VERSION = 1
_FLOAT32, _INT8 = 0x404, 0x4101
_MOST_ITEMS, _LONGEST_NAME, _MOST_AXES, _LONGEST_CONFIGURATION = 4096, 256, 4, 10**5
_CONFIGURATION = "special:model.yml"
# Marian writes flat YAML, where a list's items follow on indented lines.
_SETTING = re.compile(r"^([\w-]+):(.*(?:\n[ -].*)*)", re.MULTILINE)


def damaged(path: Path, cause: str) -> SurtitleError:
    name = f"{path.parent.name}/{path.name}"
    return SurtitleError("{name} is damaged: {cause}. Remove it and download it again.", name, cause)


@dataclass(frozen=True)
class _Item:
    type: int
    shape: tuple[int, ...]
    start: int
    length: int


class ModelFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._size = path.stat().st_size
        self._file = path.open("rb", buffering=0)
        self.close = self._file.close
        try:
            self._items = self._read_contents()
            self.settings = self._read_settings()
        except BaseException:
            self.close()
            raise

    def __contains__(self, name: str) -> bool:
        return name in self._items

    def shape(self, name: str) -> tuple[int, int]:
        """Of an 8-bit matrix: inputs by outputs, or for an embedding, tokens by width."""
        item = self._items.get(name)
        if not item or item.type != _INT8 or len(item.shape) != 2 or item.length < math.prod(item.shape) + 4:
            raise self.fault_in(name)
        return item.shape[0], item.shape[1]

    def floats(self, name: str, count: int) -> Floats:
        item = self._items.get(name)
        if not item or item.type != _FLOAT32 or math.prod(item.shape) != count or item.length < 4 * count:
            raise self.fault_in(name)
        values = np.frombuffer(self._read(4 * count, item.start), "<f4")
        if not np.isfinite(values).all():
            raise self.fault_in(name)
        return values

    def multiplier(self, name: str) -> float:
        """What an 8-bit matrix's true values were multiplied by. It follows them."""
        length = math.prod(self.shape(name))
        return self._positive(name, struct.unpack("<f", self._read(4, self._items[name].start + length))[0])

    def input_multiplier(self, name: str) -> float:
        """What a matrix's input is multiplied by before it is rounded to 8 bits."""
        name = f"{name}_QuantMultA"
        if name in self and self._items[name].type == _INT8:  # Marian quantises whatever has Wemb in its name.
            return self._positive(name, float(self.rows(name, [0])[0, 0]) / self.multiplier(name))
        return self._positive(name, float(self.floats(name, 1)[0]))

    def rows(self, name: str, numbers: Sequence[int]) -> NDArray[np.int8]:
        """Of an 8-bit matrix, which is stored with a row for each output, or for each token."""
        width, start = self.shape(name)["Wemb" in name], self._items[name].start
        if isinstance(numbers, range):
            content = self._read(len(numbers) * width, start + numbers.start * width)
        else:
            content = b"".join(self._read(width, start + number * width) for number in numbers)
        return np.frombuffer(content, np.int8).reshape(-1, width)

    def fault_in(self, part: str) -> SurtitleError:
        return damaged(self.path, msg("{part} is missing or has the wrong form", part))

    def _positive(self, name: str, value: float) -> float:
        if not 0 < value < math.inf:
            raise self.fault_in(name)
        return value

    def _read(self, length: int, start: int | None = None) -> bytes:
        if start is not None:
            self._file.seek(start)
        if len(content := self._file.read(length)) < length:
            raise damaged(self.path, msg("it is cut off"))
        return content

    def _read_contents(self) -> dict[str, _Item]:
        foreign = msg("it is not a Marian model")
        version, count = struct.unpack("<2Q", self._read(16))
        if version != _VERSION or count > _MOST_ITEMS:
            raise damaged(self.path, foreign)
        headers = list(struct.iter_unpack("<4Q", self._read(32 * count)))
        if any(name_length > _LONGEST_NAME or axes > _MOST_AXES for name_length, _, axes, _ in headers):
            raise damaged(self.path, foreign)
        names = [self._read(length).rstrip(b"\0").decode(errors="replace") for length, *_ in headers]
        shapes = [struct.unpack(f"<{axes}i", self._read(4 * axes)) for _, _, axes, _ in headers]
        if any(size < 1 for shape in shapes for size in shape):
            raise damaged(self.path, foreign)
        (padding,) = struct.unpack("<Q", self._read(8))
        items, start = {}, self._file.tell() + padding
        for name, shape, (_, kind, _, length) in zip(names, shapes, headers, strict=True):
            items[name] = _Item(kind, shape, start, length)
            start += length
        if start > self._size:
            raise damaged(self.path, msg("it is cut off"))
        return items

    def _read_settings(self) -> dict[str, str]:
        item = self._items.get(_CONFIGURATION)
        if not item or item.length > _LONGEST_CONFIGURATION:
            raise self.fault_in(_CONFIGURATION)
        text = self._read(item.length, item.start).partition(b"\0")[0].decode(errors="replace")
        return {key: value.strip().strip("\"'") for key, value in _SETTING.findall(text)}
