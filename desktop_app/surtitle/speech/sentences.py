"""Where one caption ends and the next begins: by the words, their times and the voices."""

from collections.abc import Sequence
from typing import Protocol

from surtitle.api.speech import Word
from surtitle.speech.events import UNCLEAR
from surtitle.speech.words import continues, is_unfinished, seems_unfinished, sentence_ends

_FEWEST_WORDS_OF_A_CLAUSE = 5
# All in seconds.
_BREATH = 0.25
_WAIT, _WAIT_IN_MID_SENTENCE = 2.0, 5.0
_LONGEST, _EARLIEST_FORCED_BREAK = 25, 8
_WORTH_OF_A_COMMA = 0.4


class VoiceChanges(Protocol):
    def first_change(self, words: Sequence[Word]) -> int:
        """How many words the first voice speaks before another does, or 0."""


def text_of(words: Sequence[Word]) -> str:
    return "".join(word.text for word in words).strip()


def seconds_to_wait(text: str, language: str, is_heard_again: bool) -> float:
    """How long a pause after these words may be, and still lie inside their sentence."""
    if text.endswith(("?", "？")):
        return 0
    return _WAIT_IN_MID_SENTENCE if seems_unfinished(text, language) else _WAIT if is_heard_again else 0


def goes_on(words: Sequence[Word], following: Word, language: str) -> bool:
    """Whatever full stop the recogniser has put between them."""
    return following.text.lstrip()[:1].islower() or is_unfinished(text_of(words), language)


def first_break(words: Sequence[Word], language: str, voices: VoiceChanges | None = None) -> int:
    """How many words make a caption that others follow, or 0."""
    if len(words) < 2:
        return 0
    texts = [word.text for word in words]
    unclear = next((max(1, at) for at, text in enumerate(texts) if text.strip() == UNCLEAR), 0)
    ends = sentence_ends(texts[: unclear or None], language)
    if (count := next(ends, 0)) and _runs_into_the_next(words, count, language):
        count = next(ends, 0)
    count = count or unclear
    sentence = words[: count or None]
    if voices and (change := voices.first_change(sentence)):
        count, sentence = change, words[:change]
    return _forced_break(sentence, language) or count


def _runs_into_the_next(words: Sequence[Word], count: int, language: str) -> bool:
    """A full stop is only the recogniser's guess, so a caption takes a second sentence where there is doubt."""
    last, is_long = words[count - 1], count >= _FEWEST_WORDS_OF_A_CLAUSE
    in_one_breath = is_long and words[count].start - last.end < _BREATH
    return not last.text.endswith(("?", "？")) and (in_one_breath or continues(text_of(words[count:]), language))


def _forced_break(words: Sequence[Word], language: str) -> int:
    def merit(at: int) -> tuple[bool, bool, bool, float]:
        last = words[at - 1]
        gap = words[at].start - last.end + _WORTH_OF_A_COMMA * (not last.text[-1:].isalnum())
        hangs = last.text[-1:].isalnum() and seems_unfinished(last.text, language)
        return last.end - start <= _LONGEST, last.end - start >= _EARLIEST_FORCED_BREAK, not hangs, gap

    start = words[0].start
    return max(range(1, len(words)), key=merit, default=0) if words[-1].end - start > _LONGEST else 0
