"""The panel at a slide's edge that holds translations too long for their place."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor, QPainter

from surtitle.api import Box, Pixels
from surtitle.layout.canvas import to_image
from surtitle.layout.paragraphs import CUTOUT_MARGIN, UprightCutout
from surtitle.layout.runs import Style, StyledText, Words
from surtitle.layout.text import Alignment
from surtitle.layout.typesetting import Typeset, Typesetter

_STYLE = Style(colour=(245, 245, 245, 255))


@dataclass(frozen=True)
class Panel:
    box: Box
    typeset: Typeset

    def draw(self, painter: QPainter, original: Pixels) -> None:
        painter.fillRect(*self.box, QColor(28, 31, 38))
        margin = _margin(self.typeset.size)
        x, baseline = self.box.x + margin, self.box.y + margin - self.typeset.ink.y
        self.typeset.draw(painter, x, baseline)
        for run, place in self.typeset.objects:
            assert isinstance(run, UprightCutout)
            # With its own background, because its ink may be as dark as the panel.
            rim = max(1, round(CUTOUT_MARGIN * (run.source.width if run.turn else run.source.height) / run.box.height))
            source = run.source.padded(rim).clipped(Box.of_shape(original.shape))
            target = Box.between(*place.moved(x, baseline)).padded(0, 1)
            pixels = np.ascontiguousarray(np.rot90(original[source.slices], -run.turn))
            painter.drawImage(
                QPoint(target.x, target.y), to_image(cv2.resize(pixels, target[2:], interpolation=cv2.INTER_AREA))
            )


def place_panel(entries: Sequence[StyledText], size: int, frame: Box, spare_below: int, text: Sequence[Box]) -> Panel:
    """Below the frame if the screen has room there, else along the edge that hides least text."""
    across, height = _set(entries, size, frame.width)
    if height <= spare_below:
        return Panel(Box(0, frame.bottom, frame.width, height), across)
    if height > frame.height and size > 1:
        return place_panel(entries, size - 1, frame, spare_below, text)
    panels = [Panel(Box(0, top, frame.width, height), across) for top in (frame.bottom - height, 0)]
    width = frame.width // 4
    narrow, height = _set(entries, size, width)
    if height <= frame.height and width > 10 * size:
        panels += [Panel(Box(left, frame.bottom - height, width, height), narrow) for left in (frame.right - width, 0)]
    return min(panels, key=lambda panel: sum(panel.box.clipped(box).area for box in text))


def _set(entries: Sequence[StyledText], size: int, width: int) -> tuple[Typeset, int]:
    alignment = Alignment.RIGHT if entries[0].language.right_to_left else Alignment.LEFT
    numbered = [
        replace(entry, runs=[Words(f"({number}) ", _STYLE), *(replace(run, style=_STYLE) for run in entry.runs)])
        for number, entry in enumerate(entries, 1)
    ]
    typeset = Typeset(
        [Typesetter(text, size) for text in numbered], max(1, width - 2 * _margin(size)), alignment, break_words=True
    )
    return typeset, typeset.ink.height + 2 * _margin(size)


def _margin(size: int) -> int:
    return size * 2 // 3
