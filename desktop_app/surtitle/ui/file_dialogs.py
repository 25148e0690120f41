"""Asks the user for files. `then` is not called if they cancel. A kind is a filter, such as "Text (*.txt)"."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from surtitle.ui.wording import localised


def ask_for_file(parent: QWidget, title: str, then: Callable[[Path], object], kind: str = "") -> None:
    if name := QFileDialog.getOpenFileName(parent, localised(title), "", localised(kind))[0]:
        then(Path(name))


def ask_for_folder(parent: QWidget, title: str, then: Callable[[Path], object]) -> None:
    if name := QFileDialog.getExistingDirectory(parent, localised(title)):
        then(Path(name))


def ask_where_to_save(parent: QWidget, title: str, then: Callable[[Path], object], name: str, *kinds: str) -> None:
    """A name without a suffix gets the first of the chosen kind."""

    def use_suffix_of(kind: str) -> None:
        dialog.setDefaultSuffix(re.findall(r"\*\.([\w-]+)", kind)[0])

    dialog = QFileDialog(parent, localised(title), name, ";;".join(map(localised, kinds)))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.filterSelected.connect(use_suffix_of)
    use_suffix_of(kinds[0])
    if dialog.exec():
        then(Path(dialog.selectedFiles()[0]))
    dialog.deleteLater()
