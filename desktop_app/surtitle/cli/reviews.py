"""The `document` command's review, which goes out and comes back as XLIFF."""

import os
from pathlib import Path

from surtitle.api import Notice, SurtitleError
from surtitle.app.batch import Batch
from surtitle.app.services import Services
from surtitle.cli.console import tell
from surtitle.documents.exchange.changes import changes_in, require_language, require_sources
from surtitle.documents.exchange.export import export_review
from surtitle.documents.exchange.units import read_units
from surtitle.documents.jobs import FileJob, Order, State
from surtitle.documents.opened_document import OpenedDocument
from surtitle.documents.review import DocumentReview


class Exchange:
    def __init__(self, order: Order, incoming: Path | None, outgoing: Path | None, force: bool) -> None:
        """Refuses what it can before any work is done."""
        self._incoming, self._outgoing = incoming, outgoing
        self._units = read_units(incoming) if incoming else []
        self.has_skipped = False
        if incoming:
            require_language(self._units, incoming.name, order.target)
        if outgoing and os.path.lexists(outgoing) and not force:
            raise SurtitleError("{path} already exists. --force replaces it.", outgoing)

    def require_a_match(self, opened: OpenedDocument) -> None:
        if self._incoming:
            require_sources(self._units, self._incoming.name, opened.markups, opened.source.path.name)

    def carry_out(self, services: Services, batch: Batch, job: FileJob) -> FileJob:
        """Takes a finished job, and returns it as the changes leave it."""
        versions = [job]
        review = DocumentReview(job, batch.runner, batch.passwords.get(job.order.path), batch.jobs, versions.append)
        if self._incoming:
            changes = changes_in(self._units, self._incoming.name, review)
            services.memory.correct(changes.apply_to(review))
            outcome = review.save()
            if versions[-1].state is not State.DONE:
                raise SurtitleError(outcome)
            review.catch_up()
            for sentence in (changes.summary, *changes.complaints):
                tell(Notice(sentence))
            self.has_skipped = bool(changes.complaints)
        if self._outgoing:
            tell(Notice(export_review(review, self._outgoing)))
        batch.ended[-1] = versions[-1]
        batch.awaits_a_review = self.has_skipped or self._outgoing is not None
        return versions[-1]
