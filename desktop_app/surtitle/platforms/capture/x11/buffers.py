"""BGRA copies of a pixmap. Shared memory spares a video 8 MB a frame through the socket."""

import ctypes
import mmap
import os
import sys
import tempfile
from contextlib import suppress

import numpy as np
import xcffib
from xcffib import ffi, shm, xproto

from surtitle.api import Box, Pixels
from surtitle.platforms.capture.x11.display import Display

_REPLY_HEADER = 32
_ALL_PLANES = 0xFFFFFFFF
_FORMAT = xproto.ImageFormat.ZPixmap


class Buffer:
    """Filled through the socket, which any server allows."""

    def __init__(self, display: Display, pixels: Pixels) -> None:
        self._display = display
        self.pixels = pixels

    def fetch(self, pixmap: int, area: Box, border: int) -> None:
        request = self._display.core.GetImage(_FORMAT, pixmap, *area.moved(border, border), _ALL_PLANES)
        # The parsed reply would hold a Python int for each byte.
        reply = self._display.connection.wait_for_reply(request.sequence)
        data = np.frombuffer(ffi.buffer(reply.cdata, reply.known_max), np.uint8, offset=_REPLY_HEADER)
        self.pixels[area.slices] = data.reshape(area.height, area.width, 4)

    def close(self) -> None:
        """The pixels stay readable."""


class _SharedBuffer(Buffer):
    def __init__(self, display: Display, width: int, height: int) -> None:
        self._shm, self._segment = display.connection(shm.key), display.connection.generate_id()
        with tempfile.TemporaryFile(dir="/dev/shm") as file:
            if sys.platform == "linux":  # A full folder must fail now, and not as a bus error later.
                os.posix_fallocate(file.fileno(), 0, 4 * width * height)
            memory = mmap.mmap(file.fileno(), 4 * width * height)
            # xcffib cannot send a descriptor. libxcb closes the one that it is given.
            attach = ctypes.CDLL("libxcb-shm.so.0").xcb_shm_attach_fd_checked
            connection = ctypes.c_void_p(int(ffi.cast("uintptr_t", display.connection._conn)))
            attach.restype = ctypes.c_uint
            display.connection.request_check(attach(connection, self._segment, os.dup(file.fileno()), False))
        super().__init__(display, np.frombuffer(memory, np.uint8).reshape(height, width, 4))

    def fetch(self, pixmap: int, area: Box, border: int) -> None:
        """Whole rows, because the server leaves no gaps between them."""
        rows = Box(border, area.y + border, self.pixels.shape[1], area.height)
        self._shm.GetImage(pixmap, *rows, _ALL_PLANES, _FORMAT, self._segment, area.y * self.pixels.strides[0]).reply()

    def close(self) -> None:
        self._shm.Detach(self._segment)


def new_buffer(display: Display, width: int, height: int) -> Buffer:
    if display.has("MIT-SHM"):
        with suppress(OSError, xcffib.Error):  # A server on another machine refuses.
            return _SharedBuffer(display, width, height)
    return Buffer(display, np.zeros((height, width, 4), np.uint8))
