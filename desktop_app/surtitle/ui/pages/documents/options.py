"""The options that new jobs get."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from surtitle.api import msg
from surtitle.app.desktop import DesktopServices
from surtitle.app.translator import Translator
from surtitle.ui.fields import menu_button, more_languages, switch
from surtitle.ui.file_dialogs import ask_for_folder
from surtitle.ui.parts import SMALL, STRETCH, checkable, label, row
from surtitle.ui.wording import localised, tr

_BESIDE = msg("Beside the original")
_WIDEST_TEXT = 170


class Options(QWidget):
    def __init__(self, services: DesktopServices, translator: Translator) -> None:
        super().__init__()
        self._services = services
        self.targets = more_languages(services, translator, "document_targets")
        self.folder = menu_button(msg("Where to save"), self._list_folders)
        bilingual = switch(services, "bilingual_documents", msg("Bilingual"))
        bilingual.setToolTip(tr("Keep the original beside its translation, where the format allows it"))
        groups = (
            row(label(name, False), box, spacing=SMALL)
            for name, box in ((msg("Also into"), self.targets), (msg("Save"), self.folder))
        )
        self.setLayout(row(*groups, bilingual, STRETCH))
        services.settings_changed.subscribe(lambda _: self._name_the_folder())
        self._name_the_folder()

    def _list_folders(self, menu: QMenu) -> None:
        def save(folder: Path | str) -> None:
            self._services.save(document_folder=str(folder))

        folder = self._services.settings.document_folder
        checkable(menu, _BESIDE, not folder, lambda: save(""))
        elsewhere = msg("In {folder}…", folder) if folder else msg("In a folder…")
        checkable(menu, elsewhere, bool(folder), lambda: ask_for_folder(self, msg("Save translations in"), save))

    def _name_the_folder(self) -> None:
        folder = self._services.settings.document_folder
        text = msg("In {folder}", Path(folder).name or folder) if folder else _BESIDE
        shown = self.fontMetrics().elidedText(localised(text), Qt.TextElideMode.ElideRight, _WIDEST_TEXT)
        self.folder.setText(shown.replace("&", "&&"))
