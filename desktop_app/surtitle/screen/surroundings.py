"""What lies around a line: rules, the sides of its box, and pictures."""

import numpy as np

from surtitle.api import Box, Pixels
from surtitle.layout.text import Room
from surtitle.screen.ink import Ink

_EDGE = 10
"""The least step in tone that is an edge."""


def ruled_above(box: Box, size: float, image: Pixels) -> bool:
    """Whether a table's rule, or a change of fill, runs just above."""
    strip = image[Box.between(box.x - size / 4, box.y - size, box.right + size / 4, box.y - 1).slices]
    steps = np.abs(np.diff(strip[:, ::3].astype(np.int16), axis=0)).max(axis=2, initial=0)
    return bool((steps > _EDGE).all(axis=1).any())


def room_beside(ink: Ink, image: Pixels) -> Room:
    """The columns at which the line would meet the side of a shape, a picture or the frame."""
    box = ink.box.padded(0, 0.3 * ink.box.height)
    rows = image[box.slices[0]][:: max(1, box.height // 6)].astype(np.int16)
    edges = np.abs(rows[:, 3:] - rows[:, :-3]).max(axis=2) > _EDGE
    sides = np.flatnonzero(edges.all(axis=0)) + 1
    return int(sides[sides < box.x - 3].max(initial=0)), int(sides[sides > box.right + 3].min(initial=image.shape[1]))
