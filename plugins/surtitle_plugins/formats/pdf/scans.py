"""Pages that are pictures: read by OCR, and patched where the old ink is erased."""

from collections.abc import Callable, Sequence
from itertools import groupby
from statistics import median
from typing import NamedTuple

import cv2
import numpy as np
import regex
from pikepdf import Matrix

from surtitle.api import Box, Pixels
from surtitle.layout import text as seen
from surtitle.layout.erasing import erase
from surtitle.layout.rect import Rect
from surtitle.layout.runs import Face, Run, Style, Words
from surtitle_plugins.formats.pdf.geometry import Bitmap, upright
from surtitle_plugins.formats.pdf.model import ASCENT, DESCENT, Clipping, PageBlock, PageLine
from surtitle_plugins.formats.pdf.probe import PageContents
from surtitle_plugins.formats.pdf.prose import WORD

SCALE = 200 / 72
_LONGEST_STAMP = 40
_MARGIN = 0.08
_FEWEST_OUTLINE_CURVES = 300
_NAME = regex.compile(r"\p{P}*[\p{Latin}\p{Cyrillic}\p{Lo}'’-]{2,}[\p{P} ]*")


class Picture(NamedTuple):
    place: Rect
    """In upright space."""
    box: Box
    """Its pixels' place in the scan."""
    jpeg: bytes


def is_scan(found: PageContents) -> bool:
    """Text that was turned into outlines counts too. Real words may be stamped on a scan, or along its edges."""
    letters = sum(glyph.text != " " for glyphs in found.glyphs.values() for glyph in glyphs)
    area = found.space.area
    cover = sum(picture.width * picture.height for picture in found.pictures) / (area.width * area.height)
    if not letters:
        return cover > 0.1 or found.curves > _FEWEST_OUTLINE_CURVES
    return (cover > 0.85 and _letters_inside(found) < _LONGEST_STAMP) or (cover > 0.5 and len(found.hidden) > letters)


def _letters_inside(found: PageContents) -> int:
    count = 0
    for turn, glyphs in found.glyphs.items():
        area = found.space.area.through(upright(0) @ upright(turn))
        top, bottom = area.top + _MARGIN * area.height, area.bottom - _MARGIN * area.height
        count += sum(glyph.text != " " and top < glyph.baseline < bottom for glyph in glyphs)
    return count


class Scan:
    """A page's pixels, the way up that a reader sees them."""

    def __init__(self, unturned: Pixels, area: Rect, turn: int) -> None:
        self.pixels = np.ascontiguousarray(np.rot90(unturned, -turn // 90))
        self._turn = turn
        area = area.through(upright(0) @ upright(turn))
        height, width = self.pixels.shape[:2]
        self._to_points = Matrix(area.width / width, 0, 0, area.height / height, area.left, area.top)

    def crop(self, rect: Rect) -> Pixels:
        """`rect` is in the page's own space."""
        box = Box.between(*rect.through(upright(self._turn) @ self._to_points.inverse()))
        return self.pixels[box.slices].copy()

    def lines(self, found: Sequence[seen.Line]) -> dict[PageLine, seen.Line]:
        """Sizes and fonts are estimates, and text that was set alike must come out alike."""
        kinds: list[list[seen.Line]] = []
        for line in sorted(found, key=lambda line: -len(line.text)):  # A long line's size is measured best.
            slack = 0.13 if len(line.text) > 30 else 0.2
            near = min(kinds, key=lambda kind: abs(kind[0].size - line.size), default=None)
            if near and abs(line.size / median(each.size for each in near) - 1) < slack:
                near.append(line)
            else:
                kinds.append([line])
        kind_of = {line: kind for kind in kinds for line in kind}
        lines = {}
        for line in found:
            alike = kind_of[line]
            size = round(median(each.size for each in alike) * self._to_points.a, 1)
            serif = _mostly(alike, lambda face: face.serif)
            face = Face(serif=serif, bold=line.bold, italic=_mostly([line], lambda face: face.italic))
            colour = next(each.colour for each in found if seen.same_colour(each.colour, line.colour))
            lines[self._line(line, Style(face, size, (*colour[::-1], 255)))] = line
        return lines

    def _line(self, line: seen.Line, style: Style) -> PageLine:
        box = Rect.of(line.box).through(self._to_points)
        baseline = box.top + style.size if line.vertical else self._to_points.transform((0, line.baseline))[1]
        bottom = box.bottom if line.vertical else baseline + DESCENT * style.size
        box = box._replace(top=baseline - ASCENT * style.size, bottom=bottom)
        runs: list[Run] = []
        for is_clipped, group in groupby(line.words, _cannot_be_retyped):
            words = list(group)
            text = "".join(word.text for word in words)
            if is_clipped:
                runs.append(self._clipping(text.rstrip(), style, Box.around(word.box for word in words), baseline))
                text = " " * text.endswith(" ")
            runs += [Words(text, style)] * bool(text)
        runs = runs or [Words(line.text, style)]
        is_prose = not line.turn and any(isinstance(run, Words) and WORD.search(run.text) for run in runs)
        if not is_prose:
            runs = [self._clipping(line.text, style, line.box, baseline)]
        marker = self._clipping("", style, line.marker, baseline) if line.marker else None
        return PageLine(runs, style, box, baseline, listed=line.bulleted, marker=marker, is_prose=is_prose)

    def _clipping(self, text: str, style: Style, box: Box, baseline: float) -> Clipping:
        box = box.padded(1).clipped(Box.of_shape(self.pixels.shape))
        return Clipping(text, style, Rect.of(box).through(self._to_points), baseline, box)

    def has_unread_text(self, found: Sequence[seen.Line]) -> bool:
        """Whether rows of letter-sized marks are left beside what was read."""
        grey = cv2.cvtColor(self.pixels, cv2.COLOR_BGR2GRAY)
        marks = cv2.adaptiveThreshold(grey, 1, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY_INV, 41, 20)
        for line in found:
            marks[line.box.padded(4).slices] = 0
        rows = cv2.morphologyEx(marks, cv2.MORPH_CLOSE, np.ones((1, 35), np.uint8))
        for left, top, width, height, area in cv2.connectedComponentsWithStats(rows)[2][1:]:
            if 12 < height < 130 and width > max(300, 6 * height) and area > 0.45 * width * height:
                letters = cv2.connectedComponentsWithStats(marks[top : top + height, left : left + width])[2][1:]
                if np.count_nonzero((letters[:, cv2.CC_STAT_HEIGHT] > 8) & (letters[:, cv2.CC_STAT_WIDTH] < 120)) > 9:
                    return True
        return False

    def picture(self, box: Box) -> Picture:
        _, jpeg = cv2.imencode(".jpg", self.pixels[box.slices], [cv2.IMWRITE_JPEG_QUALITY, 92])
        return Picture(Rect.of(box).through(self._to_points), box, jpeg.tobytes())

    def patches(self, blocks: Sequence[PageBlock], markers: Sequence[Clipping]) -> list[Picture]:
        """Erases them, and returns the pictures that cover them."""
        erased = [Box.around([self._erase(*line) for line in block.ink]) for block in blocks]
        erased += [erase(self.pixels, each.source, None, each.style.size * SCALE) for each in markers]
        return list(map(self.picture, erased))

    def _erase(self, rect: Rect, size: float, mask: Bitmap) -> Box:
        return erase(self.pixels, Box.between(*rect), mask.unpacked(), size)


def _mostly(lines: Sequence[seen.Line], has: Callable[[Face], bool]) -> bool:
    return sum(len(word.text) * (has(word.style.face) - 0.5) for line in lines for word in line.words) > 0


def _cannot_be_retyped(word: seen.Word) -> bool:
    """OCR flattens a formula, and misreads its signs."""
    return word.kept and (word.style.face.math or not _NAME.fullmatch(word.text))
