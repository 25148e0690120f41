"""Typeset lines as single glyphs, each with the letters that it draws. Lengths are in ems of the block."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby, pairwise

import regex
from PySide6.QtGui import QFont, QRawFont, QTextLayout, QTextLine

from surtitle.api import Language
from surtitle.layout.fonts import font_for
from surtitle.layout.hyphenation import SOFT_HYPHEN
from surtitle.layout.runs import Face, InlineObject, Run, Style, StyledText, Words
from surtitle.layout.typesetting import Typesetter, glyph_runs

EM = 200
"""Qt's sizes are whole pixels, so text is laid out large and scaled down."""
_LINE_BREAK = "\N{LINE SEPARATOR}"


@dataclass(slots=True)
class SetGlyph:
    run: Run
    font: QRawFont
    index: int
    cluster: int
    """Shared by the glyphs that together draw `text`."""
    text: str
    x: float
    y: float
    width: float


@lru_cache(maxsize=20_000)
def _family(letter: str, face: Face, language: Language) -> str:
    runs = glyph_runs(StyledText([Words(letter, Style(face))], language))
    return (runs[0].rawFont() if runs else QRawFont.fromFont(font_for(face, language, EM))).familyName()


class GlyphTypesetter(Typesetter):
    def _split(self, words: Words, font: QFont) -> Iterator[tuple[str, QFont]]:
        """One font to a piece: where Qt falls back on another, it loses track of which letters a glyph draws."""
        face, language = words.style.face, self._language
        for family, letters in groupby(regex.findall(r"\X", words.text), lambda each: _family(each, face, language)):
            font = QFont(font)
            font.setFamilies([family])
            yield "".join(letters), font

    def _with_hard_hyphens(self) -> "GlyphTypesetter":
        """The same lines. Qt loses track of which letters a glyph draws after a soft hyphen."""
        starts = {self.layout.lineAt(number).textStart() for number in range(1, self.layout.lineCount())}
        runs: list[Run] = []
        for start, end, run, _ in self._pieces:
            for first, last in pairwise(sorted({start, end, *(each for each in starts if start < each < end)})):
                text = self._text(first, last)
                hyphen = "-" * (last in starts and text.endswith(SOFT_HYPHEN))
                runs.append(
                    replace(run, text=text.replace(SOFT_HYPHEN, "") + hyphen) if isinstance(run, Words) else run
                )
                runs += [Words(_LINE_BREAK, run.style)] * (last in starts and not text.endswith(_LINE_BREAK))
        hard = GlyphTypesetter(StyledText(runs, self._language), self.scale)
        hard.wrap(10**7)
        return hard

    def lines(self) -> Iterator[list[SetGlyph]]:
        """As last wrapped. Each line's glyphs run from the left, and from x = 0."""
        if SOFT_HYPHEN in self.layout.text():
            yield from self._with_hard_hyphens().lines()
            return
        for number in range(self.layout.lineCount()):
            glyphs = sorted(self._glyphs(self.layout.lineAt(number)), key=lambda glyph: (glyph.x, glyph.width))
            inked = [index for index, glyph in enumerate(glyphs) if not glyph.text.isspace()]
            glyphs = glyphs[inked[0] : inked[-1] + 1] if inked else []
            start = glyphs[0].x if glyphs else 0
            for glyph in glyphs:
                glyph.x -= start
            yield glyphs

    def _glyphs(self, line: QTextLine) -> Iterator[SetGlyph]:
        shaped = line.glyphRuns(line.textStart(), line.textLength(), QTextLayout.GlyphRunRetrievalFlag.RetrieveAll)
        starts = sorted({start for each in shaped for start in each.stringIndexes()})
        ends = dict(zip(starts, [*starts[1:], line.textStart() + line.textLength()], strict=False))
        baseline = line.ascent()
        for each in shaped:
            font, indexes = each.rawFont(), each.glyphIndexes()
            advances = font.advancesForGlyphIndexes(indexes)
            for index, start, at, advance in zip(
                indexes, each.stringIndexes(), each.positions(), advances, strict=True
            ):
                run = self._pieces[bisect_right(self._pieces, start, key=lambda piece: piece.start) - 1].run
                text = self._text(start, ends[start])
                width = (run.box.width * self.scale if isinstance(run, InlineObject) else advance.x()) / EM
                yield SetGlyph(run, font, index, start, text, at.x() / EM, (at.y() - baseline) / EM, width)
