"""Turns what the recogniser hears of one source, again and again, into sentences that grow and then stay."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import inf

from surtitle.api.speech import Word
from surtitle.speech.events import UNCLEAR, Caption, Removed, Speaker, Wording
from surtitle.speech.sentences import first_break, goes_on, seconds_to_wait, text_of
from surtitle.speech.voice_finder import VoiceFinder
from surtitle.speech.words import (
    agreed,
    is_unfinished,
    joined,
    letters_of,
    only_fillers,
    seems_unfinished,
    without_ending,
)

_LOOK_AHEAD = 2
# How much of an open sentence is heard again with what follows it. More would delay the new words.
_SECONDS_HEARD_AGAIN = 3.0
_SECONDS_BEFORE_A_WORD = 2.0
_CLEAN_CUT_SECONDS = 0.25


@dataclass(frozen=True)
class Sentence:
    """A caption that has yet to be translated."""

    caption: Caption
    whole: bool
    """It is final, or will be if the pause lasts."""


Changes = Iterator[Sentence | Removed]


class Stabiliser:
    """A word settles when two hearings in a row agree on it. The recogniser is then held to it.

    An utterance's last sentence stays open, and its end is heard again with the next utterance.
    """

    def __init__(self, speaker: Speaker, ids: Iterator[int], voices: VoiceFinder | None = None) -> None:
        self.language = ""
        """That of the latest words."""
        self.heard_from = -inf
        """The sound before this time is not to be heard again."""
        self.has_word_times = True
        """Without true ones, sound cannot be cut between two words, so none is heard with the next utterance."""
        self.deadline = inf
        """The open sentence has ended unless somebody speaks by then."""
        self._speaker, self._ids, self._voices = speaker, ids, voices
        self._open: Caption | None = None
        self._previous = ""
        self._words: list[Word] = []
        self._carried: list[Word] = []
        """The words from earlier utterances, as they were heard then."""
        # Each counts words from the first.
        self._unheard = self._finalised = self._settled = 0

    @property
    def start(self) -> float:
        """Of the sound that is still needed."""
        return min([self.heard_from, *(word.start for word in self._words[:1])])

    @property
    def heard_end(self) -> float:
        return self._words[-1].end if self._words else -inf

    @property
    def settled(self) -> str:
        """What the sound begins with. It is for the recogniser to say again whether a sentence ended at the pause."""
        text = text_of(self._words[self._unheard : self._settled]).partition(UNCLEAR)[0].rstrip()
        return without_ending(text) if self._settled == len(self._carried) else text

    @property
    def before(self) -> str:
        return joined(self._previous, text_of(self._words[: self._unheard]))

    @property
    def language_so_far(self) -> str:
        return self.language if self._words else ""

    @property
    def expects_more(self) -> bool:
        return seems_unfinished(text_of(self._carried), self.language)

    @property
    def has_no_news(self) -> bool:
        """The words are still only those of earlier utterances."""
        return bool(self._carried) and _count_of(self._carried, self._words) == len(self._words)

    @property
    def is_committed(self) -> bool:
        """The language can change only at a pause."""
        return bool(self._finalised or self._carried)

    def revise(self, words: Sequence[Word], language: str, paused: bool, may_settle: bool = True) -> Changes:
        """Takes all that was heard from `heard_from` on."""
        if words and language != self.language and not self.is_committed:
            self.language, self._words, self._settled, self._previous = language, [], 0, ""
        earlier, self._words = self._words, self._with_the_earlier(words)
        if (seam := _count_of(self._carried, self._words)) < len(self._words):
            if seam > self._finalised and goes_on(self._words[:seam], self._words[seam], self.language):
                self._words[seam - 1] = replace(self._words[seam - 1], text=self._words[seam - 1].text.rstrip(".。"))
            if not paused and len(self._words) > self._finalised:
                self._words[-1] = replace(self._words[-1], text=without_ending(self._words[-1].text))
        count = len(self._words)
        self._settled = sure = max(min(self._settled, count), self._finalised, self._unheard)
        if may_settle:
            same = agreed(*([word.text for word in each] for each in (earlier, self._words)))
            self._settled = max(self._settled, min(same, count - _LOOK_AHEAD))
            # An ending at the seam has been heard twice already: alone, and now with what follows.
            past_the_seam = seam + _LOOK_AHEAD if 0 < seam <= count - _LOOK_AHEAD else 0
            sure = count if paused else max(self._settled, past_the_seam)
        yield from self._finalise(sure)
        yield from self._show(len(self._words), paused)

    def end_utterance(self, end: float, runs_on: bool = False) -> Changes:
        """Its last hearing stands, and its last sentence stays open."""
        has_news = self._words != self._carried
        yield from self._finalise(len(self._words))
        self._drop_finals()
        self._carried, self._settled = list(self._words), len(self._words)
        if (text := text_of(self._words)) == UNCLEAR or only_fillers(text, self.language):
            yield from self.close(end)
        elif has_news:
            self.deadline = end + max(seconds_to_wait(text, self.language, self.has_word_times), runs_on)
            if self.has_word_times:
                self._shorten_what_is_heard_again()
            else:
                self._unheard, self.heard_from = len(self._words), end
            yield from self._show(len(self._words), paused=not runs_on)

    def close(self, until: float) -> Changes:
        """The words so far are final, and the sound before `until` is done with."""
        yield from self._finalise(len(self._words))
        yield from self._show(len(self._words), final=True)
        self._words, self._carried = [], []
        self._unheard = self._finalised = self._settled = 0
        self.heard_from, self.deadline = max(self.heard_from, until), inf

    def forget_after(self, time: float) -> float:
        """Those words were heard in the wrong language. Returns the time, moved past any that have to stay."""
        staying = max(self._finalised, _count_of(self._carried, self._words))
        count = max(staying, _count_before(time, self._words))
        self._words, self._settled = self._words[:count], min(self._settled, count)
        return max(time, self._words[staying - 1].end) if staying else time

    def _with_the_earlier(self, heard: Sequence[Word]) -> list[Word]:
        """Earlier utterances' words stay as they were if the recogniser skips them, or hears nothing after them."""
        fixed = self._words[: max(self._unheard, self._finalised)]
        rest = heard[_count_of(fixed[self._unheard :], heard) :]
        carried = self._carried[_count_of(fixed, self._carried) :]
        if (again := _count_of(carried, rest)) in (0, len(rest)):
            rest = _followed_by(carried, rest[again:])
        return _followed_by(fixed, rest)

    def _finalise(self, sure: int) -> Changes:
        while count := first_break(self._words[self._finalised : sure], self.language, self._voices):
            yield from self._show(self._finalised + count, final=True)
            self._finalised += count
            self._settled = max(self._settled, self._finalised)
            last, following = self._words[self._finalised - 1 : self._finalised + 1]
            is_clean = self.has_word_times and following.start - last.end >= _CLEAN_CUT_SECONDS
            if is_clean or last.text.strip() == UNCLEAR:
                sure -= self._finalised
                self._drop_finals()

    def _drop_finals(self) -> None:
        if not (count := self._finalised):
            return
        if count > self._unheard:
            self._hear_from_word(count)
        self._words, self._carried = self._words[count:], self._carried[_count_of(self._words[:count], self._carried) :]
        self._unheard, self._settled, self._finalised = max(0, self._unheard - count), self._settled - count, 0

    def _shorten_what_is_heard_again(self) -> None:
        """It begins at the widest gap between two words that leaves enough."""
        words, end = self._words, self._words[-1].end
        self._unheard = min(self._unheard, len(words) - 1)
        if end - words[self._unheard].start > _SECONDS_HEARD_AGAIN:
            places = range(self._unheard + 1, len(words))
            fitting = [at for at in places if 0.5 < (end - words[at].start) / _SECONDS_HEARD_AGAIN <= 1] or places[-1:]
            if fitting:
                self._unheard = max(fitting, key=lambda at: words[at].start - words[at - 1].end)
                self._hear_from_word(self._unheard)
        # With music on both sides of a few words, a hearing would outgrow Whisper's 30 s.
        self.heard_from = max(self.heard_from, words[self._unheard].start - _SECONDS_BEFORE_A_WORD)

    def _hear_from_word(self, at: int) -> None:
        end = self._words[at - 1].end
        self.heard_from = (end + self._words[at].start) / 2 if at < len(self._words) else end

    def _show(self, until: int, paused: bool = True, final: bool = False) -> Changes:
        words = self._words[self._finalised : until]
        text = text_of(words)
        if only_fillers(text, self.language):
            if final and self._open:
                yield Removed(self._open.id)
        else:
            voice = self._voices.voice_of(words) if self._voices else None
            # A sentence keeps its voice when the voice model fails, or is stopped.
            voice = voice or (self._open.voice if self._open else None)
            if self._open and self._open.voice != voice:
                yield Removed(self._open.id)
                self._open = None
            settled = len(text) if final else len(text_of(words[: max(0, self._settled - self._finalised)]))
            caption_id, start = self._open.id if self._open else next(self._ids), words[0].start
            end, source = max(words[-1].end, start + 0.1), Wording(self.language, text, settled)
            self._open = Caption(caption_id, start, end, source, (), self._speaker, final, voice)
            if final:
                self._open = replace(self._open, words=(replace(words[0], text=words[0].text.lstrip()), *words[1:]))
                self._previous = self._previous if text == UNCLEAR else text
                if self._voices and voice:
                    self._voices.learn(caption_id, words, voice)
            yield Sentence(self._open, whole=final or (paused and not is_unfinished(text, self.language)))
        if final:
            self._open = None


def _count_of(known: Sequence[Word], heard: Sequence[Word]) -> int:
    """How many of the words now heard stand for those that were known. Not every recogniser can be held to them."""
    if [letters_of(each.text) for each in heard[: len(known)]] == [letters_of(each.text) for each in known]:
        return len(known)
    return _count_before(known[-1].end, heard)


def _count_before(time: float, words: Sequence[Word]) -> int:
    return sum(each.start + each.end < 2 * time for each in words)


def _followed_by(first: Sequence[Word], second: Sequence[Word]) -> list[Word]:
    """With a space between them, if their script has spaces."""
    if not (first and second):
        return [*first, *second]
    text = joined(first[-1].text, second[0].text.lstrip()).removeprefix(first[-1].text)
    return [*first, replace(second[0], text=text), *second[1:]]
