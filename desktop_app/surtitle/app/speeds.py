"""Measures how fast each installed model writes on this machine, and keeps the figures."""

import threading
import time
from contextlib import closing, suppress
from dataclasses import replace
from queue import Empty, SimpleQueue

from surtitle.api import EngineSetup, Job, Notice, Prompt, SurtitleError
from surtitle.app.services import Services
from surtitle.engines.translator_process import Command, EngineEvent, EngineProcess, Ready, Stopped
from surtitle.models.store import Model
from surtitle.translation.scheduler import SECONDS_TO_LOAD, SECONDS_UNTIL_HUNG

_TOKENS = 25
_LINE = "We opened two new offices in the north of the country."
_LINES, _LINE_TOKENS, _ROUNDS = 3, 12, 3


def measure_speed(services: Services, model: Model) -> None:
    with closing(_TimedEngine(services.engine_setup(model), threading.Event())) as engine:
        times = engine.run([Job(0, Prompt("", "Good morning."), fixed_length=_TOKENS)])
    services.speeds.keep(model.fingerprint, (_TOKENS - 1) / max(1e-6, times[-1] - times[0]))


def time_devices(setup: EngineSetup, stop: threading.Event) -> tuple[float, float]:
    """Seconds for a small slide with the GPU, and without. The first round warms up, and any may be disturbed."""
    slide = [Job(number, Prompt("", _LINE), fixed_length=_LINE_TOKENS) for number in range(_LINES)]

    def seconds(use_gpu: bool) -> float:
        with closing(_TimedEngine(replace(setup, use_gpu=use_gpu), stop)) as engine:
            best = min(engine.run(slide)[-1] for _ in range(_ROUNDS))
            if use_gpu and engine.fallback:
                raise SurtitleError(engine.fallback.message)
            return best

    return seconds(True), seconds(False)


class _TimedEngine:
    def __init__(self, setup: EngineSetup, stop: threading.Event) -> None:
        self._events: SimpleQueue[EngineEvent] = SimpleQueue()
        self._stop = stop
        self._engine = EngineProcess(setup, self._events.put)
        self._is_ready = False
        self.fallback: Notice | None = None
        """Why it runs on the CPU after all."""
        self.close = self._engine.close

    def run(self, jobs: list[Job]) -> list[float]:
        """When each token came, in seconds from the start."""
        while not self._is_ready:
            if isinstance(event := self._next(), Ready):
                self._is_ready, self.fallback = True, event.notice
        start, times, unfinished = time.perf_counter(), [], len(jobs)
        self._engine.send(Command(tuple(jobs)))
        while unfinished:
            if isinstance(outputs := self._next(), list):
                times += [time.perf_counter() - start] * len(outputs)
                unfinished -= sum(each.finished for each in outputs)
        return times

    def _next(self) -> EngineEvent:
        deadline = time.monotonic() + (SECONDS_UNTIL_HUNG if self._is_ready else SECONDS_TO_LOAD)
        while not self._stop.is_set() and time.monotonic() < deadline:
            with suppress(Empty):
                if isinstance(event := self._events.get(timeout=0.2), Stopped):
                    raise SurtitleError(event.notice.message)
                return event
        raise SurtitleError("It was cancelled." if self._stop.is_set() else "The engine stopped answering.")
