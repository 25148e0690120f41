"""A PDF's page as a viewer shows it: its words, and its pixels with and without them."""

import ctypes
import math
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
import pypdfium2.raw as pdfium

from surtitle.api import Pixels
from surtitle.api.documents import DEEPEST_NESTING
from surtitle.layout.channels import distance
from surtitle.layout.rect import Rect

FAINTEST = 24
"""The least contrast at which a letter can be seen."""
_SCALE, _LONGEST_SIDE = 2, 2400
_PRECISION = 64
"""PDFium converts to whole pixels, so it is asked about a picture this many times as large."""
_SMALL_SIGNS = "`´'\"^~¨¯_"
_FIELD_COLOUR = 255, 128, 0
_LONGEST_ADDRESS = 2048


@dataclass(eq=False)
class Word:
    """Lengths are in pixels."""

    text: str
    letters: list[Rect]
    """The ink of each."""
    size: float
    is_drawn: bool
    """Not a scan's hidden text, and not the text behind letters that are drawn as shapes."""
    is_fixed_width: bool
    is_level: bool
    """Or turned by right angles."""
    starts_a_phrase: bool
    phrase: list["Word"] = field(default_factory=list, repr=False)
    """The words of its line, as far as the next wide gap."""

    @cached_property
    def box(self) -> Rect:
        return Rect.around(self.letters)

    @cached_property
    def spots(self) -> list[tuple[str, int, int]]:
        """Each letter with its place. A bracket may be named for its mirror image."""
        places = zip(self.text, self.letters, strict=True)
        return [(letter if letter.isalnum() else "", round(box.left), round(box.top)) for letter, box in places]


@dataclass(frozen=True)
class View:
    """From a page's own space to its pixels."""

    origin: complex
    across: complex
    up: complex

    def transform(self, point: tuple[float, float], /) -> tuple[float, float]:
        at = self.origin + point[0] * self.across + point[1] * self.up
        return at.real, at.imag


@dataclass(frozen=True)
class SeenPage:
    view: View
    words: Sequence[Word]
    pixels: Pixels
    background: Pixels
    """Without the text, and with each form field as a patch of colour."""
    has_pictures: bool
    addresses: Sequence[str]
    """Where its links lead."""

    @cached_property
    def lettered(self) -> Pixels:
        """Where text can be seen."""
        return distance(self.pixels, self.background) >= FAINTEST


def slices_of(box: Rect, margin: float = 0) -> tuple[slice, slice]:
    left, top = max(0, round(box.left - margin)), max(0, round(box.top - margin))
    right, bottom = round(box.right + margin), round(box.bottom + margin)
    return slice(top, max(bottom, top + 1)), slice(left, max(right, left + 1))


def see_page(page: Any, right_half: bool = False) -> SeenPage:
    """Hold the lock. The page loses its text, so load it afresh for anything else."""
    width, height = page.get_size()
    width /= 1 + right_half
    scale = min(_SCALE, _LONGEST_SIDE / max(width, height))
    size = max(1, round(width * scale)), max(1, round(height * scale))
    frame = -size[0] * right_half, 0, size[0] * (1 + right_half), size[1]
    view = _view(page, frame)
    with closing(page.get_textpage()) as text:
        words = [word for word in _words(text, view) if not right_half or word.box.middle[0] > 0]
    for before, word in zip([None, *words], words, strict=False):
        word.phrase = before.phrase if before and not word.starts_a_phrase else []
        word.phrase.append(word)
    pixels, has_pictures = _render(page, size, frame), False
    for each in page.get_objects(max_depth=DEEPEST_NESTING):
        has_pictures |= each.type == pdfium.FPDF_PAGEOBJ_IMAGE
        if each.type == pdfium.FPDF_PAGEOBJ_TEXT:
            pdfium.FPDFPageObj_SetIsActive(each, False)
    background = _render(page, size, frame)
    for area in (area.through(view) for area in _fields(page)):
        if area.right > 0:
            background[slices_of(area, -2)] = _FIELD_COLOUR
    return SeenPage(view, words, pixels, background, has_pictures, list(dict.fromkeys(_addresses(page))))


def text_of(page: Any) -> str:
    """Without its top and bottom margins."""
    view = _view(page, (0, 0, 1000, 1000))
    with closing(page.get_textpage()) as text:
        return " ".join(word.text for word in _words(text, view) if word.is_drawn and 100 < word.box.middle[1] < 900)


def _view(page: Any, frame: tuple[int, int, int, int]) -> View:
    def shown(x: float, y: float) -> complex:
        across, down = ctypes.c_int(), ctypes.c_int()
        pdfium.FPDF_PageToDevice(page, *(_PRECISION * each for each in frame), 0, x, y, across, down)
        return complex(across.value, down.value) / _PRECISION

    origin = shown(0, 0)
    return View(origin, (shown(1000, 0) - origin) / 1000, (shown(0, 1000) - origin) / 1000)


def _render(page: Any, size: tuple[int, int], frame: tuple[int, int, int, int]) -> Pixels:
    pixels = np.full((size[1], size[0], 3), 255, np.uint8)
    bitmap = pdfium.FPDFBitmap_CreateEx(*size, pdfium.FPDFBitmap_BGR, pixels.ctypes.data, pixels.strides[0])
    pdfium.FPDF_RenderPageBitmap(bitmap, page, *frame, 0, 0)
    pdfium.FPDFBitmap_Destroy(bitmap)
    return pixels


def _addresses(page: Any) -> Iterator[str]:
    at, link, found = ctypes.c_int(), pdfium.FPDF_LINK(), ctypes.create_string_buffer(_LONGEST_ADDRESS)
    while pdfium.FPDFLink_Enumerate(page, at, link):
        action = pdfium.FPDFLink_GetAction(link)
        if action and 1 < pdfium.FPDFAction_GetURIPath(page.pdf, action, found, len(found)) <= len(found):
            yield found.value.decode("latin-1")


def _fields(page: Any) -> Iterator[Rect]:
    for index in range(pdfium.FPDFPage_GetAnnotCount(page)):
        annotation, area = pdfium.FPDFPage_GetAnnot(page, index), pdfium.FS_RECTF()
        is_shown = not pdfium.FPDFAnnot_GetFlags(annotation) & pdfium.FPDF_ANNOT_FLAG_HIDDEN
        is_a_field = pdfium.FPDFAnnot_GetSubtype(annotation) == pdfium.FPDF_ANNOT_WIDGET
        pdfium.FPDFAnnot_GetRect(annotation, area)
        pdfium.FPDFPage_CloseAnnot(annotation)
        if is_shown and is_a_field:
            yield Rect(area.left, area.bottom, area.right, area.top)


@dataclass(slots=True)
class _Letter:
    index: int
    text: str
    ink: Rect
    origin: complex
    """In the page's own space, as are the next two."""
    em: complex
    """As long as the font's size, and pointing along the line."""
    advance: float
    follows_a_space: bool


def _letters(text: Any, view: View) -> Iterator[_Letter]:
    handle, matrix, cell = text.raw, pdfium.FS_MATRIX(), pdfium.FS_RECTF()
    left, right, bottom, top, x, y = (ctypes.c_double() for _ in range(6))
    follows_a_space = False
    for index in range(text.count_chars()):
        code = pdfium.FPDFText_GetUnicode(handle, index)
        letter = "-" if code == 2 else chr(code) if code < 0xD800 or 0xE000 <= code < 0x110000 else "\ufffd"
        if letter.isspace() or letter in "\0\u200b":
            # PDFium also puts a space wherever it thinks that it sees one, as in letter-spaced figures.
            follows_a_space |= letter.isspace() and not pdfium.FPDFText_IsGenerated(handle, index)
            continue
        pdfium.FPDFText_GetCharBox(handle, index, left, right, bottom, top)
        pdfium.FPDFText_GetLooseCharBox(handle, index, cell)
        pdfium.FPDFText_GetCharOrigin(handle, index, x, y)
        pdfium.FPDFText_GetMatrix(handle, index, matrix)
        em = complex(matrix.a, matrix.b) * pdfium.FPDFText_GetFontSize(handle, index) or 1
        advance = cell.right - cell.left if abs(em.real) > abs(em.imag) else cell.top - cell.bottom
        (x0, y0), (x1, y1) = view.transform((left.value, top.value)), view.transform((right.value, bottom.value))
        ink = Rect(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))
        if letter in _SMALL_SIGNS and min(ink.width, ink.height) > 0.35 * abs(em * view.across) < ink.height / 1.5:
            letter = "¤"  # The font misnames some larger sign, which must keep its shape.
        yield _Letter(index, letter, ink, complex(x.value, y.value), em, abs(advance), follows_a_space)
        follows_a_space = False


def _gap(one: _Letter, other: _Letter) -> float:
    """In ems, whichever way the line runs. Infinite unless they are of one line and size."""
    step, size = (other.origin - one.origin) / one.em, abs(one.em)
    if abs(step.imag) > 0.2 or abs(other.em - one.em) > 0.15 * size:
        return math.inf
    if step.real < 0 and not _is_right_to_left(one.text + other.text):
        return math.inf if step.real < -0.1 else 0
    return abs(step.real) - (one if step.real >= 0 else other).advance / size


def _is_right_to_left(text: str) -> bool:
    return any("\u0590" <= letter <= "\u08ff" or "\ufb1d" <= letter <= "\ufefc" for letter in text)


def _words(text: Any, view: View) -> Iterator[Word]:
    word: list[_Letter] = []
    gap_before = math.inf
    for letter in _letters(text, view):
        gap = _gap(word[-1], letter) if word else 0
        if word and (letter.follows_a_space or gap > 0.17):
            yield _word(word, text, view, gap_before)
            word, gap_before = [], gap
        word.append(letter)
    if word:
        yield _word(word, text, view, gap_before)


def _word(letters: list[_Letter], text: Any, view: View, gap_before: float) -> Word:
    first = letters[0]
    mode = pdfium.FPDFTextObj_GetTextRenderMode(pdfium.FPDFText_GetTextObject(text, first.index))
    steps = [abs(other.origin - one.origin) / abs(first.em) for one, other in pairwise(letters) if one.text.isalpha()]
    return Word(
        "".join(each.text for each in letters),
        [each.ink for each in letters],
        abs(first.em * view.across),
        is_drawn=mode != pdfium.FPDF_TEXTRENDERMODE_INVISIBLE,
        is_fixed_width=len(steps) > 2 and max(steps) - min(steps) < 0.015 and max(steps) < 0.8,
        is_level=min(abs(first.em.real), abs(first.em.imag)) < 0.05 * abs(first.em),
        starts_a_phrase=gap_before > 1,
    )
