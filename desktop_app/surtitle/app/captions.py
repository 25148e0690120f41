"""Builds caption sessions from the settings."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from surtitle.api import Language, SurtitleError
from surtitle.app.model_list import speech_model_for, this_machine
from surtitle.app.services import Services
from surtitle.models.catalogue import SPEECH, CatalogueModel, entries_of
from surtitle.speech.events import CaptionEvent
from surtitle.speech.sources import AudioSource

if TYPE_CHECKING:
    from surtitle.speech.session import CaptionSession

# Whisper's prompt holds about this many.
_MOST_TERMS = 30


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
    raise SurtitleError(f"There is no speech model “{name}”. Choose from {', '.join(entries_of(SPEECH))}.")


def require_spoken(model: CatalogueModel, language: Language | None) -> None:
    if language and model.languages and language.code not in model.languages:
        raise SurtitleError(f"{model.name} cannot recognise spoken {language.name}.")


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


def caption_session(
    services: Services,
    model: CatalogueModel,
    sources: Sequence[AudioSource],
    language: Language | None,
    listener: Callable[[CaptionEvent], None],
) -> "CaptionSession":
    from surtitle.speech.session import CaptionSession, Recognisers

    require_spoken(model, language)
    others = (each.entry for each in services.store.installed(SPEECH) if services.settings.step_down)
    smaller = [each for each in others if each and each.size < model.size]
    models = [(each.name, services.recogniser(each)) for each in (model, *smaller)]
    return CaptionSession(sources, Recognisers(models, _spoken_terms(services)), language, listener)


def _spoken_terms(services: Services) -> Callable[[str | None], tuple[str, ...]]:
    terms = [term for term in services.terms() if term.enabled and not term.pattern]
    # Names are what a recogniser cannot guess.
    terms.sort(key=lambda term: not (term.do_not_translate or term.source != term.source.lower()))

    @cache
    def spoken_in(language: str | None) -> tuple[str, ...]:
        fitting = (each.source for each in terms if not language or each.source_language in ("", language))
        return tuple(dict.fromkeys(fitting))[:_MOST_TERMS]

    return spoken_in
