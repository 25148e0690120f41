"""Whisper on CTranslate2."""

import json
import zlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import ctranslate2
import numpy as np
import regex
from tokenizers import Tokenizer

from surtitle.api import SurtitleError
from surtitle.api.speech import SAMPLE_RATE, Heard, Hearing, RecogniserSetup
from surtitle_plugins.speech.cuda import has_cuda
from surtitle_plugins.speech.spectrogram import FRAMES_A_SECOND, spectrogram

# Whisper was trained on 30 s windows. The encoder's time falls with the window, and its accuracy soon after.
_WINDOW_SECONDS = 30
_PADDING_WHILE_SPEAKING, _PADDING_WHEN_FINISHED = 5, 10
_TOKENS_A_SECOND = 10
_MOST_PROMPT_TOKENS = 100
_SHORTEST_REST, _LEAST_COVERED = SAMPLE_RATE, SAMPLE_RATE // 4
_WHISPER_CODES = {"zh-Hant": "zh", "nb": "no", "jv": "jw", "kk-Cyrl": "kk", "mn-Cyrl": "mn"}
_NOT_OURS = ("br", "bs", "fo", "ha", "haw", "la", "ln", "mi", "oc", "sn", "yo")
_OUR_CODES = {theirs: ours for ours, theirs in _WHISPER_CODES.items() if theirs != "zh"}
# Whisper picks either script for Chinese unless it is shown one.
_SCRIPT_SAMPLES = {"zh": "以下是普通话的句子。", "zh-Hant": "以下是國語的句子。"}
# It learnt from subtitles, and describes what is not speech as they do. Letting it is how noise is told apart.
_SOUND_OPENERS = ("[", "(", "*", "♪")
_SOUND = regex.compile(r"\[[^]]*\]?|^\s*\([^)]*\)?|\*[^*]*\*|[♪♫][^♪♫]*[♪♫]?")


@dataclass(frozen=True)
class _Attempt:
    text: str
    log_probability: float
    no_speech: float
    loops: bool

    @property
    def is_speech(self) -> bool:
        return self.log_probability > (-0.6 if self.no_speech > 0.6 else -1.0 if self.no_speech > 0.25 else -1.8)


class WhisperRecogniser:
    has_gpu = staticmethod(has_cuda)

    def __init__(self, setup: RecogniserSetup) -> None:
        on_gpu = setup.use_gpu and self.has_gpu()
        self.device = "GPU" if on_gpu else "CPU"
        self._model = ctranslate2.models.Whisper(
            str(setup.model_path), "cuda" if on_gpu else "cpu", compute_type="auto", intra_threads=setup.threads
        )
        self._tokenizer = Tokenizer.from_file(str(setup.model_path / "tokenizer.json"))
        self._tokenizer.encode_special_tokens = True
        openers = {self._tokens(space + each)[0] for each in _SOUND_OPENERS for space in ("", " ")}
        suppressed = json.loads((setup.model_path / "config.json").read_bytes())["suppress_ids"]
        self._suppressed = [token for token in suppressed if not self._describes_sound(token, openers)]
        # A GPU that cannot run the model fails only when it is first used.
        self._encode(Hearing(np.zeros(SAMPLE_RATE, np.float32)), 1)

    def hear(self, hearing: Hearing, is_stale: Callable[[], bool]) -> Heard | None:
        padding = _PADDING_WHEN_FINISHED if hearing.finished else _PADDING_WHILE_SPEAKING
        encoded = self._encode(hearing, _WINDOW_SECONDS if hearing.thorough else padding)
        if is_stale():
            return None
        language, certainty = (hearing.language, 1.0) if hearing.language else self._detect(encoded, hearing)
        settled = hearing.settled if language == hearing.settled_language else ""
        text = self._write_down(encoded, replace(hearing, language=language, settled=settled))
        return Heard(" ".join(text.split()), language, certainty)

    def _write_down(self, encoded: Any, hearing: Hearing) -> str:
        attempt = self._decode(encoded, hearing)
        if attempt.loops and hearing.finished:
            encoded = self._encode(hearing, _WINDOW_SECONDS)
            attempt = self._decode(encoded, hearing, retrying=True)
        text = _SOUND.sub("", _without_loop(attempt.text) if attempt.loops else attempt.text).replace("\ufffd", "")
        if not ((hearing.settled or attempt.is_speech) and any(map(str.isalnum, text))):
            return ""
        if len(hearing.samples) <= _SHORTEST_REST + _LEAST_COVERED:  # Aligning a few frames crashes CTranslate2.
            return text
        # Whisper sometimes stops at a pause, as a subtitle would.
        rest = hearing.samples[self._samples_covered(encoded, hearing, text) :]
        if _SHORTEST_REST < len(rest) < len(hearing.samples) - _LEAST_COVERED:
            following = replace(hearing, samples=rest, settled="", before="")
            more = self._write_down(self._encode(following, _PADDING_WHEN_FINISHED), following)
            return (regex.sub(r"\.$", ",", text) if more.lstrip()[:1].islower() else text) + more
        return text

    def _samples_covered(self, encoded: Any, hearing: Hearing, text: str) -> int:
        frames = min(len(hearing.samples) * FRAMES_A_SECOND // SAMPLE_RATE, _WINDOW_SECONDS * FRAMES_A_SECOND)
        (aligned,) = self._model.align(encoded, self._opening(hearing), [self._tokens(text)], frames)
        end_of_text = aligned.alignments[-1][0]
        step = min(step for token, step in aligned.alignments if token == end_of_text)
        return int(2 * step * SAMPLE_RATE // FRAMES_A_SECOND)  # The encoder halves the frame rate.

    def _opening(self, hearing: Hearing) -> list[int]:
        assert hearing.language
        names = "startoftranscript", _WHISPER_CODES.get(hearing.language, hearing.language), "transcribe"
        return [self._special(name) for name in names]

    def _describes_sound(self, token: int, openers: set[int]) -> bool:
        return token in openers or self._tokenizer.decode([token]).strip() in ("]", ")")

    def _encode(self, hearing: Hearing, padding: float) -> Any:
        seconds = min(_WINDOW_SECONDS, len(hearing.samples) / SAMPLE_RATE + padding)
        levelled = hearing.samples * (0.5 / max(1e-6, float(np.abs(hearing.samples).max())))
        features = spectrogram(levelled, round(seconds * FRAMES_A_SECOND), self._model.n_mels)
        return self._model.encode(ctranslate2.StorageView.from_array(features))

    def _detect(self, encoded: Any, hearing: Hearing) -> tuple[str, float]:
        (found,) = self._model.detect_language(encoded)
        odds = {_OUR_CODES.get(token[2:-2], token[2:-2]): probability for token, probability in found}
        best = max(odds.keys() - _NOT_OURS, key=lambda code: odds[code] * hearing.leanings.get(code, 1))
        return best, odds[best]

    def _decode(self, encoded: Any, hearing: Hearing, retrying: bool = False) -> _Attempt:
        language, settled = hearing.language or "", hearing.settled
        terms = f"{', '.join(hearing.terms)}." if hearing.terms else ""
        shown = " ".join(filter(None, (_SCRIPT_SAMPLES.get(language), terms, hearing.before)))
        prompt = [self._special("startofprev"), *self._tokens(f" {shown}")[-_MOST_PROMPT_TOKENS:]] if shown else []
        prompt += (*self._opening(hearing), self._special("notimestamps"))
        prompt += self._tokens(settled if language in ("zh", "zh-Hant", "ja") else f" {settled}") if settled else ()
        # Scripts outside ASCII take several tokens a letter.
        rate = _TOKENS_A_SECOND * (1 if language in ("en", "de", "fr", "es", "it", "pt", "nl") else 2)
        cap = 12 + int(rate * len(hearing.samples) / SAMPLE_RATE)
        (result,) = self._model.generate(
            encoded,
            [prompt],
            beam_size=5 if hearing.thorough else 1,
            max_length=min(448, max(2 * cap, cap + len(prompt))),  # At most half of it is written.
            repetition_penalty=1.2 if retrying else 1,
            suppress_tokens=self._suppressed,
            return_scores=True,
            return_no_speech_prob=True,
        )
        tokens = result.sequences_ids[0]
        text = self._tokenizer.decode(tokens)
        repetitive = len(text.encode()) > 2.4 * len(zlib.compress(text.encode()))
        return _Attempt(text, result.scores[0], result.no_speech_prob, repetitive or len(tokens) >= cap)

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def _special(self, name: str) -> int:
        if (token := self._tokenizer.token_to_id(f"<|{name}|>")) is None:
            raise SurtitleError("The speech model does not know “{name}”.", name)
        return int(token)


def _without_loop(text: str) -> str:
    """Up to the first round of whatever is then said again and again."""
    return regex.sub(r"(.{2,80}?)\1{2,}.*", r"\1", text, flags=regex.DOTALL)
