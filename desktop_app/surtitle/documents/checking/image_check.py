"""Looks for text that a translated picture still has."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np

from surtitle.api import Box, SurtitleError, msg
from surtitle.documents.checking.faults import Fault, Problem, Unreadable, Wording
from surtitle.documents.checking.lettering import holds_text
from surtitle.layout.channels import distance
from surtitle.layout.image_files import open_picture

_COMPRESSION_NOISE = 40


class ImageCheck:
    """Of a TIFF's pages, only the first."""

    def __init__(self, original: Path) -> None:
        self._original = original

    def faults(self, output: Path, wordings: Sequence[Wording], bilingual: bool) -> Iterator[Fault | None]:
        if bilingual:
            return  # It shows the original's words on purpose.
        try:
            before, after = open_picture(self._original), open_picture(output)
        except SurtitleError as error:
            raise Unreadable(error) from error
        if before.shape != after.shape:
            raise Unreadable(msg("parts of it are missing."))
        changed = (distance(before, after) > _COMPRESSION_NOISE).astype(np.uint8)
        known = cv2.dilate(changed, np.ones((9, 9), np.uint8))
        for area in (area for each in wordings for page, area in each.passage.areas if page == 1):
            known[Box.between(*area).padded(2).slices] = 1
        if holds_text(after, known):
            yield Fault(Problem.MISSED, "")
