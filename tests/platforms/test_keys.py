import sys
from types import SimpleNamespace

import pytest

from surtitle import platforms
from surtitle.api import Box, SurtitleError
from surtitle.platforms import keys
from surtitle.platforms.capture.interface import WindowInfo
from surtitle.platforms.keys.interface import KEYS

BOX = Box(0, 0, 100, 100)
MINIMISED, REFUSING, COVERED = range(3)


def test_a_key_that_is_refused_on_windows_goes_to_no_window_behind(monkeypatch):
    tried = []
    user32 = SimpleNamespace(
        IsIconic=lambda window: window == MINIMISED,
        MapVirtualKeyW=lambda *_: 0,
        PostMessageW=lambda window, *_: tried.append(window) or window != REFUSING,
    )
    monkeypatch.setattr(platforms, "win32", SimpleNamespace(user32=user32), raising=False)
    monkeypatch.setattr(keys, "desktop_kinds", lambda: ["windows"])
    monkeypatch.setattr(
        keys, "_windows_under", lambda _: [WindowInfo(each, "", "", BOX) for each in (MINIMISED, REFUSING, COVERED)]
    )
    monkeypatch.setitem(
        sys.modules, "surtitle.platforms.capture.windows.stack", SimpleNamespace(is_cloaked=lambda _: False)
    )
    monkeypatch.delitem(sys.modules, "surtitle.platforms.keys.windows", raising=False)
    with monkeypatch.context() as patch, pytest.raises(SurtitleError, match="did not reach"):
        patch.setattr(sys, "platform", "win32")
        keys.press(KEYS["Return"], [BOX])
    del sys.modules["surtitle.platforms.keys.windows"]
    assert tried == [REFUSING]
