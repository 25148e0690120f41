"""Continuous batching for decoder-only models."""

from collections import OrderedDict

from surtitle.api import EngineSetup, Job, Output, Priority
from surtitle_plugins.translators.llama.batcher import Batcher, Sequence, decode_step
from surtitle_plugins.translators.llama.chat_form import ChatForm
from surtitle_plugins.translators.llama.generation import Generation
from surtitle_plugins.translators.llama.native import BatchRow, NativeContext, NativeModel

_CELLS = 2048  # 128 MiB for a 1.8B model
_BATCH_SIZE = 128
_JOBS_A_BATCH = 16
_JOB_SLOTS = 2 * _JOBS_A_BATCH  # Interrupted jobs keep theirs.
_PREFIX_SLOTS = 4
_PREFIX_CELLS = 384
_PREFIX_LENGTH = 288  # Earlier turns and the instruction. The plain instruction has room beside it.
_JOB_CELLS = _CELLS - _PREFIX_CELLS - 48  # The rest is for drafts.
# A step cannot be interrupted, so a live request may wait this many rows.
_BACKGROUND_ROWS_ON_CPU = 16


class ChatTranslator(Batcher):
    def __init__(self, model: NativeModel, setup: EngineSetup) -> None:
        context = NativeContext(model, setup.threads, _CELLS, _BATCH_SIZE, _JOB_SLOTS + _PREFIX_SLOTS)
        super().__init__(model, setup, context)
        self._form = ChatForm(model.chat_template, self._vocabulary)
        self._prefixes: OrderedDict[tuple[int, ...], int] = OrderedDict()

    def _sequence_for(self, job: Job) -> Sequence | None:
        instruction, turns = job.prompt.instruction, job.prompt.turns
        prompt = self._form.tokens(instruction + job.prompt.text, turns)
        if len(prompt) >= _JOB_CELLS:
            return None
        opening = self._form.tokens(instruction, turns, closed=False) if self._context.can_rewind else []
        generation = Generation(job, self._vocabulary, self._penalty, _JOB_CELLS - len(prompt))
        return Sequence(generation, prompt, tuple(opening[:_PREFIX_LENGTH]))

    def _decode(self, queue: list[Sequence]) -> list[Output]:
        priority = queue[0].generation.job.priority
        batch = [each for each in self._make_room(queue) if each.generation.job.priority == priority][:_JOBS_A_BATCH]
        batch = [each for each in batch if each.generation.job.leads and not each.generation.tokens] or batch
        for sequence in batch:
            if sequence.slot is None:
                self._seat(sequence)
        yields_often = priority is Priority.DOCUMENTS and self.device == "CPU"
        return decode_step(self._context, batch, _BACKGROUND_ROWS_ON_CPU if yields_often else _BATCH_SIZE)

    def _make_room(self, queue: list[Sequence]) -> list[Sequence]:
        """Keeps as many jobs as the cache holds, from the front of the queue."""
        cells = 0
        for count, sequence in enumerate(queue):
            cells += sequence.length
            if cells > _JOB_CELLS or count == _JOB_SLOTS:
                for waiting in queue[count:]:
                    waiting.release(self._context)
                return queue[:count]
        return queue

    def _seat(self, sequence: Sequence) -> None:
        sequence.slot = min(set(range(_JOB_SLOTS)) - {other.slot for other in self._sequences.values()})
        # The instruction's last token may merge with the text, so share only what really matches.
        for shared, token in zip(sequence.shared, sequence.prompt[:-1], strict=False):
            if shared != token:
                break
            sequence.cached += 1
        if sequence.cached:
            self._context.share(self._prefix_slot(sequence.shared), sequence.slot, sequence.cached)

    def _prefix_slot(self, prefix: tuple[int, ...]) -> int:
        if prefix not in self._prefixes:
            while len(self._prefixes) == _PREFIX_SLOTS or sum(map(len, self._prefixes)) + len(prefix) > _PREFIX_CELLS:
                self._context.forget(self._prefixes.popitem(last=False)[1])
            slot = min(set(range(_JOB_SLOTS, _JOB_SLOTS + _PREFIX_SLOTS)) - set(self._prefixes.values()))
            rows = [BatchRow(token, position, slot) for position, token in enumerate(prefix)]
            for start in range(0, len(rows), _BATCH_SIZE):
                self._context.decode(rows[start : start + _BATCH_SIZE])
            self._prefixes[prefix] = slot
        self._prefixes.move_to_end(prefix)
        return self._prefixes[prefix]
