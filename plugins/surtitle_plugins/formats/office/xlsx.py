"""Excel workbooks."""

import io
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from openpyxl.utils.cell import get_column_letter

from surtitle.api import Language, msg, some_of
from surtitle.api.documents import Document, Source
from surtitle.api.options import Options
from surtitle.layout.word_lists import has_word
from surtitle_plugins.formats.archive import Archive
from surtitle_plugins.formats.office.cell_fitting import Rewording, fit_cells
from surtitle_plugins.formats.office.cell_formats import CellFormats
from surtitle_plugins.formats.office.cell_text import escape, read_string, unescape, write_string
from surtitle_plugins.formats.office.dependencies import Dependencies
from surtitle_plugins.formats.office.draft import Draft, OfficeDocument, Setting, TranslatedParagraph
from surtitle_plugins.formats.office.elements import Element, ensure, is_on, linked_id, name_of
from surtitle_plugins.formats.office.formulas import Use, depended_on, operands_of
from surtitle_plugins.formats.office.graphics import add_alt_text, add_drawing, add_graphics, cached_labels
from surtitle_plugins.formats.office.package import Package, Part
from surtitle_plugins.formats.office.paragraph import Piece, prose, text_of
from surtitle_plugins.formats.office.pictures import Showing
from surtitle_plugins.formats.office.sheet_notes import LONGEST_CELL, add_notes, fits
from surtitle_plugins.formats.office.sheets import Cell, Worksheet, read_sheets
from surtitle_plugins.formats.office.shrinking import TOO_LONG
from surtitle_plugins.formats.office.tables import make_inline, rename_columns, rewrite_references
from surtitle_plugins.formats.tables.cells import codes_in

_AFTER_CALCULATION = (
    *("oleSize", "customWorkbookViews", "pivotCaches", "smartTagPr", "smartTagTypes", "webPublishing"),
    *("fileRecoveryPr", "webPublishObjects", "extLst"),
)
_CELLS_NAMED = 5
_WORD = re.compile(r"[^\W\d_]{2}")
_DEFAULT_NAME = re.compile(
    r"""(sheet|worksheet|chart|table|tabelle|feuil|feuille|hoja|foglio|planilha|folha|full|orria|blad|ark|taul|arkusz
    |list|hárok|munka|foaie|leht|lapa|lapas|sayfa|lembar|trang[_ ]tính|лист|аркуш|φύλλο|ورقة|גיליון|शीट|แผ่นงาน
    |工作表|シート|시트)[ ]?\d*([ ]\(\d+\))?""",
    re.VERBOSE | re.IGNORECASE,
)
"""What spreadsheets call a new sheet, or a copy of one."""
_FORMAT = re.compile(r"(?i)[\W\ddmyhs]+")
_NAME_KEPT = msg(
    "The name was kept, because other files may refer to it. If you rename it in Excel, its formulas follow."
)


def open_xlsx(source: Source) -> Document:
    return OfficeDocument(source, BookDraft)


class BookDraft(Draft):
    def __init__(self, package: Package, options: Options) -> None:
        super().__init__(package, options)
        self._sheets = list(read_sheets(package))
        self._dependencies = Dependencies(package, self._sheets)
        self._formats = CellFormats(package)
        self._sources: dict[Element, list[Piece]] = {}
        self._translations: dict[Element, list[Piece]] = {}
        self._reworded: dict[Element, str] = {}
        self._charts: list[Part] = []
        self._codes: dict[Element, list[tuple[Worksheet, tuple[int, int]]]] = defaultdict(list)
        # The cells of a macro sheet are its program.
        programs = package.main.linked("xlMacrosheet", "xlIntlMacrosheet")
        for sheet in (each for each in self._sheets if each.part not in programs):
            self._add_cells(sheet)
            add_notes(self, sheet)
            self.omit_unreached(sheet.part, sheet.name)
            for logos in sheet.part.root.iterfind("{*}legacyDrawingHF"):  # Those of its header and footer.
                if link := sheet.part.links.get(linked_id(logos)):
                    self.showings.append(Showing(link[1], sheet.name, None))
            for drawing in filter(self.first_visit, sheet.part.linked("drawing")):
                add_drawing(self, drawing, msg("{sheet}, text box", sheet.name))
                add_graphics(self, drawing, sheet.name, None, None)
                add_alt_text(self, drawing, sheet.name)
                self._charts += drawing.linked("chart")
        self.showings += [Showing(part, msg("Cells"), None) for part in package.main.linked("richValueRel")]
        for sheet in self._sheets:
            if not sheet.is_hidden and _WORD.search(sheet.name) and not _DEFAULT_NAME.fullmatch(sheet.name):
                self.omit(msg("Sheet “{name}”", sheet.name), _NAME_KEPT)
        self.finishers += self._update_tables, self._update_copies, self._direct, self._fit

    def _add_cells(self, sheet: Worksheet) -> None:
        kept, codes = [], set(_places_of_codes(sheet))
        for (row, column), cell in sheet.cells.items():
            if cell.string is None or not any(map(str.isalpha, cell.text)):
                continue
            reference = f"{get_column_letter(column)}{row}"
            if (row, column) in codes:
                self._codes[cell.string].append((sheet, (row, column)))
            elif cell.text in self._dependencies:
                kept.append(reference)
            elif cell.string not in self._sources:
                place = f"{sheet.name}!{reference}"
                pieces = prose(cell.text) if name_of(cell.string) == "v" else read_string(cell.string)
                self._sources[cell.string] = source = list(pieces)
                setting = Setting(self._formats.of(cell.element).font_of)
                self.add(source, partial(self._put, cell, place), place, setting=setting)
        reason = msg("The text was kept, because a formula, a validation, a filter or a pivot table depends on it.")
        self._omit_cells(sheet, kept, reason)
        worded = [formula.getparent().get("r", "") for formula in sheet.part.root.iter("{*}f") if _shows_words(formula)]
        self._omit_cells(sheet, worded, msg("Text inside formulas was kept."))

    def _omit_cells(self, sheet: Worksheet, cells: list[str], reason: str) -> None:
        if cells:
            self.omit(some_of([f"{sheet.name}!{cells[0]}", *cells[1:]], _CELLS_NAMED), reason)

    def _put(self, cell: Cell, place: str, wording: TranslatedParagraph) -> None:
        text = text_of(wording.pieces)
        if text in self._dependencies:
            self.omit(place, msg("The text was kept, because its translation would change what a formula finds."))
        elif fits(self, place, text, LONGEST_CELL):
            # The same string may be a word here and a code in another column.
            for sheet, position in self._codes.pop(cell.string, ()):
                code = sheet.cells[position]
                write_string(own := make_inline(code.element), self._sources[cell.string])
                sheet.cells[position] = Cell(code.element, own, code.text)
            write_string(make_inline(cell.element) if name_of(cell.string) == "v" else cell.string, wording.pieces)
            self._reworded[cell.string], self._translations[cell.string] = text, wording.pieces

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

    def _fit(self, _: Language) -> None:
        for sheet in self._sheets:
            self._omit_cells(sheet, fit_cells(sheet, self._formats, list(self._rewordings(sheet))), TOO_LONG)

    def _rewordings(self, sheet: Worksheet) -> Iterator[Rewording]:
        for (row, column), cell in sheet.cells.items():
            if cell.string in self._translations:
                yield Rewording(row, column, self._sources[cell.string], self._translations[cell.string])
            elif cell.string is None and (result := unescape(cell.element.findtext("{*}v", ""))) != cell.text:
                yield Rewording(row, column, [Piece(cell.text)], [Piece(result)])

    def _direct(self, target: Language) -> None:
        for sheet in self._sheets:
            if any(cell.string in self._reworded for cell in sheet.cells.values()):
                for view in sheet.part.root.iterfind("{*}sheetViews/{*}sheetView"):
                    if is_on(view.get("rightToLeft")) != target.right_to_left:
                        view.set("rightToLeft", str(int(target.right_to_left)))


def _places_of_codes(sheet: Worksheet) -> Iterator[tuple[int, int]]:
    columns: dict[int, dict[int, str]] = defaultdict(dict)
    for (row, column), cell in sheet.cells.items():
        columns[column][row] = cell.text.strip()
    for column, texts in columns.items():
        codes = codes_in(list(texts.values()))
        rows = [row for row, text in texts.items() if text in codes]
        # A heading such as UNIT has the shape of a code.
        top = texts[min(texts)]
        is_heading = top in codes and len(top) > 2 and has_word("en", top)
        yield from ((row, column) for row in rows[is_heading:])


def _shows_words(formula: Element) -> bool:
    """Text that a formula only compares, or uses as a number format, is seen by no reader."""
    if '"' not in (text := formula.text or ""):
        return False
    shown = set(operands_of(text)) - set(depended_on(text))
    return any(use is Use.LITERAL and _WORD.search(value) and not _FORMAT.fullmatch(value) for use, value in shown)


def update_chart_data(workbook: Part, changes: Mapping[str, str], target: Language) -> None:
    """Rewords the workbook behind a chart, from which Office reads the labels again when the data is edited."""
    archive = Archive(Path(workbook.name), workbook.read())
    draft = BookDraft(Package(archive), Options())
    for paragraph in draft.paragraphs:
        if text := changes.get(text_of(paragraph.pieces)):
            paragraph.put(TranslatedParagraph(list(prose(text)), target, bilingual=False))
    draft.finish(target)
    output = io.BytesIO()
    archive.write(output, draft.package.edits())
    workbook.replacement = output.getvalue()
