"""Tells whether a picture holds text, from the shapes alone.

OCR would miss here what it missed in a scan, and would take longer than the translation.
"""

from collections.abc import Iterator

import cv2
import numpy as np

from surtitle.api import Pixels

_LONGEST_SIDE = 1800
_HEIGHTS = 5, 70
"""Of a letter, in pixels."""
_FAINTEST_INK = 28
_SHORTEST_ROW, _ROW_PIECE = 7, 14
"""In letters. A long row is judged in pieces, because a scan may be askew."""
_FEWEST_LETTERS = 40
"""More than a logo has."""
_FEWEST_IN_ONE_ROW = 24


def holds_text(pixels: Pixels, ignored: Pixels | None = None) -> bool:
    """`ignored` is a mask of the same size."""
    grey = cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)
    if (scale := _LONGEST_SIDE / max(grey.shape)) < 1 and min(grey.shape) * scale >= 1:
        grey = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        ignored = None if ignored is None else cv2.resize(ignored, grey.shape[::-1], interpolation=cv2.INTER_NEAREST)
    for picture in (grey, 255 - grey):
        rows = list(_rows_of_letters(picture, ignored))
        if sum(rows) >= _FEWEST_LETTERS or max(rows, default=0) >= _FEWEST_IN_ONE_ROW:
            return True
    return False


def _rows_of_letters(grey: Pixels, ignored: Pixels | None) -> Iterator[int]:
    """How many dark letters each has."""
    depth = cv2.morphologyEx(grey, cv2.MORPH_BLACKHAT, np.ones((15, 15), np.uint8))
    ink = (depth > np.maximum(_FAINTEST_INK, cv2.dilate(depth, np.ones((9, 9), np.uint8)) // 2)).astype(np.uint8)
    if ignored is not None:
        ink[ignored > 0] = 0
    marks = cv2.connectedComponentsWithStats(ink)[2][1:]
    _, _, widths, heights, areas = marks.T
    letters = marks[(heights >= _HEIGHTS[0]) & (heights <= _HEIGHTS[1]) & (widths < 6 * heights) & (areas >= heights)]
    bands = np.zeros_like(ink)
    for x, y, width, height, _ in letters.tolist():
        reach = round(0.6 * height)
        bands[y + height // 3 : y + height - height // 3, max(0, x - reach) : x + width + reach] = 1
    rows = cv2.connectedComponents(bands)[1][letters[:, 1] + letters[:, 3] // 2, letters[:, 0]]
    order = np.lexsort((letters[:, 0], rows))
    for row in np.split(letters[order], np.flatnonzero(np.diff(rows[order])) + 1):
        if len(row) >= _SHORTEST_ROW:
            pieces = np.array_split(row, max(1, len(row) // _ROW_PIECE))
            yield sum(len(piece) for piece in pieces if _is_writing(piece, ink, grey))


def _is_writing(letters: Pixels, ink: Pixels, grey: Pixels) -> bool:
    """Letters differ from each other, keep to a line, and have plain paper above and below."""
    lefts, tops, widths, heights, areas = letters.T
    left, right, top, bottom = lefts.min(), (lefts + widths).max(), tops.min(), (tops + heights).max()
    height = bottom - top
    if height > 1.7 * np.percentile(heights, 85) or right - left < 3 * height or areas.std() < 0.12 * areas.mean():
        return False
    if np.median(areas / (widths * heights)) > 0.85:  # Bars and blocks.
        return False
    margin = max(1, height // 8)
    around = np.s_[max(0, top - margin) : top, left:right], np.s_[bottom : bottom + margin, left:right]
    paper = np.concatenate([grey[each].ravel() for each in around]).astype(float)
    inside = grey[top:bottom, left:right][ink[top:bottom, left:right] > 0]
    if not paper.size:
        return False
    contrast = np.median(paper) - inside.mean()
    return bool(np.percentile(abs(paper - np.median(paper)), 75) < 0.1 * contrast)
