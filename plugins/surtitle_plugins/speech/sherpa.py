"""What the models that run on sherpa-onnx share."""

import os
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import regex

from surtitle.api.speech import SAMPLE_RATE, Samples, Word

# The encoders shorten time six or eight times, and fail on what is then empty.
_FEWEST_SAMPLES = SAMPLE_RATE // 2
_TAG = regex.compile(r"<\|[^<>]*\|>|</?(?:unk|blk|pad|s)>")


def load_sherpa() -> Any:
    # It carries an ONNX Runtime of its own, and recent ones report to Microsoft unless this is set before it loads.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import sherpa_onnx

    return sherpa_onnx


def decode(recogniser: Any, samples: Samples) -> Any:
    levelled = samples * (0.5 / max(1e-6, float(np.abs(samples).max(initial=0))))
    stream = recogniser.create_stream()
    stream.accept_waveform(SAMPLE_RATE, np.pad(levelled, (0, max(0, _FEWEST_SAMPLES - len(samples)))))
    recogniser.decode_stream(stream)
    return stream.result


def timed_words(
    tokens: Sequence[str], starts: Sequence[float], lengths: Iterable[float], seconds: float
) -> tuple[Word, ...]:
    """Without tags, and none if there is no letter. A mark joins the piece before it, as it comes after the pause."""
    words: list[Word] = []
    space = ""
    following = [*starts[1:], seconds][: len(starts)]
    for token, start, length, limit in zip(tokens, starts, lengths, following, strict=False):
        text = regex.sub(r"\s+", " ", space + _TAG.sub("", token).replace("▁", " "))
        space = " " * text.endswith(" ")
        if not (text := text.rstrip()):
            continue
        if words and not regex.search(r"^ |\w", text):
            words[-1] = Word(words[-1].text + text, words[-1].start, words[-1].end)
        else:
            start = min(start, seconds)
            words.append(Word(text, start, max(start, min(start + length, limit, seconds))))
    return tuple(words) if any(map(str.isalnum, text_of(words))) else ()


def text_of(words: Iterable[Word]) -> str:
    return "".join(word.text for word in words).strip()
