"""Gets work off a front end's main thread, and results back onto it."""

import threading
from collections.abc import Callable
from typing import TypeVar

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
