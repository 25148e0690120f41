"""How the app tells any number of subscribers what has happened."""

import sys
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, TypeVar, TypeVarTuple

T = TypeVar("T")
Values = TypeVarTuple("Values")


class Emitter(Generic[*Values]):
    """Subscribers are called in turn on the emitting thread, and must not block. One that raises harms no other."""

    def __init__(self) -> None:
        self._subscribers: dict[object, Callable[[*Values], object]] = {}

    def subscribe(self, subscriber: Callable[[*Values], object]) -> Callable[[], object]:
        """Returns the call that unsubscribes."""
        self._subscribers[key := object()] = subscriber
        return lambda: self._subscribers.pop(key, None)

    def emit(self, *values: *Values) -> None:
        for subscriber in self._subscribers.copy().values():
            _call(subscriber, *values)


class ReplayingEmitter(Emitter[T], ABC):
    """A new subscriber first gets the events that make up the present state, with none missed or doubled."""

    def __init__(self) -> None:
        super().__init__()
        self._state: dict[object, T] = {}
        self._lock = threading.RLock()

    def subscribe(self, subscriber: Callable[[T], object]) -> Callable[[], object]:
        with self._lock:
            for event in list(self._state.values()):
                _call(subscriber, event)
            return super().subscribe(subscriber)

    def emit(self, event: T) -> None:
        with self._lock:
            self._update_state(event)
            super().emit(event)

    @abstractmethod
    def _update_state(self, event: T) -> None: ...


def _call(subscriber: Callable[[*Values], object], *values: *Values) -> None:
    try:
        subscriber(*values)
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)  # The log listens there.
