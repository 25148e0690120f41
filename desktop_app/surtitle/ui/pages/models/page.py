"""The page's tabs, and the long task that they share."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QTabWidget, QWidget

from surtitle.api import Notice, msg
from surtitle.app.desktop import DesktopServices
from surtitle.app.model_library import ModelLibrary
from surtitle.app.transfer import Transfer
from surtitle.app.translator import Translator
from surtitle.ui.pages.models.catalogue import CatalogueTab
from surtitle.ui.pages.models.reading import ReadingTab
from surtitle.ui.pages.models.transfer import TransferTab
from surtitle.ui.pages.models.updates import UpdatesTab
from surtitle.ui.pages.models.watch import UpdateWatch
from surtitle.ui.parts import button, column, heading
from surtitle.ui.transfer_bar import TransferBar
from surtitle.ui.wording import tr


class ModelsPage(QWidget):
    def __init__(
        self, services: DesktopServices, translator: Translator, models: ModelLibrary, choose_file: Callable[[], None]
    ) -> None:
        super().__init__()
        self.task = Transfer(services, Notice("Another task on the Models page is still running."))
        self.watch = UpdateWatch(services, translator, models, self)
        self.catalogue = CatalogueTab(services, translator, models, choose_file)
        self.reading = ReadingTab(services, models, self.task)
        self.transfer = TransferTab(services, models, self.task, self.watch)
        self.updates = UpdatesTab(services, self.task, self.watch)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("Models"))
        self.tabs.addTab(self.catalogue, tr("Translation and speech"))
        self.tabs.addTab(self.reading, tr("Reading packs"))
        self.tabs.addTab(self.transfer, tr("Export and import"))
        self.tabs.addTab(self.updates, tr("Updates"))
        progress = TransferBar(self.task, msg("Progress"), button(msg("Cancel"), self.task.cancel))
        self.setLayout(column(heading(msg("Models")), self.tabs, progress))

    def import_pack(self, path: Path) -> None:
        """Says what the pack holds, and asks before installing it."""
        self.transfer.offer(path)

    def stop(self) -> None:
        self.watch.stop()
        self.task.cancel()
