"""Finds lines of text with RapidOCR's detection model.

The model is run on a 1080p picture at a third of its size, which finds all but small print. Only the sharp detail
that this leaves unexplained is looked at more closely. A smaller picture has smaller print, and is reduced less.
"""

import math
from typing import NamedTuple

import cv2
import numpy as np

from surtitle.api import Box, Pixels
from surtitle_plugins.ocr.onnx import open_model, run_model

COARSE_SCALE = 1 / 3
FINE_SCALE = 0.7
COARSE_PIXELS = 640 * 400
FINE_PIXELS = 1280 * 720
_USUAL_PIXELS, _MOST_ZOOM = 1440 * 1080, 1.6
_STRIDE = 32
_THINNEST_COARSE_CORE = 5
_THINNEST_COARSE_INK = 22
_MOST_CLOSE_LOOKS = 24


class _Found(NamedTuple):
    core: Box
    """The model marks a band through the middle of a line."""
    box: Box

    @property
    def thickness(self) -> int:
        return min(self.core.width, self.core.height)


class RapidDetector:
    def __init__(self, threads: int) -> None:
        self._model = open_model("PP-OCRv6_det_small", threads)

    def find(self, image: Pixels) -> list[Box]:
        detail = _sharp_detail(image)
        if not detail.any():
            return []
        content = Box(*cv2.boundingRect(detail)).padded(24).clipped(Box.of_shape(image.shape))
        zoom = min(max(1, math.sqrt(_USUAL_PIXELS / detail.size)), _MOST_ZOOM)
        scale = min(zoom * COARSE_SCALE, math.sqrt(COARSE_PIXELS / content.area))
        coarse = [
            found
            for found in self._look(image, content, scale)
            if found.thickness * scale >= _THINNEST_COARSE_CORE and _is_large_line(found, detail, zoom)
        ]
        for core, box in coarse:
            # A bullet beside a line is no reason for a closer look.
            line = core.padded(1.5 * box.height, 0.7 * core.height) if box.width > box.height else box
            detail[line.slices] = 0
        boxes = [found.box for found in coarse]
        areas = _clusters(detail)
        scale = min(zoom * FINE_SCALE, math.sqrt(FINE_PIXELS / max(1, sum(area.area for area in areas))))
        for area in areas:
            for found in self._look(image, area, scale):
                if not any(
                    found.core.clipped(core.padded(core.height / 2)).area > found.core.area / 2 for core, _ in coarse
                ):
                    boxes.append(found.box)
        return boxes

    def _look(self, image: Pixels, area: Box, scale: float) -> list[_Found]:
        size = max(1, round(area.width * scale)), max(1, round(area.height * scale))
        small = cv2.resize(image[area.slices], size, interpolation=cv2.INTER_AREA)
        small = cv2.copyMakeBorder(small, 0, -size[1] % _STRIDE, 0, -size[0] % _STRIDE, cv2.BORDER_REPLICATE)
        likelihood = run_model(self._model, small)[0]
        _, labels, stats, _ = cv2.connectedComponentsWithStats((likelihood > 0.3).astype(np.uint8))
        found = []
        for label, (x, y, width, height, count) in enumerate(stats[1:].tolist(), 1):
            band = Box(x, y, width, height)
            slanted = count < 0.45 * band.area
            if slanted or count < 6 or likelihood[band.slices][labels[band.slices] == label].mean() < 0.5:
                continue
            core = band.scaled(1 / scale).moved(area.x, area.y)
            margin = 0.8 * core.area / (core.width + core.height) + 0.5 / scale
            box = core.padded(margin).clipped(Box.of_shape(image.shape))
            if box.area:
                found.append(_Found(core, box))
        return found


def _sharp_detail(image: Pixels) -> Pixels:
    """Where there are edges other than long straight ones. Red on green has them in colour alone."""
    blue, green, red = cv2.split(image)
    tones = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), cv2.addWeighted(red, 0.5, cv2.max(green, blue), -0.5, 128)
    return cv2.bitwise_or(*map(_detail_in, tones))


def _detail_in(grey: Pixels) -> Pixels:
    gradient = cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    edges = cv2.threshold(gradient, 28, 1, cv2.THRESH_BINARY)[1]
    sides = [cv2.absdiff(grey, np.roll(grey, 1, axis)) for axis in (0, 1)]
    # A rule has edges in one direction only; letters have both, close together.
    both = [cv2.dilate(cv2.threshold(side, 14, 1, cv2.THRESH_BINARY)[1], np.ones((7, 7))) for side in sides]
    return cv2.bitwise_and(edges, cv2.bitwise_and(*both))


def _is_large_line(found: _Found, detail: Pixels, zoom: float) -> bool:
    """From afar, a paragraph of small print can pass for one large line."""
    core, box = found
    if core.width < core.height:
        core, box, detail = core.transposed(), box.transposed(), detail.T
    blank = np.flatnonzero(~detail[box.slices].any(axis=1))
    unbroken = np.diff(blank, prepend=-1, append=box.height).max() - 1
    return bool(unbroken >= max(_THINNEST_COARSE_INK / zoom, core.height))


def _clusters(detail: Pixels) -> list[Box]:
    whole = Box.of_shape(detail.shape)
    cells = cv2.dilate(cv2.dilate(detail, np.ones((4, 4)))[::4, ::4], np.ones((5, 9)))
    stats = cv2.connectedComponentsWithStats(cells)[2][1:, :4].tolist()
    areas = [Box(*stat).scaled(4).padded(6).clipped(whole) for stat in stats]
    areas = [area for area in areas if np.count_nonzero(detail[area.slices]) >= 70]
    return [Box.around(areas)] if len(areas) > _MOST_CLOSE_LOOKS else areas
