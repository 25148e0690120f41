from unittest.mock import Mock

import pytest

from surtitle.api import SurtitleError
from surtitle.platforms import capture, desktop_kinds


@pytest.mark.parametrize(
    ("platform", "variables", "kinds"),
    [
        ("win32", ["DISPLAY"], ["win32"]),
        ("darwin", ["DISPLAY"], ["darwin"]),
        ("linux", ["DISPLAY", "WAYLAND_DISPLAY"], ["wayland", "x11"]),
        ("linux", ["DISPLAY"], ["x11"]),
        ("linux", [], []),
    ],
)
def test_the_best_kind_comes_first(monkeypatch, platform, variables, kinds):
    monkeypatch.setattr(desktop_kinds, "sys", Mock(platform=platform))
    monkeypatch.setattr(desktop_kinds, "os", Mock(environ=dict.fromkeys(variables, "set")))
    assert desktop_kinds.desktop_kinds() == kinds


def test_x11_stands_in_for_wayland_whose_lack_is_the_one_to_tell(monkeypatch):
    working = {"x11"}

    def open_kind(kind):
        if kind not in working:
            raise SurtitleError(f"{kind} lacks something")
        return kind

    monkeypatch.setattr(capture, "require_display", lambda: None)
    monkeypatch.setattr(capture, "desktop_kinds", lambda: ["wayland", "x11"])
    monkeypatch.setattr(capture, "_open", open_kind)
    assert capture.open_desktop() == "x11"
    with pytest.raises(SurtitleError, match="wayland"):
        capture.open_desktop(fall_back=False)
    working.clear()
    with pytest.raises(SurtitleError, match="wayland"):
        capture.open_desktop()
