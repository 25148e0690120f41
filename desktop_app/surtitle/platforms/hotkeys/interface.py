"""What each mechanism for global hotkeys implements."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from surtitle.api import msg
from surtitle.platforms.hotkeys.chords import Chord


@dataclass(frozen=True)
class Hotkey:
    action: str
    description: str
    chord: Chord


class Refusal(NamedTuple):
    hotkey: Hotkey
    cause: str


class Mechanism(ABC):
    """Holds the keys from `start` to `close`, which belong on the main thread. It calls back on any thread."""

    name: str
    lacks: str
    """What the user should know that it cannot do."""

    def __init__(
        self, hotkeys: Sequence[Hotkey], pressed: Callable[[Hotkey], None], refused: Callable[[Refusal], None]
    ) -> None:
        self._hotkeys = hotkeys
        self._pressed = pressed
        self._refused = refused

    @staticmethod
    def types_with(chord: Chord) -> bool:
        """Whether the user needs the chord to type a character."""
        return False

    @abstractmethod
    def start(self) -> None:
        """A key that is refused does not stop the others."""

    @abstractmethod
    def close(self) -> None: ...

    def _refuse_as_taken(self, hotkey: Hotkey) -> None:
        self._refused(Refusal(hotkey, msg("Another program uses {chord}.", hotkey.chord)))

    def _refuse_as_missing(self, hotkey: Hotkey) -> None:
        self._refused(Refusal(hotkey, msg("This keyboard layout has no {key} key.", hotkey.chord.key)))
