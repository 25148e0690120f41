"""Measures text as Office will set it, in points, with the document's fonts or this computer's substitutes for them."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtGui import QFont, QFontInfo

from surtitle.api import Language
from surtitle.layout.canvas import start_painting
from surtitle.layout.font_names import face_named
from surtitle.layout.fonts import width_in_ems
from surtitle.layout.hyphenation import hyphenated
from surtitle.layout.runs import Face, Style, StyledText, Words
from surtitle.layout.typesetting import Typesetter
from surtitle_plugins.formats.office.paragraph import Piece

_PIXELS_PER_POINT = 10
_SMALLEST_POINTS, _LEAST_SHARE_OF_SMALL_PRINT = 8, 0.75
# The document names the font, so the language must not choose one. Qt finds the letters that the font lacks.
_ANY_LANGUAGE = Language("und", "", "", ("Latin",), None)
_AS_SET = str.maketrans({"\n": "\u2028", "\v": "\u2028", "\r": "", "\t": "\N{EM SPACE}" * 2})


class Font(NamedTuple):
    name: str
    size: float
    bold: bool = False
    italic: bool = False
    capitals: bool = False
    is_code: bool = False


Fonts = Callable[[Piece], Font]
"""Gives the font of each piece of one paragraph."""


class LineSpacing(NamedTuple):
    share: float = 1
    least: float = 0
    exact: float = 0
    ems: float = 0
    """The height of a single line, where the program does not ask the font for it."""
    grid: float = 0
    """Lines take whole steps of this, until they are shrunk."""

    def pitch(self, natural: float, size: float, scale: float) -> float:
        single = self.ems * size or natural
        if self.grid and scale == 1:
            return self.exact or max(math.ceil(single / self.grid), self.share) * self.grid
        return self.exact * scale or max(single * self.share, self.least * scale)


class Paragraph(NamedTuple):
    runs: tuple[tuple[str, Font], ...]
    """At least one, which an empty paragraph has for its height."""
    margins: float = 0
    indent: float = 0
    """Of the first line. A negative one hangs."""
    before: float = 0
    after: float = 0
    spacing: LineSpacing = LineSpacing()
    pictures: float = 0
    """The height of those that stand in its lines."""

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.runs)

    def hyphenated(self, language: Language) -> "Paragraph":
        return self._replace(runs=tuple((hyphenated(text, language), font) for text, font in self.runs))


class Size(NamedTuple):
    width: float
    height: float


@lru_cache(256)
def is_fixed_width(font_name: str) -> bool:
    return face_named(font_name).mono


def shrunk(size: float, scale: float) -> float:
    """In half points, and still readable."""
    least = min(_SMALLEST_POINTS, size * _LEAST_SHARE_OF_SMALL_PRINT)
    return size if scale == 1 else min(size, max(math.floor(size * scale * 2), math.ceil(least * 2)) / 2)


def width_of(text: str, font: Font) -> float:
    return width_in_ems(text.upper() if font.capitals else text, _face(font), _ANY_LANGUAGE) * font.size


def size_of(paragraphs: Sequence[Paragraph], width: float = math.inf, scale: float = 1) -> Size:
    """Wider than `width` if a word is, although the height allows for breaking that word, as Office does."""
    sizes = [_size_of(paragraph, width, scale) for paragraph in paragraphs]
    gaps = sum(each.after for each in paragraphs[:-1]) + sum(each.before for each in paragraphs[1:])
    return Size(max((size.width for size in sizes), default=0), sum(size.height for size in sizes) + gaps)


def without_empty_end(paragraphs: Sequence[Paragraph]) -> Sequence[Paragraph]:
    return paragraphs[: max((at + 1 for at, each in enumerate(paragraphs) if each.text.strip()), default=0)]


@lru_cache(4096)
def _size_of(paragraph: Paragraph, width: float, scale: float) -> Size:
    typesetter, size = _shaped(paragraph.runs, scale)
    room = min(width - paragraph.margins - min(0, paragraph.indent), 10**5) * _PIXELS_PER_POINT
    indent = paragraph.indent * _PIXELS_PER_POINT
    starts = max(0, indent), max(0, -indent)
    widest = max(used + starts[at > 0] for at, used in enumerate(typesetter.wrap(room, indent)))
    if widest > room:
        typesetter.wrap(room, indent, break_words=True)
    lines = map(typesetter.layout.lineAt, range(typesetter.layout.lineCount()))
    heights = ((line.height() + max(0, line.leading())) / _PIXELS_PER_POINT for line in lines)
    return Size(
        paragraph.margins + min(0, paragraph.indent) + widest / _PIXELS_PER_POINT,
        sum(paragraph.spacing.pitch(height, size, scale) for height in heights) + paragraph.pictures,
    )


def _shaped(runs: Sequence[tuple[str, Font]], scale: float) -> tuple[Typesetter, float]:
    """With the largest size in it."""
    words = [
        Words(
            (text.upper() if font.capitals else text).translate(_AS_SET), Style(_face(font), shrunk(font.size, scale))
        )
        for text, font in runs
    ]
    return Typesetter(StyledText(words, _ANY_LANGUAGE), _PIXELS_PER_POINT), max(each.style.size for each in words)


@lru_cache(1024)
def _face(font: Font) -> Face:
    start_painting()
    family = QFontInfo(QFont(font.name or "Arial")).family()
    return Face(family.replace(" ", "").lower(), bold=font.bold, italic=font.italic)
