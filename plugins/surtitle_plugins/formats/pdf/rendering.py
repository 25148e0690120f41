"""Pages as pixels."""

import io
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import numpy as np
import pikepdf
import pypdfium2
from pikepdf import Dictionary, Name

from surtitle.api import Pixels
from surtitle.layout.pdfium_lock import PDFIUM
from surtitle.layout.rect import Rect
from surtitle_plugins.formats.pdf.geometry import upright
from surtitle_plugins.formats.pdf.streams import Rewriter

_LONGEST_SIDE = 1400
"""In points. A larger page is drawn as if it were this size."""


@contextmanager
def redrawn(pdf: pikepdf.Pdf, page: pikepdf.Page, rewriter: Rewriter) -> Iterator[Any]:
    """The page in PDFium: rewritten, unrotated and without annotations. Holds the lock."""
    file = io.BytesIO()
    content, resources = rewriter.rewrite(page)
    with pikepdf.new() as copy:
        own = Dictionary(Type=Name.Page, Contents=copy.make_stream(content))
        own.Resources = copy.copy_foreign(pdf.make_indirect(resources))
        own.MediaBox, own.CropBox = ([float(edge) for edge in box.as_list()] for box in (page.mediabox, page.cropbox))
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
