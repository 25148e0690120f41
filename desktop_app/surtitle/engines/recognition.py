"""Runs a speech recogniser plugin in a child process."""

import os
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from multiprocessing.connection import Connection

from surtitle.api import Notice, SurtitleError
from surtitle.api.errors import notice_for
from surtitle.api.speech import Heard, Hearing, Recogniser, RecogniserSetup
from surtitle.engines.child import isolate
from surtitle.engines.plugins import load_plugin
from surtitle.engines.processes import Child

_SECONDS_UNTIL_HUNG = 120
_ABANDON = "abandon"


class RecogniserProcess:
    """One thread calls `load`, `hear` and `close`. Any may call `abandon` and `interrupt`."""

    def __init__(self, setup: RecogniserSetup, notify: Callable[[Notice], None], plugin: str = "whisper") -> None:
        self.device: str | None = None
        self._setup = setup
        self._notify = notify
        self._plugin = plugin
        self._child: Child | None = None
        self._lock = threading.Lock()
        self._interrupted = False

    def load(self) -> None:
        if self._child:
            return
        with self._lock:
            if self._interrupted:
                raise SurtitleError("Speech recognition was stopped.")
            child = self._child = Child(_serve, self._plugin, self._setup)
        reply = child.receive(_SECONDS_UNTIL_HUNG)
        if isinstance(reply, str):
            self.device = reply
            return
        self.close()
        if not (self._setup.use_gpu or self._interrupted):
            raise SurtitleError(f"The speech model {self._setup.model_path.name} cannot start. {_cause(reply)}")
        self._leave_the_gpu(_cause(reply))

    def hear(self, hearing: Hearing) -> Heard | None:
        """None if it was abandoned. A crash costs a restart and one more try, which is on the CPU."""
        for _ in range(2):
            self.load()
            assert self._child
            self._child.send(hearing)
            reply = self._child.receive(_SECONDS_UNTIL_HUNG)
            if reply == _ABANDON:
                return None
            if isinstance(reply, Heard):
                return reply
            self.close()
            if self.device == "GPU":
                self._leave_the_gpu(_cause(reply))
        raise SurtitleError(f"Speech recognition failed twice. {_cause(reply)}")

    def abandon(self) -> None:
        """The hearing in progress is no longer wanted."""
        if child := self._child:
            child.send(_ABANDON)

    def interrupt(self) -> None:
        with self._lock:
            self._interrupted = True
            if self._child:
                self._child.kill()

    def close(self) -> None:
        with self._lock:
            if self._child:
                self._child.close()
                self._child = None

    def _leave_the_gpu(self, cause: str) -> None:
        self._setup = replace(self._setup, use_gpu=False)
        self.load()
        self._notify(Notice(f"The GPU could not recognise speech, so the CPU does. {cause}"))


def whisper_has_gpu() -> bool:
    """Asked in a child, because a driver can crash or hang the asker, and cuBLAS is large."""
    with closing(Child(_ask_for_gpu)) as child:
        return bool(child.receive(30))


def _ask_for_gpu(connection: Connection) -> None:
    isolate(use_gpu=True)
    connection.send(load_plugin("recognisers", "whisper").has_gpu())


def _cause(reply: Notice | None) -> str:
    return reply.message if reply else "It crashed."


def _serve(connection: Connection, plugin: str, setup: RecogniserSetup) -> None:
    """Sends the device's name, then an answer to each hearing, or a Notice and exits."""
    isolate(setup.use_gpu)
    # Threads that spin while they wait would take the cores from the translator and from OCR.
    os.environ.update(GOMP_SPINCOUNT="10000", KMP_BLOCKTIME="1")
    with suppress(EOFError, BrokenPipeError):
        try:
            recogniser: Recogniser = load_plugin("recognisers", plugin)(setup)
            connection.send(recogniser.device)
            while True:
                if isinstance(hearing := connection.recv(), Hearing):
                    connection.send(recogniser.hear(hearing, connection.poll) or _ABANDON)
        except Exception as error:
            connection.send(notice_for(error))
