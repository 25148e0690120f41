"""Runs the contract on each back end whose platform is at hand."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from pathlib import Path

import pytest

from tests.platforms import contract
from tests.support import sway, wine
from tests.support.desktop import XDesktop

ROOT = Path(__file__).parents[2]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "cwd": ROOT}
MODULE = ("-m", "tests.platforms.contract")


@contextmanager
def on_x11(home, options=()):
    with XDesktop(home, (1280, 720), server_options=options) as desktop:
        yield desktop.start(sys.executable, *MODULE, **PIPES)


@contextmanager
def on_sway(home):
    with sway.Sway(home) as desktop:
        yield desktop.start(sys.executable, *MODULE, **PIPES)


@contextmanager
def under_wine(home):
    with wine.Wine(home) as desktop:
        yield desktop.start("wine", wine.PYTHON, *MODULE, **PIPES)


@contextmanager
def on_this_desktop(home):
    variables = {key: value for key, value in os.environ.items() if key != "QT_QPA_PLATFORM"}
    with subprocess.Popen([sys.executable, *MODULE], env=variables, text=True, **PIPES) as process:
        yield process


BACK_ENDS = {
    "x11": (on_x11, shutil.which("Xvfb"), contract.WITH_A_WINDOW_LIST),
    "x11-unshared": (partial(on_x11, options=("-extension", "MIT-SHM")), shutil.which("Xvfb"), contract.FOR_ALL),
    "wayland": (on_sway, sway.is_installed(), contract.FOR_ALL),
    "wine": (under_wine, wine.is_installed(), contract.UNDER_WINE),
    "windows": (on_this_desktop, sys.platform == "win32", contract.ON_WINDOWS),
    "macos": (on_this_desktop, sys.platform == "darwin", contract.WITH_A_WINDOW_LIST),
}


@pytest.fixture(scope="module")
def runner_for(tmp_path_factory):
    """Starts each back end's desktop when it is first asked for."""
    with ExitStack() as desktops:
        yield cache(lambda start: desktops.enter_context(start(tmp_path_factory.mktemp("home"))))


@pytest.mark.parametrize(
    ("back_end", "clause"), [(name, clause.__name__) for name, (*_, clauses) in BACK_ENDS.items() for clause in clauses]
)
def test_contract(runner_for, back_end, clause):
    start, available, _ = BACK_ENDS[back_end]
    if not available:
        pytest.skip(f"{back_end} is not at hand")
    runner = runner_for(start)
    print(clause, file=runner.stdin, flush=True)
    output = ""
    while (line := runner.stdout.readline()) and line.strip() not in ("kept", "broken"):
        output += line
    assert line.strip() == "kept", output
