"""An opened file, with its passages and their stored form."""

import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from surtitle.api import Pixels, SurtitleError, msg
from surtitle.api.documents import Content, Document, Omission, Passage, Picture, Source
from surtitle.documents.formats import DECK_SUFFIXES, checked_digest, inside_plugin, require_a_format
from surtitle.documents.jobs import FileJob, Lines, Progress
from surtitle.documents.readings import Readers, Readings
from surtitle.documents.store import JobStore
from surtitle.engines.plugins import Plugins
from surtitle.layout.likeness import without_marker
from surtitle.translation.markup import Markup


@dataclass(frozen=True)
class OpenedDocument:
    document: Document
    digest: str
    passages: Sequence[Passage]
    markups: Sequence[Markup]
    omissions: Sequence[Omission]
    is_locked: bool
    is_transcript: bool

    def translations(self, lines: Lines) -> list[Content | None]:
        """None for each passage that stays as it is."""
        wordings = (lines[each.text].translation if each.text in lines else each.text for each in self.markups)
        return [
            None if wording == markup.text else markup.content(wording)
            for markup, wording in zip(self.markups, wordings, strict=True)
        ]


@dataclass
class Opener:
    """Keeps the last file, so that it is read once for all its targets."""

    store: JobStore
    plugins: Plugins
    readers: Readers
    stop: threading.Event
    on_progress: Callable[[Progress], None]
    _kept: dict[object, OpenedDocument] = field(default_factory=dict)

    def open(self, job: FileJob, password: str | None) -> OpenedDocument:
        order = job.order
        require_a_format(order.path, self.plugins)
        digest = checked_digest(order.path)
        if order.deck and order.path.suffix.lower() not in DECK_SUFFIXES:
            raise SurtitleError("{name} is not a deck. Prepare takes a PPTX or PDF file.", order.path.name)
        # The overlay must read a deck without its password.
        self.store.set_password(job, None if order.deck else password)
        key = order.path, digest, order.source, order.columns, order.deck, password
        if key not in self._kept:
            self.forget()
            with inside_plugin(order.path):
                self._kept[key] = self._read(job, digest, password)
        return self._kept[key]

    def forget(self) -> None:
        self._kept = {}

    def _read(self, job: FileJob, digest: str, password: str | None) -> OpenedDocument:
        order, readings = job.order, Readings(job, digest, self.store, self.readers, self.stop, self.on_progress)
        source = Source(order.path, password, order.columns, readings.read_picture, readings.hear)
        document = self.plugins.open_document(source)
        passages = list(_seen_by_an_audience(document, readings.read_picture)) if order.deck else document.passages
        markups = list(map(cache(Markup), (each.content for each in passages)))
        omissions, is_locked = tuple(document.omissions), password is not None
        return OpenedDocument(document, digest, passages, markups, omissions, is_locked, readings.has_listened)


def _seen_by_an_audience(document: Document, read_picture: Callable[[Pixels], Picture]) -> Iterator[Passage]:
    """In order of page, and without formatting or list markers, as OCR will find it."""
    passages = [each for each in document.passages if each.page is not None]
    for page, pixels in document.pictures():
        passages += (
            Passage((text,), msg("A picture on page {page}", page), page) for text in read_picture(pixels).texts
        )
    for passage in sorted(passages, key=lambda each: each.page or 0):
        markup = Markup(passage.content)
        if words := without_marker(" ".join(markup.plain(markup.text).split())):
            yield Passage((words,), passage.place, passage.page)
