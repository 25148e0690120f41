"""A sheet's columns, rows and merged cells, with their lengths in points."""

from bisect import bisect, bisect_left
from copy import deepcopy
from functools import cached_property

from openpyxl.utils.cell import get_column_letter

from surtitle_plugins.formats.office.cell_formats import CellFormats
from surtitle_plugins.formats.office.elements import attribute, ensure, find, is_on, make, qualified
from surtitle_plugins.formats.office.measuring import width_of
from surtitle_plugins.formats.office.sheets import LAST_COLUMN, Area, Worksheet, positions

_AFTER_MERGES = (
    *("phoneticPr", "conditionalFormatting", "dataValidations", "hyperlinks", "printOptions", "pageMargins"),
    *("pageSetup", "headerFooter", "rowBreaks", "colBreaks", "customProperties", "cellWatches", "ignoredErrors"),
    *("smartTags", "drawing", "legacyDrawing", "legacyDrawingHF", "drawingHF", "picture", "oleObjects", "controls"),
    *("webPublishItems", "tableParts", "extLst"),
)
AFTER_PAGE_SETUP = _AFTER_MERGES[_AFTER_MERGES.index("headerFooter") :]
_POINTS_PER_PIXEL = 0.75
_WIDEST_COLUMN = 255
"""Excel's limit, in digits."""


class Grid:
    def __init__(self, sheet: Worksheet, formats: CellFormats) -> None:
        self._sheet, self._root, self._formats = sheet, sheet.part.root, formats
        self.cells = dict(positions(self._root))
        self._rows = {row: cell.getparent() for (row, _), cell in self.cells.items()}
        self._rows |= {int(row.get("r")): row for row in self._root.iterfind("{*}sheetData/{*}row[@r]")}
        merged = (Area.parse(each.get("ref", "A1")) for each in self._root.iterfind("{*}mergeCells/{*}mergeCell"))
        self.merges = {(area.top, area.left): area for area in merged}
        self._merge_list = find(self._root, "mergeCells")
        self.grown: dict[int, float] = {}
        """The heights that rows took from their text."""
        self._edges = [0.0]
        self._raised: set[int] = set()
        self._widened: set[int] = set()
        usual = find(self._root, "sheetFormatPr")
        # Excel counts widths in digits of whole pixels. LibreOffice does not round them.
        exact = width_of("0", formats.usual_font)
        self.digit = max(1, min(exact, round(exact / _POINTS_PER_PIXEL) * _POINTS_PER_PIXEL))
        self.printed_digit = max(exact, self.digit)
        self._usual_height = float(attribute(usual, "defaultRowHeight", "15"))
        self._are_heights_fixed = is_on(attribute(usual, "customHeight"))
        digits = float(attribute(usual, "defaultColWidth") or float(attribute(usual, "baseColWidth", "8")) + 0.71)
        self._usual_width = digits * self.digit
        self._columns = {
            index: each
            for each in self._root.iterfind("{*}cols/{*}col")
            for index in range(int(each.get("min", 1)), min(int(each.get("max", 1)), LAST_COLUMN) + 1)
        }

    def width(self, first: int, last: int | None = None) -> float:
        last = first if last is None else last
        while len(self._edges) <= last:
            self._edges.append(self._edges[-1] + self._width(len(self._edges)))
        return self._edges[last] - self._edges[first - 1] if first <= last else 0

    def height(self, row: int) -> float:
        if (element := self._rows.get(row)) is None:
            return self._usual_height
        return (
            0
            if is_on(element.get("hidden"))
            else float(element.get("ht", max(self._usual_height, self.grown.get(row, 0))))
        )

    def grows(self, row: int) -> bool:
        """Whether the row takes its height from its text when the file is opened."""
        element = self._rows[row]
        return element.get("ht") is None and not self._are_heights_fixed

    def area_of(self, row: int, column: int) -> Area:
        return self.merges.get((row, column)) or Area(column, row, column, row)

    def is_empty(self, row: int, column: int) -> bool:
        cell = self.cells.get((row, column))
        return (cell is None or not len(cell)) and not self.is_merged(row, column)

    def is_merged(self, row: int, column: int) -> bool:
        return any(area.left <= column <= area.right for area in self._merges_by_row.get(row, ()))

    def is_held(self, own: Area) -> bool:
        """Whether it reaches into a table or a filter, which take no merged cells."""
        return any(map(own.meets, self._lists))

    @cached_property
    def used(self) -> Area:
        """As far as there is something to print."""
        shown = [at for at, cell in self.cells.items() if len(cell) or self._formats.of(cell).is_drawn]
        last = max(self._rows, default=0)
        shown += [(min(area.bottom, last), area.right) for at, area in self.merges.items() if at in self.cells]
        return Area(1, 1, max((column for _, column in shown), default=1), max((row for row, _ in shown), default=1))

    def keep_pictures_in_shape(self) -> None:
        """One that is tied to cells by both corners would stretch with them. It gets a size instead."""
        rows, columns = sorted(self._raised), sorted(self._widened)
        for anchor in [
            each for part in self._sheet.part.linked("drawing") for each in part.root.iterfind("{*}twoCellAnchor")
        ]:
            left, top, right, bottom = (
                int(anchor.findtext(f"{{*}}{end}/{{*}}{axis}", "0")) + 1
                for end in ("from", "to")
                for axis in ("col", "row")
            )
            size, corner = find(anchor, "pic/spPr/xfrm/ext"), find(anchor, "to")
            stretches = bisect_left(columns, left) < bisect(columns, right) or bisect_left(rows, top) < bisect(
                rows, bottom
            )
            if stretches and corner is not None and size is not None and size.get("cx", "0") != "0":
                anchor.replace(corner, anchor.makeelement(qualified(anchor, "ext"), size.attrib))
                anchor.tag = qualified(anchor, "oneCellAnchor")
                anchor.attrib.pop("editAs", None)

    def widen(self, column: int, width: float) -> None:
        """Gives the column a record of its own, out of any that it shares."""
        columns = ensure(self._root, "cols", ("sheetData",))
        if (shared := self._columns.get(column)) is None:
            own = make(columns, "col")
        else:
            own = deepcopy(shared)
            first, last = int(shared.get("min", 1)), min(int(shared.get("max", 1)), LAST_COLUMN)
            if first < column:
                columns.append(before := deepcopy(shared))
                before.set("max", str(column - 1))
                self._columns |= dict.fromkeys(range(first, column), before)
            shared.set("min", str(column + 1))
            if column == last:
                columns.remove(shared)
        digits = min(_WIDEST_COLUMN, width / self.digit)
        own.attrib.update({"min": str(column), "max": str(column), "width": f"{digits:.2f}"})
        own.set("customWidth", "1")
        self._columns[column] = own
        self._widened.add(column)
        del self._edges[column:]
        columns[:] = sorted([*columns, own], key=lambda each: int(each.get("min", 1)))

    def heighten(self, row: int, height: float, is_fixed: bool) -> None:
        self._raised.add(row)
        self._rows[row].set("ht", f"{height:.2f}")
        if is_fixed or self._are_heights_fixed:
            self._rows[row].set("customHeight", "1")

    def has_row(self, row: int) -> bool:
        return row in self._rows and self.height(row) > 0

    def merge(self, area: Area) -> None:
        merges = ensure(self._root, "mergeCells", _AFTER_MERGES) if self._merge_list is None else self._merge_list
        merges.append(merge := make(merges, "mergeCell"))
        merge.set("ref", f"{get_column_letter(area.left)}{area.top}:{get_column_letter(area.right)}{area.bottom}")
        merges.attrib.pop("count", None)
        self._merge_list = merges
        self.merges[area.top, area.left] = area
        self._merges_by_row.setdefault(area.top, []).append(area)

    def _width(self, column: int) -> float:
        if (element := self._columns.get(column)) is None:
            return self._usual_width
        if is_on(element.get("hidden")):
            return 0
        return float(element.get("width")) * self.digit if element.get("width") else self._usual_width

    @cached_property
    def _merges_by_row(self) -> dict[int, list[Area]]:
        rows: dict[int, list[Area]] = {}
        last = max(self._rows, default=0)
        for area in self.merges.values():
            for row in range(area.top, min(area.bottom, last) + 1):
                rows.setdefault(row, []).append(area)
        return rows

    @cached_property
    def _lists(self) -> list[Area]:
        return [
            Area.parse(each.get("ref", "A1")) for each in (*self._sheet.tables, *self._root.iterfind("{*}autoFilter"))
        ]
