"""Gets work off a front end's main thread, and results back onto it."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from surtitle.api import Notice
from surtitle.api.errors import notice_for

T = TypeVar("T")
Post = Callable[[Callable[[], object]], object]
"""Any thread may call it. It has the main thread run the calls, in order."""


class Background:
    def __init__(self, post: Post, notify: Callable[[Notice], object]) -> None:
        self._post = post
        self._notify = notify
        self._threads: list[threading.Thread] = []
        self._closed = False

    def to(self, receiver: Callable[[T], object]) -> Callable[[T], None]:
        """A function that any thread may call."""

        def post(value: T) -> None:
            self._post(lambda: self._closed or receiver(value))

        return post

    def run(
        self,
        work: Callable[[], T],
        on_done: Callable[[T], object] = lambda result: None,
        on_failure: Callable[[Notice], object] | None = None,
    ) -> None:
        """Without `on_failure`, the user is told."""

        def run() -> None:
            try:
                result = work()
            except Exception as error:
                self.to(on_failure or self._notify)(notice_for(error))
            else:
                self.to(on_done)(result)

        thread = threading.Thread(target=run, daemon=True)
        self._threads = [*(each for each in self._threads if each.is_alive()), thread]
        thread.start()

    def wait(self) -> None:
        """Native libraries crash if Python exits under them. A stalled download is not waited for."""
        for thread in self._threads:
            thread.join(5)

    def close(self) -> None:
        """What has yet to reach the main thread is dropped."""
        self._closed = True
        self.wait()


class Latest:
    """Work that is done one piece at a time, where only the newest request matters. For the main thread."""

    def __init__(self, background: Background) -> None:
        self._background = background
        self._stop = threading.Event()
        self._waiting: Callable[[], object] | None = None
        self.is_busy = False

    def run(
        self,
        work: Callable[[threading.Event], T],
        on_done: Callable[[T], object],
        on_failure: Callable[[Notice], object],
    ) -> None:
        """`work` gets an event that is set once its result is no longer wanted."""
        self.cancel()
        self._stop = stop = threading.Event()
        ends = partial(self._end, stop, on_done), partial(self._end, stop, on_failure)
        self._waiting = partial(self._background.run, partial(work, stop), *ends)
        if not self.is_busy:
            self._start_the_next()

    def cancel(self) -> None:
        self._stop.set()
        self._waiting = None

    def _start_the_next(self) -> None:
        start, self._waiting, self.is_busy = self._waiting, None, self._waiting is not None
        if start:
            start()

    def _end(self, stop: threading.Event, receiver: Callable[[Any], object], outcome: object) -> None:
        self._start_the_next()
        if not stop.is_set():
            receiver(outcome)
