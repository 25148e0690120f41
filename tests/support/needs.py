"""The quick run, which leaves out each test that needs more than Python's libraries.

Support code calls `need` where it fetches a model or starts a server, so most tests declare nothing. Where the product
itself reaches for something, the test is marked: `@pytest.mark.needs("Tesseract")`. The quick run hides the machine's
programs, fonts and engine and refuses other hosts, so a test that lacks its mark fails there on every machine.
A test that takes several seconds needs "time".
"""

import importlib
import ipaddress
import os
import shutil
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.skips import reason_of

_HINT = (
    "A quick run has no model, engine, display, font or other program. "
    'If a test needs one, mark it, as in @pytest.mark.needs("Tesseract").'
)
_BASIC_PROGRAMS = ("sh", "cat", "sleep")
_QT_MODULES = [f"PySide6.Qt{name}" for name in ("Core", "Gui", "Widgets", "Svg", "Test", "Network")]
_missing_modules = {"llama_cpp": "the engine"}
_quick = False


def need(what):
    """Ends the test here, if the run is a quick one."""
    if _quick:
        pytest.skip(f"needs {what}", allow_module_level=True)


class _MissingModules:
    @staticmethod
    def find_spec(name, *_):
        if name in _missing_modules:
            need(_missing_modules[name])


class _WithoutQt:
    """Stands in for pytest-qt, which cannot start where Qt does not load."""

    @pytest.fixture
    def qapp(self):
        need(_missing_modules["PySide6.QtGui"])

    @pytest.fixture
    def qtbot(self, qapp): ...


def _refuse_other_hosts(event, arguments):
    if event == "socket.getaddrinfo" and (host := arguments[0]) not in (None, "localhost"):
        with suppress(ValueError):
            if ipaddress.ip_address(host).is_loopback:
                return
        pytest.fail(f"This test reaches for {host}.")


def _hide_the_machine(folder, patch):
    for program in filter(None, map(shutil.which, _BASIC_PROGRAMS)):
        (shutil.copy if os.name == "nt" else os.symlink)(program, folder / Path(program).name)
    patch.setenv("PATH", str(folder))
    (folder / "fonts.conf").write_text("<fontconfig/>")
    patch.setenv("FONTCONFIG_FILE", str(folder / "fonts.conf"))
    # Workers are given this process's search path.
    (folder / "llama_cpp.py").write_text("raise ImportError('a quick run has no engine')")
    patch.syspath_prepend(folder)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out what needs a model, a display or a program")


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config):
    global _quick
    _quick = config.getoption("quick")
    if not _quick:
        return
    folder, patch = tempfile.TemporaryDirectory(), pytest.MonkeyPatch()
    config.add_cleanup(folder.cleanup)
    _hide_the_machine(Path(folder.name), patch)
    for name in _QT_MODULES:
        try:
            importlib.import_module(name)
        except ImportError as error:  # Even offscreen, Qt links to EGL, GLib and others, which a server may lack.
            _missing_modules[name] = f"Qt's system libraries ({error})"
    if "PySide6.QtGui" in _missing_modules:
        config.pluginmanager.set_blocked("pytest-qt")
        config.pluginmanager.register(_WithoutQt())
    sys.meta_path.insert(0, _MissingModules)
    sys.addaudithook(_refuse_other_hosts)


def pytest_configure(config):
    config.addinivalue_line("markers", "needs(what): the quick run leaves this test out")


def pytest_collectreport(report):
    if report.skipped:  # pytest keeps the half that ran, so a test file that imports this one would fail, not skip.
        sys.modules.pop(report.nodeid.removesuffix(".py").replace("/", "."), None)


def pytest_runtest_setup(item):
    for mark in item.iter_markers("needs"):
        need(*mark.args)


def pytest_terminal_summary(terminalreporter):
    if _quick:
        terminalreporter.section("tests and files left to the full run")
        for reason, count in Counter(map(reason_of, terminalreporter.stats.get("skipped", ()))).most_common():
            terminalreporter.line(f"{count:4}  {reason}")
        if terminalreporter.stats.keys() & {"failed", "error"}:
            terminalreporter.line(_HINT, yellow=True)
