"""Our own windows, as the system knows them."""

import sys


def keep_on_top(window_id: int) -> None:
    """Call it on the GUI thread with `int(winId())`, after showing a floating window and when it is buried.

    The window never takes the focus. On X11 Qt's own `raise_` suffices, and Wayland allows nothing.
    """
    if sys.platform == "win32":
        from surtitle.platforms.overlay.windows import make_topmost

        make_topmost(window_id)
    elif sys.platform == "darwin":
        from surtitle.platforms.overlay.macos import float_on_all_spaces

        float_on_all_spaces(window_id)


def capture_id(window_id: int) -> int:
    """The id by which a Desktop knows the window of ours that has this `winId()`. Call it on the GUI thread."""
    if sys.platform == "darwin":
        from surtitle.platforms.overlay.macos import window_number

        return window_number(window_id)
    return window_id
