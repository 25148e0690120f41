"""Has the GUI thread make calls: for other threads, or later."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

T = TypeVar("T")


class Relay(QObject):
    """Runs calls on the GUI thread, in order, for as long as its parent lives."""

    _posted = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._posted.connect(self._run, Qt.ConnectionType.QueuedConnection)

    def post(self, call: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # The parent has been deleted.
            self._posted.emit(call)

    def to(self, receiver: Callable[[T], object]) -> Callable[[T], None]:
        """A function that any thread may call."""
        return lambda value: self.post(partial(receiver, value))

    @Slot(object)
    def _run(self, call: Callable[[], object]) -> None:
        call()


def throttled(parent: QObject, milliseconds: int, action: Callable[[], object]) -> Callable[..., None]:
    """However often it is called meanwhile, `action` follows once."""
    timer = QTimer(parent, singleShot=True, interval=milliseconds)
    timer.timeout.connect(action)
    return lambda *_: None if timer.isActive() else timer.start()


def debounced(parent: QObject, milliseconds: int, action: Callable[[], object]) -> Callable[..., None]:
    """`action` follows once the calls have paused."""
    timer = QTimer(parent, singleShot=True, interval=milliseconds)
    timer.timeout.connect(action)
    return lambda *_: timer.start()


def every(parent: QObject, seconds: int, action: Callable[[], object]) -> QTimer:
    timer = QTimer(parent, interval=1000 * seconds, timerType=Qt.TimerType.VeryCoarseTimer)
    timer.timeout.connect(action)
    timer.start()
    return timer
