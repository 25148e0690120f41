"""Receives one video stream from PipeWire, on the library's own thread."""

import ctypes
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

import cv2
import numpy as np

from surtitle.api import Box, SurtitleError, msg
from surtitle.platforms.capture.latest_frame import LatestFrame
from surtitle.platforms.capture.wayland import libpipewire, spa

_DIRECTION_INPUT = 0
# Without the last, a stream whose source has gone would be joined to the next best, such as a camera.
_AUTOCONNECT, _MAP_BUFFERS, _DONT_RECONNECT = 1 << 0, 1 << 2, 1 << 7
_STATE_ERROR, _STATE_UNCONNECTED = -1, 0
_CHUNK_CORRUPTED = 1 << 0
_PROPERTIES = b"media.type=Video media.category=Capture media.role=Screen"


class SharingStoppedError(SurtitleError):
    def __init__(self) -> None:
        super().__init__(msg("The desktop has stopped sharing the window or screen."))


class VideoStream:
    """Takes over `descriptor`, which is a connection to PipeWire."""

    def __init__(self, descriptor: int, node: int, latest: LatestFrame) -> None:
        self._library = library = libpipewire.load()
        self._latest = latest
        self._format: spa.VideoFormat | None = None
        self._closing = False
        self._hook = libpipewire.Hook()
        self._events = libpipewire.StreamEvents(
            state_changed=libpipewire.STATE_CHANGED(self._reporting(self._on_state)),
            param_changed=libpipewire.PARAM_CHANGED(self._reporting(self._on_parameter)),
            process=libpipewire.PROCESS(self._reporting(self._on_buffers)),
        )
        with ExitStack() as cleanup:
            loop = _made(library.pw_thread_loop_new(b"capture", None))
            cleanup.callback(library.pw_thread_loop_destroy, loop)
            context = _made(library.pw_context_new(library.pw_thread_loop_get_loop(loop), None, 0))
            cleanup.callback(library.pw_context_destroy, context)
            core = _made(library.pw_context_connect_fd(context, descriptor, None, 0))
            self._stream = _made(
                library.pw_stream_new(core, b"Surtitle", library.pw_properties_new_string(_PROPERTIES))
            )
            cleanup.callback(library.pw_stream_destroy, self._stream)
            library.pw_stream_add_listener(self._stream, self._hook, self._events, None)
            flags = _AUTOCONNECT | _MAP_BUFFERS | _DONT_RECONNECT
            formats = _array([spa.formats_we_take()])
            _made(library.pw_stream_connect(self._stream, _DIRECTION_INPUT, node, flags, formats, len(formats)) >= 0)
            # The loop runs only between set-up and tear-down, so neither needs its lock.
            _made(library.pw_thread_loop_start(loop) >= 0)
            cleanup.callback(library.pw_thread_loop_stop, loop)
            self._cleanup = cleanup.pop_all()

    def close(self) -> None:
        self._closing = True
        self._cleanup.close()

    def _reporting(self, handler: Callable[..., None]) -> Callable[..., None]:
        """ctypes would print an exception in a callback, and carry on."""

        def handle(data: int | None, *arguments: object) -> None:
            try:
                handler(*arguments)
            except Exception as error:
                self._latest.fail(error)

        return handle

    def _on_state(self, old: int, new: int, error: bytes | None) -> None:
        if new == _STATE_ERROR and self._format is None:
            raise SurtitleError("PipeWire cannot send the picture: {cause}.", (error or b"").decode(errors="replace"))
        if new in (_STATE_ERROR, _STATE_UNCONNECTED) and not self._closing:
            raise SharingStoppedError

    def _on_parameter(self, parameter: int, pod: int | None) -> None:
        if parameter == spa.PARAM_FORMAT and pod:
            self._format = spa.parse_format(ctypes.string_at(pod, 8 + ctypes.c_uint32.from_address(pod).value))
            wishes = _array(spa.buffers_we_take(self._format))
            self._library.pw_stream_update_params(self._stream, wishes, len(wishes))

    def _on_buffers(self) -> None:
        waiting = []
        while buffer := self._library.pw_stream_dequeue_buffer(self._stream):
            waiting.append(buffer)
        try:
            pictures = [each for held in waiting if _holds_picture(each := held.contents.buffer.contents)]
            if pictures and self._format:
                self._deliver(pictures[-1], self._format)
        finally:
            for buffer in waiting:
                self._library.pw_stream_queue_buffer(self._stream, buffer)

    def _deliver(self, buffer: Any, video: spa.VideoFormat) -> None:
        plane = buffer.datas[0]
        chunk = plane.chunk.contents
        memory = np.ctypeslib.as_array((ctypes.c_uint8 * plane.maxsize).from_address(plane.data))
        strides = (chunk.stride or 4 * video.width, 4, 1)
        pixels = np.ndarray((video.height, video.width, 4), np.uint8, memory, chunk.offset, strides)
        for meta in buffer.metas[: buffer.n_metas]:
            if meta.type == spa.META_VIDEO_CROP and (crop := Box(*meta.data[:4])).overlaps(Box.of_shape(pixels.shape)):
                pixels = pixels[crop.slices]
        self._latest.put(cv2.cvtColor(pixels, video.to_bgr))


def _holds_picture(buffer: Any) -> bool:
    """Some carry only the pointer's position."""
    plane = buffer.datas[0]
    return bool(plane.data and plane.chunk.contents.size and not plane.chunk.contents.flags & _CHUNK_CORRUPTED)


def _array(pods: list[bytes]) -> ctypes.Array[ctypes.c_char_p]:
    return (ctypes.c_char_p * len(pods))(*pods)


def _made(result: int | None) -> int:
    if not result:
        raise SurtitleError("Cannot connect to PipeWire. Check that it is installed and running.")
    return result
