"""Between the desktop's physical pixels and Qt's screens.

Never call `QWidget.screen()`: PySide makes the screen's one wrapper a child of that widget, and once the widget is
deleted the wrapper raises wherever it is held. Nor keep a QScreen, for it can be unplugged.
"""

from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication, QScreen

from surtitle.api import Box
from surtitle.platforms.capture.screens import origin_scale


def physical_box(screen: QScreen) -> Box:
    """Qt scales a screen's size, but on Windows and X11 not its origin."""
    geometry, ratio = screen.geometry(), screen.devicePixelRatio()
    scale = origin_scale(
        QGuiApplication.platformName(), [each.devicePixelRatio() for each in QGuiApplication.screens()]
    )
    x, y = round(geometry.x() * scale), round(geometry.y() * scale)
    return Box(x, y, round(geometry.width() * ratio), round(geometry.height() * ratio))


def screen_at(point: QPoint) -> QScreen:
    return QGuiApplication.screenAt(point) or QGuiApplication.primaryScreen()


def screen_showing(box: Box) -> QScreen:
    return max(QGuiApplication.screens(), key=lambda screen: physical_box(screen).clipped(box).area)


def private_screen(source: Box) -> QScreen:
    """Where the audience does not look: a laptop's own screen, else the primary, unless the show fills it."""

    def publicity(screen: QScreen) -> tuple[bool, bool, bool]:
        built_in = screen.name().upper().startswith(("EDP", "LVDS", "DSI", "BUILT-IN"))
        return (
            source.padded(2).contains(physical_box(screen)),
            not built_in,
            screen is not QGuiApplication.primaryScreen(),
        )

    return min(QGuiApplication.screens(), key=publicity)
