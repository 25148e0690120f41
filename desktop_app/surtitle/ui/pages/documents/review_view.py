"""Source and translation side by side, with an editor for the selected row."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QAbstractItemView, QPlainTextEdit, QWidget

from surtitle.api import Notice, msg, on_lines
from surtitle.app.desktop import DesktopServices
from surtitle.app.translator import Translator
from surtitle.documents.jobs import Verdict
from surtitle.documents.review import Review, Row
from surtitle.models.languages import language_named
from surtitle.ui.fields import line_edit
from surtitle.ui.parts import MEDIUM, SMALL, button, column, heading, label, named, row
from surtitle.ui.table import Table
from surtitle.ui.threads import debounced

_LONGEST_CELL = 600
_CHECKS = {
    Verdict.FAILED: msg("⚠ Not translated"),
    Verdict.UNSUPPORTED: msg("⚠ Not translated"),
    Verdict.WITHHELD: msg("⚠ Not translated"),
    Verdict.CRITICAL: msg("⚠ Likely wrong"),
    Verdict.MAJOR: msg("⚠ Check this"),
    Verdict.MINOR: msg("Small doubt"),
    Verdict.CORRECTED: msg("Corrected"),
    Verdict.IN_TARGET: msg("Left as it was"),
    Verdict.NOT_PROSE: msg("Left as it was"),
}


class WrappedTable(Table[Row]):
    """Only the rows in view are measured, so their number does not matter."""

    def __init__(self) -> None:
        super().__init__(msg("Passages"), (msg("Original"), msg("Translation"), msg("Check"), msg("Where")), _cells)
        self.setWordWrap(True)
        self.setAlternatingRowColors(True)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setColumnWidth(2, 120)
        self.setColumnWidth(3, 90)
        self.refit = debounced(self, 0, self._fit_rows)
        for signal in (self.verticalScrollBar().valueChanged, self.model().modelReset):
            signal.connect(self.refit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.refit()

    def _fit_rows(self) -> None:
        for number in range(max(0, self.rowAt(0)), len(self.rows)):
            if self.rowViewportPosition(number) > self.viewport().height():
                break
            self.setRowHeight(number, self.sizeHintForRow(number) + MEDIUM)
        self.viewport().update()


class ReviewView(QWidget):
    closed = Signal()

    def __init__(self, services: DesktopServices, translator: Translator) -> None:
        super().__init__()
        self._services, self._translator = services, translator
        self._review: Review | None = None
        self._row: Row | None = None
        self.table = WrappedTable()
        self.table.chosen.connect(self._on_selection)
        self.search = line_edit(msg("Search"))
        self.search.setMaximumWidth(220)
        self.search.textChanged.connect(debounced(self, 250, self._filter))
        self.editor = named(QPlainTextEdit(tabChangesFocus=True), msg("Translation of the selected passage"))
        self.editor.setFixedHeight(4 * self.fontMetrics().lineSpacing() + MEDIUM)
        self.table.activated.connect(lambda: self.editor.setFocus())
        QShortcut(QKeySequence("Ctrl+Return"), self).activated.connect(self._save)
        self.notes, self.status = label(), label()
        self._name, self._summary = heading(""), label()
        title = column(self._name, self._summary, spacing=0)
        top = row(title, self.search, grows=title)
        top.setAlignment(self.search, Qt.AlignmentFlag.AlignBottom)
        save = button(msg("Save the edit"), self._save, main=True)
        bottom = row(save, self.status, button(msg("Done"), self.finish), grows=self.status)
        self.setLayout(column(top, self.table, self.notes, self.editor, bottom, spacing=SMALL))

    def present(self, review: Review) -> None:
        self._keep_what_was_typed()
        self._review, self._row = review, None
        flagged = sum(each.line.verdict.flagged for each in review.rows)
        checks = msg("{n:,} to check, shown first.", flagged) if flagged else msg("The checks flagged none.")
        self._name.setText(review.name)
        message = msg(
            "{n:,} passage(s) in {language}. {checks}", len(review.rows), language_named(review.target).name, checks
        )
        self._summary.setText(message)
        self.status.clear()
        self.search.clear()
        self._filter()
        self.table.scrollToTop()

    def finish(self) -> None:
        self._keep_what_was_typed()
        self._review = self._row = None
        self.table.fill([])
        self.closed.emit()

    def _filter(self) -> None:
        rows, words = self._review.rows if self._review else [], self.search.text().strip().casefold()
        self.table.fill(
            [each for each in rows if words in f"{each.source}\n{each.translation}".casefold()] if words else rows
        )
        if not self.table.selected:
            self.table.selectRow(0)

    def _on_selection(self) -> None:
        self._keep_what_was_typed()
        self._row = selected = self.table.current
        self.editor.setEnabled(selected is not None)
        self.editor.setPlainText(selected.translation if selected else "")
        self._show_notes()

    def _show_notes(self) -> None:
        self.notes.setText(on_lines(*self._row.line.notes[:3]) if self._row else "")
        self.notes.setVisible(bool(self.notes.text()))

    def _keep_what_was_typed(self) -> None:
        if self._row and self.editor.document().isModified() and self._typed() != self._row.translation:
            self._save()

    def _typed(self) -> str:
        # toPlainText would turn no-break spaces into ordinary ones.
        return self.editor.document().toRawText()

    def _save(self) -> None:
        if not (self._review and self._row):
            return
        if not self._typed().strip():
            self.status.setText(msg("An empty translation is not saved."))
            return
        if correction := self._review.edit(self._row, self._typed()):
            self._translator.correct(correction)
        self.editor.document().setModified(False)
        self.status.setText(msg("Saving…"))
        self._show_notes()
        self.table.refit()
        self._services.background.run(self._review.save, self._on_saved, self._on_failure)

    def _on_saved(self, outcome: str) -> None:
        self._translator.wording_changed.emit()
        if outcome:
            self.status.setText(outcome)

    def _on_failure(self, notice: Notice) -> None:
        self.status.clear()
        self._services.noticed.emit(notice)


def _cells(each: Row) -> tuple[str, str, str, str]:
    source, translation = (
        text[:_LONGEST_CELL] + "…" * (len(text) > _LONGEST_CELL) for text in (each.source, each.translation)
    )
    return source, translation, _CHECKS.get(each.line.verdict, ""), each.place
