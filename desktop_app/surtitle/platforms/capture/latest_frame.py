"""Carries pictures from the threads that take them to the desktop's thread, and wakes it."""

import select
import socket
from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np

from surtitle.api import Pixels

FRAMES_A_SECOND = 30


class Waker:
    def __init__(self) -> None:
        self._receiver, self._sender = socket.socketpair()
        self._sender.setblocking(False)

    def fileno(self) -> int:
        """Readable from a `wake` until the next `wait`."""
        return self._receiver.fileno()

    def wake(self) -> None:
        with suppress(OSError):  # Already awake, or closed.
            self._sender.send(b"!")

    def wait(self, seconds: float | None, also: Sequence[int] = ()) -> None:
        if self.fileno() in select.select([self.fileno(), *also], [], [], seconds)[0]:
            self._receiver.recv(4096)

    def close(self) -> None:
        self._receiver.close()
        self._sender.close()


class LatestFrame:
    """The newest picture of one source, or the failure that ended it."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._pixels: Pixels | None = None
        self._failure: Exception | None = None

    def put(self, pixels: Pixels | None) -> None:
        old = self._pixels
        if pixels is not old and (pixels is None or old is None or not np.array_equal(pixels, old)):
            self._pixels = pixels
            self._wake()

    def fail(self, failure: Exception) -> None:
        self._failure = self._failure or failure
        self._wake()

    def latest(self) -> Pixels | None:
        if self._failure:
            raise self._failure
        return self._pixels
