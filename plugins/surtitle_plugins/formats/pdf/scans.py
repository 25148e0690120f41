"""Pages that are pictures: read by OCR, and patched where the old ink is erased."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from pikepdf import Matrix

from surtitle.api import Box, Pixels
from surtitle.layout.erasing import erase
from surtitle.layout.rect import Rect
from surtitle_plugins.formats.pdf.geometry import Bitmap, turned_pixels, upright
from surtitle_plugins.formats.pdf.model import Clipping, PageBlock
from surtitle_plugins.formats.pdf.probe import PageContents

SCALE = 200 / 72
_LONGEST_STAMP = 40
_MARGIN = 0.08
_STEEPEST = 4
_FEWEST_OUTLINE_CURVES = 300


class Picture(NamedTuple):
    place: Rect
    """In upright space."""
    box: Box
    """Its pixels' place in the scan."""
    jpeg: bytes


def is_scan(found: PageContents) -> bool:
    """Text that was turned into outlines counts too. Real words may be stamped on a scan, or along its edges."""
    letters = sum(glyph.text != " " for glyphs in found.glyphs.values() for glyph in glyphs)
    area = found.space.area
    cover = sum(picture.width * picture.height for picture in found.pictures) / (area.width * area.height)
    if not letters:
        return cover > 0.1 or found.curves > _FEWEST_OUTLINE_CURVES
    return (cover > 0.85 and _letters_inside(found) < _LONGEST_STAMP) or (cover > 0.5 and len(found.hidden) > letters)


def _letters_inside(found: PageContents) -> int:
    count = 0
    for turn, glyphs in found.glyphs.items():
        area = found.space.area.through(upright(0) @ upright(turn))
        top, bottom = area.top + _MARGIN * area.height, area.bottom - _MARGIN * area.height
        count += sum(glyph.text != " " and top < glyph.baseline < bottom for glyph in glyphs)
    return count


def skew_of(pixels: Pixels) -> float:
    """How many degrees anticlockwise the lines of an upright page slant: its rows are sharpest along them."""
    if len(pixels) < 3:
        return 0
    grey = cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)
    ys, xs = np.nonzero(cv2.absdiff(grey[2:, ::3], grey[:-2, ::3]) > 50)
    xs = 3 * xs
    # In strips, because the lines of two columns need not be level with each other.
    strips = xs * 3 // grey.shape[1] * 2 * len(grey) + len(grey) // 2

    def sharpness(degrees: float) -> float:
        rows = np.bincount((strips + ys + xs * math.tan(math.radians(degrees))).astype(int).clip(0), minlength=1)
        return float(np.square(rows, dtype=float).sum())

    rough = max(np.arange(-_STEEPEST, _STEEPEST + 0.1, 0.4), key=sharpness)
    best = max(np.arange(rough - 0.3, rough + 0.31, 0.05), key=sharpness)
    return round(float(best), 2) if abs(best) > 0.12 and sharpness(best) > 1.02 * sharpness(0) else 0


class Scan:
    """A page's pixels, the way up that text of this turn is read."""

    def __init__(self, unturned: Pixels, area: Rect, turn: float) -> None:
        self.turn = turn
        self.pixels, area = turned_pixels(unturned, area, turn, cv2.INTER_CUBIC, cv2.BORDER_REPLICATE)
        height, width = self.pixels.shape[:2]
        self.to_points = Matrix(area.width / width, 0, 0, area.height / height, area.left, area.top)

    def crop(self, rect: Rect) -> Pixels:
        """`rect` is in the page's own space."""
        box = Box.between(*rect.through(upright(self.turn) @ self.to_points.inverse()))
        return self.pixels[box.slices].copy()

    def picture(self, box: Box) -> Picture:
        _, jpeg = cv2.imencode(".jpg", self.pixels[box.slices], [cv2.IMWRITE_JPEG_QUALITY, 92])
        return Picture(Rect.of(box).through(self.to_points), box, jpeg.tobytes())

    def patches(self, blocks: Sequence[PageBlock], markers: Sequence[Clipping]) -> list[Picture]:
        """Erases them, and returns the pictures that cover them."""
        erased = [Box.around([self._erase(*line) for line in block.ink]) for block in blocks]
        erased += [erase(self.pixels, each.source, None, each.style.size * SCALE) for each in markers]
        return list(map(self.picture, erased))

    def _erase(self, rect: Rect, size: float, mask: Bitmap) -> Box:
        return erase(self.pixels, Box.between(*rect), mask.unpacked(), size)
