"""One window's own pixels, whatever lies on top of it."""

from contextlib import suppress

import numpy as np
from xcffib import ConnectionException, composite, damage

from surtitle.api import Box, Pixels, SurtitleError
from surtitle.platforms.capture.x11.buffers import Buffer, new_buffer
from surtitle.platforms.capture.x11.display import GONE, CaptureDisplay, WindowGeometry


class WindowPixmap:
    """Keeps a BGRA copy of a window and fetches only what is redrawn."""

    def __init__(self, display: CaptureDisplay, window: int) -> None:
        self._display = display
        self.window = window
        self._buffer = Buffer(display, np.zeros((0, 0, 4), np.uint8))
        self._stale: Box | None = None
        # Automatic redirection gives the window a pixmap of its own, with or without a compositor.
        display.composite.RedirectWindowChecked(window, composite.Redirect.Automatic).check()
        self._damage_id: int = display.connection.generate_id()
        self._pixmap_id: int = display.connection.generate_id()
        display.damage.CreateChecked(self._damage_id, window, damage.ReportLevel.BoundingBox).check()
        display.damage_listeners[self._damage_id] = self._mark_stale

    @property
    def pixels(self) -> Pixels:
        return self._buffer.pixels

    def _mark_stale(self, area: Box) -> None:
        self._stale = Box.around([area, self._stale or area])

    def refresh(self, geometry: WindowGeometry) -> bool:
        """True if the pixels may have changed."""
        whole = Box(0, 0, geometry.box.width, geometry.box.height)
        if Box.of_shape(self.pixels.shape) != whole:
            self._buffer.close()
            self._buffer = new_buffer(self._display, whole.width, whole.height)
            self._stale = whole
        if self._stale is None:
            return False
        if geometry.depth not in (24, 32):
            raise SurtitleError("Live capture needs 24-bit colour, and this window has {depth}.", geometry.depth)
        area = self._stale.clipped(whole)
        # Damage up to this point is still on its way as events, so nothing is missed.
        self._display.damage.Subtract(self._damage_id, 0, 0)
        if area.area:
            self._fetch(area, geometry.border)
        self._stale = None
        return True

    def close(self) -> None:
        del self._display.damage_listeners[self._damage_id]
        with suppress(GONE, ConnectionException):
            self._buffer.close()
            self._display.damage.DestroyChecked(self._damage_id).check()
            self._display.composite.UnredirectWindowChecked(self.window, composite.Redirect.Automatic).check()

    def _fetch(self, area: Box, border: int) -> None:
        display = self._display
        # A window gets a new pixmap each time it is mapped or resized, so name it afresh.
        display.composite.NameWindowPixmapChecked(self.window, self._pixmap_id).check()
        try:
            self._buffer.fetch(self._pixmap_id, area, border)
        finally:
            display.core.FreePixmap(self._pixmap_id)
