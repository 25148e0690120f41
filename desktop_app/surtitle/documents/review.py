"""A finished job or a prepared deck, as rows that the user can edit."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from surtitle.api import SurtitleError, msg, sentences
from surtitle.api.documents import Passage
from surtitle.documents.formats import checked_digest
from surtitle.documents.jobs import FileJob, JobLine, Lines, State, Verdict
from surtitle.documents.report import tally
from surtitle.documents.rewording import reworded
from surtitle.documents.runner import Runner
from surtitle.storage.decks import Deck, DeckLine
from surtitle.translation.deck_lines import corrected, markup_of, worded
from surtitle.translation.markup import Markup
from surtitle.translation.memory.store import Entry, MemoryStore

_ORDER = {verdict: min(rank, list(Verdict).index(Verdict.TRANSLATED)) for rank, verdict in enumerate(Verdict)}


@dataclass(eq=False, slots=True)
class Row:
    """One for each distinct text."""

    place: str
    markup: Markup
    line: JobLine
    passages: list[Passage] = field(default_factory=list)
    """Each that has this text, if the review has the file."""

    @property
    def source(self) -> str:
        return self._plain(self.line.text)

    @property
    def translation(self) -> str:
        return self._plain(self.line.translation)

    def _plain(self, text: str) -> str:
        """Most have no marks, and a search reads them all."""
        return self.markup.plain(text) if "<" in text or "{" in text else text


@dataclass(frozen=True)
class Files:
    original: Path
    output: Path
    password: str | None = field(repr=False)
    bilingual: bool
    """Each paragraph or page of the output is followed by its translation."""
    side_by_side: bool


class Review(ABC):
    """A change is quick, and returns the correction for the memory, if any. `save` is slow, and for any thread."""

    files: Files | None = None

    def __init__(self, name: str, target: str, rows: Iterable[Row]) -> None:
        self.name = name
        self.target = target
        distinct: dict[str, Row] = {}
        self.in_order: list[Row] = []
        """As in the file, so a row may be there several times."""
        for row in rows:
            if row.line.language or row.line.verdict is not Verdict.NOT_PROSE:
                self.in_order.append(first := distinct.setdefault(row.line.text, row))
                first.passages += row.passages if first is not row else ()
        self.rows = sorted(distinct.values(), key=lambda row: _ORDER[row.line.verdict])
        """Flagged ones first, and otherwise as in the file."""
        self._unsaved: list[JobLine] = []
        self._saving = threading.Lock()
        self._lines: dict[str, JobLine] = {}
        """As they were last saved."""

    def edit(self, row: Row, wording: str) -> Entry | None:
        """`wording` has no marks."""
        return self.correct(row, reworded(row.markup, row.line.translation, wording))

    def correct(self, row: Row, translation: str) -> Entry | None:
        return self.change(row, JobLine(row.line.text, translation, row.line.language, Verdict.CORRECTED))

    def keep_original(self, row: Row) -> Entry | None:
        """Changing the row to its line's `set_aside` undoes it."""
        line = row.line
        return self.change(
            row, JobLine(line.text, line.text, line.language, Verdict.CORRECTED, (), line.set_aside or line)
        )

    def change(self, row: Row, line: JobLine) -> Entry | None:
        row.line = line
        self._unsaved.append(line)
        if not line.language or line.language == self.target or not self._is_for_the_memory(line):
            return None
        return Entry(line.text, line.language, self.target, line.translation)

    def catch_up(self) -> None:
        """After saving, because writing the file may flag a passage, or keep its original."""
        unsaved = {line.text for line in self._unsaved.copy()}
        for row in self.rows:
            if row.line.text not in unsaved:
                row.line = self._lines.get(row.line.text, row.line)

    def save(self) -> str:
        """Edits made during one saving share the next. Returns a sentence for the user."""
        with self._saving:
            lines = self._unsaved.copy()
            outcome = self._save(lines) if lines else ""
            del self._unsaved[: len(lines)]
            return outcome

    def _is_for_the_memory(self, line: JobLine) -> bool:
        """What suits one place in one file need not suit the same words elsewhere."""
        return line.verdict is Verdict.CORRECTED and not line.set_aside

    @abstractmethod
    def _save(self, lines: Sequence[JobLine]) -> str: ...


@dataclass(eq=False, repr=False)
class DocumentReview(Review):
    _job: FileJob
    _runner: Runner
    _password: str | None
    _others: Sequence[FileJob]
    _on_saved: Callable[[FileJob], None]

    def __post_init__(self) -> None:
        job = self._job
        self._require_the_same_original()
        self._opened = opened = self._runner.open(job, self._password)
        lines = self._runner.store.lines(job)
        if any(markup.text and markup.text not in lines for markup in opened.markups):
            raise SurtitleError("The saved passages of {name} have been lost. Translate it again.", job.order.path.name)
        pairs = zip(opened.passages, opened.markups, strict=True)
        rows = (Row(each.place, markup, lines[markup.text], [each]) for each, markup in pairs if markup.text in lines)
        order = job.order
        super().__init__(order.path.name, order.target, rows)
        self._lines = lines
        if job.output:
            side_by_side = order.options.side_by_side and job.output.suffix.lower() == ".pdf"
            self.files = Files(
                order.path, job.output, self._password, order.bilingual and not side_by_side, side_by_side
            )

    def _is_for_the_memory(self, line: JobLine) -> bool:
        """The memory is not locked, so a locked file's edits stay with its job."""
        return super()._is_for_the_memory(line) and not self._opened.is_locked

    def save(self) -> str:
        # At once, because the program may end while an earlier edit is still being written out.
        self._runner.store.save_lines(self._job, self._unsaved.copy())
        return super().save()

    def _save(self, lines: Sequence[JobLine]) -> str:
        store = self._runner.store
        self._require_the_same_original()
        with store.claim(self._job):
            # If the program ends now, the next start finishes the job.
            job = store.update(self._job, state=State.WAITING)
            store.save_lines(job, lines)
            # The store lacks the other passages if it has been found damaged since the review was opened.
            self._lines |= {line.text: line for line in lines} | store.lines(job)
            job = self._runner.publish(job, self._opened, self._lines, self._others)
            self._lines |= store.lines(job)
        self._on_saved(job)
        if job.state is State.DONE and job.output:
            # A correction has a note only if the check has kept it out of the file.
            edited = (self._lines[line.text] for line in lines if line.verdict is Verdict.CORRECTED)
            lacking = len({line.text for line in edited if line.notes})
            caveat = msg("{n:,} edit(s) could not go into it.", lacking) if lacking else ""
            return sentences(msg("Updated {name}.", job.output.name), caveat)
        return msg("Your edit is kept, but the file was not updated. {cause}", job.message)

    def _require_the_same_original(self) -> None:
        if checked_digest(self._job.order.path) != self._job.digest:
            raise SurtitleError(
                "{name} has changed since it was translated. Translate it again.", self._job.order.path.name
            )


@dataclass(eq=False, repr=False)
class DeckReview(Review):
    """It needs neither the deck's file nor its job. The job, if there still is one, has the flags."""

    _deck: Deck
    _runner: Runner
    _memory: MemoryStore
    _job: FileJob | None
    _on_saved: Callable[[FileJob], None]

    def __post_init__(self) -> None:
        deck, runner = self._deck, self._runner
        known = runner.store.lines(self._job) if self._job else {}
        # A passage that is still to come has not failed, and an edit of it would be overwritten when it comes.
        reached = (
            each
            for each in runner.decks.lines(deck.id, deck.target)
            if each.translation or each.source_language or markup_of(each).text in known
        )
        super().__init__(deck.name, deck.target, (self._row(each, known) for each in reached))

    def _row(self, stored: DeckLine, known: Lines) -> Row:
        """It reads as the overlay will show it, and there a correction wins."""
        markup, language = markup_of(stored), stored.source_language
        correction = corrected(stored, self._memory, language, self._deck.target) if language else None
        line, shown = known.get(markup.text), correction or stored
        wording = shown.translation or shown.source
        translation = shown.marked or reworded(markup, markup.text, wording)
        if correction and not (line and line.set_aside and markup.plain(line.translation) == wording):
            line = JobLine(markup.text, translation, language, Verdict.CORRECTED)
        elif not line or markup.plain(line.translation) != wording:
            verdict = Verdict.TRANSLATED if language else Verdict.NOT_PROSE
            line = JobLine(markup.text, translation, language, verdict if stored.translation else Verdict.FAILED)
        return Row(msg("Slide {number}", stored.page), markup, line)

    def _is_for_the_memory(self, line: JobLine) -> bool:
        """An earlier correction would win over a kept original."""
        return (line.set_aside or line).verdict is Verdict.CORRECTED

    def _save(self, lines: Sequence[JobLine]) -> str:
        deck, decks, store = self._deck, self._runner.decks, self._runner.store
        edits = {line.text: line.translation for line in lines}
        # Read afresh, because the deck may have been prepared again since the review was opened.
        if not (stored := decks.lines(deck.id, deck.target)):
            raise SurtitleError("{name} is no longer prepared.", deck.name)
        edited = [worded(each, edits[text]) if (text := markup_of(each).text) in edits else each for each in stored]
        decks.save(deck.id, deck.name, deck.target, edited)
        if self._job and store.find(self._job.id):
            store.save_lines(self._job, lines)
            self._on_saved(store.update(self._job, **tally(store.lines(self._job).values())))
        return msg("Updated the prepared deck.")
