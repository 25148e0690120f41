"""Collects the text that formulas, validations, filters and pivot tables rely on, which must not be translated."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from surtitle_plugins.formats.office.cell_text import unescape
from surtitle_plugins.formats.office.elements import Element, name_of
from surtitle_plugins.formats.office.formulas import Operand, Use, depended_on, operands_of
from surtitle_plugins.formats.office.package import Package
from surtitle_plugins.formats.office.sheets import Area, Worksheet, columns_of
from surtitle_plugins.formats.office.tables import FORMULAS, named_columns

_CELLS = re.compile(r"(\$?[A-Z]{1,3}\$?\d+)(:\$?[A-Z]{1,3}\$?\d+)?|\$?[A-Z]{1,3}:\$?[A-Z]{1,3}|\$?\d+:\$?\d+", re.I)
_ORIGIN = Area(1, 1, 1, 1)
# Kinds of conditional format that depend only on the cells that have some words, or on no wording at all.
_SEARCHES = ("containsText", "notContainsText", "beginsWith", "endsWith")
_BLANKS = ("containsBlanks", "notContainsBlanks")


class Dependencies:
    """Goes by wording, in any letter case, as Excel's comparisons do. So equal cells stay equal."""

    def __init__(self, package: Package, sheets: Sequence[Worksheet]) -> None:
        self._texts: set[str] = set()
        self._areas: dict[str, set[Area]] = defaultdict(set)
        self._tables = {t.get("displayName", "").casefold(): (sheet, t) for sheet in sheets for t in sheet.tables}
        self._names: dict[str, list[str]] = defaultdict(list)
        self._followed: set[tuple[Use, str]] = set()
        for name in package.main.root.iter("{*}definedName"):
            self._names[name.get("name", "").casefold()].append(name.text or "")
        for formulas in list(self._names.values()):
            self._keep((operand for formula in formulas for operand in depended_on(formula)), "")
        for sheet in sheets:
            self._add_sheet(sheet)
        for cache in package.main.linked("pivotCacheDefinition"):
            self._add_texts(e.get("name") or e.get("v", "") for e in cache.root.iter("{*}cacheField", "{*}s"))
        for sheet in sheets:
            self._add_texts(_texts_in(sheet, self._areas[sheet.name.casefold()]))

    def __contains__(self, text: str) -> bool:
        return text.strip().casefold() in self._texts

    def _add_texts(self, texts: Iterable[str]) -> None:
        self._texts.update(unescape(text).strip().casefold() for text in texts)

    def _add_sheet(self, sheet: Worksheet) -> None:
        own = sheet.name.casefold()
        searched: dict[str, set[Area]] = defaultdict(set)
        for root in (sheet.part.root, *sheet.tables):
            for formula in root.iter(*FORMULAS):
                text, owner = formula.text or "", formula.getparent()
                rule = owner.get("type") if name_of(owner) == "cfRule" else ""
                if any(each.get("type") == "list" for each in formula.iterancestors("{*}dataValidation")):
                    self._add_texts(text.strip('"').split(","))
                    self._keep(operands_of(text), own, _extent(formula))
                elif rule == "cellIs":
                    self._keep(operands_of(text), own, _extent(formula))
                elif rule in _SEARCHES and not re.search(r"[*?]", sought := owner.get("text", "*")):
                    searched[sought.casefold()].update(map(Area.parse, owner.getparent().get("sqref", "").split()))
                elif rule not in _BLANKS and (operands := depended_on(text)):
                    self._keep(operands, own, _extent(formula))
            self._add_texts(choice.get("val", "") for choice in root.iter("{*}filter"))
            for column in root.iterfind("{*}autoFilter/{*}filterColumn[{*}customFilters]"):
                area = Area.parse(column.getparent().get("ref", "A1"))
                index = area.left + int(column.get("colId", 0))
                self._areas[own].add(Area(index, area.top + 1, index, area.bottom))
            if root.get("tableType") == "queryTable":
                self._add_texts(column.get("name", "") for column in columns_of(root))
        for sought, areas in searched.items():
            self._add_texts(text for text in _texts_in(sheet, areas) if sought in text.casefold())
        for pivot in sheet.part.linked("pivotTable"):
            self._areas[own].update(Area.parse(at.get("ref", "A1")) for at in pivot.root.iterfind("{*}location"))

    def _keep(self, operands: Iterable[Operand], sheet: str, extent: Area = _ORIGIN) -> None:
        """`extent` holds the cells that share the formula, whose relative references move with them."""
        waiting = list(operands)
        while waiting:
            use, value = waiting.pop()
            if use is Use.LITERAL:
                self._add_texts([value, value.lstrip("<>="), *named_columns(value)])
                continue
            prefix, _, reference = ("", "", value) if "[" in value else value.rpartition("!")
            if _CELLS.fullmatch(reference):
                owner = prefix.strip("'").replace("''", "'").casefold() or sheet
                self._add_area(owner, _swept(reference, extent), use)
            elif table := self._tables.get(reference.partition("[")[0].casefold()):
                self._add_area(table[0].name.casefold(), _table_area(table[1], reference), use)
            elif (use, name := reference.casefold()) not in self._followed:
                self._followed.add((use, name))
                inner = (operand for formula in self._names.get(name, ()) for operand in operands_of(formula))
                waiting += [(use if kind is Use.CELLS else kind, text) for kind, text in inner]

    def _add_area(self, sheet: str, area: Area, use: Use) -> None:
        edges = {Use.FIRST_COLUMN: {"right": area.left}, Use.FIRST_ROW: {"bottom": area.top}}
        self._areas[sheet].add(replace(area, **edges.get(use, {})))


def _extent(formula: Element) -> Area:
    references = formula.get("ref", "") if formula.get("t") == "shared" else ""
    for owner in formula.iterancestors("{*}conditionalFormatting", "{*}dataValidation"):
        references = owner.get("sqref") or owner.findtext("{*}sqref", "")
    areas = [Area.parse(reference) for reference in references.split()] or [_ORIGIN]
    return Area(areas[0].left, areas[0].top, max(area.right for area in areas), max(area.bottom for area in areas))


def _swept(reference: str, extent: Area) -> Area:
    area, end = Area.parse(reference), reference.rpartition(":")[2]
    columns = 0 if end.startswith("$") else extent.right - extent.left
    rows = 0 if re.search(r"\$\d", end) else extent.bottom - extent.top
    return replace(area, right=area.right + columns, bottom=area.bottom + rows)


def _table_area(table: Element, reference: str) -> Area:
    area = Area.parse(table.get("ref", "A1"))
    wanted = {name.casefold() for name in named_columns(reference)}
    names = (unescape(column.get("name", "")).casefold() for column in columns_of(table))
    columns = [index for index, name in enumerate(names, area.left) if name in wanted] or [area.left, area.right]
    header_rows = 0 if wanted & {"#all", "#headers"} else int(table.get("headerRowCount", 1))
    return Area(columns[0], area.top + header_rows, columns[-1], area.top if "#headers" in wanted else area.bottom)


def _texts_in(sheet: Worksheet, areas: set[Area]) -> Iterator[str]:
    """Sweeps down the sheet once, because a column of formulas names as many areas as it has rows."""
    waiting = sorted(areas, key=lambda area: -area.top)
    columns = sorted({column for _, column in sheet.cells})
    covered_to = dict.fromkeys(columns, 0)
    for (row, column), cell in sorted(sheet.cells.items()) if areas else ():
        while waiting and waiting[-1].top <= row:
            area = waiting.pop()
            for covered in columns[bisect_left(columns, area.left) : bisect_right(columns, area.right)]:
                covered_to[covered] = max(covered_to[covered], area.bottom)
        if row <= covered_to[column]:
            yield cell.text
