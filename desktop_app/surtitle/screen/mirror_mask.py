"""Keeps the mirror out of its own picture, on desktops whose captures cannot leave a window out.

There the mirror draws a thin rim in a colour of its own, and whatever that rim encloses is blacked out.
"""

from dataclasses import replace

import cv2
import numpy as np

from surtitle.api import Box, Pixels
from surtitle.layout.text import Colour
from surtitle.platforms.capture.interface import Capture, Frame

RIM_COLOUR: Colour = (43, 3, 29)
RIM_WIDTH = 3
_SHORTEST_SIDE = 100


class WithoutMirror:
    def __init__(self, capture: Capture) -> None:
        self._capture = capture
        self._seen: Pixels | None = None
        self._cleaned: Pixels | None = None

    def grab(self) -> Frame:
        frame = self._capture.grab()
        if frame.pixels is not self._seen:
            self._seen = self._cleaned = frame.pixels
            if frame.pixels is not None and (mirror := _find_rim(frame.pixels)):
                self._cleaned = frame.pixels.copy()
                self._cleaned[mirror.slices] = 0
        return replace(frame, pixels=self._cleaned)

    def close(self) -> None:
        self._capture.close()


def _find_rim(pixels: Pixels) -> Box | None:
    rim = cv2.inRange(pixels, np.array(RIM_COLOUR), np.array(RIM_COLOUR))
    if cv2.countNonZero(rim) < 2 * _SHORTEST_SIDE:
        return None
    for contour in cv2.findContours(rim, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        box = Box(*cv2.boundingRect(contour))
        # A slide may have this colour too, but hardly as a hollow frame.
        if min(box.width, box.height) >= _SHORTEST_SIDE and cv2.countNonZero(rim[box.slices]) < 0.2 * box.area:
            return box
    return None
