"""Capture on macOS, through ScreenCaptureKit."""

import sys

from surtitle.platforms.capture.interface import Desktop


def fits() -> bool:
    return sys.platform == "darwin"


def open_desktop() -> Desktop:
    """The permission is asked for at first use, so that someone who only translates files is never asked."""
    from surtitle.platforms.capture.macos.desktop import MacDesktop

    return MacDesktop()
