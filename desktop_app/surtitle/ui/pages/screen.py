"""The Screen page: choose a source, then control its overlay or its mirror."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from surtitle.api import SurtitleError
from surtitle.app.demo import demo_pair
from surtitle.translation.segments import LanguagePair
from surtitle.translation.service import TranslationService
from surtitle.ui.pages.picture_view import PictureView
from surtitle.ui.pages.source_chooser import SourceChooser
from surtitle.ui.parts import STRETCH, button, column, heading, label, row
from surtitle.ui.review import Review
from surtitle.ui.workspace import Workspace

if TYPE_CHECKING:
    from surtitle.screen.events import Ended
    from surtitle.screen.live import Source
    from surtitle.speech.events import Caption, Removed
    from surtitle.ui.captions.controller import Captioning
    from surtitle.ui.demo_window import DeckWindow
    from surtitle.ui.mirror.window import MirrorWindow
    from surtitle.ui.overlay.controller import Overlay


class ScreenPage(QStackedWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._overlay: Overlay | None = None
        self._last_source: Source | None = None
        self._released: threading.Event | None = None
        self._interrupted = False
        self.demo: DeckWindow | None = None
        self.mirror: MirrorWindow | None = None
        self.chooser = SourceChooser(workspace)
        self.chooser.chosen.connect(self._start)
        self.chooser.regions_wanted.connect(self._pick_regions)
        self.chooser.sources.currentRowChanged.connect(self._on_selection)
        self.chooser.demo_wanted.connect(self._show_demo)
        self.chooser.image_chosen.connect(self.open_image)
        self.picture = PictureView(workspace)
        self.picture.closed.connect(lambda: self.setCurrentWidget(self.chooser))
        self.addWidget(self.chooser)
        self.addWidget(self.picture)
        workspace.pair_changed.connect(self._restart)
        workspace.service_closing.connect(self._interrupt)
        workspace.service_changed.connect(self._restart)

    def open_image(self, path: Path) -> None:
        if service := self._workspace.service_for_pair(lambda: self.open_image(path), [path]):
            self.stop()
            self.picture.open(path, service)
            self.setCurrentWidget(self.picture)

    def stop(self) -> None:
        self._interrupted = False
        if self._overlay:
            self._overlay.stop()
        if self.mirror:
            self.mirror.dismiss()
        if demo := self.demo:
            self.demo = self._last_source = None
            demo.deleteLater()

    def toggle_overlay(self) -> None:
        """Stops, or starts on what was last selected or translated. Failing that, on the topmost window."""
        if self._overlay:
            self.stop()
        elif callable(self._last_source):
            self._start(self._last_source)
        else:
            self.chooser.sources.refresh(then=self._start_on_the_last_source)

    def toggle_original(self) -> None:
        if self._overlay:
            self._overlay.switches.toggle_original()

    def follow_captions(self, captioning: "Captioning") -> None:
        """The mirror draws in what the caption bar shows, which leaves out a recording that is being transcribed."""

        def take(event: "Caption | Removed") -> None:
            if self.mirror and self.mirror.isVisible() and captioning.bar.isVisible():
                self.mirror.subtitles.take(event)

        def clear_at_the_end() -> None:
            if self.mirror and not captioning.is_listening:
                self.mirror.subtitles.clear()

        captioning.changed.connect(take)
        captioning.state_changed.connect(clear_at_the_end)

    def _on_selection(self) -> None:
        if not self._overlay:
            self._last_source = self.chooser.sources.choice

    def _pick_regions(self) -> None:
        if self._service_for_show(self._pick_regions):
            self.chooser.pick_regions()

    def _show_demo(self) -> None:
        from surtitle.ui.demo_window import DeckWindow

        if self.demo:  # Showing the deck lets the second half of a double click through.
            return
        if not self._workspace.service_for_pair(self._show_demo):
            return
        self.demo = DeckWindow()
        self.demo.closed.connect(self.stop)
        try:
            self._start(self.demo.begin())
        except SurtitleError as error:
            self._fail(error)

    def _fail(self, error: SurtitleError) -> None:
        self.stop()
        self._workspace.noticed.emit(error.notice)

    def _start_on_the_last_source(self) -> None:
        """Not on a window that has closed, nor on a screen that has been unplugged."""
        sources, last = self.chooser.sources, self._last_source
        if last and not callable(last) and sources.still_has(last):
            self._start(last, resumes=True)
        elif sources.last_regions and not self.chooser.isVisible():
            self._start(sources.last_regions)
        else:
            self.chooser.choose_selected()

    def _start(self, source: "Source", resumes: bool = False) -> None:
        from surtitle.ui.mirror.window import MirrorWindow
        from surtitle.ui.overlay.controller import Overlay

        workspace = self._workspace
        if self._overlay:
            return
        if not (service := self._service_for_show(self._show_demo if self.demo else lambda: self._start(source))):
            self.stop()
            return
        self.mirror = self.mirror or MirrorWindow(workspace.services)
        pair, notice = demo_pair(service.model, workspace.pair.target) if self.demo else (workspace.pair, None)
        mirrored = self.chooser.mirrored.isChecked()
        overlay = Overlay(
            workspace.services,
            service,
            pair,
            source,
            self.mirror,
            mirrored,
            follow_show=not self.demo,
            after=self._released,
            resumes=resumes,
        )
        if notice:
            overlay.bar.tell(notice)
            overlay.mirror_opened.connect(lambda: workspace.noticed.emit(notice))  # The mirror has no bar.
        self._overlay, self._last_source, self._released = overlay, source, overlay.released
        running = _running_view(workspace, overlay, pair)
        self.setCurrentIndex(self.addWidget(running))
        workspace.wording_changed.connect(overlay.retranslate)
        overlay.noticed.connect(workspace.noticed)
        overlay.asked.connect(workspace.asked)
        overlay.switches.changed.connect(lambda: workspace.save(overlay_mode=overlay.switches.translating.value))
        overlay.ended.connect(lambda ending: self._on_end(ending, running))

    def _service_for_show(self, then: Callable[[], object]) -> TranslationService | None:
        workspace = self._workspace
        needs_no_pair = workspace.service and (self.demo or workspace.services.has_deck_in(workspace.pair.target))
        return workspace.service if needs_no_pair else workspace.service_for_pair(then)

    def _on_end(self, ending: "Ended", running: QWidget) -> None:
        if overlay := self._overlay:
            # The workspace waits for this on quitting.
            self._workspace.relay.in_background(overlay.wait, lambda _: overlay.deleteLater(), lambda _: None)
        self._overlay = None
        if ending.failed:  # Else the hotkey would try an unplugged camera for ever.
            self._last_source = None
        if not self._interrupted:
            self.stop()
        self.setCurrentWidget(self.chooser)
        running.deleteLater()
        if ending.notice:
            self._workspace.noticed.emit(ending.notice)

    def _interrupt(self) -> None:
        """The mirror stays open meanwhile."""
        if self._overlay:
            self._interrupted = True
            self._overlay.stop()

    def _restart(self) -> None:
        """With the new languages or the new model."""
        self._interrupt()
        if self._interrupted and self._last_source:
            self._interrupted = False
            self._start(self._last_source, resumes=True)


def _running_view(workspace: Workspace, overlay: "Overlay", pair: LanguagePair) -> QWidget:
    from surtitle.ui.overlay.controls import Controls

    watching = label("The translation appears in place as soon as there is text.")
    deck, review = label(), Review(workspace)
    sharing = label("Share the window “Surtitle mirror” in your call, or send it to a projector.")
    send = button("Send the mirror", lambda: None)
    places = QMenu(send)
    places.aboutToShow.connect(lambda: overlay.mirror.offer_places(places))
    send.setMenu(places)
    view = QWidget()
    view.setLayout(
        column(
            heading(f"Translating into {pair.target.name}"),
            watching,
            sharing,
            deck,
            review,
            row(button("Stop", overlay.stop, main=True), send, STRETCH, Controls(overlay.switches)),
        )
    )
    deck.hide()
    for widget in (sharing, send):
        widget.hide()
        overlay.mirror_opened.connect(widget.show)
    overlay.following.connect(lambda title: watching.setText(f"Following “{title}”."))
    overlay.deck_changed.connect(lambda name: deck.setText(f"Showing the wording prepared for “{name}”."))
    overlay.deck_changed.connect(lambda name: deck.setVisible(bool(name)))
    overlay.translations_changed.connect(lambda: review.fill(overlay.translations))
    return view
