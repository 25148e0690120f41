"""Cuts figures, formulas and scanned signs out of their pages."""

from collections.abc import Iterator
from typing import TypeGuard

import cv2
import numpy as np
import pikepdf

from surtitle.api import Pixels
from surtitle.layout.runs import InlineObject, Run
from surtitle.layout.space import Space
from surtitle_plugins.formats.pdf import scans
from surtitle_plugins.formats.pdf.editable.parts import Sheet, Text, padded, texts_in
from surtitle_plugins.formats.pdf.editable.sheets import without_text
from surtitle_plugins.formats.pdf.geometry import upright
from surtitle_plugins.formats.pdf.model import Clipping, Verbatim
from surtitle_plugins.formats.pdf.pages import PageLayout
from surtitle_plugins.formats.pdf.probe import UNREADABLE

_MOST_FLAT_COLOURS = 0.05
"""Of its pixels. A picture with more colours is a photograph."""


def pictures_of(pdf: pikepdf.Pdf, page: pikepdf.Page, layout: PageLayout, sheet: Sheet) -> Iterator[tuple[int, bytes]]:
    """By the identity of their figures and runs."""
    figures, texts = sheet.figures, sheet.texts
    signs = [(text.block, run) for text in texts if text.is_prose for run in filter(_needs_picture, text.block.runs)]
    signs += [(text.block, text.block.marker) for text in texts if isinstance(text.block.marker, Clipping)]
    if signs:
        scan, _ = without_text(pdf, page, layout, (), 2 * scans.SCALE)
        yield from ((id(run), _encoded(scan.crop(run.box.through(upright(block.turn))))) for block, run in signs)
    if figures:
        scan, _ = without_text(pdf, page, layout, [text.block for text in texts], scans.SCALE)
        pixels = Space(scan.pixels[:, :: sheet.direction], sheet.area)
        for figure in sorted(figures, key=lambda figure: figure is sheet.backdrop):
            if figure is sheet.backdrop:
                _clear(pixels, sheet)
            yield id(figure), _encoded(pixels.under(figure.box)[:, :: sheet.direction])


def _needs_picture(run: Run) -> TypeGuard[InlineObject]:
    """Neither a fraction nor a sign that could not be read can be typed."""
    if isinstance(run, Verbatim):
        return any(glyph.rules or UNREADABLE in glyph.text for glyph in run.glyphs)
    return isinstance(run, Clipping)


def _clear(pixels: Space, sheet: Sheet) -> None:
    """What flows over a backdrop must not stay in it too."""
    flowing = [item.box for item in sheet.everything if not isinstance(item, Text)]
    for box in (*flowing, *sheet.rules, *(text.icon.box for text in texts_in(sheet.everything) if text.icon)):
        if (area := pixels.under(padded(box, 2, 2))).size:
            area[:] = area[0, 0].copy()


def _encoded(pixels: Pixels) -> bytes:
    pixels = pixels if pixels.size else np.full((1, 1, 3), 255, np.uint8)
    sample = pixels[::4, ::4].astype(np.uint32) @ np.array([1, 256, 65536], np.uint32)
    is_photograph = len(np.unique(sample)) > max(256, _MOST_FLAT_COLOURS * sample.size)
    return cv2.imencode(".jpg" if is_photograph else ".png", pixels)[1].tobytes()
