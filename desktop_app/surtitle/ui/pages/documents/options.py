"""The options that new jobs get."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from surtitle.app.desktop import DesktopServices
from surtitle.app.translator import Translator
from surtitle.ui.fields import checkable, menu_button, more_languages, switch
from surtitle.ui.parts import SMALL, STRETCH, label, row
from surtitle.ui.wording import tr

_BESIDE = "Beside the original"
_WIDEST_TEXT = 170


class Options(QWidget):
    def __init__(self, services: DesktopServices, translator: Translator) -> None:
        super().__init__()
        self._services = services
        self.targets = more_languages(services, translator, "document_targets")
        self.folder = menu_button("Where to save", self._list_folders)
        bilingual = switch(services, "bilingual_documents", "Bilingual")
        bilingual.setToolTip(tr("Keep the original beside its translation, where the format allows it"))
        groups = (
            row(label(name, False), box, spacing=SMALL)
            for name, box in (("Also into", self.targets), ("Save", self.folder))
        )
        self.setLayout(row(*groups, bilingual, STRETCH))
        services.settings_changed.subscribe(lambda _: self._name_the_folder())
        self._name_the_folder()

    def _list_folders(self, menu: QMenu) -> None:
        folder = self._services.settings.document_folder
        checkable(menu, _BESIDE, not folder, lambda: self._services.save(document_folder=""))
        checkable(menu, f"In {folder}…" if folder else "In a folder…", bool(folder), self._choose_folder)

    def _choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("Save translations in")):
            self._services.save(document_folder=folder)

    def _name_the_folder(self) -> None:
        folder = self._services.settings.document_folder
        text = f"In {Path(folder).name or folder}" if folder else _BESIDE
        shown = self.fontMetrics().elidedText(tr(text), Qt.TextElideMode.ElideRight, _WIDEST_TEXT)
        self.folder.setText(shown.replace("&", "&&"))
