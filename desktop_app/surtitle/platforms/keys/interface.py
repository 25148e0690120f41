"""The keys that clickers send."""

from typing import NamedTuple

from surtitle.api import SurtitleError


class Key(NamedTuple):
    """Its number on each system."""

    x11: int
    windows: int
    macos: int


KEYS = {
    "PageUp": Key(0xFF55, 0x21, 116),
    "PageDown": Key(0xFF56, 0x22, 121),
    "End": Key(0xFF57, 0x23, 119),
    "Home": Key(0xFF50, 0x24, 115),
    "Left": Key(0xFF51, 0x25, 123),
    "Up": Key(0xFF52, 0x26, 126),
    "Right": Key(0xFF53, 0x27, 124),
    "Down": Key(0xFF54, 0x28, 125),
    "Space": Key(0x20, 0x20, 49),
    "Return": Key(0xFF0D, 0x0D, 36),
    "Backspace": Key(0xFF08, 0x08, 51),
    "F5": Key(0xFFC2, 0x74, 96),
    # These blank the show.
    "B": Key(0x62, 0x42, 11),
    "W": Key(0x77, 0x57, 13),
    "Period": Key(0x2E, 0xBE, 47),
}


def not_delivered() -> SurtitleError:
    return SurtitleError("The key did not reach the slides. To page the deck, click its own window.")
