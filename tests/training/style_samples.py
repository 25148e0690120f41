"""Gathers what the style network learns from: drawn lines, and the lines of the decks that are not set aside.

Usage: python -m tests.training.style_samples DATA_FOLDER SAMPLES.pickle FONT_FOLDER...

The fonts are named in `drawn_lines.py`. Debian 12 has them all.
"""

import pickle
import sys
from pathlib import Path

import numpy as np

from surtitle.screen.bullets import without_drawn_bullet
from surtitle.screen.ink import find_ink
from surtitle.screen.reader import Ocr
from surtitle.screen.style_network import STRIDE, Trait, strip_of
from tests.slides.decks import slides_in
from tests.slides.scores import glyphs_in
from tests.training.drawn_lines import LineMaker

DRAWN_LINES = 24_000
MOST_LINES_A_SLIDE = 30


def sample(ink, image, traits):
    """`traits` has a row for each of the ink's columns, with NaN for what is not known."""
    strip = strip_of(ink, image)
    count = strip.shape[1] // STRIDE
    traits = traits[((np.arange(count) + 0.5) * len(traits) / count).astype(int)]
    traits[traits[:, Trait.MATHS] == 1, : Trait.MATHS] = np.nan
    return strip, ink.box.height, traits.astype(np.float16)


def measures(ink, size, baseline):
    return np.log(size / ink.box.height), (baseline - ink.box.y) / ink.box.height


def drawn_samples(data, font_folders, count, seed=0):
    maker = LineMaker(data, font_folders, seed)
    for _ in range(count):
        pixels, box, marks, size, baseline = maker.make()
        for ink in find_ink(pixels, [box]) if box.area else ():
            if not ink.vertical and ink.box.height > 0.4 * size:
                own = marks[ink.box.x : ink.box.right]
                traits = np.hstack([own, np.tile(measures(ink, size, baseline), (len(own), 1))])
                traits[own[:, 0] < 0] = np.nan
                yield sample(ink, pixels, traits)


def real_samples(slides, detector):
    for slide in slides:
        pixels = slide.pixels
        for found in find_ink(pixels, detector.find(pixels))[:MOST_LINES_A_SLIDE]:
            ink = without_drawn_bullet(found, pixels)
            glyphs = [slide.glyphs[each] for each in glyphs_in(slide, ink.box) if slide.glyphs[each].upright]
            if ink.vertical or not glyphs:
                continue
            level = np.median([(each.size, each.baseline) for each in glyphs], axis=0)
            traits = np.full((ink.box.width, len(Trait)), np.nan)
            for glyph in glyphs:
                if glyph.text.isalnum() or glyph.is_maths or glyph.face.mono:
                    face = glyph.face
                    # Beamer sets a formula's digits and signs in a font of their own too.
                    maths = glyph.is_maths or glyph.font.startswith("CMSS")
                    bold = np.nan if "Medium" in glyph.font else face.bold
                    marks = bold, face.italic, glyph.is_serif and not face.mono, face.mono, maths
                    left, _, right, _ = (round(each) - ink.box.x for each in glyph.box)
                    traits[max(0, left - 1) : right + 1] = *marks, *measures(ink, *level)
            yield sample(ink, pixels, traits)


def main(data, output, *font_folders):
    slides = (each for slide in slides_in(data, set_aside=False) for each in (slide, slide.in_a_call()))
    real = list(real_samples(slides, Ocr.load(2).detector))
    Path(output).write_bytes(pickle.dumps((list(drawn_samples(data, font_folders, DRAWN_LINES)), real)))


if __name__ == "__main__":
    main(*sys.argv[1:])
