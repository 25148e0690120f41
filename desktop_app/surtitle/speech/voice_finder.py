"""Says whose voice spoke some words of one source."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil, floor

import numpy as np

from surtitle.api.speech import Samples, Word
from surtitle.speech.clips import Clip
from surtitle.speech.events import UNCLEAR
from surtitle.speech.sentences import text_of
from surtitle.speech.speakers import Speakers, VoicePrint
from surtitle.speech.voice import FRAME

# All in seconds. Windows lie on a grid, so that a growing sentence needs a print only for its newest one.
_WINDOW, _STEP = 1.5, 0.75
_LEAST_SECONDS, _LONGEST_CLIP = 0.1, 2.0
_SHORTEST_GAP, _SHORTEST_SIDE, _LONGEST_SIDE = 0.25, 0.5, 6
# Splitting a sentence does more harm than giving a few words to the wrong voice.
_MARGIN_INSIDE_A_SENTENCE = 0.15
_FEWEST_FRAMES, _FRAMES_AROUND_SPEECH = 10, 3


class VoiceFinder:
    def __init__(self, prints: Callable[[Sequence[Samples]], Samples | None], speakers: Speakers) -> None:
        """`prints` gives None once the voice model has failed."""
        self._sound = Clip()
        self._prints, self._speakers = prints, speakers
        self._known: dict[tuple[float, float], Samples] = {}

    def voice_of(self, words: Sequence[Word]) -> int | None:
        heard = self._print_of_caption(words)
        return self._speakers.voice_of(heard) if heard else None

    def learn(self, caption: int, words: Sequence[Word], voice: int) -> None:
        if heard := self._print_of_caption(words):
            self._speakers.learn(caption, heard, voice)

    def listen_to(self, sound: Clip) -> None:
        """It holds the words that are asked about. The prints of earlier sound are let go."""
        self._sound = sound
        if len(sound):
            self._known = {span: each for span, each in self._known.items() if span[1] > sound.times[0]}

    def first_change(self, words: Sequence[Word]) -> int:
        """How many words the first voice speaks before another does, or 0."""
        breaks = [
            at
            for at, (last, following) in enumerate(pairwise(words), 1)
            if following.start - last.end >= _SHORTEST_GAP or not last.text[-1:].isalnum()
        ]
        for at in breaks:
            last, start = words[at - 1], words[at].start
            end = next(
                (words[each - 1].end for each in breaks if words[each - 1].end - start >= _WINDOW), words[-1].end
            )
            sides = (max(words[0].start, last.end - _LONGEST_SIDE), last.end), (start, min(end, start + _LONGEST_SIDE))
            if all(end - start >= _SHORTEST_SIDE for start, end in sides):
                before, after = (self._print_of(*each) for each in sides)
                margin = 0 if last.text.endswith(tuple(".。!！")) else _MARGIN_INSIDE_A_SENTENCE
                if before and after and self._speakers.are_strangers(before, after, margin):
                    return at
        return 0

    def _print_of_caption(self, words: Sequence[Word]) -> VoicePrint | None:
        heard = self._print_of(words[0].start, words[-1].end)
        # What was not understood may be a laugh, or several people. It must not pass for a new speaker.
        return replace(heard, seconds=_LEAST_SECONDS) if heard and text_of(words) == UNCLEAR else heard

    def _print_of(self, start: float, end: float) -> VoicePrint | None:
        steps = range(ceil(start / _STEP), floor((end - _WINDOW) / _STEP) + 1)
        windows = [(step * _STEP, step * _STEP + _WINDOW) for step in steps if end - start > _LONGEST_CLIP]
        spans = [each for each in windows if self._sound.between(*each).spoken_seconds >= _WINDOW / 3]
        spans = spans or [(floor(10 * start) / 10, ceil(10 * min(end, start + _LONGEST_CLIP - 0.2)) / 10)]
        if missing := [each for each in spans if each not in self._known]:
            if (prints := self._prints([self._speech_between(*each) for each in missing])) is None:
                return None
            self._known.update(zip(missing, prints, strict=True))
        seconds = max(_LEAST_SECONDS, self._sound.between(start, end).spoken_seconds)
        return VoicePrint(np.mean([self._known[each] for each in spans], axis=0), seconds)

    def _speech_between(self, start: float, end: float) -> Samples:
        """Without the pauses, in which every speaker of a room sounds alike."""
        clip = self._sound.between(start, end)
        near = np.convolve([*clip.spoken, False], np.ones(2 * _FRAMES_AROUND_SPEECH + 1))[_FRAMES_AROUND_SPEECH:]
        frames = clip.frames[near[: len(clip)] > 0] if clip.spoken.sum() >= _FEWEST_FRAMES else clip.frames
        return np.resize(frames, max(frames.size, _FEWEST_FRAMES * FRAME))
