"""OCR beside RapidOCR's defaults. Usage: python -m tests.benchmarks.ocr DATA_FOLDER"""

import os
import textwrap
import unicodedata
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from surtitle.app.services import Services
from surtitle.screen.reader import SlideReader
from surtitle.screen.seen_slides import SeenSlides
from surtitle.screen.tracker import SlideTracker
from tests.benchmarks.measure import in_turns, report, report_ratio, run, seconds
from tests.support.slides import Text, bullet_slide, draw

SLIDES = 12
SIZES = (56, 40, 40, 34, 24, 14)
MOST_ERRORS = {"en": 0.01, "zh": 0.01, "ja": 0.01, "ko": 0.03, "ru": 0.03, "vi": 0.03}
FAMILIES = {
    "zh": "Noto Sans CJK SC",
    "ja": "Noto Sans CJK JP",
    "ko": "Noto Sans CJK KR",
    "hi": "Noto Sans Devanagari",
    "bo": "Noto Serif Tibetan",
}


def lines_in(data, code):
    width = 26 if code in ("zh", "ja", "ko") else 56
    # The last hundred were not looked at while tuning.
    sentences = (Path(data) / "text" / f"{code}.txt").read_text().splitlines()[-100:]
    return [textwrap.wrap(sentence, width)[0] for sentence in sentences]


def slides_in(data, code):
    lines = iter(lines_in(data, code))
    for number in range(SLIDES):
        on = ("light", "dark", "gradient")[number % 3]
        colour = "#202020" if on == "light" else "#ffffff"
        family = FAMILIES.get(code, "Noto Sans")
        texts = [
            Text(next(lines), 100, 130 + 160 * row, size, colour, row == 0, 0, family) for row, size in enumerate(SIZES)
        ]
        yield draw(texts, on), [each.text for each in texts]


def error_rate(pairs, code):
    """Full-width forms count as their plain ones; in Chinese and Japanese, spaces do not count."""

    def plain(text):
        return ("" if code in ("zh", "ja") else " ").join(unicodedata.normalize("NFKC", text).split())

    errors = sum(Levenshtein.distance(plain(truth), plain(read)) for truth, read in pairs)
    return errors / sum(len(plain(truth)) for truth, _ in pairs)


def catch_up(tracker, reader, now):
    while read := tracker.next_read(now):
        tracker.finish(read, reader.read_lines(read.pixels, read.areas, read.known, lambda: None), now)


def main(data):
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from rapidocr import RapidOCR

    ocr = Services(print).ocr()
    reader, peer = SlideReader(ocr, None, print), RapidOCR(params={"Global.log_level": "error"})
    images, truths = zip(*slides_in(data, "en"), strict=True)
    peer(images[0])
    small = [(truth[-1], reader.read_blocks(image)[-1].text) for image, truth in zip(images, truths, strict=True)]
    times = in_turns(SLIDES, lambda n: seconds(peer, images[n]), lambda n: seconds(reader.read_blocks, images[n]))
    report_ratio("A 1080p slide, speed against RapidOCR", *times, at_least=3)
    report("Character errors in its 14 px line", error_rate(small, "en"), "{:.2%}", at_most=0)

    lines, bullet_times, slide_times = lines_in(data, "en"), [], []
    for number in range(SLIDES):
        title, *bullets = lines[6 * number :][:6]
        before, after = bullet_slide(title[:40], bullets[:-1]), bullet_slide(title[:40], bullets)
        slide_times.append(seconds(catch_up, SlideTracker(after, 0, SeenSlides()), reader, 1))
        catch_up(tracker := SlideTracker(before, 0, SeenSlides()), reader, 1)
        bullet_times.append(seconds(tracker.see, after, 2) + seconds(catch_up, tracker, reader, 2.5))
    report_ratio("Reading one new bullet, against the whole slide", bullet_times, slide_times, at_most=1 / 3)

    for code in (*MOST_ERRORS, "ar", "ug", "bo", "th", "hi"):
        notices = set()
        reader = SlideReader(ocr, None, notices.add)
        pairs = [
            (" ".join(truth), " ".join(block.text for block in reader.read_blocks(image)))
            for image, truth in slides_in(data, code)
        ]
        told = " ".join(notice.message for notice in notices)
        report(f"Character errors, {code}", error_rate(pairs, code), "{:.2%}", at_most=MOST_ERRORS.get(code), note=told)


if __name__ == "__main__":
    run(main)
