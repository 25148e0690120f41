"""NVIDIA's Parakeet TDT on sherpa-onnx. It can be told no language, names none, and takes no prompt."""

from collections.abc import Callable
from math import inf

from surtitle.api.speech import SAMPLE_RATE, Heard, Hearing, RecogniserSetup
from surtitle_plugins.speech.language_choice import change_of_language, likeliest
from surtitle_plugins.speech.sherpa import decode, load_sherpa, text_of, timed_words
from surtitle_plugins.speech.written_language import WrittenLanguage

LANGUAGES = "bg cs da de el en es et fi fr hr hu it lt lv mt nl pl pt ro ru sk sl sv uk".split()  # noqa: SIM905
_FRAME_SECONDS = 0.08


class ParakeetRecogniser:
    device = "CPU"

    def __init__(self, setup: RecogniserSetup) -> None:
        self._model = load_sherpa().OfflineRecognizer.from_transducer(
            **{part: str(setup.model_path / f"{part}.int8.onnx") for part in ("encoder", "decoder", "joiner")},
            tokens=str(setup.model_path / "tokens.txt"),
            num_threads=setup.threads,
            model_type="nemo_transducer",
        )
        self._written = WrittenLanguage(LANGUAGES)

    def hear(self, hearing: Hearing, is_stale: Callable[[], bool]) -> Heard | None:
        if is_stale():
            return None
        result = decode(self._model, hearing.samples)
        lengths = (max(each, _FRAME_SECONDS) for each in result.durations)
        words = timed_words(result.tokens, result.timestamps, lengths, len(hearing.samples) / SAMPLE_RATE)

        def odds(start: float, end: float) -> dict[str, float]:
            return self._written.odds(text_of(each for each in words if start <= each.start < end))

        text = text_of(words)
        language, certainty = (hearing.language, 1.0) if hearing.language else likeliest(odds(0, inf), hearing)
        return change_of_language(hearing, odds) or Heard(text, language, certainty, words)
