"""Presses a key in another application's window, which stays where it is in the stack."""

import os
import sys
from collections.abc import Sequence
from contextlib import closing

from surtitle.api import Box, SurtitleError
from surtitle.platforms.capture import open_desktop
from surtitle.platforms.capture.interface import WindowInfo
from surtitle.platforms.desktop_kinds import desktop_kinds
from surtitle.platforms.keys.interface import Key, not_delivered


def press(key: Key, source: WindowInfo | Sequence[Box]) -> None:
    """For regions, only the topmost visible window in the middle of the first may get it. Raises if it does not."""
    if desktop_kinds()[:1] in ([], ["wayland"]):
        raise SurtitleError("This desktop does not let Surtitle pass keys on. To page the deck, click its own window.")
    if sys.platform == "win32":
        from surtitle.platforms.keys.windows import press_in
    elif sys.platform == "darwin":
        from surtitle.platforms.keys.macos import press_in
    else:
        from surtitle.platforms.keys.x11 import press_in

    windows = [source] if isinstance(source, WindowInfo) else _windows_under(source[0])
    if not any(press_in(window, key) for window in windows):
        raise not_delivered()


def _windows_under(region: Box) -> list[WindowInfo]:
    middle = Box(int(region.centre_x), int(region.centre_y), 1, 1)
    with closing(open_desktop()) as desktop:
        return [each for each in desktop.windows() if each.box.overlaps(middle) and each.process != os.getpid()]
