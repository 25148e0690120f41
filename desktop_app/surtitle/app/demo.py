"""The bundled deck, and the languages to show it in."""

from surtitle.api import Language, Notice
from surtitle.app.targets import system_language
from surtitle.models.languages import ENGLISH, LANGUAGES
from surtitle.models.store import Model
from surtitle.translation.segments import LanguagePair
from surtitle_resources import FOLDER

SLIDES = sorted((FOLDER / "demo").glob("*.svg"))


def demo_pair(model: Model, wanted: Language | None) -> tuple[LanguagePair, Notice | None]:
    wanted = wanted or system_language()
    if wanted is None:
        reason = "No target language is set"
    elif wanted == ENGLISH:
        reason = "The deck is in English already"
    elif not model.family.translates(ENGLISH, wanted):
        reason = f"{model.name} covers {model.family.coverage}, not {wanted.name}"
    else:
        return LanguagePair(ENGLISH, wanted), None
    return LanguagePair(ENGLISH, LANGUAGES["de"]), Notice(f"{reason}, so the demo translates into German.")
