"""Writes down a recording for a document job."""

import threading
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from surtitle.api import Fix, Language, Notice, SurtitleError, msg, sentences
from surtitle.api.documents import Speech
from surtitle.app.captions import LiveCaptions, usual_speech_model
from surtitle.app.services import Services
from surtitle.documents.jobs import Interrupted
from surtitle.speech.events import Caption, Ended, Speaker
from surtitle.speech.recordings import Recording
from surtitle.speech.sources import Chunk


@dataclass(frozen=True)
class _Remainder:
    recording: Recording
    after: float
    live = False
    speaker = Speaker.UNKNOWN

    def chunks(self, stopped: threading.Event) -> Iterator[Chunk]:
        return (chunk for chunk in self.recording.chunks(stopped) if chunk.start >= self.after)


def transcribe(
    services: Services, path: Path, language: Language | None, after: float, stop: threading.Event
) -> Generator[tuple[list[Speech], float], None, None]:
    """With each sentence: all that has been heard since `after`, and the recording's length."""
    recording = Recording(path)
    recording.check()
    languages = [language] if language else []
    if not (model := usual_speech_model(services, languages) or usual_speech_model(services)):
        raise SurtitleError("{name} is a recording, which needs a speech model.", path.name, Fix.GET_SPEECH_MODEL)
    if choice := recording.choice_of_tracks():
        advice = msg("The Captions page, or `surtitle captions --track`, can take another.")
        services.notify(Notice(sentences(choice, advice)))
    length = _length_of(recording, stop)
    heard: list[Speech] = []
    with closing(LiveCaptions(services, model, [_Remainder(recording, after)], languages).run()) as events:
        for event in events:
            match event:
                case _ if stop.is_set():
                    raise Interrupted
                case Caption(final=True):
                    heard.append(Speech(event.start, event.end, event.source.text, event.words, event.is_unclear))
                    yield list(heard), length
                case Ended(problem) if problem:
                    raise SurtitleError(problem.message, *problem.fixes)


def _length_of(recording: Recording, stop: threading.Event) -> float:
    """Decoding is far quicker than listening, so damage near the end is found before an hour is spent."""
    try:
        return max((chunk.start for chunk in recording.chunks(stop)), default=0)
    except SurtitleError as error:
        problem = msg(
            "{name} is damaged or cut off. `surtitle captions --input` can caption what is left.", recording.path.name
        )
        raise SurtitleError(problem) from error
