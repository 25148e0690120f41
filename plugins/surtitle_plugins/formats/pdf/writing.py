"""Turns a page into its translation."""

from collections.abc import Iterator, Set

import numpy as np
import pikepdf
from pikepdf import Object

from surtitle.api import Language, msg
from surtitle.layout.rect import Rect
from surtitle.layout.runs import Run, Words
from surtitle.layout.space import Space
from surtitle_plugins.formats.pdf import scans
from surtitle_plugins.formats.pdf.embedding import Fonts
from surtitle_plugins.formats.pdf.geometry import upright
from surtitle_plugins.formats.pdf.model import Clipping, DrawnMark, PageBlock, Verbatim
from surtitle_plugins.formats.pdf.navigation import link_areas, place_links
from surtitle_plugins.formats.pdf.pages import PageLayout
from surtitle_plugins.formats.pdf.placing import SMALLEST_READABLE, fit_page
from surtitle_plugins.formats.pdf.rendering import redrawn, render
from surtitle_plugins.formats.pdf.streams import Remover
from surtitle_plugins.formats.pdf.text_layer import TextLayer

_SMALLEST_SHARE = 0.55
_LINK_PADDING = 8


class PageWriter:
    def __init__(self, pdf: pikepdf.Pdf, language: Language, bilingual: bool, confined: Set[PageBlock]) -> None:
        self._pdf = pdf
        self._language = language
        self._bilingual = bilingual
        self._confined = confined
        self._copies: dict[object, Object] = {}
        self.fonts = Fonts(pdf)

    def write(self, page: pikepdf.Page, layout: PageLayout, texts: dict[PageBlock, list[Run]]) -> Iterator[str]:
        """Yields what the user should know."""
        # On a scan, what needs no translation keeps its pixels. It may be a logo.
        texts = {
            block: runs
            for block, runs in texts.items()
            if not (block.ink and block.text == "".join(run.text for run in runs))
        }
        if not texts:
            if self._bilingual:
                place_links(self._pdf, page, {}, only_links=True)
            return
        filled = {
            block: runs for block, runs in texts.items() if any(not isinstance(run, Words) or run.text for run in runs)
        }
        fits = fit_page(layout, filled, self._language, self._confined)
        moved = [each for fit in fits for each in (fit.moved_marker, fit.block.leader) if each]
        numbers = _numbers_to_remove(layout, texts)
        numbers |= {glyph.number for each in moved if isinstance(each, Verbatim) for glyph in each.glyphs}
        numbers |= {each.shape.number for each in moved if isinstance(each, DrawnMark)}
        remover = Remover(self._pdf, self._copies, numbers, layout.places)
        content, resources = remover.rewrite(page)
        patches, clipped = [], {}
        if scanned := [block for block in texts if block.ink]:
            with redrawn(self._pdf, page, Remover(self._pdf, self._copies, numbers, layout.places)) as drawn:
                scan = scans.Scan(render(drawn, scans.SCALE), layout.area, layout.rotation)
            markers = [each for each in moved if isinstance(each, Clipping)]
            inline = (run for block in scanned for run in block.runs if isinstance(run, Clipping))
            clipped = {each: scan.picture(each.source) for each in (*markers, *inline)}
            patches = scan.patches(scanned, markers)
        layer = TextLayer(self._pdf, self.fonts, remover.removed, clipped)
        for patch in patches:
            layer.patch(patch, upright(layout.rotation))
        for fit in fits:
            layer.write(fit)
        resources.XObject.Translation = layer.form(layout.area, self._language.code)
        page.obj.Resources = resources
        page.obj.Contents = self._pdf.make_stream(content + b"\n/Translation Do")
        for stale in {"/Thumb", "/PieceInfo", "/StructParents"} & set(page.obj.keys()):
            del page.obj[stale]
        place_links(self._pdf, page, _moved_links(page, texts, layer.links), self._bilingual)
        if any(fit.scale < _SMALLEST_SHARE or (fit.size < SMALLEST_READABLE and fit.scale < 0.8) for fit in fits):
            yield msg("Some text had to be made very small to fit.")
        if layer.lacks_glyphs:
            name = self._language.name
            yield msg("No installed font can draw all of this {language} text, so some letters are missing.", name)


def _numbers_to_remove(layout: PageLayout, texts: dict[PageBlock, list[Run]]) -> set[int]:
    """A scan's hidden text goes unless it belongs to words that stay; a space goes with its words."""
    marked = Space(np.zeros(layout.graphics.shape, np.uint8), layout.area)
    for block in layout.blocks:
        if (block in texts) != layout.is_scan:
            marked.fill(block.box.through(upright(block.turn) @ upright(0)))
    spots = ((number, *upright(0).transform(at.middle)) for number, at in layout.blanks)
    blanks = {
        number for number, x, y in spots if marked.under(Rect(x - 1, y - 1, x + 1, y + 1)).any() != layout.is_scan
    }
    return blanks.union(*(block.numbers for block in texts))


def _moved_links(
    page: pikepdf.Page, texts: dict[PageBlock, list[Run]], moved: dict[int, list[Rect]]
) -> dict[int, list[Rect]]:
    """A link that also covers something that stays, as in a table of contents, keeps its old area too."""
    areas: dict[int, list[Rect]] = {link: [] for block in texts for link in block.spare_links}
    for link, old in link_areas(page).items():
        if link in moved:
            holders = [block for block in texts if any(run.style.link == link for run in block.runs)]
            whole = Rect.around(old)
            text = Rect.around([*(block.box.through(upright(block.turn)) for block in holders)] or [whole])
            reach = Rect.around([whole, text])
            beyond = max(reach.width - text.width, reach.height - text.height) > _LINK_PADDING
            areas[link] = [Rect.around([whole, *moved[link]])] if beyond else moved[link]
    return areas
