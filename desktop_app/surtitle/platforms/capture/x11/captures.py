"""Frames of a window, and of a region put together from the windows in it."""

from collections.abc import Callable
from contextlib import suppress

import cv2
import numpy as np
from xcffib import xproto

from surtitle.api import Box, Pixels
from surtitle.platforms.capture.interface import Frame, WindowGoneError
from surtitle.platforms.capture.layers import Layer, is_ours, region_frame, window_frame
from surtitle.platforms.capture.x11.display import GONE, CaptureDisplay
from surtitle.platforms.capture.x11.pixmap import WindowPixmap


class WindowCapture:
    def __init__(self, display: CaptureDisplay, read_layers: Callable[[], list[Layer]], window: int) -> None:
        self._display, self._read_layers = display, read_layers
        self._pixels: Pixels | None = None
        try:
            display.listen(window, xproto.EventMask.StructureNotify)
            self._pixmap = WindowPixmap(display, window)
        except GONE as error:
            raise WindowGoneError from error

    def grab(self) -> Frame:
        display, window = self._display, self._pixmap.window
        try:
            geometry = display.geometry(window)
            top_level = display.top_level(window)
            hidden = display.atom("_NET_WM_STATE_HIDDEN") in display.numbers_of(window, "_NET_WM_STATE")
        except GONE as error:
            raise WindowGoneError from error
        if hidden or not geometry.viewable:
            return Frame(geometry.box, None)
        try:
            if self._pixmap.refresh(geometry):
                self._pixels = cv2.cvtColor(self._pixmap.pixels, cv2.COLOR_BGRA2BGR)
        except GONE:
            # Unmapped or resized just now; the event that says so brings another try.
            return Frame(geometry.box, None)
        return window_frame(self._read_layers(), top_level, geometry.box, self._pixels)

    def close(self) -> None:
        self._pixmap.close()


class RegionCapture:
    def __init__(
        self,
        display: CaptureDisplay,
        read_layers: Callable[[], list[Layer]],
        region: Box,
        without: Callable[[Layer], bool] = is_ours,
    ) -> None:
        self._display, self._read_layers = display, read_layers
        self._region, self._without = region, without
        self._pixmaps: dict[int, WindowPixmap] = {}
        self._layers: list[Layer] = []
        self._pixels: Pixels | None = None

    def grab(self) -> Frame:
        stack = [layer for layer in self._read_layers() if layer.box.overlaps(self._region)]
        layers = [layer for layer in stack if not self._without(layer)]
        # Nothing below a window that fills the region can be seen.
        base = max((index for index, each in enumerate(layers) if self._is_filled_by(each)), default=0)
        layers = layers[base:]
        for window in self._pixmaps.keys() - {layer.window for layer in layers}:
            self._pixmaps.pop(window).close()
        redrawn, depths = False, {}
        for layer in layers:
            with suppress(GONE):
                geometry = self._display.geometry(layer.window)
                if layer.window not in self._pixmaps:
                    self._pixmaps[layer.window] = WindowPixmap(self._display, layer.window)
                redrawn |= self._pixmaps[layer.window].refresh(geometry)
                depths[layer.window] = geometry.depth
        layers = [layer for layer in layers if layer.window in depths]
        if redrawn or layers != self._layers or self._pixels is None:
            self._layers, self._pixels = layers, self._compose(layers, depths)
        return region_frame(stack, self._region, self._pixels)

    def close(self) -> None:
        while self._pixmaps:
            self._pixmaps.popitem()[1].close()

    def _is_filled_by(self, layer: Layer) -> bool:
        return any(part.contains(self._region) for part in layer.solid)

    def _compose(self, layers: list[Layer], depths: dict[int, int]) -> Pixels:
        frame = np.zeros((self._region.height, self._region.width, 3), np.uint8)
        for layer in layers:
            pixels = self._pixmaps[layer.window].pixels
            held = Box.of_shape(pixels.shape).moved(layer.box.x, layer.box.y).clipped(self._region)
            for part in (part.clipped(held) for part in layer.outline if part.overlaps(held)):
                source = pixels[part.relative_to(layer.box).slices]
                target = frame[part.relative_to(self._region).slices]
                colour = cv2.cvtColor(source, cv2.COLOR_BGRA2BGR)
                if depths[layer.window] == 32:  # Premultiplied alpha.
                    clearness = cv2.cvtColor(255 - source[..., 3], cv2.COLOR_GRAY2BGR)
                    colour = cv2.add(colour, cv2.multiply(target, clearness, scale=1 / 255))
                target[:] = colour
        return frame
