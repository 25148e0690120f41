"""Silence for a loopback, which on Windows and macOS gives no samples at all while nothing plays."""

import numpy as np

from surtitle.api.speech import SAMPLE_RATE, Samples

_SECONDS_UNTIL_PAUSED = 0.15


class PauseFiller:
    """It must be called several times a second. Times are in seconds."""

    def __init__(self, now: float, buffer_seconds: float) -> None:
        self._buffer_seconds = buffer_seconds
        self._reached = self._last_call = self._last_sound = now
        self._paused = False

    def fill(self, samples: Samples, now: float) -> Samples:
        """Takes what has come since the last call, and puts before it the silence that is due."""
        seconds = len(samples) / SAMPLE_RATE
        if now - self._last_call > self._buffer_seconds:
            # The buffer may have overrun. Silence in its place would hide the loss.
            self._reached = now - seconds
        self._last_call = now
        self._paused = self._paused or (not seconds and now - self._last_sound > _SECONDS_UNTIL_PAUSED)
        missing = max(0, round((now - seconds - self._reached) * SAMPLE_RATE)) if self._paused else 0
        self._reached += missing / SAMPLE_RATE + seconds
        if seconds:
            self._last_sound, self._paused = now, False
        return np.concatenate([np.zeros(missing, np.float32), samples])
