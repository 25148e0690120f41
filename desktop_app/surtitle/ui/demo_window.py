"""The demo: a small slide show, which the overlay reads like any other window."""

from collections.abc import Callable
from contextlib import closing

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from surtitle.api import Box, Notice
from surtitle.app.demo import SLIDES
from surtitle.layout.canvas import draw_svg, to_pixels
from surtitle.platforms.capture import open_desktop
from surtitle.platforms.capture.interface import APPLICATION_NAME, Capture, Frame, WindowInfo
from surtitle.platforms.overlay import capture_id
from surtitle.screen.live import Source
from surtitle.ui.threads import every
from surtitle.ui.wording import tr

_SECONDS_A_SLIDE = 9


class DeckWindow(QWidget):
    """Turns its own pages until the user does."""

    turned = Signal(int)
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle(tr("Surtitle demo: arrow keys turn the page, Esc closes"))
        self._slides = [QSvgRenderer(str(path)) for path in SLIDES]
        self._page = 0
        self._timer = every(self, _SECONDS_A_SLIDE, lambda: self._turn(1))
        size = self._slides[0].defaultSize()
        room = QGuiApplication.primaryScreen().size() * 0.85
        self.resize(size.scaled(size.boundedTo(room), Qt.AspectRatioMode.KeepAspectRatio))

    def begin(self) -> Source:
        """Shows the deck, and says how to watch it."""
        self.show()
        QGuiApplication.sync()
        with closing(open_desktop()) as desktop:
            if desktop.allows_overlay:
                return WindowInfo(capture_id(int(self.winId())), self.windowTitle(), APPLICATION_NAME, Box(0, 0, 0, 0))
        return _DeckFeed(self).open

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._timer.stop()
        if event.key() == Qt.Key.Key_Escape:
            self.close()
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Up, Qt.Key.Key_PageUp):
            self._turn(-1)
        elif event.key() in (Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_PageDown, Qt.Key.Key_Space):
            self._turn(1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._timer.stop()
        self._turn(1)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        slide = self._slides[self._page]
        slide.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.black)
            slide.render(painter, QRectF(self.rect()))

    def _turn(self, pages: int) -> None:
        self._page = (self._page + pages) % len(self._slides)
        self.update()
        self.turned.emit(self._page)


class _DeckFeed:
    """Hands the slides straight to the mirror, where capturing our own window would need the user's help."""

    def __init__(self, deck: DeckWindow) -> None:
        self._wake: Callable[[], None] = lambda: None
        self._turn_to(0)
        deck.turned.connect(self._turn_to)

    def open(self, wake: Callable[[], None], notify: Callable[[Notice], None]) -> Capture:
        self._wake = wake
        return self

    def grab(self) -> Frame:
        return self._frame

    def close(self) -> None:
        self._wake = lambda: None

    def _turn_to(self, page: int) -> None:
        pixels = to_pixels(draw_svg(SLIDES[page]))
        self._frame = Frame(Box.of_shape(pixels.shape), pixels)
        self._wake()
