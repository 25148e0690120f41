"""Which kind of desktop Surtitle runs on."""

import os
import sys

_VARIABLES = {"wayland": "WAYLAND_DISPLAY", "x11": "DISPLAY"}


def desktop_kinds() -> list[str]:
    """The best first, or none without a display. Under Wayland, X11 sees only the applications that use XWayland."""
    if sys.platform in ("win32", "darwin"):
        return [sys.platform]
    return [kind for kind, variable in _VARIABLES.items() if os.environ.get(variable) and sys.platform == "linux"]
