"""Posts a key to a window's application, which hands it to its own front window."""

from Quartz import CGEventCreateKeyboardEvent, CGEventPostToPid, CGPreflightPostEventAccess, CGRequestPostEventAccess

from surtitle.api import SurtitleError
from surtitle.platforms.capture.interface import WindowInfo
from surtitle.platforms.keys.interface import Key


def press_in(window: WindowInfo, key: Key) -> bool:
    if not (CGPreflightPostEventAccess() or CGRequestPostEventAccess()):
        raise SurtitleError("To page the deck from the mirror, allow Surtitle under Privacy & Security, Accessibility.")
    if window.process is None:
        return False
    for down in (True, False):
        CGEventPostToPid(window.process, CGEventCreateKeyboardEvent(None, key.macos, down))
    return True
