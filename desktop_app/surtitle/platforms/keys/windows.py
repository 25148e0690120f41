"""Posts a key to a window's queue, which needs no focus."""

import sys

from surtitle.platforms import win32
from surtitle.platforms.capture.interface import WindowInfo
from surtitle.platforms.capture.windows import stack
from surtitle.platforms.keys.interface import Key, not_delivered

assert sys.platform == "win32"

_WM_KEYDOWN, _WM_KEYUP = 0x100, 0x101
_EXTENDED, _RELEASED = 1 << 24, 3 << 30
_NAVIGATION_KEYS = range(0x21, 0x29)


def press_in(window: WindowInfo, key: Key) -> bool:
    """False if the window is hidden. Raises if it refuses, as an administrator's does, so that none behind is tried."""
    if win32.user32.IsIconic(window.id) or stack.is_cloaked(window.id):
        return False
    scan_code = win32.user32.MapVirtualKeyW(key.windows, 0)
    details = 1 | scan_code << 16 | _EXTENDED * (key.windows in _NAVIGATION_KEYS)
    messages = (_WM_KEYDOWN, details), (_WM_KEYUP, details | _RELEASED)
    if not all(win32.user32.PostMessageW(window.id, message, key.windows, each) for message, each in messages):
        raise not_delivered()
    return True
