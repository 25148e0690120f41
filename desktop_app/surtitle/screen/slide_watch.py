"""Keeps up with where the slide is in a changing frame. A search takes as long as a few frames, so it is rare."""

import math

import cv2
import numpy as np

from surtitle.api import Box, Pixels
from surtitle.screen.motion import SETTLE_SECONDS, differing
from surtitle.screen.slide_finder import find_slide, ring_of

_STEP = 8
_LONGEST_WAIT = 3.0
_STALE, _MOVING, _UPSET = 0.001, 0.02, 0.1
"""Shares of the pixels that have changed. Webcams may make a search stale, but never urgent."""


class SlideWatch:
    def __init__(self) -> None:
        self.box: Box | None = None
        """In the frame. None while there is no slide but the frame itself."""
        self._pixels = self._searched = self._slide = np.zeros((0, 0, 3), np.uint8)
        self._moved_at = -math.inf
        self._stale_since: float | None = None

    @property
    def waiting(self) -> bool:
        return self._stale_since is not None

    def slide_in(self, pixels: Pixels, now: float) -> Pixels:
        """The slide's pixels, which stay the same array while they are unchanged."""
        before, self._pixels = self._pixels, pixels
        if pixels.shape != before.shape:
            self._search(None)
        elif pixels is not before:
            if self._share_changed(before) > _MOVING:
                self._moved_at = now
            if not self.waiting and self._share_changed(self._searched) > _STALE:
                self._stale_since = now
        if self._stale_since is not None:
            overdue, at_rest = now - self._stale_since >= _LONGEST_WAIT, now - self._moved_at >= SETTLE_SECONDS
            if overdue or (at_rest and self._share_changed(self._searched) > _UPSET):
                self._search(self.box if self._share_changed(self._searched) <= _UPSET else None)
        if not self.box:
            return pixels
        if not np.array_equal(pixels[self.box.slices], self._slide):
            self._slide = pixels[self.box.slices].copy()
        return self._slide

    def _search(self, earlier: Box | None) -> None:
        self.box = find_slide(self._pixels, earlier)
        self._searched, self._stale_since = self._pixels, None

    def _share_changed(self, other: Pixels) -> float:
        """Of what surrounds the slide, or of the ring right around it if that is more."""
        changed = differing(self._pixels[::_STEP, ::_STEP, 1], other[::_STEP, ::_STEP, 1]) > 0
        if not self.box:
            return float(changed.mean())
        changed[self.box.in_cells(_STEP).slices] = False
        ring = cv2.absdiff(ring_of(self._pixels, self.box), ring_of(other, self.box)).max(axis=1, initial=0) > 12
        return max(float(changed.mean()), float(ring.mean()))
