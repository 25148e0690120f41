"""Keys that reach Surtitle while another program is in front."""

import sys

from surtitle.api import SurtitleError, msg
from surtitle.platforms.desktop_kinds import desktop_kinds
from surtitle.platforms.hotkeys.chords import Chord
from surtitle.platforms.hotkeys.interface import Mechanism


def find_mechanism() -> type[Mechanism]:
    if not (kinds := desktop_kinds()):
        raise SurtitleError("Hotkeys need a desktop session. Run Surtitle from one.")
    if sys.platform == "win32":
        from surtitle.platforms.hotkeys.windows import WindowsHotkeys

        return WindowsHotkeys
    elif sys.platform == "darwin":  # noqa: RET505 (mypy follows the platform only through the branches)
        from surtitle.platforms.hotkeys.macos import CarbonHotkeys

        return CarbonHotkeys
    else:
        from surtitle.platforms.hotkeys.wayland import PortalHotkeys
        from surtitle.platforms.hotkeys.x11 import X11Hotkeys

        return PortalHotkeys if "wayland" in kinds else X11Hotkeys


def check_hotkeys() -> str:
    """Raises if the desktop lacks something. Takes no key, because a running Surtitle may hold them."""
    mechanism = find_mechanism()((), lambda _: None, lambda _: None)
    mechanism.start()
    mechanism.close()
    return msg("{name}. {remark}", mechanism.name, mechanism.lacks)


def types_with(chord: Chord) -> bool:
    return bool(desktop_kinds()) and find_mechanism().types_with(chord)
