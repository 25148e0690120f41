"""Real decks as pictures, with what their files say about every glyph.

A PPTX goes through LibreOffice's tagged export, which marks each paragraph, as PowerPoint's own PDFs do. Install
Carlito, Caladea, Lato, Open Sans and Roboto first, or text overflows its boxes as no audience saw it.
"""

import ctypes
import pickle
import subprocess
import tempfile
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import Path

import cv2
import numpy as np
import platformdirs
import pypdfium2
import pypdfium2.raw as pdfium
import regex

from surtitle.layout.font_names import face_named
from surtitle.layout.runs import Face

CACHE = platformdirs.user_cache_path("surtitle") / "real-slides"
CALL_SCALE, CALL_QUALITY = 0.6, 60
_TAGGED = 'pdf:impress_pdf_Export:{"UseTaggedPDF":{"type":"boolean","value":"true"}}'
_MATHS_FONT = regex.compile(r"(?i:math)|^(CM(MI|SY|EX|BSY|SSI)|EU[FSRE]|MS[AB]M)")
_CHINESE_SERIF = regex.compile("宋|楷|明")
_SMALLEST = 10
"""In pixels. Nobody in an audience reads smaller print."""


@dataclass(frozen=True)
class Glyph:
    text: str
    box: tuple[float, float, float, float]
    """Its ink: left, top, right, bottom."""
    baseline: float
    size: float
    face: Face
    font: str
    colour: tuple[int, int, int]
    paragraph: int | None
    """None where the file does not say."""
    word: int
    upright: bool

    @property
    def is_maths(self):
        return bool(_MATHS_FONT.search(self.font))

    @property
    def is_serif(self):
        return self.face.serif or bool(_CHINESE_SERIF.search(self.font.encode("latin-1").decode(errors="ignore")))


@dataclass
class Slide:
    name: str
    packed: bytes
    glyphs: list[Glyph]

    @property
    def deck(self):
        return self.name.rsplit("-", 1)[0]

    @property
    def pixels(self):
        return cv2.imdecode(np.frombuffer(self.packed, np.uint8), cv2.IMREAD_COLOR)

    @cached_property
    def centres(self):
        return np.array([each.box for each in self.glyphs]).reshape(-1, 2, 2).mean(axis=1)

    def in_a_call(self):
        small = cv2.resize(self.pixels, None, fx=CALL_SCALE, fy=CALL_SCALE, interpolation=cv2.INTER_AREA)
        packed = cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, CALL_QUALITY])[1].tobytes()
        return Slide(self.name, packed, [_scaled(each, CALL_SCALE) for each in self.glyphs])


def decks_in(data, set_aside):
    """Every third deck by name is set aside: nothing is tuned or trained on it."""
    decks = sorted(Path(data, "real/slides").iterdir())
    return [deck for number, deck in enumerate(decks) if (number % 3 == 1) == set_aside]


def slides_in(data, set_aside, most=25):
    """At most `most` from each deck, evenly spread, so that a long deck does not outweigh the others."""
    for deck in decks_in(data, set_aside):
        pages = pypdfium2.PdfDocument(_as_pdf(deck))
        for number in sorted({int(each) for each in np.linspace(0, len(pages) - 1, most)}):
            path = CACHE / f"{deck.stem}-{number + 1}.pickle"
            if not path.exists():
                path.write_bytes(pickle.dumps(_slide(path.stem, pages[number])))
            yield pickle.loads(path.read_bytes())


def _as_pdf(deck):
    CACHE.mkdir(parents=True, exist_ok=True)
    exported = deck if deck.suffix == ".pdf" else CACHE / f"{deck.stem}.pdf"
    if not exported.exists():
        with tempfile.TemporaryDirectory() as profile:
            options = [f"-env:UserInstallation={Path(profile).as_uri()}", "--headless", "--convert-to", _TAGGED]
            subprocess.run(["soffice", *options, "--outdir", CACHE, deck], check=True, capture_output=True)
    return exported


def _slide(name, page):
    width, height = page.get_size()
    scale = min(1920 / width, 1080 / height)
    pixels = page.render(scale).to_numpy()[..., :3].copy()
    glyphs = [_scaled(each, scale) for each in _glyphs(page.get_textpage(), height, _paragraphs(page))]
    shown = [each for each in glyphs if each.size >= _SMALLEST and _is_visible(each, pixels)]
    return Slide(name, cv2.imencode(".png", pixels)[1].tobytes(), shown)


def _paragraphs(page):
    """For each piece of marked content, the number of the paragraph that it is in."""
    owners, numbers = {}, count()

    def walk(element, owner):
        kind = ctypes.create_string_buffer(64)
        length = pdfium.FPDF_StructElement_GetType(element, kind, len(kind))
        if regex.fullmatch(r"P|H\d?|Title|LBody|TD|TH", kind.raw[: length - 2].decode("utf-16-le")):
            owner = next(numbers)
        for index in range(pdfium.FPDF_StructElement_CountChildren(element)):
            if child := pdfium.FPDF_StructElement_GetChildAtIndex(element, index):
                walk(child, owner)
            elif (mark := pdfium.FPDF_StructElement_GetChildMarkedContentID(element, index)) >= 0:
                owners[mark] = owner

    if tree := pdfium.FPDF_StructTree_GetForPage(page):
        for index in range(pdfium.FPDF_StructTree_CountChildren(tree)):
            if top := pdfium.FPDF_StructTree_GetChildAtIndex(tree, index):
                walk(top, None)
        pdfium.FPDF_StructTree_Close(tree)
    return owners


def _glyphs(text_page, height, paragraphs):
    word, last = 0, None
    for index in range(text_page.count_chars()):
        text = chr(pdfium.FPDFText_GetUnicode(text_page, index))
        word += bool(regex.match(r"[\s\p{Han}\p{Hiragana}\p{Katakana}]", text))
        if text.isspace():
            continue
        left, bottom, right, top = text_page.get_charbox(index)
        name, flags, matrix = ctypes.create_string_buffer(200), ctypes.c_int(), pdfium.FS_MATRIX()
        pdfium.FPDFText_GetFontInfo(text_page, index, name, len(name), flags)
        pdfium.FPDFText_GetMatrix(text_page, index, matrix)
        origin, colour = [ctypes.c_double() for _ in "xy"], [ctypes.c_uint() for _ in "rgba"]
        pdfium.FPDFText_GetCharOrigin(text_page, index, *origin)
        pdfium.FPDFText_GetFillColor(text_page, index, *colour)
        drawn = pdfium.FPDFText_GetTextObject(text_page, index)
        mark = pdfium.FPDFPageObj_GetMarkedContentID(drawn)
        font = name.value.decode("latin-1").split("+")[-1]
        # A font that has no bold is thickened by its outline, and one that has no italic is sheared.
        outlined = pdfium.FPDFTextObj_GetTextRenderMode(drawn) == pdfium.FPDF_TEXTRENDERMODE_FILL_STROKE
        upright = matrix.a > 0 and abs(matrix.b) < 0.02 * matrix.a
        face = face_named(font + "-Bold" * outlined + "-Italic" * (upright and matrix.c > 0.1 * matrix.a))
        baseline = height - origin[1].value
        # LibreOffice's marks go astray in the middle of a link.
        if (
            last
            and last.paragraph is not None
            and last.baseline == baseline
            and 0 <= left - last.box[2] < last.size / 2
        ):
            paragraphs[mark] = last.paragraph
        elif mark < 0:
            paragraphs.pop(mark, None)
        last = Glyph(
            text,
            (left, height - top, right, height - bottom),
            baseline,
            pdfium.FPDFText_GetFontSize(text_page, index) * float(np.hypot(matrix.a, matrix.b)),
            face,
            font,
            tuple(each.value for each in colour[:3]),
            paragraphs.get(mark),
            word,
            upright,
        )
        yield last


def _scaled(glyph, scale):
    lengths = {"box": tuple(scale * each for each in glyph.box), "baseline": scale * glyph.baseline}
    return Glyph(**vars(glyph) | lengths | {"size": scale * glyph.size})


def _is_visible(glyph, pixels):
    """A later shape may cover it."""
    left, top, right, bottom = (max(0, round(each)) for each in glyph.box)
    patch = pixels[max(0, top - 1) : bottom + 1, max(0, left - 1) : right + 1].reshape(-1, 3).astype(int)
    if not patch.size or (spread := np.ptp(patch, axis=0).max()) < 25:
        return False
    return np.abs(patch - glyph.colour[::-1]).max(axis=1).min() < max(40, 0.8 * spread)
