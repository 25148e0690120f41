"""Holds the hotkeys that the settings ask for, and knows which of them failed."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from surtitle.api import SurtitleError
from surtitle.app.desktop import DesktopServices
from surtitle.platforms.hotkeys import find_mechanism, types_with
from surtitle.platforms.hotkeys.actions import assign
from surtitle.platforms.hotkeys.chords import Chord
from surtitle.platforms.hotkeys.interface import Hotkey, Mechanism, Refusal


class Hotkeys(QObject):
    pressed = Signal(str)
    """With the action."""
    changed = Signal()
    refused = Signal()
    """The system would not grant one."""

    def __init__(self, services: DesktopServices) -> None:
        super().__init__()
        self._services = services
        self._mechanism: Mechanism | None = None
        self.chords: dict[str, Chord] = {}
        self.problems: dict[str, str] = {}
        """By action."""
        self.note = ""
        """What this desktop lacks."""
        self.recorder: Callable[[str], object] | None = None
        """While the user chooses a chord, it gets those that we hold, which reach no window."""

    def start(self) -> None:
        self._services.settings_changed.subscribe(lambda names: self._hold() if "hotkeys" in names else None)
        self._hold()

    def choose(self, action: str, text: str) -> None:
        """An empty text switches the action off. Raises SurtitleError for a chord that cannot be used."""
        chord = Chord.parse(text) if text else None
        chosen = self._services.settings.hotkeys | {action: str(chord or "")}
        # The others keep their keys, so the clash is reported here.
        others = {other: str(held) for other, held in self.chords.items() if other != action}
        if problem := assign(others | {action: chosen[action]}, types_with)[1].get(action):
            raise SurtitleError(problem)
        if chosen == self._services.settings.hotkeys:
            self._hold()  # The other program may have let go.
        else:
            self._services.save(hotkeys=chosen)

    def close(self) -> None:
        if self._mechanism:
            self._mechanism.close()
            self._mechanism = None

    def _hold(self) -> None:
        self.close()
        hotkeys, self.problems = assign(self._services.settings.hotkeys, types_with)
        self.chords = {each.action: each.chord for each in hotkeys}
        to = self._services.background.to
        try:
            mechanism = find_mechanism()(hotkeys, to(self._on_press), to(self._on_refusal))
            mechanism.start()
            self._mechanism, self.note = mechanism, mechanism.lacks
        except SurtitleError as error:
            self.note = str(error)
        self.changed.emit()

    def _on_press(self, hotkey: Hotkey) -> None:
        if self.recorder:
            self.recorder(str(hotkey.chord))
        else:
            self.pressed.emit(hotkey.action)

    def _on_refusal(self, refusal: Refusal) -> None:
        hotkey, cause = refusal
        if self.chords.get(hotkey.action) == hotkey.chord:
            self.problems[hotkey.action] = cause
            self.changed.emit()
            self.refused.emit()
