"""The click-through windows, one over each screen.

Each is opaque and cut to the shape of what it replaces, which works with or without a compositor.
"""

import math
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field

from PySide6.QtCore import QObject, QRect, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter, QPaintEvent, QRegion, QScreen
from PySide6.QtWidgets import QWidget

from surtitle.api import Box
from surtitle.layout.text import Block
from surtitle.platforms.overlay import keep_on_top
from surtitle.ui.overlay.screens import physical_box
from surtitle.ui.wording import tr

FLOATING = (
    Qt.WindowType.ToolTip
    | Qt.WindowType.FramelessWindowHint
    | Qt.WindowType.WindowStaysOnTopHint
    | Qt.WindowType.BypassWindowManagerHint
    | Qt.WindowType.WindowDoesNotAcceptFocus
    | Qt.WindowType.NoDropShadowWindowHint
)
# An empty mask would mean no mask.
_NOTHING = QRegion(-2, -2, 1, 1)


def covering_flags() -> Qt.WindowType:
    """For a window that fills a screen and takes the keyboard."""
    flags = Qt.WindowType.FramelessWindowHint | Qt.WindowType.WindowStaysOnTopHint
    if QGuiApplication.platformName() == "xcb":  # To be above tooltips and docks, with no animation.
        flags |= Qt.WindowType.X11BypassWindowManagerHint
    elif QGuiApplication.platformName() == "cocoa":  # Only a panel may join a fullscreen Space.
        flags |= Qt.WindowType.Tool
    return flags


def bring_up(window: QWidget) -> None:
    """Above everything, a fullscreen show included."""
    if sys.platform != "darwin":  # There it would take the keyboard from the show.
        window.raise_()
    keep_on_top(int(window.winId()))


@dataclass(frozen=True)
class Drawing:
    """A redrawn frame, and the parts of it to show. Boxes are on the desktop."""

    image: QImage
    box: Box
    parts: tuple[Box, ...]
    places: Mapping[Block, Box] = field(default_factory=dict)
    """Where blocks have been set, in the frame."""


class OverlayWindow(QWidget):
    def __init__(self, screen: QScreen) -> None:
        super().__init__(None, FLOATING | Qt.WindowType.WindowTransparentForInput)
        self.setWindowTitle(tr("Surtitle overlay"))
        for attribute in ("WA_ShowWithoutActivating", "WA_NoSystemBackground", "WA_OpaquePaintEvent"):
            self.setAttribute(Qt.WidgetAttribute[attribute])
        self._drawings: list[Drawing] = []
        self.setScreen(screen)
        self._fill(screen)
        self.setMask(_NOTHING)
        self.show()
        bring_up(self)

    def present(self, drawings: list[Drawing], screen: QScreen) -> None:
        self._drawings = drawings
        self._fill(screen)
        mask = QRegion()
        for drawing in drawings:
            inside = self._logical(drawing.box, inwards=True)
            for part in drawing.parts:
                mask |= QRegion(self._logical(part) & inside)
        self.setMask(mask | _NOTHING)
        self.repaint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.scale(1 / self._ratio, 1 / self._ratio)
            for drawing in self._drawings:
                painter.drawImage(drawing.box.x - self._box.x, drawing.box.y - self._box.y, drawing.image)

    def _fill(self, screen: QScreen) -> None:
        self._box, self._ratio = physical_box(screen), screen.devicePixelRatio()
        self.setGeometry(screen.geometry())

    def _logical(self, box: Box, inwards: bool = False) -> QRect:
        box, ratio = box.relative_to(self._box), self._ratio
        start, end = (math.ceil, math.floor) if inwards else (math.floor, math.ceil)
        left, top = start(box.x / ratio), start(box.y / ratio)
        return QRect(left, top, end(box.right / ratio) - left, end(box.bottom / ratio) - top)


class OverlayWindows(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._drawings: dict[int, Drawing] = {}
        self._windows: list[OverlayWindow] = []
        self._open = True
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenAdded.connect(self._cover_screens)
        application.screenRemoved.connect(self._cover_screens)
        application.primaryScreenChanged.connect(self._cover_screens)  # It changes their order.
        self._cover_screens()

    def present(self, source_index: int, drawing: Drawing | None, buried: bool) -> None:
        self._drawings.pop(source_index, None)
        if drawing:
            self._drawings[source_index] = drawing
        for window in self._windows if buried else ():
            bring_up(window)
        self._show_drawings()

    def close(self) -> None:
        self._open = False
        self._cover_screens()

    def _cover_screens(self) -> None:
        for window in self._windows:
            window.hide()
            window.deleteLater()
        self._windows = [OverlayWindow(screen) for screen in QGuiApplication.screens() if self._open]
        self._show_drawings()

    def _show_drawings(self) -> None:
        for window, screen in zip(self._windows, QGuiApplication.screens(), strict=False):
            window.present(list(self._drawings.values()), screen)
