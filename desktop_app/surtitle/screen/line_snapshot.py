"""Tells whether a line that was read is still on the screen."""

from dataclasses import dataclass
from enum import Enum, auto

import cv2
import numpy as np

from surtitle.api import Box, Pixels
from surtitle.layout.text import Line

_POINTER_WIDTH = 64


class LineState(Enum):
    INTACT = auto()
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
        self._ink = np.zeros(self._pixels.shape, bool)
        self._ink[line.box.relative_to(self.box).slices] = line.mask
        self._contrast = self._contrast_in(self._pixels)

    def compare(self, grey: Pixels) -> Comparison:
        now = grey[self.box.slices]
        if np.array_equal(now, self._pixels):
            return Comparison(LineState.INTACT)
        # Noise has no sign of its own and cancels out; a changed stroke does not.
        difference = np.abs(cv2.GaussianBlur(now.astype(np.float32) - self._pixels, (3, 3), 0))
        changed = difference > max(10, 0.3 * self._contrast)
        if np.count_nonzero(changed) < 3:
            return Comparison(LineState.INTACT)
        lost = self._ink & (cv2.absdiff(now, self._pixels) > max(10, 0.45 * self._contrast))
        width = np.count_nonzero(changed.any(axis=0))
        pointer_sized = width <= _POINTER_WIDTH
        if self._contrast_in(now) < 0.4 * self._contrast or (lost.sum() > 0.25 * self._ink.sum() and width > 24):
            return Comparison(LineState.GONE)
        if self._only_background_changed(lost, difference):
            return Comparison(LineState.INTACT)
        spot = Box(*cv2.boundingRect(changed.astype(np.uint8))).moved(self.box.x, self.box.y)
        return Comparison(LineState.TOUCHED, spot if pointer_sized else None)

    def _only_background_changed(self, lost: Pixels, difference: Pixels) -> bool:
        """As when the text stands over a video: every letter keeps its ink."""
        core = cv2.erode(self._ink.astype(np.uint8), np.ones((3, 3))).astype(bool)
        ink_kept = np.count_nonzero(lost & core) < 3 if core.any() else lost.sum() < 0.01 * self._ink.sum()
        return bool(ink_kept and (difference[~self._ink] > 10).mean() > 0.25)

    def _contrast_in(self, pixels: Pixels) -> float:
        if self._ink.all():
            return 0
        return float(abs(np.median(pixels[self._ink]) - np.median(pixels[~self._ink][::3])))
