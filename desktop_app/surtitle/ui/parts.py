"""The small pieces that every page is made of."""

import functools
from collections.abc import Callable, Iterable
from typing import TypeVar

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap, QShowEvent, QTextCharFormat
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QListWidget,
    QMenu,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from surtitle.app.background import Background
from surtitle.ui.wording import localised
from surtitle_resources import FOLDER

SMALL, MEDIUM, LARGE = 6, 12, 24
STRETCH = None
SELECTED_ITEM = "QListWidget::item:selected { background: palette(highlight); color: palette(highlighted-text) }"
"""The colours that a selected icon is tinted for. Windows's own are paler."""
Part = QWidget | QLayout | None
T = TypeVar("T")
W = TypeVar("W", bound=QWidget)

_MILLISECONDS_TO_VANISH = 400

_icon_names: dict[int, str] = {}
"""By cache key."""


class Page(QWidget):
    shown = Signal()

    def showEvent(self, event: QShowEvent) -> None:
        self.shown.emit()

    def reloader(
        self, background: Background, load: Callable[[], T], show: Callable[[T], object]
    ) -> Callable[[], None]:
        """It loads each time that the page appears, and for each call of the result while the page shows."""

        def reload() -> None:
            if self.isVisible():
                background.run(load, show)

        self.shown.connect(reload)
        return reload


def _laid_out(
    kind: Callable[[], QBoxLayout], *parts: Part, margin: int = 0, spacing: int = MEDIUM, grows: Part = None
) -> QBoxLayout:
    """The part that `grows` takes the spare room."""
    layout = kind()
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for part in parts:
        if part is None:
            layout.addStretch()
        elif isinstance(part, QLayout):
            layout.addLayout(part, int(part is grows))
        else:
            layout.addWidget(part, int(part is grows))
    return layout


row, column = functools.partial(_laid_out, QHBoxLayout), functools.partial(_laid_out, QVBoxLayout)


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def styled_frame(style: str, layout: QLayout) -> QFrame:
    """What it holds does not take the style."""
    frame = QFrame()
    frame.setObjectName("styled")
    frame.setStyleSheet(f"#styled {{ {style} }}")
    frame.setLayout(layout)
    return frame


def named(widget: W, name: str) -> W:
    """For screen readers."""
    widget.setAccessibleName(localised(name))
    return widget


class _Label(QLabel):
    def setText(self, text: str) -> None:
        super().setText(localised(text))


class _Button(QPushButton):
    def setText(self, text: str) -> None:
        super().setText(localised(text).replace("&", "&&"))


def label(text: str = "", wrap: bool = True) -> QLabel:
    """Always plain text: titles, file names and model output may look like HTML."""
    widget = _Label(localised(text))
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


def checkable(menu: QMenu, text: str, checked: bool, action: Callable[[], object]) -> None:
    item = menu.addAction(localised(text).replace("&", "&&"))
    item.setCheckable(True)
    item.setChecked(checked)
    item.triggered.connect(lambda: action())


def provisional_format(editor: QWidget) -> QTextCharFormat:
    """Paler, as on a slide."""
    colour, style = editor.palette().text().color(), QTextCharFormat()
    colour.setAlphaF(0.6)
    style.setForeground(colour)
    return style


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
