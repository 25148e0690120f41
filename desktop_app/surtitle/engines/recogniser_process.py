"""Runs a speech recogniser plugin in a child process."""

import os
from collections.abc import Callable
from dataclasses import replace

from surtitle.api import Notice, SurtitleError, msg
from surtitle.api.speech import Heard, Hearing, Recogniser, RecogniserSetup
from surtitle.engines.plugin_faults import PluginFault
from surtitle.engines.plugins import Plugins
from surtitle.engines.worker import Worker, ask_once
from surtitle.engines.worker_main import Ended, Parent

_SECONDS_UNTIL_HUNG = 120


class _NotImported(Ended):
    """Its notice is a `PluginFault`'s, so it names the plugin."""


class RecogniserProcess:
    """One thread calls `load`, `hear` and `close`. Any may call `abandon` and `interrupt`."""

    def __init__(self, setup: RecogniserSetup, notify: Callable[[Notice], None], plugin: str = "whisper") -> None:
        self.device: str | None = None
        self._setup = setup
        self._worker = Worker(
            _serve,
            plugin,
            setup,
            use_gpu=setup.use_gpu,
            on_fallback=lambda failure: notify(
                Notice(msg("The GPU could not recognise speech, so the CPU does. {cause}", _cause(failure)))
            ),
            public_start=plugin == "whisper",
        )

    def load(self) -> None:
        if self._worker.is_running:
            return
        reply = self._worker.start(_SECONDS_UNTIL_HUNG)
        if not isinstance(reply, Ended):
            self.device = reply
        elif self._worker.interrupted:
            raise SurtitleError("Speech recognition was stopped.")
        else:
            told = msg("The speech model {name} cannot start. {cause}", self._setup.model_path.name, _cause(reply))
            raise PluginFault(told) if isinstance(reply, _NotImported) else SurtitleError(told)

    def hear(self, hearing: Hearing) -> Heard | None:
        """None if it was abandoned. A crash costs a restart and one more try, which is on the CPU."""
        for _ in range(2):
            self.load()
            self._worker.send(hearing)
            reply = self._worker.receive(_SECONDS_UNTIL_HUNG)
            if isinstance(reply, Heard | None):
                return reply
            if self.device == "GPU":
                self._worker.leave_gpu(reply)
        raise SurtitleError("Speech recognition failed twice. {cause}", _cause(reply))

    def abandon(self) -> None:
        """The hearing in progress is no longer wanted."""
        self._worker.send(None)

    def interrupt(self) -> None:
        self._worker.interrupt()

    def close(self) -> None:
        self._worker.close()


def whisper_has_gpu() -> bool:
    """Asked in a child, because a driver can crash or hang the asker, and cuBLAS is large."""
    return ask_once(_ask_for_gpu, seconds=30, use_gpu=True, public_start=True) is True


def _ask_for_gpu(parent: Parent) -> None:
    parent.send(bool(Plugins().load("recognisers", "whisper").has_gpu()))


def _cause(failure: Ended) -> str:
    return failure.notice.message if failure.notice else msg("It crashed.")


def _serve(parent: Parent, plugin: str, setup: RecogniserSetup) -> None:
    """Sends the device's name, then an answer to each hearing. Any message abandons the hearing in progress."""
    # Threads that spin while they wait would take the cores from the translator and from OCR.
    os.environ.update(GOMP_SPINCOUNT="10000", KMP_BLOCKTIME="1")
    try:
        recogniser: Recogniser = Plugins().load("recognisers", plugin)(replace(setup, use_gpu=parent.allows_gpu))
    except PluginFault as fault:
        return parent.send(_NotImported(fault.notice))
    parent.send(recogniser.device)
    while True:
        if hearing := parent.receive():
            heard = recogniser.hear(hearing, lambda: parent.has_sent)
            if not isinstance(heard, Heard | None):
                raise TypeError("hear must return a Heard or None")
            parent.send(heard)
