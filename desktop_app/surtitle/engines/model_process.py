"""A child process that loads one model through a plugin, and then answers one question at a time."""

from abc import ABC, abstractmethod
from typing import Any

from surtitle.api import SurtitleError, msg
from surtitle.engines.plugin_faults import PluginFault
from surtitle.engines.worker import Worker
from surtitle.engines.worker_main import Ended

_SECONDS_UNTIL_HUNG = 120


class NotImported(Ended):
    """Its notice is a `PluginFault`'s, so it names the plugin."""


class ModelProcess(ABC):
    """The child first sends its device's name. Any thread may call `interrupt`, and one thread all the rest."""

    def __init__(self, worker: Worker, seconds_for_an_answer: float | None = None) -> None:
        self.device: str | None = None
        self._worker, self._seconds_for_an_answer = worker, seconds_for_an_answer

    def load(self) -> None:
        if self._worker.is_running:
            return
        reply = self._worker.start(_SECONDS_UNTIL_HUNG)
        if not isinstance(reply, Ended):
            self.device = reply
        elif self._worker.interrupted:
            raise SurtitleError("Speech recognition was stopped.")
        else:
            told = self._cannot_start(cause_of(reply))
            raise PluginFault(told) if isinstance(reply, NotImported) else SurtitleError(told)

    def interrupt(self) -> None:
        self._worker.interrupt()

    def close(self) -> None:
        self._worker.close()

    def _ask(self, question: object) -> Any:
        """A crash costs a restart and one more try, which is on the CPU."""
        for _ in range(2):
            self.load()
            self._worker.send(question)
            reply = self._worker.receive(self._seconds_for_an_answer or _SECONDS_UNTIL_HUNG)
            if not isinstance(reply, Ended):
                return reply
            if self.device == "GPU":
                self._worker.leave_gpu(reply)
        raise SurtitleError(self._failed_twice(cause_of(reply)))

    @abstractmethod
    def _cannot_start(self, cause: str) -> str: ...

    @abstractmethod
    def _failed_twice(self, cause: str) -> str: ...


def cause_of(failure: Ended) -> str:
    return failure.notice.message if failure.notice else msg("It crashed.")
