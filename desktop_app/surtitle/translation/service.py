"""The translation service. One thread owns its state, and everything reaches that thread as a call."""

import threading
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from queue import Empty, SimpleQueue
from typing import TypeVar

from surtitle.api import EngineSetup, Job, Notice, SurtitleError
from surtitle.api.errors import notice_for
from surtitle.engines.translator_process import EngineProcess
from surtitle.models.store import Model
from surtitle.translation.attempts import Answer
from surtitle.translation.dispatcher import Dispatcher, Listener
from surtitle.translation.load_monitor import BEHIND, LoadMonitor
from surtitle.translation.memory.cache import MemoryCache
from surtitle.translation.memory.store import MemoryStore
from surtitle.translation.preferences import Preferences
from surtitle.translation.results import Result
from surtitle.translation.scheduler import EngineFactory, EngineState, Order, Scheduler
from surtitle.translation.segments import Segment, Translation

_STOPPED = Notice("The translation was stopped.")

T = TypeVar("T")


@dataclass(frozen=True)
class EngineConfig:
    """A model, and how to run it."""

    model: Model
    setup: EngineSetup


@dataclass(frozen=True)
class EngineStatus:
    model: Model
    state: EngineState


class TranslationService:
    """Listeners are called on the service's thread and must not block.

    Under strain it moves to `lighter`, if there is one.
    """

    def __init__(
        self,
        config: EngineConfig,
        notify: Callable[[Notice], None],
        on_status: Callable[[EngineStatus], None] = lambda status: None,
        memory: MemoryStore | None = None,
        lighter: EngineConfig | None = None,
        start_engine: EngineFactory = EngineProcess,
    ) -> None:
        self.model = config.model
        self.server = config.setup.server
        self._config = self._current = config
        self._lighter = lighter
        self._notify = notify = _never_raising(notify, lambda notice: None)
        on_status = _never_raising(on_status, notify)
        self._untold_labels = dict(config.model.family.labels)
        self._awaited: set[Order] = set()
        self._calls: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._scheduler = Scheduler(config.setup, start_engine, self._calls.put, notify, lambda: on_status(self.status))
        self._cache = MemoryCache(memory, notify)
        self._monitor = LoadMonitor()
        self._overload: str | None = None
        self._dispatcher = Dispatcher(config.model, self._scheduler, self._cache, self._monitor.note_wait)
        self._closing = threading.Lock()
        self._closed = self._finished = False
        self._thread = threading.Thread(target=self._serve, name="translation", daemon=True)
        self._thread.start()

    @property
    def status(self) -> EngineStatus:
        return EngineStatus(self._current.model, self._scheduler.state)

    def load(self) -> None:
        """Starts the engine ahead of the first request."""
        self._calls.put(self._scheduler.load)

    def configure(self, preferences: Callable[[], Preferences]) -> None:
        """They are fetched on the service's thread, because a large glossary takes a while."""
        self._calls.put(lambda: self._configure(preferences()))

    def submit(self, segments: Sequence[Segment], listener: Listener) -> None:
        """The segments start as one batch. Each gets exactly one final translation, unless cancelled."""
        listener = _never_raising(listener, self._notify)
        if self._call(partial(self._accept, segments, listener)):
            return
        for segment in segments:
            listener(Translation(segment, Result(segment.text), final=True, error=_STOPPED))

    def cancel(self, segments: Iterable[Segment]) -> None:
        self._calls.put(partial(self._dispatcher.cancel, list(segments)))

    def stream(self, segments: Sequence[Segment]) -> Generator[Translation, None, None]:
        """Closing the iterator cancels what is left."""
        translations: SimpleQueue[Translation] = SimpleQueue()
        self.submit(segments, translations.put)
        unfinished = set(segments)
        try:
            while unfinished:
                translation = translations.get()
                if translation.final:
                    unfinished.remove(translation.segment)
                yield translation
        finally:
            self.cancel(unfinished)

    def translate(self, segments: Sequence[Segment]) -> list[Translation]:
        finals = {each.segment: each for each in self.stream(segments) if each.final}
        return [finals[segment] for segment in segments]

    def use_gpu(self, wanted: bool) -> None:
        """Moves the engine. What is running starts again there."""

        def move() -> None:
            self._config, self._current = (
                replace(config, setup=replace(config.setup, use_gpu=wanted)) for config in (self._config, self._current)
            )
            if self._scheduler.setup.use_gpu != wanted:
                self._scheduler.setup = self._current.setup
                self._scheduler.unload()

        self._calls.put(move)

    def complete(self, jobs: Sequence[Job]) -> list[Answer]:
        """The model's own answers, with no checks or memory. Raises if it fails or is swapped meanwhile."""
        answers = [Future[Answer]() for _ in jobs]
        for job, answer in zip(jobs, answers, strict=True):
            if not self._call(partial(self._place, job, answer)):
                raise SurtitleError(_STOPPED.message)
        return [answer.result() for answer in answers]

    def forget(self, scope_id: str | None = None) -> Future[None]:
        """Erases one scope's machine translations, or all of them, from RAM and disk. Corrections stay."""
        done: Future[None] = Future()

        def erase() -> None:
            try:
                self._dispatcher.fail(
                    [each for each in self._dispatcher.open_segments if each.scope.id == scope_id], _STOPPED
                )
                self._dispatcher.drafts.clear()
                self._dispatcher.history.clear()
                self._cache.forget(scope_id)
                done.set_result(None)
            except Exception as error:
                done.set_exception(error)

        if not self._call(erase):
            self._thread.join()
            with self._closing:
                erase()
        return done

    def ease_off(self) -> None:
        """As under strain: no context, and the lighter model if there is one."""
        self._calls.put(self._monitor.note_lag)

    def refresh(self) -> None:
        """Drops what is held in RAM, after the memory on disk has been edited."""
        self._calls.put(self._cache.drop_recent)

    def close(self) -> None:
        with self._closing:
            self._closed = True
            self._calls.put(self._finish)
        self._thread.join()

    def _call(self, work: Callable[[], object]) -> bool:
        """False once closed, when the thread would never get to it."""
        with self._closing:
            if not self._closed:
                self._calls.put(work)
            return not self._closed

    def _accept(self, segments: Sequence[Segment], listener: Listener) -> None:
        for code in self._untold_labels.keys() & {each.target.code for each in segments}:
            self._notify(Notice(f"{self.model.name} writes {self._untold_labels.pop(code)}."))
        self._dispatcher.accept(segments, listener)

    def _place(self, job: Job, answer: Future[Answer]) -> None:
        def end(outcome: Answer | Notice) -> None:
            self._awaited.remove(order)
            if isinstance(outcome, Notice):
                answer.set_exception(SurtitleError(outcome.message, *outcome.fixes))
            else:
                answer.set_result(outcome)

        order = Order(job, lambda so_far: None, end, end)
        self._awaited.add(order)
        if self._current.model is self.model:
            self._scheduler.place(order)
        else:
            end(_STOPPED)

    def _give_up_answers(self, cause: Notice) -> None:
        for order in list(self._awaited):
            self._scheduler.withdraw(order)
            order.on_failure(cause)

    def _finish(self) -> None:
        self._finished = True
        self._give_up_answers(_STOPPED)
        self._dispatcher.fail(self._dispatcher.open_segments, _STOPPED)
        self._scheduler.unload()

    def _serve(self) -> None:
        patience: float | None = None
        while not self._finished:
            try:
                with suppress(Empty):
                    self._calls.get(timeout=patience)()
                self._adapt_to_load()
                more = self._dispatcher.take_some()
                patience = self._scheduler.tick(self._dispatcher.preferences.idle_seconds)
                patience = 0 if more else patience
                self._cache.flush()
            except Exception as error:  # Nobody may be left waiting for ever.
                self._notify(notice_for(error))
                self._dispatcher.fail(self._dispatcher.open_segments, notice_for(error))
                self._give_up_answers(notice_for(error))

    def _configure(self, preferences: Preferences) -> None:
        self._dispatcher.preferences = preferences
        self._dispatcher.restart()
        self._cache.uses_disk = preferences.use_memory and bool(self.model.fingerprint)

    def _adapt_to_load(self) -> None:
        segments = self._dispatcher.open_segments
        if not segments or self.server:
            return
        reason = self._monitor.reason() if self._dispatcher.preferences.step_down else None
        if reason == self._overload:
            return
        self._overload = reason
        self._dispatcher.hurried = bool(reason)
        config = self._lighter if reason and self._lighter else self._config
        steps = ["leaves out context", *([f"uses {config.model.name}"] if config is self._lighter else [])]
        if reason and reason != BEHIND and config.setup.threads > 1:
            config = replace(config, setup=replace(config.setup, threads=config.setup.threads // 2))
            steps.append("works on fewer cores")
        self._notify(
            Notice(
                f"{reason}, so for now Surtitle {' and '.join(steps)}."
                if reason
                else "Surtitle is back at full strength."
            )
        )
        if config != self._current:
            self._current, self._scheduler.setup, self._dispatcher.model = config, config.setup, config.model
            self._dispatcher.restart()
            self._dispatcher.drafts.clear()
            self._give_up_answers(_STOPPED)
            self._scheduler.unload()


def _never_raising(listener: Callable[[T], None], notify: Callable[[Notice], None]) -> Callable[[T], None]:
    """One caller's fault must not fail the others' requests."""

    def listen(event: T) -> None:
        try:
            listener(event)
        except Exception as error:
            notify(notice_for(error))

    return listen
