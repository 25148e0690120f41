"""Keeps longer text visible in cells: columns widen a little, then text wraps and rows rise, and then it shrinks."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cached_property

from openpyxl.utils.cell import get_column_letter

from surtitle_plugins.formats.office.cell_formats import STACKED, CellFormat, CellFormats
from surtitle_plugins.formats.office.cell_text import write_string
from surtitle_plugins.formats.office.elements import Element, find
from surtitle_plugins.formats.office.measuring import Paragraph, Size, shrunk, size_of
from surtitle_plugins.formats.office.paragraph import Piece
from surtitle_plugins.formats.office.sheet_grid import Grid
from surtitle_plugins.formats.office.sheet_printing import Printout
from surtitle_plugins.formats.office.sheets import LAST_COLUMN, Area, Worksheet
from surtitle_plugins.formats.office.shrinking import CLEAR_POINTS, MILD, SCALES
from surtitle_plugins.formats.office.tables import make_inline

_PADDING, _INDENT, _ROW_PADDING = 3, 7.5, 1.5
_ON_SCREEN = 1.03
"""Excel fits letters to whole pixels, which makes a line wider."""
_HIGHEST_ROW = 409
_MOST_FOR_A_COLUMN, _MOST_FOR_A_SHORT_COLUMN, _MOST_FOR_A_SHEET = 0.4, 30, 0.2
_OVER, _CUT_OFF = 1.1, 1.5
"""Text that is this many times its cell's width surely ran over the edge, and was never meant to show whole."""


@dataclass(frozen=True, eq=False)
class Rewording:
    row: int
    column: int
    source: Sequence[Piece]
    translation: Sequence[Piece]


@dataclass(frozen=True, eq=False)
class _Cell:
    element: Element
    format: CellFormat
    area: Area
    pieces: Sequence[Piece]
    source: Sequence[Paragraph]
    translation: Sequence[Paragraph]

    @cached_property
    def length(self) -> float:
        """On one line."""
        return _length(self.translation)

    @cached_property
    def source_length(self) -> float:
        return _length(self.source)


def fit_cells(sheet: Worksheet, formats: CellFormats, rewordings: Sequence[Rewording]) -> list[str]:
    """Returns the cells whose text still does not show."""
    return _SheetFitter(sheet, formats).fit(rewordings) if rewordings else []


class _SheetFitter:
    def __init__(self, sheet: Worksheet, formats: CellFormats) -> None:
        self._formats, self._grid = formats, Grid(sheet, formats)
        for (row, column), cell in sheet.cells.items():
            if (format := formats.of(cell.element)).wraps and not format.rotation and self._grid.grows(row):
                width = self._grid.width(column) - _PADDING
                if width > 0 and not self._grid.is_merged(row, column):
                    height = size_of(_paragraphs([Piece(cell.text)], format), width).height
                    self._grid.grown[row] = max(self._grid.grown.get(row, 0), height)
        self._printout = Printout(sheet, self._grid)
        self._has_print_area = sheet.print_area is not None

    def fit(self, rewordings: Sequence[Rewording]) -> list[str]:
        wanted = defaultdict[int, list[tuple[float, bool]]](list)
        crowded = []
        for cell in filter(None, map(self._cell, rewordings)):
            if not self._shows(cell):
                crowded.append(cell)
                wanted[cell.area.left] += self._widths_wanted(cell)
        self._widen(wanted)
        # The rows of a merged cell may rise for their own cells first.
        crowded.sort(key=lambda cell: cell.area.bottom - cell.area.top)
        hidden = [cell.area for cell in crowded if not (self._shows(cell) or self._mend(cell))]
        self._printout.keep_pages()
        self._grid.keep_pictures_in_shape()
        return [f"{get_column_letter(area.left)}{area.top}" for area in hidden]

    def _cell(self, rewording: Rewording) -> _Cell | None:
        """None for one that is hidden."""
        element = self._grid.cells[rewording.row, rewording.column]
        area, format = self._grid.area_of(rewording.row, rewording.column), self._formats.of(element)
        area = replace(area, bottom=min(area.bottom, max(area.top, self._grid.used.bottom)))
        if not (self._grid.width(area.left, area.right) and self._height(area)):
            return None
        source, translation = (_paragraphs(each, format) for each in (rewording.source, rewording.translation))
        return _Cell(element, format, area, rewording.translation, source, translation)

    def _shows(self, cell: _Cell) -> bool:
        if cell.format.rotation:
            return self._shows_turned(cell)
        width = self._width(cell, cell.area)
        if cell.format.wraps:
            need = size_of(cell.translation, width)
            if need.width <= width and need.height <= self._height(cell.area):
                return True
            had = size_of(cell.source, width)
            # No fewer lines show than before, and at most the edge of one was hidden.
            return need.width <= max(width, had.width) and need.height <= min(
                had.height, self._height(cell.area) + CLEAR_POINTS
            )
        if cell.length * (MILD if cell.format.shrinks else 1) <= width or cell.length <= cell.source_length:
            return True
        if cell.format.shrinks:
            return False
        room = self._width(cell, self._spill(cell))
        return cell.length <= room or cell.source_length > _CUT_OFF * room

    def _shows_turned(self, cell: _Cell) -> bool:
        room = self._turned_room(cell)
        need, had = (
            size_of(each, room.width if cell.format.wraps else math.inf) for each in (cell.translation, cell.source)
        )
        return need.width <= max(room.width, had.width) and need.height <= max(room.height, had.height)

    def _spill(self, cell: _Cell) -> Area:
        """The cell, with as many empty neighbours as its text needs, and may run on into."""
        area = cell.area
        if (area.top, area.left) in self._grid.merges:
            return area
        to_left, to_right = cell.format.side in ("right", "center"), cell.format.side != "right"
        left, right = area.left, area.right
        while (width := self._inside(cell, self._grid.width(left, right))) < cell.length:
            was_crossed = width * _OVER < cell.source_length
            if to_left and not self._is_open(cell, left - 1, "right", was_crossed):
                break
            if to_right and not self._is_open(cell, right + 1, "left", was_crossed):
                break
            left, right = left - to_left, right + to_right
        return replace(area, left=left, right=right)

    def _is_open(self, cell: _Cell, column: int, edge: str, was_crossed: bool) -> bool:
        """Text crosses a border, a change of colour or the edge of the page only where its source did."""
        row, printed = cell.area.top, self._printout.area
        if not (1 <= column <= LAST_COLUMN and self._grid.is_empty(row, column)):
            return False
        if was_crossed:
            return column <= printed.right or not self._has_print_area or cell.area.left > printed.right
        if column > printed.right >= cell.area.left:
            start, end = (self._grid.width(printed.left, each) for each in (column - 1, column))
            return not (start <= self._printout.page_width < end or self._has_print_area or cell.format.is_drawn)
        behind, its_edge = (column - 1, "right") if edge == "left" else (column + 1, "left")
        there, here = (self._format_at(row, each) for each in (column, behind))
        return there.fill == here.fill and edge not in there.borders and its_edge not in here.borders

    def _format_at(self, row: int, column: int) -> CellFormat:
        return CellFormat() if (cell := self._grid.cells.get((row, column))) is None else self._formats.of(cell)

    def _widths_wanted(self, cell: _Cell) -> Iterator[tuple[float, bool]]:
        """What the cell's column should gain, and whether that is for one word, which cannot wrap."""
        if cell.area.left == cell.area.right and not cell.format.rotation:
            room = self._width(cell, cell.area)
            if cell.format.wraps or cell.source_length <= _CUT_OFF * room:
                yield (size_of(cell.translation, room).width - room) * _ON_SCREEN, True
            if not cell.format.wraps:
                yield (cell.length - self._width(cell, self._spill(cell))) * _ON_SCREEN, False

    def _widen(self, wanted: dict[int, list[tuple[float, bool]]]) -> None:
        printed = self._printout.area
        budget = self._grid.width(printed.left, min(printed.right, self._grid.used.right)) * _MOST_FOR_A_SHEET
        budget = max(budget, self._printout.spare_width)
        gains: dict[int, float] = defaultdict(float)
        most = {at: max(self._grid.width(at) * _MOST_FOR_A_COLUMN, _MOST_FOR_A_SHORT_COLUMN) for at in wanted}
        wishes = {
            (not is_word, gain, column)
            for column, own in wanted.items()
            for gain, is_word in own
            if 0 < gain <= most[column]
        }
        # Words first, and then the cheapest.
        for _, gain, column in sorted(wishes):
            if 0 < (cost := gain - gains[column]) <= budget:
                gains[column], budget = gain, budget - cost
        for column, gain in sorted(gains.items()):
            if gain:
                self._grid.widen(column, self._grid.width(column) + gain + 1)

    def _mend(self, cell: _Cell) -> bool:
        if cell.format.rotation:
            return self._mend_turned(cell)
        area = cell.area
        if not cell.format.wraps:
            spill = self._spill(cell)
            room = self._width(cell, spill)
            # A title or a note that runs across the sheet is better a little smaller than on two lines.
            least = MILD if spill != area or area.left < area.right else 1
            if scale := next((s for s in SCALES if s >= least and _length(cell.translation, s) <= room), None):
                return self._restyle(cell, scale)
            if spill != area and spill.left == area.left and not self._grid.is_held(spill):
                self._grid.merge(area := spill)
        width, height = self._width(cell, area), self._height(area)
        widest = max(width, size_of(cell.source, width).width if cell.format.wraps else 0)
        rows = [row for row in range(area.top, area.bottom + 1) if self._grid.has_row(row)]
        highest = max(height, height + sum(_HIGHEST_ROW - self._grid.height(row) for row in rows) - _ROW_PADDING)
        needs = ((scale, size_of(cell.translation, width, scale)) for scale in SCALES)
        scales = (scale for scale, need in needs if need.height <= highest and need.width <= widest)
        if (scale := next(scales, None)) is None:  # Excel breaks a word that is too wide, so it still shows.
            scale = next(
                (s for s in SCALES if s <= MILD and size_of(cell.translation, width, s).height <= highest), None
            )
        self._heighten(area, rows, size_of(cell.translation, width, scale or SCALES[-1]).height)
        wrapping = {} if cell.format.wraps else {"wrapText": "1", "shrinkToFit": "0"}
        return self._restyle(cell, scale or SCALES[-1], **wrapping) and scale is not None

    def _mend_turned(self, cell: _Cell) -> bool:
        room = self._turned_room(cell)
        width = room.width if cell.format.wraps else math.inf
        needs = ((scale, size_of(cell.translation, width, scale)) for scale in SCALES if scale >= MILD)
        if scale := next((s for s, need in needs if need.width <= room.width and need.height <= room.height), None):
            return self._restyle(cell, scale, **_upright(cell))
        rows = [row for row in range(cell.area.top, cell.area.bottom + 1) if self._grid.has_row(row)]
        self._heighten(cell.area, rows, length := _length(cell.translation, MILD) * _ON_SCREEN + _PADDING)
        return self._restyle(cell, MILD, **_upright(cell)) and length <= self._height(cell.area)

    def _heighten(self, area: Area, rows: list[int], height: float) -> None:
        """Even a row that could grow by itself, because LibreOffice leaves it on a sheet with drawings."""
        is_merged = (area.top, area.left) in self._grid.merges
        if (more := height - self._height(area)) > 0:
            for row in rows:
                new = min(_HIGHEST_ROW, self._grid.height(row) + (more + _ROW_PADDING) / len(rows))
                self._grid.heighten(row, max(new, self._grid.height(row)), is_merged)

    def _restyle(self, cell: _Cell, scale: float, **alignment: str) -> bool:
        if scale < 1 and find(cell.element, "f") is None and any(each.style is not None for each in cell.pieces):
            # Rich text has its sizes in the string, which other cells may share.
            write_string(make_inline(cell.element), [_smaller(piece, scale) for piece in cell.pieces])
        return self._formats.change(cell.element, scale, **alignment) if scale < 1 or alignment else True

    def _width(self, cell: _Cell, area: Area) -> float:
        return self._inside(cell, self._grid.width(area.left, area.right))

    def _inside(self, cell: _Cell, width: float) -> float:
        return (width - _PADDING - _INDENT * cell.format.indent) / _ON_SCREEN

    def _height(self, area: Area) -> float:
        return sum(map(self._grid.height, range(area.top, area.bottom + 1)))

    def _turned_room(self, cell: _Cell) -> Size:
        return Size(self._height(cell.area) - _PADDING, self._grid.width(cell.area.left, cell.area.right))


def _paragraphs(pieces: Sequence[Piece], format: CellFormat) -> list[Paragraph]:
    return [
        Paragraph(tuple((piece.text, format.font_of(piece)) for piece in pieces if piece.text) or (("", format.font),))
    ]


def _length(paragraphs: Sequence[Paragraph], scale: float = 1) -> float:
    return size_of(paragraphs, math.inf, scale).width


def _upright(cell: _Cell) -> dict[str, str]:
    """Only East Asian letters are read one below the other. Others are turned on their side."""
    return {"textRotation": "90"} if cell.format.rotation == STACKED and cell.translation[0].text[0] < "\u2e80" else {}


def _smaller(piece: Piece, scale: float) -> Piece:
    if (size := find(style := deepcopy(piece.style), "sz")) is not None:
        size.set("val", f"{shrunk(float(size.get('val', 11)), scale):g}")
    return replace(piece, style=style)
