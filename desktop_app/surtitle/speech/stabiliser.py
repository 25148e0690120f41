"""Turns what the recogniser hears of one source, again and again, into sentences that grow and then stay."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from surtitle.api.speech import Heard
from surtitle.speech.events import Caption, Removed, Speaker, Wording
from surtitle.speech.words import (
    agreed,
    begins_a_repair,
    first_sentence,
    is_unfinished,
    joined,
    only_fillers,
    without_full_stop,
    words_in,
)

_LOOK_AHEAD = 2
_SURE_OF_THE_LANGUAGE = 0.5
_SECONDS_TO_REPAIR = 1.5
_LONGEST_SENTENCE_SECONDS = 16


@dataclass(frozen=True)
class HeardSpan:
    """The audio that was heard."""

    start: float
    end: float
    paused: bool = True
    may_settle: bool = True
    runs_on: bool = False


@dataclass(frozen=True)
class Sentence:
    """A caption that has yet to be translated."""

    caption: Caption
    whole: bool
    """It is final, or will be if the pause lasts."""


class Stabiliser:
    """A word settles when two hearings in a row agree on it. The recogniser is then held to it."""

    def __init__(self, speaker: Speaker, ids: Iterator[int]) -> None:
        self.language: str | None = None
        """That of the utterance in progress."""
        self.carried = ""
        """The start of the open sentence, from an earlier utterance."""
        self._speaker = speaker
        self._ids = ids
        self._open: Caption | None = None
        self._last_final: Caption | None = None
        self._start: float | None = None
        self._words: list[str] = []
        self._settled = self._finalised = 0

    @property
    def settled(self) -> str:
        return "".join(self._words[: self._settled])

    @property
    def is_committed(self) -> bool:
        """Part of the utterance is final, so its language cannot change any more."""
        return bool(self._finalised)

    def revise(self, heard: Heard, stretch: HeardSpan) -> Iterator[Sentence | Removed]:
        words = words_in(heard.text if stretch.paused else without_full_stop(heard.text))
        if heard.language != self.language:
            self.language, self._words, self._settled = heard.language, [], 0
        if stretch.may_settle and heard.certainty >= _SURE_OF_THE_LANGUAGE:
            self._settled = max(self._settled, min(agreed(self._words, words), len(words) - _LOOK_AHEAD))
        self._words = words
        yield from self._finalise_sentences(self._settled, stretch)
        yield from self._show(len(words), stretch, final=False)

    def finish(self, heard: Heard, stretch: HeardSpan) -> Iterator[Sentence | Removed]:
        self.language = heard.language if heard.text else self.language or heard.language
        self._words = words_in(heard.text)
        self._settled = len(self._words)
        yield from self._finalise_sentences(self._settled, stretch)
        began = stretch.start if self._start is None else self._start
        if stretch.runs_on and stretch.end - began < _LONGEST_SENTENCE_SECONDS:
            self.carried, self._start = self._text(self._settled), began
        else:
            yield from self._show(self._settled, stretch, final=True)
            self._start = None
        if not self.carried:
            self.language = self._start = None
        self._words, self._settled, self._finalised = [], 0, 0

    def break_off(self, stretch: HeardSpan) -> Iterator[Sentence | Removed]:
        """No more will be heard, so the words so far are final."""
        if self.language:
            yield from self.finish(Heard("".join(self._words), self.language), stretch)

    def _finalise_sentences(self, settled: int, stretch: HeardSpan) -> Iterator[Sentence | Removed]:
        assert self.language
        if self._words[:settled] and not self._finalised and self._carried_was_whole():
            yield from self._show(0, replace(stretch, end=stretch.start), final=True)
            self._start = None
        while count := first_sentence(self._words[self._finalised : settled], self.language):
            share = len("".join(self._words[: self._finalised + count])) / len("".join(self._words))
            end = max(self._start or 0, stretch.start + share * (stretch.end - stretch.start))
            yield from self._show(self._finalised + count, replace(stretch, end=end), final=True)
            self._finalised, self._start = self._finalised + count, end

    def _carried_was_whole(self) -> bool:
        """The recogniser ends everything with a full stop. How it goes on shows whether that was one."""
        carried, first = self.carried, self._words[0]
        stops = carried.endswith(tuple(".。?？!！")) and not is_unfinished(carried, self.language or "")
        return stops and not first[0].islower() and first != "I"

    def _text(self, until: int) -> str:
        text = "".join(self._words[self._finalised : until]).strip()
        return joined(without_full_stop(self.carried) if text else self.carried, text)

    def _show(self, until: int, stretch: HeardSpan, final: bool) -> Iterator[Sentence | Removed]:
        assert self.language
        yield from self._take_back_what_is_repaired(min(until, self._settled), stretch)
        text = self._text(until)
        if only_fillers(text, self.language):
            if final and self._open:
                yield Removed(self._open.id)
        else:
            source = Wording(self.language, text, len(self._text(min(until, self._settled))))
            start = stretch.start if self._start is None else self._start
            caption_id = self._open.id if self._open else next(self._ids)
            self._open = Caption(caption_id, start, max(stretch.end, start + 0.1), source, (), self._speaker, final)
            yield Sentence(self._open, whole=final or (stretch.paused and not is_unfinished(text, self.language)))
        if final:
            self._last_final = self._open if self._open and self._open.final else None
            self._open, self.carried = None, ""

    def _take_back_what_is_repaired(self, settled: int, stretch: HeardSpan) -> Iterator[Removed]:
        """After a sentence has ended, "er, the day after tomorrow" opens it again."""
        last, text = self._last_final, self._text(settled)
        if (
            last
            and last.source.language == self.language
            and stretch.start - last.end < _SECONDS_TO_REPAIR
            and stretch.end - last.start < _LONGEST_SENTENCE_SECONDS
            and not last.source.text.endswith(("?", "？"))
            and begins_a_repair(text, last.source.language)
            and not only_fillers(text, last.source.language)
        ):
            self.carried = joined(f"{without_full_stop(last.source.text)},", self.carried)
            self._start, self._last_final = last.start, None
            yield Removed(last.id)
