"""The difference between two GGUF files. docs/packs.md describes the format.

Retraining changes bytes where they lie, often singly, so a search for matching runs finds little. Here each tensor
and header entry is subtracted from its namesake, wherever that lies, and only the bytes that differ are stored.
"""

import struct
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from surtitle.api import SurtitleError
from surtitle.models.blobs import CHUNK
from surtitle.models.gguf_header import read_header

_MAGIC = b"surtitle-delta 1\n"
_STEP = struct.Struct("<QIIII")
_SKIP = 255
"""A gap byte that passes over this many bytes and marks no change."""

Bytes = NDArray[np.uint8]


def make_delta(base: Path, base_sha256: str, new: Path) -> Iterator[bytes]:
    yield _MAGIC + bytes.fromhex(base_sha256)
    base_sections, new_sections = read_header(base).sections, read_header(new).sections
    with base.open("rb") as base_file, new.open("rb") as new_file:
        for name, section in new_sections.items():
            for at in range(0, len(section), CHUNK):
                target = section[at : at + CHUNK]
                source = base_sections.get(name, range(0))[at : at + len(target)]
                difference = _block(new_file, target, len(target)) - _block(base_file, source, len(target))
                changed = np.flatnonzero(difference)
                gaps = _gaps_before(changed)
                payload = _compress(gaps, difference[changed])
                yield _STEP.pack(source.start, len(source), len(target), len(gaps), len(payload)) + payload


def apply_delta(base: Path, base_sha256: str, delta: Path) -> Iterator[bytes]:
    """Yields the new file, whose hash the caller must check."""
    with base.open("rb") as base_file, delta.open("rb") as steps:
        if steps.read(len(_MAGIC)) != _MAGIC:
            raise SurtitleError("The delta is in a format that Surtitle does not know.")
        if steps.read(32).hex() != base_sha256:
            raise SurtitleError("The delta was made for another file than {name}.", base.name)
        try:
            while step := steps.read(_STEP.size):
                start, taken, length, gap_count, payload_size = _STEP.unpack(step)
                if not taken <= length <= CHUNK or payload_size > 3 * CHUNK or start > base.stat().st_size:
                    raise ValueError("a step is out of bounds")
                payload = np.frombuffer(zlib.decompressobj().decompress(steps.read(payload_size), 2 * CHUNK), np.uint8)
                block = _block(base_file, range(start, start + taken), length)
                block[_positions_after(payload[:gap_count])] += payload[gap_count:]
                yield block.tobytes()
        except (struct.error, zlib.error, ValueError, IndexError) as error:
            raise SurtitleError("The delta is damaged or cut off.") from error


def _block(file: BinaryIO, span: range, length: int) -> Bytes:
    """Filled up with zeros, so that a new or longer section needs no case of its own."""
    file.seek(span.start)
    return np.frombuffer(bytearray(file.read(len(span)).ljust(length, b"\0")), np.uint8)


def _gaps_before(positions: NDArray[np.intp]) -> Bytes:
    skips, rests = np.divmod(np.diff(positions, prepend=-1) - 1, _SKIP)
    gaps = np.full(len(positions) + skips.sum(), _SKIP, np.uint8)
    gaps[np.cumsum(skips + 1) - 1] = rests
    return gaps


def _positions_after(gaps: Bytes) -> NDArray[np.intp]:
    marks_a_change = gaps != _SKIP
    return np.asarray(np.cumsum(gaps.astype(np.intp) + marks_a_change)[marks_a_change] - 1)


def _compress(gaps: Bytes, differences: Bytes) -> bytes:
    """The flush gives each half its own Huffman codes."""
    packer = zlib.compressobj(strategy=zlib.Z_RLE)
    first = packer.compress(gaps.tobytes()) + packer.flush(zlib.Z_BLOCK)
    return first + packer.compress(differences.tobytes()) + packer.flush()
