"""The language to translate into when the user has chosen none."""

from surtitle.api import Language, Notice, SurtitleError
from surtitle.models.languages import ENGLISH, LANGUAGES, find_language
from surtitle.models.store import Model
from surtitle.platforms.interface_language import interface_languages


class TargetError(SurtitleError):
    """The model does not write the target. It writes `choices`."""

    def __init__(self, refusal: Notice, model: Model) -> None:
        super().__init__(refusal.message, *refusal.fixes)
        self.choices = {each.code: model.family.label_of(each) for each in written_by(model)}


def system_languages() -> list[Language]:
    """Those that Surtitle knows, the favourite first."""
    found = (ENGLISH if tag == "C" else find_language(tag) for tag in interface_languages())
    return list(dict.fromkeys(filter(None, found)))


def system_language() -> Language | None:
    return next(iter(system_languages()), None)


def written_by(model: Model) -> list[Language]:
    return [language for language in LANGUAGES.values() if model.family.writes(language)]
