"""Places a translation on a slide, where all that is known of the original is its ink."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache

import cv2
import numpy as np

from surtitle.api import Box, Pixels
from surtitle.layout.fitting import fits, widened
from surtitle.layout.fonts import left_bearing
from surtitle.layout.runs import StyledText
from surtitle.layout.space import Rect, Space, edges_of
from surtitle.layout.text import Alignment, Block
from surtitle.layout.typesetting import Typeset, Typesetter

_SHRINK = 0.93
_NARROWEST_EMS = 4
_MARGIN = 0.025
_CELL = 4
_FAINTEST_EDGE, _STRONGEST_TEXTURE = 12, 45


@dataclass(frozen=True)
class Placement:
    typeset: Typeset
    x: int
    baseline: int

    @property
    def ink(self) -> Box:
        return self.typeset.ink.moved(self.x, self.baseline)


class SlidePlacer:
    """Text may spread until it meets an edge in the picture, other text, or the slide's margin."""

    def __init__(self, erased: Pixels, taken: Sequence[Box]) -> None:
        height, width = erased.shape[:2]
        self._limits = Rect(_MARGIN * width, _MARGIN * height, width - _MARGIN * width, height - _MARGIN * height)
        self._edges = cv2.dilate(edges_of(erased), np.ones((_CELL, _CELL)), anchor=(0, 0))[::_CELL, ::_CELL].copy()
        self._text = np.zeros(self._edges.shape, bool)
        for box in taken:
            self.take(box)

    def take(self, box: Box) -> None:
        self._text[box.in_cells(_CELL).slices] = True

    def fit(self, block: Block, texts: Sequence[StyledText], size: float, floor: float) -> Placement | None:
        """None if the text does not fit at `floor`."""
        space = self._space_for(block)
        if len(block.lines) == 1 and not block.lines[0].bulleted and self._is_in_the_middle(block, space):
            # Of a shape, or of a slide that is only part of the frame.
            block = replace(block, alignment=Alignment.CENTRE)
        shaped = cache(lambda size: [Typesetter(text, size) for text in texts])
        typeset = lru_cache(1)(lambda size, width: Typeset(shaped(size), width, block.alignment))
        rooms = self._rooms(block, space)
        found = fits(_sizes(size, floor), rooms, lambda size, room: _place(typeset(size, room.width), block, room))
        return next(found, None)

    def _space_for(self, block: Block) -> Space:
        # On a photo, only edges that stand out from the texture under the text count.
        under = self._edges[block.box.in_cells(_CELL).slices]
        texture = np.percentile(under, 90) if under.size else 0
        taken = (self._edges > np.clip(3 * texture, _FAINTEST_EDGE, _STRONGEST_TEXTURE)) | self._text
        # Text needs no gap from the picture's border, only the margin.
        border = round(block.size / _CELL)
        return Space(np.pad(taken, border), Rect.of(Box.of_shape(taken.shape).padded(border).scaled(_CELL)))

    def _bounds(self, box: Box, space: Space, gap: float) -> Rect:
        return space.bounds(Rect.of(box.in_cells(_CELL).scaled(_CELL)), gap, self._limits, slack=0)

    def _is_in_the_middle(self, block: Block, space: Space) -> bool:
        bounds, slack = self._bounds(block.box, space, 0), block.size / 4
        left, right = block.box.x - bounds.left, bounds.right - block.box.right
        return min(left, right) > 5 * slack and abs(left - right) < 2 * _CELL + slack

    def _taller(self, box: Box, space: Space, gap: float) -> Box:
        bounds = self._bounds(box, space, gap)
        return Box.between(box.x, min(box.y, bounds.top), box.right, max(box.bottom, bounds.bottom))

    def _rooms(self, block: Block, space: Space) -> list[Box]:
        """The boxes to try, the least disturbing first."""
        own = block.box
        wide = Box.between(*widened(Rect.of(own), self._bounds(own, space, 0.5 * block.size), block.alignment))
        own_tall, wide_tall = (self._taller(box, space, 0.3 * block.size) for box in (own, wide))
        if block.vertical:
            return [wide_tall]
        # Accents and descenders that the original lacked do not count as growth.
        own_level, wide_level = (
            box.padded(0, 0.4 * block.size).clipped(tall) for box, tall in ((own, own_tall), (wide, wide_tall))
        )
        if len(block.lines) == 1:
            return [wide_level, wide_tall, own_tall]
        return [own_level, own_tall, wide_level, wide_tall]


def _sizes(size: float, floor: float) -> Iterator[int]:
    while round(size) > floor:
        yield round(size)
        size = min(size * _SHRINK, size - 1)
    yield round(floor)


def _place(typeset: Typeset, block: Block, room: Box) -> Placement | None:
    ink = typeset.ink
    too_narrow = typeset.line_count > 1 and room.width < _NARROWEST_EMS * typeset.size
    if too_narrow or not typeset.fits_width or ink.height > room.height:
        return None
    first = block.lines[0]
    # Smaller text stays level with its bullet and its neighbours.
    wanted = first.baseline - 0.3 * (block.size - typeset.size)
    above, below = block.box.y - room.y, room.bottom - block.box.bottom
    if not first.bulleted and typeset.line_count != len(block.lines) and abs(above - below) < 0.7 * block.size:
        wanted = block.box.centre_y - ink.centre_y  # It stood in the middle of a shape.
    baseline = round(min(max(wanted, room.y - ink.y), room.bottom - ink.bottom))
    if first.bulleted and wanted - baseline > 0.35 * block.size:
        return None
    bearing = left_bearing(first.text[0], round(block.size)) if block.alignment is Alignment.LEFT else 0
    return Placement(typeset, max(0, room.x - bearing), baseline)
