"""Carries pictures from the threads that take them to the desktop's thread, and wakes it."""

import select
import socket
from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from surtitle.api import Pixels

FRAMES_A_SECOND = 30


class Bell:
    def __init__(self) -> None:
        self._gong, self._button = socket.socketpair()
        self._button.setblocking(False)

    def ring(self) -> None:
        with suppress(OSError):  # Already ringing, or closed.
            self._button.send(b"!")

    def wait(self, seconds: float | None, also: Sequence[int] = ()) -> None:
        if self._gong.fileno() in select.select([self._gong.fileno(), *also], [], [], seconds)[0]:
            self._gong.recv(4096)

    def close(self) -> None:
        self._gong.close()
        self._button.close()


class Feed:
    """The newest picture of one source, or the failure that ended it."""

    def __init__(self, bell: Bell) -> None:
        self._bell = bell
        self._pixels: Pixels | None = None
        self._failure: Exception | None = None

    def put(self, pixels: Pixels) -> None:
        if self._pixels is None or not np.array_equal(pixels, self._pixels):
            self._pixels = pixels
            self._bell.ring()

    def fail(self, failure: Exception) -> None:
        self._failure = self._failure or failure
        self._bell.ring()

    def latest(self) -> Pixels | None:
        if self._failure:
            raise self._failure
        return self._pixels
