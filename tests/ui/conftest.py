import pytest

from surtitle.ui.main_window import MainWindow
from surtitle.ui.workspace import Workspace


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
        workspace = Workspace()
        window = MainWindow(workspace)
        opened.append((window, workspace))
        window.show()
        qtbot.waitUntil(lambda: bool(window.statusBar().model.text()))
        return window

    yield open_
    for window, workspace in opened:
        window.stop()
        workspace.close()
        window.close()
        window.deleteLater()
