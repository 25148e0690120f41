"""Upright space: points, turned so that the text runs rightwards and y grows downwards."""

from __future__ import annotations

import math
import zlib
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np
from pikepdf import Matrix

from surtitle.api import Pixels
from surtitle.layout.space import Space


@cache
def upright(turn: int) -> Matrix:
    """Between the page's own space and that of text turned anticlockwise by `turn` degrees. It is its own inverse."""
    cos, sin = round(math.cos(math.radians(turn)), 9), round(math.sin(math.radians(turn)), 9)
    return Matrix(cos, sin, sin, -cos, 0, 0)


@dataclass(frozen=True)
class Bitmap:
    """A mask that is small enough to keep for every page."""

    shape: tuple[int, ...]
    packed: bytes

    @classmethod
    def of(cls, mask: Pixels) -> Bitmap:
        return cls(mask.shape, zlib.compress(np.packbits(mask > 0).tobytes(), 1))

    def unpacked(self) -> Pixels:
        bits = np.unpackbits(np.frombuffer(zlib.decompress(self.packed), np.uint8), count=math.prod(self.shape))
        return bits.reshape(self.shape)


def turned(space: Space, turn: int) -> Space:
    """A copy of the unturned space, as text that is turned so sees it."""
    change, scale = upright(0) @ upright(turn), space.scale
    area = space.area.through(change)
    from_cells = Matrix(1 / scale, 0, 0, 1 / scale, space.area.left, space.area.top)
    to_cells = Matrix(scale, 0, 0, scale, -area.left * scale, -area.top * scale)
    warp = np.reshape((from_cells @ change @ to_cells).shorthand, (3, 2)).T
    size = max(1, round(area.width * scale)), max(1, round(area.height * scale))
    return Space(cv2.warpAffine(space.mask, warp, size, flags=cv2.INTER_NEAREST), area)
