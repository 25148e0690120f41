"""Tells a meeting's voices apart as it goes, and again at its end."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from surtitle.api import Notice, SurtitleError, msg
from surtitle.api.speech import Samples
from surtitle.engines.voice_prints import VoicePrinter
from surtitle.speech.events import Caption, CaptionEvent, Removed, Speaker
from surtitle.speech.speakers import Speakers
from surtitle.speech.voice_finder import VoiceFinder

# The microphone is shown as "You", so it must not use up the numbers that the others are shown by.
_FIRST_OWN_VOICE = 101


class Voices:
    """Only the session's thread uses it, but for `interrupt`. Captions go on without voices if the model fails."""

    def __init__(self, printer: VoicePrinter, listener: Callable[[CaptionEvent], None]) -> None:
        self._printer, self._listener = printer, listener
        self._speakers = Speakers(printer.likeness)
        self._own = Speakers(printer.likeness, first=_FIRST_OWN_VOICE)
        self._finals: dict[int, Caption] = {}
        self._has_failed = self._is_interrupted = False

    def finder(self, speaker: Speaker = Speaker.UNKNOWN) -> VoiceFinder:
        """For one source."""
        return VoiceFinder(self._prints, self._own if speaker is Speaker.YOU else self._speakers)

    def load(self) -> None:
        self._prints([])

    def tell(self, event: CaptionEvent) -> None:
        """Passes it on, and keeps a final in case its voice changes."""
        if isinstance(event, Caption) and event.final:
            self._finals[event.id] = event
        self._listener(event)

    def reconsider(self, ids: Iterator[int]) -> None:
        for caption_id, voice in (self._speakers.reconsidered() | self._own.reconsidered()).items():
            if caption := self._finals.get(caption_id):
                self._listener(Removed(caption_id))
                self._listener(replace(caption, id=next(ids), voice=voice))

    def interrupt(self) -> None:
        self._is_interrupted = True
        self._printer.interrupt()

    def close(self) -> None:
        self._printer.close()

    def _prints(self, clips: Sequence[Samples]) -> Samples | None:
        try:
            return None if self._has_failed else self._printer.prints(clips)
        except SurtitleError as error:
            self._has_failed = True
            if not self._is_interrupted:
                self._listener(Notice(msg("{problem} The captions go on without speakers.", error.notice.message)))
            return None
