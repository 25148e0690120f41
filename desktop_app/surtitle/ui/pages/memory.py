"""The Memory page: remembered translations and the user's corrections."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFileDialog, QWidget

from surtitle.api import Notice, msg
from surtitle.app.desktop import DesktopServices
from surtitle.app.translator import Translator
from surtitle.translation.memory.store import Entry
from surtitle.ui.fields import line_edit, switch
from surtitle.ui.parts import STRETCH, button, column, heading, label, row
from surtitle.ui.table import Table
from surtitle.ui.wording import localised, tr

_FILES = msg("Translation memories (*.tmx)")


class MemoryPage(QWidget):
    def __init__(self, services: DesktopServices, translator: Translator) -> None:
        super().__init__()
        self._services, self._translator = services, translator
        self._store = services.memory
        self.search = line_edit(msg("Search the memory"))
        self._pause = QTimer(self, singleShot=True, interval=200)
        self._pause.timeout.connect(self._refresh)
        self.search.textChanged.connect(lambda: self._pause.start())
        self.table: Table[Entry] = Table(
            msg("Remembered translations"), (msg("Original"), msg("Translation"), msg("Languages"), msg("Kind")), _cells
        )
        self.table.chosen.connect(self._on_selection)
        self.editor = line_edit(msg("Select a translation to correct it"))
        self.editor.setMaxLength(10**7)
        self.editor.returnPressed.connect(self._correct)
        self._for_selection = (
            self.editor,
            button(msg("Save as a correction"), self._correct, True),
            button(msg("Delete"), self._delete),
        )
        files = button(msg("Import TMX…"), self._choose_import), button(msg("Export TMX…"), self._choose_export)
        self.setLayout(
            column(
                row(heading(msg("Memory")), STRETCH, switch(services, "use_memory", msg("Remember translations"))),
                label(msg("What has been translated once comes back at once. Your corrections always win.")),
                self.search,
                self.table,
                row(*self._for_selection),
                row(button(msg("Clear…"), self._ask_to_clear), STRETCH, *files),
            )
        )
        translator.wording_changed.subscribe(self._refresh)
        self._on_selection()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def import_file(self, path: Path) -> None:
        from surtitle.translation.memory.tmx import import_tmx

        self._run(lambda: import_tmx(path, self._store))

    def export_file(self, path: Path) -> None:
        from surtitle.translation.memory.tmx import export_tmx

        self._run(lambda: msg("{n:,} translations are in {path}.", export_tmx(path, self._store.entries()), path))

    def _run(self, work: Callable[[], str | None]) -> None:
        def done(report: str | None) -> None:
            self._translator.wording_changed.emit()
            if report:
                self._services.noticed.emit(Notice(report))

        self._services.background.run(work, done)

    def _refresh(self) -> None:
        words = self.search.text()

        def show(entries: list[Entry]) -> None:
            if words == self.search.text():
                self.table.fill(entries)
                self._on_selection()

        if self.isVisible():
            self._services.background.run(lambda: self._store.search(words), show)

    def _on_selection(self) -> None:
        selected = self.table.selected
        self.editor.setText(selected[0].translation if selected else "")
        for each in self._for_selection:
            each.setEnabled(bool(selected))

    def _correct(self) -> None:
        if (selected := self.table.selected) and (text := self.editor.text().strip()):
            self._translator.correct(replace(selected[0], translation=text))

    def _delete(self) -> None:
        doomed, service = self.table.selected, self._translator.service

        def delete() -> None:
            self._store.delete(doomed)
            if service:
                service.refresh()

        self._run(delete)

    def _ask_to_clear(self) -> None:
        def clear() -> None:
            service = self._translator.service
            if service:
                service.forget().result()
            else:
                self._store.clear()

        self._services.asked.emit(
            msg("Forget all machine translations? Your corrections stay."),
            {msg("Forget them"): lambda: self._run(clear)},
        )

    def _choose_import(self) -> None:
        if name := QFileDialog.getOpenFileName(self, tr("Import a translation memory"), "", localised(_FILES))[0]:
            self.import_file(Path(name))

    def _choose_export(self) -> None:
        if name := QFileDialog.getSaveFileName(self, tr("Export the memory"), "memory.tmx", localised(_FILES))[0]:
            self.export_file(Path(name))


def _cells(entry: Entry) -> tuple[str, ...]:
    pair = f"{entry.source_language} → {entry.target_language}"
    return entry.source, entry.translation, pair, msg("Correction") if entry.corrected else msg("Machine")
