"""Gives each word that was heard its time on the meeting's clock."""

from collections.abc import Iterable

import numpy as np

from surtitle.api.speech import Heard, Word
from surtitle.speech.clips import Clip
from surtitle.speech.events import UNCLEAR
from surtitle.speech.voice import FRAMES_A_SECOND
from surtitle.speech.words import words_in

# In seconds. A recogniser starts a word as soon as the last has ended, whatever noise lies between them.
_SLOWEST_WORD, _SLOWEST_LETTER = 0.4, 0.1
# Less is most often a cough, or a hesitation.
_SHORTEST_UNCLEAR, _SHORTEST_UNCLEAR_IN_A_SENTENCE = 0.7, 1.5


def timed_words(heard: Heard, clip: Clip) -> list[Word]:
    """Speech that was not understood counts as a word."""
    texts, (starts, ends) = words_in(heard.text.strip()), _letter_times(heard.words)
    if len(starts) < _letters(heard.text):
        starts, ends = _spread(_letters(heard.text), clip)
    words, at = list[Word](), 0
    for text in texts:
        if count := _letters(text):
            end = ends[at + count - 1]
            times = clip.time_of_word(max(starts[at], end - _SLOWEST_WORD - count * _SLOWEST_LETTER), end)
        else:
            times = (words[-1].end,) * 2 if words else (clip.time_at(0),) * 2
        words.append(Word(text, *times))
        at += count
    for start, end in heard.unclear:
        span = clip.between(clip.time_at(start), clip.time_at(end))
        place = sum(word.end <= clip.time_at(end) for word in words)
        interrupts = place and words[place - 1].text[-1] not in ".?!。？！]"
        if span.spoken_seconds >= (_SHORTEST_UNCLEAR_IN_A_SENTENCE if interrupts else _SHORTEST_UNCLEAR):
            words.insert(place, Word(f" {UNCLEAR}", clip.time_at(start), clip.time_at(end)))
    return words


def _letters(text: str) -> int:
    """Punctuation has no sound, although a recogniser gives it the pause that follows."""
    return sum(map(str.isalnum, text))


def _letter_times(pieces: Iterable[Word]) -> tuple[list[float], list[float]]:
    edges = [np.linspace(each.start, each.end, _letters(each.text) + 1) for each in pieces]
    return [time for each in edges for time in each[:-1]], [time for each in edges for time in each[1:]]


def _spread(letters: int, clip: Clip) -> tuple[list[float], list[float]]:
    frames = np.flatnonzero(clip.spoken) if clip.spoken.any() else np.arange(len(clip))
    edges = list(frames[np.linspace(0, len(frames) - 1, letters + 1).round().astype(int)] / FRAMES_A_SECOND)
    return edges[:-1], edges[1:]
