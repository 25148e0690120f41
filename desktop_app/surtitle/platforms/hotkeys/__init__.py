"""Keys that reach Surtitle while another program is in front."""

import sys

from surtitle.api import SurtitleError, msg
from surtitle.platforms.hotkeys.chords import Chord
from surtitle.platforms.hotkeys.interface import Mechanism


def find_mechanism() -> type[Mechanism]:
    for mechanism in _mechanisms():
        if mechanism.fits():
            return mechanism
    raise SurtitleError("Hotkeys need a desktop session. Run Surtitle from one.")


def check_hotkeys() -> str:
    """Takes no key, because a running Surtitle may hold them."""
    mechanism = find_mechanism()
    mechanism.check()
    return msg("{name}. {remark}", mechanism.name, mechanism.lacks)


def types_with(chord: Chord) -> bool:
    return any(mechanism.types_with(chord) for mechanism in _mechanisms())


def _mechanisms() -> list[type[Mechanism]]:
    if sys.platform == "win32":
        from surtitle.platforms.hotkeys.windows import WindowsHotkeys

        return [WindowsHotkeys]
    elif sys.platform == "darwin":  # noqa: RET505 (mypy follows the platform only through the branches)
        from surtitle.platforms.hotkeys.macos import CarbonHotkeys

        return [CarbonHotkeys]
    else:
        from surtitle.platforms.hotkeys.wayland import PortalHotkeys
        from surtitle.platforms.hotkeys.x11 import X11Hotkeys

        return [PortalHotkeys, X11Hotkeys]
