"""The app's one live slide session, which starts again when the languages or the model change."""

import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from surtitle.api import Notice
from surtitle.app.demo import demo_pair
from surtitle.app.desktop import DesktopServices
from surtitle.app.events import Emitter
from surtitle.app.translator import Translator
from surtitle.translation.service import TranslationService

if TYPE_CHECKING:
    from surtitle.app.slides import LiveSlides
    from surtitle.screen.events import Ended
    from surtitle.screen.left_alone import Showing
    from surtitle.screen.live import Source


class SlideTranslation:
    def __init__(self, services: DesktopServices, translator: Translator) -> None:
        self._services, self._translator = services, translator
        self.live: LiveSlides | None = None
        self.last_source: Source | None = None
        self.began: Emitter[LiveSlides, Notice | None] = Emitter()
        """With the reason why the demo has other languages than the user's."""
        self.ended = Emitter[()]()
        """No session will take the last one's place."""
        self._released: threading.Event | None = None
        self._showing: Showing | None = None
        self._widened = False
        self._resume: Callable[[], None] | None = None
        translator.closing.subscribe(self._interrupt)
        translator.changed.subscribe(self._restart)
        translator.pair_changed.subscribe(self._restart)
        translator.wording_changed.subscribe(lambda: self.live.session.retranslate() if self.live else None)

    def service_for(self, then: Callable[[], object], demo: bool = False) -> TranslationService | None:
        """The demo and a prepared deck make do with a model that lacks the pair."""
        translator = self._translator
        needs_no_pair = translator.service and (demo or self._services.has_deck_in(translator.pair.target))
        return translator.service if needs_no_pair else translator.service_for_pair(then)

    def start(self, source: "Source", show_demo: Callable[[], object] | None = None, resumes: bool = False) -> None:
        """The demo comes with the call that shows it again, because it closes while there is no model."""
        from surtitle.app.slides import LiveSlides
        from surtitle.screen.events import Ended
        from surtitle.screen.left_alone import Showing
        from surtitle.screen.live import SessionPlan

        services, pair, demo = self._services, self._translator.pair, show_demo is not None
        if self.live:
            return
        if not (service := self.service_for(show_demo or partial(self.start, source), demo)):
            self.stop()
            return
        pair, notice = demo_pair(service.model, pair.target) if demo else (pair, None)
        follow_show = services.settings.follow_show and not demo
        self._showing = showing = self._showing or Showing()
        plan = SessionPlan(source, pair, services.settings.use_mirror, follow_show, self._released, resumes, showing)
        plan = replace(plan, find_slide=not demo, widened=self._widened)
        self.live = live = LiveSlides(services, service, plan)
        self.last_source, self._released = None if demo else source, live.session.released
        self._resume = partial(self.start, source, show_demo, resumes=True)
        live.stopped.subscribe(partial(self._on_stop, live))
        self.began.emit(live, notice)
        forward = services.background.to(partial(self._on_news, live))
        live.subscribe(lambda event: isinstance(event, Notice | Ended) and forward(event))

    def stop(self) -> None:
        self._resume = self._showing = None
        self._interrupt()
        self._widened = False
        self.ended.emit()

    def _interrupt(self) -> None:
        live, self.live = self.live, None
        if live:
            self._widened = live.session.widened
            live.stop()

    def _restart(self) -> None:
        self._interrupt()
        if self._resume:
            self._resume()

    def _on_stop(self, live: "LiveSlides") -> None:
        self._services.background.run(live.session.wait)  # So that quitting waits for it.
        if live is self.live:  # A view has stopped it.
            self.stop()

    def _on_news(self, live: "LiveSlides", news: "Notice | Ended") -> None:
        if live is not self.live:
            return
        if not isinstance(news, Notice):
            if news.failed:  # Else the hotkey would try an unplugged camera for ever.
                self.last_source = None
            self.stop()
        if notice := news if isinstance(news, Notice) else news.notice:
            self._services.noticed.emit(notice)
