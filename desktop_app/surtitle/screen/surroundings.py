"""What lies around a line: rules, the sides of its box, and pictures."""

import numpy as np

from surtitle.api import Box, Pixels
from surtitle.layout.channels import distance
from surtitle.layout.text import Room
from surtitle.screen.ink import Ink

_EDGE = 10
"""The least step in tone that is an edge."""


def ruled_above(box: Box, size: float, image: Pixels) -> bool:
    """Whether a table's rule, or a change of fill, runs just above."""
    strip = image[Box.between(box.x - size / 4, box.y - size, box.right + size / 4, box.y - 1).slices]
    strip = np.ascontiguousarray(strip[:, ::3])
    return len(strip) > 1 and bool((distance(strip[1:], strip[:-1]) > _EDGE).all(axis=1).any())


def room_beside(ink: Ink, image: Pixels) -> Room:
    """The columns at which the line would meet the side of a shape, a picture or the frame."""
    box = ink.box.padded(0, 0.3 * ink.box.height)
    rows = image[box.slices[0]][:: max(1, box.height // 6)]
    edges = distance(rows[:, 3:], rows[:, :-3]) > _EDGE
    sides = np.flatnonzero(edges.all(axis=0)) + 1
    return int(sides[sides < box.x - 3].max(initial=0)), int(sides[sides > box.right + 3].min(initial=image.shape[1]))
