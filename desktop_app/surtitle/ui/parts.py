"""The small pieces that every page is made of."""

import functools
from collections.abc import Callable, Iterable

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QListWidget,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from surtitle.ui.wording import localised
from surtitle_resources import FOLDER

SMALL, MEDIUM, LARGE = 6, 12, 24
STRETCH = None
SELECTED_ITEM = "QListWidget::item:selected { background: palette(highlight); color: palette(highlighted-text) }"
"""The colours that a selected icon is tinted for. Windows's own are paler."""
Part = QWidget | QLayout | None

_MILLISECONDS_TO_VANISH = 400

_icon_names: dict[int, str] = {}
"""By cache key."""


def row(*parts: Part, margin: int = 0, spacing: int = MEDIUM) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, margin, spacing)


def column(*parts: Part, margin: int = 0, spacing: int = MEDIUM) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, margin, spacing)


def _filled(layout: QBoxLayout, parts: tuple[Part, ...], margin: int, spacing: int) -> QBoxLayout:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for part in parts:
        if part is None:
            layout.addStretch()
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


class _Label(QLabel):
    def setText(self, text: str) -> None:
        super().setText(localised(text))


class _Button(QPushButton):
    def setText(self, text: str) -> None:
        super().setText(localised(text).replace("&", "&&"))


def label(text: str = "", wrap: bool = True) -> QLabel:
    """Always plain text: titles, file names and model output may look like HTML."""
    widget = _Label()
    widget.setText(text)
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setWordWrap(wrap)
    return widget


def heading(text: str, scale: float = 1.5) -> QLabel:
    widget = label(text)
    font = widget.font()
    font.setPointSizeF(scale * font.pointSizeF())
    font.setBold(True)
    widget.setFont(font)
    return widget


def button(text: str, action: Callable[[], object], main: bool = False) -> QPushButton:
    widget = _Button()
    widget.setText(text)
    widget.clicked.connect(lambda: action())
    widget.setMinimumHeight(32)
    widget.setMinimumWidth(widget.sizeHint().width() + LARGE)
    widget.setAutoDefault(True)
    if main:
        widget.setStyleSheet(
            "QPushButton:enabled { background: palette(highlight); color: palette(highlighted-text);"
            " border: 2px solid palette(highlight); border-radius: 4px; font-weight: bold }"
            "QPushButton:focus { border-color: palette(text) }"
        )
    return widget


def step_aside(then: Callable[[], object]) -> None:
    """Minimises the window in which the user has just answered, because it covers what they were reading."""
    if window := QApplication.activeWindow():
        window.showMinimized()
    QTimer.singleShot(_MILLISECONDS_TO_VANISH, then)


def icon_button(name: str, description: str, action: Callable[[], object]) -> QToolButton:
    widget = QToolButton()
    set_icon(widget, name, description)
    widget.setIconSize(QSize(20, 20))
    widget.setAutoRaise(True)
    widget.clicked.connect(lambda: action())
    return widget


def set_icon(widget: QToolButton, name: str, description: str) -> None:
    widget.setIcon(icon(name))
    widget.setToolTip(localised(description))
    widget.setAccessibleName(localised(description))


def icon(name: str) -> QIcon:
    palette = QApplication.palette()
    return _icon(name, palette.text().color().name(), palette.highlightedText().color().name())


def retint_icons(widgets: Iterable[QWidget]) -> None:
    """After the palette has changed."""
    for widget in widgets:
        items = [widget.item(number) for number in range(widget.count())] if isinstance(widget, QListWidget) else []
        for holder in [widget] if isinstance(widget, QAbstractButton) else items:
            if name := _icon_names.get(holder.icon().cacheKey()):
                holder.setIcon(icon(name))


@functools.cache
def _icon(name: str, colour: str, selected_colour: str) -> QIcon:
    result = QIcon(_tinted(name, colour))
    result.addPixmap(_tinted(name, selected_colour), QIcon.Mode.Selected)
    _icon_names[result.cacheKey()] = name
    return result


def _tinted(name: str, colour: str) -> QPixmap:
    drawing = (FOLDER / "icons" / f"{name}.svg").read_bytes().replace(b"currentColor", colour.encode())
    pixmap = QPixmap(60, 60)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(QByteArray(drawing)).render(painter)
    return pixmap
