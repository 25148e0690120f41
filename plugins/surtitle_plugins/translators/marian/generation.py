"""One sentence's translation in one direction, token by token."""

import codecs
import math
from dataclasses import replace

import numpy as np

from surtitle.api import Job, Output, SurtitleError
from surtitle_plugins.translators.marian.alignment import MarkedSource
from surtitle_plugins.translators.marian.model_file import Floats
from surtitle_plugins.translators.marian.network import State
from surtitle_plugins.translators.marian.signs import LostSigns
from surtitle_plugins.translators.marian.vocabulary import Vocabulary

MOST_TOKENS = 512
_SPARE_TOKENS = 24
_TEMPERATURE, _TOP_K = 0.7, 5
# How much less likely than the best a token may be and stay because it is on show.
_LEEWAY = math.exp(-4)


class Generation:
    def __init__(self, job: Job, source: Vocabulary, target: Vocabulary, language: str) -> None:
        self._job, self._source, self._target = job, source, target
        self._marked = MarkedSource(job.prompt.text)
        self._signs = LostSigns(self._marked.text, language)
        self.source_tokens = [*source.encode(self._marked.text), source.end]
        if len(self.source_tokens) > MOST_TOKENS:
            raise SurtitleError("This sentence is too long for the quick model.")
        self.state: State | None = None
        self.outputs: list[Output] = []
        self._attention: list[Floats] = []
        wanted = _SPARE_TOKENS + int(job.expansion * len(self.source_tokens))
        self._cap = job.fixed_length or min(wanted, MOST_TOKENS)
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._random = None if job.seed is None else np.random.default_rng(job.seed)
        self._on_show = target.encode(job.on_show)

    def advance(self, probabilities: Floats, attention: Floats) -> list[Output]:
        """A sentence with marks or lost signs is held back until its end, when their places are known."""
        assert self.state
        job, token = self._job, self._choose(probabilities)
        self.state.last_token = token
        if token == self._target.end and not job.fixed_length:
            output = Output(job.id, "", finished=True)
        else:
            text, finished = self._decoder.decode(self._target.piece(token)), len(self.outputs) + 1 >= self._cap
            text, capped = text if self.outputs else text.lstrip(), finished and not job.fixed_length
            output = Output(job.id, text, (token,), finished, capped, probability=float(probabilities[token]))
        self.outputs.append(output)
        if self._marked.is_plain and not self._signs:
            return [output]
        self._attention.append(attention)
        if not output.finished:
            return []
        pieces = self._signs.restored_in([each.text for each in self.outputs])
        texts = self._marked.carried_into(pieces, np.array(self._attention), self._source.encode)
        self.outputs = [replace(each, text=text) for each, text in zip(self.outputs, texts, strict=True)]
        return self.outputs

    def _choose(self, probabilities: Floats) -> int:
        best = int(probabilities.argmax())
        if self._on_show and probabilities[shown := self._on_show.pop(0)] >= probabilities[best] * _LEEWAY:
            return shown
        self._on_show = []
        if self._random is None:
            return best
        likeliest = np.argsort(probabilities)[-_TOP_K:]
        weights = probabilities[likeliest].astype(float) ** (1 / _TEMPERATURE)
        return int(self._random.choice(likeliest, p=weights / weights.sum()))
