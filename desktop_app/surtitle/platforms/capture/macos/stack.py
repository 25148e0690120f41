"""The displays and windows that the window server knows.

Names are imported one by one, because PyObjC's lazy lookup fails when two threads first ask for the same one.
"""

import os
from typing import Any

import objc
from Quartz import (
    CGDisplayBounds,
    CGDisplayCopyDisplayMode,
    CGDisplayMirrorsDisplay,
    CGDisplayModeGetPixelWidth,
    CGDisplayModeGetWidth,
    CGGetActiveDisplayList,
    CGWindowListCopyWindowInfo,
    kCGNullWindowID,
    kCGWindowAlpha,
    kCGWindowBounds,
    kCGWindowIsOnscreen,
    kCGWindowLayer,
    kCGWindowListExcludeDesktopElements,
    kCGWindowListOptionAll,
    kCGWindowListOptionOnScreenOnly,
    kCGWindowName,
    kCGWindowNumber,
    kCGWindowOwnerName,
    kCGWindowOwnerPID,
)

from surtitle.api import Box
from surtitle.platforms.capture.interface import WindowInfo
from surtitle.platforms.capture.layers import Layer
from surtitle.platforms.capture.screens import Screen, lay_out
from surtitle.platforms.overlay.macos import OVERLAY_LEVEL
from surtitle.platforms.permissions import require_screen_permission

_MOST_DISPLAYS = 32
# Ordinary windows, floating panels, dialogs and menus. The Dock, for one, has a clear window over the whole screen.
_SOLID_LEVELS = (0, 3, 8, 101)


def read_displays() -> dict[int, Screen]:
    """By display id, the primary first."""
    _, displays, count = CGGetActiveDisplayList(_MOST_DISPLAYS, None, None)
    # A display that mirrors another has the same place.
    displays = [each for each in displays[:count] if not CGDisplayMirrorsDisplay(each)]
    return dict(zip(displays, lay_out([_measure(each) for each in displays]), strict=True))


def read_layers() -> list[Layer]:
    screens, layers = list(read_displays().values()), []
    for window in reversed(_list(kCGWindowListOptionOnScreenOnly)):
        level, box = window[kCGWindowLayer], _box(window, screens)
        ours = window[kCGWindowOwnerPID] == os.getpid()
        opaque = level != OVERLAY_LEVEL if ours else level in _SOLID_LEVELS and window[kCGWindowAlpha] > 0.5
        number = window[kCGWindowNumber]
        layers.append(Layer(number, box, [box], [box] if opaque else [], ours, ours and level >= OVERLAY_LEVEL))
    return layers


def read_windows() -> list[WindowInfo]:
    """Those on screen, the topmost first, and then those that are minimised or on other Spaces."""
    require_screen_permission()  # Without it, windows have no titles.
    screens = list(read_displays().values())
    shown = _list(kCGWindowListOptionOnScreenOnly)
    hidden = [each for each in _list(kCGWindowListOptionAll) if not each.get(kCGWindowIsOnscreen)]
    applications = {each[kCGWindowOwnerPID] for each in shown + hidden if _is_document(each)}
    windows = []
    for window in shown + [each for each in hidden if _is_document(each)]:
        box, process = _box(window, screens), window[kCGWindowOwnerPID]
        fullscreen = any(box.contains(screen.pixels) for screen in screens)
        # A slide show may have no title, and a level of its own.
        is_show = fullscreen and process in applications and window[kCGWindowLayer] != OVERLAY_LEVEL
        if _is_document(window) or is_show:
            title, owner = (str(window.get(key, "")) for key in (kCGWindowName, kCGWindowOwnerName))
            windows.append(WindowInfo(window[kCGWindowNumber], title or owner, owner, box, fullscreen, process))
    return windows


def exists(window_id: int) -> bool:
    return any(each[kCGWindowNumber] == window_id for each in _list(kCGWindowListOptionAll))


def _list(option: int) -> list[dict[str, Any]]:
    # Our threads have no run loop to release what the bridge leaves behind.
    with objc.autorelease_pool():
        option |= kCGWindowListExcludeDesktopElements
        return [dict(each) for each in CGWindowListCopyWindowInfo(option, kCGNullWindowID) or ()]


def _is_document(window: dict[str, Any]) -> bool:
    return window[kCGWindowLayer] == 0 and bool(window.get(kCGWindowName))


def _measure(display: int) -> tuple[Box, float]:
    bounds, mode = CGDisplayBounds(display), CGDisplayCopyDisplayMode(display)
    points = Box(*map(round, (bounds.origin.x, bounds.origin.y, bounds.size.width, bounds.size.height)))
    # A display that is being unplugged has no mode.
    return points, CGDisplayModeGetPixelWidth(mode) / CGDisplayModeGetWidth(mode) if mode else 1


def _box(window: dict[str, Any], screens: list[Screen]) -> Box:
    points = Box(*(round(window[kCGWindowBounds][key]) for key in ("X", "Y", "Width", "Height")))
    # There are no screens while the displays sleep.
    screen = max(screens, key=lambda each: each.points.clipped(points).area, default=None)
    return screen.to_pixels(points) if screen else points
