"""Upright rectangles of a slide's shape in a screenshot."""

import cv2
import numpy as np

from surtitle.api import Box, Pixels
from surtitle.layout.channels import distance

_SHAPES = np.array([16 / 9, 16 / 10, 4 / 3, 297 / 210])
_PIXELS_OUT_OF_SHAPE = 4
_SMALLEST_SHARE = 0.12
# A dark slide differs little from a dark call.
_STEP = 4
_MOST_LINES = 32
_WHOLE_SIDE = 0.94
# One side may lie partly under a toolbar, or have the colour of its surroundings.
_BROKEN_SIDE = 0.4


def slide_shaped(pixels: Pixels) -> list[Box]:
    """Those whose four sides are whole come first, and among them the largest. None lies in a corner of the picture."""
    height, width = pixels.shape[:2]
    ys, across = _straight_edges(pixels)
    xs, down = _straight_edges(cv2.transpose(pixels))
    (top, bottom), (left, right) = np.triu_indices(len(ys), 1), np.triu_indices(len(xs), 1)
    heights, widths = (ys[bottom] - ys[top])[:, None], xs[right] - xs[left]
    in_shape = np.logical_or.reduce([np.abs(widths / shape - heights) <= _PIXELS_OUT_OF_SHAPE for shape in _SHAPES])
    rows, columns = np.nonzero(in_shape & (heights * widths >= _SMALLEST_SHARE * height * width))
    top, bottom, left, right = top[rows], bottom[rows], left[columns], right[columns]
    x0, y0, x1, y1 = xs[left], ys[top], xs[right], ys[bottom]
    sides = np.sort(
        [(across[side, x1] - across[side, x0]) / (x1 - x0) for side in (top, bottom)]
        + [(down[side, y1] - down[side, y0]) / (y1 - y0) for side in (left, right)],
        axis=0,
    )
    at_a_side, at_an_end = (x0 == 0) | (x1 == width), (y0 == 0) | (y1 == height)
    broken = sides[0] < _WHOLE_SIDE
    fits = (sides[0] >= _BROKEN_SIDE) & (sides[1] >= _WHOLE_SIDE) & ~(at_a_side & at_an_end)
    # Panes that meet make rectangles by chance, mostly with one side of the picture.
    lopsided = ((x0 == 0) != (x1 == width)) | ((y0 == 0) != (y1 == height))
    order = np.lexsort([-(x1 - x0) * (y1 - y0), lopsided, broken])
    return [Box.between(*each) for each in np.stack([x0, y0, x1, y1], axis=1)[order[fits[order]]].tolist()]


def _straight_edges(pixels: Pixels) -> tuple[Pixels, Pixels]:
    """The rows above which long edges run, and for each the running count of its pixels."""
    height, width = pixels.shape[:2]
    # Averaging along the edge evens out compression noise.
    smooth = cv2.blur(pixels, (9, 1))
    step = distance(smooth[1:], smooth[:-1])
    # A photograph has steps everywhere, but they are not the steepest of their neighbours for long.
    steepest = cv2.dilate(step, np.ones((5, 1), np.uint8))
    edges = cv2.compare(step, cv2.max(cv2.subtract(steepest, steepest // 2), _STEP), cv2.CMP_GE)
    long = cv2.erode(edges, np.ones((1, max(8, width // 60)), np.uint8))
    lengths = np.count_nonzero(long, axis=1)
    rows = np.sort(np.argsort(-lengths, kind="stable")[:_MOST_LINES])
    rows = rows[(lengths[rows] > 0.1 * width) & (rows > 1) & (rows < height - 3)]
    border = np.ones((1, width), bool)
    marks = np.concatenate([border, edges[rows] > 0, border])
    return np.array([0, *(rows + 1), height]), np.pad(marks.cumsum(axis=1), ((0, 0), (1, 0)))
