"""The picker over an overlay, which takes no clicks itself."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QCloseEvent, QColor, QPainter, QPaintEvent

from surtitle.api import Box
from surtitle.layout.canvas import to_image
from surtitle.ui.closing_keys import act_on_release
from surtitle.ui.overlay.picker import Picker
from surtitle.ui.overlay.screens import physical_box, private_screen, screen_showing
from surtitle.ui.overlay.window import bring_up, covering_flags

_SURROUND = QColor(40, 40, 44)


class CoveringPicker(Picker):
    """It fills a screen. Sources that lie within that keep their places, and others are shown as large as fits."""

    _screen = Box(0, 0, 1, 1)

    def cover(self, source: Box) -> None:
        """A show that fills the audience's screen goes on undisturbed, if there is another."""
        screen = screen_showing(source)
        if source.padded(2).contains(physical_box(screen)):
            screen = private_screen(source)
        self._screen = physical_box(screen)
        self.setWindowFlags(covering_flags())
        self.setWindowTitle(self.accessibleName())
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        self.show()
        act_on_release(self)
        bring_up(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), _SURROUND)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setTransform(self._from_desktop())
            for view, drawing in self._shown:
                assert view.scene
                image = drawing.image if drawing else to_image(view.scene.pixels)
                painter.drawImage(QRectF(*view.box[:2], image.width(), image.height()), image)
        super().paintEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._finish()

    def _whole(self) -> Box:
        sources = super()._whole()
        return self._screen if self._screen.contains(sources) else sources
