"""Open menus, which take the keyboard and the pointer away from every other program."""

import time
from contextlib import suppress

from xcffib import xproto, xtest

from surtitle.platforms.capture.x11.display import GONE, Display

_TYPES = [f"_NET_WM_WINDOW_TYPE_{name}" for name in ("MENU", "POPUP_MENU", "DROPDOWN_MENU", "COMBO")]
_ESCAPE, _KEY_PRESS, _KEY_RELEASE = 0xFF1B, 2, 3
_SECONDS_TO_CLOSE, _SECONDS_TO_HOLD_STILL = 3, 0.1


def is_open_menu(display: Display, window: int) -> bool:
    with suppress(GONE):
        kinds = display.numbers_of(window, "_NET_WM_WINDOW_TYPE")
        return any(display.atom(name) in kinds for name in _TYPES) and display.geometry(window).viewable
    return False


def close_menus(display: Display) -> None:
    """Otherwise a drag across the picture of a menu would choose from the real one."""
    deadline = time.monotonic() + _SECONDS_TO_CLOSE
    told: list[int] = []
    before: list[int] = []
    while time.monotonic() < deadline and _pointer_is_taken(display) and display.has("XTEST"):
        menus = [window for window in display.children(display.root) if is_open_menu(display, window)]
        if not menus:
            return
        # A spare Escape would reach the program and might end its show, so each waits until the menus hold still.
        if menus == before != told and not display.modifiers_held():
            told = menus
            _press_escape(display)
        before = menus
        time.sleep(_SECONDS_TO_HOLD_STILL)


def _press_escape(display: Display) -> None:
    keycode = display.keycodes()[_ESCAPE]
    for change in (_KEY_PRESS, _KEY_RELEASE):
        display.connection(xtest.key).FakeInputChecked(change, keycode, 0, 0, 0, 0, 0).check()


def _pointer_is_taken(display: Display) -> bool:
    mode, now = xproto.GrabMode.Async, xproto.Time.CurrentTime
    status = display.core.GrabPointer(False, display.root, 0, mode, mode, 0, 0, now).reply().status
    display.core.UngrabPointerChecked(now).check()
    return bool(status != xproto.GrabStatus.Success)
