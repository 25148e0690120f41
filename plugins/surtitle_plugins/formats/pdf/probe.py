"""Asks PDFium what each numbered glyph says, and where and how it is drawn."""

import ctypes
import math
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import pairwise
from typing import Any

import cv2
import numpy as np
import pikepdf
import pypdfium2.raw as pdfium
import regex
from pikepdf import Dictionary, Matrix, Name, Object

from surtitle.api import Pixels
from surtitle.layout.channels import largest_channel
from surtitle.layout.rect import Rect
from surtitle.layout.runs import Face, Style
from surtitle.layout.space import Space, edges_of
from surtitle_plugins.formats.pdf.faces import clusters_of, face_in_use, face_of
from surtitle_plugins.formats.pdf.geometry import upright
from surtitle_plugins.formats.pdf.model import Glyph, Shape
from surtitle_plugins.formats.pdf.paths import colour_of, shape_of
from surtitle_plugins.formats.pdf.rendering import area_of, render
from surtitle_plugins.formats.pdf.streams import Rewriter, Shown, hexadecimal

UNREADABLE = "\ufffd"
_SCALE = 1.5
_FAINTEST_EDGE, _FAINTEST_DRAWN_EDGE = 14, 5
_MEANINGLESS = regex.compile(r"[\p{Cc}\p{Co}\p{Cn}]")
_PRESENTATION_FORMS = regex.compile(r"[\ufb00-\ufdff\ufe70-\ufefc\u2f00-\u2fdf]")


@dataclass(eq=False)
class _Font:
    """Two subsets of one face give the same codes to different letters, so each is only equal to itself."""

    face: Face | None
    """None in vertical writing."""
    clusters: dict[bytes, str]


class Tagger(Rewriter):
    """Makes each glyph an object of its own, which carries its number through PDFium."""

    def __init__(self, pdf: pikepdf.Pdf) -> None:
        super().__init__(pdf, {})
        self.shows: dict[int, tuple[int, _Font, bytes]] = {}
        """Each glyph's first fellow in its operator, its font and its code."""
        self.stand_ins: dict[int, str] = {}
        self._open_marks: list[tuple[int, str | None]] = []
        self._fonts: dict[bytes, _Font] = {}

    def show(self, items: list[Shown | float]) -> bytes:
        if glyphs := [item for item in items if isinstance(item, Shown)]:
            font = self._describe(glyphs[0].font or Dictionary())
            clusters = font.clusters
            self.shows.update((glyph.number, (glyphs[0].number, font, glyph.code)) for glyph in glyphs)
            self.stand_ins.update((glyph.number, clusters[glyph.code]) for glyph in glyphs if glyph.code in clusters)
        return b"\n".join(
            _tagged(item.number, hexadecimal(item.code) + b"Tj") if isinstance(item, Shown) else b"[%.3f]TJ" % item
            for item in items
        )

    def _describe(self, font: Object) -> _Font:
        if (key := font.unparse()) not in self._fonts:
            encoding = font.get("/Encoding")
            vertical = isinstance(encoding, Name) and str(encoding).endswith("-V")
            self._fonts[key] = _Font(None if vertical else face_of(font), clusters_of(font))
        return self._fonts[key]

    def paint(self, number: int, operator: str) -> bytes:
        return _tagged(number, operator.encode())

    def mark(self, operator: str, operands: list[Any]) -> bytes | None:
        """Only the marks of layers stay."""
        if operator != "EMC":
            text = operands[-1].get("/ActualText") if operands and isinstance(operands[-1], Dictionary) else None
            self._open_marks.append((self.count, None if text is None else str(text)))
            return None if operands[:1] == [Name.OC] else b"/Span BMC"
        start, stand_in = self._open_marks.pop() if self._open_marks else (0, None)
        if stand_in is not None and start < self.count:
            self.stand_ins |= dict.fromkeys(range(start, self.count), "") | {start: stand_in}
        return None


def _tagged(number: int, operation: bytes) -> bytes:
    return b"/P<</MCID %d>>BDC %b EMC" % (number, operation)


@dataclass
class PageContents:
    """All that one page draws."""

    space: Space
    """The edges of everything but text."""
    places: Pixels
    """By number: a glyph's origin, and what a step in x and in y comes to in the units of TJ."""
    glyphs: dict[float, list[Glyph]] = field(default_factory=lambda: defaultdict(list))
    """By turn."""
    hidden: list[tuple[int, Rect]] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)
    """In the page's own space, like `hidden` and `pictures`."""
    pictures: list[Rect] = field(default_factory=list)
    curves: int = 0
    has_vertical_text: bool = False
    has_cut_out_text: bool = False
    """Letters that are the outline of a picture or a gradient."""


def probe(page: Any, tagger: Tagger) -> PageContents:
    """Leaves the page's text invisible."""
    area, characters = area_of(page), _characters(page)
    objects = list(_objects(page.raw, pdfium.FPDFPage_CountObjects, pdfium.FPDFPage_GetObject, Matrix()))
    with_text = render(page, _SCALE)
    modes = [pdfium.FPDFTextObj_GetTextRenderMode(handle) for _, handle, _ in objects]
    for kind, handle, _ in objects:
        if kind == pdfium.FPDF_PAGEOBJ_TEXT:
            pdfium.FPDFTextObj_SetTextRenderMode(handle, pdfium.FPDF_TEXTRENDERMODE_INVISIBLE)
    bare = render(page, _SCALE)
    # Text may be covered, clipped, switched off or invisible. The pixels tell, whichever it is.
    inked = Space(cv2.cvtColor(cv2.absdiff(with_text, bare), cv2.COLOR_BGR2GRAY), area)
    pictures = [_bounds(handle).through(outer) for kind, handle, outer in objects if kind == pdfium.FPDF_PAGEOBJ_IMAGE]
    found = PageContents(_edges(bare, area, pictures), np.zeros((tagger.count, 4), np.float32), pictures=pictures)
    found.has_cut_out_text = modes.count(pdfium.FPDF_TEXTRENDERMODE_CLIP) > 3
    by_font: dict[_Font, list[Glyph]] = defaultdict(list)
    shown: list[tuple[int, _Font, Glyph]] = []
    covered: Counter[int] = Counter()
    states: dict[int, _TextState] = {}
    alike: dict[object, Glyph] = {}
    unread: list[tuple[Glyph, object]] = []
    for (kind, handle, outer), mode in zip(objects, modes, strict=True):
        number = pdfium.FPDFPageObj_GetMarkedContentID(handle)
        if kind == pdfium.FPDF_PAGEOBJ_PATH:
            if (segments := pdfium.FPDFPath_CountSegments(handle)) > 5:
                found.curves += segments
            if shape := shape_of(handle, number, _bounds(handle).through(outer), _matrix(handle) @ outer):
                found.shapes.append(shape)
        elif kind == pdfium.FPDF_PAGEOBJ_TEXT and number in tagger.shows:
            first, font, code = tagger.shows[number]
            matrix = _matrix(handle)
            if first not in states:
                # Where a font has no bold, its letters are outlined as well as filled.
                is_thickened = mode == pdfium.FPDF_TEXTRENDERMODE_FILL_STROKE
                face = font.face or Face()
                states[first] = _TextState(handle, matrix, outer, replace(face, bold=True) if is_thickened else face)
            state = states[first]
            found.places[number] = matrix.e, matrix.f, *state.gauge
            text, box = characters.get(number, (" ", None))
            glyph = state.glyph(number, _clean(tagger.stand_ins.get(number, text)), matrix @ outer, box)
            if box:
                alike[font, code] = glyph
            else:
                unread.append((glyph, (font, code)))
            if font.face is None:
                found.has_vertical_text = True
            elif box and text.strip() and not inked.under(box.through(upright(0))).any():
                found.hidden.append((number, box))
                covered[first] += 1
            elif glyph.style.size > 0:
                shown.append((first, font, glyph))
    # Where other text lies over a covered line, a few of its letters seem to show.
    seeming = Counter(first for first, _, glyph in shown if glyph.text != " ")
    for first, font, glyph in shown:
        if covered[first] <= 2 * seeming[first]:
            found.glyphs[states[first].turn].append(glyph)
            by_font[font].append(glyph)
    # PDFium reads only one of two glyphs that are printed over each other, as a shadow and its text are.
    for glyph, key in unread:
        if same := alike.get(key):
            glyph.text, glyph.right = same.text, glyph.left + same.right - same.left
    _correct_faces(by_font)
    return found


def _edges(pixels: Pixels, area: Rect, pictures: list[Rect]) -> Space:
    """Outside pictures there is no noise, so the palest panel counts, even if only its hue differs."""
    steps = largest_channel(cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, np.ones((2, 2))))
    faint = Space((steps > _FAINTEST_DRAWN_EDGE).astype(np.uint8), area)
    for picture in pictures:
        faint.fill(picture.through(upright(0)), taken=False)
    return Space(faint.mask | (edges_of(pixels) > _FAINTEST_EDGE), area)


def _correct_faces(by_font: dict[_Font, list[Glyph]]) -> None:
    text = "".join(glyph.text for glyphs in by_font.values() for glyph in glyphs)
    for glyphs in by_font.values():
        for glyph in glyphs if "ding" in glyphs[0].style.face.family and glyphs[0].style.face.math else ():
            # Wingdings calls its bullets "l" and "Ø".
            glyph.text = UNREADABLE if glyph.text.isalnum() else glyph.text
        widths = {each.text: (each.right - each.left) / each.style.size for each in glyphs if each.text.strip()}
        for each, following in pairwise(glyphs):  # A glyph's box may be wider than its step.
            if each.text in widths and (step := (following.left - each.left) / each.style.size) > 0.1:
                widths[each.text] = min(widths[each.text], step)
        if (face := face_in_use(glyphs[0].style.face, widths, text)) != glyphs[0].style.face:
            for glyph in glyphs:
                glyph.style = replace(glyph.style, face=replace(face, bold=glyph.style.face.bold))


class _TextState:
    """What the glyphs of one operator share."""

    def __init__(self, handle: Any, matrix: Matrix, outer: Matrix, face: Face) -> None:
        size = ctypes.c_float()
        pdfium.FPDFTextObj_GetFontSize(handle, size)
        self._em = Matrix().scaled(size.value, size.value)
        scale = (matrix.a * matrix.d - matrix.b * matrix.c) * size.value / 1000
        self.gauge = (matrix.d / scale, -matrix.c / scale) if scale else (0, 0)
        whole = self._em @ matrix @ outer
        self.turn = round(math.degrees(math.atan2(whole.b, whole.a))) % 360
        colour = colour_of(handle, pdfium.FPDFPageObj_GetFillColor)
        self._style = Style(face, round(abs((whole @ upright(self.turn)).d), 2), colour)

    def glyph(self, number: int, text: str, matrix: Matrix, box: Rect | None) -> Glyph:
        left, baseline = upright(self.turn).transform((matrix.e, matrix.f))
        right = left
        if box:
            turned = box.through(upright(self.turn))
            # PDFium's box stays level with the page, so for slanting text only its middle is true.
            right = 2 * turned.middle[0] - left if self.turn % 90 else turned.right
        return Glyph(number, text, self._style, left, max(left, right), baseline, self._em @ matrix)


@lru_cache(maxsize=4096)
def _clean(text: str) -> str:
    text = _PRESENTATION_FORMS.sub(lambda form: unicodedata.normalize("NFKC", form[0]), text)
    return " " if text.isspace() else _MEANINGLESS.sub(UNREADABLE, regex.sub(r"\s+", " ", text).replace("\xad", "-"))


def _characters(page: Any) -> dict[int, tuple[str, Rect]]:
    found: dict[int, tuple[str, Rect]] = {}
    loose = pdfium.FS_RECTF()
    with closing(page.get_textpage()) as text_page:
        raw = text_page.raw
        for index in range(text_page.count_chars()):
            if pdfium.FPDFText_IsGenerated(raw, index):
                continue
            number = pdfium.FPDFPageObj_GetMarkedContentID(pdfium.FPDFText_GetTextObject(raw, index))
            text = "-" if pdfium.FPDFText_IsHyphen(raw, index) else chr(pdfium.FPDFText_GetUnicode(raw, index))
            text = UNREADABLE if pdfium.FPDFText_HasUnicodeMapError(raw, index) else text
            pdfium.FPDFText_GetLooseCharBox(raw, index, loose)
            box = Rect(loose.left, loose.bottom, loose.right, loose.top)
            if number in found:
                text, box = found[number][0] + text, Rect.around((found[number][1], box))
            found[number] = text, box
    return {
        number: (text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"), box)
        for number, (text, box) in found.items()
    }


def _objects(owner: Any, count: Any, get: Any, outer: Matrix) -> Iterator[tuple[int, Any, Matrix]]:
    for index in range(count(owner)):
        handle = get(owner, index)
        if (kind := pdfium.FPDFPageObj_GetType(handle)) == pdfium.FPDF_PAGEOBJ_FORM:
            inner = _matrix(handle) @ outer
            yield from _objects(handle, pdfium.FPDFFormObj_CountObjects, pdfium.FPDFFormObj_GetObject, inner)
        else:
            yield kind, handle, outer


def _matrix(handle: Any) -> Matrix:
    matrix = pdfium.FS_MATRIX()
    pdfium.FPDFPageObj_GetMatrix(handle, matrix)
    return Matrix(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f)


def _bounds(handle: Any) -> Rect:
    edges = [ctypes.c_float() for _ in range(4)]
    pdfium.FPDFPageObj_GetBounds(handle, *edges)
    return Rect(*(edge.value for edge in edges))
