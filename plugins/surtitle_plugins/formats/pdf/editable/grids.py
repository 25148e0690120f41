"""Reads a shape of straight lines as a table. A frame or a coloured panel is a table of one cell."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

import numpy as np

from surtitle.api import Pixels
from surtitle.layout.rect import Rect
from surtitle_plugins.formats.pdf.editable.bands import cut, vertically
from surtitle_plugins.formats.pdf.editable.graphics import Graphics, Shape
from surtitle_plugins.formats.pdf.editable.parts import (
    WHITE,
    Cell,
    Item,
    Table,
    Text,
    box_of,
    differ,
    holds,
    padded,
    texts_in,
)

MOST_COLUMNS = 63
"""Word's limit."""
_SAME_LINE = 5
"""In points."""


def table_of(shape: Shape, texts: Sequence[Text], graphics: Graphics) -> Table | None:
    """None if it is more likely a chart or a diagram."""
    box = shape.box
    if shape.curved > (0.4 if graphics.is_scan else 0.15) or min(box.width, box.height) < 8:
        return None
    inside = [text for text in texts if holds(box, text.box)]
    xs = _positions([line.middle[0] for line in shape.down], box.left, box.right)
    ys = _positions([line.middle[1] for line in shape.across], box.top, box.bottom)
    if not inside or len(xs) > MOST_COLUMNS:
        return None
    unruled = list(_unruled_rows(inside, xs, ys))
    ys = sorted(ys + unruled)
    across = [(line.middle[1], line.left, line.right) for line in shape.across]
    floors = _drawn([*across, *((level, box.left, box.right) for level in unruled)], ys, xs)
    walls = _drawn([(line.middle[0], line.top, line.bottom) for line in shape.down], xs, ys).T
    table = Table(xs, ys, list(_cells(xs, ys, floors, walls, _crossed(inside, xs, ys) & ~walls)), is_ruled=True)
    filled = set(cells_of(table, inside))
    framed = np.diff(xs) @ floors[[0, -1]].T > 0.7 * box.width
    headed = all(cell in filled for cell in table.cells if not cell.rows.start)
    # A form has many lines that end nowhere, but also far more words than a diagram.
    if not ((framed.all() or len(inside) > 40) and (headed or len(filled) >= 0.25 * len(table.cells))):
        return None
    for cell in table.cells:
        fill = graphics.colour_under(padded(cell.box, -2, -2))
        cell.fill = fill if differ(fill, WHITE) else None
        for side, opposite in zip(Rect._fields, ("right", "bottom", "left", "top"), strict=True):
            if colour := graphics.line_colour(cell.box._replace(**{opposite: getattr(cell.box, side)})):
                cell.borders[side] = colour
    return table


def cells_of(table: Table, items: Sequence[Item]) -> list[Cell]:
    """For each item, the cell that holds its middle."""
    cells = {place: cell for cell in table.cells for place in product(cell.rows, cell.columns)}
    xs, ys = table.xs[1:-1], table.ys[1:-1]
    return [cells[bisect_right(ys, y), bisect_right(xs, x)] for x, y in (item.box.middle for item in items)]


def _unruled_rows(texts: list[Text], xs: list[float], ys: list[float]) -> Iterator[float]:
    """Where only columns are ruled, a label that grows must still stay level with its figures."""
    for above, band in pairwise(cut(texts, vertically)):
        start, end = max(item.box.top for item in above), box_of(band).middle[1]
        columns = {bisect_right(xs, text.box.middle[0]) for text in texts_in(band) if not text.block.is_running_text}
        if len(columns) > 1 and bisect_right(ys, start + 3) == bisect_right(ys, end):
            yield (box_of(above).bottom + box_of(band).top) / 2


def _positions(lines: list[float], start: float, end: float) -> list[float]:
    groups: list[list[float]] = []
    for line in sorted(each for each in lines if start + _SAME_LINE < each < end - _SAME_LINE):
        if not groups or line - groups[-1][0] > _SAME_LINE:
            groups.append([])
        groups[-1].append(line)
    return [start + 0.5, *(sum(group) / len(group) for group in groups), end - 0.5]


def _drawn(lines: list[tuple[float, float, float]], levels: list[float], edges: list[float]) -> Pixels:
    """At each level, whether a line runs between each two edges."""
    covered, starts, ends = np.zeros((len(levels), len(edges) - 1)), np.array(edges[:-1]), np.array(edges[1:])
    for level, start, end in lines:
        row = covered[np.abs(np.subtract(levels, level)).argmin()]
        row += np.clip(np.minimum(ends, end) - np.maximum(starts, start), 0, None)
    return np.asarray(covered > 0.6 * (ends - starts))


def _crossed(texts: list[Text], xs: list[float], ys: list[float]) -> Pixels:
    """In each row, whether a paragraph runs across each edge."""
    crossed, edges = np.zeros((len(ys) - 1, len(xs)), bool), np.array(xs)
    for box in (text.box for text in texts if text.block.is_running_text):
        row = bisect_right(ys[1:-1], box.middle[1])
        crossed[row] |= (box.left + _SAME_LINE < edges) & (edges < box.right - _SAME_LINE)
    return crossed


def _cells(xs: list[float], ys: list[float], floors: Pixels, walls: Pixels, crossed: Pixels) -> Iterator[Cell]:
    """Each reaches to the next line at its right, and then to the next below it, or to text that is wider than it."""
    taken = np.zeros((len(ys) - 1, len(xs) - 1), bool)
    for top, left in np.ndindex(taken.shape):
        if taken[top, left]:
            continue
        right, bottom = left + 1, top + 1
        while right < len(xs) - 1 and not (walls[top, right] or taken[top, right]):
            right += 1
        while bottom < len(ys) - 1 and not (floors[bottom, left:right].any() or walls[bottom, left + 1 : right].any()):
            if crossed[bottom, [left, right]].any():
                break
            bottom += 1
        taken[top:bottom, left:right] = True
        yield Cell(Rect(xs[left], ys[top], xs[right], ys[bottom]), range(top, bottom), range(left, right))
