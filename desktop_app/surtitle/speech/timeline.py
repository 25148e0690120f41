"""Places a device's blocks on the meeting's clock, and finds the gaps between them.

A block that arrives late may have waited in a buffer, or may follow sound that was lost. Only the next blocks tell
which: after a wait they catch up, and after a loss they stay late.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

import numpy as np

from surtitle.api.speech import SAMPLE_RATE, Samples
from surtitle.speech.sources import Chunk

# All in seconds.
_SHORTEST_GAP = 0.3
_CATCHING_UP = 0.05
_STEADY_FOR = 0.5
_DRIFT = 0.1
# Shorter gaps become silence, because a track takes a small jump for jitter.
_LONGEST_FILLED = 1.0


@dataclass(frozen=True)
class Gap:
    start: float
    seconds: float


class Timeline:
    def __init__(self) -> None:
        self._position = 0.0
        self._held: list[Samples] = []
        self._held_seconds = self._steady_seconds = 0.0
        self._least_lag = self._lag_to_beat = inf

    def place(self, arrived: float, samples: Samples) -> Iterator[Chunk | Gap]:
        """`arrived` is when the block would have begun, had it not waited."""
        lag, seconds = arrived - self._position - self._held_seconds, len(samples) / SAMPLE_RATE
        if lag < _SHORTEST_GAP:
            yield from self._release()
            yield self._next(_without_drift(samples, lag))
            return
        self._held.append(samples)
        self._held_seconds += seconds
        self._steady_seconds += seconds
        self._least_lag = min(self._least_lag, lag)
        if lag < self._lag_to_beat - _CATCHING_UP:
            self._lag_to_beat, self._steady_seconds = lag, 0.0
        elif self._steady_seconds >= _STEADY_FOR:
            yield from self.flush()

    def flush(self) -> Iterator[Chunk | Gap]:
        """Gives up what is held back, for when no more blocks will follow it."""
        if self._steady_seconds > 2 * _CATCHING_UP:
            yield from self._pass_over(self._least_lag)
        yield from self._release()

    def _pass_over(self, seconds: float) -> Iterator[Chunk | Gap]:
        if self._position:  # Otherwise it is the time that the device took to start.
            yield Gap(self._position, seconds)
        if self._position and seconds <= _LONGEST_FILLED:
            yield self._next(np.zeros(round(seconds * SAMPLE_RATE), np.float32))
        else:
            self._position += seconds

    def _release(self) -> list[Chunk]:
        held, self._held = self._held, []
        self._held_seconds = self._steady_seconds = 0.0
        self._least_lag = self._lag_to_beat = inf
        return list(map(self._next, held))

    def _next(self, samples: Samples) -> Chunk:
        chunk = Chunk(self._position, samples)
        self._position += len(samples) / SAMPLE_RATE
        return chunk


def _without_drift(samples: Samples, lag: float) -> Samples:
    """A device's clock is a little off, which would add up to a gap. A sample more or less in a block is not heard."""
    if lag > _DRIFT:
        return np.append(samples, samples[-1:])
    return samples[:-1] if lag < -_DRIFT and len(samples) > 1 else samples
