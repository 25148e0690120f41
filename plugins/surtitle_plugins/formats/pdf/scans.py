"""Pages that are pictures: read by OCR, and patched where the old ink is erased."""

from collections.abc import Iterator, Sequence
from statistics import median

import cv2
import numpy as np
from pikepdf import Matrix

from surtitle.api import Box, Pixels
from surtitle.api.documents import PictureBlock, PictureLine
from surtitle.layout import text as seen
from surtitle.layout.erasing import erase_line
from surtitle.layout.rect import Rect
from surtitle.layout.runs import Face, Style, Words
from surtitle_plugins.formats.pdf.geometry import Bitmap, upright
from surtitle_plugins.formats.pdf.model import ASCENT, DESCENT, PageBlock, PageLine
from surtitle_plugins.formats.pdf.paragraphs import block_of
from surtitle_plugins.formats.pdf.probe import PageContents
from surtitle_plugins.formats.pdf.prose import WORD

SCALE = 200 / 72
_LONGEST_STAMP = 40
_MARGIN = 0.08
_FEWEST_OUTLINE_CURVES = 300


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

    def blocks(self, found: Sequence[PictureBlock], page: int) -> Iterator[PageBlock]:
        for read in found:
            if not any(WORD.search(line.text) for line in read.lines):
                continue
            # Sizes are estimates, and text that was set alike must come out alike.
            alike = (line.size for each in found for line in each.lines if abs(each.size / read.size - 1) < 0.12)
            blue, green, red = read.lines[0].colour
            face = Face(bold=2 * sum(line.bold for line in read.lines) > len(read.lines))
            style = Style(face, round(median(alike) * self._to_points.a, 1), (red, green, blue, 255))
            block = block_of([self._line(line, style) for line in read.lines], page, self._turn, ())
            block.ink = [(Rect.of(line.box), line.size, Bitmap.of(line.mask)) for line in read.lines]
            yield block

    def _line(self, line: PictureLine, style: Style) -> PageLine:
        box = Rect.of(line.box).through(self._to_points)
        baseline = box.top + style.size if line.vertical else self._to_points.transform((0, line.baseline))[1]
        top, bottom = min(box.top, baseline - ASCENT * style.size), max(box.bottom, baseline + DESCENT * style.size)
        box = box._replace(top=top, bottom=bottom)
        return PageLine([Words(line.text, style)], style, box, baseline, listed=line.bulleted)

    def patches(self, blocks: Sequence[PageBlock]) -> Iterator[tuple[Rect, Box, bytes]]:
        """For each block: an area in upright space, its pixels' box, and a JPEG of it without the ink."""
        erased = [Box.around([self._erase(*line) for line in block.ink]) for block in blocks]
        for box in erased:
            _, jpeg = cv2.imencode(".jpg", self.pixels[box.slices], [cv2.IMWRITE_JPEG_QUALITY, 92])
            yield Rect.of(box).through(self._to_points), box, jpeg.tobytes()

    def _erase(self, rect: Rect, size: float, mask: Bitmap) -> Box:
        line = seen.Line("", Box.between(*rect), mask.unpacked() * 255, size, rect.bottom, (0, 0, 0))
        return erase_line(self.pixels, line)
