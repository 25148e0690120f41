"""Whether the machine can spare itself for background work."""

import ctypes
import sys
from contextlib import ExitStack, suppress

import psutil

from surtitle.api import SurtitleError
from surtitle.platforms.desktop_kinds import desktop_kinds

_SECONDS_UNTOUCHED = 300
_BUSY_PERCENT = 30


def is_idle_on_mains() -> bool:
    """Takes a second. Where the desktop keeps its input times to itself, the processor's load decides."""
    if on_battery():
        return False
    untouched = seconds_since_input()
    return (untouched is None or untouched >= _SECONDS_UNTOUCHED) and psutil.cpu_percent(1) < _BUSY_PERCENT


def on_battery() -> bool:
    """A machine that reports no battery is on mains power; one that cannot tell is taken not to be."""
    with suppress(OSError, RuntimeError):
        battery = psutil.sensors_battery()
        return battery is not None and not battery.power_plugged
    return False


def seconds_since_input() -> float | None:
    if sys.platform == "win32":
        last_input = (ctypes.c_uint32 * 2)(8, 0)  # LASTINPUTINFO: its size, and a tick count that wraps.
        if ctypes.windll.user32.GetLastInputInfo(last_input):
            return int(ctypes.windll.kernel32.GetTickCount() - last_input[1]) % 2**32 / 1000
    elif sys.platform == "darwin":
        graphics = ctypes.CDLL("/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics")
        since = graphics.CGEventSourceSecondsSinceLastEventType
        since.argtypes, since.restype = (ctypes.c_int32, ctypes.c_uint32), ctypes.c_double
        combined_session_state, any_input = 0, 0xFFFFFFFF
        return float(since(combined_session_state, any_input))
    elif desktop_kinds() == ["x11"]:  # XWayland sees only the input that goes to its own windows.
        import xcffib
        from xcffib import screensaver

        from surtitle.platforms.capture.x11.display import Display

        with suppress(SurtitleError, xcffib.XcffibException), ExitStack() as stack:
            display = Display()
            stack.callback(display.connection.disconnect)
            return int(display.connection(screensaver.key).QueryInfo(display.root).reply().ms_since_user_input) / 1000
    return None
