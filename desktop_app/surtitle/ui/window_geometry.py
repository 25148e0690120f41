"""Windows come back where the user left them."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from surtitle.api import telling
from surtitle.app.services import Services

_TITLE_BAR = 32


def restore_place(window: QWidget, name: str, services: Services) -> None:
    """Not on a screen that has been unplugged."""
    place = services.settings.window_places.get(name)
    if place and max(map(abs, place)) < 10**6 and (screen := QGuiApplication.screenAt(QRect(*place).center())):
        window.setGeometry(within(QRect(*place), screen.availableGeometry()))


def save_place(window: QWidget, name: str, services: Services) -> None:
    place = window.normalGeometry()
    if place.isValid():
        box = (place.x(), place.y(), place.width(), place.height())
        with telling(services.notify):
            services.settings_file.update(window_places=services.settings.window_places | {name: box})


def within(window: QRect, screen: QRect) -> QRect:
    """Shrunk and moved as little as will fit it on the screen, with room for its title bar."""
    room = screen.adjusted(0, _TITLE_BAR, 0, 0)
    width, height = min(window.width(), room.width()), min(window.height(), room.height())
    x = max(room.x(), min(window.x(), room.x() + room.width() - width))
    y = max(room.y(), min(window.y(), room.y() + room.height() - height))
    return QRect(x, y, width, height)
