"""Real slides beside their German, for a person to judge.

Usage: python -m tests.benchmarks.slide_pictures DATA_FOLDER OUT_FOLDER [--count 40] [--seed 0] [--set-aside] [--call]
"""

import argparse
import random
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from statistics import median

import cv2
import numpy as np
import regex

from surtitle.api import EngineSetup
from surtitle.api.documents import Span, words_of
from surtitle.layout.canvas import start_painting
from surtitle.screen.pictures import ReadPicture
from surtitle.screen.reader import Ocr, SlideReader
from surtitle.screen.visible_blocks import segments_of
from surtitle.translation.results import Result
from surtitle.translation.segments import LanguagePair, Translation
from surtitle.translation.service import EngineConfig, TranslationService
from tests.benchmarks.measure import report, run
from tests.benchmarks.workload import ENGLISH, GERMAN
from tests.slides.decks import slides_in
from tests.support import gguf_models

# How many German letters and spaces stand for one letter of these scripts, in the parallel texts.
_GROWTH = {r"\p{Han}": 3.6, r"\p{Hangul}": 2.6, r"[\p{Hiragana}\p{Katakana}ー]": 1.6}
_USUAL_GROWTH = 1.1
_FOREIGN = regex.compile(r"[^\P{L}\p{Latin}](?:[\p{L}\s--\p{Latin}]*[^\P{L}\p{Latin}])?", regex.V1)
_PHRASE = regex.compile(r"(?<![\w./])\p{L}+(?: \p{L}+)*(?![\w/]|\.\w)")
_PUNCTUATION = str.maketrans({"，": ", ", "、": ", ", "。": ". ", "：": ": ", "；": "; ", "（": " (", "）": ") "})
_PUNCTUATION |= str.maketrans(
    {"・": ", ", "～": "", "／": "/", "【": "[", "】": "]", "？": "? ", "！": "! ", "「": " „", "」": "“ "}
)


class StandIn:
    """Swaps words for German ones, to about the length that a translation would have."""

    def __init__(self, data):
        self._words = regex.findall(r"\p{Latin}{2,}", Path(data, "text/de.txt").read_text())

    def translate(self, segment):
        swapped = _PHRASE if segment.source.script == "Latin" else _FOREIGN
        content = self._swap(segment.content or (segment.text,), swapped)
        text = " ".join(words_of(content).split())
        return Translation(segment, Result(text, content=content if segment.content else ()), final=True)

    def _swap(self, content, swapped):
        parts = []
        for part in content:
            if isinstance(part, str):
                part = swapped.sub(lambda found: f" {self._like(found[0])} ", part).translate(_PUNCTUATION)
                part = regex.sub(r" +(?=[ ,.:;?!)“])|(?<=[(„]) +", "", part)
            parts.append(replace(part, content=self._swap(part.content, swapped)) if isinstance(part, Span) else part)
        return tuple(parts)

    def _like(self, text):
        extra = sum((growth - _USUAL_GROWTH) * len(regex.findall(script, text)) for script, growth in _GROWTH.items())
        length, chance, words = round(_USUAL_GROWTH * len(text) + extra), random.Random(text), []
        while (missing := length - len(" ".join(words))) > 2 or not words:
            if len(word := chance.choice(self._words)) <= missing + 2:
                words.append(word)
        return " ".join(words)


def translated(pictures, data):
    """For each picture: it with its text read, and the translations."""
    start_painting()
    starter, stand_in, ocr = gguf_models.starter(), StandIn(data), Ocr.load(2)
    with closing(TranslationService(EngineConfig(starter, EngineSetup(starter.path, 2)), print)) as service:
        for pixels in pictures:
            picture = ReadPicture(pixels, SlideReader(ocr, None, print).read_blocks(pixels))
            segments = segments_of(picture.blocks, LanguagePair(None, GERMAN))
            known = [each for each in segments if each.left_alone or each.source == ENGLISH]
            real = dict(zip(known, service.translate(known), strict=True))
            yield picture, [real.get(each) or stand_in.translate(each) for each in segments]


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("data")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--count", type=int, default=40)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--set-aside", action="store_true", help="from the decks that nothing was tuned on")
    parser.add_argument("--call", action="store_true", help="at a video call's size and quality")
    options = parser.parse_args()
    with_text = [slide for slide in slides_in(options.data, options.set_aside) if slide.glyphs]
    slides = random.Random(options.seed).sample(with_text, options.count)
    pictures = ((slide.in_a_call() if options.call else slide).pixels for slide in slides)
    options.folder.mkdir(parents=True, exist_ok=True)
    times = []
    for slide, (picture, translations) in zip(slides, translated(pictures, options.data), strict=True):
        start = time.perf_counter()
        drawn = picture.draw_checked(translations, GERMAN)
        times.append(time.perf_counter() - start)
        gutter = np.full((len(drawn), 16, 3), 128, np.uint8)
        cv2.imwrite(str(options.folder / f"{slide.name}.png"), np.hstack([picture.pixels, gutter, drawn]))
    report("Drawing a slide for the first time", 1000 * median(times), "{:.0f} ms", note=f"worst {max(times):.2f} s")


if __name__ == "__main__":
    run(lambda *_: main())
