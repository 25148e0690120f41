"""The Glossary page."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFileDialog, QWidget

from surtitle.api import Notice
from surtitle.app.desktop import DesktopServices
from surtitle.app.translator import Translator
from surtitle.translation.glossary.files import read_glossary, summarise, write_glossary
from surtitle.translation.glossary.terms import Term
from surtitle.ui.fields import line_edit, switch
from surtitle.ui.pages.term_form import TermForm
from surtitle.ui.parts import STRETCH, button, column, heading, label, row
from surtitle.ui.table import Table
from surtitle.ui.wording import tr

SUFFIXES = (".csv", ".tsv", ".xlsx", ".json")
_FILES = f"Glossaries (*{' *'.join(SUFFIXES)})"


class GlossaryPage(QWidget):
    def __init__(self, services: DesktopServices, translator: Translator) -> None:
        super().__init__()
        self._services, self._translator = services, translator
        self._store = services.glossary
        self._terms: dict[int, Term] = {}
        self._editing: int | None = None
        self.search = line_edit("Search the glossary")
        self.search.textChanged.connect(self._filter)
        self.table: Table[int] = Table("Terms", ("Term", "Translation", "Languages", "Notes"), self._cells)
        self.table.chosen.connect(lambda: self._edit(next(iter(self.table.selected), None)))
        self.form = TermForm()
        self.form.submitted.connect(self._save)
        self._summary = label()
        self._save_button = button("Add the term", self._save, main=True)
        self._new = button("New term", self._start_new_term)
        self._delete = button("Delete", self._ask_to_delete)
        files = button("Import…", self._choose_import), button("Export…", self._choose_export)
        self.setLayout(
            column(
                row(heading("Glossary"), STRETCH, switch(services, "use_glossary", "Use the glossary")),
                self._summary,
                self.search,
                self.table,
                self.form,
                row(self._save_button, self._new, self._delete, STRETCH, *files),
            )
        )
        self._edit(None)

    def showEvent(self, event: QShowEvent) -> None:
        self._services.background.run(self._store.terms, self._show)

    def import_file(self, path: Path) -> None:
        def merge() -> None:
            file = read_glossary(path)
            added, conflicts = self._store.merge(file.rows)
            report = f"Added {added:,} of the terms in {path.name}.\n{summarise(file.problems + conflicts)}"
            self._services.notify(Notice(report.strip()))

        self._change(merge)

    def export_file(self, path: Path) -> None:
        def write() -> Notice:
            write_glossary(path, self._store.terms().values())
            return Notice(f"The glossary is in {path}.")

        self._services.background.run(write, self._services.noticed.emit)

    def _change(self, change: Callable[[], None]) -> None:
        def work() -> dict[int, Term]:
            change()
            return self._store.terms()

        def done(terms: dict[int, Term]) -> None:
            self._start_new_term()
            self._show(terms)
            self._translator.reconfigure()

        self._services.background.run(work, done)

    def _show(self, terms: dict[int, Term]) -> None:
        self.table.fill([])
        self._terms = terms
        count = f"{len(terms):,} term{'s' * (len(terms) != 1)}." if terms else "Add a term below, or import a file."
        self._summary.setText(f"Names and terms here are always translated your way. {count}")
        self._filter()

    def _filter(self) -> None:
        words = self.search.text().casefold()
        terms = reversed(self._terms.items())
        self.table.fill(
            [key for key, term in terms if words in f"{term.source}\n{term.target}\n{term.domain}".casefold()]
        )
        if self._editing is not None and not self.table.selected:
            self._edit(None)

    def _cells(self, term_id: int) -> tuple[str, ...]:
        term = self._terms[term_id]
        pair = f"{term.source_language or 'any'} → {term.target_language or 'any'}"
        flags = {"off": not term.enabled, "pattern": term.pattern, "match case": term.match_case}
        notes = [name for name, is_set in flags.items() if is_set] + [term.domain, term.part_of_speech]
        return (
            term.source,
            "(not translated)" if term.do_not_translate else term.target,
            pair,
            ", ".join(filter(None, notes)),
        )

    def _edit(self, term_id: int | None) -> None:
        self._editing = term_id
        self.form.fill(Term("", "") if term_id is None else self._terms[term_id])
        self._save_button.setText("Add the term" if term_id is None else "Save the term")
        for each in (self._new, self._delete):
            each.setEnabled(term_id is not None)

    def _start_new_term(self) -> None:
        self.table.clearSelection()
        self._edit(None)

    def _save(self) -> None:
        term, term_id = self.form.term, self._editing
        self._change(lambda: self._store.save(term, term_id))

    def _ask_to_delete(self) -> None:
        if doomed := self.table.selected:
            what = f"“{self._terms[doomed[0]].source}”" if len(doomed) == 1 else f"{len(doomed):,} terms"
            self._services.asked.emit(
                f"Delete {what}?", {"Delete": lambda: self._change(lambda: self._store.delete(doomed))}
            )

    def _choose_import(self) -> None:
        if name := QFileDialog.getOpenFileName(self, tr("Import a glossary"), "", _FILES)[0]:
            self.import_file(Path(name))

    def _choose_export(self) -> None:
        if name := QFileDialog.getSaveFileName(self, tr("Export the glossary"), "glossary.xlsx", _FILES)[0]:
            self.export_file(Path(name))
