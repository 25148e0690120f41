"""A frame with some of its text taken off."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from surtitle.api import Box, Pixels
from surtitle.layout.erasing import erase, erase_line, halo_of, ink_of
from surtitle.layout.text import Block


@dataclass(frozen=True, eq=False)
class Backdrop:
    frame: Pixels
    pixels: Pixels
    erased: frozenset[Block] = frozenset()
    changed: tuple[Box, ...] = ()

    def without(self, blocks: Iterable[Block], everything: Sequence[Block]) -> "Backdrop":
        """A line's neighbours are spared, and those that go too are no part of its background."""
        going = [block for block in blocks if block not in self.erased]
        if not going:
            return self
        pixels, changed = self.pixels.copy(), []
        markers = [line.marker for block in everything for line in block.lines if line.marker]
        left = {line: line.box.padded(1) for block in everything if block not in self.erased for line in block.lines}
        for line in (line for block in going for line in block.lines):
            del left[line]
            changed.append(erase_line(pixels, line, [*left.values(), *markers]))
        return Backdrop(self.frame, pixels, self.erased.union(going), (*self.changed, *changed))

    def with_back(self, blocks: Sequence[Block]) -> "Backdrop":
        """Their text is there again."""
        pixels = self.pixels.copy()
        for line in (line for block in blocks for line in block.lines):
            area = line.box.padded(halo_of(line.size)).clipped(Box.of_shape(pixels.shape))
            own = np.zeros((area.height, area.width), np.uint8)
            own[line.box.relative_to(area).slices] = ink_of(line)
            near = cv2.dilate(own, np.ones((2 * halo_of(line.size) + 1,) * 2, np.uint8)) > 0
            pixels[area.slices][near] = self.frame[area.slices][near]
        return replace(self, pixels=pixels, erased=self.erased.difference(blocks))

    def without_markers(self, blocks: Sequence[Block], everything: Sequence[Block]) -> "Backdrop":
        if not blocks:
            return self
        pixels = self.pixels.copy()
        spared = [line.box for block in everything if block not in self.erased for line in block.lines]
        markers = [(marker, block.size) for block in blocks if (marker := block.lines[0].marker)]
        changed = [erase(pixels, marker, None, size, spared) for marker, size in markers]
        return replace(self, pixels=pixels, changed=(*self.changed, *changed))
