"""FunAudioLLM's SenseVoice on sherpa-onnx. It takes no prompt."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import accumulate, repeat
from typing import Any

from opencc import OpenCC

from surtitle.api import SurtitleError
from surtitle.api.speech import SAMPLE_RATE, Heard, Hearing, RecogniserSetup, Word
from surtitle_plugins.speech.language_choice import change_of_language
from surtitle_plugins.speech.sherpa import decode, load_sherpa, text_of, timed_words

_ITS_CODES = {"zh": "zh", "zh-Hant": "zh", "yue": "yue", "en": "en", "ja": "ja", "ko": "ko"}
# It marks only where a token begins.
_LONGEST_TOKEN_SECONDS = 0.3
# It gives no probabilities, so it is taken to be wrong about the language where the leaning to another is this strong.
_OVERRULING = 30


class SenseVoiceRecogniser:
    device = "CPU"

    def __init__(self, setup: RecogniserSetup) -> None:
        self._model = load_sherpa().OfflineRecognizer.from_sense_voice(
            model=str(setup.model_path / "model.int8.onnx"),
            tokens=str(setup.model_path / "tokens.txt"),
            num_threads=setup.threads,
            use_itn=True,  # Or there is no punctuation.
        )
        self._to_traditional = OpenCC("s2tw").convert

    def hear(self, hearing: Hearing, is_stale: Callable[[], bool]) -> Heard | None:
        if change := change_of_language(hearing, partial(self._odds, hearing)):
            return change
        allowed = [hearing.language] if hearing.language else list(hearing.languages or _ITS_CODES)
        allowed = sorted(filter(_ITS_CODES.get, allowed), key=lambda code: -hearing.leanings.get(code, 1))
        if not allowed:
            raise SurtitleError("The speech model does not know “{name}”.", hearing.language or hearing.languages[0])
        # Only when it is left to choose does it say that there is no speech, so it always chooses first.
        result = self._decode(hearing, "auto")
        found = result.lang.strip("<|>")
        if found == "nospeech":
            return Heard("", allowed[0])
        language, certainty = next((code for code in allowed if _ITS_CODES[code] == found), None), 1.0
        # Before anything has been said, a leaning is only a guess.
        leaning = hearing.leanings.get(allowed[0], 1) if hearing.settled_language else 1
        if not language or leaning >= _OVERRULING * hearing.leanings.get(language, 1):
            if is_stale():
                return None
            language, certainty = allowed[0], float(len(allowed) == 1)
            result = self._decode(hearing, _ITS_CODES[language])
        seconds = len(hearing.samples) / SAMPLE_RATE
        words = timed_words(result.tokens, result.timestamps, repeat(_LONGEST_TOKEN_SECONDS), seconds)
        if language in ("zh-Hant", "yue"):
            words = self._traditional(words)
        return Heard(
            text_of(words), language, certainty, words, ((0, seconds),) * (not words and result.event == "<|Speech|>")
        )

    def _odds(self, hearing: Hearing, start: float, end: float) -> dict[str, float]:
        """It names one language, and no probability."""
        part = replace(hearing, samples=hearing.samples[round(start * SAMPLE_RATE) : round(end * SAMPLE_RATE)])
        found = self._decode(part, "auto").lang.strip("<|>")
        return {ours: float(theirs == found) for ours, theirs in _ITS_CODES.items()}

    def _decode(self, hearing: Hearing, language: str) -> Any:
        self._model.config.model_config.sense_voice.language = language
        self._model.recognizer.set_config(self._model.config)
        result = decode(self._model, hearing.samples)
        if not result.lang:  # sherpa-onnx hides a failure behind an empty result, but a real one has its tags.
            raise SurtitleError("The model gave no answer.")
        return result

    def _traditional(self, words: tuple[Word, ...]) -> tuple[Word, ...]:
        """It writes Simplified. A character's other form depends on its neighbours, so all are converted at once."""
        text = self._to_traditional("".join(word.text for word in words))
        starts = [0, *accumulate(len(word.text) for word in words[:-1])]
        spans = zip(words, starts, [*starts[1:], None], strict=False)
        return tuple(replace(word, text=text[start:end]) for word, start, end in spans)
