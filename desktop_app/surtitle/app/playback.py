"""The app's one player, for a transcript's recording."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from surtitle.api import Notice
from surtitle.app.desktop import DesktopServices
from surtitle.app.events import Emitter

if TYPE_CHECKING:
    from surtitle.speech.playback import Player


class Playback:
    def __init__(self, services: DesktopServices) -> None:
        self._services = services
        self._player: Player | None = None
        self.position: float | None = None
        """In seconds. None while nothing plays."""
        self.changed = Emitter[()]()

    def play(self, path: Path, track: int | None, start: float) -> None:
        from surtitle.speech.playback import Player
        from surtitle.speech.recordings import Recording

        self.stop()
        self._player = player = Player(Recording(path, track=track), start)
        self._move(player, start)
        background, end = self._services.background, partial(self._end, player)
        report = background.to(partial(self._move, player))

        def play() -> None:
            for position in player.positions():
                report(max(start, position))

        background.run(play, end, end)

    def stop(self) -> None:
        if player := self._player:
            player.stop()
            self._end(player, None)

    def _move(self, player: "Player", position: float) -> None:
        if player is self._player:
            self.position = position
            self.changed.emit()

    def _end(self, player: "Player", problem: Notice | None) -> None:
        if player is self._player:
            self._player = self.position = None
            self.changed.emit()
            if problem:
                self._services.noticed.emit(problem)
