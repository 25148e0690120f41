"""Ties a live session to the overlay windows and the bar, or to the mirror."""

import threading
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from surtitle.api import Box, Notice
from surtitle.app.services import Services
from surtitle.layout.scene import Mode
from surtitle.screen.events import (
    AskWhichWindow,
    BlockRemoved,
    BlockShown,
    DeckInUse,
    Ended,
    Following,
    LiveEvent,
    Mirrored,
    Opened,
    View,
)
from surtitle.screen.live import LiveSession, Source
from surtitle.translation.segments import LanguagePair, Translation
from surtitle.translation.service import TranslationService
from surtitle.ui.mirror.window import MirrorWindow
from surtitle.ui.overlay.bar import Bar
from surtitle.ui.overlay.controls import Switches
from surtitle.ui.overlay.cover import Cover
from surtitle.ui.overlay.painter import Order, OverlayPainter
from surtitle.ui.overlay.screens import physical_box, screen_showing
from surtitle.ui.overlay.window import Sheet, bring_up
from surtitle.ui.threads import Relay

_QUESTION = "Which window does the audience see?"


class Overlay(QObject):
    """The mirror is used if `mirrored` asks for it, or if the source allows no overlay. Its owner dismisses it."""

    mirror_opened = Signal()
    noticed = Signal(Notice)
    following = Signal(str)
    deck_changed = Signal(str)
    """The name of the prepared deck on show, or nothing."""
    translations_changed = Signal()
    asked = Signal(str, object)
    """A question, and an action for each answer."""
    ended = Signal(Ended)

    def __init__(
        self,
        services: Services,
        service: TranslationService,
        pair: LanguagePair,
        source: Source,
        mirror: MirrorWindow,
        mirrored: bool = False,
        observer: Callable[[LiveEvent], None] = lambda event: None,
        follow_show: bool = True,
        after: threading.Event | None = None,
        resumes: bool = False,
    ) -> None:
        super().__init__()
        self._services = services
        self.switches = Switches(Mode(services.settings.overlay_mode))
        self.switches.changed.connect(self._apply_switches)
        self.switches.stop_requested.connect(self.stop)
        self.bar = Bar(self.switches)
        self.bar.server_sign.mark(service.server)
        self._finals: dict[int, Translation] = {}
        self._views: dict[int, View] = {}
        self.mirror = mirror
        self._cover: Cover | None = None
        self._frames: dict[int, Mirrored] = {}
        """Those that the GUI thread has yet to take. If it stalls, only the newest are kept."""
        self._running = True
        mirror.closed.connect(self.stop)
        relay = Relay(self)
        self._painter = OverlayPainter(relay.to(self._present), relay.to(self._tell))
        forward, announce_frame = relay.to(self._on_event), relay.to(self._take_frame)

        def listen(event: LiveEvent) -> None:
            observer(event)
            if isinstance(event, Mirrored):
                self._frames[event.source_index] = event
                announce_frame(event.source_index)
            elif not isinstance(event, BlockShown) or event.translation.final:
                forward(event)

        follow_show &= services.settings.follow_show
        self._session = LiveSession(
            source,
            pair,
            service,
            services.ocr,
            services.decks,
            services.memory,
            listen,
            follow_show,
            mirrored,
            after,
            resumes,
        )
        self.released = self._session.released

    @property
    def translations(self) -> list[Translation]:
        return [self._finals[block_id] for block_id in sorted(self._finals)]

    def retranslate(self) -> None:
        self._session.retranslate()

    def stop(self) -> None:
        """Takes everything off the screen at once. Its threads end by themselves."""
        self._finish(Ended())

    def wait(self) -> None:
        """For its threads, after it has ended. Never call it on a GUI thread that still has windows to serve."""
        self._painter.wait()
        self._session.wait()

    def _finish(self, ending: Ended) -> None:
        if not self._running:
            return
        self._running = False
        self.bar.hide()
        self.bar.deleteLater()
        if self._cover:
            self._cover.close()
        self._session.stop()
        self._painter.stop()
        self.ended.emit(ending)

    def _take_frame(self, source_index: int) -> None:
        if self._running and (frame := self._frames.pop(source_index, None)):
            self.mirror.montage.put_frame(frame)
            self.mirror.update()

    def _on_event(self, event: LiveEvent) -> None:
        if not self._running:
            return
        match event:
            case Opened(mirrored=True):
                self.mirror.begin(self.switches, event.needs_rim)
                self.mirror_opened.emit()
            case Opened():
                self._cover = Cover(self)
            case View():
                self._views[event.source_index] = event
                if not self._cover:
                    self.mirror.montage.expect(event)
                elif event.scene:
                    self.bar.keep_clear_of(event.box)
                self._draw(event)
            case BlockShown():
                self._finals[event.id] = event.translation
                self.translations_changed.emit()
            case BlockRemoved():
                self._finals.pop(event.id, None)
                self.translations_changed.emit()
            case Following(window):
                self.bar.banners.dismiss(_QUESTION)
                if not self._cover:
                    self.bar.hide()
                self.following.emit(window.title)
            case AskWhichWindow(candidates):
                answers = {
                    f"{number}. {each.title[:24]}": partial(self._session.choose_window, each.id)
                    for number, each in enumerate(candidates, 1)
                }
                self.bar.banners.add(_QUESTION, answers)
                self.bar.keep_clear_of(Box(0, 0, 0, 0))
                bring_up(self.bar)
                self.asked.emit(_QUESTION, answers)
            case DeckInUse(name):
                self.bar.mark_prepared(name is not None)
                self.deck_changed.emit(name or "")
            case Notice():
                self._tell(event)
            case Ended():
                self._finish(event)

    def _tell(self, notice: Notice) -> None:
        if self._running:
            self.bar.tell(notice)
            self.noticed.emit(notice)

    def _apply_switches(self) -> None:
        self._session.pause(self.switches.paused)
        for view in self._views.values():
            self._draw(view)

    def _draw(self, view: View) -> None:
        spare_below = physical_box(screen_showing(view.box)).bottom - view.box.bottom if self._cover else 0
        smallest = round(self._services.settings.smallest_text * screen_showing(view.box).devicePixelRatio())
        self._painter.order(Order(view, self.switches.mode, smallest, spare_below))

    def _present(self, drawn: tuple[View, Sheet | None]) -> None:
        view, sheet = drawn
        if not self._running:
            return
        if self._cover:
            self._cover.present(view.source_index, sheet, view.overlay_buried)
            if view.overlay_buried:
                bring_up(self.bar)
        else:
            self.mirror.montage.put_sheet(view, sheet)
            self.mirror.update()
