"""Draws the pages of an original or its translation for the review, and says where each passage is on them.

Everything here is slow. Opened pages hold no file and nothing native, so they need no closing.
"""

import ctypes
import math
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import pypdfium2
from PIL import Image, ImageOps

from surtitle.api import Box, Pixels, SurtitleError
from surtitle.api.documents import MOST_BYTES
from surtitle.documents.kinds import IMAGES
from surtitle.documents.locating import PageText, Sought
from surtitle.documents.review import Files, Row
from surtitle.documents.spread import GRID, Pages, Places, on_a_grid_of
from surtitle.layout.image_files import flattened, opened_image
from surtitle.layout.libreoffice import convert, find_libreoffice
from surtitle.layout.pdfium_lock import PDFIUM
from surtitle.storage.files import read_limited

_MOST_PIXELS = 16_000_000
_MOST_PAGES_TRIED = 30
_REACH = 2
"""How many pages from the expected one a passage is looked for, in a file whose pages are fixed."""


def open_pages(files: Files, rows: Sequence[Row], translated: bool, stop: threading.Event) -> Pages:
    path = files.output if translated else files.original
    suffix = path.suffix.lower()
    if suffix in IMAGES:
        return _ImagePages(path, rows)
    if suffix == ".pdf" and not translated:
        return _OriginalPdfPages(path, files.password, rows)
    texts = [(row, row.translation) for row in rows if translated]
    # An output has the original of a passage that would not fit. In a bilingual one, the translation is what counts.
    texts += [(row, row.source) for row in rows if not (translated and files.bilingual)]
    content = read_limited(path, MOST_BYTES)
    if suffix == ".pdf":
        return _PdfPages(path.name, content, files.password, texts, reflowed=files.bilingual)
    if not (program := find_libreoffice()):
        raise SurtitleError("Install LibreOffice to see the pages of Office files here.")
    return _PdfPages(path.name, convert(program, content, suffix, ".pdf", path.name, stop), None, texts, reflowed=True)


class _PdfPages:
    def __init__(
        self, name: str, content: bytes, password: str | None, texts: Iterable[tuple[Row, str]], reflowed: bool
    ) -> None:
        """`reflowed` means that a passage's page number says nothing about where it is in this file."""
        self._name, self._content, self._password, self._reflowed = name, content, password, reflowed
        self._sought = Sought(texts)
        self._texts: dict[int, PageText] = {}
        self._places: dict[int, Places] = {}
        with self._opened() as pdf:
            with PDFIUM:
                self.count = len(pdf)
            for number in range(self.count if reflowed else 0):
                self._read(pdf, number)

    def draw(self, number: int, width: int) -> Pixels:
        with (
            self._opened() as pdf,
            PDFIUM,
            closing(pdf[number]) as page,
            closing(page.render(scale=_scale(page.get_size(), width))) as bitmap,
        ):
            return np.array(bitmap.to_numpy()[..., :3])

    def places(self, number: int) -> Places:
        if number not in self._places:
            places = defaultdict[Row, list[Box]](list)
            with self._opened() as pdf:
                found = list(self._read(pdf, number).places(self._sought))
                with PDFIUM, closing(pdf[number]) as page, closing(page.get_textpage()) as text:
                    for row, run in found:
                        rectangles = map(text.get_rect, range(text.count_rects(run.start, len(run))))
                        places[row] += (_on_the_grid(page, *each) for each in rectangles)
            self._places[number] = {row: _gathered(boxes) for row, boxes in places.items() if boxes}
        return self._places[number]

    def page_of(self, row: Row, near: int) -> int | None:
        numbers = sorted(range(self.count), key=lambda number: abs(number - near))
        wanted = self._sought.letters_by_owner.get(row, ())
        with self._opened() as pdf:
            texts = ((each, self._read(pdf, each)) for each in numbers[: None if self._reflowed else 2 * _REACH + 1])
            likely = (number for number, text in texts if any(map(text.may_hold, wanted)))
            return next((each for each in islice(likely, _MOST_PAGES_TRIED) if row in self.places(each)), None)

    def _read(self, pdf: Any, number: int) -> PageText:
        if number not in self._texts:
            with PDFIUM, closing(pdf[number]) as page, closing(page.get_textpage()) as text:
                # One by one, because the text as a whole leaves some out, and so is counted differently.
                codes = [pypdfium2.raw.FPDFText_GetUnicode(text.raw, at) for at in range(text.count_chars())]
            self._texts[number] = PageText("".join(chr(min(code, 0x10FFFF)) for code in codes))
        return self._texts[number]

    @contextmanager
    def _opened(self) -> Iterator[Any]:
        """The lock is taken for each step, so that a running job is not held up."""
        try:
            with PDFIUM:
                pdf = self._unlocked()
            try:
                yield pdf
            finally:
                with PDFIUM:
                    pdf.close()
        except pypdfium2.PdfiumError as error:
            raise SurtitleError("The pages of {name} cannot be drawn.", self._name) from error

    def _unlocked(self) -> Any:
        try:
            return pypdfium2.PdfDocument(self._content, self._password)
        except pypdfium2.PdfiumError:  # The password may have been meant for another file.
            return pypdfium2.PdfDocument(self._content)


class _OriginalPdfPages(_PdfPages):
    """Its passages know where they were read, even on a scan. Only a bookmark or the like must be searched for."""

    def __init__(self, path: Path, password: str | None, rows: Sequence[Row]) -> None:
        texts = ((row, row.source) for row in rows)
        super().__init__(path.name, read_limited(path, MOST_BYTES), password, texts, reflowed=False)
        self._areas = _areas_by_page(rows)

    def places(self, number: int) -> Places:
        found, known = super().places(number), defaultdict[Row, list[Box]](list)
        with self._opened() as pdf, PDFIUM, closing(pdf[number]) as page:
            for row, area in self._areas[number]:
                known[row].append(_on_the_grid(page, *area))
        return {row: boxes for row, boxes in found.items() if not _areas_of(row)} | known

    def page_of(self, row: Row, near: int) -> int | None:
        return _nearest_page(row, near) if _areas_of(row) else super().page_of(row, near)


def _areas_of(row: Row) -> list[tuple[int, Sequence[float]]]:
    return [area for passage in row.passages for area in passage.areas]


def _areas_by_page(rows: Iterable[Row]) -> dict[int, list[tuple[Row, Sequence[float]]]]:
    areas = defaultdict[int, list[tuple[Row, Sequence[float]]]](list)
    for row in rows:
        for page, area in _areas_of(row):
            areas[page - 1].append((row, area))
    return areas


def _nearest_page(row: Row, near: int) -> int | None:
    return min((page - 1 for page, _ in _areas_of(row)), key=lambda number: abs(number - near), default=None)


class _ImagePages:
    def __init__(self, path: Path, rows: Sequence[Row]) -> None:
        self._path, self._areas = path, _areas_by_page(rows)
        self._sizes: dict[int, tuple[int, int]] = {}
        with opened_image(path) as image:
            self.count: int = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1

    def draw(self, number: int, width: int) -> Pixels:
        with opened_image(self._path) as image:
            image.seek(number)
            upright = Image.fromarray(flattened(ImageOps.exif_transpose(image)))
        self._sizes[number], scale = upright.size, _scale(upright.size, width)
        return np.array(upright.resize((math.ceil(scale * upright.width), math.ceil(scale * upright.height))))

    def places(self, number: int) -> Places:
        if number not in self._sizes:
            self.draw(number, 1)
        places = defaultdict[Row, list[Box]](list)
        for row, area in self._areas[number]:
            places[row].append(on_a_grid_of(self._sizes[number], Box.between(*area)))
        return dict(places)

    def page_of(self, row: Row, near: int) -> int | None:
        return _nearest_page(row, near)


def _scale(size: tuple[float, float], width: int) -> float:
    return min(width / size[0], math.sqrt(_MOST_PIXELS / (size[0] * size[1])))


def _on_the_grid(page: Any, left: float, bottom: float, right: float, top: float) -> Box:
    """As the page is shown: cropped and turned."""
    corners = []
    for corner in (left, bottom), (right, top):
        x, y = ctypes.c_int(), ctypes.c_int()
        pypdfium2.raw.FPDF_PageToDevice(page.raw, 0, 0, GRID, GRID, 0, *corner, x, y)
        corners.append(Box(x.value, y.value, 0, 0))
    return Box.around(corners)


def _gathered(pieces: Iterable[Box]) -> list[Box]:
    """One box for words and lines that lie together."""
    boxes: list[Box] = []
    for piece in pieces:
        size = max(GRID / 100, min(piece.width, piece.height))
        while boxes and boxes[-1].overlaps(piece.padded(1.5 * size, 2.5 * size)):
            piece = Box.around((boxes.pop(), piece))
        boxes.append(piece)
    return boxes
