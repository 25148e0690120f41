"""The app's one caption session, from the choice of its source to its saved transcript."""

import math
import time
from collections.abc import Sequence
from enum import Enum, auto
from functools import partial
from pathlib import Path

from surtitle.api import Fix, Language, Notice, msg
from surtitle.api.errors import notice_for
from surtitle.app.captions import (
    NO_SPEECH,
    LiveCaptions,
    find_speech_model,
    length_of,
    open_sources,
    require_spoken,
    usual_speech_model,
)
from surtitle.app.desktop import DesktopServices
from surtitle.app.events import Emitter
from surtitle.app.model_library import ModelLibrary
from surtitle.app.translator import Translator
from surtitle.models.catalogue import CatalogueModel, size_in_words
from surtitle.models.languages import LANGUAGES
from surtitle.speech.events import Caption, CaptionEvent, Delayed, Ended, Listening, Removed, Trouble
from surtitle.speech.sources import AudioSource
from surtitle.speech.transcripts import LIVE_TITLE, Transcript, TranscriptStore

NO_MODEL = msg("There is no translation model.")
_SECONDS_FOR_THE_LAST_WORDS = 10
# A double click on Stop must not cost the last words.
_SECONDS_BEFORE_A_SECOND_STOP = 1


class Stage(Enum):
    STARTING = auto()
    LISTENING = auto()
    FINISHING = auto()


class Captioning:
    def __init__(self, services: DesktopServices, translator: Translator, models: ModelLibrary) -> None:
        self._services, self._translator, self._models = services, translator, models
        self.store = TranscriptStore(services.paths.transcripts, services.notify)
        self.live: LiveCaptions | None = None
        self.transcript: Transcript | None = None
        self.stage: Stage | None = None
        self.progress: float | None = None
        """Through a recording whose length is known."""
        self.troubles: list[str] = []
        self.began = Emitter[LiveCaptions]()
        self.state_changed = Emitter[()]()
        self.languages_changed = Emitter[list[str]]()
        """The codes of those that a device's sound is translated into."""
        self.heard = Emitter[CaptionEvent]()
        """Each session's events, on the main thread."""
        self._seconds = 0.0
        self._stopped_at = math.inf
        self._last_chosen: Path | None = None
        translator.closing.subscribe(
            lambda: self.live.session.translate_with(None, self._targets) if self.live else None
        )
        translator.changed.subscribe(self._on_service)
        translator.pair_changed.subscribe(self._follow_the_translator)
        services.settings_changed.subscribe(self._on_settings)

    @property
    def is_recording(self) -> bool:
        """A microphone or the computer's sound is being heard, or is about to be."""
        return bool(self.live and self.live.hears_a_device) and self.stage is not Stage.FINISHING

    def toggle(self) -> None:
        (self.stop if self.stage else self.start)()

    def start(self, recording: Path | None = None) -> None:
        """Without a recording it listens, unless one is waiting for the user's answer, which keeps its place."""
        if any(each.carry_on == self._start_the_last_chosen for each in self._translator.waiting):
            recording = recording or self._last_chosen
        self._last_chosen, files = recording, [recording] if recording else []
        if self.stage or not self._translator.service_for_pair(self._start_the_last_chosen, files):
            return
        self._set_stage(Stage.STARTING)

        def prepare() -> tuple[Sequence[AudioSource], float, CatalogueModel]:
            sources = open_sources(recording or self._services.settings.caption_source)
            return sources, length_of(recording) if recording else 0, find_speech_model(self._services)

        self._services.background.run(prepare, lambda found: self._begin(*found, recording), self._end)

    def stop(self) -> None:
        """A second time, it does not wait for the last words' translation."""
        if self.live:
            self.live.session.stop()
        if self.stage and self.stage is not Stage.FINISHING:
            self._stopped_at = time.monotonic()
            self._set_stage(Stage.FINISHING)
        elif self.live and time.monotonic() - self._stopped_at >= _SECONDS_BEFORE_A_SECOND_STOP:
            self._services.background.run(self.live.session.abort)

    def catch_up(self) -> None:
        """The disk may get room again while nobody speaks, or after the meeting."""
        if self.store.behind:
            self._services.background.run(self.store.catch_up)

    def close(self) -> None:
        if self.live:
            self.live.session.close(_SECONDS_FOR_THE_LAST_WORDS)
        self.store.close()

    @property
    def _targets(self) -> list[Language]:
        more = map(LANGUAGES.get, self._services.settings.caption_targets)
        return list(dict.fromkeys([self._translator.pair.target, *filter(None, more)]))

    def _start_the_last_chosen(self) -> None:
        self.start(self._last_chosen)

    def _begin(
        self, sources: Sequence[AudioSource], seconds: float, model: CatalogueModel, recording: Path | None
    ) -> None:
        services = self._services
        if self.stage is Stage.FINISHING:
            return self._end()
        if not usual_speech_model(services):
            self._end()
            size = size_in_words(model.size)
            offer = msg("Captions need a speech model. {model} suits this computer: {size}.", model.name, size)
            fetch = partial(self._models.download, model, partial(self.start, recording))
            return services.asked.emit(offer, {msg("Download it and start"): fetch})
        try:
            self.live = live = LiveCaptions(services, model, sources, self._translator.pair.source)
        except Exception as error:  # Whatever it is, the captions must not be left starting, with nothing to stop.
            return self._end(notice_for(error))
        self.transcript = Transcript(self.store, recording.name if recording else LIVE_TITLE, services.notify)
        self._seconds, self.progress = seconds, None
        # On the session's thread, so that the last words are kept even when the window has gone.
        live.subscribe(partial(self._write_down, self.transcript))
        live.subscribe(services.background.to(self._on_event))
        self.began.emit(live)
        self._set_stage(Stage.STARTING)
        self._on_service()
        return live.session.start()

    def _write_down(self, transcript: Transcript, event: CaptionEvent) -> None:
        match event:
            case (Removed() as change) | (Caption(final=True) as change) | Delayed(change):
                transcript.take(change, self._services.settings.save_transcripts)

    def _on_service(self) -> None:
        self._follow_the_translator()
        if self.live and not self._translator.service:
            message = msg("{problem} The captions go on with the spoken words.", NO_MODEL)
            self._services.noticed.emit(Notice(message, (Fix.CHOOSE_MODEL,)))

    def _on_settings(self, names: set[str]) -> None:
        if "caption_targets" in names:
            self._follow_the_translator()

    def _follow_the_translator(self) -> None:
        if live := self.live:
            service, source, targets = self._translator.service, self._translator.pair.source, self._targets
            live.session.translate_with(service, targets, "" if service else NO_MODEL)
            with self._services.telling_failure():
                require_spoken(live.model, source)
                live.session.set_languages([source] if source else [])
            if live.hears_a_device:
                self.languages_changed.emit([target.code for target in targets if service])

    def _on_event(self, event: CaptionEvent) -> None:
        match event:
            case Caption() | Listening() if self.stage is not Stage.FINISHING:
                position = event.end if isinstance(event, Caption) else 0
                progress = round(min(1, position / self._seconds), 2) if self._seconds else None
                if (self.stage, self.progress) != (Stage.LISTENING, progress):
                    self.progress = progress
                    self._set_stage(Stage.LISTENING)
            case Trouble():
                others = [each for each in self.troubles if each != event.message]
                self.troubles = others if event.over else [*others, event.message]
            case Notice():
                self._services.noticed.emit(event)
            case Ended():
                for message in self.troubles:
                    self._on_event(Trouble(message, over=True))
                self._end(event.problem or (None if self.transcript and self.transcript.captions else NO_SPEECH))
        self.heard.emit(event)

    def _end(self, notice: Notice | None = None) -> None:
        self.live = None
        self._set_stage(None)
        if notice:
            self._services.noticed.emit(notice)

    def _set_stage(self, stage: Stage | None) -> None:
        self.stage = stage
        self.state_changed.emit()
