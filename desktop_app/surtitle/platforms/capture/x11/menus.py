"""Open menus, which take the keyboard and the pointer away from every other program."""

import time
from contextlib import suppress

from xcffib import xproto, xtest

from surtitle.platforms.capture.x11.server import GONE, Server

_TYPES = [f"_NET_WM_WINDOW_TYPE_{name}" for name in ("MENU", "POPUP_MENU", "DROPDOWN_MENU", "COMBO")]
_ESCAPE, _KEY_PRESS, _KEY_RELEASE = 0xFF1B, 2, 3
_SECONDS_TO_CLOSE = 3


def is_open_menu(server: Server, window: int) -> bool:
    with suppress(GONE):
        kinds = server.numbers_of(window, "_NET_WM_WINDOW_TYPE")
        return any(server.atom(name) in kinds for name in _TYPES) and server.placement(window).viewable
    return False


def close_menus(server: Server) -> None:
    """Otherwise a drag across the picture of a menu would choose from the real one."""
    deadline = time.monotonic() + _SECONDS_TO_CLOSE
    told: list[int] = []
    while time.monotonic() < deadline and _pointer_is_taken(server):
        menus = [window for window in server.children(server.root) if is_open_menu(server, window)]
        if not menus:
            return
        # One Escape for each level, as a spare one would reach the program. With modifiers it means something else.
        if menus != told and not server.modifiers_held():
            told = menus
            for change in (_KEY_PRESS, _KEY_RELEASE):
                server.connection(xtest.key).FakeInputChecked(change, server.keycodes()[_ESCAPE], 0, 0, 0, 0, 0).check()
        time.sleep(0.02)


def _pointer_is_taken(server: Server) -> bool:
    mode, now = xproto.GrabMode.Async, xproto.Time.CurrentTime
    status = server.core.GrabPointer(False, server.root, 0, mode, mode, 0, 0, now).reply().status
    server.core.UngrabPointerChecked(now).check()
    return bool(status != xproto.GrabStatus.Success)
