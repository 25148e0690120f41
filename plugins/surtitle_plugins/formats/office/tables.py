"""Keeps a table's column names in step with its header cells, and formulas in step with those names."""

import re
from collections.abc import Iterable, Mapping
from functools import partial
from itertools import count

from surtitle_plugins.formats.office.cell_text import escape, unescape, write_string
from surtitle_plugins.formats.office.elements import Element, make
from surtitle_plugins.formats.office.paragraph import Piece
from surtitle_plugins.formats.office.sheets import Area, Cell, Worksheet, columns_of

FORMULAS = tuple(
    f"{{*}}{name}"
    for name in ("f", "formula", "formula1", "formula2", "calculatedColumnFormula", "totalsRowFormula", "definedName")
)
_LONGEST_NAME = 255
_NAME = r"\[((?:'.|[^][\'])*)\]"
_COLUMN = re.compile(_NAME, re.DOTALL)
# Strings and sheet names come first, so that brackets inside them are passed over.
_STRUCTURED = re.compile(rf"""\"[^"]*"|'[^']*'|(?<![\w.])([\w.]*)({_NAME}|\[(?:[^][]|{_NAME})*\])""", re.DOTALL)


def named_columns(reference: str) -> list[str]:
    return [_unquote(name) for name in _COLUMN.findall(reference)]


def _unquote(name: str) -> str:
    return re.sub(r"'(.)", r"\1", unescape(name))


def rename_columns(sheet: Worksheet, table: Element, reworded: Mapping[Element, str]) -> dict[str, str]:
    """`reworded` has the new text of each translated string. Returns the new names, by the old ones in lower case."""
    area = Area.parse(table.get("ref", "A1"))
    columns = dict(enumerate(columns_of(table), area.left))

    def translated(row: int) -> dict[Element, Cell]:
        cells = {column: sheet.cells.get((row, index)) for index, column in columns.items()}
        return {column: cell for column, cell in cells.items() if cell and cell.string in reworded}

    for column, cell in translated(area.bottom).items():
        if column.get("totalsRowLabel") and int(table.get("totalsRowCount", 0)):
            column.set("totalsRowLabel", escape(reworded[cell.string]))
    headers = translated(area.top) if table.get("headerRowCount") != "0" else {}
    taken = {unescape(column.get("name", "")).casefold() for column in columns.values() if column not in headers}
    renamed = {}
    for column, cell in headers.items():
        wanted = reworded[cell.string]
        suffixes = ("" if number == 1 else f" {number}" for number in count(1))
        names = (wanted[: _LONGEST_NAME - len(suffix)] + suffix for suffix in suffixes)
        name = next(name for name in names if name.casefold() not in taken)
        taken.add(name.casefold())
        renamed[unescape(column.get("name", "")).casefold()] = name
        column.set("name", escape(name).replace("\n", "_x000a_"))
        if name != wanted:
            write_string(make_inline(cell.element), [Piece(name)])
    return renamed


def make_inline(cell: Element) -> Element:
    """Gives a cell an empty string of its own."""
    cell.set("t", "inlineStr")
    cell[:] = [make(cell, "is")]
    return cell[0]


def rewrite_references(roots: Iterable[Element], renamed: Mapping[str, Mapping[str, str]]) -> None:
    """`renamed` is by table name in lower case."""
    # A reference inside a table may leave the table's name out.
    tables = {"": {old: new for names in renamed.values() for old, new in names.items()}, **renamed}

    def rewrite(match: re.Match[str]) -> str:
        if match[2] is None or not (names := tables.get(match[1].casefold())):
            return match[0]
        return match[1] + _COLUMN.sub(partial(_rewrite_column, names, match[3] is not None), match[2])

    for root in roots:
        for formula in root.iter(*FORMULAS):
            if "[" in (formula.text or ""):
                formula.text = _STRUCTURED.sub(rewrite, formula.text)


def _rewrite_column(names: Mapping[str, str], alone: bool, match: re.Match[str]) -> str:
    this_row = "@" if alone and match[1].startswith("@") else ""
    if (name := names.get(_unquote(match[1].removeprefix(this_row)).casefold())) is None:
        return match[0]
    column = "[" + re.sub(r"[][#'@]", r"'\g<0>", escape(name)) + "]"
    return f"[{this_row}{column}]" if this_row or (alone and re.search(r"[^\w ]", name)) else column
