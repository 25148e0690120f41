"""A PDF that comes back as a Word file, whose text flows."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

import pikepdf
from pikepdf import Name

from surtitle.api import Language, msg
from surtitle.api.documents import Content, Omission, Source
from surtitle.layout.canvas import start_painting
from surtitle.layout.runs import Run
from surtitle.layout.text import reads_right_to_left
from surtitle_plugins.formats.pdf.document import WHOLE, PdfDocument, by_reason
from surtitle_plugins.formats.pdf.editable.arranging import set_level
from surtitle_plugins.formats.pdf.editable.footnotes import take_footnotes
from surtitle_plugins.formats.pdf.editable.parts import Sheet, texts_in
from surtitle_plugins.formats.pdf.editable.pictures import pictures_of
from surtitle_plugins.formats.pdf.editable.running import take_headers_and_footers
from surtitle_plugins.formats.pdf.editable.runs import Wording, Wordings
from surtitle_plugins.formats.pdf.editable.sections import write_docx
from surtitle_plugins.formats.pdf.editable.sheets import SheetReader
from surtitle_plugins.formats.pdf.fields import Fields
from surtitle_plugins.formats.pdf.labels import Label, wording
from surtitle_plugins.formats.pdf.model import PageBlock
from surtitle_plugins.formats.pdf.navigation import annotations
from surtitle_plugins.formats.pdf.opening import opened, well_formed
from surtitle_plugins.formats.pdf.placing import fit_page

_CARRIED_OVER = (Name.Link, Name.Popup, Name.Widget, Name.FreeText)


class EditableDocument(PdfDocument):
    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self.suffix = ".docx"

    def _labels(self, pdf: pikepdf.Pdf, fields: Fields) -> list[Label]:
        """Word makes its bookmarks from the headings, and has no place for the others."""
        return []

    @cached_property
    def _sheets(self) -> list[Sheet]:
        mirrored = reads_right_to_left("".join(block.text for layout in self._layouts for block in layout.blocks))
        with opened(self._source) as pdf, well_formed():
            sheets = list(map(SheetReader(pdf, mirrored).read, self._layouts))
        take_headers_and_footers(sheets)
        for sheet in sheets:
            take_footnotes(sheet)
            set_level(sheet.items)
        return sheets

    def write(
        self, translations: Sequence[Content | None], target: Language, bilingual: bool, path: Path
    ) -> Sequence[Omission]:
        start_painting()
        wordings = Wordings(target, bilingual or self._source.options.side_by_side, dict(self._wordings(translations)))
        with opened(self._source) as pdf:
            pages = list(pdf.pages)
            lost = by_reason((index, reason) for index in sorted(self._chosen) for reason in _lost(pages[index]))
            if pdf.is_encrypted and self._source.password and pdf.encryption.user_password:
                lost.append(Omission(WHOLE, msg("The original has a password, but the Word file has none.")))
            for layout, sheet in zip(self._layouts, self._sheets, strict=True):
                wordings.images.update(pictures_of(pdf, pages[layout.index], layout, sheet))
                boxed = {text.block: wordings.on_one_line(text) for figure in sheet.figures for text in figure.boxed}
                if labels := {
                    block: boxed[block] for block in layout.blocks if any(run.text for run in boxed.get(block, ()))
                }:
                    wordings.fits.update((fit.block, fit) for fit in fit_page(layout, labels, target))
        write_docx(self._sheets, wordings, path)
        return lost

    def _wordings(self, translations: Sequence[Content | None]) -> Iterator[tuple[PageBlock, Wording | None]]:
        """A paragraph that ran on over columns or pages becomes one again, if all of it flows."""
        shares = {block: runs for page in self._texts(translations).values() for block, runs in page.items()}
        flowing = {text.block for sheet in self._sheets for text in texts_in(sheet.items)}
        for paragraph in self._paragraphs:
            first, *rest = blocks = paragraph.blocks
            if flowing.issuperset(blocks):
                translation = _whole([shares[block] for block in blocks]) if first in shares else None
                yield first, Wording(blocks, _whole(paragraph.shared_out(paragraph.content)), translation)
                yield from ((block, None) for block in rest)
            else:
                yield from ((block, Wording([block], block.runs, shares.get(block))) for block in blocks)


def _whole(shares: list[list[Run]]) -> list[Run]:
    return [run for share in shares for run in share]


def _lost(page: pikepdf.Page) -> Iterator[str]:
    for _, annotation in annotations(page):
        if annotation.get("/Subtype") not in _CARRIED_OVER:
            yield msg("Comments, highlights and stamps are not in the Word file.")
        elif annotation.get("/Subtype") == Name.Widget:
            yield msg("Form fields are not in the Word file. What was filled in is there as text.")
        elif annotation.get("/Subtype") == Name.FreeText and wording(annotation.get("/Contents")):
            yield msg("Text that was typed onto the page as a comment was not translated.")
