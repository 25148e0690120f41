"""Pages as pixels."""

import io
from collections.abc import Iterator
from contextlib import closing, contextmanager
from decimal import Decimal
from typing import Any

import numpy as np
import pikepdf
import pypdfium2
from pikepdf import Dictionary, Name, Rectangle

from surtitle.api import Pixels
from surtitle.layout.pdfium_lock import PDFIUM
from surtitle.layout.rect import Rect
from surtitle_plugins.formats.pdf.geometry import upright
from surtitle_plugins.formats.pdf.opening import items_of, well_formed
from surtitle_plugins.formats.pdf.streams import Rewriter

_LONGEST_SIDE = 1400
"""In points. A larger page is drawn as if it were this size."""


@well_formed()
def shown_box(page: pikepdf.Page) -> Rectangle:
    """A crop box that would show nothing does not count."""
    media = Rectangle(page.mediabox)
    box = Rectangle(page.cropbox) & media if len(items_of(page.cropbox)) == 4 else media
    return box if box.width > 0 and box.height > 0 else media


def rotation_of(page: pikepdf.Page) -> int:
    """In degrees, as a viewer shows it."""
    degrees: object = page.obj.get("/Rotate")
    return int(degrees) // 90 % 4 * 90 if isinstance(degrees, int | Decimal) else 0


@contextmanager
def redrawn(pdf: pikepdf.Pdf, page: pikepdf.Page, rewriter: Rewriter) -> Iterator[Any]:
    """The page in PDFium: rewritten, unrotated and without annotations. Holds the lock."""
    file = io.BytesIO()
    content, resources = rewriter.rewrite(page)
    with pikepdf.new() as copy:
        own = Dictionary(Type=Name.Page, Contents=copy.make_stream(content))
        own.Resources = copy.copy_foreign(pdf.make_indirect(resources))
        own.MediaBox = shown_box(page).as_array()
        copy.pages.append(pikepdf.Page(copy.make_indirect(own)))
        if layers := pdf.Root.get("/OCProperties"):
            copy.Root.OCProperties = copy.copy_foreign(pdf.make_indirect(layers))
        copy.save(file, compress_streams=False, stream_decode_level=pikepdf.StreamDecodeLevel.none)
    with PDFIUM, closing(pypdfium2.PdfDocument(file.getvalue())) as document:
        yield document[0]


def area_of(page: Any) -> Rect:
    return Rect(*page.get_bbox()).through(upright(0))


def render(page: Any, scale: float) -> Pixels:
    scale *= min(1, _LONGEST_SIDE / max(page.get_size()))
    with closing(page.render(scale=scale)) as bitmap:
        return np.array(bitmap.to_numpy()[..., :3])
