"""Reads Latin, Chinese and Japanese lines with RapidOCR's recognition model."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from surtitle.api import Language, Pixels, Reading
from surtitle_plugins.ocr.onnx import open_model, run_model

_HEIGHT = 48
_WIDEST = 4800
# Time grows with width, and the model reads slightly narrowed letters as well as true ones.
_SQUEEZE = 0.8


class RapidRecogniser:
    def __init__(self, threads: int) -> None:
        self._model = open_model("PP-OCRv6_rec_small", threads)
        letters = self._model.get_modelmeta().custom_metadata_map["character"].splitlines()
        self._alphabet = ["", *letters, " "]

    def covers(self, language: Language) -> bool:
        # The model drops letters that it lacks, Vietnamese vowels among them, and stays confident.
        return language.script in ("Latin", "Han") and language.code != "vi"

    def lacks(self, language: Language) -> str | None:
        return None

    def guess_script(self, lines: Sequence[Pixels]) -> str | None:
        return None

    def read(self, lines: Sequence[Pixels], language: Language) -> Iterator[Reading]:
        # One at a time: a batch would pad each line to the longest.
        return map(self._read_line, lines)

    def _read_line(self, line: Pixels) -> Reading:
        if line.shape[0] > 1.8 * line.shape[1]:
            line = cv2.rotate(line, cv2.ROTATE_90_COUNTERCLOCKWISE)
        height, width = line.shape[:2]
        width = min(_WIDEST, max(16, round(_SQUEEZE * width * _HEIGHT / height)))
        method = cv2.INTER_AREA if height > _HEIGHT else cv2.INTER_CUBIC
        scores = run_model(self._model, cv2.resize(line, (width, _HEIGHT), interpolation=method))
        best = scores.argmax(axis=1)
        steps = np.flatnonzero((best != 0) & (best != np.append(0, best[:-1])))
        letters = [self._alphabet[letter] for letter in best[steps]]
        places = [(step + 0.5) / len(best) for step, each in zip(steps.tolist(), letters, strict=True) for _ in each]
        text = "".join(letters)
        confidence = float(scores[steps, best[steps]].mean()) if text.strip() else 0.0
        return Reading(text.strip(), confidence, places[len(text) - len(text.lstrip()) : len(text.rstrip())])
