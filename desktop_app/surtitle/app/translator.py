"""The translation service that the settings ask for, from its start to its end, and the actions that wait for one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from surtitle.api import Language
from surtitle.app.desktop import DesktopServices
from surtitle.app.events import Emitter
from surtitle.app.quick_choice import usual_quick
from surtitle.app.services import refusal_of
from surtitle.app.targets import system_language
from surtitle.models.languages import find_language
from surtitle.translation.detection import load_detector
from surtitle.translation.memory.store import Entry
from surtitle.translation.segments import LanguagePair
from surtitle.translation.service import EngineConfig, EngineStatus, TranslationService

_ENGINE_SETTINGS = {"model", "use_gpu", "threads", "low_memory", "use_server"}
_SERVER_SETTINGS = {"server_url", "server_model"}
_PREFERENCES = {"style", "notes", "use_context", "use_glossary", "use_memory", "step_down", "idle_minutes"}


@dataclass(frozen=True)
class WaitingAction:
    carry_on: Callable[[], object] | None
    """None for a view that follows the model and the languages by itself."""
    files: Sequence[Path]


class Translator:
    def __init__(self, services: DesktopServices) -> None:
        self._services = services
        self.service: TranslationService | None = None
        self.waiting: list[WaitingAction] = []
        self.closing = Emitter[()]()
        self.changed = Emitter[()]()
        self.status_changed = Emitter[()]()
        self.pair_changed = Emitter[()]()
        self.wording_changed = Emitter[()]()
        """What is on show should be translated again."""
        self.waiting_changed = Emitter[()]()
        self._languages = self.pair, self.target
        self._preloads = self._engine_loaded = False
        services.settings_changed.subscribe(self._on_settings)

    @property
    def pair(self) -> LanguagePair:
        return LanguagePair(find_language(self._services.settings.source or ""), self._services.usual_target())

    @property
    def target(self) -> Language | None:
        """The user's choice, or else the system's language if the model writes it. Unlike `pair`, it may be none."""
        if chosen := find_language(self._services.settings.target or ""):
            return chosen
        system = system_language()
        if not (system and self.service):
            return system
        family = self.service.model.family
        return system if family.writes(system) and system.code not in family.labels else None

    @property
    def can_translate(self) -> bool:
        return bool(self.service and self.target and not refusal_of(self.service.model, self.pair))

    def service_for_pair(
        self, then: Callable[[], object] | None = None, files: Sequence[Path] = ()
    ) -> TranslationService | None:
        """If there is none, the user is asked for what is missing, and `then` is called once there is.

        Whatever has `files` waits its turn, until the same `then` comes again. Of the rest, only the latest is wanted.
        """
        if self.can_translate:
            return self.service
        if then or not self.waiting:
            kept = (each for each in self.waiting if (files or each.files) and each.carry_on != then)
            self.waiting = [*kept, WaitingAction(then, files)]
        self.waiting_changed.emit()
        return None

    def stop_waiting(self) -> None:
        self.waiting = []
        self.waiting_changed.emit()

    def load(self) -> None:
        """Replaces the service."""
        self.unload()
        if config := self._config():
            self.service = self._services.start_translation(config, self._services.background.to(self._on_status))
        self.choose_quick()
        if self._preloads:
            self.preload()
        self._languages = self.pair, self.target
        self.changed.emit()
        self._carry_on()

    def choose_quick(self) -> None:
        """After a change to the languages, the setting or the installed models. Nothing is interrupted."""
        if self.service:
            self.service.use_quick(*usual_quick(self._services, self.service.model, self.pair))

    def preload(self) -> None:
        """Loads the model ahead of its first use. Until this is called, only a request loads it."""
        self._preloads = True
        if self.service:
            self.service.load()
            self._services.background.run(load_detector)

    def unload(self) -> None:
        if self.service:
            self.closing.emit()
            self.service.close()
            self.service, self._engine_loaded = None, False

    def reconfigure(self) -> None:
        if self.service:
            self.service.configure(self._services.preferences)
        self.wording_changed.emit()

    def correct(self, *entries: Entry) -> None:
        services = self._services
        services.background.run(lambda: services.memory.correct(entries), lambda _: self.wording_changed.emit())

    def _config(self) -> EngineConfig | None:
        with self._services.telling_failure():
            if server := self._services.saved_server():
                return server
        model = self._services.usual_model()
        return self._services.config_for(model) if model else None

    def _carry_on(self) -> None:
        ready, self.waiting = (self.waiting, []) if self.can_translate else ([], self.waiting)
        self.waiting_changed.emit()
        for each in ready:
            if each.carry_on:
                each.carry_on()

    def _on_settings(self, names: set[str]) -> None:
        before, self._languages = self._languages, (self.pair, self.target)
        if self._languages != before or "live_models" in names:
            self.choose_quick()
        if self._languages != before:
            self.pair_changed.emit()
        if names & _ENGINE_SETTINGS or (self._services.settings.use_server and names & _SERVER_SETTINGS):
            self.load()
        elif names & _PREFERENCES:
            self.reconfigure()
        elif "live_models" in names:
            self.wording_changed.emit()
        if names & {"source", "target"}:
            self._carry_on()

    def _on_status(self, status: EngineStatus) -> None:
        # The status may be that of a service that has just been replaced.
        if self.service:
            self.status_changed.emit()
            now = self.service.status
            was_loaded, self._engine_loaded = self._engine_loaded, bool(now.state.device or now.quick)
            if was_loaded and not self._engine_loaded:
                self._services.release_memory()
