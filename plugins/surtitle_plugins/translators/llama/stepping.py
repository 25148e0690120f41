"""One decode step over several sequences, whichever kind of model they belong to."""

from dataclasses import dataclass

from surtitle.api import Output
from surtitle_plugins.translators.llama.generation import Generation
from surtitle_plugins.translators.llama.native import BatchRow, NativeContext

# Each row that wants logits holds the whole vocabulary's, twice.
_MOST_PROPOSED_ROWS = 40


@dataclass(eq=False)
class Sequence:
    generation: Generation
    prompt: list[int]
    """What the decoder reads before it writes."""
    shared: tuple[int, ...]
    """A chat model's instruction, or an encoder's input."""
    slot: int | None = None
    cached: int = 0
    """How many of its tokens are in the cache."""

    @property
    def length(self) -> int:
        return len(self.prompt) + len(self.generation.tokens)

    @property
    def unread(self) -> list[int]:
        return (self.prompt + self.generation.tokens)[self.cached :]

    def release(self, context: NativeContext) -> None:
        """It keeps its output, and reads it again when it gets a slot."""
        if self.slot is not None:
            context.forget(self.slot)
            self.slot, self.cached = None, 0


def decode_step(context: NativeContext, sequences: list[Sequence], most_rows: int) -> list[Output]:
    """Reads each running sequence's next token, then as much of prompts and drafts as fits."""
    rows: list[BatchRow] = []
    answers: list[tuple[Sequence, list[int], int]] = []
    sequences = sorted(sequences, key=lambda sequence: len(sequence.unread) > 1)
    spare = min(_MOST_PROPOSED_ROWS, most_rows - sum(len(each.unread) for each in sequences))
    for sequence in sequences:
        assert sequence.slot is not None
        unread = sequence.unread
        taken = unread[: most_rows - len(rows)]
        caught_up = len(taken) == len(unread)
        proposal = sequence.generation.proposal(spare) if caught_up and context.can_rewind else []
        spare -= len(proposal)
        if caught_up:
            answers.append((sequence, proposal, len(rows) + len(taken) - 1))
        for index, token in enumerate(taken + proposal):
            rows.append(BatchRow(token, sequence.cached + index, sequence.slot, index >= len(unread) - 1))
        sequence.cached += len(taken)
    if rows:
        context.decode(rows)
    outputs = []
    for sequence, proposal, first in answers:
        logits = map(context.logits, range(first, first + len(proposal) + 1))
        outputs += sequence.generation.verify(proposal, logits)
        if proposal and sequence.slot is not None:
            sequence.cached = sequence.length - 1
            context.forget(sequence.slot, sequence.cached)
    return outputs
