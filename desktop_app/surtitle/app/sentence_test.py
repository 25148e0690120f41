"""Has one direction of a quick model prove itself on a sentence whose translation is known."""

from contextlib import closing

from surtitle.api import Job, Language, SurtitleError
from surtitle.app.services import Services
from surtitle.models.languages import LANGUAGES
from surtitle.models.store import Model
from surtitle.translation.prompts import build_prompt
from surtitle.translation.service import TranslationService
from surtitle_resources import FOLDER

# In percent of the letters. Another right wording comes to about 70, and an unrelated sentence to about 35.
_LEAST_LIKENESS = 55


def wordings_in(language: Language) -> list[str]:
    """The first is the one to translate."""
    rows = (line.split("\t") for line in (FOLDER / "test_sentence.tsv").read_text("utf-8").splitlines())
    return next(wordings for code, *wordings in rows if code == language.code)


def translate_the_sentence(services: Services, model: Model) -> None:
    source, target = (LANGUAGES[code] for code in model.family.pairs[0])
    sentence = wordings_in(source)[0]
    with closing(TranslationService(services.config_for(model), services.notify)) as service:
        (answer,) = service.complete([Job(0, build_prompt(model.family, sentence, source, target))])
    if answer.capped or not is_a_translation(answer.text, source, target):
        raise SurtitleError("It wrote “{text}” for “{sentence}”", answer.text[:200], sentence)


def is_a_translation(text: str, source: Language, target: Language) -> bool:
    """It must also be nearer to the translation than to the original, which may be much alike."""
    from rapidfuzz.fuzz import ratio, token_sort_ratio

    def likeness(language: Language) -> float:
        wordings = wordings_in(language)
        return max(
            each(text, known, processor=str.casefold) for each in (ratio, token_sort_ratio) for known in wordings
        )

    return likeness(target) >= _LEAST_LIKENESS and likeness(target) > likeness(source)
