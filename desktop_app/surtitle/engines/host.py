"""Runs a translator plugin in a child process, because llama.cpp ends its process on a failed assertion."""

import threading
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from typing import Protocol

from surtitle.api import EngineSetup, Fix, Gpu, Notice, Output
from surtitle.engines.child import Command, list_gpus, serve
from surtitle.engines.plugin_index import Plugin
from surtitle.engines.processes import Child


@dataclass(frozen=True)
class Ready:
    device: str
    notice: Notice | None = None


@dataclass(frozen=True)
class Stopped:
    notice: Notice


EngineEvent = Ready | list[Output] | Stopped


@dataclass(frozen=True, kw_only=True)
class PluginSetup(EngineSetup):
    """For another author's translator."""

    plugin: Plugin

    def with_blame(self, event: EngineEvent) -> EngineEvent:
        """Each failure names the plugin."""
        blame = f"{self.plugin.title} failed."
        if isinstance(event, Stopped):
            return Stopped(Notice(f"{blame} {event.notice.message}", (Fix.CHOOSE_MODEL,)))
        if isinstance(event, Ready):
            return event
        return [each if each.error is None else replace(each, error=f"{blame} {each.error}") for each in event]


class Engine(Protocol):
    def send(self, command: Command) -> None:
        """Only after Ready."""

    def close(self) -> None: ...


class EngineProcess:
    """Starts in the background. `listener` is called on another thread."""

    def __init__(self, setup: EngineSetup, listener: Callable[[EngineEvent], None], plugin: str | None = None) -> None:
        self._plugin, self._listener = plugin or ("server" if setup.server else "llama"), listener
        if isinstance(setup, PluginSetup):
            self._plugin, self._listener = setup.plugin.id, lambda event: listener(setup.with_blame(event))
        self._lock = threading.Lock()
        self._closed = False
        self._child: Child | None = None
        self._thread = threading.Thread(target=self._run, args=(setup,), name="engine", daemon=True)
        self._thread.start()

    def send(self, command: Command) -> None:
        assert self._child
        self._child.send(command)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._child:
                self._child.kill()
        self._thread.join()

    def _run(self, setup: EngineSetup) -> None:
        events = self._events(setup)
        first = next(events)
        if isinstance(first, Stopped) and setup.use_gpu:
            notice = Notice(f"The GPU could not start, so Surtitle uses the CPU. {first.notice.message}")
            events = self._events(replace(setup, use_gpu=False), notice)
            first = next(events)
        self._listener(first)
        for event in events:
            self._listener(event)

    def _events(self, setup: EngineSetup, notice: Notice | None = None) -> Iterator[EngineEvent]:
        """All that one child says. The last event, and only that, is Stopped, and the child is gone by then."""
        message = None
        if child := self._start(setup):
            with closing(child):
                while isinstance(message := child.receive(None), str | list):
                    yield Ready(message, notice) if isinstance(message, str) else message
        crash = Notice(f"The engine crashed while running {setup.model_path.name}.", (Fix.CHOOSE_MODEL,))
        yield Stopped(message or crash)

    def _start(self, setup: EngineSetup) -> Child | None:
        with self._lock, suppress(OSError):  # Out of memory or processes, which is told as a crash.
            if not self._closed:
                self._child = Child(serve, self._plugin, setup)
                return self._child
        return None


def usable_gpus() -> list[Gpu]:
    """Asked in a child too, because a broken driver can crash or hang the asker."""
    with closing(Child(list_gpus)) as child:
        gpus: list[Gpu] = child.receive(30) or []
    return gpus
