"""What OCR found on a scanned page, as the page's blocks."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice
from statistics import median

import cv2
import numpy as np
import regex
from pikepdf import Matrix

from surtitle.api import Box, Pixels
from surtitle.layout.reading_order import in_reading_order
from surtitle.layout.rect import Rect
from surtitle.layout.runs import Face, Run, Style, Words
from surtitle.layout.space import Space
from surtitle.layout.text import Block, Line, Word, same_colour
from surtitle_plugins.formats.pdf.addresses import mend_addresses
from surtitle_plugins.formats.pdf.geometry import Bitmap, upright
from surtitle_plugins.formats.pdf.grouping import paragraphs_of
from surtitle_plugins.formats.pdf.model import ASCENT, DESCENT, Clipping, PageBlock, PageLine
from surtitle_plugins.formats.pdf.paragraphs import block_of
from surtitle_plugins.formats.pdf.prose import WORD
from surtitle_plugins.formats.pdf.scan_lines import mended, unread_rows
from surtitle_plugins.formats.pdf.scans import Scan

_LEGIBLE = 0.85
"""Below this confidence a long line is nonsense, and so would its translation be."""
_PLAIN_WORD = regex.compile(r"\p{P}*(?:[\p{Latin}\p{Cyrillic}\p{Lo}'’.-]{2,}|[aAI]|[\d.,]*)[\p{P} ]*")
_FRACTION = regex.compile(r"[¼-¾⅐-⅞] ?")
"""They are taken for each other."""
_MOST_SECOND_LOOKS = 8
_LARGEST_SPECK = 5
"""In points."""


class ReadScan:
    def __init__(self, scan: Scan, read: Callable[[Pixels], Sequence[Block]]) -> None:
        found = read(scan.pixels)
        self._scan = scan
        self._vertical = [block for block in found if block.vertical]
        lines = [line for block in found for line in block.lines]
        lines += _at_a_second_look(scan.pixels, lines, read)
        level = mended([line for line in lines if not (line.turn or line.vertical)], scan.pixels)
        self._found = lines = [*level, *(line for line in lines if line.turn or line.vertical)]
        styles = self._styles(lines)
        self._lines = {line: self._line(line, styles[line]) for line in lines}
        self.lines = list(self._lines.values())
        mend_addresses([self._lines[line] for line in level], {})
        self.boxes = [box for line in self.lines for box in line.boxes]

    def make_room(self, space: Space) -> None:
        """In the unturned space. Neither the old ink nor the paper's grain is in the way."""
        scan = self._scan
        ink = np.zeros(scan.pixels.shape[:2], np.uint8)
        for line in self._found:
            ink[line.box.slices] |= line.mask > 0
            if line.marker:
                ink[line.marker.slices] = 1
        to_cells = Matrix(space.scale, 0, 0, space.scale, -space.area.left * space.scale, -space.area.top * space.scale)
        warp = np.reshape((scan.to_points @ upright(scan.turn) @ upright(0) @ to_cells).shorthand, (3, 2)).T
        cells = cv2.warpAffine(
            cv2.dilate(ink, np.ones((11, 11))), warp, space.mask.shape[::-1], flags=cv2.INTER_NEAREST
        )
        space.mask[cells > 0] = 0
        _, labels, stats, _ = cv2.connectedComponentsWithStats(space.mask)
        sides = stats[:, cv2.CC_STAT_WIDTH : cv2.CC_STAT_HEIGHT + 1]
        space.mask &= (sides.max(axis=1) > _LARGEST_SPECK * space.scale)[labels]

    def blocks(self, page: int, space: Space) -> Iterator[PageBlock]:
        level = {own: line for line, own in self._lines.items() if not line.vertical}
        groups = [Block(tuple(level[line] for line in group)) for group in paragraphs_of(list(level), space)]
        for each in in_reading_order(groups):
            yield self._block([self._lines[line] for line in each.lines], each.lines, page)
        for each in self._vertical:  # Their columns were grouped as they were read.
            if all(self._lines[line].is_prose for line in each.lines):
                block = self._block([self._lines[line] for line in each.lines], each.lines, page)
                yield replace(block, lines=[block.box], leading=1.2 * block.style.size)

    def has_unread_text(self) -> bool:
        """Whether a line was misread or stands on end, or rows of letter-sized marks are left beside what was read."""
        if any(_is_illegible(line) or (line.turn and len(line.text) > 3) for line in self._found):
            return True
        return any(unread_rows(self._scan.pixels, self._found))

    def _styles(self, lines: Sequence[Line]) -> dict[Line, Style]:
        """Sizes, fonts and colours are estimates, and text that was set alike must come out alike."""
        kinds: list[list[Line]] = []
        for line in sorted(lines, key=lambda line: -len(line.text)):  # A long line's size is measured best.
            near = min(kinds, key=lambda kind: abs(kind[0].size - line.size), default=None)
            if near and abs(line.size / median(each.size for each in near) - 1) < (
                0.13 if len(line.text) > 30 else 0.2
            ):
                near.append(line)
            else:
                kinds.append([line])
        styles = {}
        for kind in kinds:
            size = round(median(each.size for each in kind) * self._scan.to_points.a, 1)
            serif = _mostly(kind, lambda face: face.serif)
            for line in kind:
                blue, green, red = next(each.colour for each in kind if same_colour(each.colour, line.colour))
                styles[line] = Style(Face(serif=serif, bold=line.bold), size, (red, green, blue, 255))
        return styles

    def _line(self, line: Line, style: Style) -> PageLine:
        box = Rect.of(line.box).through(self._scan.to_points)
        baseline = self._scan.to_points.transform((0, line.baseline))[1]
        if line.vertical or line.turn:
            baseline = box.top + ASCENT * style.size
        else:
            box = box._replace(top=baseline - ASCENT * style.size, bottom=baseline + DESCENT * style.size)
        runs: list[Run] = []
        for kept, group in groupby(line.words, lambda word: word.kept or bool(_FRACTION.fullmatch(word.text))):
            words = list(group)
            text = "".join(word.text for word in words)
            if kept and _cannot_be_retyped(words):
                runs.append(self._clipping(text.rstrip(), style, Box.around(word.box for word in words), baseline))
                text = " " * text.endswith(" ")
            runs += [Words(text, style)] * bool(text)
        runs = runs or [Words(line.text, style)]
        has_words = any(isinstance(run, Words) and WORD.search(run.text) for run in runs)
        is_prose = has_words and not (line.turn or _is_a_name_or_logo(line, self._found) or _is_illegible(line))
        if not is_prose:
            runs = [self._clipping(line.text, style, line.box, baseline)]
        marker = self._clipping("", style, line.marker, baseline) if line.marker else None
        listed = line.bulleted and not _has_a_smudge_for_a_bullet(line, self._found)
        marker = marker if listed else None
        return PageLine(runs, style, box, baseline, listed=listed, marker=marker, is_prose=is_prose)

    def _clipping(self, text: str, style: Style, box: Box, baseline: float) -> Clipping:
        box = box.padded(1).clipped(Box.of_shape(self._scan.pixels.shape))
        return Clipping(text, style, Rect.of(box).through(self._scan.to_points), baseline, box)

    def _block(self, lines: Sequence[PageLine], parts: Sequence[Line], page: int) -> PageBlock:
        """Weight and slant are misjudged in single lines, so the paragraph has one style."""
        style = max(lines, key=lambda line: len(line.text)).style
        bold = sum(len(each.text) * (each.bold - 0.5) for each in parts) > 0
        italic = _mostly(parts, lambda face: face.italic)
        style = replace(style, face=replace(style.face, bold=bold, italic=italic))
        for line in lines:
            line.runs = [replace(run, style=style) for run in line.runs]
        block = block_of(lines, page, self._scan.turn, ())
        block.ink = [(Rect.of(each.box), each.size, Bitmap.of(each.mask)) for each in parts]
        return block


def _at_a_second_look(pixels: Pixels, known: Sequence[Line], read: Callable[[Pixels], Sequence[Block]]) -> list[Line]:
    """A row that was missed on the whole page is often read when it is seen alone."""
    lines = []
    for row in islice(unread_rows(pixels, known), _MOST_SECOND_LOOKS):
        area = row.padded(6).clipped(Box.of_shape(pixels.shape))
        paper = np.median(pixels[area.slices].reshape(-1, 3), axis=0).tolist()
        margin = row.height
        alone = cv2.copyMakeBorder(
            pixels[area.slices], margin, margin, margin, margin, cv2.BORDER_CONSTANT, value=paper
        )
        found = (line.moved(area.x - margin, area.y - margin) for block in read(alone) for line in block.lines)
        lines += [line for line in found if len(line.text) > 3 and area.contains(line.box)]
    return lines


def _has_a_smudge_for_a_bullet(line: Line, lines: Sequence[Line]) -> bool:
    """Its mark is a speck. Or it goes on flush under another line, and no other bullet is in line with its own."""
    size, own = line.size, line.marker or line.box
    if max(own.width, own.height) < size / 6:
        return True
    flush = [each for each in lines if each is not line and abs(each.box.x - line.box.x) < size / 2]
    has_a_fellow = any(
        each.marker and abs(each.marker.right - own.right) + abs(each.marker.height - own.height) < size / 4
        for each in flush
    )
    return not has_a_fellow and any(
        0 < line.baseline - each.baseline < 2 * size and not each.bulleted for each in flush
    )


def _is_a_name_or_logo(line: Line, lines: Sequence[Line]) -> bool:
    """Or a logo's motto. Other long lines that a slide would keep are typewritten, or touch the paper's edge."""

    def is_kept(each: Line) -> bool:
        return bool(each.words) and all(word.kept for word in each.words)

    if not is_kept(line):
        return False
    near = [line] if _mostly([line], lambda face: face.mono) else lines
    names = (each for each in near if is_kept(each) and len(each.text.split()) < 4 and len(each.words) < 10)
    return any(each.box.padded(0, each.size / 2).overlaps(line.box) for each in names)


def _is_illegible(line: Line) -> bool:
    """Scripts that Tesseract reads score lower, and are judged as they are read."""
    is_latin = 2 * sum(letter.isascii() and letter.isalpha() for letter in line.text) > len(line.text)
    return (
        line.confidence < _LEGIBLE
        and len(line.text) > 15
        and is_latin
        and not any(word.kept and word.style.face.math for word in line.words)
    )


def _mostly(lines: Sequence[Line], has: Callable[[Face], bool]) -> bool:
    return sum(len(word.text) * (has(word.style.face) - 0.5) for line in lines for word in line.words) > 0


def _cannot_be_retyped(kept: Sequence[Word]) -> bool:
    """OCR flattens a formula, and misreads its signs. Names, and words that only look odd, are read well."""
    return any(_FRACTION.fullmatch(word.text) or not _PLAIN_WORD.fullmatch(word.text) for word in kept)
