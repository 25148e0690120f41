"""Separates a line's ink from what it is written on."""

from dataclasses import dataclass, replace
from itertools import pairwise

import cv2
import numpy as np

from surtitle.api import Box, Pixels
from surtitle.layout import channels

_GAPS_IN_A_SHAPE = 0.3
_FAINTEST = 24
_CELL_GAP = 1.3
"""In line heights. No space between words is this wide."""


@dataclass(frozen=True)
class Ink:
    box: Box
    strength: Pixels
    """How far each pixel in `box` is from the background, from 0 to 1."""
    contrast: float
    """The distance from the background that counts as 1."""
    vertical: bool = False
    marker: Box | None = None
    """The bullet or number that was set apart from it."""

    @property
    def mask(self) -> Pixels:
        return self.strength > 0.4

    def columns(self, start: int, stop: int) -> "Ink":
        """The ink between two columns, with its box tight again."""
        tight = Box(*cv2.boundingRect(self.mask[:, start:stop].astype(np.uint8))).moved(start, 0)
        return replace(self, box=tight.moved(self.box.x, self.box.y), strength=self.strength[tight.slices])

    def clusters(self) -> list[tuple[int, int]]:
        """The runs of columns that hold ink."""
        return runs_in(self.mask.max(axis=0))

    def including(self, other: "Ink") -> "Ink":
        box = Box.around((self.box, other.box))
        strength = np.zeros((box.height, box.width), np.float32)
        for each in (self, other):
            part = strength[each.box.relative_to(box).slices]
            np.maximum(part, each.strength, out=part)
        return replace(self, box=box, strength=strength)


def runs_in(flags: Pixels) -> list[tuple[int, int]]:
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


def find_ink(image: Pixels, boxes: list[Box]) -> list[Ink]:
    """Tightens a detector's boxes: joins words and parts table cells."""
    inks = []
    for box in _joined(boxes):
        vertical = box.height > 1.8 * box.width
        if ink := _ink_in(image, box, vertical):
            inks += [ink] if vertical else _cells(ink, image)
    return [ink for ink in inks if min(ink.box.width, ink.box.height) >= 2 and ink.box.height >= 6]


def paper_around(ink: Ink, image: Pixels) -> Pixels:
    around = ink.box.padded(3).clipped(Box.of_shape(image.shape))
    blank = np.ones((around.height, around.width), bool)
    blank[ink.box.relative_to(around).slices] = ink.strength < 0.2
    pixels = image[around.slices][::2, ::2]
    return np.asarray(np.median(pixels[blank[::2, ::2]] if blank[::2, ::2].any() else pixels[0], axis=0), np.float32)


def margins_of(ink: Ink) -> tuple[int, int]:
    """What `picture_of` adds at each side, and at the top and the bottom."""
    return round(0.3 * ink.box.height) + 1, round(0.16 * ink.box.height) + 1


def picture_of(ink: Ink, image: Pixels) -> Pixels:
    """The line with a clean margin, whatever its neighbours."""
    line, paper = image[ink.box.padded(1).slices], paper_around(ink, image).tolist()
    ends, margin = (each - 1 for each in margins_of(ink))
    return cv2.copyMakeBorder(np.ascontiguousarray(line), margin, margin, ends, ends, cv2.BORDER_CONSTANT, value=paper)


def _joined(boxes: list[Box]) -> list[Box]:
    joined: list[Box] = []
    for box in sorted(boxes):
        for index, other in enumerate(joined):
            taller = max(box.height, other.height)
            upright = other.height > 1.8 * other.width or box.height > 1.8 * box.width
            near = box.overlap_y(other) > 0.6 * taller and box.overlap_x(other) > -0.3 * taller
            if near and not (upright or _is_an_icon_by(box, other) or _is_an_icon_by(other, box)):
                joined[index] = Box.around((box, other))
                break
        else:
            joined.append(box)
    return joined


def _is_an_icon_by(box: Box, words: Box) -> bool:
    """It is square and taller than they are, and stands clear of them, as a large initial does not."""
    is_square, is_taller = box.height > 0.8 * box.width, box.height > 1.1 * words.height
    return is_square and is_taller and words.width > 2 * box.width and not box.overlaps(words)


def distance_from_paper(crop: Pixels) -> Pixels:
    """The background may change along the line, so it is measured stretch by stretch."""
    height, width = crop.shape[:2]
    step = max(1, height // 16)
    stretches = np.array_split(crop[::step, ::step], max(1, width // (2 * height)), axis=1)
    papers = np.array([[np.median(stretch.reshape(-1, 3), axis=0) for stretch in stretches]], np.uint8)
    return channels.distance(crop, cv2.resize(papers, (width, height)))


def _ink_in(image: Pixels, loose: Box, vertical: bool) -> Ink | None:
    if vertical:
        ink = _ink_in(image.swapaxes(0, 1), loose.transposed(), False)
        return ink and Ink(ink.box.transposed(), ink.strength.T, ink.contrast, vertical=True)
    whole = Box.of_shape(image.shape)
    box = _inside_its_shape(loose.padded(0.3 * loose.height, 0.12 * loose.height).clipped(whole), image)
    distance = distance_from_paper(_levelled(image[box.slices]))
    peak = float(np.percentile(distance[box.height // 4 : box.height - box.height // 4], 98))
    if peak < _FAINTEST:
        return None
    strength = np.minimum(distance.astype(np.float32) / peak, 1)
    if box != whole:
        _drop_strangers(strength, open_sides=(box.x > 0, box.right < whole.right))
    ink = Ink(box, strength, peak)
    return ink.columns(0, box.width) if ink.mask.any() else None


def _inside_its_shape(box: Box, image: Pixels) -> Box:
    """A loose box may reach past the button or the cell that its text is in."""
    for _ in range(2):  # Rows, then columns.
        crop = image[box.slices][:, :: max(1, box.width // 40)]
        reach = min(box.height // 3, 2 * box.width)
        if reach > 2:
            for rows, from_start in ((crop[: 2 * reach], True), (crop[::-1][: 2 * reach], False)):
                tones = np.median(rows, axis=1)
                inside = np.median(tones[reach // 2 :], axis=0)
                foreign = np.abs(tones[:reach] - inside).max(axis=1) > 60
                if foreign[0] and not foreign.all():
                    cut = int(foreign.argmin()) + 1
                    # Heavy, blurred letters fill most of a row too, but a shape's margin has no gaps.
                    if (np.abs(rows[cut : cut + 3] - inside).max(axis=2) > 60).mean(axis=1).min() < _GAPS_IN_A_SHAPE:
                        box = Box(box.x, box.y + cut * from_start, box.width, box.height - cut)
        box, image = box.transposed(), image.swapaxes(0, 1)
    return box


def _levelled(crop: Pixels) -> Pixels:
    """Takes out a gradient that runs from top to bottom."""
    top, bottom = (np.median(rows.reshape(-1, 3)[::3], axis=0) for rows in (crop[:3], crop[-3:]))
    if not 15 < np.abs(bottom - top).max() < 110:
        return np.ascontiguousarray(crop)
    slope = np.linspace(-0.5, 0.5, len(crop))[:, np.newaxis, np.newaxis] * (bottom - top)
    return np.ascontiguousarray(np.clip(crop - slope, 0, 255), np.uint8)


def _drop_strangers(strength: Pixels, open_sides: tuple[bool, bool]) -> None:
    """Clears rules, borders, slivers of bullets and the tips of neighbouring lines."""
    height, width = strength.shape
    _drop_a_touching_rule(strength)
    _, labels, stats, centres = cv2.connectedComponentsWithStats((strength > 0.4).astype(np.uint8))
    x, y, wide, tall, count = stats.T
    outline = (wide > 1.5 * height) & (tall > 0.7 * height) & (count < 0.13 * wide * tall)
    rule = (tall >= height - 1) | ((wide > 3 * height) & (tall < 0.15 * height)) | outline
    at_edge = (y == 0) | (y + tall == height)
    at_side = ((x == 0) & open_sides[0]) | ((x + wide == width) & open_sides[1])
    outlying = np.abs(centres[:, 1] / height - 0.5) > 0.33
    stranger = (at_edge & outlying) | (at_side & (at_edge | (wide < 0.25 * height)))
    rule[0] = stranger[0] = False
    strength[rule[labels]] = 0
    _drop_other_rows(strength)
    top, bottom = _between_close_lines(strength)
    stranger[1:] |= (centres[1:, 1] < top) | (centres[1:, 1] > bottom)
    strength[stranger[labels]] = 0
    strength[: max(0, top - height // 16)] = strength[bottom + height // 16 + 1 :] = 0


def _drop_a_touching_rule(strength: Pixels) -> None:
    """Letters that touch one would be dropped with it, as parts of an outline."""
    height, ink = len(strength), (strength > 0.4).astype(np.uint8)
    if not (ink.sum(axis=1) > 3 * height).any():
        return
    runs = cv2.morphologyEx(ink, cv2.MORPH_OPEN, np.ones((1, 3 * height | 1)), borderValue=0)
    rows = np.flatnonzero(runs.any(axis=1))
    # Devanagari and Tibetan letters hang from a rule of their own, near the top.
    if len(rows) and np.ptp(rows) < 0.08 * height and rows[0] > 0.65 * height:
        strength[runs > 0] = 0


def _between_close_lines(strength: Pixels) -> tuple[int, int]:
    """Where no blank row parts a line from its neighbours, the rows that hold least ink do."""
    rows = np.count_nonzero(strength > 0.4, axis=1)
    middle, usual = len(rows) // 2, float(np.median(rows[len(rows) // 3 : -len(rows) // 3]))

    def reach(outwards: Pixels) -> int:
        beyond = np.maximum.accumulate(outwards[::-1])[::-1]
        valleys = np.flatnonzero((outwards < 0.25 * usual) & (beyond > 0.3 * usual) & (beyond > 3 * outwards))
        valleys = valleys[valleys > len(rows) / 8]
        if not len(valleys) or not outwards[-1]:
            return len(outwards)
        valleys = valleys[valleys < valleys[0] + len(rows) / 5]
        return int(valleys[outwards[valleys].argmin()])

    return middle - reach(rows[middle::-1]), middle + reach(rows[middle:])


def _drop_other_rows(strength: Pixels) -> None:
    """Blank rows part a line from its neighbours, and also from its own accents, which are nearer."""
    rows = np.count_nonzero(strength > 0.4, axis=1)
    bands = runs_in(rows > 0)
    inner = [band for band in bands if band[0] > 0 and band[1] < len(rows)]
    top, bottom = max(inner, key=lambda band: rows[slice(*band)].sum(), default=(0, 0))
    if bottom - top > len(rows) / 4:
        for start, stop in bands:
            if (start, stop) not in inner or max(top - stop, start - bottom) > 0.45 * (bottom - top):
                strength[start:stop] = 0


def _cells(ink: Ink, image: Pixels) -> list[Ink]:
    clusters = ink.clusters()
    cells, start = [], 0
    for (_, stop), (following, _) in pairwise(clusters):
        gap = Box(ink.box.x + stop, ink.box.y, following - stop, ink.box.height)
        if gap.width > _CELL_GAP * gap.height or (gap.width > 0.4 * gap.height and _holds_rule(gap, image)):
            cells.append(ink.columns(start, stop))
            start = following
    return [*cells, ink.columns(start, ink.box.width)]


def _holds_rule(gap: Box, image: Pixels) -> bool:
    strip = image[gap.padded(-1, 0.2 * gap.height).slices].astype(np.int16)
    return bool((np.abs(np.diff(strip, axis=1)).max(axis=2) > _FAINTEST).all(axis=0).any())
