"""The icon that stands for Surtitle while its window is closed."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMenu, QSystemTrayIcon

from surtitle.platforms.hotkeys.actions import DESCRIPTIONS, Action
from surtitle.ui.hotkeys import Hotkeys
from surtitle.ui.pages.hotkey_field import spell
from surtitle.ui.wording import tr

# The menu lingers on the screen for a moment, and would be in the snapshot.
_MILLISECONDS_TO_VANISH = 250
_SECONDS_TO_OPEN_A_MENU = 5


class Tray(QSystemTrayIcon):
    def __init__(self, hotkeys: Hotkeys, present: Callable[[], None], perform: Callable[[str], None]) -> None:
        super().__init__(QApplication.windowIcon())
        self._hotkeys, self._present = hotkeys, present
        self._menu = menu = QMenu()
        menu.addAction(tr("Open Surtitle"), present)
        menu.addSeparator()
        self._items = {
            action: menu.addAction(tr(description), partial(self._soon, partial(perform, action)))
            for action, description in DESCRIPTIONS.items()
        }
        menu.addAction(
            tr(f"Translate a snapshot in {_SECONDS_TO_OPEN_A_MENU} seconds"),
            lambda: QTimer.singleShot(1000 * _SECONDS_TO_OPEN_A_MENU, self, partial(perform, Action.SNAPSHOT)),
        )
        menu.addSeparator()
        menu.addAction(tr("Quit"), lambda: QApplication.exit(0))
        self.setContextMenu(menu)
        self.setToolTip("Surtitle")
        self.activated.connect(self._on_click)
        self.messageClicked.connect(present)
        hotkeys.changed.connect(self._name_the_keys)
        self._name_the_keys()

    def tell(self, message: str) -> None:
        # Some desktops read a notification as markup.
        self.showMessage("Surtitle", tr(message).replace("<", "‹"), self.icon())

    def _soon(self, call: Callable[[], None]) -> None:
        QTimer.singleShot(_MILLISECONDS_TO_VANISH, self, call)

    def _on_click(self, reason: QSystemTrayIcon.ActivationReason) -> None:
        # On a Mac every click opens the menu.
        if reason == QSystemTrayIcon.ActivationReason.Trigger and sys.platform != "darwin":
            self._present()

    def _name_the_keys(self) -> None:
        for action, item in self._items.items():
            chord = None if action in self._hotkeys.problems else self._hotkeys.chords.get(action)
            item.setText(tr(DESCRIPTIONS[action]) + (f"\t{spell(chord)}" if chord else ""))
