"""A camera as a live source."""

import threading
from collections.abc import Callable
from contextlib import closing

from surtitle.api import Box, Notice, Pixels
from surtitle.platforms.camera import Camera, Interruption, Shot
from surtitle.platforms.capture.interface import Frame
from surtitle.screen.camera.framing import Framing
from surtitle.screen.camera.holding import Holding

NO_SLIDE = Notice("No slide was found, so the whole view is translated. It works best with all four corners in view.")
_SECONDS_TO_FIND_A_SLIDE = 3.0
_SECONDS_TO_LET_GO = 3.0


class CameraStabiliser:
    """Turns shots into flat, still pictures. It has no thread and no clock."""

    def __init__(self, first: Shot) -> None:
        self.shape = first.pixels.shape
        self.slide_seen_at = first.time
        self._framing = Framing(first.pixels, first.time)
        self._holding: Holding | None = None

    def steady(self, shot: Shot) -> Pixels:
        cuts = self._framing.cuts
        flat = self._framing.flatten(shot.pixels, shot.time)
        if self._framing.has_slide:
            self.slide_seen_at = shot.time
        if self._holding and self._framing.cuts == cuts:
            self._holding.see(flat, shot.time)
        else:
            self._holding = Holding(flat, shot.time, guarded=self._framing.has_slide)
        return self._holding.picture


class CameraCapture:
    """Both callbacks run on the camera's thread."""

    def __init__(self, camera: Camera, wake: Callable[[], None], notify: Callable[[Notice], None]) -> None:
        self._camera = camera
        self._wake = wake
        self._notify = notify
        self._picture: Pixels | None = None
        self._failure: Exception | None = None
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, name="camera", daemon=True)
        self._thread.start()

    def grab(self) -> Frame:
        if self._failure:
            raise self._failure
        picture = self._picture
        return Frame(Box(0, 0, 0, 0) if picture is None else Box.of_shape(picture.shape), picture)

    def close(self) -> None:
        self._stopped.set()
        # A driver may wait long for a camera that has stalled.
        self._thread.join(_SECONDS_TO_LET_GO)

    def _run(self) -> None:
        try:
            self._watch()
        except Exception as error:
            self._failure = error
            self._wake()

    def _watch(self) -> None:
        stabiliser = None
        with closing(self._camera.shots(self._stopped)) as shots:
            for shot in shots:
                if isinstance(shot, Interruption):
                    stabiliser = None
                    self._show(self._picture if shot.keeps_picture else None)
                    self._notify(Notice(shot.message))
                    continue
                if not stabiliser or stabiliser.shape != shot.pixels.shape:
                    stabiliser = CameraStabiliser(shot)
                self._show(stabiliser.steady(shot))
                if shot.time - stabiliser.slide_seen_at > _SECONDS_TO_FIND_A_SLIDE:
                    self._notify(NO_SLIDE)

    def _show(self, picture: Pixels | None) -> None:
        if picture is not self._picture:
            self._picture = picture
            self._wake()
