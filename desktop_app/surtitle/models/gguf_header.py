"""Reads a GGUF file's header.

gguf.GGUFReader builds an array for each of Hy-MT's 240,000 tokens and merges, which takes
seconds. This reader skips over arrays.
"""

import itertools
import math
import mmap
import struct
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from surtitle.api import SurtitleError
from surtitle.storage.files import explaining_read_errors

_STRING, _ARRAY = 8, 9
_SCALARS = dict(zip((0, 1, 2, 3, 4, 5, 6, 7, 10, 11, 12), "BbHhIif?Qqd", strict=True))


@dataclass(frozen=True)
class GgufHeader:
    architecture: str
    name: str
    has_chat_template: bool
    sections: dict[str, range]
    """The bytes of each header entry and tensor, in order. Together they are the whole file."""


def read_header(path: Path) -> GgufHeader:
    try:
        with explaining_read_errors(path), path.open("rb") as file:
            if file.read(4) != b"GGUF":
                raise SurtitleError("{name} is not a GGUF model file.", path.name)
            with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
                cursor = _Cursor(content)
                values = cursor.read_values()
                sections = cursor.sections()
    except (struct.error, EOFError, KeyError, OverflowError, RecursionError) as error:
        raise SurtitleError("{name} is a damaged or cut-off GGUF file. Download it again.", path.name) from error
    return GgufHeader(
        str(values.get("general.architecture", "")),
        str(values.get("general.name", "")),
        "tokenizer.chat_template" in values,
        sections,
    )


class _Cursor:
    def __init__(self, content: mmap.mmap) -> None:
        self._content = content
        self._position = len(b"GGUF")
        self._starts = {"start": 0}

    def read_values(self) -> dict[str, Any]:
        _version, tensors, keys = self._unpack("IQQ")
        values = dict(self._entry() for _ in range(keys))
        self._starts["table"] = self._position
        table = [self._tensor() for _ in range(tensors)]
        alignment = values.get("general.alignment")
        padding = -self._position % (alignment if isinstance(alignment, int) and alignment > 0 else 32)
        self._starts |= {f"tensor {name}": self._position + padding + span.start for name, span in table}
        # Stepping over the tensors' bytes proves that the file is whole.
        self._skip(max((span.stop for _, span in table), default=0))
        return values

    def sections(self) -> dict[str, range]:
        size = len(self._content)
        starts = sorted((min(start, size), name) for name, start in self._starts.items())
        return {name: range(start, end) for (start, name), (end, _) in itertools.pairwise([*starts, (size, "")])}

    def _entry(self) -> tuple[str, Any]:
        start, key = self._position, self._string()
        self._starts[f"entry {key}"] = start
        return key, self._value(*self._unpack("I"))

    def _tensor(self) -> tuple[str, range]:
        from gguf.constants import GGML_QUANT_SIZES

        name = self._string()
        (dimensions,) = self._unpack("I")
        *shape, kind, offset = self._unpack(f"{dimensions}QIQ")
        block_length, block_bytes = GGML_QUANT_SIZES.get(kind, (1, 0))
        return name, range(offset, offset + math.prod(shape) // block_length * block_bytes)

    def _value(self, kind: int) -> Any:
        if kind == _STRING:
            return self._string()
        if kind != _ARRAY:
            return self._unpack(_SCALARS[kind])[0]
        item_kind, count = self._unpack("IQ")
        if item_kind in _SCALARS:
            self._skip(count * struct.calcsize(_SCALARS[item_kind]))
        else:
            for _ in range(count):
                self._value(item_kind)
        return None

    def _string(self) -> str:
        (length,) = self._unpack("Q")
        return self._content[self._skip(length) : self._position].decode(errors="replace")

    def _unpack(self, layout: str) -> tuple[Any, ...]:
        return struct.unpack_from("<" + layout, self._content, self._skip(struct.calcsize("<" + layout)))

    def _skip(self, count: int) -> int:
        start, self._position = self._position, self._position + count
        if self._position > len(self._content):
            raise EOFError
        return start
