"""Passes a clicker's keys from the mirror on to the slides."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from surtitle.api import Notice, SurtitleError
from surtitle.platforms.keys import press
from surtitle.platforms.keys.interface import KEYS, Key
from surtitle.screen.live import Source

_KEYS: dict[int, Key] = {Qt.Key[f"Key_{name}"]: key for name, key in KEYS.items()} | {Qt.Key.Key_Enter: KEYS["Return"]}
_NO_WINDOW = Notice("A camera's slides cannot be paged from the mirror. Click the window that shows them.")


class Clicker:
    def __init__(self) -> None:
        self._follow: tuple[Source, Callable[[Notice], None]] | None = None
        self._down: set[int] = set()
        self._told: set[Notice] = set()

    def follow(self, source: Source, tell: Callable[[Notice], None]) -> None:
        self._follow = source, tell

    def key_down(self, event: QKeyEvent) -> None:
        # Without its Shift, Shift+F5 would start the show from the beginning.
        if event.key() in _KEYS and not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier:
            self._down.add(event.key())

    def key_up(self, event: QKeyEvent) -> None:
        """A key that is still down cannot be pressed again, so it is passed on now."""
        if self._follow and event.key() in self._down and not event.isAutoRepeat():
            self._down.remove(event.key())
            source, tell = self._follow
            if (failure := _pass_on(_KEYS[event.key()], source)) and failure not in self._told:
                self._told.add(failure)
                tell(failure)


def _pass_on(key: Key, source: Source) -> Notice | None:
    if callable(source):
        return _NO_WINDOW
    try:
        press(key, source)
    except SurtitleError as error:
        return error.notice
    return None
