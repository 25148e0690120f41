"""Excel workbooks."""

import io
import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from openpyxl.utils.cell import get_column_letter

from surtitle.api import Language, msg, some_of
from surtitle.api.documents import Document, Source
from surtitle_plugins.formats.archive import Archive
from surtitle_plugins.formats.office.cell_text import escape, read_string, write_string
from surtitle_plugins.formats.office.dependencies import Dependencies
from surtitle_plugins.formats.office.draft import Draft, OfficeDocument, TranslatedParagraph
from surtitle_plugins.formats.office.drawing_text import add_paragraphs
from surtitle_plugins.formats.office.elements import Element, ensure, is_on, name_of
from surtitle_plugins.formats.office.graphics import add_alt_text, add_graphics, cached_labels
from surtitle_plugins.formats.office.package import Package, Part
from surtitle_plugins.formats.office.paragraph import prose, text_of
from surtitle_plugins.formats.office.sheet_notes import LONGEST_CELL, add_notes, fits
from surtitle_plugins.formats.office.sheets import Cell, Worksheet, read_sheets
from surtitle_plugins.formats.office.tables import make_inline, rename_columns, rewrite_references

_AFTER_CALCULATION = (
    *("oleSize", "customWorkbookViews", "pivotCaches", "smartTagPr", "smartTagTypes", "webPublishing"),
    *("fileRecoveryPr", "webPublishObjects", "extLst"),
)
_CELLS_NAMED = 5


def open_xlsx(source: Source) -> Document:
    return OfficeDocument(source, BookDraft)


class BookDraft(Draft):
    def __init__(self, package: Package) -> None:
        super().__init__(package)
        self._sheets = list(read_sheets(package))
        self._dependencies = Dependencies(package, self._sheets)
        self._strings: set[Element] = set()
        self._reworded: dict[Element, str] = {}
        self._charts: list[Part] = []
        for sheet in self._sheets:
            self._add_cells(sheet)
            add_notes(self, sheet)
            self.omit_unreached(sheet.part, sheet.name)
            for drawing in filter(self.first_visit, sheet.part.linked("drawing")):
                add_paragraphs(self, drawing.root, msg("{sheet}, text box", sheet.name), None)
                add_graphics(self, drawing, sheet.name, None, None)
                add_alt_text(self, drawing, sheet.name)
                self._charts += drawing.linked("chart")
        if not all(re.fullmatch(r"[^\W\d]+ ?\d+", sheet.name) for sheet in self._sheets):
            self.omit(msg("Sheet names"), msg("They were kept, because formulas and other files refer to them."))
        # Before the charts' labels are measured.
        self.finishers[:0] = self._update_tables, self._update_copies, self._direct

    def _add_cells(self, sheet: Worksheet) -> None:
        kept = []
        for (row, column), cell in sheet.cells.items():
            if cell.string is None or not any(map(str.isalpha, cell.text)):
                continue
            reference = f"{get_column_letter(column)}{row}"
            if cell.text in self._dependencies:
                kept.append(reference)
            elif cell.string not in self._strings:
                self._strings.add(cell.string)
                place = f"{sheet.name}!{reference}"
                pieces = prose(cell.text) if name_of(cell.string) == "v" else read_string(cell.string)
                self.add(pieces, partial(self._put, cell, place), place)
        if kept:
            reason = msg("The text was kept, because a formula, a validation, a filter or a pivot table depends on it.")
            self.omit(some_of([f"{sheet.name}!{kept[0]}", *kept[1:]], _CELLS_NAMED), reason)
        formulas = (formula.text or "" for formula in sheet.part.root.iter("{*}f"))
        if any(re.search(r"[^\W\d]{2}", " ".join(formula.split('"')[1::2])) for formula in formulas):
            self.omit(sheet.name, msg("Text inside formulas was kept."))

    def _put(self, cell: Cell, place: str, wording: TranslatedParagraph) -> None:
        text = text_of(wording.pieces)
        if text in self._dependencies:
            self.omit(place, msg("The text was kept, because its translation would change what a formula finds."))
        elif fits(self, place, text, LONGEST_CELL):
            write_string(make_inline(cell.element) if name_of(cell.string) == "v" else cell.string, wording.pieces)
            self._reworded[cell.string] = text

    def _update_tables(self, _: Language) -> None:
        tables = [(sheet, table) for sheet in self._sheets for table in sheet.tables]
        renamed = {t.get("displayName", "").casefold(): rename_columns(sheet, t, self._reworded) for sheet, t in tables}
        if any(renamed.values()):
            parts = (self.package.main, *(sheet.part for sheet in self._sheets), *self._charts)
            rewrite_references([*(part.root for part in parts), *(table for _, table in tables)], renamed)

    def _update_copies(self, _: Language) -> None:
        """Charts and formulas store the text that they last showed, and not every viewer works it out again."""
        cells = [cell for sheet in self._sheets for cell in sheet.cells.values()]
        changes = {
            escape(cell.text): escape(self._reworded[cell.string]) for cell in cells if cell.string in self._reworded
        }
        results = [value for cell in cells if cell.string is None for value in cell.element.iterfind("{*}v")]
        for copy in (*results, *(label for chart in self._charts for label in cached_labels(chart))):
            if copy.text in changes:
                copy.text = changes[copy.text]
        if changes and results:
            ensure(self.package.main.root, "calcPr", _AFTER_CALCULATION).set("fullCalcOnLoad", "1")

    def _direct(self, target: Language) -> None:
        for sheet in self._sheets:
            if any(cell.string in self._reworded for cell in sheet.cells.values()):
                for view in sheet.part.root.iterfind("{*}sheetViews/{*}sheetView"):
                    if is_on(view.get("rightToLeft")) != target.right_to_left:
                        view.set("rightToLeft", str(int(target.right_to_left)))


def update_chart_data(workbook: Part, changes: Mapping[str, str], target: Language) -> None:
    """Rewords the workbook behind a chart, from which Office reads the labels again when the data is edited."""
    archive = Archive(Path(workbook.name), workbook.read())
    draft = BookDraft(Package(archive))
    for paragraph in draft.paragraphs:
        if text := changes.get(text_of(paragraph.pieces)):
            paragraph.put(TranslatedParagraph(list(prose(text)), target, bilingual=False))
    draft.finish(target)
    output = io.BytesIO()
    archive.write(output, draft.package.edits())
    workbook.replacement = output.getvalue()
