"""Capture on macOS, through ScreenCaptureKit."""

import sys

from surtitle.platforms.capture.interface import Desktop


def fits() -> bool:
    return sys.platform == "darwin"


def open_desktop() -> Desktop:
    """The permission is asked for only once windows are listed or captured, and so not by a start in the tray."""
    from surtitle.platforms.capture.macos.desktop import MacDesktop

    return MacDesktop()
