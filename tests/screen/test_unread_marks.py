"""Real OCR on lines with a mark that is no letter."""

import cv2
import pytest

from surtitle.api import Box, Reading
from surtitle.screen.ink import find_ink, margins_of
from surtitle.screen.reader import SlideReader
from surtitle.screen.unread_marks import without_unread_ends
from tests.support.slides import Text, draw, width_of


@pytest.mark.parametrize("side", ["before", "after"])
def test_an_icon_in_a_lines_box_is_no_part_of_its_ink(side):
    text = Text("Electricity", 300, 400)
    width = round(width_of(text))
    icon = Box(250 if side == "before" else 316 + width, 368, 34, 34)
    pixels = draw([text])
    pixels[icon.slices] = (20, 120, 20)
    pixels[icon.padded(-10).slices] = 250
    [ink] = find_ink(pixels, [Box(240, 360, width + 120, 56)])
    picture = ink.box.padded(*margins_of(ink))
    places = [(300 + width * (index + 0.5) / 11 - picture.x) / picture.width for index in range(11)]
    letters, _ = without_unread_ends(ink, Reading(text.text, 1, places))
    assert ink.box.contains(icon) and not letters.box.overlaps(icon) and letters.box.width > width - 10
    assert letters.marker == (icon if side == "before" else None)


def test_a_short_line_has_the_far_bullet_that_its_neighbours_have(ocr):
    items = ("Quality of the packages", "some more or less", "Keeping a register")
    pixels = draw([Text(item, 300, 300 + 70 * row) for row, item in enumerate(items)])
    for row in range(3):
        cv2.circle(pixels, (232, 287 + 70 * row), 6, (30, 30, 30), cv2.FILLED)
    blocks = SlideReader(ocr, None, print).read_blocks(pixels)
    assert [(block.text, block.lines[0].marker.centre_x // 10) for block in blocks] == [(item, 23) for item in items]
