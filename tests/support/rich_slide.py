"""A slide of our own with styled words, a list, code in a sentence, cards and a chart."""

import cv2
import numpy as np

from surtitle.api import Box
from tests.support.slides import FULL_HD, Text, draw, width_of

_NAVY, _RED, _GREEN = "#17375e", "#c0272d", "#1b7f3b"
_BOLD, _CODE = {"bold": True}, {"family": "Liberation Mono", "colour": "#7a3e9d"}
_ITEMS = (
    (("Sales ", {}), ("rose", {"colour": _GREEN}), (" in the north and ", {}), ("fell", {"colour": _RED}),
     (" in the south.", {})),
    (("Every school will have a garden with ", {}), ("new trees", _BOLD), (".", {})),
    (("Use ", {}), ("water --slowly", _CODE), (" in the morning.", {})),
)  # fmt: skip
_CARDS = ("Clean\nwater", "Public\ntransport", "Waste\nmanagement", "Quality\nof life")


def rich_slide():
    """Its pixels, and the box of the code."""
    pixels = np.full((*FULL_HD[::-1], 3), 255, np.uint8)
    pixels[:190] = _paint(_NAVY)
    texts = [_text("Our plans for the next year", 100, 122, 76, colour="#ffffff", bold=True)]
    for row, pieces in enumerate(_ITEMS):
        x, baseline = 150.0, 320 + 92 * row
        cv2.circle(pixels, (112, baseline - 16), 8, _paint(_NAVY), cv2.FILLED, cv2.LINE_AA)
        for words, style in pieces:
            texts.append(_text(words, x, baseline, 50, **style))
            x += width_of(texts[-1])
    code = texts[-2]
    for column, card in enumerate(_CARDS):
        box = Box(100 + 440 * column, 780, 400, 220)
        pixels[box.slices] = _paint("#e3f1e6")
        for row, words in enumerate(card.split("\n")):
            texts.append(_text(words, box.centre_x, 876 + 58 * row, 48, colour=_NAVY, bold=True, anchor=0.5))
    for column, height in enumerate((130, 200, 270, 380)):
        pixels[Box(1480 + 88 * column, 680 - height, 64, height).slices] = _paint(_GREEN)
    cv2.polylines(pixels, [np.array([(1456, 260), (1456, 680), (1830, 680)])], False, (90, 90, 90), 2)
    turned = draw([_text("Number of trees", 1080 - 470, 1430, 36, anchor=0.5)], np.rot90(pixels, -1).copy())
    return draw(texts, np.rot90(turned).copy()), Box(round(code.x), code.baseline - 38, round(width_of(code)), 44)


def _text(words, x, baseline, size, **style):
    return Text(words, x, baseline, size, **{"family": "Liberation Sans"} | style)


def _paint(colour):
    return tuple(bytes.fromhex(colour[1:]))[::-1]
