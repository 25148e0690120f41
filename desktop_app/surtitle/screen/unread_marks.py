"""Icons, keys and bullets that were not read as letters. They must not be erased with their line."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import cv2
import numpy as np

from surtitle.api import Box, Pixels, Reading
from surtitle.layout.text import Line
from surtitle.screen.ink import Ink, margins_of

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
    new = text.box.padded(*margins_of(text))
    return text, replace(reading, places=[(ink.box.x + place - new.x) / new.width for place in places])


def with_missed_bullets(lines: Sequence[Line], image: Pixels) -> list[Line]:
    """A line of a list has a bullet if its neighbour's is drawn before it too."""
    found = [line if line.marker or line.turn or line.vertical else _like_others(line, lines, image) for line in lines]
    markers = [line.marker.padded(2) for line in found if line.marker]
    return [line for line in found if not any(marker.contains(line.box) for marker in markers)]


def _like_others(line: Line, lines: Sequence[Line], image: Pixels) -> Line:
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
    return line
