"""Tells whether a line that was read is still on the screen."""

from copy import copy
from dataclasses import dataclass
from enum import Enum, auto

import cv2
import numpy as np
import regex

from surtitle.api import Box, Pixels
from surtitle.layout.text import UNSPACED_LETTER, Line, same_colour

_POINTER_WIDTH = 64
_MOST_LOOKS = 4
_ICON_AT_AN_END = regex.compile(r"^[\p{So}|_▶►◀◄▷▸\s]+|[\p{So}|_▶►◀◄▷▸\s]+$")
_THINNEST_ICON = 0.26
"""In ems. No bold letter's stroke is this thick."""


class LineState(Enum):
    INTACT = auto()
    FLANKED = auto()
    """Something small has come or gone beside it: an icon, or one more letter."""
    TOUCHED = auto()
    """A small part differs: a changed digit, or something in front of it."""
    GONE = auto()


@dataclass(frozen=True)
class Comparison:
    verdict: LineState
    spot: Box | None = None
    """What differs, if that is no larger than a mouse pointer."""


class LineSnapshot:
    """A line with its pixels, and a margin in which more letters would appear."""

    def __init__(self, line: Line, grey: Pixels) -> None:
        self.line = line
        self.box = line.box.padded(0.6 * line.size, 0.25 * line.size).clipped(Box.of_shape(grey.shape))
        self._pixels = grey[self.box.slices].copy()
        self._other_looks: list[Pixels] = []
        """Those in which it was read as the same line, as beside an icon that blinks."""
        self._ink = np.zeros(self._pixels.shape, bool)
        self._ink[line.box.relative_to(self.box).slices] = line.mask
        self._contrast = self._contrast_in(self._pixels)

    def moved(self, dx: int, dy: int, frame: Box) -> "LineSnapshot":
        moved, box = copy(self), self.box.moved(dx, dy)
        moved.line, moved.box = self.line.moved(dx, dy), box.clipped(frame)
        part = moved.box.relative_to(box).slices
        moved._pixels, moved._ink, *moved._other_looks = (
            each[part] for each in (self._pixels, self._ink, *self._other_looks)
        )
        return moved

    def absorbs(self, line: Line, grey: Pixels) -> bool:
        """Whether a new reading is this line again, but for an icon at one end. If so, that look is intact from now."""
        old, now = self.line, grey[self.box.slices]
        if not same_colour(old.colour, line.colour):
            return False
        shorter, longer = sorted((_ICON_AT_AN_END.sub("", each.text) for each in (old, line)), key=len)
        extra = {longer[1:].strip(): longer[:1], longer[:-1].strip(): longer[-1:]}.get(shorter)
        if self.compare(grey).verdict is LineState.INTACT:
            return shorter == longer or bool(extra) or self._is_another_look(now)
        if old.text != line.text and all(_ICON_AT_AN_END.search(each.text) for each in (old, line)):
            return False  # One sign in place of another, as ▼ for ▲, says something else.
        changed = self._changed(self._difference(now, self._pixels))
        middle = old.box.padded(-min(1.2 * old.size, old.box.width / 2 - 1), 0).relative_to(self.box)
        if changed[middle.slices].any() or not (shorter == longer or (extra and self._is_no_letter(extra, now))):
            return False
        self._other_looks = [now.copy(), *self._other_looks][:_MOST_LOOKS]
        return True

    def compare(self, grey: Pixels) -> Comparison:
        now = grey[self.box.slices]
        if np.array_equal(now, self._pixels):
            return Comparison(LineState.INTACT)
        difference = self._difference(now, self._pixels)
        changed = self._changed(difference)
        if np.count_nonzero(changed) < 3 or self._is_another_look(now):
            return Comparison(LineState.INTACT)
        lost = self._ink & (cv2.absdiff(now, self._pixels) > max(10, 0.45 * self._contrast))
        width = np.count_nonzero(changed.any(axis=0))
        pointer_sized = width <= _POINTER_WIDTH
        if self._contrast_in(now) < 0.4 * self._contrast or (lost.sum() > 0.25 * self._ink.sum() and width > 24):
            return Comparison(LineState.GONE)
        if self._only_background_changed(lost, difference):
            return Comparison(LineState.INTACT)
        spot = Box(*cv2.boundingRect(changed.astype(np.uint8))).moved(self.box.x, self.box.y)
        if not changed[self.line.box.padded(-1).relative_to(self.box).slices].any() and width < 1.5 * self.line.size:
            return Comparison(LineState.FLANKED, spot)
        return Comparison(LineState.TOUCHED, spot if pointer_sized else None)

    @staticmethod
    def _difference(one: Pixels, other: Pixels) -> Pixels:
        """Noise has no sign of its own and cancels out; a changed stroke does not."""
        return np.abs(cv2.GaussianBlur(one.astype(np.float32) - other, (3, 3), 0))

    def _changed(self, difference: Pixels) -> Pixels:
        return difference > max(10, 0.3 * self._contrast)

    def _is_another_look(self, now: Pixels) -> bool:
        return any(np.count_nonzero(self._changed(self._difference(now, look))) < 3 for look in self._other_looks)

    def _is_no_letter(self, read_as: str, now: Pixels) -> bool:
        """Whether what came or went is solid, or as tall as a caret."""
        difference = cv2.absdiff(now, self._pixels)
        ink = (difference > 0.6 * difference.max()).astype(np.uint8)
        side = round(_THINNEST_ICON * self.line.size) + 2
        solid = cv2.erode(ink, np.ones((side, side))).any()
        return bool(solid or (ink.sum(axis=0).max() > 0.85 * self.line.size and not UNSPACED_LETTER.match(read_as)))

    def _only_background_changed(self, lost: Pixels, difference: Pixels) -> bool:
        """As when the text stands over a video: every letter keeps its ink."""
        core = cv2.erode(self._ink.astype(np.uint8), np.ones((3, 3))).astype(bool)
        ink_kept = np.count_nonzero(lost & core) < 3 if core.any() else lost.sum() < 0.01 * self._ink.sum()
        return bool(ink_kept and (difference[~self._ink] > 10).mean() > 0.25)

    def _contrast_in(self, pixels: Pixels) -> float:
        if self._ink.all():
            return 0
        return float(abs(np.median(pixels[self._ink]) - np.median(pixels[~self._ink][::3])))
