"""Exports what is installed as one file, and imports such a file."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFileDialog, QListWidget, QListWidgetItem, QWidget

from surtitle.api import Notice, msg, sentences
from surtitle.app.desktop import DesktopServices
from surtitle.app.model_library import ModelLibrary
from surtitle.app.packs import Offer, examine_pack, export_pack, exportable, import_pack, names_of
from surtitle.app.transfer import Transfer
from surtitle.models.catalogue import size_in_words
from surtitle.models.pack_file import SUFFIX
from surtitle.models.store import Model
from surtitle.ui.pages.models.watch import UpdateWatch
from surtitle.ui.parts import MEDIUM, STRETCH, button, column, label, row
from surtitle.ui.wording import localised, tr

_FILTER = msg("Surtitle packs (*{suffix})", SUFFIX)


class TransferTab(QWidget):
    def __init__(self, services: DesktopServices, models: ModelLibrary, task: Transfer, watch: UpdateWatch) -> None:
        super().__init__()
        self._services = services
        self._task = task
        self._watch = watch
        self._installed: list[Model] = []
        self.contents = QListWidget()
        self.contents.setAccessibleName(tr("What to export"))
        self.contents.setStyleSheet("QListWidget::item { padding: 4px }")
        self._export = button(msg("Export…"), self._choose_destination, main=True)
        self._export.setEnabled(False)
        self._total = label(wrap=False)
        about = msg("Save what is installed here as one file, and import that on a computer with no network.")
        buttons = row(self._export, button(msg("Import a pack…"), self._choose_pack), STRETCH, self._total)
        self.setLayout(column(label(about), self.contents, buttons, margin=MEDIUM))
        self.contents.itemChanged.connect(self._add_up)
        models.changed.subscribe(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def offer(self, path: Path) -> None:
        self._services.background.run(lambda: examine_pack(self._services, path), self._ask)

    def export(self, path: Path) -> None:
        services, contents = self._services, self._ticked()
        self._task.run(
            msg("Writing {name}", path.name),
            lambda progress: export_pack(services, contents, path, progress),
            lambda signer: services.noticed.emit(
                Notice(
                    msg("{name} is saved. The computer that imports it should show the key {key}.", path.name, signer)
                )
            ),
        )

    def _ticked(self) -> list[Model]:
        states = (self.contents.item(index).checkState() for index in range(self.contents.count()))
        return [each for each, state in zip(self._installed, states, strict=True) if state is Qt.CheckState.Checked]

    def _refresh(self) -> None:
        if self.isVisible():
            self._services.background.run(lambda: exportable(self._services), self._fill)

    def _fill(self, installed: list[Model]) -> None:
        if installed != self._installed:
            self._installed = installed
            self.contents.clear()
            for each in installed:
                item = QListWidgetItem(f"{localised(each.name)}  ·  {size_in_words(each.size)}")
                item.setCheckState(Qt.CheckState.Checked)
                self.contents.addItem(item)
        self._add_up()

    def _add_up(self) -> None:
        ticked = self._ticked()
        self._export.setEnabled(bool(ticked))
        self._total.setText(size_in_words(sum(each.size for each in ticked)) if ticked else msg("Nothing to export"))

    def _choose_destination(self) -> None:
        dialog = QFileDialog(self, tr("Export a pack"), f"models{SUFFIX}", localised(_FILTER))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(SUFFIX)
        if dialog.exec():
            self.export(Path(dialog.selectedFiles()[0]))

    def _choose_pack(self) -> None:
        if name := QFileDialog.getOpenFileName(self, tr("Import a pack"), "", localised(_FILTER))[0]:
            self.offer(Path(name))

    def _ask(self, offer: Offer) -> None:
        size = size_in_words(sum(item.size for item in offer.items))
        question = msg("Install {names} ({size})?", names_of(offer.items), size)
        parts = question, "" if offer.trusted else offer.warning, offer.terms
        answer = msg("Accept and import") if offer.terms else msg("Import")
        self._services.asked.emit(sentences(*parts), {answer: lambda: self._import(offer)})

    def _import(self, offer: Offer) -> None:
        self._task.run(
            msg("Reading {name}", offer.path.name),
            lambda progress: import_pack(self._services, offer, progress),
            self._on_imported,
        )

    def _on_imported(self, outcome: str) -> None:
        self._services.noticed.emit(Notice(outcome))
        self._watch.follow()
