"""What the two kinds of model have in common: a set of jobs, stepped by priority."""

from abc import ABC, abstractmethod

from surtitle.api import EngineSetup, Job, Output, msg
from surtitle_plugins.translators.llama.native import NativeContext, NativeModel
from surtitle_plugins.translators.llama.stepping import Sequence
from surtitle_plugins.translators.llama.vocabulary import Vocabulary


class Batcher(ABC):
    def __init__(self, model: NativeModel, setup: EngineSetup, context: NativeContext) -> None:
        self.device = model.device
        self._penalty = setup.repetition_penalty
        self._vocabulary = Vocabulary(model, setup.stop_tokens)
        self._context = context
        self._sequences: dict[int, Sequence] = {}
        self._refused: list[Output] = []

    @property
    def busy(self) -> bool:
        return bool(self._sequences or self._refused)

    def submit(self, job: Job) -> None:
        if sequence := self._sequence_for(job):
            self._sequences[job.id] = sequence
        else:
            self._refused.append(Output(job.id, "", finished=True, error=msg("The text is too long for this model.")))

    def cancel(self, job_id: int) -> None:
        if sequence := self._sequences.pop(job_id, None):
            sequence.release(self._context)

    def step(self) -> list[Output]:
        outputs, self._refused = self._refused, []
        if self._sequences:
            outputs += self._decode(sorted(self._sequences.values(), key=lambda each: each.generation.job.priority))
        for output in outputs:
            if output.finished:
                self.cancel(output.job_id)
        return outputs

    @abstractmethod
    def _sequence_for(self, job: Job) -> Sequence | None:
        """None if the job is too long."""

    @abstractmethod
    def _decode(self, queue: list[Sequence]) -> list[Output]:
        """Steps the most urgent jobs; the others wait."""
