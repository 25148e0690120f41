"""The free space on a slide or a page."""

import cv2
import numpy as np

from surtitle.api import Pixels
from surtitle.layout.rect import Rect


def edges_of(pixels: Pixels) -> Pixels:
    """How much the brightness changes at each pixel."""
    return cv2.morphologyEx(cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY), cv2.MORPH_GRADIENT, np.ones((2, 2)))


class Space:
    """Which parts of an area are taken."""

    def __init__(self, mask: Pixels, area: Rect) -> None:
        self.mask = mask
        self.area = area
        self.scale = mask.shape[1] / area.width

    def under(self, rect: Rect) -> Pixels:
        left, top, right, bottom = (
            max(0, round((edge - origin) * self.scale)) for edge, origin in zip(rect, self.area[:2] * 2, strict=True)
        )
        return self.mask[top:bottom, left:right]

    def fill(self, rect: Rect, taken: bool = True) -> None:
        self.under(rect)[:] = taken

    def is_ruled(self, gap: Rect, axis: int) -> bool:
        """Whether a line runs down (axis 0) or across (axis 1) the whole gap."""
        cells = self.under(gap)
        return bool(cells.size and cells.all(axis=axis).any())

    def free_run(self, x: float, top: float, bottom: float) -> tuple[float, float]:
        """How far to the left and right of `x` nothing is taken between these heights."""
        taken = np.flatnonzero(self.under(self.area._replace(top=top, bottom=bottom)).any(axis=0))
        starts = self.area.left + taken / self.scale
        before, after = starts[starts <= x] + 1 / self.scale, starts[starts + 1 / self.scale > x]
        return min(x, float(before.max(initial=self.area.left))), max(x, float(after.min(initial=self.area.right)))

    def clearance(self, rect: Rect, slack: float = 1.5) -> Rect:
        """How far each side of `rect` is from the first thing that it would meet, beyond `slack` cells."""
        area, slack = self.area, slack / self.scale
        strips = (
            self.under(rect._replace(left=area.left, right=rect.left - slack))[:, ::-1].any(axis=0),
            self.under(rect._replace(top=area.top, bottom=rect.top - slack))[::-1].any(axis=1),
            self.under(rect._replace(left=rect.right + slack, right=area.right)).any(axis=0),
            self.under(rect._replace(top=rect.bottom + slack, bottom=area.bottom)).any(axis=1),
        )
        return Rect(*(int(strip.argmax() if strip.any() else strip.size) / self.scale + slack for strip in strips))
