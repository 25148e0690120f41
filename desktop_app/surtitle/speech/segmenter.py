"""Cuts one source's audio into utterances. Its clock is the audio itself."""

from dataclasses import dataclass, field

import numpy as np

from surtitle.api.speech import Samples
from surtitle.speech.voice import FRAMES_A_SECOND, AudioFrame


def _frames(seconds: float) -> int:
    return round(seconds * FRAMES_A_SECOND)


_LEAD_IN, _LEAD_OUT = _frames(0.4), _frames(0.3)
_PAUSE = _frames(0.3)
_LONG_PAUSE = _frames(0.8)
_LONGEST, _EARLIEST_FORCED_CUT = _frames(12), _frames(8)
_VOWEL = 4
# Whispering is known only after a few syllables.
_LONGEST_ONSET = _frames(0.8)
# A breath, an echo or the room is this much quieter than the speaker.
_BELOW_THE_SPEAKER = 30


@dataclass(eq=False)
class Utterance:
    offset: float
    """The time of its first frame."""
    frames: list[AudioFrame] = field(default_factory=list)
    spoken: range = range(0)
    """The frames from the first sound of the voice to the last."""
    closed_at: float | None = None
    runs_on: bool = False
    """It was cut for its length, and the next one continues it."""

    @property
    def start(self) -> float:
        return self.offset + self.spoken.start / FRAMES_A_SECOND

    @property
    def end(self) -> float:
        return self.offset + self.spoken.stop / FRAMES_A_SECOND

    @property
    def closed(self) -> bool:
        return self.closed_at is not None

    @property
    def paused(self) -> bool:
        """A cut is proposed, or made."""
        return self.closed or len(self.frames) - self.spoken.stop >= _PAUSE

    @property
    def may_be_cut_short(self) -> bool:
        """Its latest words may yet go to the next utterance."""
        return not self.closed and self.spoken.stop > _EARLIEST_FORCED_CUT

    @property
    def audible(self) -> list[AudioFrame]:
        return self.frames[: self.spoken.stop + _LEAD_OUT]

    @property
    def samples(self) -> Samples:
        return np.concatenate([frame.samples for frame in self.audible])


class Segmenter:
    """No frame goes into two utterances, and no frame of speech into none."""

    def __init__(self, offset: float = 0) -> None:
        self._held = Utterance(offset)
        self._loudest = -np.inf
        self._run = 0

    @property
    def now(self) -> float:
        return self._held.offset + len(self._held.frames) / FRAMES_A_SECOND

    @property
    def open(self) -> Utterance | None:
        return self._held if self._held.spoken else None

    def feed(self, frames: list[AudioFrame]) -> list[Utterance]:
        """Returns the utterances that have closed."""
        closed = []
        for frame in frames:
            self._held.frames.append(frame)
            if not self._held.spoken:
                self._await_a_voice()
            elif (cut := self._follow_the_voice()) is not None:
                closed += self._close(cut)
        return closed

    def flush(self) -> list[Utterance]:
        return self._close(len(self._held.frames)) if self.open else []

    def _await_a_voice(self) -> None:
        held = self._held
        if len(held.frames) >= _VOWEL and all(frame.voiced for frame in held.frames[-_VOWEL:]):
            self._loudest, self._run = max(frame.level for frame in held.frames[-_VOWEL:]), _VOWEL
            first = len(held.frames) - _VOWEL
            while first and held.frames[first - 1].active and held.frames[first - 1].level > self._loudest - 20:
                first -= 1
            held.spoken = range(min(first, _LEAD_IN), len(held.frames) - max(0, first - _LEAD_IN))
            self._drop(max(0, first - _LEAD_IN))
        elif len(held.frames) > _LEAD_IN + _LONGEST_ONSET:
            self._drop(1)

    def _drop(self, count: int) -> None:
        del self._held.frames[:count]
        self._held.offset += count / FRAMES_A_SECOND

    def _follow_the_voice(self) -> int | None:
        """Returns where to cut, once that is certain."""
        held = self._held
        frame, count = held.frames[-1], len(held.frames)
        heard = frame.active and frame.level > self._loudest - _BELOW_THE_SPEAKER
        self._run = self._run + 1 if heard else 0
        if heard and frame.voiced:
            self._loudest = max(self._loudest - 0.05, frame.level)
        # Consonants count only near a vowel, so that typing keeps nothing open.
        if self._run >= 2 and self._vowel_within(_PAUSE):
            held.spoken = range(held.spoken.start, count)
        quiet = count - held.spoken.stop
        if quiet >= _LONG_PAUSE:
            return held.spoken.stop + _LEAD_OUT
        if count >= _LONGEST and quiet < _PAUSE:
            held.runs_on = True
            return self._quietest_point()
        return None

    def _vowel_within(self, count: int) -> bool:
        threshold = self._loudest - _BELOW_THE_SPEAKER
        vowels = "".join("v" if each.voiced and each.level > threshold else " " for each in self._held.frames[-count:])
        return "vvv" in vowels

    def _quietest_point(self) -> int:
        levels = np.array([frame.level for frame in self._held.frames[_EARLIEST_FORCED_CUT:]])
        width = _frames(0.2)
        return _EARLIEST_FORCED_CUT + int(np.convolve(levels, np.ones(width), "valid").argmin()) + width // 2

    def _close(self, cut: int) -> list[Utterance]:
        done = self._held
        done.closed_at = self.now
        done.frames, rest = done.frames[:cut], done.frames[cut:]
        done.spoken = range(done.spoken.start, min(cut, done.spoken.stop))
        self._held = Utterance(done.offset + len(done.frames) / FRAMES_A_SECOND, spoken=range(done.runs_on))
        # What followed the cut is heard again, because a quieter speaker may have begun in it.
        return [done, *self.feed(rest)]
