"""Staying on top on macOS, where a fullscreen show has a Space of its own."""

from typing import Any

import AppKit
import objc

OVERLAY_LEVEL = 1000
"""NSScreenSaverWindowLevel. Windows that take clicks sit one above, and capture tells them apart by that."""


def float_on_all_spaces(view_address: int) -> None:
    if not (window := _window_of(view_address)):
        return
    # Only a panel that does not activate its application may join another's fullscreen Space.
    if window.isKindOfClass_(AppKit.NSPanel):
        window.setStyleMask_(window.styleMask() | AppKit.NSWindowStyleMaskNonactivatingPanel)
        # AppKit tells the window server of that style only as it makes a panel, so a click would still activate us.
        if window.respondsToSelector_("_setPreventsActivation:"):
            window._setPreventsActivation_(True)
    window.setCollectionBehavior_(
        AppKit.NSWindowCollectionBehaviorCanJoinAllSpaces
        | AppKit.NSWindowCollectionBehaviorFullScreenAuxiliary
        | AppKit.NSWindowCollectionBehaviorIgnoresCycle
    )
    window.setHidesOnDeactivate_(False)
    window.setLevel_(OVERLAY_LEVEL + (not window.ignoresMouseEvents()))
    window.orderFrontRegardless()


def window_number(view_address: int) -> int:
    window = _window_of(view_address)
    return int(window.windowNumber()) if window else 0


def _window_of(view_address: int) -> Any:
    """Qt's window id is the address of an NSView. Offscreen it is only a number, so it is never followed."""
    windows = AppKit.NSApplication.sharedApplication().windows()
    return next(
        (each for each in windows if each.contentView() and objc.pyobjc_id(each.contentView()) == view_address), None
    )
