"""Pictures from a camera, or from a video file that stands in for one."""

import os
import sys
import threading
import time
from collections.abc import Generator, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import cv2
import numpy as np

from surtitle.api import Fix, Pixels, SurtitleError, msg, sentences
from surtitle.platforms.permissions import wait_for_camera_permission
from surtitle.storage.files import explaining_read_errors

if TYPE_CHECKING:
    from av.container import InputContainer

_SHORTEST_SIDE, _LONGEST_SIDE = 16, 1920
_MOST_PIXELS = 7680 * 4320
_SECONDS_BETWEEN_PICTURES = 1 / 18
"""Every second picture of a usual camera is enough for slides."""
_LONGEST_GAP_SECONDS = 5.0
_SECONDS_BETWEEN_TRIES = 1.0
_FAILED_READS_UNTIL_LOST = 5
_LINUX_DEVICES, _LINUX_DESCRIPTIONS = Path("/dev"), Path("/sys/class/video4linux")


@dataclass(frozen=True, eq=False)
class Shot:
    time: float
    pixels: Pixels


@dataclass(frozen=True)
class Interruption:
    """The pictures have stopped, for a while or for good."""

    message: str
    keeps_picture: bool


class Camera(Protocol):
    def shots(self, stopped: threading.Event) -> Generator[Shot | Interruption]:
        """At their own pace. Raises SurtitleError if there is not even one."""


@dataclass(frozen=True)
class Device:
    number: int
    name: str = ""

    def shots(self, stopped: threading.Event) -> Generator[Shot | Interruption]:
        wait_for_camera_permission(stopped)
        worked = False
        while not stopped.is_set():
            connected = False
            for shot in self._until_lost(stopped):
                worked = connected = True
                yield shot
            if stopped.is_set():
                return
            if not worked:
                raise SurtitleError(self._why_not(), *[Fix.CAMERA_PERMISSION] * (sys.platform != "linux"))
            if connected:
                told = msg("Camera {number} was disconnected. Plug it in again to go on.", self.number)
                yield Interruption(told, False)
            stopped.wait(_SECONDS_BETWEEN_TRIES)

    def _until_lost(self, stopped: threading.Event) -> Iterator[Shot]:
        cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
        drivers = {"linux": cv2.CAP_V4L2, "win32": cv2.CAP_DSHOW, "darwin": cv2.CAP_AVFOUNDATION}
        capture = cv2.VideoCapture(self.number, drivers.get(sys.platform, cv2.CAP_ANY))
        try:
            capture.set(cv2.CAP_PROP_FRAME_WIDTH, _LONGEST_SIDE)
            capture.set(cv2.CAP_PROP_FRAME_HEIGHT, _LONGEST_SIDE * 9 // 16)
            # Uncompressed, USB 2 carries only five such pictures a second.
            capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
            due, failures = 0.0, 0
            while capture.isOpened() and failures < _FAILED_READS_UNTIL_LOST and not stopped.is_set():
                grabbed = capture.grab()
                if grabbed and time.monotonic() < due:
                    continue
                decoded, pixels = capture.retrieve() if grabbed else (False, np.empty(0))
                failures = 0 if decoded else failures + 1
                if decoded:
                    due = time.monotonic() + _SECONDS_BETWEEN_PICTURES
                    yield Shot(time.monotonic(), pixels)
        finally:
            capture.release()

    def _why_not(self) -> str:
        if sys.platform != "linux":
            return msg(
                "Camera {number} gives no picture. Check that it is plugged in, that no other program is using "
                "it, and that the system's privacy settings allow it.",
                self.number,
            )
        node = _LINUX_DEVICES / f"video{self.number}"
        if not node.exists():
            others = ", ".join(f"{each.number} ({each.name})" for each in list_cameras())
            advice = msg("This computer has {others}.", others) if others else msg("Plug one in.")
            return sentences(msg("There is no camera {number}.", self.number), advice)
        if not os.access(node, os.R_OK | os.W_OK):
            advice = msg("Join the group that owns {device}, usually “video”.", node)
            return sentences(msg("You are not allowed to use camera {number}.", self.number), advice)
        return msg("Camera {number} gives no picture. Another program may be using it.", self.number)


def list_cameras() -> list[Device]:
    if sys.platform != "linux":
        # OpenCV cannot list them, and trying each one would switch on its light.
        return [Device(number, msg("Camera {number}", number)) for number in range(3)]
    # A camera's further nodes carry its metadata.
    firsts = (path.parent for path in _LINUX_DESCRIPTIONS.glob("video*/index") if path.read_text().strip() == "0")
    cameras = (
        Device(int(folder.name.removeprefix("video")), (folder / "name").read_text(errors="replace").strip())
        for folder in firsts
    )
    return sorted(cameras, key=lambda camera: camera.number)


@dataclass(frozen=True)
class Video:
    path: Path

    def shots(self, stopped: threading.Event) -> Generator[Shot | Interruption]:
        import av

        played, ending = False, msg("{name} has ended.", self.path.name)
        with ExitStack() as resources:
            container = self._open(resources)
            try:
                for shot in _paced(_decoded(container), stopped):
                    played = True
                    yield shot
            except av.FFmpegError:
                ending = msg("{name} is damaged or cut off from here on.", self.path.name)
        if stopped.is_set():
            return
        if not played:
            raise SurtitleError("{name} holds no picture that can be played. The limit is 7680 × 4320.", self.path.name)
        yield Interruption(sentences(ending, msg("Its last picture stays.")), True)

    def _open(self, resources: ExitStack) -> "InputContainer":
        import av

        with explaining_read_errors(self.path):
            file = resources.enter_context(self.path.open("rb"))
        # A playlist could otherwise make FFmpeg open other files, or the network.
        options = {"protocol_whitelist": "none", "max_pixels": str(_MOST_PIXELS)}
        try:
            container = resources.enter_context(av.open(file, "r", options=options, metadata_errors="ignore"))
        except (av.FFmpegError, OSError) as error:
            raise SurtitleError("{name} is damaged or cut off, or is not a video.", self.path.name) from error
        if not container.streams.video:
            raise SurtitleError("{name} has no video.", self.path.name)
        return container


def _decoded(container: "InputContainer") -> Iterator[Shot]:
    stream = container.streams.video[0]
    stream.options = {"max_pixels": str(_MOST_PIXELS)}
    last = -np.inf
    for number, frame in enumerate(container.decode(stream)):
        at = number / float(stream.guessed_rate or 25) if frame.pts is None else frame.time
        if abs(at - last) >= _SECONDS_BETWEEN_PICTURES:
            last, scale = at, min(1, _LONGEST_SIDE / max(frame.width, frame.height))
            width, height = (max(_SHORTEST_SIDE, round(side * scale)) for side in (frame.width, frame.height))
            pixels = frame.reformat(width, height, "bgr24", interpolation="AREA").to_ndarray()
            # A phone stores its pictures as the sensor lay.
            yield Shot(at, np.ascontiguousarray(np.rot90(pixels, round(frame.rotation / 90))))


def _paced(shots: Iterator[Shot], stopped: threading.Event) -> Iterator[Shot]:
    """On a busy computer the video runs slow, so that no slide is skipped. Its clock never runs backwards."""
    clock, last, shown_at = 0.0, None, time.monotonic()
    for shot in shots:
        gap = 0 if last is None else min(abs(shot.time - last), _LONGEST_GAP_SECONDS)
        clock, last, shown_at = clock + gap, shot.time, max(shown_at + gap, time.monotonic())
        if stopped.wait(shown_at - time.monotonic()):
            return
        yield Shot(clock, shot.pixels)
