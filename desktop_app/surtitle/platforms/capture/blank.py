"""Notices a capture that gives only black, which is how systems withhold a picture without saying so."""

import time
from collections.abc import Callable

from surtitle.api import Fix, SurtitleError, msg
from surtitle.platforms.capture.interface import Capture, Frame

# Long enough for a show that opens on a black slide or a fade.
_SECONDS_OF_BLACK = 10


class BlankCaptureError(SurtitleError):
    def __init__(self) -> None:
        message = msg(
            "The captured picture is all black. Surtitle may not be allowed to record the screen, or the "
            "application hides its picture, as protected video does. Try another window, or the snapshot key."
        )
        super().__init__(message, Fix.SCREEN_PERMISSION)


class RefusingBlank:
    """Passes frames on. Once a picture has been seen, black is only a black slide."""

    def __init__(self, capture: Capture, clock: Callable[[], float] = time.monotonic) -> None:
        self._capture, self._clock = capture, clock
        self._proven = False
        self._black_since: float | None = None

    def grab(self) -> Frame:
        frame = self._capture.grab()
        self._proven = self._proven or (frame.pixels is not None and bool(frame.pixels.any()))
        if self._proven or frame.pixels is None:
            self._black_since = None
        elif self._black_since is None:
            self._black_since = self._clock()
        elif self._clock() - self._black_since > _SECONDS_OF_BLACK:
            raise BlankCaptureError
        return frame

    def close(self) -> None:
        self._capture.close()
