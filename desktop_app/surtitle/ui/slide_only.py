"""The switch that shows that only the slide is read, and widens that to everything."""

from collections.abc import Callable

from PySide6.QtWidgets import QToolButton

from surtitle.api import msg
from surtitle.ui.wording import localised

SLIDE_ONLY = msg("Slide only")
_HINT = msg("Toolbars, names and chat are left alone. Switch this off to translate everything.")


def slide_only_switch(action: Callable[[], object]) -> QToolButton:
    switch = QToolButton()
    switch.setText(localised(SLIDE_ONLY))
    switch.setToolTip(localised(_HINT))
    switch.setCheckable(True)
    switch.clicked.connect(lambda: action())
    return switch
