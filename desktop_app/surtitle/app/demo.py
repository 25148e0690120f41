"""The bundled deck, and the languages to show it in."""

from surtitle.api import Language, Notice, msg
from surtitle.app.targets import system_language
from surtitle.models.languages import ENGLISH, LANGUAGES
from surtitle.models.store import Model
from surtitle.translation.segments import LanguagePair
from surtitle_resources import FOLDER

SLIDES = sorted((FOLDER / "demo").glob("*.svg"))


def demo_pair(model: Model, wanted: Language | None) -> tuple[LanguagePair, Notice | None]:
    wanted = wanted or system_language()
    if wanted is None:
        reason = msg("No target language is set")
    elif wanted == ENGLISH:
        reason = msg("The deck is in English already")
    elif not model.family.translates(ENGLISH, wanted):
        reason = msg("{model} covers {coverage}, not {wanted}", model.name, model.family.coverage, wanted.name)
    else:
        return LanguagePair(ENGLISH, wanted), None
    return LanguagePair(ENGLISH, LANGUAGES["de"]), Notice(msg("{reason}, so the demo translates into German.", reason))
