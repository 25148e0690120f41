"""Standard output that waits out a full disk."""

import os
import sys
from collections.abc import Callable

from surtitle.api import SurtitleError
from surtitle.storage.files import is_out_of_room

_FULL = "Cannot write the standard output: the disk is full."


class Printer:
    """It writes beneath Python's buffers, which do not say how much of a failed write they have dropped."""

    def __init__(self, warn: Callable[[SurtitleError], None]) -> None:
        self._warn = warn
        self._unwritten = bytearray()

    @property
    def is_behind(self) -> bool:
        return bool(self._unwritten)

    def print(self, text: str) -> None:
        if sys.stdout:
            self._unwritten += text.replace("\n", os.linesep).encode(errors="replace")
        self.catch_up()

    def catch_up(self) -> None:
        try:
            while self._unwritten:
                file = getattr(sys.stdout.buffer, "raw", sys.stdout.buffer)
                del self._unwritten[: file.write(self._unwritten) or 0]
        except OSError as error:
            if not is_out_of_room(error):
                raise
            self._warn(SurtitleError(_FULL))

    def finish(self) -> None:
        self.catch_up()
        if self.is_behind:
            raise SurtitleError(_FULL)
