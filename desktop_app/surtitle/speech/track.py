"""One source, from its audio to its untranslated lines. It decides what the recogniser should hear next."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

from surtitle.api.speech import Heard, Hearing
from surtitle.speech.clips import Clip
from surtitle.speech.echo import Loudness, without_echo
from surtitle.speech.segmenter import Segmenter, Utterance
from surtitle.speech.sources import AudioSource, Chunk
from surtitle.speech.spoken_language import SpokenLanguages
from surtitle.speech.stabiliser import Changes, Sentence, Stabiliser
from surtitle.speech.voice import VoiceMeter
from surtitle.speech.voice_finder import VoiceFinder
from surtitle.speech.word_times import timed_words

_SURE_OF_THE_LANGUAGE, _CERTAIN_OF_THE_LANGUAGE = 0.5, 0.9
# In one utterance. After that the recogniser is held to a language, or it might report the same change for ever.
_MOST_CHANGES = 8
# All in seconds.
_GAP = 0.5
_FIRST_WORDS = 0.9
_TELLING_SPEECH, _SKIPPED_SPEECH = 3.0, 1.2
# A recogniser puts a full stop at any long silence, so a pause is cut down to this and the next utterance's lead-in.
# Where the words say that the sentence goes on, the lead-in is cut down too.
_KEPT_OF_A_PAUSE = 0.1
_NOTHING = Heard("", "en")


@dataclass(frozen=True)
class Turn:
    """One use of the recogniser."""

    track: "Track"
    utterance: Utterance
    end: float
    paused: bool
    """This and `end` are the utterance's, when the turn began."""
    may_settle: bool
    sound: Clip
    """From the start of the open sentence."""
    clip: Clip
    """The part of it that is heard."""
    hearing: Hearing | None
    """None if it was all echo."""

    @property
    def is_overtaken(self) -> bool:
        """It was for a partial caption, and the speaker has paused since."""
        return self.utterance.paused and not self.is_whole

    @property
    def is_whole(self) -> bool:
        return self.paused and self.end == self.utterance.end


class Track:
    def __init__(
        self, source: AudioSource, ids: Iterator[int], languages: SpokenLanguages, voices: VoiceFinder | None = None
    ) -> None:
        self.source = source
        self.languages = languages
        self.loudness = Loudness()
        self.loudspeakers: Loudness | None = None
        """For a microphone that may hear them."""
        self.waiting: deque[tuple[Utterance, Clip]] = deque()
        self._meter = VoiceMeter()
        self._segmenter = Segmenter()
        self._voices = voices
        self._stabiliser = Stabiliser(source.speaker, ids, voices)
        self._kept = Clip()
        """The open sentence's sound, from earlier utterances."""
        self._last: tuple[Turn, Heard] | None = None
        self._change: tuple[float, str] | None = None
        """When another language begins, and which. What comes before it has yet to be heard alone."""
        self._expected = ""
        """The language that has begun in this utterance."""
        self._changes_left = _MOST_CHANGES
        self._is_flowing = True

    @property
    def now(self) -> float:
        return self._segmenter.now

    def feed(self, chunk: Chunk) -> float | None:
        """Returns the level."""
        if chunk.start > self.now + _GAP or not self.now:
            self.flush()
            self._segmenter = Segmenter(chunk.start)
        self._is_flowing = True
        frames = self._meter.frames(chunk.samples)
        closed = self._segmenter.feed(frames)
        self.loudness.add(frames, self.now)
        self.waiting += [(each, self._own_sound(each)) for each in closed]
        return max((frame.level for frame in frames), default=None)

    def flush(self) -> None:
        """No more sound is coming, for now."""
        self._is_flowing = False
        self.waiting += [(each, self._own_sound(each)) for each in self._segmenter.flush()]

    def final_turn(self) -> Turn | None:
        return self._turn(*self.waiting[0]) if self.waiting else None

    def early_turn(self, seconds_between: float | None) -> Turn | None:
        """For the utterance in progress: at once when it pauses, and else every so often."""
        utterance = self._segmenter.open
        if not (utterance and self.source.live):
            return None
        last = self._last[0] if self._last and self._last[0].utterance is utterance else None
        if utterance.paused or self._change:
            due = not (last and last.is_whole)
        elif seconds_between is None:
            due = False
        elif last:
            due = utterance.end >= last.end + seconds_between
        else:
            due = utterance.end >= utterance.start + _FIRST_WORDS
        return self._turn(utterance, self._own_sound(utterance)) if due else None

    def take(self, turn: Turn, heard: Heard | None) -> Changes:
        return self._wanted(self._take(turn, heard or _NOTHING))

    def finish(self) -> Changes:
        """Ends the oldest utterance, if all of it has been heard, and a sentence that nobody has gone on with."""
        if self._last and self.waiting and self._last[0].utterance is self.waiting[0][0] and self._last[0].is_whole:
            yield from self._wanted(self._end_utterance(*self._last))
        coming = self.waiting[0][0] if self.waiting else self._segmenter.open
        if (coming.start if coming else self.now if self._is_flowing else inf) > self._stabiliser.deadline:
            yield from self.break_off()

    def break_off(self) -> Changes:
        """The words so far are final."""
        yield from self._wanted(self._stabiliser.close(self._stabiliser.heard_end))
        self._kept = Clip()

    def _wanted(self, changes: Changes) -> Changes:
        """Nobody reads a recording's sentences as they grow."""
        return (each for each in changes if self.source.live or (isinstance(each, Sentence) and each.caption.final))

    def _take(self, turn: Turn, heard: Heard) -> Changes:
        stabiliser, self._last = self._stabiliser, (turn, heard)
        if heard.changes_at is not None and self._changes_left:
            time = turn.clip.time_at(heard.changes_at)
            before = turn.clip.between(turn.utterance.offset, time)
            is_an_onset = before.spoken_seconds <= _GAP and before.spoken[-1:].any()
            time = stabiliser.forget_after(turn.utterance.offset if is_an_onset else time)
            self._change, self._last, self._changes_left = (time, heard.language), None, self._changes_left - 1
            if before.spoken.any() and not is_an_onset:
                return
        elif heard.text or turn.is_whole or self._change:
            stabiliser.has_word_times = bool(heard.words) if heard.text else stabiliser.has_word_times
            words, paused = timed_words(heard, turn.clip), turn.is_whole or bool(self._change)
            may_settle = turn.may_settle and heard.certainty >= _SURE_OF_THE_LANGUAGE
            yield from stabiliser.revise(words, heard.language, paused, may_settle)
            if not paused and self._stopped_at_the_pause(turn):
                self._last = None
                yield from self.break_off()
        if self._change:
            self.languages.note(heard, turn.clip.spoken_seconds)
            (time, self._expected), self._change, self._last = self._change, None, None
            # The utterance may have been cut for its length since, before the change.
            yield from stabiliser.close(min(time, turn.end))

    def _stopped_at_the_pause(self, turn: Turn) -> bool:
        """Whisper will often not go on past a sentence's end. The new speech is then best heard alone, and now."""
        is_skipped = turn.clip.between(turn.utterance.start).spoken_seconds >= _SKIPPED_SPEECH
        return is_skipped and self._stabiliser.has_no_news and not self._stabiliser.expects_more

    def _known_language(self, utterance: Utterance) -> str | None:
        """Asking again would only delay the words."""
        if self._stabiliser.is_committed:
            return self._stabiliser.language
        if self._last and self._last[0].utterance is utterance:
            turn, heard = self._last
            is_telling = heard.text and turn.clip.spoken_seconds >= _TELLING_SPEECH
            if is_telling and heard.certainty >= _CERTAIN_OF_THE_LANGUAGE and not self.languages.only:
                return heard.language
        return self.languages.only

    def _end_utterance(self, turn: Turn, heard: Heard) -> Changes:
        utterance, _ = self.waiting.popleft()
        self._last, self._expected, self._changes_left = None, "", _MOST_CHANGES
        self.languages.note(heard, turn.clip.spoken_seconds)
        yield from self._stabiliser.end_utterance(utterance.end, utterance.runs_on)
        if self._stabiliser.heard_end > utterance.start:
            self._kept = turn.sound.between(end=inf if utterance.runs_on else utterance.end + _KEPT_OF_A_PAUSE)
        self._kept = self._kept.between(self._stabiliser.start)

    def _own_sound(self, utterance: Utterance) -> Clip:
        samples = without_echo(utterance, self.loudness, self.loudspeakers) if self.loudspeakers else utterance.samples
        return Clip() if samples is None else Clip.of(utterance.offset, utterance.audible, samples)

    def _turn(self, utterance: Utterance, own: Clip) -> Turn:
        stabiliser = self._stabiliser
        own = own.between(utterance.start - _KEPT_OF_A_PAUSE) if stabiliser.expects_more else own
        sound = self._kept + own
        if self._voices:
            self._voices.listen_to(sound)
        clip = sound.between(stabiliser.heard_from, self._change[0] if self._change else inf)
        language = self._known_language(utterance)
        languages = (stabiliser.language,) if self._change and stabiliser.is_committed else self.languages.named
        if not self._changes_left:
            language = language or self._expected or stabiliser.language or _NOTHING.language
            languages = (language,)
        hearing = Hearing(
            clip.samples,
            language,
            self.languages.leanings(clip.spoken_seconds, self._expected or stabiliser.language_so_far),
            stabiliser.settled,
            stabiliser.language or None,
            stabiliser.before,
            finished=utterance.paused or bool(self._change),
            thorough=not self.source.live,
            languages=languages,
            phrases=clip.phrases,
        )
        state = utterance.end, utterance.paused, not utterance.may_be_cut_short
        return Turn(self, utterance, *state, sound, clip, hearing if len(own) and len(clip) else None)
