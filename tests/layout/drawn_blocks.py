"""Slides together with what a perfect reader would find in them."""

from dataclasses import replace

import cv2
import numpy as np

from surtitle.api import Box
from surtitle.layout.canvas import to_pixels
from surtitle.layout.rendering import render
from surtitle.layout.runs import Face, Style
from surtitle.layout.scene import Item, Mode, Scene
from surtitle.layout.text import Alignment, Block, Line, Word
from surtitle.models.languages import LANGUAGES
from tests.support.slides import Text, background, draw, width_of

SMALLEST = 14
LONG = "Überprüfen Sie bis Mai die Sicherheitsregeln für das Personal und die Protokolle aller Brandschutzübungen"


class Slide:
    def __init__(self, on="light"):
        self.pixels = background(on, (1280, 720))

    def shape(self, box, colour=(160, 90, 20), thickness=2):
        cv2.rectangle(self.pixels, box[:2], (box.right, box.bottom), colour, thickness)
        return box

    def line(self, text, x, baseline, size=32, bullet=None, anchor=0, colour="#202020", kept=(), styles=None):
        """`kept` and `styles` name words."""
        whole = Text(text, x, baseline, size, colour, anchor=anchor, family="Liberation Sans")
        before, left, words = self.pixels, x - anchor * width_of(whole), []
        rgb = tuple(bytes.fromhex(colour[1:]))
        for word in text.split():
            own = replace(whole, text=word, x=left, anchor=0)
            style = (styles or {}).get(word, Style(Face(), colour=(*rgb, 255)))
            words.append(Word(word + " ", self._ink(own)[0], style, word in kept))
            left += width_of(replace(own, text=word + " "))
        words[-1] = replace(words[-1], text=words[-1].text.strip())
        box = Box.around(word.box for word in words)
        mask = cv2.absdiff(before, self.pixels).max(axis=2)[box.slices] > 60
        marker = bullet and self._ink(replace(whole, text=bullet, x=x - 1.2 * size))[0]
        return Line(text, box, mask, size, baseline, rgb[::-1], False, bool(bullet), words=tuple(words), marker=marker)

    def block(self, text, x, baseline, size=32, pitch=1.2, bullet=None, anchor=0, **options):
        lines = (
            self.line(each, x, baseline + round(number * pitch * size), size, not number and bullet, anchor, **options)
            for number, each in enumerate(text.split("\n"))
        )
        return Block(tuple(replace(line, marker=line.marker or None) for line in lines), Alignment(anchor))

    def render(self, *items, mode=Mode.TRANSLATION, code="de", **options):
        """Each item may be a block and its translation."""
        items = tuple(each if isinstance(each, Item) else Item(*each) for each in items)
        result = render(Scene(self.pixels, items, LANGUAGES[code]), mode, SMALLEST, **options)
        return result, to_pixels(result.image)

    def _ink(self, text):
        before, self.pixels = self.pixels, draw([text], self.pixels)
        changed = (cv2.absdiff(before, self.pixels).max(axis=2) > 20).astype(np.uint8)
        return Box(*cv2.boundingRect(changed)), changed


def found(part, pixels):
    """Where these pixels are, and how well they match there, from 0 to 1."""
    _, score, _, place = cv2.minMaxLoc(cv2.matchTemplate(pixels, part, cv2.TM_CCOEFF_NORMED))
    return Box(*place, part.shape[1], part.shape[0]), score


def sizes(result):
    return [each.typeset.size for each in result.placements.values() if each.typeset]
