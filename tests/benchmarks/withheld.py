"""What becomes of real slides' lines under the starter.

Usage: python -m tests.benchmarks.withheld DATA_FOLDER [tuning]

Every third deck is set aside, and is the one reported. With `tuning`, the others are listed line by line.
"""

import random
from collections import Counter
from contextlib import closing
from pathlib import Path

from pptx import Presentation

from surtitle.api import EngineSetup
from surtitle.models.languages import ENGLISH, LANGUAGES
from surtitle.translation.segments import LanguagePair, segments_for
from surtitle.translation.service import EngineConfig, TranslationService
from tests.benchmarks.measure import report, run
from tests.support import gguf_models

LINES_A_DECK = 80


def english_lines(deck):
    shapes = (shape for slide in Presentation(deck).slides for shape in slide.shapes if shape.has_text_frame)
    texts = dict.fromkeys(" ".join(each.text.split()) for shape in shapes for each in shape.text_frame.paragraphs)
    segments = segments_for(list(texts), LanguagePair(None, LANGUAGES["de"]))
    english = [each for each in segments if each.source == ENGLISH]
    return random.Random(0).sample(english, min(LINES_A_DECK, len(english)))


def main(data, tuning=False):
    decks = sorted(Path(data, "real/slides").glob("*.pptx"))
    segments = [
        each for number, deck in enumerate(decks) if bool(number % 3) == bool(tuning) for each in english_lines(deck)
    ]
    starter = gguf_models.starter()
    with closing(TranslationService(EngineConfig(starter, EngineSetup(starter.path, 2)), print)) as service:
        translations = service.translate(segments)
    withheld = Counter(each.result.findings[0].kind for each in translations if each.withheld)
    marked = sum(any(each.result.faults) for each in translations if not each.error)
    report("Lines withheld", withheld.total(), "{}", note=f"of {len(segments)}: {dict(withheld)}")
    report("Lines marked", marked, "{}", note=f"of {len(segments)}")
    for each in translations if tuning else ():
        print(each.segment.text, "=>", each.text, [finding.message for finding in each.result.findings])


if __name__ == "__main__":
    run(main)
