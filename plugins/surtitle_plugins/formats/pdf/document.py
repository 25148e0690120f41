"""A PDF as the app sees it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import pikepdf
from pikepdf import Name

from surtitle.api import Language, Pixels, listed, msg
from surtitle.api.documents import PICTURES_LEFT, Content, Omission, Passage, PlainDocument, Source, words_of
from surtitle.layout.canvas import start_painting
from surtitle.layout.runs import Run
from surtitle_plugins.formats.pdf import scans
from surtitle_plugins.formats.pdf.bilingual import follow_with_copy
from surtitle_plugins.formats.pdf.marks import PagePassage
from surtitle_plugins.formats.pdf.model import PageBlock
from surtitle_plugins.formats.pdf.navigation import annotations, retitle, set_language, titled
from surtitle_plugins.formats.pdf.opening import check_unpacked_size, opened
from surtitle_plugins.formats.pdf.pages import read_layouts
from surtitle_plugins.formats.pdf.paragraphs import chained
from surtitle_plugins.formats.pdf.rendering import redrawn, render
from surtitle_plugins.formats.pdf.streams import Remover
from surtitle_plugins.formats.pdf.writing import PageWriter

_WHOLE = msg("Whole document")


class PdfDocument(PlainDocument):
    suits_bilingual = True

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self._source = source
        with opened(source) as pdf:
            check_unpacked_size(pdf)
            self.page_count = len(pdf.pages)
            self._layouts = list(read_layouts(pdf, source))
            self._chosen = {layout.index for layout in self._layouts}
            titles = [
                Passage((" ".join(str(holder.Title).replace("\0", "").split()),), at)
                for at, holder in titled(pdf, self._chosen)
            ]
            reasons = [(layout.index, reason) for layout in self._layouts for reason in layout.left_alone]
            self.omissions = _by_reason(
                [*reasons, *(each for each in _annotations_left(pdf) if each[0] in self._chosen)]
            )
        blocks = [block for layout in self._layouts for block in layout.blocks]
        self._paragraphs = [PagePassage(chain) for chain in chained(blocks)]
        pages = ((each.content, each.blocks[0].page + 1) for each in self._paragraphs)
        self.passages = [*(Passage(content, msg("Page {number}", page), page) for content, page in pages), *titles]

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
        self.omissions = [each for each in self.omissions if each.reason != PICTURES_LEFT]

    def write(
        self, translations: Sequence[Content | None], target: Language, bilingual: bool, path: Path
    ) -> Sequence[Omission]:
        start_painting()
        texts: dict[int, dict[PageBlock, list[Run]]] = defaultdict(dict)
        for paragraph, translation in zip(self._paragraphs, translations, strict=False):
            if translation is not None:
                for block, runs in zip(paragraph.blocks, paragraph.shared_out(translation), strict=True):
                    texts[block.page][block] = runs
        changed = bool(texts)
        with opened(self._source) as pdf:
            writer = PageWriter(pdf, target, bilingual)
            titles = [None if each is None else words_of(each) for each in translations[len(self._paragraphs) :]]
            retitle(pdf, self._chosen, titles, bilingual)
            pages, reasons = list(pdf.pages), []
            for layout in self._layouts:
                own = follow_with_copy(pdf, pages[layout.index]) if bilingual else pages[layout.index]
                notes = writer.write(own, layout, texts.pop(layout.index, {}))
                reasons += [(layout.index, note) for note in notes]
            writer.fonts.embed()
            if len(self._chosen) == self.page_count:
                set_language(pdf, target)
            lost = [Omission(_WHOLE, reason) for reason in _drop_what_is_stale(pdf, changed, bilingual)]
            pdf.save(path, encryption=pdf.is_encrypted, min_version="1.5")
        return [*_by_reason(reasons), *lost]


def _annotations_left(pdf: pikepdf.Pdf) -> Iterator[tuple[int, str]]:
    for index, page in enumerate(pdf.pages):
        for _, annotation in annotations(page):
            kind = annotation.get("/Subtype")
            if kind == Name.Widget:
                yield index, msg("Form fields were not translated.")
            elif kind not in (Name.Link, Name.Popup):
                yield index, msg("Comments and highlights were not translated or moved.")


def _drop_what_is_stale(pdf: pikepdf.Pdf, changed: bool, bilingual: bool) -> Iterator[str]:
    form = pdf.Root.get("/AcroForm")
    if "/Perms" in pdf.Root or (form is not None and int(form.get("/SigFlags", 0)) & 1):
        yield msg("The original's digital signature does not hold for the translation.")
    stale = {"/Perms", *(["/PageLabels"] if bilingual else [])}
    if changed and "/StructTreeRoot" in pdf.Root:
        # A screen reader would follow the tags to the old text's empty places, and never reach the new.
        stale |= {"/StructTreeRoot", "/MarkInfo"}
        yield msg("The tags for screen readers could not be kept. The new text can still be read aloud.")
    for key in stale & set(pdf.Root.keys()):
        del pdf.Root[key]


def _by_reason(reasons: Iterable[tuple[int, str]]) -> list[Omission]:
    """One omission for each reason, with all its pages."""
    pages: dict[str, dict[str, None]] = defaultdict(dict)
    for index, reason in reasons:
        pages[reason][str(index + 1)] = None
    places = (msg("Pages {numbers}" if len(on) > 1 else "Page {number}", listed(on)) for on in pages.values())
    return list(map(Omission, places, pages))
