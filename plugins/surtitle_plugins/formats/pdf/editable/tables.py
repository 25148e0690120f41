"""Writes a table."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import pairwise

from surtitle.layout.rect import Rect
from surtitle.layout.text import Alignment
from surtitle_plugins.formats.office.elements import Element
from surtitle_plugins.formats.pdf.editable.frames import RULE_COLOUR, Frame
from surtitle_plugins.formats.pdf.editable.markup import border, closed, flag, shading, twips, w
from surtitle_plugins.formats.pdf.editable.parts import Cell, Colour, Item, Table, texts_in

# In points.
_PADDING, _OVERHANG = 2, 8


def written_table(
    table: Table, frame: Frame, right_to_left: bool, write: Callable[[list[Item], Frame], Iterable[Element]]
) -> Element:
    """`write` fills a cell."""
    xs, padding = list(table.xs), _PADDING * table.is_ruled
    if not table.is_ruled:  # Its last column may grow.
        xs[-1] = max(xs[-1], frame.box.right)
    width, room = max(1, xs[-1] - xs[0]), max(1, frame.box.width + 2 * padding + _OVERHANG * (not frame.depth))
    scale = min(1, room / width)
    widths = [twips(scale * (right - left)) for left, right in pairwise(xs)]
    rows: dict[int, dict[int, Element]] = defaultdict(dict)
    # Word counts a list's items row by row, so they must be written in that order.
    for cell in sorted(table.cells, key=lambda cell: (cell.rows.start, cell.columns.start)):
        box = cell.box._replace(left=cell.box.left + padding, right=xs[cell.columns.stop] - padding)
        if table.is_ruled:
            _align_lone_line(cell, box)
        has_headings = frame.has_headings and len(table.ys) == 2
        inner = replace(frame, box=box, depth=frame.depth + 1, fill=cell.fill or frame.fill, has_headings=has_headings)
        borders = cell.borders if table.is_ruled else _rules_beside(cell, frame)
        for row in cell.rows:
            content = list(write(cell.items, inner)) if row == cell.rows.start else []
            rows[row][cell.columns.start] = w("tc", _cell_properties(cell, row, widths, borders), *closed(content))
    properties = w(
        "tblPr",
        flag("bidiVisual", right_to_left),
        w("tblW", w=sum(widths), type="dxa"),
        w("tblInd", w=twips(max(-padding, min(xs[0] - frame.box.left, frame.box.width - scale * width))), type="dxa"),
        w("tblLayout", type="fixed"),
        w("tblCellMar", *(w(side, w=twips(padding), type="dxa") for side in ("left", "right"))),
    )
    heights = (bottom - top for top, bottom in pairwise(table.ys))
    lines = (
        w("tr", _row_properties(height, frame), *(rows[row][column] for column in sorted(rows[row])))
        for row, height in enumerate(heights)
    )
    return w("tbl", properties, w("tblGrid", *(w("gridCol", w=each) for each in widths)), *lines)


def _row_properties(height: float, frame: Frame) -> Element | None:
    """A tall row may break between pages."""
    is_short = height < 0.2 * frame.sheet.area.height
    return w("trPr", w("cantSplit"), w("trHeight", val=twips(max(0, height - 0.5)))) if is_short else None


def _cell_properties(cell: Cell, row: int, widths: list[int], borders: dict[str, Colour]) -> Element:
    sides = (side for side in ("top", "left", "bottom", "right") if side in borders)
    return w(
        "tcPr",
        w("tcW", w=sum(widths[cell.columns.start : cell.columns.stop]), type="dxa"),
        w("gridSpan", val=len(cell.columns)) if len(cell.columns) > 1 else None,
        w("vMerge", val="restart" if row == cell.rows.start else "continue") if len(cell.rows) > 1 else None,
        w("tcBorders", *(border(side, borders[side]) for side in sides)),
        shading(cell.fill),
    )


def _rules_beside(cell: Cell, frame: Frame) -> dict[str, Colour]:
    levels = {"top": cell.box.top, "bottom": cell.box.bottom}
    gaps = {side: cell.box._replace(top=level - 5, bottom=level + 5) for side, level in levels.items()}
    return {side: RULE_COLOUR for side, gap in gaps.items() if frame.has_rule(gap)}


def _align_lone_line(cell: Cell, box: Rect) -> None:
    texts = texts_in(cell.items)
    if len(texts) == 1 and texts[0].block.line_count == 1:
        before, after = texts[0].box.left - box.left, box.right - texts[0].box.right
        side = Alignment.RIGHT if before > max(8, 2 * after) else Alignment.LEFT
        texts[0].alignment = Alignment.CENTRE if abs(before - after) < 2.5 < before else side
