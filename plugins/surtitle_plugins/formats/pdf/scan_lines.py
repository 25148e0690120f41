"""Mends the lines that OCR finds on a page: it was made for slides, which have no narrow gutters or loose lines."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

import cv2
import numpy as np

from surtitle.api import Box, Pixels
from surtitle.layout.grouping import chains
from surtitle.layout.text import UNSPACED_LETTER, Line, same_colour
from surtitle_plugins.formats.pdf.grouping import SENTENCE_END
from surtitle_plugins.formats.pdf.model import NARROWEST_PROSE

# In ems.
_NARROWEST_GUTTER, _SHORTEST_GUTTER, _WIDEST_WORD_GAP = 0.6, 5, 2.5
_SMALL_PRINT = 36
"""In pixels."""
_BOLD = 1.17
"""How much thicker than the body's the strokes of bold text are, at least."""


def mended(lines: Sequence[Line], pixels: Pixels) -> list[Line]:
    """For level lines."""
    ink = np.zeros(pixels.shape[:2], bool)
    for line in lines:
        ink[line.box.slices] |= line.mask > 0
    whole = _rejoined([part for line in lines for part in _parted(line, ink)], ink)
    return [_completed(_in_full_colour(line, pixels), pixels) for line in _weighed(_sized_alike(whole))]


def unread_rows(pixels: Pixels, lines: Sequence[Line]) -> Iterator[Box]:
    """Rows of letter-sized marks beside what was read. Lengths are for 200 dpi."""
    grey = cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)
    marks = cv2.adaptiveThreshold(grey, 1, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY_INV, 41, 20)
    for line in lines:
        marks[line.box.padded(4).slices] = 0
    _, labels, stats, _ = cv2.connectedComponentsWithStats(marks)
    is_a_letter = (stats[:, cv2.CC_STAT_HEIGHT] > 8) & (
        stats[:, cv2.CC_STAT_WIDTH : cv2.CC_STAT_AREA].max(axis=1) < 120
    )
    letters = is_a_letter[labels].astype(np.uint8)
    rows = cv2.morphologyEx(letters, cv2.MORPH_CLOSE, np.ones((1, 35), np.uint8))
    for *edges, area in cv2.connectedComponentsWithStats(rows)[2][1:].tolist():
        row = Box(*edges)
        is_a_row = 12 < row.height < 130 and row.width > max(300, 6 * row.height) and area > 0.35 * row.area
        if is_a_row and cv2.connectedComponents(letters[row.slices])[0] > 10:
            yield row


def _is_a_gutter(left: int, right: int, line: Line, ink: Pixels) -> bool:
    """Whether a blank strip runs up or down from this gap, with other lines on both sides of it."""
    size, box = round(line.size), line.box
    reach, width = _SHORTEST_GUTTER * size, round(_NARROWEST_GUTTER * size)
    for rows in (slice(max(0, box.y - reach), box.y), slice(box.bottom, box.bottom + reach)):
        blank = ink[rows, left:right].sum(axis=0) == 0
        sides = ink[rows, max(0, left - 6 * size) : left], ink[rows, right : right + 6 * size]
        is_wide = len(blank) >= width and np.convolve(blank, np.ones(width), "valid").max() == width
        if is_wide and all(side.any(axis=1).sum() > size for side in sides):
            return True
    return False


def _parted(line: Line, ink: Pixels) -> Iterator[Line]:
    pairs = [
        (at, one, other) for at, (one, other) in enumerate(pairwise(line.words), 1) if one.box.area and other.box.area
    ]
    usual = median([other.box.x - one.box.right for _, one, other in pairs] or [0])
    cuts = []
    for at, one, other in pairs:
        gap = other.box.x - one.box.right
        # A typewriter's spaces often stand under each other.
        is_wide = gap > max(_NARROWEST_GUTTER * line.size, min(1.4 * usual, 1.1 * line.size))
        is_another_label = gap > 0.8 * line.size and not same_colour(one.style.colour, other.style.colour)
        if is_another_label or (is_wide and _is_a_gutter(one.box.right, other.box.x, line, ink)):
            cuts.append(at)
    if not cuts:
        yield line
        return
    for start, end in pairwise([0, *cuts, len(line.words)]):
        words = [*line.words[start : end - 1], replace(line.words[end - 1], text=line.words[end - 1].text.rstrip())]
        box = Box.around(word.box for word in words if word.box.area).clipped(line.box)
        mask, text = line.mask[box.relative_to(line.box).slices], "".join(word.text for word in words)
        part = replace(line, text=text, box=box, mask=mask, words=tuple(words))
        yield replace(part, bulleted=False, marker=None) if start else part


def _rejoined(lines: Sequence[Line], ink: Pixels) -> list[Line]:
    """A loose line is found in pieces. The lines above and below it run through the gap."""
    rows: list[tuple[int, Line]] = []
    for number, piece in sorted(enumerate(lines), key=lambda each: each[1].box.x):
        at = next((at for at, (_, start) in enumerate(rows) if _goes_on(start, piece, lines, ink)), None)
        if at is None:
            rows.append((number, piece))
        else:
            rows[at] = rows[at][0], _joined(rows[at][1], piece, ink)
    return [line for _, line in sorted(rows, key=lambda each: each[0])]


def _goes_on(start: Line, piece: Line, lines: Sequence[Line], ink: Pixels) -> bool:
    size, left, right = start.size, start.box.right, piece.box.x
    if abs(start.baseline - piece.baseline) > 0.4 * size or not -size / 2 < right - left < _WIDEST_WORD_GAP * size:
        return False
    over = (each for each in lines if each.box.x < left - size and right + size / 3 < each.box.right)
    return (
        not (piece.bulleted or start.right_to_left)
        and sum(abs(each.baseline - start.baseline) < 3.5 * size for each in over) > (not piece.text[0].islower())
        and not _is_a_gutter(left, right, start, ink)
    )


def _joined(start: Line, piece: Line, ink: Pixels) -> Line:
    space, box = " " * (not UNSPACED_LETTER.match(piece.text)), Box.around([start.box, piece.box])
    words = *start.words[:-1], *(replace(last, text=last.text + space) for last in start.words[-1:]), *piece.words
    size = max(start, piece, key=lambda each: len(each.text)).size
    return replace(
        start, size=size, text=start.text + space + piece.text, box=box, mask=ink[box.slices].copy(), words=words
    )


def _sized_alike(lines: list[Line]) -> list[Line]:
    """Sizes are estimates, which must not part a paragraph. A line is as large as most of its sentence's lines."""
    following = {}
    for above in lines:
        under = (each for each in lines if each.box.overlap_x(above.box) > 0 and each.baseline > above.box.bottom)
        if (line := min(under, key=lambda each: each.baseline, default=None)) and _runs_on(above, line):
            following[above] = line
    sizes: dict[Line, float] = {}
    for chain in chains(lines, following):
        sizes |= dict.fromkeys(chain, median(line.size for line in chain for _ in line.text))
    return [replace(line, size=sizes[line]) for line in lines]


def _runs_on(above: Line, line: Line) -> bool:
    smaller, size = sorted((above.size, line.size))
    is_full = above.box.width > max(NARROWEST_PROSE * size, line.box.width - 2 * size)
    is_flush = min(abs(above.box.x - line.box.x), abs(above.box.centre_x - line.box.centre_x)) < 2 * size
    return (
        is_flush
        and size < 1.3 * smaller
        and line.baseline - above.baseline < 2.2 * size
        and not (line.bulleted or SENTENCE_END.search(above.text))
        and (line.text[0].islower() or (is_full and above.bold == line.bold and same_colour(above.colour, line.colour)))
    )


def _weighed(lines: list[Line]) -> list[Line]:
    """A scanner thickens all small print, so bold is what is thicker than the rest."""
    if sum(len(line.text) for line in lines) < 200:
        return lines
    strokes = {line: _stroke(line) for line in lines}
    body, usual = (
        median(of(line) for line in lines for _ in line.text) for of in (lambda line: line.size, strokes.__getitem__)
    )
    return [
        replace(
            line,
            bold=line.bold and (line.size > 1.6 * body or strokes[line] > _BOLD * usual * (line.size / body) ** 0.5),
        )
        for line in lines
    ]


def _in_full_colour(line: Line, pixels: Pixels) -> Line:
    """Thin strokes blur into the paper, so only their cores come near the ink's colour."""
    crop = pixels[line.box.slices].astype(int)
    ink, paper = crop[line.mask > 0], crop[line.mask == 0]
    if not (len(ink) and len(paper)):
        return line
    ground = np.median(paper, axis=0)
    core = np.median(ink[np.argsort(np.abs(ink - ground).sum(axis=1))[-len(ink) // 8 :]], axis=0)
    gain = 1.25 if line.size < _SMALL_PRINT else 1
    blue, green, red = (ground + gain * (core - ground)).clip(0, 255).astype(int).tolist()
    return replace(line, colour=(blue, green, red))


def _completed(line: Line, pixels: Pixels) -> Line:
    """Where lines stand close, the tips of tall letters are cut off. They would be left when the rest is erased."""
    area = line.box.padded(0.5 * line.size).clipped(Box.of_shape(pixels.shape))
    crop, known = pixels[area.slices].astype(np.int16), np.zeros((area.height, area.width), bool)
    known[line.box.relative_to(area).slices] = line.mask > 0
    paper = np.median(crop[::2, ::3].reshape(-1, 3), axis=0)
    is_ink = np.abs(crop - line.colour).sum(axis=2) < 1.5 * np.abs(crop - paper).sum(axis=2)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(is_ink.astype(np.uint8))
    _, tops, widths, heights, _ = stats.T
    own = (tops > 0) & (tops + heights < area.height) & (widths < 3 * line.size)
    own &= np.bincount(labels[known], minlength=len(own)) > 0
    mask = (known | own[labels]).astype(np.uint8)
    box = Box(*cv2.boundingRect(mask))
    return replace(line, box=box.moved(area.x, area.y), mask=mask[box.slices] > 0) if box.area else line


def _stroke(line: Line) -> float:
    """Its ink's area over its outline's length, which is half a stroke's width."""
    mask = cv2.copyMakeBorder((line.mask > 0).astype(np.int8), 1, 1, 1, 1, cv2.BORDER_CONSTANT)
    return float(mask.sum() / max(1, sum(np.count_nonzero(np.diff(mask, axis=axis)) for axis in (0, 1))))
