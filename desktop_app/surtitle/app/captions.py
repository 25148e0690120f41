"""A caption session, built from the settings, for any number of subscribers."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from functools import lru_cache
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from surtitle.api import Language, Notice, SurtitleError, listed
from surtitle.app.events import ReplayingEmitter
from surtitle.app.model_list import installed_speech_model, lighter_speech_models, speech_model_for, this_machine
from surtitle.app.services import Services
from surtitle.engines.voice_prints import VoicePrinter
from surtitle.models.catalogue import SPEECH, CatalogueModel, entries_of
from surtitle.models.languages import find_language
from surtitle.speech.events import Caption, CaptionEvent, Delayed, Ended, Listening, Removed, Trouble
from surtitle.speech.sources import AudioSource
from surtitle.speech.speaker_names import NO_NAMES

if TYPE_CHECKING:
    from surtitle.app.slide_terms import SlideText
    from surtitle.speech.recordings import Recording

NO_SPEECH = Notice("No speech was heard.")
# Whisper's prompt holds about this many.
_MOST_TERMS = 30
# Each of them can also be heard where it was not said.
_MOST_FROM_A_SLIDE = 15
_SECONDS_BETWEEN_LOOKS = 0.2


class LiveCaptions(ReplayingEmitter[CaptionEvent]):
    """Subscribers are called on the session's thread, once that has been started."""

    def __init__(
        self,
        services: Services,
        model: CatalogueModel,
        sources: Sequence[AudioSource],
        languages: Sequence[Language],
        voices: VoicePrinter | None = None,
        slide: Callable[[], "SlideText | None"] = lambda: None,
    ) -> None:
        """`slide` gives what is on show. The session's thread calls it."""
        from surtitle.speech.session import CaptionSession

        super().__init__()
        require_spoken(model, languages)
        lighter = lighter_speech_models(services, model, codes_of(languages)) if services.settings.step_down else []
        models = [(each.name, services.recogniser(each)) for each in (model, *lighter)]
        self.model, self.hears_a_device = model, sources[0].live
        self.names = NO_NAMES
        """For the views that label its captions."""
        self.session = CaptionSession(sources, models, languages, self.emit, spoken_terms(services, slide), voices)

    def run(self) -> Generator[CaptionEvent | None, None, None]:
        """For a caller that waits until `Ended`. A silent room yields None, so that the caller can still be stopped."""
        events: SimpleQueue[CaptionEvent] = SimpleQueue()
        self.subscribe(events.put)
        self.session.start()
        with closing(self.session):
            event = None
            while not isinstance(event, Ended):
                try:
                    event = events.get(timeout=_SECONDS_BETWEEN_LOOKS)
                except Empty:
                    event = None
                yield event

    def _update_state(self, event: CaptionEvent) -> None:
        match event:
            case (Caption() as caption) | Delayed(caption):
                self._state[caption.id] = event
            case Removed():
                self._state.pop(event.id, None)
            case Trouble(over=True):
                self._state.pop(event.message, None)
            case Trouble():
                self._state[event.message] = event
            case Listening() | Ended():
                self._state[type(event)] = event


def codes_of(languages: Sequence[Language]) -> list[str]:
    return [each.code for each in languages]


def spoken_languages(services: Services) -> list[Language]:
    """As the settings have them. None means any."""
    return list(dict.fromkeys(filter(None, map(find_language, services.settings.spoken))))


def usual_speech_model(services: Services, languages: Sequence[Language] = ()) -> CatalogueModel | None:
    """The installed one for these languages. Without any, a recogniser plugin stands for one that has no files."""
    if model := installed_speech_model(services, codes_of(languages)):
        return model
    plugins = services.plugins.added("recognisers")
    return CatalogueModel(plugins[0].name, plugins[0].name, SPEECH, plugins[0].id) if plugins else None


def speech_models_to_try(
    services: Services, name: str | None = None, languages: Sequence[Language] = ()
) -> list[CatalogueModel]:
    """The named one, else the one in use. Else those to fetch: the best for the languages, and then a Whisper."""
    if name is not None:
        if not (model := entries_of(SPEECH).get(name.casefold())):
            names = listed(entries_of(SPEECH))
            raise SurtitleError("There is no speech model “{name}”. Choose from {names}.", name, names)
        models = [model]
    elif model := usual_speech_model(services, languages):
        models = [model]
    else:
        machine, codes = this_machine(), codes_of(languages)
        best, whisper = speech_model_for(machine, codes), speech_model_for(machine)
        models = [best, whisper] if not best.is_whisper and whisper.takes(codes) else [best]
    require_spoken(models[0], languages)
    return models


def require_spoken(model: CatalogueModel, languages: Sequence[Language]) -> None:
    for language in languages:
        if not model.takes([language.code]):
            raise SurtitleError("{model} cannot recognise spoken {language}.", model.name, language.name)


def open_sources(origin: Path | str, realtime: bool = False, track: int | None = None) -> Sequence[AudioSource]:
    """Takes a recording, or a name for `live_sources`. Raises at once if there is nothing to listen to."""
    from surtitle.speech.devices import live_sources

    if isinstance(origin, str):
        return live_sources(origin)
    recording = recording_at(origin, realtime, track)
    recording.check()
    return [recording]


def recording_at(path: Path, realtime: bool = False, track: int | None = None) -> "Recording":
    from surtitle.speech.recordings import Recording

    return Recording(path, realtime, track=track)


def spoken_terms(
    services: Services, slide: Callable[[], "SlideText | None"]
) -> Callable[[str | None], tuple[str, ...]]:
    """For a language, or any: the glossary's words, and then the slide's."""
    terms = [term for term in services.terms() if term.enabled and not term.pattern]
    # Names are what a recogniser cannot guess.
    terms.sort(key=lambda term: not (term.do_not_translate or term.source != term.source.lower()))

    @lru_cache(8)
    def spoken_in(language: str | None, shown: "SlideText | None") -> tuple[str, ...]:
        words = [each.source for each in terms if not language or each.source_language in ("", language)]
        if shown:
            text = " ".join(line.text for line in shown.lines).casefold()
            words.sort(key=lambda word: word.casefold() not in text)
            known = {word.casefold() for word in words}
            words += [each for each in shown.terms(language) if each.casefold() not in known][:_MOST_FROM_A_SLIDE]
        return tuple(dict.fromkeys(words))[:_MOST_TERMS]

    return lambda language: spoken_in(language, slide())
