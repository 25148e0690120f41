"""Has the GUI thread make calls: for other threads, or later."""

import atexit
import threading
from collections.abc import Callable
from functools import cache, partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot
from shiboken6 import isValid

T = TypeVar("T")


class _Queue(QObject):
    """It lives as long as the program: Qt crashes if an object is deleted while another thread emits its signal."""

    _posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._posting, self._is_open = threading.RLock(), True
        self._posted.connect(self._run, Qt.ConnectionType.QueuedConnection)
        atexit.register(self._close)  # This comes before PySide's own handler, which deletes every object.

    def post(self, call: Callable[[], object]) -> None:
        with self._posting:
            if self._is_open:
                self._posted.emit(call)

    def _close(self) -> None:
        with self._posting:
            self._is_open = False

    @Slot(object)
    def _run(self, call: Callable[[], object]) -> None:
        call()


_the_queue = cache(_Queue)


class Relay(QObject):
    """Runs calls on the GUI thread, in order, for as long as its parent lives."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._queue = _the_queue()

    def post(self, call: Callable[[], object]) -> None:
        self._queue.post(lambda: isValid(self) and call())

    def to(self, receiver: Callable[[T], object]) -> Callable[[T], None]:
        """A function that any thread may call."""
        return lambda value: self.post(partial(receiver, value))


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
