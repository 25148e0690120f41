"""Lines that do not run across: labels that are turned by 90 degrees, and columns of upright letters."""

from dataclasses import replace

import numpy as np

from surtitle.api import Box, Pixels
from surtitle.layout.text import Line
from surtitle.screen.ink import Ink


def levelled(ink: Ink, image: Pixels, turn: int) -> tuple[Ink, Pixels]:
    """Turns the ink and its picture, so that text which reads upwards (1) or downwards (-1) runs across."""
    box = _turned(ink.box, image.shape, -turn)
    return Ink(box, np.ascontiguousarray(np.rot90(ink.strength, -turn)), ink.contrast), np.rot90(image, -turn)


def put_back(line: Line, level_image: Pixels, turn: int) -> Line:
    def back(box: Box) -> Box:
        return _turned(box, level_image.shape, turn)

    return replace(
        line,
        box=back(line.box),
        mask=np.ascontiguousarray(np.rot90(line.mask, turn)),
        baseline=line.baseline if turn > 0 else len(level_image) - line.baseline,
        words=tuple(replace(word, box=back(word.box)) for word in line.words),
        marker=line.marker and back(line.marker),
        room=None,
        turn=turn,
    )


def as_a_column(line: Line) -> Line:
    """Its letters lay on their sides while it was level, so only their weight and colour were seen rightly."""
    styles = (
        replace(word.style, face=replace(word.style.face, italic=False, mono=False, math=False), stroke=None)
        for word in line.words
    )
    words = tuple(replace(word, style=style, kept=False) for word, style in zip(line.words, styles, strict=True))
    size = line.box.width / 0.94
    return replace(line, size=size, baseline=line.box.y + 0.86 * size, words=words, vertical=True, turn=0)


def _turned(box: Box, shape: tuple[int, ...], turn: int) -> Box:
    """Where the box is after `np.rot90`."""
    height, width = shape[:2]
    if turn > 0:
        return Box(box.y, width - box.right, box.height, box.width)
    return Box(height - box.bottom, box.x, box.height, box.width)
