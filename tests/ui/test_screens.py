"""PySide has one wrapper for each screen, and a widget that is asked for its screen takes that along when it goes."""

import shiboken6
from PySide6.QtCore import QObject, QRect, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QWidget

from surtitle.api import Box
from surtitle.app.services import Services
from surtitle.ui.demo_window import DeckWindow
from surtitle.ui.mirror.window import MirrorWindow
from surtitle.ui.overlay.window import Drawing, OverlayWindow, OverlayWindows
from surtitle.ui.snapshot.card import Card

IMAGE = QImage(100, 100, QImage.Format.Format_RGB32)


def test_a_card_a_mirror_and_the_demo_leave_the_screen_alone(qapp, qtbot):
    screen = qapp.primaryScreen()
    card, mirror = Card(screen, lambda notice: {}), MirrorWindow(Services(print))
    card.show_picture(IMAGE)
    card.open_at(QRect(0, 0, 100, 100))
    mirror.send_to(screen)
    for _ in range(2):
        qtbot.keyClick(mirror, Qt.Key.Key_F11)
    assert mirror.isFullScreen()
    for window in (card, mirror, DeckWindow()):
        shiboken6.delete(window)
    assert shiboken6.isValid(screen)


def test_the_overlay_outlives_any_widget_that_asked_for_its_screen(qtbot):
    owner, widget = QObject(), QWidget()
    cover = OverlayWindows(owner)
    (window,) = (
        each for each in QApplication.topLevelWidgets() if isinstance(each, OverlayWindow) and each.isVisible()
    )
    widget.screen()
    shiboken6.delete(widget)
    cover.present(0, Drawing(IMAGE, Box(0, 0, 100, 100), (Box(10, 20, 30, 40),)), buried=False)
    assert window.mask().contains(QRect(10, 20, 30, 40))
    cover.close()
