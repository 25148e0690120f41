"""A page and its translation in one file: one after the other, or side by side."""

from collections.abc import Mapping
from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, Rectangle, Stream

from surtitle_plugins.formats.pdf.fields import twinned
from surtitle_plugins.formats.pdf.navigation import Destinations, annotations
from surtitle_plugins.formats.pdf.opening import copied, items_of
from surtitle_plugins.formats.pdf.rendering import rotation_of, shown_box
from surtitle_plugins.formats.pdf.streams import operation

Step = tuple[float, float]

_RIGHTWARDS = ((1, 0), (0, 1), (-1, 0), (0, -1))
"""In a page's own space, by the quarter turns with which it is shown."""
_OF_A_SINGLE_PAGE = ("/TrimBox", "/BleedBox", "/ArtBox", "/Thumb", "/PieceInfo", "/StructParents")


def copy_of(pdf: pikepdf.Pdf, page: pikepdf.Page) -> pikepdf.Page:
    """It shares the page's content, and is not yet among the pages."""
    return pikepdf.Page(pdf.make_indirect(copied(page.obj)))


def alternate(pdf: pikepdf.Pdf, translated: Mapping[int, pikepdf.Page]) -> None:
    for added, (index, page) in enumerate(translated.items(), 1):
        pdf.pages.insert(index + added, page)
    if "/PageLabels" in pdf.Root:
        del pdf.Root.PageLabels


def set_side_by_side(pdf: pikepdf.Pdf, translated: Mapping[int, pikepdf.Page]) -> None:
    """Each page grows to the right. It keeps its coordinates, so all that points into it stays true."""
    pages, destinations = list(pdf.pages), Destinations(pdf)
    steps = {index: _step(pages[index]) for index in translated}
    for index, translation in translated.items():
        page, step = pages[index], steps[index]
        links = [link for _, link in annotations(translation)]
        for link in links:
            if (target := destinations.page_of(link)) in steps:
                _lead_to_the_translation(link, items_of(destinations.of(link)), steps[target])
        _annotate(pdf, page, links, step)
        _widen(pdf, page, translation, step)


def _step(page: pikepdf.Page) -> Step:
    """From the original to its translation."""
    box, (x, y) = shown_box(page), _RIGHTWARDS[rotation_of(page) // 90]
    return x * box.width, y * box.height


def _widen(pdf: pikepdf.Pdf, page: pikepdf.Page, translation: pikepdf.Page, step: Step) -> None:
    box, (x, y) = shown_box(page), step
    halves = Dictionary(Original=_as_form(pdf, page, box), Translation=_as_form(pdf, translation, box))
    page.obj.Resources = Dictionary(XObject=halves)
    page.obj.Contents = pdf.make_stream(b"/Original Do q %b /Translation Do Q" % operation("cm", 1, 0, 0, 1, x, y))
    sheet = [box.llx + min(0, x), box.lly + min(0, y), box.urx + max(0, x), box.ury + max(0, y)]
    page.obj.MediaBox, page.obj.CropBox = sheet, sheet
    for key in _OF_A_SINGLE_PAGE:
        if key in page.obj:
            del page.obj[key]


def _as_form(pdf: pikepdf.Pdf, page: pikepdf.Page, box: Rectangle) -> Object:
    contents = page.obj.get("/Contents")
    content = b"\n".join(each.read_bytes() for each in [contents, *items_of(contents)] if isinstance(each, Stream))
    resources = page.obj.get("/Resources") or Dictionary()
    return pdf.make_stream(content, Type=Name.XObject, Subtype=Name.Form, BBox=box.as_array(), Resources=resources)


def _annotate(pdf: pikepdf.Pdf, page: pikepdf.Page, links: list[Dictionary], step: Step) -> None:
    """Links and fields work on both sides. Comments stay with the original."""
    left: list[Object] = []
    right: list[Object] = list(links)
    for _, annotation in annotations(page):
        own, *twin = twinned(pdf, annotation) if annotation.get("/Subtype") == Name.Widget else [annotation]
        left.append(own)
        right += twin
    for each in right:
        each.Rect = [float(edge) + step[at % 2] for at, edge in enumerate(items_of(each.get("/Rect")))]
    if left or right:
        page.obj.Annots = Array(left + right)


def _lead_to_the_translation(link: Object, view: list[Any], step: Step) -> None:
    if view[1:2] == [Name.XYZ]:
        view[2:4] = (edge if edge is None else float(edge) + by for edge, by in zip(view[2:4], step, strict=False))
        link.Dest = Array(view)
        if "/A" in link:
            del link.A
