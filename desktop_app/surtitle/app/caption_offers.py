"""Offers the models that captions lack, or would be better with."""

from collections.abc import Callable, Sequence
from functools import partial

from surtitle.api import Language, listed_with_and, msg, sentences
from surtitle.app.captions import codes_of, spoken_languages, usual_speech_model
from surtitle.app.desktop import Actions, DesktopServices
from surtitle.app.model_library import ModelLibrary
from surtitle.app.model_list import speech_model_for, this_machine
from surtitle.models.catalogue import SPEECH, VOICES, CatalogueModel, size_in_words
from surtitle.models.hardware import Hardware


class CaptionOffers:
    def __init__(self, services: DesktopServices, models: ModelLibrary) -> None:
        self._services, self._models = services, models
        self._asked: dict[str, str] = {}
        """By the id of the model's kind."""
        services.settings_changed.subscribe(self._on_settings)

    def offer_a_speech_model(self, choices: Sequence[CatalogueModel], start: Callable[[], object]) -> None:
        """The best comes first."""
        best, *others = choices
        offer = msg("Captions need a speech model. {model} suits this computer: {size}.", best.name, _size_of(best))
        names = {msg("Download it and start"): best}
        names |= {msg("Use {model} ({size})", each.name, _size_of(each)): each for each in others}
        self._ask(SPEECH.id, offer, {name: partial(self._models.download, each, start) for name, each in names.items()})

    def offer_a_voice_model(self) -> None:
        """If speakers are wanted, and there is none."""
        services = self._services
        self._withdraw(VOICES.id)
        if services.settings.caption_speakers and not services.chosen(VOICES):
            model = services.voice_model()
            need = msg("Telling speakers apart needs a voice model: {model}, {size}.", model.name, _size_of(model))
            offer = sentences(need, msg("It is used from the next start of the captions."))
            self._ask(VOICES.id, offer, {msg("Download {model}", model.name): partial(self._models.download, model)})

    def _on_settings(self, names: set[str]) -> None:
        if "caption_speakers" in names:
            self.offer_a_voice_model()
        if "caption_languages" in names:
            self._withdraw(SPEECH.id)
            languages = spoken_languages(self._services)
            find = partial(self._hardware_for, languages)
            self._services.background.run(find, partial(self._recommend, languages))

    def _hardware_for(self, languages: Sequence[Language]) -> Hardware | None:
        """None if there is no model to better, because the start then makes its own offer."""
        is_served = languages and usual_speech_model(self._services, languages)
        return self._models.hardware or this_machine() if is_served else None

    def _recommend(self, languages: Sequence[Language], hardware: Hardware | None) -> None:
        services = self._services
        if not hardware or languages != spoken_languages(services):
            return
        model = speech_model_for(hardware, codes_of(languages))
        if model.is_whisper or services.store.find(model.id, SPEECH):
            return
        facts = model.name, listed_with_and(each.name for each in languages), _size_of(model)
        # With no saved choice, each meeting gets the installed model that suits its languages.
        fetch = partial(self._models.download, model, partial(services.save, speech_model=None))
        offer = msg("{model} makes fewer mistakes in {languages}: {size}.", *facts)
        self._ask(SPEECH.id, offer, {msg("Download {model}", model.name): fetch})

    def _ask(self, kind: str, question: str, answers: Actions) -> None:
        self._withdraw(kind)
        self._asked[kind] = question
        self._services.asked.emit(question, answers)

    def _withdraw(self, kind: str) -> None:
        if question := self._asked.pop(kind, None):
            self._services.withdrawn.emit(question)


def _size_of(model: CatalogueModel) -> str:
    return size_in_words(model.size)
