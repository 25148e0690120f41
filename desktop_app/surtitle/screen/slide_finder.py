"""Finds the slide inside a call, a browser or an editor.

A photograph or a panel inside a slide can have a slide's shape too, and text outside it would stay untranslated. So a
rectangle counts only if what lies around it looks like a program: grey, with controls, and without a title or prose.
"""

from functools import cached_property

import cv2
import numpy as np

from surtitle.api import Box, Pixels
from surtitle.screen.lettering import Lettering
from surtitle.screen.rectangles import slide_shaped

_LONGEST_SIDE, _SHORTEST_SIDE = 2048, 200
_MOST_RECTANGLES = 120
_FEWEST_CONTROLS = 5
_BAR_SHARE = 0.12
_TITLE_SHARE, _TITLE_PIXELS = 0.027, 22
"""A line of text that is taller than both is no label of a program's."""


def find_slide(pixels: Pixels, earlier: Box | None = None) -> Box | None:
    """None if the picture is itself a slide, or holds none.

    `earlier` is where the slide has been. It holds while it can, because a dark slide has no edges in a dark call.
    """
    scale = -(-max(pixels.shape) // _LONGEST_SIDE)
    if min(pixels.shape[:2]) < scale * _SHORTEST_SIDE:
        return None
    if scale > 1:
        pixels = cv2.resize(pixels, None, fx=1 / scale, fy=1 / scale, interpolation=cv2.INTER_AREA)
    screenshot = _Screenshot(pixels)
    found = screenshot.slide()
    if earlier:
        former = earlier.scaled(1 / scale)
        if (not found or former.padded(5).contains(found)) and screenshot.has_a_program_around(former):
            return earlier
    return found and found.scaled(scale)


def ring_of(pixels: Pixels, box: Box) -> Pixels:
    """The colours just outside the box."""
    strips = box.padded(5).without(box.padded(4))
    return np.concatenate([pixels[strip.slices].reshape(-1, 3) for strip in strips])[::4].astype(np.int16)


class _Screenshot:
    def __init__(self, pixels: Pixels) -> None:
        self._pixels = pixels
        self._whole = Box.of_shape(pixels.shape)

    def slide(self) -> Box | None:
        boxes = [box for box in slide_shaped(self._pixels)[:_MOST_RECTANGLES] if self._is_grey_around(box)]
        if not boxes:
            return None
        # A toolbar's edge and three of the slide's can make a rectangle too, but it has no even ground around it.
        best = max((box for box in boxes if box.area > 0.75 * boxes[0].area), key=self._is_even_around)
        return best if self.has_a_program_around(best) and any(map(best.contains, self._writing)) else None

    def has_a_program_around(self, box: Box) -> bool:
        return self._has_controls_around(box) and not (
            self._is_one_page_of_many(box) or self._has_prose_around(box) or self._has_a_title_around(box)
        )

    @cached_property
    def _lettering(self) -> Lettering:
        return Lettering(self._pixels)

    @property
    def _writing(self) -> list[Box]:
        return self._lettering.lines + self._lettering.patches

    def _has_controls_around(self, box: Box) -> bool:
        items = [each for each in self._lettering.items if self._is_in_a_bar(each) and not box.overlaps(each)]
        return any(sum(each.y < other.centre_y < each.bottom for other in items) >= _FEWEST_CONTROLS for each in items)

    def _is_one_page_of_many(self, box: Box) -> bool:
        """Both of its sides go on above or below it."""
        if not self._whole.contains(box.padded(6, 0)):
            return False
        inside, outside = (self._pixels[:, [box.x + by, box.right - 1 - by]] for by in (6, -6))
        has_sides = (cv2.absdiff(inside, outside).max(axis=2) > 24).all(axis=1)
        ends = has_sides[box.bottom :], has_sides[: box.y][::-1]
        return any(end[: box.height // 4].sum() > box.height / 8 for end in ends)

    def _has_prose_around(self, box: Box) -> bool:
        """Above it, below it or across its edge. Chat stands to one side."""
        lines, patches = (
            [each for each in found if not (box.padded(2).contains(each) or self._is_in_a_bar(each))]
            for found in (self._lettering.lines, self._lettering.patches)
        )
        width = max(sum(max(0, each.overlap_x(box)) for each in found) for found in (lines, patches))
        return width > 0.8 * box.width or any(map(box.overlaps, lines))

    def _has_a_title_around(self, box: Box) -> bool:
        """A thumbnail's title and a participant's initials are short."""
        tall = max(_TITLE_PIXELS, _TITLE_SHARE * self._whole.height)
        return any(
            line.height > tall and (line.width > 0.12 * self._whole.width or line.overlaps(box))
            for line in self._writing
            if not box.padded(2).contains(line)
        )

    def _is_in_a_bar(self, box: Box) -> bool:
        return not self._whole.padded(0, -_BAR_SHARE * self._whole.height).contains(box)

    def _is_grey_around(self, box: Box) -> bool:
        ring = ring_of(self._pixels, box)
        return bool(ring.size and (np.ptp(ring, axis=1) < 28).mean() > 0.7)

    def _is_even_around(self, box: Box) -> bool:
        ring = cv2.blur(ring_of(self._pixels, box)[:, 1:2].copy(), (1, 7))
        return bool((np.abs(ring - np.median(ring)) < 8).mean() > 0.9)
