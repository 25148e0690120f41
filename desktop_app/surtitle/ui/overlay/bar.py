"""The small floating bar. It never takes the keyboard from the show."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout

from surtitle.api import Box, Notice, msg
from surtitle.ui.banners import Banners
from surtitle.ui.overlay.controls import Controls, OverlayState
from surtitle.ui.overlay.screens import private_screen
from surtitle.ui.overlay.window import FLOATING, bring_up
from surtitle.ui.parts import SMALL, STRETCH, column, label, row
from surtitle.ui.server_sign import ServerSign
from surtitle.ui.wording import tr

_BANNER_WIDTH = 380


class Bar(QFrame):
    def __init__(self, state: OverlayState) -> None:
        super().__init__(None, FLOATING)
        self.setWindowTitle(tr("Surtitle bar"))
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.banners = Banners()
        self.banners.setMinimumWidth(_BANNER_WIDTH)
        self.server_sign = ServerSign()
        self._grip = label(wrap=False)
        self.mark_prepared(False)
        self._grip.setCursor(Qt.CursorShape.SizeAllCursor)
        layout = column(
            row(self._grip, STRETCH, Controls(state), spacing=SMALL),
            self.server_sign,
            self.banners,
            margin=SMALL // 2,
        )
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        self._grabbed_at = QPoint()
        self._home = QRect()
        """Its screen."""
        self._corner = QPoint()
        """The bar's top right, which stays put as banners come and go."""

    def tell(self, notice: Notice) -> None:
        """The bar may lie over the slides, so its messages leave by themselves."""
        self.banners.add(notice.message, seconds=5 + len(notice.message) / 15)

    def mark_prepared(self, prepared: bool) -> None:
        """Without the deck's name, because the audience may see the bar."""
        self._grip.setText(msg(" Surtitle · Prepared ") if prepared else msg(" Surtitle "))

    def keep_clear_of(self, source: Box) -> None:
        screen = private_screen(source)
        if screen.geometry() != self._home or not self.isVisible():
            self._home = screen.geometry()
            self.setScreen(screen)
            self._corner = screen.availableGeometry().topRight() + QPoint(-SMALL, SMALL)
            self.adjustSize()
            self._settle()
            self.show()
            bring_up(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._settle()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grabbed_at = self._corner - event.globalPosition().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._corner = event.globalPosition().toPoint() + self._grabbed_at
        self._settle()

    def _settle(self) -> None:
        self.move(self._corner - QPoint(self.width(), 0))
