"""Fills one card. Nothing of it is written to disk: a screen or a clipboard may hold anything."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, QTimer

from surtitle.api import Notice, Pixels
from surtitle.layout.canvas import to_image
from surtitle.translation.plain_text import lines_of
from surtitle.translation.results import Severity
from surtitle.translation.segments import Scope, Segment, Translation, segments_for
from surtitle.translation.service import TranslationService
from surtitle.ui.snapshot.card import Card
from surtitle.ui.threads import Relay
from surtitle.ui.workspace import Workspace

if TYPE_CHECKING:
    from surtitle.screen.pictures import ReadPicture

T = TypeVar("T")
_MOST_CHARACTERS = 20_000
_REDRAW_MILLISECONDS = 40


class Lookup(QObject):
    """It lives as long as its card, and closing that cancels the work."""

    def __init__(self, workspace: Workspace, service: TranslationService, card: Card) -> None:
        super().__init__(card)
        self._workspace, self._service, self._card, self._pair = workspace, service, card, workspace.pair
        self._relay = Relay(self)
        self._picture: ReadPicture | None = None
        self._unread: list[Notice] = []
        """Why some of the picture's text could not be read."""
        self._lines: dict[Segment, Translation | None] = {}
        self._unfinished: set[Segment] = set()
        self._redraw = QTimer(self, singleShot=True, interval=_REDRAW_MILLISECONDS)
        self._redraw.timeout.connect(self._show_text)
        card.closed.connect(lambda: service.cancel(self._unfinished))

    def translate_text(self, text: str) -> None:
        if not text.strip():
            self._fail(Notice("The clipboard holds no text and no picture. Copy something first."))
        elif len(text) > _MOST_CHARACTERS:
            self._fail(Notice("The clipboard holds over 20,000 characters. Translate it as a document instead."))
        else:
            self._do(lambda: segments_for(lines_of(text), self._pair, scope=Scope(private=True)), self._submit)

    def translate_picture(self, pixels: Pixels) -> None:
        def read() -> list[Segment]:
            from surtitle.screen.visible_blocks import segments_of

            self._picture = self._workspace.services.picture_reader(self._pair.source, self._unread.append)(pixels)
            return segments_of(self._picture.blocks, self._pair, scope=Scope(private=True))

        self._do(read, self._submit)

    def _do(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        """The workspace waits for its workers on quitting; our own relay drops what comes after the card has gone."""
        self._workspace.relay.in_background(work, self._relay.to(then), self._relay.to(self._fail))

    def _submit(self, segments: list[Segment]) -> None:
        if segments:
            self._lines = dict.fromkeys(segments)
            self._unfinished.update(segments)
            self._service.submit(segments, self._relay.to(self._on_translation))
        else:
            self._card.finish("", self._unread or [Notice("No text was found there.")])

    def _on_translation(self, translation: Translation) -> None:
        self._lines[translation.segment] = translation
        if translation.final:
            self._unfinished.discard(translation.segment)
        if not self._unfinished:
            self._finish([each for each in self._lines.values() if each])
        elif not self._redraw.isActive():
            self._redraw.start()

    def _show_text(self) -> None:
        lines = list(self._lines.values())
        failed = {number for number, each in enumerate(lines) if each and each.error}
        self._card.show_text([each.text if each else "" for each in lines], failed)

    def _finish(self, translations: list[Translation]) -> None:
        from surtitle.screen.visible_blocks import problems_in

        self._show_text()
        remarks = self._unread + problems_in(translations)
        findings = (finding for each in translations if not each.error for finding in each.result.findings)
        remarks += [Notice(finding.message) for finding in findings if finding.severity is not Severity.MINOR]
        self._card.finish("\n".join(each.text for each in self._lines), list(dict.fromkeys(remarks))[:3])
        if picture := self._picture:
            self._do(lambda: to_image(picture.draw_checked(translations, self._pair.target)), self._card.show_picture)

    def _fail(self, notice: Notice) -> None:
        self._card.finish("", [notice])
