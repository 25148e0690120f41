"""Asks PDFium about a path that may belong to text."""

import ctypes
from collections.abc import Iterator
from typing import Any

import pypdfium2.raw as pdfium
from pikepdf import Matrix

from surtitle.layout.rect import Rect
from surtitle_plugins.formats.pdf.model import Shape
from surtitle_plugins.formats.pdf.streams import operation

# In points.
_THINNEST_PANEL, _LARGEST_BULLET, _TALLEST_HIGHLIGHT = 3, 16, 80
_MOST_SEGMENTS = 30


def shape_of(handle: Any, number: int, rect: Rect, to_page: Matrix) -> Shape | None:
    """None if it is neither a thin line, a filled rectangle nor a small mark."""
    count, (shorter, longer) = pdfium.FPDFPath_CountSegments(handle), sorted((rect.width, rect.height))
    if count > _MOST_SEGMENTS or shorter > _TALLEST_HIGHLIGHT:
        return None
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    pdfium.FPDFPath_GetDrawMode(handle, filled, stroked)
    colour = colour_of(handle, pdfium.FPDFPageObj_GetFillColor if filled else pdfium.FPDFPageObj_GetStrokeColor)
    fill = colour if count <= 5 and filled and not stroked else None
    if longer < min(_LARGEST_BULLET, 1.4 * shorter):
        paint = operation("rg" if filled else "RG 0.7 w", *(part / 255 for part in colour[:3]))
        return Shape(number, rect, fill, b" ".join([paint, *_outline(handle, to_page), b"f" if filled else b"s"]))
    return Shape(number, rect, fill) if fill or shorter < _THINNEST_PANEL else None


def colour_of(handle: Any, get: Any) -> tuple[int, int, int, int]:
    parts = [ctypes.c_uint() for _ in range(4)]
    get(handle, *parts)
    red, green, blue, opacity = (part.value for part in parts)
    return red, green, blue, opacity


def _outline(handle: Any, to_page: Matrix) -> Iterator[bytes]:
    x, y, waiting = ctypes.c_float(), ctypes.c_float(), list[float]()
    for index in range(pdfium.FPDFPath_CountSegments(handle)):
        segment = pdfium.FPDFPath_GetPathSegment(handle, index)
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        waiting += to_page.transform((x.value, y.value))
        kind = pdfium.FPDFPathSegment_GetType(segment)
        if kind != pdfium.FPDF_SEGMENT_BEZIERTO or len(waiting) == 6:
            yield operation("c" if len(waiting) == 6 else "m" if kind == pdfium.FPDF_SEGMENT_MOVETO else "l", *waiting)
            waiting = []
