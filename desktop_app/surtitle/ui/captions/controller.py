"""Ties a caption session to its transcript and to the bar."""

import math
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from surtitle.api import Fix, Language, Notice, SurtitleError
from surtitle.app.captions import (
    caption_session,
    find_speech_model,
    length_of,
    open_sources,
    require_spoken,
    usual_speech_model,
)
from surtitle.models.catalogue import CatalogueModel, size_in_words
from surtitle.models.languages import LANGUAGES
from surtitle.speech.events import Caption, CaptionEvent, Delayed, Ended, Level, Listening, Removed, Trouble
from surtitle.speech.sources import AudioSource
from surtitle.speech.transcripts import Transcript, TranscriptStore
from surtitle.ui.captions.bar import CaptionBar
from surtitle.ui.workspace import Workspace

if TYPE_CHECKING:
    from surtitle.speech.session import CaptionSession

_SECONDS_FOR_THE_LAST_WORDS = 10
_SECONDS_BETWEEN_SAVES = 5
# A double click on Stop must not cost the last words.
_SECONDS_BEFORE_A_SECOND_STOP = 1
NO_MODEL = "There is no translation model."
_STARTING, _FINISHING = "Starting…", "Finishing the last words…"


class Captioning(QObject):
    state_changed = Signal()
    began = Signal(Transcript)
    changed = Signal(object)
    """A Caption or a Removed."""
    level_changed = Signal(Level)
    troubled = Signal(Trouble)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.store = TranscriptStore(workspace.services.paths.transcripts, workspace.services.notify)
        self.bar = CaptionBar(workspace, self.stop)
        self.state = ""
        """What it is doing, in words. Empty when idle."""
        self.transcript: Transcript | None = None
        self._workspace = workspace
        self._session: CaptionSession | None = None
        self._model: CatalogueModel
        self._live = self._closed = False
        self._seconds = 0.0
        """A recording's length, if it is known."""
        self._troubles: list[str] = []
        self._stopped_at = math.inf
        self._last_chosen: Path | None = None
        self._catching_up = QTimer(self, interval=1000 * _SECONDS_BETWEEN_SAVES)
        self._catching_up.timeout.connect(self._catch_up)
        self._catching_up.start()
        workspace.service_closing.connect(lambda: self._session and self._session.translate_with(None, self._targets))
        workspace.service_changed.connect(self._on_service)
        workspace.pair_changed.connect(self._follow_the_workspace)
        workspace.settings_changed.connect(self._on_settings)

    @property
    def is_listening(self) -> bool:
        return self._session is not None

    @property
    def is_recording(self) -> bool:
        """A microphone or the computer's sound is being heard, or is about to be."""
        return self.is_listening and self._live and self.state != _FINISHING

    @property
    def stop_label(self) -> str:
        return "Stop now" if self.state == _FINISHING else "Stop"

    def toggle(self) -> None:
        (self.stop if self.state else self.start)()

    def start(self, recording: Path | None = None) -> None:
        workspace = self._workspace
        self._last_chosen = recording
        if self.state or not workspace.service_for_pair(self._start_the_last_chosen, [recording] if recording else ()):
            return
        self._set_state(_STARTING)

        def prepare() -> tuple[Sequence[AudioSource], float, CatalogueModel]:
            sources = open_sources(recording or workspace.services.settings.caption_source)
            return sources, length_of(recording) if recording else 0, find_speech_model(workspace.services)

        workspace.relay.in_background(prepare, lambda found: self._begin(*found, recording), self._fail)

    def stop(self) -> None:
        """A second time, it does not wait for the last words' translation."""
        workspace = self._workspace
        if self._session:
            self._session.stop()
        if self.state and self.state != _FINISHING:
            self._stopped_at = time.monotonic()
            self._set_state(_FINISHING)
        elif self._session and time.monotonic() - self._stopped_at >= _SECONDS_BEFORE_A_SECOND_STOP:
            workspace.relay.in_background(self._session.abort, lambda _: None, workspace.noticed.emit)

    def close(self) -> None:
        self._closed = True
        self._catching_up.stop()
        self.bar.dismiss()
        if self._session:
            self._session.close(_SECONDS_FOR_THE_LAST_WORDS)
        self.store.close()

    @property
    def _targets(self) -> list[Language]:
        more = (LANGUAGES.get(code) for code in self._workspace.services.settings.caption_targets)
        return list(dict.fromkeys([self._workspace.pair.target, *filter(None, more)]))

    def _start_the_last_chosen(self) -> None:
        self.start(self._last_chosen)

    def _begin(
        self, sources: Sequence[AudioSource], seconds: float, model: CatalogueModel, recording: Path | None
    ) -> None:
        workspace, services = self._workspace, self._workspace.services
        if self._closed or self.state == _FINISHING:
            return self._set_state("")
        if not usual_speech_model(services):
            self._set_state("")
            offer = f"Captions need a speech model. {model.name} suits this computer: {size_in_words(model.size)}."
            fetch = partial(workspace.download, model, partial(self.start, recording))
            return workspace.asked.emit(offer, {"Download it and start": fetch})
        transcript = Transcript(self.store, recording.name if recording else "Meeting", services.notify)
        try:
            self._session = caption_session(services, model, sources, workspace.pair.source, self._listener(transcript))
        except SurtitleError as error:
            return self._fail(error.notice)
        self.transcript, self._model, self._live, self._troubles = transcript, model, not recording, []
        self._seconds, self.bar.status = seconds, _STARTING
        self._set_state(_STARTING)
        self._on_service()
        self._session.start()
        return self.began.emit(transcript)

    def _listener(self, transcript: Transcript) -> Callable[[CaptionEvent], None]:
        forward, services = self._workspace.relay.to(self._on_event), self._workspace.services

        def listen(event: CaptionEvent) -> None:
            # Saved from the session's thread, so that the last words are kept even when the window has gone.
            if isinstance(event, Removed) or (isinstance(event, Caption) and event.final):
                transcript.take(event, services.settings.save_transcripts)
            elif isinstance(event, Delayed):
                transcript.take(event.caption, services.settings.save_transcripts)
            forward(event)

        return listen

    def _catch_up(self) -> None:
        """The disk may get room again while nobody speaks, or after the meeting."""
        if self.store.behind:
            self._workspace.relay.in_background(self.store.catch_up, lambda _: None, self._workspace.noticed.emit)

    def _on_service(self) -> None:
        self._follow_the_workspace()
        if self._session and not self._workspace.service:
            self._workspace.noticed.emit(
                Notice(f"{NO_MODEL} The captions go on with the spoken words.", (Fix.CHOOSE_MODEL,))
            )

    def _on_settings(self, names: set[str]) -> None:
        if "caption_targets" in names:
            self._follow_the_workspace()

    def _follow_the_workspace(self) -> None:
        if self._session:
            service, targets = self._workspace.service, self._targets
            self._session.translate_with(service, targets, "" if service else NO_MODEL)
            try:
                require_spoken(self._model, self._workspace.pair.source)
                self._session.set_language(self._workspace.pair.source)
            except SurtitleError as error:
                self._workspace.noticed.emit(error.notice)
            if self._live:
                self.bar.present([target.code for target in targets if service])

    def _on_event(self, event: CaptionEvent) -> None:
        match event:
            case Caption():
                self.bar.put(event)
                self.changed.emit(event)
                self._show_progress(event.end)
            case Removed():
                self.bar.remove(event.id)
                self.changed.emit(event)
            case Level():
                self.level_changed.emit(event)
            case Listening():
                self.bar.status = "Listening…"
                self._show_progress(0)
            case Trouble():
                others = [each for each in self._troubles if each != event.message]
                self._troubles = others if event.over else [*others, event.message]
                self.bar.status = "\n".join(self._troubles)
                self.troubled.emit(event)
            case Notice():
                self._workspace.noticed.emit(event)
            case Ended():
                self._end(event)

    def _show_progress(self, position: float) -> None:
        share = f" {min(1, position / self._seconds):.0%}" if self._seconds else ""
        state = "Listening" if self._live else f"Going through the recording…{share}"
        if self._session and self.state not in (state, _FINISHING):
            self._set_state(state)

    def _end(self, ending: Ended) -> None:
        self._session = None
        self.bar.dismiss()
        for message in self._troubles:
            self.troubled.emit(Trouble(message, over=True))
        self._set_state("")
        if ending.problem or not (self.transcript and self.transcript.captions):
            self._workspace.noticed.emit(ending.problem or Notice("No speech was heard."))

    def _fail(self, notice: Notice) -> None:
        self._set_state("")
        self._workspace.noticed.emit(notice)

    def _set_state(self, state: str) -> None:
        self.state = state
        self.bar.recording = self.is_recording
        self.state_changed.emit()
