"""Key combinations, spelt as the settings keep them: `Ctrl+Alt+S`."""

import string
from dataclasses import dataclass

from surtitle.api import SurtitleError

MODIFIERS = ("Ctrl", "Alt", "Shift", "Meta")
"""The keys themselves: on a Mac, Ctrl is Control, Alt is Option and Meta is Command."""
FUNCTION_KEYS = tuple(f"F{number}" for number in range(1, 13))
KEYS = (*string.ascii_uppercase, *string.digits, "Space", *FUNCTION_KEYS)


@dataclass(frozen=True)
class Chord:
    modifiers: tuple[str, ...]
    key: str

    @classmethod
    def parse(cls, text: str) -> "Chord":
        *held, key = (part.strip().capitalize() for part in text.split("+"))
        if key not in KEYS or not set(held) <= set(MODIFIERS):
            raise SurtitleError("“{text}” cannot be a hotkey. End it with a letter, a digit, Space or F1 to F12.", text)
        if key not in FUNCTION_KEYS and set(held) <= {"Shift"}:
            raise SurtitleError("“{text}” is needed for typing. Hold Ctrl or Alt too.", text)
        return cls(tuple(each for each in MODIFIERS if each in held), key)

    def __str__(self) -> str:
        return "+".join((*self.modifiers, self.key))

    def mask(self, bits: dict[str, int]) -> int:
        return sum(bits[each] for each in self.modifiers)
