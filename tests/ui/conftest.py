import pytest

from surtitle.ui.main_window import MainWindow
from tests.support.window import new_core


@pytest.fixture(autouse=True)
def interface_languages(monkeypatch):
    """An English system, unless the test changes this list."""
    tags = ["en-US"]
    monkeypatch.setattr("surtitle.app.targets.interface_languages", lambda: tags)
    return tags


@pytest.fixture
def open_window(qtbot):
    opened = []

    def open_():
        core = new_core()
        window = MainWindow(core)
        opened.append((window, core))
        window.show()
        qtbot.waitUntil(lambda: bool(window.statusBar().model.text()))
        return window

    yield open_
    for window, core in opened:
        window.stop()
        core.close()
        window.close()
        window.deleteLater()
