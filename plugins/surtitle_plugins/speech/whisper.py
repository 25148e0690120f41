"""Whisper on CTranslate2."""

import json
import zlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from typing import Any

import ctranslate2
import numpy as np
import regex
from tokenizers import Tokenizer

from surtitle.api import SurtitleError
from surtitle.api.speech import SAMPLE_RATE, Heard, Hearing, RecogniserSetup, Word
from surtitle_plugins.speech.cuda import has_cuda
from surtitle_plugins.speech.language_choice import change_around, change_of_language, likeliest
from surtitle_plugins.speech.skipped_speech import skipped, with_words_added
from surtitle_plugins.speech.spectrogram import FRAMES_A_SECOND, spectrogram

# Whisper was trained on 30 s windows. The encoder's time falls with the window, and its accuracy soon after.
_WINDOW_SECONDS = 30
_PADDING_FOR_THE_LANGUAGE, _PADDING_WHILE_SPEAKING, _PADDING_WHEN_FINISHED = 3, 5, 10
_TOKENS_A_SECOND = 10
_MOST_PROMPT_TOKENS = 100
# Seconds on each side of a part that is heard alone.
_MARGIN = 0.12
# Aligning fewer crashes CTranslate2.
_FEWEST_ALIGNED_FRAMES = 30
# The encoder halves the frame rate.
_STEPS_A_SECOND = FRAMES_A_SECOND // 2
# Probabilities: of no speech, below which it is worth a mark, and of a second language, above which that may be right.
_UNCLEAR, _RIVAL = 0.4, 0.15
_WHISPER_CODES = {"zh-Hant": "zh", "nb": "no", "jv": "jw", "kk-Cyrl": "kk", "mn-Cyrl": "mn"}
_NOT_OURS = ("br", "bs", "fo", "ha", "haw", "la", "ln", "mi", "oc", "sn", "yo")
_OUR_CODES = {theirs: ours for ours, theirs in _WHISPER_CODES.items() if theirs != "zh"}
# Whisper picks either script for Chinese unless it is shown one.
_SCRIPT_SAMPLES = {"zh": "以下是普通话的句子。", "zh-Hant": "以下是國語的句子。"}
# It learnt from subtitles, and describes what is not speech as they do. Letting it is how noise is told apart.
_SOUND_OPENERS = ("[", "(", "*", "♪")
_SOUND = regex.compile(r"\[[^]]*\]?|^\s*\([^)]*\)?|\*[^*]*\*|[♪♫][^♪♫]*[♪♫]?")
# In a short window it sometimes counts instead of listening.
_COUNTING = regex.compile(r"(?:\s+\d\.?){2,}")
_INAUDIBLE = regex.compile(r"(?i)inaudible|indistinct|unintelligible|mumbl|crosstalk")
# Those subtitles end on these, over music or silence.
_SIGN_OFF = regex.compile(r"(?i)\W*(?:you|bye|thanks?(?: you)?(?: (?:very |so )much)?(?: for watching)?)\W*")


@dataclass(frozen=True)
class _Attempt:
    text: str
    log_probability: float
    no_speech: float
    loops: bool

    @property
    def is_speech(self) -> bool:
        least = np.interp(self.no_speech, (0.1, 0.3, 0.6), (-1.6, -1.1, -0.6))
        return bool(self.log_probability > least and not (self.no_speech > 0.1 and _SIGN_OFF.fullmatch(self.text)))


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
        if change := change_of_language(hearing, partial(self._odds_between, encoded, hearing)):
            return change
        language, certainty = (hearing.language, 1.0) if hearing.language else likeliest(self._odds(encoded), hearing)
        # After words in another language, Whisper would translate into that.
        settled, before = (hearing.settled, hearing.before) if language == hearing.settled_language else ("", "")
        hearing = replace(hearing, language=language, settled=settled, before=before)
        return self._with_skipped_parts(hearing, *self._write_down(encoded, hearing), certainty)

    def _with_skipped_parts(self, hearing: Hearing, words: list[Word], is_unclear: bool, certainty: float) -> Heard:
        """Each is heard alone, and may turn out to begin another language."""
        assert hearing.language
        unclear = [(hearing.phrases[0][0], hearing.phrases[-1][1])] if is_unclear and hearing.phrases else []
        for start, end in skipped(hearing, words) if hearing.finished and words else ():
            part = _part_of(hearing, start := max(0, start - _MARGIN), end := end + _MARGIN)
            encoded = self._encode(part, _PADDING_WHILE_SPEAKING)
            if change := change_around(hearing, start, end, partial(self._odds, encoded)):
                return change
            more, is_unclear = self._write_down(encoded, part)
            words = with_words_added(words, [Word(each.text, each.start + start, each.end + start) for each in more])
            unclear += [(start + _MARGIN, end - _MARGIN)] * is_unclear
        text = " ".join("".join(word.text for word in words).split())
        return Heard(text, hearing.language, certainty, tuple(words), tuple(unclear))

    def _write_down(self, encoded: Any, hearing: Hearing) -> tuple[list[Word], bool]:
        """The words, and whether it is speech although there are none."""
        attempt = self._decode(encoded, hearing)
        if hearing.finished and (attempt.loops or _COUNTING.fullmatch(attempt.text)):
            encoded = self._encode(hearing, _WINDOW_SECONDS)
            attempt = self._decode(encoded, hearing, retrying=True)
        text = _SOUND.sub("", _without_loop(attempt.text) if attempt.loops else attempt.text).replace("\ufffd", "")
        has_words = any(map(str.isalnum, text))
        if has_words and (hearing.settled or attempt.is_speech):
            return self._timed(encoded, hearing, text), False
        is_speech = has_words or _INAUDIBLE.search(attempt.text)
        return [], bool(is_speech and attempt.no_speech < _UNCLEAR and not _SIGN_OFF.fullmatch(text))

    def _timed(self, encoded: Any, hearing: Hearing, text: str) -> list[Word]:
        """A piece for each token."""
        frames = min(len(hearing.samples) * FRAMES_A_SECOND // SAMPLE_RATE, _WINDOW_SECONDS * FRAMES_A_SECOND)
        if frames < _FEWEST_ALIGNED_FRAMES:
            return [Word(text, 0, frames / FRAMES_A_SECOND)]
        tokens = self._tokenizer.encode(text, add_special_tokens=False)
        (aligned,) = self._model.align(encoded, self._opening(hearing), [tokens.ids], frames)
        first_steps = dict(reversed(aligned.alignments))
        times = [first_steps[at] / _STEPS_A_SECOND for at in range(len(tokens.ids) + 1)]
        cuts = [0, *(end for _, end in tokens.offsets[:-1]), len(text)]
        return [Word(text[a:b], *span) for (a, b), span in zip(pairwise(cuts), pairwise(times), strict=True)]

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
        return self._model.encode(ctranslate2.StorageView.from_array(features), to_cpu=True)

    def _odds_between(self, encoded: Any, hearing: Hearing, start: float, end: float) -> dict[str, float]:
        """A slice of the encoding costs little, but is coloured by the rest. In doubt, the part is encoded alone."""
        part = np.asarray(encoded)[:, round(start * _STEPS_A_SECOND) : round(end * _STEPS_A_SECOND)].copy()
        odds = self._odds(ctranslate2.StorageView.from_array(part))
        is_news = likeliest(odds, hearing)[0] != hearing.likeliest_language
        has_a_rival = hearing.languages or sorted(set(odds.values()))[-2] > _RIVAL
        if is_news or (hearing.finished and has_a_rival):
            return self._odds(self._encode(_part_of(hearing, start, end), _PADDING_FOR_THE_LANGUAGE))
        return odds

    def _odds(self, encoded: Any) -> dict[str, float]:
        (found,) = self._model.detect_language(encoded)
        odds = {_OUR_CODES.get(token[2:-2], token[2:-2]): probability for token, probability in found}
        return {code: each for code, each in odds.items() if code not in _NOT_OURS} | {"zh-Hant": odds["zh"]}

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


def _part_of(hearing: Hearing, start: float, end: float) -> Hearing:
    samples = hearing.samples[round(start * SAMPLE_RATE) : round(end * SAMPLE_RATE)]
    return replace(hearing, samples=samples, settled="", before="", phrases=())


def _without_loop(text: str) -> str:
    """Up to the first round of whatever is then said again and again."""
    return regex.sub(r"(.{2,80}?)\1{2,}.*", r"\1", text, flags=regex.DOTALL)
