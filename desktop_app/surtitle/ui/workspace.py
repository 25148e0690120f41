"""What the pages of the main window share: the languages, the model and its download."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal

from surtitle.api import Language, Notice, SurtitleError
from surtitle.app.model_list import this_machine
from surtitle.app.resting import RestingServices
from surtitle.app.server import host_of
from surtitle.app.services import refusal_of
from surtitle.app.targets import system_language
from surtitle.models.catalogue import TRANSLATION, CatalogueModel, Kind
from surtitle.models.hardware import Hardware
from surtitle.models.languages import find_language
from surtitle.models.store import Model, Progress
from surtitle.translation.detection import load_detector
from surtitle.translation.memory.store import Entry
from surtitle.translation.segments import LanguagePair
from surtitle.translation.service import EngineConfig, EngineStatus, TranslationService
from surtitle.ui.threads import Relay
from surtitle.ui.wording import use_language

T = TypeVar("T")


@dataclass(frozen=True)
class Waiting:
    """Something that the user asked for, and that lacks a translator."""

    carry_on: Callable[[], object] | None
    """None for a page that follows the model and the languages by itself."""
    files: Sequence[Path]


class Workspace(QObject):
    noticed = Signal(Notice)
    asked = Signal(str, object)
    """A question, and an action for each answer."""
    waiting_changed = Signal()
    """Or what it waits for."""
    pair_changed = Signal()
    settings_changed = Signal(set)
    """With their names."""
    service_closing = Signal()
    service_changed = Signal()
    models_changed = Signal()
    wording_changed = Signal()
    """What is on show should be translated again."""
    hardware_found = Signal(Hardware)
    status_changed = Signal(EngineStatus)
    download_progressed = Signal(str, float)
    download_ended = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.relay = Relay(self)
        self.services = RestingServices(self.relay.to(self.noticed.emit))
        use_language(self.services.settings.interface_language)
        self.service: TranslationService | None = None
        self.waiting: list[Waiting] = []
        self.coming_model: CatalogueModel | None = None
        """The translator that is being downloaded."""
        self._download_cancelled: threading.Event | None = None
        self._awake = self._engine_loaded = False

    @property
    def pair(self) -> LanguagePair:
        return LanguagePair(find_language(self.services.settings.source or ""), self.services.usual_target())

    @property
    def target(self) -> Language | None:
        """The user's choice, or else the system's language if the model writes it. Unlike `pair`, it may be none."""
        if chosen := find_language(self.services.settings.target or ""):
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
            self.waiting = [*kept, Waiting(then, files)]
        self.waiting_changed.emit()
        return None

    def stop_waiting(self) -> None:
        self.waiting = []
        self.waiting_changed.emit()

    def save(self, **changes: Any) -> None:
        before = self.pair, self.target
        changes = {key: value for key, value in changes.items() if value != getattr(self.services.settings, key)}
        try:
            if changes.get("server_url"):
                host_of(changes["server_url"])  # It may hold a key, which must not be saved.
            self.services.settings_file.update(**changes)
        except SurtitleError as error:
            self.noticed.emit(error.notice)
        self.settings_changed.emit(set(changes))
        if (self.pair, self.target) != before:
            self.pair_changed.emit()
        moves_server = self.services.settings.use_server and changes.keys() & {"server_url", "server_model"}
        if moves_server or changes.keys() & {"model", "use_gpu", "threads", "low_memory", "use_server"}:
            self.load_model()
        elif changes.keys() & {
            "style",
            "notes",
            "use_context",
            "use_glossary",
            "use_memory",
            "step_down",
            "idle_minutes",
        }:
            self.reconfigure()
        if changes.keys() & {"source", "target"}:
            self._carry_on()

    def reconfigure(self) -> None:
        if self.service:
            self.service.configure(self.services.preferences)
        self.wording_changed.emit()

    def correct(self, entry: Entry) -> None:
        self.relay.in_background(
            lambda: self.services.memory.correct([entry]), lambda _: self.wording_changed.emit(), self.noticed.emit
        )

    def find_hardware(self) -> None:
        self.relay.in_background(this_machine, self.hardware_found.emit, self.noticed.emit)

    def load_model(self) -> None:
        self._unload()
        if config := self._config():
            self.service = self.services.start_translation(config, self.relay.to(self._on_status))
        if self._awake:
            self.wake()
        self.models_changed.emit()
        self.service_changed.emit()
        self._carry_on()

    def wake(self) -> None:
        """Loads the model ahead of its first use. Until this is called, only a request loads it."""
        self._awake = True
        if self.service:
            self.service.load()
            self.relay.in_background(load_detector, lambda _: None, self.noticed.emit)

    def add_model(self, path: Path) -> None:
        self.relay.in_background(lambda: self.services.store.add(path), self._use, self.noticed.emit)

    def remove_model(self, model_id: str) -> None:
        if self.service and self.service.model.id == model_id:
            self._unload()
        try:
            self.services.store.remove(model_id)
        except SurtitleError as error:
            self.noticed.emit(error.notice)
        if self.service:
            self.models_changed.emit()
        else:
            self.load_model()

    def choose_model(self, kind: Kind, model_id: str) -> None:
        if kind.setting:
            self.save(**{kind.setting: model_id})
        self.models_changed.emit()

    def download(
        self, entry: CatalogueModel, then: Callable[[], object] = lambda: None, licence_accepted: bool = False
    ) -> None:
        def use(model: Model) -> None:
            self._use(model)
            then()

        if entry.restriction and not licence_accepted:
            self.asked.emit(
                entry.terms_for(entry.name), {"Accept and download": lambda: self.download(entry, then, True)}
            )
        elif self._start_download(entry.name, lambda progress: self.services.fetch(entry, progress), use):
            self.coming_model = entry if entry.kind == TRANSLATION else None
            self.waiting_changed.emit()

    def cancel_download(self) -> None:
        if self._download_cancelled:
            self._download_cancelled.set()

    def close(self) -> None:
        self.waiting = []
        self.cancel_download()
        self._unload()
        self.relay.finish()
        self.services.close()

    def _carry_on(self) -> None:
        ready, self.waiting = (self.waiting, []) if self.can_translate else ([], self.waiting)
        self.waiting_changed.emit()
        for each in ready:
            if each.carry_on:
                each.carry_on()

    def _start_download(self, name: str, fetch: Callable[[Progress], T], use: Callable[[T], None]) -> bool:
        if self._download_cancelled:
            self.noticed.emit(Notice("Another download is still running."))
            return False
        cancelled = self._download_cancelled = threading.Event()
        shown = 0.0

        def progress(held: int, total: int) -> None:
            nonlocal shown
            if cancelled.is_set():
                raise SurtitleError("It was cancelled.")
            if abs(held / total - shown) > 0.002:
                shown = held / total
                self.download_progressed.emit(name, shown)

        def end(outcome: T | Notice) -> None:
            self._download_cancelled = self.coming_model = None
            self.download_ended.emit()
            if not isinstance(outcome, Notice):
                use(outcome)
                return
            self.waiting_changed.emit()
            if not cancelled.is_set():
                self.noticed.emit(outcome)

        self.download_progressed.emit(name, 0)
        self.relay.in_background(lambda: fetch(progress), end, end)
        return True

    def _config(self) -> EngineConfig | None:
        try:
            if server := self.services.saved_server():
                return server
        except SurtitleError as error:
            self.noticed.emit(error.notice)
        model = self.services.usual_model()
        return self.services.config_for(model) if model else None

    def _use(self, model: Model) -> None:
        if model.id == self.services.settings.model:
            self.load_model()
        else:
            self.choose_model(model.kind, model.id)

    def _on_status(self, status: EngineStatus) -> None:
        # The status may be that of a service that has just been replaced.
        if self.service:
            self.status_changed.emit(self.service.status)
            was_loaded, self._engine_loaded = self._engine_loaded, bool(self.service.status.state.device)
            if was_loaded and not self._engine_loaded:
                self.services.rest()

    def _unload(self) -> None:
        if self.service:
            self.service_closing.emit()
            self.service.close()
            self.service, self._engine_loaded = None, False
