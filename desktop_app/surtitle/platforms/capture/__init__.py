"""Live pictures of windows and screens."""

import sys
from contextlib import suppress

from surtitle.api import SurtitleError
from surtitle.platforms.capture.interface import Desktop
from surtitle.platforms.desktop_kinds import desktop_kinds


def require_display() -> None:
    if not (kinds := desktop_kinds()):
        raise SurtitleError("There is no display. The window and the overlay need a desktop session.")
    # Qt would abort the process where these raise.
    if "x11" in kinds:
        from surtitle.platforms.capture.x11.display import connect

        connect().disconnect()
    elif "wayland" in kinds:
        from surtitle.platforms.capture.wayland.outputs import read_screens

        read_screens()


def has_display() -> bool:
    try:
        require_display()
    except SurtitleError:
        return False
    return True


def open_desktop(fall_back: bool = True) -> Desktop:
    """The first kind that lacks nothing. Otherwise raises with what the best one lacks."""
    require_display()
    best, *others = desktop_kinds()
    try:
        return _open(best)
    except SurtitleError:
        if others and fall_back:
            with suppress(SurtitleError):
                return _open(others[0])
        raise


def _open(kind: str) -> Desktop:
    if kind == "x11":
        from surtitle.platforms.capture.x11.desktop import X11Desktop

        return X11Desktop()
    if kind == "wayland":
        from surtitle.platforms.capture.wayland.desktop import WaylandDesktop

        return WaylandDesktop()
    if kind == "darwin":
        from surtitle.platforms.capture.macos.desktop import MacDesktop

        return MacDesktop()
    if sys.platform == "win32" and sys.getwindowsversion() >= (10, 0, 15063):
        from surtitle.platforms.capture.windows.desktop import WindowsDesktop

        return WindowsDesktop()
    raise SurtitleError("Live capture needs Windows 10, version 1703 or later.")
