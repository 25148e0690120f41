"""Sets styled runs in lines of a given width. Qt does the shaping, the line breaking and the direction."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QGlyphRun, QPainter, QTextLayout, QTextLine, QTextOption

from surtitle.api import Box
from surtitle.layout.fonts import font_for
from surtitle.layout.rect import Rect
from surtitle.layout.runs import InlineObject, Run, StyledText, Words
from surtitle.layout.text import Alignment

LEADING = 1.16
_PLACEHOLDER = "0"
"""Keeps an inline object's place, and is ordered like a number."""
_HIGHLIGHT = -0.88, 0.24
"""Its top and its bottom, in ems from the baseline. Qt's own would cover the tails of the line above."""


class _Piece(NamedTuple):
    """A run, or the part of one that has one font."""

    start: int
    end: int
    run: Run
    font: QFont


class Typesetter:
    """Shapes one paragraph, which can then be wrapped at any width. `scale` turns the runs' lengths into pixels."""

    def __init__(self, text: StyledText, scale: float) -> None:
        self._language, self.scale = text.language, scale
        self._pieces: list[_Piece] = []
        self._units = b""  # Qt counts in UTF-16.
        for run in text.runs:
            font = font_for(run.style.face, text.language, round(run.style.size * scale), text.family)
            if isinstance(run, InlineObject):
                extra = run.box.width * scale - QFontMetricsF(font).horizontalAdvance(_PLACEHOLDER)
                font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, extra)
            for letters, own in self._split(run, font) if isinstance(run, Words) else [(_PLACEHOLDER, font)]:
                start = len(self._units) // 2
                self._units += letters.encode("utf-16-le", "replace")
                self._pieces.append(_Piece(start, len(self._units) // 2, run, own))
        self._option = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
        directions = Qt.LayoutDirection
        self._option.setTextDirection(directions.RightToLeft if text.language.right_to_left else directions.LeftToRight)
        self._option.setUseDesignMetrics(True)
        self.layout = QTextLayout(self._units.decode("utf-16-le"), font)
        self.layout.setFormats([_format(piece) for piece in self._pieces])
        self.layout.setCacheEnabled(True)

    def wrap(self, width: float, indent: float = 0, break_words: bool = False) -> list[float]:
        """Each line's width. A negative indent hangs the first line."""
        return self.wrap_within(lambda number: width - max(0, -indent if number else indent), break_words)

    def wrap_within(self, width_of: Callable[[int], float], break_words: bool) -> list[float]:
        """As `wrap`, where each line has a width of its own, by its number."""
        modes = QTextOption.WrapMode
        self._option.setWrapMode(modes.WrapAtWordBoundaryOrAnywhere if break_words else modes.WordWrap)
        self.layout.setTextOption(self._option)
        widths: list[float] = []
        self.layout.beginLayout()
        while (line := self.layout.createLine()).isValid():
            line.setLineWidth(max(1, width_of(len(widths))))
            widths.append(line.naturalTextWidth())
        self.layout.endLayout()
        return widths

    def heights(self, line: QTextLine) -> Iterator[tuple[int, float, float]]:
        """For each piece of the line: its size, and the top and bottom of its ink from the baseline."""
        first, last = line.textStart(), line.textStart() + line.textLength()
        for start, end, run, font in (piece for piece in self._pieces if piece.start < last and first < piece.end):
            if isinstance(run, Words):
                ink = QFontMetricsF(font).tightBoundingRect(self._text(max(start, first), min(end, last)))
                top, bottom = ink.top(), ink.bottom()
                if run.style.highlight:
                    above, below = (edge * font.pixelSize() for edge in _HIGHLIGHT)
                    top, bottom = min(top, above), max(bottom, below)
            else:
                top, bottom = ((edge - run.baseline) * self.scale for edge in (run.box.top, run.box.bottom))
            yield font.pixelSize(), top, bottom

    def objects(self, line: QTextLine, baseline: float) -> Iterator[tuple[InlineObject, Rect]]:
        """The places that the line keeps free."""
        for start, end, run, _ in self._pieces:
            if isinstance(run, InlineObject) and 0 <= start - line.textStart() < line.textLength():
                left = min(each.positions()[0].x() for each in line.glyphRuns(start, end - start))
                top, bottom = (baseline + (edge - run.baseline) * self.scale for edge in (run.box.top, run.box.bottom))
                yield run, Rect(left, top, left + run.box.width * self.scale, bottom)

    def draw_highlights(self, painter: QPainter, line: QTextLine, origin: QPointF) -> None:
        for start, end, run, font in self._pieces:
            if isinstance(run, Words) and run.style.highlight:
                top, bottom = (line.y() + line.ascent() + edge * font.pixelSize() for edge in _HIGHLIGHT)
                start, end = start + run.text.startswith(" "), end - run.text.endswith(" ")
                for glyphs in line.glyphRuns(start, max(0, end - start)):
                    span = glyphs.boundingRect()
                    area = QRectF(span.left() - 2, top, span.width() + 4, bottom - top)
                    painter.fillRect(area.translated(origin), QColor(*run.style.highlight))

    def _split(self, words: Words, font: QFont) -> Iterator[tuple[str, QFont]]:
        """Leaves it to Qt to find a font for the letters that this one lacks."""
        yield words.text, font

    def _text(self, start: int, end: int) -> str:
        return self._units[2 * start : 2 * end].decode("utf-16-le", "replace")


def _format(piece: _Piece) -> QTextLayout.FormatRange:
    span, style = QTextLayout.FormatRange(), piece.run.style
    span.start, span.length = piece.start, piece.end - piece.start
    span.format.setFont(piece.font)
    span.format.setForeground(QColor(*style.colour) if isinstance(piece.run, Words) else QColor(0, 0, 0, 0))
    if style.stroke is not None:
        span.format.setFontUnderline(style.stroke > 0)
        span.format.setFontStrikeOut(style.stroke <= 0)
    return span


def glyph_runs(text: StyledText) -> list[QGlyphRun]:
    """Tells which fonts draw the text."""
    typesetter = Typesetter(text, 16)
    typesetter.wrap(10**6)
    return typesetter.layout.glyphRuns()


def lacks_glyphs(text: StyledText) -> bool:
    return any(0 in run.glyphIndexes() for run in glyph_runs(text))


class Typeset:
    """Paragraphs whose lengths are in ems, ready to paint.

    The origin is the left end of the first baseline.
    """

    def __init__(
        self,
        typesetters: Sequence[Typesetter],
        width: int,
        alignment: Alignment,
        break_words: bool = False,
        leading: float = LEADING,
    ) -> None:
        self.size = size = round(typesetters[0].scale)
        self.fits_width = True
        self._typesetters, self._width, self._break_words = typesetters, width, break_words
        self._origins: list[QPointF] = []
        self.lines: list[Box] = []
        """Each line's ink."""
        self.objects: list[tuple[InlineObject, Rect]] = []
        baseline = 0.0
        for typesetter in self._typesetters:
            for number, used in enumerate(typesetter.wrap(width, break_words=break_words)):
                line = typesetter.layout.lineAt(number)
                sizes, tops, bottoms = zip(*typesetter.heights(line), strict=True)
                if self.lines:
                    # Tall scripts need more than the usual distance between lines.
                    clear = size / (24 if number else 10)
                    baseline = max(baseline + leading * max(sizes), self.lines[-1].bottom - min(tops) + clear)
                    baseline += 0 if number else size / 10
                left = alignment.value * (width - used)
                self._origins.append(QPointF(left, baseline - line.ascent()))
                line.setPosition(self._origins[-1])
                self.lines.append(Box.between(left, baseline + min(tops), left + used, baseline + max(bottoms)))
                self.objects += typesetter.objects(line, baseline)
                self.fits_width &= used < width + 1
        self.last_baseline = baseline
        self.ink = Box.around(self.lines)

    def draw(self, painter: QPainter, x: float, baseline: float) -> None:
        origins = iter(self._origins)
        for typesetter in self._typesetters:
            # Another width may have been tried since.
            for number, _ in enumerate(typesetter.wrap(self._width, break_words=self._break_words)):
                (line := typesetter.layout.lineAt(number)).setPosition(next(origins))
                typesetter.draw_highlights(painter, line, QPointF(x, baseline))
            typesetter.layout.draw(painter, QPointF(x, baseline))
