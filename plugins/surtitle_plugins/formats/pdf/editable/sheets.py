"""Sorts all that a page shows into text, tables and figures.

Whatever is not taken as text stays in the page's pixels, and so comes out in a figure: formulas, vertical writing, and
letters that cannot be read.
"""

from collections.abc import Collection, Iterator
from contextlib import closing

import numpy as np
import pikepdf
import regex
from pikepdf import Matrix, Name

from surtitle.layout.rect import Rect
from surtitle.layout.runs import Run, Style, Words
from surtitle.layout.text import Alignment
from surtitle_plugins.formats.pdf import scans
from surtitle_plugins.formats.pdf.editable.figures import fill
from surtitle_plugins.formats.pdf.editable.graphics import SCALE, Graphics
from surtitle_plugins.formats.pdf.editable.parts import Sheet, Text, holds
from surtitle_plugins.formats.pdf.fields import shown_value
from surtitle_plugins.formats.pdf.geometry import turned_area, upright
from surtitle_plugins.formats.pdf.model import Clipping, DrawnMark, PageBlock, PageLine, Verbatim
from surtitle_plugins.formats.pdf.navigation import Destinations, annotations
from surtitle_plugins.formats.pdf.opening import entries_of
from surtitle_plugins.formats.pdf.pages import PageLayout
from surtitle_plugins.formats.pdf.paragraphs import block_of
from surtitle_plugins.formats.pdf.probe import UNREADABLE
from surtitle_plugins.formats.pdf.rendering import redrawn, render
from surtitle_plugins.formats.pdf.streams import Remover

_FIGURES = regex.compile(r"[\d\p{P}\p{Sc}+ ]+")

_TYPED_SIZE = 9


class SheetReader:
    def __init__(self, pdf: pikepdf.Pdf, mirrored: bool) -> None:
        self._pdf, self._pages = pdf, list(pdf.pages)
        self._mirrored = mirrored

        self._destinations = Destinations(pdf)

    def read(self, layout: PageLayout) -> Sheet:
        page, shown = self._pages[layout.index], turned_area(layout.area, layout.rotation)
        direction = -1 if self._mirrored else 1
        to_corner = Matrix(direction, 0, 0, 1, shown.right if self._mirrored else -shown.left, -shown.top)
        sheet = Sheet(layout.index, shown.through(to_corner), upright(layout.rotation) @ to_corner, direction)
        sheet.links = dict(self._links(page))
        texts = [_text(block, sheet, layout, is_prose=True) for block in layout.blocks]
        texts += (_text(block, sheet, layout, is_prose=False) for block in _unworded(layout))
        scan, left = without_text(self._pdf, page, layout, [text.block for text in texts], SCALE)
        graphics = Graphics(np.ascontiguousarray(scan.pixels[:, ::direction]), sheet.area, layout.is_scan)
        texts += (_text(block, sheet, layout, is_prose=True) for block in _typed_on(page, layout))
        for text in texts:
            text.background = graphics.colour_under(text.box)
        fill(sheet, graphics, texts)
        letters = [(letter, box.through(sheet.placing)) for letter, box in left]
        for figure in sheet.figures:
            inside = "".join(letter if holds(figure.box, box) else " " for letter, box in letters)
            figure.description = " ".join(
                [*(each.block.text for each in figure.labels if not each.is_prose), *inside.split()]
            )
        return sheet

    def _links(self, page: pikepdf.Page) -> Iterator[tuple[int, str | int]]:
        for number, link in annotations(page):
            if (target := self._destinations.page_of(link)) is not None:
                yield number, target
            elif isinstance(address := entries_of(link.get("/A")).get("/URI"), pikepdf.String):
                yield number, str(address)


def _numbers_of(block: PageBlock) -> list[int]:
    attached = (each for each in (block.marker, block.leader) if isinstance(each, Verbatim))
    drawn = [block.marker.shape.number] if isinstance(block.marker, DrawnMark) else []
    return [*block.numbers, *drawn, *(glyph.number for each in attached for glyph in each.glyphs)]


def without_text(
    pdf: pikepdf.Pdf, page: pikepdf.Page, layout: PageLayout, blocks: Collection[PageBlock], scale: float
) -> tuple[scans.Scan, list[tuple[str, Rect]]]:
    """Also returns the letters that are left, each with its box in the page's own space."""
    attached = [each for block in blocks for each in (block.marker, block.leader) if each]
    numbers = {number for block in blocks for number in _numbers_of(block)}
    with redrawn(pdf, page, Remover(pdf, {}, numbers, layout.places)) as drawn:
        scan = scans.Scan(render(drawn, scans.SCALE if layout.is_scan else scale), layout.area, layout.rotation)
        with closing(drawn.get_textpage()) as left:
            letters = [(left.get_text_range(at, 1), Rect(*left.get_charbox(at))) for at in range(left.count_chars())]
    if layout.is_scan:
        unworded = (run for block in blocks if not block.ink for run in block.runs)
        clippings = [each for each in (*attached, *unworded) if isinstance(each, Clipping)]
        scan.patches([block for block in blocks if block.ink], clippings)
    return scan, letters


def _text(block: PageBlock, sheet: Sheet, layout: PageLayout, is_prose: bool) -> Text:
    placing = upright(block.turn) @ sheet.placing
    words = block.box.through(placing)
    box = Rect.around([words, block.marker.box.through(placing)]) if block.marker else words
    alignment = block.alignment if sheet.direction > 0 else Alignment(1 - block.alignment.value)
    return Text(block, box, words.left, alignment, is_prose, round(block.turn - layout.rotation) % 360)


def _unworded(layout: PageLayout) -> Iterator[PageBlock]:
    """Some, such as a year at the end of a sentence, have joined a paragraph."""
    taken = [line for block in layout.blocks if block.turn == layout.rotation for line in block.boxes]
    for line in layout.unworded:
        if _can_be_typed(line.runs[0]) and not any(holds(box, line.box) for box in taken):
            yield block_of([line], layout.index, layout.rotation, ())


def _can_be_typed(run: Run) -> bool:
    if not isinstance(run, Verbatim):
        return bool(_FIGURES.fullmatch(run.text))
    is_formula = not run.style.face.mono and any(glyph.style.face.math for glyph in run.glyphs)
    return not (is_formula or any(UNREADABLE in glyph.text for glyph in run.glyphs))


def _typed_on(page: pikepdf.Page, layout: PageLayout) -> Iterator[PageBlock]:
    """What was filled into a form, or typed onto the page as a comment."""
    for _, annotation in annotations(page):
        kind = annotation.get("/Subtype")
        typed = shown_value(annotation) if kind == Name.Widget else str(annotation.get("/Contents", ""))
        if kind in (Name.Widget, Name.FreeText) and (typed := " ".join(typed.split())) and "/Rect" in annotation:
            box = Rect(*map(float, annotation.Rect.as_list())).through(upright(layout.rotation))
            box = Rect(
                box.left + 2,
                box.top + 2,
                min(box.right, box.left + 2 + len(typed) * _TYPED_SIZE / 2),
                box.top + 2 + _TYPED_SIZE,
            )
            style = Style(size=_TYPED_SIZE)
            yield block_of([PageLine([Words(typed, style)], style, box, box.bottom)], layout.index, layout.rotation, ())
