"""A workbook's sheets: their text cells and their tables."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from string import digits

from openpyxl.utils.cell import column_index_from_string, range_boundaries

from surtitle_plugins.formats.office.cell_text import read_string, unescape
from surtitle_plugins.formats.office.elements import Element, find, linked_id
from surtitle_plugins.formats.office.package import Package, Part
from surtitle_plugins.formats.office.paragraph import text_of

_LAST_ROW, LAST_COLUMN = 1_048_576, 16_384
_ONE_AREA = re.compile(r"[^!]*!(\$[A-Z]+(?:\$\d+)?:\$[A-Z]+(?:\$\d+)?)")


@dataclass(frozen=True, slots=True)
class Area:
    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def parse(cls, reference: str) -> "Area":
        left, top, right, bottom = range_boundaries(reference)
        return cls(left or 1, top or 1, right or LAST_COLUMN, bottom or _LAST_ROW)

    def meets(self, other: "Area") -> bool:
        return (
            self.left <= other.right
            and other.left <= self.right
            and self.top <= other.bottom
            and other.top <= self.bottom
        )


@dataclass(frozen=True, slots=True)
class Cell:
    element: Element
    string: Element | None
    """None for the result of a formula."""
    text: str


@dataclass
class Worksheet:
    name: str
    part: Part
    is_hidden: bool = False
    print_area: Area | None = None
    cells: dict[tuple[int, int], Cell] = field(default_factory=dict)
    """Those that hold text, by row and column."""

    @property
    def tables(self) -> list[Element]:
        return [table.root for table in self.part.linked("table")]


def columns_of(table: Element) -> list[Element]:
    return list(table.iterfind("{*}tableColumns/{*}tableColumn"))


def read_sheets(package: Package) -> Iterator[Worksheet]:
    strings = [string for part in package.main.linked("sharedStrings") for string in part.root.iterfind("{*}si")]
    shared = {str(index): (string, text_of(read_string(string))) for index, string in enumerate(strings)}
    print_areas = {
        name.get("localSheetId"): Area.parse(found[1])
        for name in package.main.root.iterfind("{*}definedNames/{*}definedName[@name='_xlnm.Print_Area']")
        if (found := _ONE_AREA.fullmatch(name.text or ""))
    }
    for number, entry in enumerate(package.main.root.iterfind("{*}sheets/{*}sheet")):
        name, is_hidden = unescape(entry.get("name", "")), entry.get("state", "visible") != "visible"
        sheet = Worksheet(name, package.main.follow(linked_id(entry)), is_hidden, print_areas.get(str(number)))
        for position, cell in positions(sheet.part.root):
            kind = cell.get("t")
            if kind == "s" and (index := cell.findtext("{*}v", "").strip()) in shared:
                sheet.cells[position] = Cell(cell, *shared[index])
            elif kind == "inlineStr" and (string := find(cell, "is")) is not None:
                sheet.cells[position] = Cell(cell, string, text_of(read_string(string)))
            elif kind == "str":
                typed = find(cell, "v") if find(cell, "f") is None else None
                sheet.cells[position] = Cell(cell, typed, unescape(cell.findtext("{*}v", "")))
        yield sheet


def positions(root: Element) -> Iterator[tuple[tuple[int, int], Element]]:
    """A row or a cell that gives no position follows the one before."""
    row_number = 0
    for row in root.iterfind("{*}sheetData/{*}row"):
        row_number, column = int(row.get("r", row_number + 1)), 0
        for cell in row.iterchildren("{*}c"):
            column = column_index_from_string(r.rstrip(digits)) if (r := cell.get("r")) else column + 1
            yield (row_number, column), cell
