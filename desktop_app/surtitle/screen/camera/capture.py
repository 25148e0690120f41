"""A camera as a live source."""

import threading
from collections.abc import Callable
from contextlib import closing

from surtitle.api import Notice, Pixels
from surtitle.platforms.camera import Camera, Interruption, Shot
from surtitle.platforms.capture.interface import Frame
from surtitle.platforms.capture.latest_frame import LatestFrame
from surtitle.screen.camera.slide_cropper import SlideCropper
from surtitle.screen.camera.still_picture import StillPicture

NO_SLIDE = Notice("No slide was found, so the whole view is translated. It works best with all four corners in view.")
_SECONDS_TO_FIND_A_SLIDE = 3.0
_SECONDS_TO_LET_GO = 3.0


class CameraStabiliser:
    """Turns shots into flat, still pictures. It has no thread and no clock."""

    def __init__(self, first: Shot) -> None:
        self.shape = first.pixels.shape
        self.slide_seen_at = first.time
        self._cropper = SlideCropper(first.pixels, first.time)
        self._still: StillPicture | None = None

    def steady(self, shot: Shot) -> Pixels:
        cuts = self._cropper.cuts
        flat = self._cropper.flatten(shot.pixels, shot.time)
        if self._cropper.has_slide:
            self.slide_seen_at = shot.time
        if self._still and self._cropper.cuts == cuts:
            self._still.see(flat, shot.time)
        else:
            self._still = StillPicture(flat, shot.time, guarded=self._cropper.has_slide)
        return self._still.picture


class CameraCapture:
    """Both callbacks run on the camera's thread."""

    def __init__(self, camera: Camera, wake: Callable[[], None], notify: Callable[[Notice], None]) -> None:
        self._camera = camera
        self._notify = notify
        self._latest = LatestFrame(wake)
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, name="camera", daemon=True)
        self._thread.start()

    def grab(self) -> Frame:
        return Frame.at_origin(self._latest.latest())

    def close(self) -> None:
        self._stopped.set()
        # A driver may wait long for a camera that has stalled.
        self._thread.join(_SECONDS_TO_LET_GO)

    def _run(self) -> None:
        try:
            self._watch()
        except Exception as error:
            self._latest.fail(error)

    def _watch(self) -> None:
        stabiliser = None
        with closing(self._camera.shots(self._stopped)) as shots:
            for shot in shots:
                if isinstance(shot, Interruption):
                    stabiliser = None
                    if not shot.keeps_picture:
                        self._latest.put(None)
                    self._notify(Notice(shot.message))
                    continue
                if not stabiliser or stabiliser.shape != shot.pixels.shape:
                    stabiliser = CameraStabiliser(shot)
                self._latest.put(stabiliser.steady(shot))
                if shot.time - stabiliser.slide_seen_at > _SECONDS_TO_FIND_A_SLIDE:
                    self._notify(NO_SLIDE)
