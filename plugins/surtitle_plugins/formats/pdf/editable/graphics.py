"""Finds lines and drawings in the pixels of a page without its text, so that scans are read as other pages are."""

import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from surtitle.api import Pixels
from surtitle.layout.rect import Rect
from surtitle.layout.space import Space, edges_of
from surtitle_plugins.formats.pdf.editable.parts import WHITE, Colour, holds, padded

SCALE = 2
_FAINTEST_EDGE, _FAINTEST_ON_A_SCAN = 6, 50
# In points.
_SHORTEST_ACROSS, _SHORTEST_DOWN, _THICKEST_LINE, _LARGE = 12, 7, 4, 60


@dataclass(frozen=True)
class Shape:
    """Ink that hangs together."""

    box: Rect
    curved: float
    """The share of it that is no straight line."""
    across: list[Rect]
    down: list[Rect]
    bends: list[Rect]

    @property
    def drawn_across(self) -> list[Rect]:
        """What only touches its lines, as a tick or a signature does. A round corner is part of them."""
        corners = [Rect(x, y, x, y) for x in self.box[::2] for y in self.box[1::2]]
        large = (bend for bend in self.bends if min(bend.width, bend.height) > _SHORTEST_DOWN + 2)
        return [bend for bend in large if not any(holds(padded(bend, 6, 6), corner) for corner in corners)]

    @property
    def is_line(self) -> bool:
        return self.curved < 0.5 and min(self.box.width, self.box.height) < _THICKEST_LINE + 2


class Graphics:
    def __init__(self, pixels: Pixels, area: Rect, is_scan: bool) -> None:
        self._pixels = Space(pixels, area)
        self._scale = self._pixels.scale
        self.is_scan = is_scan
        self._paper = self._median(area) if is_scan else WHITE
        self.edges = (edges_of(pixels) > (_FAINTEST_ON_A_SCAN if is_scan else _FAINTEST_EDGE)).astype(np.uint8)

    @property
    def coloured_share(self) -> float:
        """How much of the page is not its paper."""
        return float(np.mean(np.abs(self._pixels.mask[::8, ::8].astype(int) - self._paper[::-1]).max(axis=2) > 50))

    def shapes(self) -> Iterator[Shape]:
        dense: Pixels = cv2.morphologyEx(self.edges, cv2.MORPH_OPEN, self._kernel(_THICKEST_LINE, _THICKEST_LINE))
        thin: Pixels = self.edges & ~dense
        if self.is_scan:  # Its lines are neither level nor unbroken.
            thin = cv2.dilate(thin, self._kernel(1, 1))
        dotted = cv2.morphologyEx(thin, cv2.MORPH_CLOSE, self._kernel(2.5, 0))
        across: Pixels = cv2.morphologyEx(dotted, cv2.MORPH_OPEN, self._kernel(_SHORTEST_ACROSS, 0))
        down: Pixels = cv2.morphologyEx(thin, cv2.MORPH_OPEN, self._kernel(0, _SHORTEST_DOWN))
        curved = cv2.subtract(self.edges, cv2.dilate(cv2.max(across, down), self._kernel(1.5, 1.5)))
        count, labels, stats, _ = cv2.connectedComponentsWithStats(cv2.dilate(self.edges, self._kernel(2.5, 2.5)))
        ink, bent = (np.bincount(labels[mask > 0], minlength=count) for mask in (self.edges, curved))
        lines = [
            self._lines_by_shape(mask, labels) for mask in (across, down, cv2.dilate(curved, self._kernel(2.5, 2.5)))
        ]
        for label in range(1, count):
            box = padded(self._box(stats[label]), -1, -1)
            yield Shape(box, bent[label] / max(1, ink[label]), *(each.get(label, []) for each in lines))

    def _lines_by_shape(self, mask: Pixels, shapes: Pixels) -> dict[int, list[Rect]]:
        count, labels, stats, _ = cv2.connectedComponentsWithStats(mask)
        owners = np.zeros(count, int)
        owners[labels[mask > 0].astype(int)] = shapes[mask > 0]
        lines: dict[int, list[Rect]] = {}
        for label in range(1, count):
            lines.setdefault(int(owners[label]), []).append(self._box(stats[label]))
        return lines

    def merged(self, boxes: Iterable[Rect], across: float, down: float) -> list[Rect]:
        """Boxes that come this near each other become one. Large ones, as in two columns, must touch."""
        boxes, before = list(boxes), -1
        while len(boxes) != before:
            space, before = Space(np.zeros_like(self.edges), self._pixels.area), len(boxes)
            for box in boxes:
                space.fill(box if min(box.width, box.height) > _LARGE else padded(box, across / 2, down / 2))
            groups: dict[int, list[Rect]] = {}
            labels = Space(cv2.connectedComponents(space.mask)[1], space.area)
            for box in boxes:
                x, y = box.middle
                groups.setdefault(int(labels.under(Rect(x - 1, y - 1, x + 1, y + 1)).max(initial=0)), []).append(box)
            boxes = list(map(Rect.around, groups.values()))
        return boxes

    def checksum(self, box: Rect) -> int:
        return zlib.crc32(self._pixels.under(box).tobytes())

    def colour_under(self, box: Rect) -> Colour:
        """A scan's paper counts as white."""
        colour = self._median(box)
        return WHITE if self.is_scan and max(map(abs, np.subtract(colour, self._paper))) < 40 else colour

    def line_colour(self, line: Rect) -> Colour | None:
        """None where two fills only meet."""
        x, y = line.middle  # Only a short stretch of a scan's line is level.
        strip = self._pixels.under(
            padded(Rect(x, y, x, y), min(12, line.width / 2) or 3, min(12, line.height / 2) or 3)
        )
        if not strip.size:
            return None
        profile = np.median(strip, axis=int(bool(line.width)))
        sides = profile[[0, -1]]
        beyond = np.maximum(sides.min(axis=0) - profile, profile - sides.max(axis=0)).max(axis=1)
        blue, green, red = map(int, profile[beyond.argmax()])
        return (red, green, blue) if beyond.max() > 15 else None

    def _median(self, box: Rect) -> Colour:
        pixels = self._pixels.under(box)[::3, ::3]
        blue, green, red = map(int, np.median(pixels, axis=(0, 1))) if pixels.size else WHITE
        return red, green, blue

    def _kernel(self, width: float, height: float) -> Pixels:
        return np.ones((round(height * self._scale) | 1, round(width * self._scale) | 1), np.uint8)

    def _box(self, stats: Pixels) -> Rect:
        left, top, width, height = (int(each) / self._scale for each in stats[:4])
        return Rect(left, top, left + width, top + height)
