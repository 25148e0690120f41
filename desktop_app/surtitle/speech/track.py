"""One source, from its audio to its untranslated lines. It decides what the recogniser should hear next."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace

from surtitle.api import Language
from surtitle.api.speech import Heard, Hearing, Samples
from surtitle.speech.echo import Loudness, without_echo
from surtitle.speech.events import Removed
from surtitle.speech.segmenter import Segmenter, Utterance
from surtitle.speech.sources import AudioSource, Chunk
from surtitle.speech.spoken_language import SpokenLanguages
from surtitle.speech.stabiliser import HeardSpan, Sentence, Stabiliser
from surtitle.speech.voice import VoiceMeter
from surtitle.speech.words import is_unfinished, without_full_stop

_GAP_SECONDS = 0.5
_FIRST_WORDS_SECONDS = 0.9
_NOTHING = Heard("", "en")


@dataclass(frozen=True)
class Turn:
    """One use of the recogniser."""

    track: "Track"
    utterance: Utterance
    stretch: HeardSpan
    hearing: Hearing | None
    """None if it was all echo."""

    @property
    def is_overtaken(self) -> bool:
        """It was for a partial caption, and the speaker has paused since."""
        return self.utterance.paused and not self.is_whole

    @property
    def is_whole(self) -> bool:
        return self.stretch.paused and self.stretch.end == self.utterance.end


class Track:
    def __init__(self, source: AudioSource, ids: Iterator[int], language: Language | None) -> None:
        self.source = source
        self.language = language
        self.loudness = Loudness()
        self.loudspeakers: Loudness | None = None
        """For a microphone that may hear them."""
        self.waiting: deque[tuple[Utterance, Samples | None]] = deque()
        self._meter = VoiceMeter()
        self._segmenter = Segmenter()
        self._stabiliser = Stabiliser(source.speaker, ids)
        self._languages = SpokenLanguages()
        self._last: tuple[Turn, Heard] | None = None

    @property
    def now(self) -> float:
        return self._segmenter.now

    def feed(self, chunk: Chunk) -> float | None:
        """Returns the level."""
        if chunk.start > self.now + _GAP_SECONDS or not self.now:
            self.flush()
            self._segmenter = Segmenter(chunk.start)
        frames = self._meter.frames(chunk.samples)
        closed = self._segmenter.feed(frames)
        self.loudness.add(frames, self.now)
        self.waiting += [(each, self._own_sound(each)) for each in closed]
        return max((frame.level for frame in frames), default=None)

    def flush(self) -> None:
        self.waiting += [(each, self._own_sound(each)) for each in self._segmenter.flush()]

    def final_turn(self) -> Turn | None:
        return self._turn(*self.waiting[0]) if self.waiting else None

    def early_turn(self, seconds_between: float | None) -> Turn | None:
        """For the utterance in progress: at once when it pauses, and else every so often."""
        utterance = self._segmenter.open
        if not (utterance and self.source.live):
            return None
        last = self._last[0] if self._last and self._last[0].utterance is utterance else None
        if utterance.paused:
            due = not (last and last.is_whole)
        elif seconds_between is None:
            due = False
        elif last:
            due = utterance.end >= last.stretch.end + seconds_between
        else:
            due = utterance.end >= utterance.start + _FIRST_WORDS_SECONDS
        return self._turn(utterance, self._own_sound(utterance)) if due else None

    def take(self, turn: Turn, heard: Heard | None) -> Iterator[Sentence | Removed]:
        heard = heard or _NOTHING
        self._last = turn, heard
        if not turn.utterance.closed:
            turn.utterance.unfinished = turn.is_whole and is_unfinished(heard.text, heard.language)
            if heard.text:
                yield from self._stabiliser.revise(heard, replace(turn.stretch, paused=turn.is_whole))

    def finish(self) -> Iterator[Sentence | Removed]:
        """Ends the oldest utterance, if all of it has been heard. That is often done before its pause is over."""
        if self._last and self.waiting and self._last[0].utterance is self.waiting[0][0] and self._last[0].is_whole:
            (turn, heard), (utterance, _) = self._last, self.waiting.popleft()
            self._languages.note(heard, utterance.end - utterance.start)
            yield from self._stabiliser.finish(heard, replace(turn.stretch, runs_on=utterance.runs_on))

    def break_off(self) -> Iterator[Sentence | Removed]:
        if self._last:
            yield from self._stabiliser.break_off(self._last[0].stretch)

    def _own_sound(self, utterance: Utterance) -> Samples | None:
        return without_echo(utterance, self.loudness, self.loudspeakers) if self.loudspeakers else utterance.samples

    def _turn(self, utterance: Utterance, samples: Samples | None) -> Turn:
        stretch = HeardSpan(utterance.start, utterance.end, utterance.paused, not utterance.may_be_cut_short)
        if samples is None:
            return Turn(self, utterance, stretch, None)
        stabiliser = self._stabiliser
        language = self.language.code if self.language else None
        if stabiliser.is_committed or (stabiliser.carried and not language):
            language = stabiliser.language
        leanings = self._languages.leanings(utterance.end - utterance.start, stabiliser.language)
        hearing = Hearing(
            samples,
            language,
            leanings,
            stabiliser.settled,
            stabiliser.language,
            without_full_stop(stabiliser.carried),
            finished=utterance.paused,
            thorough=not self.source.live,
        )
        return Turn(self, utterance, stretch, hearing)
