"""Pictures into lines of text."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from surtitle.api import Box, Language, Notice, Pixels, TextDetector, TextRecogniser
from surtitle.engines.ocr_process import OcrProcess
from surtitle.engines.plugins import Plugins
from surtitle.layout.grouping import group_lines
from surtitle.layout.text import Block, Line
from surtitle.models.catalogue import OCR
from surtitle.screen.bullets import without_drawn_bullet
from surtitle.screen.ink import find_ink, picture_of
from surtitle.screen.ocr_choice import Checkpoint, OcrChoice
from surtitle.screen.typeface import describe_line
from surtitle.storage.paths import Paths


@dataclass(frozen=True)
class Ocr:
    detector: TextDetector
    recognisers: tuple[TextRecogniser, ...]
    """In order of preference."""

    @classmethod
    def load(cls, threads: int, in_a_child: bool = False, plugins: Plugins | None = None) -> "Ocr":
        plugins = plugins or Plugins()
        tesseract = plugins.load("text_recognisers", "tesseract")(threads, Paths.for_user().data / OCR.folder)
        if in_a_child:
            rapid = OcrProcess(threads)
            return cls(rapid, (rapid, tesseract))
        usual = plugins.load("text_recognisers", "rapidocr")(threads)
        return cls(plugins.load("text_detectors", "rapidocr")(threads), (usual, tesseract))


class SlideReader:
    def __init__(self, ocr: Ocr, source: Language | None, notify: Callable[[Notice], None]) -> None:
        self._detector = ocr.detector
        self._ocr_choice = OcrChoice(ocr.recognisers, source, notify)

    def read_blocks(self, image: Pixels) -> list[Block]:
        whole = Box.of_shape(image.shape)
        return group_lines(self.read_lines(image, [whole], [], lambda: None), whole)

    def read_lines(
        self, image: Pixels, areas: Sequence[Box], known: Sequence[Box], checkpoint: Checkpoint
    ) -> list[Line]:
        """Reads what lies in `areas`, apart from the `known` lines."""
        boxes = []
        for area in areas:
            found = self._detector.find(_blanked(image, area, known))
            boxes += [box.moved(area.x, area.y) for box in found]
            checkpoint()
        inks = [
            without_drawn_bullet(ink, image)
            for ink in find_ink(image, boxes)
            if not any(ink.box.clipped(box).area > ink.box.area / 2 for box in known)
        ]
        texts = self._ocr_choice.read([picture_of(ink, image) for ink in inks], checkpoint) if inks else []
        lines = (describe_line(ink, text, image) for ink, text in zip(inks, texts, strict=True))
        return [line for line in lines if line]


def _blanked(image: Pixels, area: Box, boxes: Sequence[Box]) -> Pixels:
    crop = image[area.slices].copy()
    for box in boxes:
        patch = crop[box.padded(2).relative_to(area).slices]
        if patch.size:
            patch[:] = np.median(patch[::2, ::2].reshape(-1, 3), axis=0)
    return crop
