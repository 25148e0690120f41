"""The quick run and the list of skips, each on a small suite of its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]

DECLARED = """
import pytest
from tests.support.needs import need

@pytest.fixture
def model():
    need("a model")

def test_plain(): ...
def test_by_a_fixture(model): ...

@pytest.mark.needs("Tesseract")
def test_by_a_mark(): ...
"""
UNDECLARED = """
import subprocess, sys

def test_a_program():
    subprocess.run(["tesseract"])

def test_a_host():
    sys.audit("socket.getaddrinfo", "models.invalid", 443, 0, 0, 0)  # The event alone: nothing is looked up.
"""


@pytest.fixture
def run(tmp_path):
    def run_(source, *options):
        (tmp_path / "test_it.py").write_text(source)
        command = [sys.executable, "-m", "pytest", "-p", "tests.support.skips", "-p", "tests.support.needs"]
        command += ["--import-mode=importlib", *options]
        variables = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONPATH": str(ROOT)}
        variables["PATH"] = os.pathsep.join([str(tmp_path), os.environ["PATH"]])
        done = subprocess.run(command, cwd=tmp_path, env=os.environ | variables, capture_output=True, text=True)
        return done.returncode, done.stdout

    return run_


def test_only_the_quick_run_leaves_out_what_has_a_need(run):
    status, output = run(DECLARED, "--quick")
    assert status == 0 and "1 passed, 2 skipped" in output
    assert "1  needs a model" in output and "1  needs Tesseract" in output
    status, output = run(DECLARED)
    assert status == 0 and "3 passed" in output


def test_a_need_that_is_not_declared_fails_the_quick_run_though_the_machine_could_meet_it(run, tmp_path):
    (tmp_path / "tesseract").write_text("#!/bin/sh\n")
    (tmp_path / "tesseract").chmod(0o755)
    status, output = run(UNDECLARED, "--quick")
    assert status == 1 and "2 failed" in output
    assert "reaches for models.invalid" in output and "@pytest.mark.needs" in output


def test_the_quick_run_carries_on_where_qt_does_not_load(run, tmp_path):
    (tmp_path / "PySide6").mkdir()
    (tmp_path / "PySide6" / "__init__.py").touch()
    (tmp_path / "PySide6" / "QtGui.py").write_text("raise ImportError('no libEGL')")
    (tmp_path / "test_painting.py").write_text("import PySide6.QtGui\ndef paint(): ...")
    (tmp_path / "test_with_its_help.py").write_text("from test_painting import paint")
    status, output = run("def test_plain(): ...\ndef test_a_window(qtbot): ...", "--quick")
    assert status == 0 and "1 passed" in output and "3  needs Qt's system libraries (no libEGL)" in output


@pytest.mark.parametrize(
    ("source", "status", "listed"),
    [
        ("def test_it(): pytest.skip('wine is not at hand')", 0, "wine is not at hand\n      Wine needs"),
        ("def test_it(): pytest.skip('no Xvfb')", 1, "no Xvfb\n      NOT EXPECTED"),
        ("@pytest.mark.skipif(True, reason='no Xvfb')\ndef test_it(): ...", 1, "no Xvfb\n      NOT EXPECTED"),
        ("pytest.importorskip('absent', reason='no library')", 1, "no library\n      NOT EXPECTED"),
    ],
)
def test_the_full_run_lists_a_skip_and_fails_unless_it_is_expected(run, tmp_path, source, status, listed):
    (tmp_path / "test_other.py").write_text("def test_plain(): ...")
    ending, output = run(f"import pytest\n{source}")
    assert ending == status and f"1  test_it.py: {listed}" in output
