"""One direction's model, loaded."""

from collections.abc import Sequence
from dataclasses import dataclass
from filecmp import cmp as are_equal
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np

from surtitle_plugins.translators.marian.architecture import architecture_of
from surtitle_plugins.translators.marian.graphs import NEVER, decoder_graph, encoder_graph, scorer_graph
from surtitle_plugins.translators.marian.model_file import Floats, ModelFile
from surtitle_plugins.translators.marian.vocabulary import Vocabulary


@dataclass(eq=False)
class State:
    """All that the decoder knows of one sentence. So any sentences can share a step, however far each has come."""

    keys: list[Floats]
    values: list[Floats]
    cells: list[Floats]
    position: int = 0
    last_token: int = 0


class Network:
    def __init__(self, folder: Path, threads: int) -> None:
        self._file = file = ModelFile(folder / "model.bin")
        self.close = file.close
        try:
            self._shape = shape = architecture_of(file)
            tokens, source, target = file.shape(shape.target_embedding)[0], folder / "source.spm", folder / "target.spm"
            self.target = Vocabulary(target, tokens)
            is_shared = shape.source_embedding == shape.target_embedding and are_equal(source, target, shallow=False)
            self.source = self.target if is_shared else Vocabulary(source, file.shape(shape.source_embedding)[0])
            banned = [self.target.unknown, *range(self.target.size, tokens)]
            self._scorer = scorer_graph(file, shape, banned).start(threads)
            # It runs once for a sentence, and a long one takes tens of megabytes.
            self._encoder = encoder_graph(file, shape).start(threads, keeps_memory=False)
            # Its products are so small that waking another thread for each takes longer.
            self._decoder = decoder_graph(file, shape).start(threads=1)
        except BaseException:
            self.close()
            raise
        half = shape.width // 2
        self._frequencies = 1e-4 ** (np.arange(half) / (half - 1))
        self._batch: list[State] = []
        self._inputs: dict[str, Floats] = {}

    def encode(self, sentences: Sequence[Sequence[int]]) -> list[State]:
        lengths = [len(each) for each in sentences]
        tokens = [token for each in sentences for token in each]
        positions = [position for length in lengths for position in range(length)]
        embedded = self._embedded(self._shape.source_embedding, tokens) + self._timing(positions)
        results = self._encoder.run(None, {"embedded": embedded, "mask": _mask(lengths).repeat(lengths, axis=0)})
        blank = [np.zeros(self._shape.width, np.float32)] * len(self._shape.decoder_layers)
        return [
            State([keys[..., span].copy() for keys in results[::2]], [v[:, span].copy() for v in results[1::2]], blank)
            for span in _spans(lengths)
        ]

    def decode(self, states: list[State]) -> tuple[Floats, list[Floats]]:
        """For each sentence, the next token's probabilities, and its attention to each token of the source.

        The caller then sets each `last_token`.
        """
        lengths, layers = [each.keys[0].shape[-1] for each in states], range(len(self._shape.decoder_layers))
        if states != self._batch:
            self._batch, self._inputs = states, {"mask": _mask(lengths)}
            for layer in layers:
                self._inputs[f"keys{layer}"] = np.concatenate([each.keys[layer] for each in states], axis=2)
                self._inputs[f"values{layer}"] = np.concatenate([each.values[layer] for each in states], axis=1)
        embedded = self._embedded(self._shape.target_embedding, [each.last_token for each in states])
        embedded[[not each.position for each in states]] = 0  # Nothing comes before the first token.
        inputs = {f"cells{layer}": np.array([each.cells[layer] for each in states]) for layer in layers}
        inputs["embedded"] = embedded + self._timing([each.position for each in states])
        *cells, attention, last = self._decoder.run(None, self._inputs | inputs)
        (probabilities,) = self._scorer.run(None, {"state": last})
        for row, state in enumerate(states):
            state.cells = [each[row] for each in cells]
            state.position += 1
        return probabilities, [attention[0, row, span].copy() for row, span in enumerate(_spans(lengths))]

    def _embedded(self, name: str, tokens: Sequence[int]) -> Floats:
        """Read from the file each time, which saves a second copy of the largest matrix."""
        return self._file.rows(name, tokens) * np.float32(self._shape.width**0.5 / self._file.multiplier(name))

    def _timing(self, positions: Sequence[int]) -> Floats:
        angles = np.outer(positions, self._frequencies)
        return np.concatenate([np.sin(angles), np.cos(angles)], axis=1, dtype=np.float32)


def _spans(lengths: Sequence[int]) -> list[slice]:
    return [slice(*each) for each in pairwise(accumulate(lengths, initial=0))]


def _mask(lengths: Sequence[int]) -> Floats:
    """Sentences by tokens."""
    return np.where(np.eye(len(lengths)), 0, NEVER).astype(np.float32).repeat(lengths, axis=1)
