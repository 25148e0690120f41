import os
import shutil
import subprocess
import sys
import tempfile

import cv2
import numpy as np
import psutil
import pytest
from pytesseract import pytesseract

from surtitle.api import SurtitleError
from surtitle.models.languages import ENGLISH
from surtitle_plugins.ocr import tesseract_program
from surtitle_plugins.ocr.tesseract import TesseractRecogniser

LINE = cv2.putText(np.full((60, 420, 3), 255, np.uint8), "Good morning", (10, 42), 0, 1.4, (0, 0, 0), 2, cv2.LINE_AA)


@pytest.fixture(autouse=True)
def temporary(tmp_path, monkeypatch):
    """Nothing may be left in it, however the reading ends."""
    (folder := tmp_path / "Иван's [temp] files").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    yield folder
    assert list(folder.iterdir()) == []


@pytest.fixture
def program(tmp_path, monkeypatch):
    """Puts a script in Tesseract's place."""

    def install(script):
        (tmp_path / "tesseract").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "tesseract").chmod(0o755)
        monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")

    return install


def read(own_packs=None):
    return [each.text for each in TesseractRecogniser(1, own_packs).read([LINE], ENGLISH)]


@pytest.mark.needs("Tesseract")
def test_tesseract_gets_one_thread_and_no_path_that_windows_could_garble(program, tmp_path, monkeypatch):
    monkeypatch.delenv("OMP_THREAD_LIMIT", raising=False)
    (own := tmp_path / "свои packs").mkdir()
    shutil.copy(TesseractRecogniser(1).system_packs()["eng"], own)
    program(f'echo "$OMP_THREAD_LIMIT $*" > {tmp_path}/seen; exec {shutil.which("tesseract")} "$@"')
    assert read(own) == ["Good morning"]
    seen = (tmp_path / "seen").read_text()
    assert seen.startswith("1 ") and "--tessdata-dir ." in seen and "/" not in seen
    assert "OMP_THREAD_LIMIT" not in os.environ


@pytest.mark.needs("Tesseract")
def test_a_plugins_own_calls_to_pytesseract_are_left_alone():
    assert read() == ["Good morning"]
    options = pytesseract.subprocess_args()
    assert "cwd" not in options and options["env"] is os.environ


@pytest.mark.parametrize("ask", [read, lambda: TesseractRecogniser(1).lacks(ENGLISH)], ids=["read", "list"])
def test_a_tesseract_that_hangs_is_stopped(program, monkeypatch, ask):
    monkeypatch.setattr(tesseract_program, "SECONDS_TO_ANSWER", 0.5)
    program("exec sleep 600")
    with pytest.raises(SurtitleError, match=r"^Tesseract did not answer in 0.5 seconds, so it was stopped.$"):
        ask()
    assert "sleep" not in [child.name() for child in psutil.Process().children()]


@pytest.mark.needs("Tesseract")
def test_a_damaged_pack_is_explained(tmp_path):
    (tmp_path / "eng.traineddata").write_bytes(b"")
    with pytest.raises(SurtitleError, match=r"Tesseract could not read English: .*Failed loading language 'eng'"):
        read(tmp_path)


def test_a_complaint_in_another_code_page_is_still_shown(program):
    program(r"printf 'Cannot open Jos\351' >&2; exit 1")
    with pytest.raises(SurtitleError, match="Tesseract could not read English: Cannot open Jos"):
        read()


def test_pytesseract_is_not_imported_until_a_line_needs_it():
    code = "import sys, surtitle_plugins.ocr.tesseract as t; t.TesseractRecogniser(1); print(*sys.modules)"
    assert "pytesseract" not in subprocess.check_output([sys.executable, "-c", code], text=True).split()
