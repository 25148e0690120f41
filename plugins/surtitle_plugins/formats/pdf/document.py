"""A PDF as the app sees it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import pikepdf

from surtitle.api import Language, Pixels, listed, msg
from surtitle.api.documents import Confined, Content, Omission, PlainDocument, Source
from surtitle.layout.canvas import start_painting
from surtitle.layout.runs import Run
from surtitle_plugins.formats.pdf import scans
from surtitle_plugins.formats.pdf.bilingual import alternate, copy_of, set_side_by_side
from surtitle_plugins.formats.pdf.comments import comments_on, marks_left_on
from surtitle_plugins.formats.pdf.fields import Fields, is_signed
from surtitle_plugins.formats.pdf.labels import Label, relabel
from surtitle_plugins.formats.pdf.marks import PagePassage
from surtitle_plugins.formats.pdf.model import PageBlock
from surtitle_plugins.formats.pdf.navigation import set_language, titles
from surtitle_plugins.formats.pdf.opening import check_unpacked_size, opened, well_formed
from surtitle_plugins.formats.pdf.pages import read_layouts
from surtitle_plugins.formats.pdf.paragraphs import chained
from surtitle_plugins.formats.pdf.rendering import redrawn, render
from surtitle_plugins.formats.pdf.streams import Remover
from surtitle_plugins.formats.pdf.writing import PageWriter
from surtitle_plugins.formats.pdf.xfa import drop_xfa, require_pages

WHOLE = msg("Whole document")
_ACCESSIBLE = "{http://www.aiim.org/pdfua/ns/id/}part"


class PdfDocument(PlainDocument):
    suits_bilingual = True

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self._source = source
        with opened(source) as pdf:
            check_unpacked_size(pdf)
            require_pages(pdf, source.path.name)
            self.page_count = len(pdf.pages)
            self._layouts = list(read_layouts(pdf, source))
            self._chosen = {layout.index for layout in self._layouts}
            with well_formed():
                labels = [label.passage for label in self._labels(pdf, Fields(pdf, self._chosen))]
        self.omissions = by_reason((layout.index, reason) for layout in self._layouts for reason in layout.left_alone)
        blocks = [block for layout in self._layouts for block in layout.blocks]
        self._paragraphs = [PagePassage(chain) for chain in chained(blocks)]
        self.passages = [*(each.passage for each in self._paragraphs), *labels]

    def _labels(self, pdf: pikepdf.Pdf, fields: Fields) -> list[Label]:
        pages = ((index, page) for index, page in enumerate(pdf.pages) if index in self._chosen)
        comments = (label for index, page in pages for label in comments_on(page, index + 1))
        return [*titles(pdf, self._chosen), *fields.labels, *comments]

    def pictures(self) -> Iterator[tuple[int, Pixels]]:
        """As they are shown, without the text that lies over them."""
        with opened(self._source) as pdf:
            pages = list(pdf.pages)
            for layout in self._layouts:
                if layout.pictures:
                    page = pages[layout.index]
                    text = {number for block in layout.blocks for number in block.numbers}
                    with redrawn(pdf, page, Remover(pdf, {}, text, layout.places)) as drawn:
                        scan = scans.Scan(render(drawn, scans.SCALE), layout.area, layout.rotation)
                    yield from ((layout.index + 1, crop) for crop in map(scan.crop, layout.pictures) if crop.size)

    def write(
        self, translations: Sequence[Content | None], target: Language, bilingual: bool, path: Path
    ) -> Sequence[Omission]:
        start_painting()
        bilingual |= self._source.options.side_by_side
        texts = self._texts(translations)
        changed = bool(texts)
        with opened(self._source) as pdf:
            with well_formed():
                fields = Fields(pdf, self._chosen)
                relabel(self._labels(pdf, fields), translations[len(self._paragraphs) :], bilingual)
                fields.finish(target)
            pairs = zip(self._paragraphs, translations, strict=False)
            confined = {block for each, new in pairs if isinstance(new, Confined) for block in each.blocks}
            reasons = self._write_pages(pdf, PageWriter(pdf, target, bilingual, confined), texts, bilingual)
            if len(self._chosen) == self.page_count:
                set_language(pdf, target)
            lost = [Omission(WHOLE, reason) for reason in _drop_what_is_stale(pdf, changed)]
            pdf.save(path, encryption=pdf.is_encrypted, min_version="1.5")
        return [*by_reason(reasons), *lost]

    def _texts(self, translations: Sequence[Content | None]) -> dict[int, dict[PageBlock, list[Run]]]:
        """By page."""
        texts: dict[int, dict[PageBlock, list[Run]]] = defaultdict(dict)
        for paragraph, translation in zip(self._paragraphs, translations, strict=False):
            if translation is not None:
                for block, runs in zip(paragraph.blocks, paragraph.shared_out(translation), strict=True):
                    texts[block.page][block] = runs
        return texts

    def _write_pages(
        self, pdf: pikepdf.Pdf, writer: PageWriter, texts: dict[int, dict[PageBlock, list[Run]]], bilingual: bool
    ) -> list[tuple[int, str]]:
        """Returns what the user should know, by page."""
        pages = list(pdf.pages)
        translated, reasons = {}, []
        for layout in self._layouts:
            page, own = pages[layout.index], texts.pop(layout.index, {})
            notes = list(marks_left_on(page, text_moves=bool(own) and not bilingual))
            translated[layout.index] = copy_of(pdf, page) if bilingual else page
            notes += writer.write(translated[layout.index], layout, own)
            reasons += [(layout.index, note) for note in notes]
        writer.fonts.embed()
        if self._source.options.side_by_side:
            with well_formed():
                set_side_by_side(pdf, translated)
        elif bilingual:
            alternate(pdf, translated)
        return reasons


def _drop_what_is_stale(pdf: pikepdf.Pdf, changed: bool) -> Iterator[str]:
    yield from drop_xfa(pdf)
    if is_signed(pdf):
        yield msg("The original's digital signature does not hold for the translation.")
    stale = {"/Perms"}
    if changed and "/StructTreeRoot" in pdf.Root:
        # A screen reader would follow the tags to the old text's empty places, and never reach the new.
        stale |= {"/StructTreeRoot", "/MarkInfo"}
        if _ACCESSIBLE in pdf.open_metadata():
            with pdf.open_metadata(set_pikepdf_as_editor=False, update_docinfo=False) as metadata:
                del metadata[_ACCESSIBLE]
            yield msg("The tags for screen readers could not be kept. The new text can still be read aloud.")
    for key in stale & set(pdf.Root.keys()):
        del pdf.Root[key]


def by_reason(reasons: Iterable[tuple[int, str]]) -> list[Omission]:
    """One omission for each reason, with all its pages."""
    pages: dict[str, dict[str, None]] = defaultdict(dict)
    for index, reason in reasons:
        pages[reason][str(index + 1)] = None
    places = (msg("Pages {numbers}" if len(on) > 1 else "Page {number}", listed(on)) for on in pages.values())
    return list(map(Omission, places, pages))
