"""Plain questions about windows and monitors. None sends a message, so a hung application cannot block them."""

import ctypes
import os
import struct
import sys
from collections.abc import Callable
from ctypes.wintypes import BYTE, DWORD, HRGN, HWND, POINT, RECT
from typing import Any

from surtitle.api import Box
from surtitle.platforms import win32
from surtitle.platforms.capture.interface import WindowInfo
from surtitle.platforms.capture.layers import Layer

assert sys.platform == "win32"

_PER_MONITOR_AWARE_V2 = -4
_GWL_EXSTYLE = -20
_WS_EX_TOPMOST, _WS_EX_TRANSPARENT, _WS_EX_TOOLWINDOW, _WS_EX_LAYERED = 0x8, 0x20, 0x80, 0x80000
_LWA_ALPHA = 0x2
_DWMWA_EXTENDED_FRAME_BOUNDS, _DWMWA_CLOAKED = 9, 14
_LONGEST_NAME = 512
_REGION_HEADER = 32


def use_physical_pixels() -> None:
    """For this thread only: Qt must be the one to set it for the process."""
    win32.user32.SetThreadDpiAwarenessContext(_PER_MONITOR_AWARE_V2)


def read_screens() -> list[Box]:
    screens = []

    def visit(monitor: int, context: int, rectangle: Any, data: int) -> bool:
        screens.append(_box(rectangle.contents))
        return True

    win32.user32.EnumDisplayMonitors(None, None, win32.MONITOR_VISITOR(visit), 0)
    # The primary is the one at the origin.
    return sorted(screens, key=lambda screen: (screen[:2] != (0, 0), screen))


def visible_windows() -> list[int]:
    """The topmost first. Minimised and cloaked ones count as visible."""
    windows = []

    def visit(window: int, data: int) -> bool:
        if win32.user32.IsWindowVisible(window):
            windows.append(window)
        return True

    win32.user32.EnumWindows(win32.WINDOW_VISITOR(visit), 0)
    return windows


def read_layers() -> list[Layer]:
    layers = []
    for window in reversed(visible_windows()):
        if not (win32.user32.IsIconic(window) or is_cloaked(window)) and (box := frame_box(window)).area:
            ours = _process(window) == os.getpid()
            solid = [] if _is_see_through(window, ours) else [box]
            layers.append(Layer(window, box, [box], solid, ours, ours and bool(_style(window) & _WS_EX_TOPMOST)))
    return layers


def describe(window: int, screens: list[Box]) -> WindowInfo | None:
    """None for a tool window, such as the taskbar or a tooltip."""
    if _style(window) & _WS_EX_TOOLWINDOW:
        return None
    title, kind = (_text(read, window) for read in (win32.user32.InternalGetWindowText, win32.user32.GetClassNameW))
    box = client_box(window)
    return WindowInfo(window, title, kind, box, any(map(box.contains, screens)), _process(window))


def is_cloaked(window: int) -> bool:
    """It is on another virtual desktop, or it is a suspended app."""
    cloaked = DWORD()
    win32.dwmapi.DwmGetWindowAttribute(window, _DWMWA_CLOAKED, ctypes.byref(cloaked), ctypes.sizeof(cloaked))
    return bool(cloaked.value)


def outer_box(window: int) -> Box:
    """With the invisible border by which it is resized."""
    rectangle = RECT()
    win32.user32.GetWindowRect(window, rectangle)
    return _box(rectangle)


def frame_box(window: int) -> Box:
    rectangle = RECT()
    failed = win32.dwmapi.DwmGetWindowAttribute(
        window, _DWMWA_EXTENDED_FRAME_BOUNDS, ctypes.byref(rectangle), ctypes.sizeof(rectangle)
    )
    return outer_box(window) if failed else _box(rectangle)


def outline(window: int) -> list[Box]:
    """The shape that it is cut to, or else its frame."""
    region = HRGN(win32.gdi32.CreateRectRgn(0, 0, 0, 0))
    try:
        if not win32.user32.GetWindowRgn(HWND(window), region):
            return [frame_box(window)]
        data = ctypes.create_string_buffer(win32.gdi32.GetRegionData(region, 0, None))
        win32.gdi32.GetRegionData(region, len(data), data)
    finally:
        win32.gdi32.DeleteObject(region)
    origin = outer_box(window)
    return [Box.between(*edges).moved(*origin[:2]) for edges in struct.iter_unpack("4i", data.raw[_REGION_HEADER:])]


def client_box(window: int) -> Box:
    size, origin = RECT(), POINT()
    win32.user32.GetClientRect(window, size)
    win32.user32.ClientToScreen(window, origin)
    return _box(size).moved(origin.x, origin.y)


def _is_see_through(window: int, ours: bool) -> bool:
    style = _style(window)
    if not style & _WS_EX_LAYERED:
        return False
    if style & _WS_EX_TRANSPARENT:
        return True
    alpha, flags = BYTE(), DWORD()
    if win32.user32.GetLayeredWindowAttributes(window, None, ctypes.byref(alpha), ctypes.byref(flags)):
        return bool(flags.value & _LWA_ALPHA) and not alpha.value
    # Each pixel has its own alpha: a shadow, the border around a shared screen, or a bar of ours.
    return not ours


def _style(window: int) -> int:
    return int(win32.user32.GetWindowLongW(window, _GWL_EXSTYLE))


def _process(window: int) -> int:
    process = DWORD()
    win32.user32.GetWindowThreadProcessId(window, process)
    return process.value


def _text(read: Callable[..., int], window: int) -> str:
    text = ctypes.create_unicode_buffer(_LONGEST_NAME)
    read(window, text, _LONGEST_NAME)
    return str(text.value)


def _box(rectangle: RECT) -> Box:
    return Box.between(rectangle.left, rectangle.top, rectangle.right, rectangle.bottom)
