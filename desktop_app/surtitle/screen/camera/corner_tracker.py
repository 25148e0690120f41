"""Follows four corners through a shaking picture, by the details in and around them."""

import cv2
import numpy as np

from surtitle.api import Pixels
from surtitle.screen.camera.outline import Corners, distance

_WIDTH = 640
_FEWEST_DETAILS = 8
_AGREEMENT = 0.6
_DISSENT = 6


class CornerTracker:
    """Every picture is compared with the same first one, so that small errors do not add up."""

    def __init__(self, grey: Pixels, corners: Corners) -> None:
        self._corners = corners
        self._step = max(1, round(max(grey.shape) / _WIDTH))
        self._detail = self._detail_of(grey)
        slide = np.zeros_like(self._detail)
        cv2.fillConvexPoly(slide, (corners / self._step).astype(np.int32), 255)
        slide = cv2.dilate(slide, np.ones((7, 7)))
        on_slide, in_room = _details(self._detail, slide, 100), _details(self._detail, cv2.bitwise_not(slide), 50)
        self._points = np.concatenate([on_slide, in_room])
        self._on_slide = np.arange(len(self._points)) < len(on_slide)
        self._motion: Pixels = np.eye(3)

    def follow(self, grey: Pixels) -> tuple[Corners | None, bool]:
        """Where the corners are now, and whether the slide's own details say so."""
        if len(self._points) < _FEWEST_DETAILS:
            return None, False
        guess = cv2.perspectiveTransform(self._points[None], self._motion)[0]
        points, found, _ = cv2.calcOpticalFlowPyrLK(
            self._detail, self._detail_of(grey), self._points, guess, flags=cv2.OPTFLOW_USE_INITIAL_FLOW
        )
        usable = found.ravel() == 1
        by_slide = self._agreed(points, self._on_slide, usable, _AGREEMENT)
        by_room = self._agreed(points, ~self._on_slide, usable, _AGREEMENT / 2)
        # A video on the slide may pan, but the room cannot.
        if by_slide is not None and (by_room is None or distance(*map(self._moved, (by_slide, by_room))) < _DISSENT):
            self._motion = by_slide
            return self._moved(by_slide), True
        return (None if by_room is None else self._moved(by_room)), False

    def _agreed(self, points: Corners, voters: Pixels, usable: Pixels, share: float) -> Pixels | None:
        needed, voters = max(_FEWEST_DETAILS, share * voters.sum()), voters & usable
        if voters.sum() < needed:
            return None
        motion, agreeing = cv2.findHomography(self._points[voters], points[voters], cv2.RANSAC, 0.7, maxIters=200)
        return motion if motion is not None and agreeing.sum() >= needed else None

    def _moved(self, motion: Pixels) -> Corners:
        corners = cv2.perspectiveTransform((self._corners[None] + 0.5) / self._step - 0.5, motion)[0]
        return np.asarray((corners + 0.5) * self._step - 0.5, np.float32)

    def _detail_of(self, grey: Pixels) -> Pixels:
        """Brightness relative to the neighbourhood, which exposure does not change."""
        small = cv2.resize(grey, None, fx=1 / self._step, fy=1 / self._step, interpolation=cv2.INTER_AREA)
        return cv2.divide(cv2.GaussianBlur(small, (3, 3), 0), cv2.max(cv2.blur(small, (31, 31)), 40), scale=110)


def _details(detail: Pixels, mask: Pixels, most: int) -> Corners:
    # Unclipped, the slide's own corners would outshine its letters.
    points = cv2.goodFeaturesToTrack(np.clip(detail, 80, 140), most, 0.06, 6, mask=mask, blockSize=5)
    return np.empty((0, 2), np.float32) if points is None else np.asarray(points, np.float32).reshape(-1, 2)
