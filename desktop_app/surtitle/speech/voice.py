"""Measures audio frame by frame: how loud it is, and whether it could be a voice."""

from collections import deque
from dataclasses import dataclass

import numpy as np
import webrtcvad

from surtitle.api.speech import SAMPLE_RATE, Samples

FRAME = 320
FRAMES_A_SECOND = SAMPLE_RATE // FRAME
SILENT = -120.0

_FLOOR_FRAMES = 3 * FRAMES_A_SECOND
_ABOVE_THE_FLOOR = 7
_QUIETEST_VOICE = -85
_LEVELLED = -22
_SPAN = 2 * FRAME
_TAPER = np.hanning(_SPAN)
_HERTZ = np.fft.rfftfreq(2 * _SPAN, 1 / SAMPLE_RATE)
# Mains hum and rumble lie below it.
_VOICE_BAND = (_HERTZ > 130) & (_HERTZ < 7000)
_PITCH_LAGS = slice(SAMPLE_RATE // 450, SAMPLE_RATE // 65)
_TAPER_LIKENESS = np.correlate(_TAPER, _TAPER, "full")[_SPAN - 1 :][_PITCH_LAGS] / (_TAPER @ _TAPER)
# A whisper has no pitch, but its spectrum's shape keeps changing, as no fan's does, and lasts, as no key's does.
_FORMANT_BANDS = np.searchsorted(_HERTZ, (300, 600, 900, 1300, 1800, 2400, 3200, 4300, 5800))
_WHISPER_FRAMES, _SYLLABLE_FRAMES = 20, 6
_WHISPER_CHANGE = 4.8


@dataclass(frozen=True, slots=True)
class AudioFrame:
    samples: Samples
    level: float
    """In dBFS."""
    active: bool
    """Above the noise floor, and confirmed by the voice detector."""
    voiced: bool
    """It has a pitch, as a key or a breath has not, or ends a stretch of whispering."""


class VoiceMeter:
    def __init__(self) -> None:
        self._detector = webrtcvad.Vad(2)
        self._unused: Samples = np.zeros(FRAME, np.float32)
        self._powers: deque[float] = deque(maxlen=5)
        self._smoothed: deque[float] = deque(maxlen=_FLOOR_FRAMES)
        self._recent: deque[float] = deque(maxlen=FRAMES_A_SECOND // 2)
        self._bands: deque[Samples] = deque(maxlen=_WHISPER_FRAMES)
        self._active: deque[bool] = deque([False] * _WHISPER_FRAMES, _WHISPER_FRAMES)

    def frames(self, samples: Samples) -> list[AudioFrame]:
        """Each frame is judged together with the one before it."""
        audio = np.concatenate((self._unused, samples))
        count = len(audio) // FRAME - 1
        self._unused = audio[count * FRAME :]
        return [self._measure(audio[index * FRAME :][:_SPAN]) for index in range(count)]

    def _measure(self, span: Samples) -> AudioFrame:
        spectrum = np.abs(np.fft.rfft((span - span.mean()) * _TAPER, 2 * _SPAN)) ** 2 * _VOICE_BAND
        likeness = np.fft.irfft(spectrum)
        power = likeness[0] / (_TAPER @ _TAPER)
        level = _decibels(power)
        self._powers.append(power)
        self._smoothed.append(_decibels(sum(self._powers) / len(self._powers)))
        self._recent.append(level)
        samples = span[FRAME:].copy()
        # The detector is deaf to quiet speech, so it hears the last half second at one loudness.
        gain = 10 ** ((_LEVELLED - max(*self._recent, _QUIETEST_VOICE)) / 20)
        levelled = (np.clip((samples - samples.mean()) * gain, -1, 1) * 32767).astype(np.int16)
        confirmed = self._detector.is_speech(levelled.tobytes(), SAMPLE_RATE)
        active = confirmed and level > max(min(self._smoothed) + _ABOVE_THE_FLOOR, _QUIETEST_VOICE)
        self._active.append(bool(active))
        self._bands.append(np.add.reduceat(spectrum, _FORMANT_BANDS)[:-1])
        pitched = active and (likeness[_PITCH_LAGS] / _TAPER_LIKENESS).max() > 0.6 * likeness[0]
        return AudioFrame(samples, level, bool(active), bool(pitched or (active and self._is_whisper())))

    def _is_whisper(self) -> bool:
        if sum(self._active) < _WHISPER_FRAMES - 1:
            return False
        shapes = 10 * np.log10(np.array(self._bands) + 1e-20)
        changes = (shapes[_SYLLABLE_FRAMES:] - shapes[:-_SYLLABLE_FRAMES]).std(axis=1)
        return bool(np.median(changes) > _WHISPER_CHANGE)


def _decibels(power: float) -> float:
    return max(SILENT, 10 * float(np.log10(max(power, 1e-20))))
