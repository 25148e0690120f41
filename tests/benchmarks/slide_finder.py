"""How often the slide is found in a program, and how often a bare slide is cut down.

Real slides are set into drawn calls, browsers and editors, so this says little about how real programs look.
"""

import argparse
from collections import defaultdict
from itertools import cycle, product

import cv2

from surtitle.screen.slide_finder import find_slide
from tests.benchmarks.measure import run
from tests.slides.decks import CALL_QUALITY, slides_in
from tests.support.programs import KINDS, in_a_program

SIZES = ((1920, 1080), (1366, 768), (1600, 1000))
SLACK = 5


def as_jpeg(pixels):
    return cv2.imdecode(cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, CALL_QUALITY])[1], cv2.IMREAD_COLOR)


def with_bands(pixels):
    """As on a screen of another shape."""
    height, width = pixels.shape[:2]
    side, end = (1920 - width) // 2, (1200 - height) // 2
    return cv2.copyMakeBorder(pixels, end, end, side, side, cv2.BORDER_CONSTANT)


def verdict(found, truth):
    if found is None:
        return "everything"
    if not found.padded(SLACK).contains(truth):
        return "cut"
    return "found" if truth.padded(SLACK).contains(found) else "too wide"


def cases(slide, number, program):
    kind, dark, size = program
    pixels = slide.pixels
    framed, box = in_a_program(pixels, kind, dark, size, seed=number)
    yield "Alone", pixels, None
    yield "Alone, at 60% as JPEG", slide.in_a_call().pixels, None
    yield "Alone, between black bands", with_bands(pixels), None
    yield f"In a drawn {kind}", framed, box
    yield f"In a drawn {kind}, as JPEG", as_jpeg(framed), box


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data")
    parser.add_argument("--set-aside", action="store_true", help="Use the decks that nothing was tuned on.")
    parser.add_argument("--most", type=int, default=25, help="Slides from each deck.")
    options = parser.parse_args()
    results = defaultdict(lambda: defaultdict(list))
    programs = cycle(product(KINDS, (True, False), SIZES))
    for number, slide in enumerate(slides_in(options.data, options.set_aside, options.most)):
        for name, pixels, truth in cases(slide, number, next(programs)):
            found = find_slide(pixels)
            results[name][verdict(found, truth) if truth else "cut" if found else "everything"].append(slide.name)
    for name, verdicts in sorted(results.items()):
        counts = ", ".join(f"{len(slides)} {each}" for each, slides in sorted(verdicts.items()))
        print(f"{name}, of {sum(map(len, verdicts.values()))}: {counts}", *verdicts["cut"])


if __name__ == "__main__":
    run(lambda *_: main())
