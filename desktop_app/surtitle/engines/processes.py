"""A child process at the end of a pipe, for native code that may crash or hang."""

import multiprocessing
import os
import threading
from collections.abc import Callable
from contextlib import suppress
from importlib._bootstrap import _ModuleLockManager  # type: ignore[attr-defined]
from multiprocessing.connection import wait
from typing import Any


class Child:
    """`target` is called in the child with its end of the pipe, then the arguments."""

    def __init__(self, target: Callable[..., None], *arguments: object) -> None:
        context = multiprocessing.get_context("spawn")
        self._connection, theirs = context.Pipe()
        self._sending = threading.Lock()
        self._process = context.Process(target=_run, args=(target, theirs, *arguments), daemon=True)
        # While another thread imports OpenCV, its folder is on sys.path and hides `typing`. A child would inherit that.
        with theirs, _ModuleLockManager("cv2"):
            self._process.start()

    def send(self, message: object) -> None:
        """Any thread may send. A dead child is noticed by `receive`."""
        with self._sending, suppress(OSError):
            self._connection.send(message)

    def receive(self, seconds: float | None) -> Any:
        """None if the child has died, or said nothing in time."""
        with suppress(EOFError, OSError):
            # On Windows, the pipe stays open if the child dies before it has taken its end.
            wait([self._connection, self._process.sentinel], seconds)
            if self._connection.poll():
                return self._connection.recv()
        return None

    def kill(self) -> None:
        """Any thread may call it, to wake the one that is receiving."""
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.join()
        with self._sending:
            self._connection.close()


def _run(target: Callable[..., None], *arguments: object) -> None:
    threading.Thread(target=_end_with_the_parent, daemon=True).start()
    target(*arguments)


def _end_with_the_parent() -> None:
    """A parent that is killed cannot close its children, and one that hangs in native code would stay for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
