"""What only the X11 back end can get wrong."""

import subprocess
import sys
from contextlib import closing

import numpy as np
import pytest

from surtitle.api import SurtitleError
from surtitle.platforms.capture import blank, open_desktop
from surtitle.platforms.idle import seconds_since_input
from tests.support.desktop import Projector, XDesktop, wait_for
from tests.support.needs import need

need("a display")
pytest.importorskip("xcffib")


@pytest.fixture
def server(tmp_path, monkeypatch):
    with XDesktop(tmp_path, (640, 480)) as desktop:
        monkeypatch.setenv("DISPLAY", desktop.display)
        monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
        yield desktop


def test_no_extension_is_left_to_load_while_another_thread_connects():
    script = (
        "import xcffib, surtitle.platforms.capture.x11.display\n"
        "loaded = set(xcffib.extensions)\n"
        "import surtitle.platforms.capture.x11.desktop, surtitle.platforms.hotkeys.x11, xcffib.screensaver\n"
        "print([key.name for key in xcffib.extensions.keys() - loaded])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_a_window_that_gives_only_black_is_reported(server, monkeypatch):
    monkeypatch.setattr(blank, "_SECONDS_OF_BLACK", 0)
    window = Projector(server, np.zeros((200, 300, 3), np.uint8)).window
    with closing(open_desktop()) as desktop, pytest.raises(blank.BlankCaptureError):
        capture = desktop.capture_window(int(window))
        wait_for(lambda: not capture.grab(), 10)


def test_a_lost_display_is_named_as_the_cause(server):
    window = Projector(server, np.full((200, 300, 3), 255, np.uint8)).window
    with (
        pytest.raises(SurtitleError, match="display was lost"),
        closing(open_desktop()) as desktop,
        closing(desktop.capture_window(int(window))) as capture,
    ):
        capture.grab()
        server.stop_server()
        while True:
            desktop.wait(1)


def test_the_time_since_input_is_known_only_while_there_is_a_display(server):
    assert seconds_since_input() >= 0
    server.stop_server()
    assert seconds_since_input() is None
