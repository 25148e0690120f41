"""Icons, keys and bullets that were not read as letters. They must not be erased with their line."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

import cv2
import numpy as np
import regex

from surtitle.api import Box, Pixels, Reading
from surtitle.layout.text import Line
from surtitle.screen.bullets import distant_dot
from surtitle.screen.ink import Ink, margins_of

DRAWING = "□"
"""Stands in a line's text for an icon or a symbol that was not read."""
_SURE = 0.9
_LOOSELY_PLACED = regex.compile(r"[\p{L}--[\p{Latin}\p{Greek}\p{Han}\p{scx=Hiragana}\p{scx=Katakana}]]", regex.V1)
"""Tesseract reads these, and may put a word so far from its ink that the ink seems unread."""
_BEFORE, _AFTER = 1.1, 0.8
"""In line heights. The first and the last letter are read nearer than this to the ends of their ink."""


def without_unread_ends(ink: Ink, reading: Reading) -> tuple[Ink, Reading]:
    """A small mark before the text becomes its bullet. Any other stays in the picture."""
    if len(reading.places) != len(reading.text) or not reading.text:
        return ink, reading
    old, height, width = ink.box.padded(*margins_of(ink)), ink.box.height, ink.box.width
    places = [old.x + place * old.width - ink.box.x for place in reading.places]
    first, last = min(places), max(places)
    gaps = [(start - stop, stop, start) for (_, stop), (start, _) in pairwise(ink.clusters())]
    before = [gap for gap in gaps if first > _BEFORE * height and first - height < gap[2] <= first]
    after = [gap for gap in gaps if width - last > _AFTER * height and gap[1] - height < last <= gap[2]]
    _, mark_end, start = max((gap for gap in before if gap[1] > 0.3 * height), default=(0, 0, 0))
    wide = (gap for gap in after if gap[0] > 0.2 * height and width - gap[2] > 0.6 * height)
    _, stop, _ = max(wide, default=(0, width, 0))
    if (start, stop) == (0, width):
        return ink, reading
    text = ink.columns(start, stop)
    if start and (mark := ink.columns(0, mark_end).box).height < 0.95 * text.box.height:
        text = replace(text, marker=mark)
    return _read_at(text, reading.text, reading, (ink.box.x + place for place in places))


def parted_at_drawings(ink: Ink, reading: Reading) -> list[tuple[Ink, Reading]]:
    """Unread ink in mid-line: a legend's key parts two labels, and an icon is a word of its sentence."""
    text, height = reading.text, ink.box.height
    if len(reading.places) != len(text) or reading.confidence < _SURE or _LOOSELY_PLACED.search(text):
        return [(ink, reading)]
    old = ink.box.padded(*margins_of(ink))
    places = old.x + np.array(reading.places) * old.width - ink.box.x
    letters, clusters = places[[each != " " for each in text]], ink.clusters()
    for (_, before), (start, stop), (after, _) in zip(clusters, clusters[1:], clusters[2:], strict=False):
        is_unread = (
            stop - start > 0.55 * height
            and np.abs(letters - (start + stop) / 2).min() > (stop - start) / 2 + height / 5
        )
        at = int(np.searchsorted(places, (start + stop) / 2))
        left, right = text[:at].rstrip(), text[at:].lstrip()
        if not (is_unread and left and right and min(start - before, after - stop) > height / 12):
            continue
        ends = places[: len(left)], places[-len(right) :]
        if start - before < 0.6 * height and any(map(str.isalpha, left)):
            middle = [before, (start + stop) / 2, after]
            return [_read_at(ink, f"{left} {DRAWING} {right}", reading, ink.box.x + np.r_[ends[0], middle, ends[1]])]
        first, rest = ink.columns(0, before), replace(ink.columns(after, ink.box.width), marker=None)
        return [
            _read_at(first, left, reading, ink.box.x + ends[0]),
            *parted_at_drawings(*_read_at(rest, right, reading, ink.box.x + ends[1])),
        ]
    return [(ink, reading)]


def _read_at(ink: Ink, text: str, reading: Reading, columns: Iterable[float]) -> tuple[Ink, Reading]:
    picture = ink.box.padded(*margins_of(ink))
    return ink, Reading(text, reading.confidence, [float(x - picture.x) / picture.width for x in columns])


def with_missed_bullets(lines: Sequence[Line], image: Pixels) -> list[Line]:
    """A line of a list has a bullet if its neighbour's is drawn before it too, or a dot stands some way off."""
    found = [line if line.marker or line.turn or line.vertical else _with_bullet(line, lines, image) for line in lines]
    markers = [line.marker.padded(2) for line in found if line.marker]
    return [line for line in found if not any(marker.contains(line.box) for marker in markers)]


def _with_bullet(line: Line, lines: Sequence[Line], image: Pixels) -> Line:
    frame, slack = Box.of_shape(image.shape), round(line.size / 5) + 2
    for other in lines:
        if not other.marker or other.turn or other.vertical or abs(other.box.x - line.box.x) > slack:
            continue
        known = other.marker.padded(2)
        area = known.moved(0, round(line.baseline - other.baseline)).padded(2, slack)
        if frame.contains(known) and frame.contains(area) and not area.overlaps(known):
            scores = cv2.matchTemplate(image[area.slices], image[known.slices], cv2.TM_CCOEFF_NORMED)
            _, score, _, (x, y) = cv2.minMaxLoc(scores)
            if score > 0.85 and np.ptp(image[area.slices][..., 1]) > np.ptp(image[known.slices][..., 1]) / 2:
                return replace(line, bulleted=True, marker=other.marker._replace(x=area.x + x + 2, y=area.y + y + 2))
    dot = None if line.right_to_left else distant_dot(line, image)
    return replace(line, bulleted=True, marker=dot) if dot else line
