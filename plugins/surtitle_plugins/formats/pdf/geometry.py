"""Upright space: points, turned so that the text runs rightwards and y grows downwards."""

from __future__ import annotations

import math
import zlib
from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np
from pikepdf import Matrix

from surtitle.api import Pixels
from surtitle.layout.rect import Rect
from surtitle.layout.space import Space


@lru_cache(1024)
def upright(turn: float) -> Matrix:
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


def turned(space: Space, turn: float) -> Space:
    """A copy of the unturned space, as text that is turned so sees it."""
    return Space(*turned_pixels(space.mask, space.area, turn, cv2.INTER_NEAREST, cv2.BORDER_CONSTANT))


def turned_area(area: Rect, turn: float) -> Rect:
    """A page that is only straightened keeps its size."""
    around, square = (area.through(upright(0) @ upright(each)) for each in (turn, 90 * round(turn / 90)))
    return square.moved(*np.subtract(around.middle, square.middle).tolist()) if is_nearly_level(turn) else around


def is_nearly_level(turn: float) -> bool:
    """Or nearly on end."""
    return abs((turn + 45) % 90 - 45) < 5


def turned_pixels(pixels: Pixels, area: Rect, turn: float, interpolation: int, border: int) -> tuple[Pixels, Rect]:
    """A copy of an unturned area's pixels, and the area that it covers."""
    change, scale = upright(0) @ upright(turn), pixels.shape[1] / area.width
    new = turned_area(area, turn)
    if turn % 90 == 0:
        return np.rot90(pixels, -int(turn) // 90).copy(), new
    from_cells = Matrix(1 / scale, 0, 0, 1 / scale, area.left, area.top)
    to_cells = Matrix(scale, 0, 0, scale, -new.left * scale, -new.top * scale)
    warp = np.reshape((from_cells @ change @ to_cells).shorthand, (3, 2)).T
    size = max(1, round(new.width * scale)), max(1, round(new.height * scale))
    return cv2.warpAffine(pixels, warp, size, flags=interpolation, borderMode=border), new
