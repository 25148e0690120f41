"""Cuts the slide out of each picture, and makes it flat. With no slide in view, the whole view stands in."""

import cv2
import numpy as np

from surtitle.api import Pixels
from surtitle.screen.camera.corner_tracker import CornerTracker
from surtitle.screen.camera.outline import Corners, corners_of, distance, find_slide, shape_of

_SECONDS_BETWEEN_LOOKS = 0.4
_LOOKS_TO_BE_SURE = 3
_SECONDS_UNTIL_LOST = 1.5
# Shares of the view's width.
_EXACT, _NEAR, _TURNED_AWAY = 0.003, 0.03, 0.06


class SlideCropper:
    """For pictures of one size."""

    def __init__(self, pixels: Pixels, now: float) -> None:
        self.has_slide = False
        self.cuts = 0
        """How often the frame has jumped, so that what came before cannot be compared."""
        self._height: int = pixels.shape[0]
        self._width: int = pixels.shape[1]
        self._size = self._width, self._height
        self._corners = self._view = corners_of(*self._size)
        self._tracker: CornerTracker | None = None
        self._followed_at = self._look_at = now
        self._rivals: list[Corners] = []

    def flatten(self, pixels: Pixels, now: float) -> Pixels:
        self._locate(cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY), now)
        # A slide's very edge is a blend with the wall, and the whole view needs room to shake.
        target = corners_of(*self._size)
        target += (target - target.mean(axis=0)) * (0.008 if self.has_slide else 0.06)
        warp = cv2.getPerspectiveTransform(self._corners, target)
        return cv2.warpPerspective(pixels, warp, self._size, borderMode=cv2.BORDER_REPLICATE)

    def _locate(self, grey: Pixels, now: float) -> None:
        followed, sure = self._tracker.follow(grey) if self._tracker else (None, False)
        if followed is not None and cv2.isContourConvex(followed):
            self._corners, self._followed_at = followed, now
        else:
            followed, sure = None, False
        cuts = self.cuts
        if now >= self._look_at or (self.has_slide and not sure):
            self._look_at = now + _SECONDS_BETWEEN_LOOKS
            self._consider(find_slide(grey), followed is not None, sure, now)
        if self._is_lost(now):
            self._cut_to(None, now)
        if not sure or self.cuts != cuts:
            self._tracker = CornerTracker(grey, self._corners)

    def _consider(self, found: Corners | None, followed: bool, sure: bool, now: float) -> None:
        if found is None:
            self._rivals.clear()
            return
        offset = distance(found, self._corners) / self._width
        if self.has_slide and not sure and offset < (2 * _EXACT if followed else _NEAR):
            self._corners, self._followed_at, offset = found, now, 0
        # Once the slide is known, a shape well inside it is a picture on it.
        on_it = self.has_slide and followed and cv2.contourArea(found) < 0.7 * cv2.contourArea(self._corners)
        if offset < _EXACT or on_it:
            self._rivals.clear()
            return
        self._rivals = [each for each in self._rivals if distance(each, found) < _NEAR * self._width] + [found]
        if not self._tracker or len(self._rivals) >= _LOOKS_TO_BE_SURE:
            self._cut_to(found, now)

    def _is_lost(self, now: float) -> bool:
        if not self.has_slide:
            return distance(self._corners, self._view) > _TURNED_AWAY * self._width
        in_view: float = cv2.intersectConvexConvex(self._corners, self._view)[0]
        return now - self._followed_at > _SECONDS_UNTIL_LOST or in_view < 0.7 * cv2.contourArea(self._corners)

    def _cut_to(self, slide: Corners | None, now: float) -> None:
        self.cuts += 1
        self.has_slide = slide is not None
        self._followed_at, self._rivals = now, []
        if slide is None:
            self._corners, self._size = self._view, (self._width, self._height)
        else:
            shape = shape_of(slide, (self._height, self._width))
            longest = 1280 if np.ptp(slide, axis=0).max() < 1400 else 1600
            self._corners = slide
            self._size = round(longest * min(1, shape)), round(longest / max(1, shape))
