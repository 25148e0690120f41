"""Enter and Esc, in a window that they may close.

Were it to close at the press, the window behind would get the release. Impress's console pages on that.
"""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QWidget

_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape)


def act_on_release(shown: QWidget) -> None:
    window = shown.windowHandle()
    if not window.findChild(_HeldKey):
        window.installEventFilter(_HeldKey(window))


class _HeldKey(QObject):
    _key: int | None = None

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.key() in _KEYS and event.spontaneous()):
            return False
        if event.type() == QEvent.Type.KeyPress:
            self._key = event.key()
        elif event.type() == QEvent.Type.KeyRelease and event.key() == self._key and not event.isAutoRepeat():
            self._key = None
            QGuiApplication.postEvent(window, QKeyEvent(QEvent.Type.KeyPress, event.key(), event.modifiers()))
        return True
