"""The windows, screens and regions that can be translated, kept up to date while the list shows."""

import os
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass

from PySide6.QtCore import QSignalBlocker, QSize, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from surtitle.api import Box, Notice, msg
from surtitle.app.desktop import DesktopServices
from surtitle.platforms.capture import open_desktop
from surtitle.platforms.capture.interface import WindowInfo
from surtitle.ui.parts import SELECTED_ITEM, icon
from surtitle.ui.wording import localised, tr

_REFRESH_MILLISECONDS = 1500

Choice = WindowInfo | tuple[Box, ...]


@dataclass(frozen=True)
class _Row:
    key: object
    name: str
    choice: Choice


@dataclass(frozen=True)
class _Sources:
    windows: list[WindowInfo]
    screens: list[Box]
    allows_overlay: bool
    picks_source_itself: bool


class SourceList(QListWidget):
    desktop_known = Signal(bool, bool)
    """Whether it allows an overlay, and whether it picks the source itself. If so, `choice` opens its chooser."""

    def __init__(self, services: DesktopServices) -> None:
        super().__init__()
        self.setAccessibleName(tr("Windows and screens"))
        self.setIconSize(QSize(22, 22))
        self.setStyleSheet("QListWidget::item { padding: 8px }" + SELECTED_ITEM)
        self._services = services
        self._rows: list[_Row] = []
        self._sources = _Sources([], [], True, False)
        self._timer = QTimer(self, interval=_REFRESH_MILLISECONDS)
        self._timer.timeout.connect(self.refresh)

    @property
    def choice(self) -> Choice | None:
        return self._rows[self.currentRow()].choice if self.currentRow() >= 0 else None

    @property
    def last_regions(self) -> tuple[Box, ...]:
        regions = tuple(Box(*each) for each in self._services.settings.regions)
        return regions if self.still_has(regions) else ()

    def still_has(self, source: WindowInfo | Sequence[Box]) -> bool:
        """As of the last refresh."""
        if isinstance(source, WindowInfo):
            return any(window.id == source.id for window in self._sources.windows)
        return all(box.area and any(screen.contains(box) for screen in self._sources.screens) for box in source)

    def refresh(self, then: Callable[[], object] = lambda: None) -> None:
        def fill(sources: _Sources) -> None:
            self._fill(sources)
            self.desktop_known.emit(sources.allows_overlay, sources.picks_source_itself)
            then()

        self._services.background.run(_list_sources, fill, self._fail)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
        self._timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def _fail(self, notice: Notice) -> None:
        self._timer.stop()
        self._services.noticed.emit(notice)

    def _fill(self, sources: _Sources) -> None:
        self._sources = sources
        # Rows keep their places, so that the one under the pointer does not change.
        places = {row.key: place for place, row in enumerate(self._rows)}
        windows = sorted(sources.windows, key=lambda window: places.get(window.id, len(places)))
        rows = [_Row(window.id, window.title, window) for window in windows]
        for number, screen in enumerate(sources.screens, 1):
            name = msg("The whole screen") if len(sources.screens) == 1 else msg("Screen {number}", number)
            rows.append(_Row(screen, f"{localised(name)} ({_size(screen)})", (screen,)))
        if regions := self.last_regions:
            name = msg("The last region") if len(regions) == 1 else msg("The last regions")
            rows.append(_Row("regions", f"{localised(name)} ({', '.join(map(_size, regions))})", regions))
        selected = self._rows[self.currentRow()].key if self.choice else None
        before, self._rows = self._rows, rows
        if [(row.key, row.name) for row in rows] != [(row.key, row.name) for row in before]:
            with QSignalBlocker(self):  # The user has selected nothing new.
                self.clear()
                for row in rows:
                    self.addItem(QListWidgetItem(icon("window" if row.choice in windows else "screen"), row.name))
                self.setCurrentRow(next((place for place, row in enumerate(rows) if row.key == selected), 0))


def _list_sources() -> _Sources:
    with closing(open_desktop()) as desktop:
        windows = [window for window in desktop.windows() if window.title and window.process != os.getpid()]
        return _Sources(windows, desktop.screens(), desktop.allows_overlay, desktop.picks_source_itself)


def _size(box: Box) -> str:
    return f"{box.width} × {box.height}"
