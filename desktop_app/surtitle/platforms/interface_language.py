"""The languages in which the user reads their system."""


def interface_languages() -> list[str]:
    """BCP 47 tags, the favourite first. Python's `locale` knows only formats, and nothing in an app from the Finder."""
    from PySide6.QtCore import QLocale  # Not at the top: a command that is given --to need not load Qt.

    return QLocale.system().uiLanguages()
