"""The overlay windows, one for each screen."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from surtitle.ui.overlay.window import OverlayWindow, Sheet, bring_up


class Cover(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._sheets: dict[int, Sheet] = {}
        self._windows: list[OverlayWindow] = []
        self._open = True
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenAdded.connect(self._cover_screens)
        application.screenRemoved.connect(self._cover_screens)
        application.primaryScreenChanged.connect(self._cover_screens)  # It changes their order.
        self._cover_screens()

    def present(self, source_index: int, sheet: Sheet | None, buried: bool) -> None:
        self._sheets.pop(source_index, None)
        if sheet:
            self._sheets[source_index] = sheet
        for window in self._windows if buried else ():
            bring_up(window)
        self._show_sheets()

    def close(self) -> None:
        self._open = False
        self._cover_screens()

    def _cover_screens(self) -> None:
        for window in self._windows:
            window.hide()
            window.deleteLater()
        self._windows = [OverlayWindow(screen) for screen in QGuiApplication.screens() if self._open]
        self._show_sheets()

    def _show_sheets(self) -> None:
        for window, screen in zip(self._windows, QGuiApplication.screens(), strict=False):
            window.present(list(self._sheets.values()), screen)
