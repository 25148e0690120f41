"""Keeps the running app on the newest installed revision, and says when a check for updates is due."""

import time

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from surtitle.api import Notice
from surtitle.app.desktop import DesktopServices
from surtitle.app.model_library import ModelLibrary
from surtitle.app.translator import Translator
from surtitle.platforms.idle import is_idle_on_mains

_FOLLOW_MS = 5_000
_IDLE_MS = 60_000
_SECONDS_BETWEEN_CHECKS = 24 * 3600


class UpdateWatch(QObject):
    check_is_due = Signal()

    def __init__(
        self, services: DesktopServices, translator: Translator, models: ModelLibrary, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._services, self._translator, self._models = services, translator, models
        self._revisions = self._installed()
        self._next_check = 0.0
        self._stopped = False
        # A command in another process may apply an update too.
        for interval, action in ((_FOLLOW_MS, self._follow_revisions), (_IDLE_MS, self.wait_for_idle)):
            timer = QTimer(self, interval=interval, timerType=Qt.TimerType.VeryCoarseTimer)
            timer.timeout.connect(action)
            timer.start()

    def stop(self) -> None:
        self._stopped = True

    def follow(self) -> None:
        """After something has been installed."""
        self._follow_revisions()
        if not self._stopped:
            self._models.refresh()

    def wait_for_idle(self) -> None:
        if self._is_time():
            self._services.background.run(is_idle_on_mains, self._on_idle, self._on_fault)

    def _is_time(self) -> bool:
        wanted = self._services.settings.check_for_updates and not self._stopped
        return wanted and time.time() >= self._next_check

    def _on_idle(self, idle: bool) -> None:
        if idle and self._is_time():
            self._next_check = time.time() + _SECONDS_BETWEEN_CHECKS
            self.check_is_due.emit()

    def _on_fault(self, notice: Notice) -> None:
        self._next_check = time.time() + _SECONDS_BETWEEN_CHECKS
        self._services.noticed.emit(notice)

    def _installed(self) -> dict[str, int]:
        return {model.id: model.revision for model in self._services.store.installed()}

    def _follow_revisions(self) -> None:
        before, self._revisions = self._revisions, self._installed()
        # Any of them may be the one that the service falls back on under strain.
        if not self._stopped and any(revision > before.get(name, 0) for name, revision in self._revisions.items()):
            self._translator.load()
            self._services.store.delete_replaced()
