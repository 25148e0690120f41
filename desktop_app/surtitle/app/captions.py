"""A caption session, built from the settings, for any number of subscribers."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from functools import cache
from pathlib import Path
from queue import Empty, SimpleQueue

from surtitle.api import Language, Notice, SurtitleError, listed
from surtitle.app.events import ReplayingEmitter
from surtitle.app.model_list import speech_model_for, this_machine
from surtitle.app.services import Services
from surtitle.models.catalogue import SPEECH, CatalogueModel, entries_of
from surtitle.speech.events import Caption, CaptionEvent, Delayed, Ended, Listening, Removed, Trouble
from surtitle.speech.sources import AudioSource

NO_SPEECH = Notice("No speech was heard.")
# Whisper's prompt holds about this many.
_MOST_TERMS = 30
_SECONDS_BETWEEN_LOOKS = 0.2


class LiveCaptions(ReplayingEmitter[CaptionEvent]):
    """Subscribers are called on the session's thread, once that has been started."""

    def __init__(
        self, services: Services, model: CatalogueModel, sources: Sequence[AudioSource], language: Language | None
    ) -> None:
        from surtitle.speech.session import CaptionSession

        super().__init__()
        require_spoken(model, language)
        others = (each.entry for each in services.store.installed(SPEECH) if services.settings.step_down)
        smaller = [each for each in others if each and each.size < model.size]
        models = [(each.name, services.recogniser(each)) for each in (model, *smaller)]
        self.model, self.hears_a_device = model, sources[0].live
        self.session = CaptionSession(
            sources, models, [language] if language else [], self.emit, _spoken_terms(services)
        )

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


def usual_speech_model(services: Services) -> CatalogueModel | None:
    """The installed one that is in use. Without any, a recogniser plugin stands for one that has no files."""
    if model := services.chosen(SPEECH):
        return model.entry
    plugins = services.plugins.added("recognisers")
    return CatalogueModel(plugins[0].name, plugins[0].name, SPEECH, plugins[0].id) if plugins else None


def find_speech_model(services: Services, name: str | None = None) -> CatalogueModel:
    """The named one, else the one in use, else the one that suits this machine. It may have yet to be fetched."""
    if name is None:
        return usual_speech_model(services) or speech_model_for(this_machine())
    if model := entries_of(SPEECH).get(name.casefold()):
        return model
    raise SurtitleError("There is no speech model “{name}”. Choose from {names}.", name, listed(entries_of(SPEECH)))


def require_spoken(model: CatalogueModel, language: Language | None) -> None:
    if language and model.languages and language.code not in model.languages:
        raise SurtitleError("{model} cannot recognise spoken {language}.", model.name, language.name)


def open_sources(origin: Path | str, realtime: bool = False) -> Sequence[AudioSource]:
    """Takes a recording, or a name for `live_sources`. Raises at once if there is nothing to listen to."""
    from surtitle.speech.devices import live_sources
    from surtitle.speech.recordings import Recording

    if isinstance(origin, str):
        return live_sources(origin)
    recording = Recording(origin, realtime)
    recording.check()
    return [recording]


def length_of(recording: Path) -> float:
    """In seconds, as its header has it, or 0."""
    from surtitle.speech.recordings import Recording

    return Recording(recording).check()


def _spoken_terms(services: Services) -> Callable[[str | None], tuple[str, ...]]:
    terms = [term for term in services.terms() if term.enabled and not term.pattern]
    # Names are what a recogniser cannot guess.
    terms.sort(key=lambda term: not (term.do_not_translate or term.source != term.source.lower()))

    @cache
    def spoken_in(language: str | None) -> tuple[str, ...]:
        fitting = (each.source for each in terms if not language or each.source_language in ("", language))
        return tuple(dict.fromkeys(fitting))[:_MOST_TERMS]

    return spoken_in
