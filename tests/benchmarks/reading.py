"""How well real slides are read, as they are and as a call shows them, and how fast beside RapidOCR's defaults.

Usage: python -m tests.benchmarks.reading DATA_FOLDER [tuning]

It reports on the decks that are set aside. With `tuning` it takes the others, and lists the paragraphs that it missed.
"""

import os
from collections import Counter, defaultdict

from surtitle.app.services import Services
from surtitle.screen.reader import SlideReader
from tests.benchmarks.measure import in_turns, report, report_ratio, run, seconds
from tests.slides.decks import slides_in
from tests.slides.scores import paragraph_verdicts, score

MEASURES = {
    "paragraph": ("Paragraphs read as exactly one block", 0.96),
    "weight": ("Words with the right weight", 0.96),
    "font": ("Words with the right kind of font", 0.96),
    "slant": ("Words with the right slant", None),
    "size": ("Lines whose size is within 8%", 0.95),
    "kept": ("Glyphs of code and formulas that keep their pixels", 0.99),
}
EVERY_NTH_TIMED = 4


def accuracy(slides, ocr, quality, listing):
    readers, counts, verdicts = defaultdict(lambda: SlideReader(ocr, None, lambda notice: None)), Counter(), Counter()
    for slide in slides:
        blocks = readers[slide.deck].read_blocks(slide.pixels)
        counts += score(slide, blocks)
        for text, verdict in paragraph_verdicts(slide, blocks):
            verdicts[verdict] += 1
            if listing and verdict != "whole":
                print(slide.name, verdict, text)
    for measure, (name, target) in MEASURES.items():
        total = counts[measure, True] + counts[measure, False]
        note = f"of {total} {dict(verdicts) if measure == 'paragraph' else ''}"
        report(f"{name}, {quality}", counts[measure, True] / total, "{:.1%}", at_least=target, note=note)


def speed(slides, ocr):
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from rapidocr import RapidOCR

    readers = {slide.deck: SlideReader(ocr, None, lambda notice: None) for slide in slides}
    peer, images = RapidOCR(params={"Global.log_level": "error"}), [slide.pixels for slide in slides]
    peer(images[0])
    SlideReader(ocr, None, lambda notice: None).read_blocks(images[0])
    theirs, ours = in_turns(
        len(slides),
        lambda n: seconds(peer, images[n]),
        lambda n: seconds(readers[slides[n].deck].read_blocks, images[n]),
    )
    report_ratio("Speed against RapidOCR, at the median", theirs, ours, at_least=3)
    worst, name = min((a / b, slide.name) for a, b, slide in zip(theirs, ours, slides, strict=True))
    report("Speed against RapidOCR, at worst", worst, "{:.2f}×", at_least=1.5, note=name)


def main(data, tuning=False):
    slides, ocr = list(slides_in(data, set_aside=not tuning)), Services(print).ocr()
    accuracy(slides, ocr, "at 1080p", tuning)
    accuracy((slide.in_a_call() for slide in slides), ocr, "in a call", False)
    speed(slides[::EVERY_NTH_TIMED], ocr)


if __name__ == "__main__":
    run(main)
