"""One job's output, token by token."""

import codecs
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from surtitle.api import Job, Output
from surtitle_plugins.translators.llama.vocabulary import Vocabulary

_SPARE_TOKENS = 24
# Tencent's settings for Hy-MT.
_TEMPERATURE, _TOP_K, _TOP_P = 0.7, 20, 0.6
_LONGEST_PROPOSAL = 31
_LOOSE_PROPOSAL = 3
# How much less likely than the best, in nats, a token may be and stay because it is on show.
_LEEWAY = 4.0

Logits = NDArray[np.float32]


class Generation:
    def __init__(self, job: Job, vocabulary: Vocabulary, penalty: float, most_tokens: int) -> None:
        self.job = job
        self.tokens: list[int] = []
        self.finished = False
        self._vocabulary = vocabulary
        self._penalty = penalty
        self._source_length = len(vocabulary.encode_text(job.prompt.text))
        wanted = _SPARE_TOKENS + int(job.expansion * self._source_length)
        self.cap = min(job.fixed_length or wanted, most_tokens)
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._random = None if job.seed is None else np.random.default_rng(job.seed)
        self._on_show = vocabulary.encode_text(job.on_show) if job.on_show else []
        draft = list(job.draft or (vocabulary.encode_text(job.draft_text) if job.draft_text else ()))
        self._draft = draft if draft[: len(self._on_show)] == self._on_show else self._on_show
        self._is_rough = not job.draft and self._draft is draft

    @property
    def likely_left(self) -> int:
        """Tokens, roughly. It is good only for comparing jobs."""
        return self._source_length - len(self.tokens)

    @property
    def trusts_its_draft(self) -> bool:
        """Another model's wording is often wrong, unlike this one's for a similar text."""
        return bool(self._draft) and (not self._is_rough or len(self.tokens) < len(self._on_show))

    def proposal(self, room: int) -> list[int]:
        """What the draft says comes next. After a difference, it is picked up where it agrees again."""
        draft, tokens = self._draft, self.tokens
        room = max(0, min(room, self.cap - len(tokens) - 1, _LONGEST_PROPOSAL))
        if draft[: len(tokens)] == tokens:
            return draft[len(tokens) :][:room]
        for length, most in ((2, room), (1, min(room, _LOOSE_PROPOSAL))):
            ends = [end for end in range(length, len(draft)) if draft[end - length : end] == tokens[-length:]]
            if ends:
                return draft[min(ends, key=lambda end: abs(end - len(tokens))) :][:most]
        return []

    def verify(self, proposal: list[int], logits: Iterable[Logits]) -> list[Output]:
        """Takes the logits before each proposed token and after the last; stops at the first difference."""
        outputs = []
        for proposed, scores in zip([*proposal, None], logits, strict=True):
            outputs.append(self._advance(scores))
            if self.finished or self.tokens[-1] != proposed:
                break
        return outputs

    def _advance(self, logits: Logits) -> Output:
        token = self._choose(logits)
        if self._vocabulary.stops(token) and not self.job.fixed_length:
            self.finished = True
            return Output(self.job.id, "", finished=True)
        self.tokens.append(token)
        self.finished = len(self.tokens) >= self.cap
        text = self._decoder.decode(self._vocabulary.piece(token))
        capped = self.finished and not self.job.fixed_length
        probability = 1 / float(np.exp(logits - logits[token]).sum())
        return Output(self.job.id, text, (token,), self.finished, capped, probability=probability)

    def _choose(self, logits: Logits) -> int:
        """Greedy unless asked, so that the same text always gets the same translation."""
        if self.tokens and self._penalty != 1:
            seen = logits[self.tokens]
            logits[self.tokens] = np.where(seen > 0, seen / self._penalty, seen * self._penalty)
        *opening, following = self._on_show[: len(self.tokens) + 1] or [-1]
        if following >= 0 and opening == self.tokens and logits[following] >= logits.max() - _LEEWAY:
            return following
        if self._random is None:
            return int(logits.argmax())
        best = np.argpartition(-logits, _TOP_K)[:_TOP_K]
        best = best[np.argsort(-logits[best])]
        weights = np.exp((logits[best] - logits[best[0]]).astype(float) / _TEMPERATURE)
        weights[np.cumsum(weights) - weights >= _TOP_P * weights.sum()] = 0
        return int(self._random.choice(best, p=weights / weights.sum()))
