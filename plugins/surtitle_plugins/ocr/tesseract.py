"""Reads every script that Tesseract has a pack for."""

import csv
import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np
import regex

from surtitle.api import Language, Pixels, Reading, SurtitleError, msg, sentences
from surtitle_plugins.ocr import tesseract_program
from surtitle_plugins.ocr.tesseract_program import TesseractFailure

_LINE_HEIGHT = 56
_PITCH = 88
_MARGIN = 24
_WORD_LENGTH = 8
_LINES_A_SHEET = 60
_OSD_SCRIPTS = {"Korean": "Hangul", "Japanese": "Han", "Fraktur": "Latin"}
_DIRECTION_MARKS = regex.compile("[\u200e\u200f]")


class TesseractRecogniser:
    def __init__(self, threads: int, own_packs: Path | None = None) -> None:
        """The packs in `own_packs` are used beside Tesseract's, as soon as they appear."""
        self._own_packs = own_packs
        self._packs: set[str] = set()
        self._folder: Path | None = None

    def covers(self, language: Language) -> bool:
        return language.tesseract_pack is not None

    def lacks(self, language: Language) -> str | None:
        pack = language.tesseract_pack or ""
        if not shutil.which("tesseract"):
            return msg(
                "Reading {language} needs Tesseract. On Debian or Ubuntu: sudo apt install tesseract-ocr", language.name
            )
        if self._has(pack):
            return None
        return sentences(
            msg("Reading {language} needs its reading pack.", language.name),
            msg("Install it on the Models page, under Reading packs, or with `surtitle models get ocr-{pack}`.", pack),
            msg("Your system's tesseract-ocr-{pack} package works too.", pack) if sys.platform == "linux" else "",
        )

    def system_packs(self) -> dict[str, Path | None]:
        """Those that came with Tesseract, and their files. Before version 5 it does not say where they are."""
        self._ask_for_packs()
        return {pack: self._folder and self._folder / f"{pack}.traineddata" for pack in self._packs}

    def guess_script(self, lines: Sequence[Pixels]) -> str | None:
        if not self._has("osd"):
            return None
        # Detection wants more letters than a slide has, so the lines are repeated.
        sheet = _sheet((list(lines) * 4)[:8])
        try:
            (report,) = self._run(sheet, ["osd"], "--psm 0 -c min_characters_to_try=10", "osd")
        except TesseractFailure:
            return None
        found = regex.search(r"^Script: (\w+)", report, regex.MULTILINE)
        return _OSD_SCRIPTS.get(found[1], found[1]) if found else None

    def read(self, lines: Sequence[Pixels], language: Language) -> Iterator[Reading]:
        for start in range(0, len(lines), _LINES_A_SHEET):
            yield from self._read_sheet(lines[start : start + _LINES_A_SHEET], language)

    def _read_sheet(self, lines: Sequence[Pixels], language: Language) -> Iterator[Reading]:
        """Starting Tesseract costs more than a line does, so the lines go in together."""
        pack = str(language.tesseract_pack)
        rows = self._words(lines, [pack], language)
        # Latin names defeat other scripts' packs; but given English from the start, Tesseract overuses it.
        doubted = [row for row, words in enumerate(rows) if any(word.confidence < 0.6 for word in words)]
        if doubted and language.script != "Latin" and self._has("eng"):
            second = self._words([lines[row] for row in doubted], [pack, "eng"], language)
            for row, words in zip(doubted, second, strict=True):
                if _joined(words).confidence > _joined(rows[row]).confidence + 0.03:
                    rows[row] = words
        return map(_joined, rows)

    def _words(self, lines: Sequence[Pixels], packs: Sequence[str], language: Language) -> list[list[Reading]]:
        # Without it, unspaced scripts get a space after each letter. With it, Arabic loses some.
        keep_spaces = int(not language.right_to_left)
        options = f"--psm 6 --dpi 300 -c preserve_interword_spaces={keep_spaces}"
        outputs = "-c tessedit_create_tsv=1 -c tessedit_create_txt=1"
        try:
            table, plain = self._run(_sheet(lines), packs, f"{options} {outputs}", "tsv", "txt")
        except TesseractFailure as error:
            raise SurtitleError("Tesseract could not read {language}: {cause}", language.name, error) from error
        return _words_by_line(table, plain, list(map(_strip_width, lines)))

    def _run(self, sheet: Pixels, packs: Sequence[str], options: str, *outputs: str) -> list[str]:
        with tempfile.TemporaryDirectory(prefix="surtitle-") as name:
            folder = Path(name)
            (folder / "sheet.pgm").write_bytes(cv2.imencode(".pgm", sheet)[1].tobytes())
            # Tesseract looks in one folder only, so packs from two are brought together.
            if any(map(self._own_file, packs)):
                for file in filter(None, (self._own_file(pack) or self.system_packs().get(pack) for pack in packs)):
                    shutil.copyfile(file, folder / file.name)
                options = f"--tessdata-dir . {options}"
            tesseract_program.read(folder, "sheet.pgm", "read", packs, options)
            return [(folder / f"read.{suffix}").read_text("utf-8") for suffix in outputs]

    def _has(self, pack: str) -> bool:
        self._ask_for_packs()
        return pack in self._packs or self._own_file(pack) is not None

    def _own_file(self, pack: str) -> Path | None:
        file = self._own_packs and self._own_packs / f"{pack}.traineddata"
        return file if file and file.exists() else None

    def _ask_for_packs(self) -> None:
        if not (self._packs or self._folder) and shutil.which("tesseract"):
            self._folder, self._packs = tesseract_program.list_packs()


def _sheet(lines: Sequence[Pixels]) -> Pixels:
    """The lines at one height, black on white, one below the other."""
    strips = [_strip(line) for line in lines]
    width = max(strip.shape[1] for strip in strips) + 2 * _MARGIN
    sheet = np.full((_PITCH * len(strips), width), 255, np.uint8)
    for row, strip in enumerate(strips):
        top = row * _PITCH + (_PITCH - _LINE_HEIGHT) // 2
        sheet[top : top + _LINE_HEIGHT, _MARGIN : _MARGIN + strip.shape[1]] = strip
    return sheet


def _strip_width(line: Pixels) -> int:
    return max(1, min(30_000, round(line.shape[1] * _LINE_HEIGHT / len(line))))


def _strip(line: Pixels) -> Pixels:
    method = cv2.INTER_AREA if len(line) > _LINE_HEIGHT else cv2.INTER_CUBIC
    line = cv2.resize(line, (_strip_width(line), _LINE_HEIGHT), interpolation=method)
    paper = cv2.blur((line[:1].astype(np.float32) + line[-1:]) / 2, (3 * _LINE_HEIGHT, 1))
    ink = np.abs(line - paper).mean(axis=2)
    return np.asarray(255 - np.clip(ink * 255 / max(1, np.percentile(ink, 98)), 0, 255), np.uint8)


def _words_by_line(table: str, plain: str, widths: Sequence[int]) -> list[list[Reading]]:
    """Each line's words, with the space before them. Only Tesseract's plain text knows where spaces go."""
    rows: list[list[Reading]] = [[] for _ in widths]
    position = 0
    for word in csv.DictReader(table.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE):
        if text := (word["text"] or "").strip():
            start = plain.find(text, position)
            space = "" if start == position else " "
            position = start + len(text) if start >= 0 else position
            row = min((int(word["top"]) + int(word["height"]) // 2) // _PITCH, len(rows) - 1)
            # A word is as sure as its worst letter, which is unfair where a whole line is one word.
            confidence = (max(1, float(word["conf"])) / 100) ** min(1, _WORD_LENGTH / len(text))
            # Tesseract writes the Thai vowel "am" as its two halves.
            text = space * bool(rows[row]) + _DIRECTION_MARKS.sub("", text).replace("\u0e4d\u0e32", "\u0e33")
            left = int(word["left"]) - _MARGIN
            places = np.linspace(left, left + int(word["width"]), 2 * len(text) + 1)[1::2] / widths[row]
            rows[row].append(Reading(text, confidence, places.tolist()))
    return rows


def _joined(words: list[Reading]) -> Reading:
    text = "".join(word.text for word in words)
    confidence = sum(len(word.text) * word.confidence for word in words) / max(1, len(text))
    return Reading(text, confidence, [place for word in words for place in word.places])
