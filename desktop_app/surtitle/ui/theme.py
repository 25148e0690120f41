"""Light and dark."""

import sys

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from surtitle.app.desktop import DesktopServices
from surtitle.ui.parts import retint_icons

_Role = QPalette.ColorRole
_SCHEMES = {"system": Qt.ColorScheme.Unknown, "light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
# The window, a button, a field, text, and text that is switched off.
_COLOURS = {
    "light": ("#efefef", "#efefef", "#ffffff", "#000000", "#8a8a8a"),
    "dark": ("#333538", "#3a3d41", "#151618", "#ececec", "#999ca0"),
}


def follow_theme(services: DesktopServices) -> None:
    def apply() -> None:
        theme = services.settings.theme
        QApplication.styleHints().setColorScheme(_SCHEMES[theme])
        if sys.platform == "linux":  # Qt obeys only under some desktops.
            QApplication.setPalette(_palette(*_COLOURS[theme]) if theme in _COLOURS else QPalette())
        _restyle()

    if services.settings.theme != "system":
        apply()
    services.settings_changed.subscribe(lambda names: apply() if "theme" in names else None)
    # The palette changes after this signal.
    QApplication.styleHints().colorSchemeChanged.connect(lambda: QTimer.singleShot(0, _restyle))


def _palette(window: str, button: str, field: str, text: str, faint: str) -> QPalette:
    palette = QPalette(QColor(button), QColor(window))
    colours = {
        field: (_Role.Base, _Role.ToolTipBase),
        window: (_Role.AlternateBase,),
        text: (_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.ToolTipText),
        faint: (_Role.PlaceholderText,),
        "#2a74b8": (_Role.Highlight, _Role.Accent),
    }
    for colour, roles in colours.items():
        for role in roles:
            palette.setColor(role, QColor(colour))
    palette.setColor(_Role.HighlightedText, Qt.GlobalColor.white)
    for role in colours[text]:
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(faint))
    return palette


def _restyle() -> None:
    """Style sheets and icons hold on to the colours that they were made with."""
    widgets = QApplication.allWidgets()
    for widget in widgets:
        if sheet := widget.styleSheet():
            widget.setStyleSheet(sheet)
    retint_icons(widgets)
