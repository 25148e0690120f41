"""One download, export or import at a time, with its progress and a way to cancel it."""

import threading
from collections.abc import Callable
from typing import TypeVar

from surtitle.api import Notice, SurtitleError
from surtitle.app.desktop import DesktopServices
from surtitle.app.events import Emitter
from surtitle.models.store import Progress

T = TypeVar("T")
STEPS = 500


class Transfer:
    def __init__(self, services: DesktopServices, refusal: Notice) -> None:
        self._services = services
        self._refusal = refusal
        self._cancelled = threading.Event()
        self.title: str | None = None
        """None when idle."""
        self.step = 0
        self.changed = Emitter[()]()

    def run(self, title: str, work: Callable[[Progress], T], on_done: Callable[[T], object]) -> bool:
        """False if another is running."""
        if self.title is not None:
            self._services.noticed.emit(self._refusal)
            return False
        announce = self._services.background.to(lambda _: self.changed.emit())

        def progress(done: int, total: int) -> None:
            if self._cancelled.is_set():
                raise SurtitleError("It was cancelled.")
            if (step := STEPS * done // total) != self.step:
                self.step = step
                announce(None)

        def end(outcome: T | Notice) -> None:
            self.title = None
            self.changed.emit()
            if not isinstance(outcome, Notice):
                on_done(outcome)
            elif not self._cancelled.is_set():
                self._services.noticed.emit(outcome)

        self._cancelled.clear()
        self.title, self.step = title, 0
        self.changed.emit()
        self._services.background.run(lambda: work(progress), end, end)
        return True

    @property
    def was_cancelled(self) -> bool:
        return self._cancelled.is_set()

    def cancel(self) -> None:
        self._cancelled.set()
