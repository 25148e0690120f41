"""The target language that a file names."""

import regex

from surtitle.api import Language, SurtitleError, msg
from surtitle.api.documents import Omission

ALL_TRANSLATED = Omission("", msg("Only entries that have no translation yet are translated."))

_TAG = regex.compile(r"(?i)([a-z]{2,3})(?:[-_@.].*)?")
_TRADITIONAL = regex.compile(r"(?i)zh[-_](?:Hant|TW|HK|MO)")
_SYNONYMS = {"no": "nb", "fil": "tl", "iw": "he", "in": "id"}


def _language_of(tag: str) -> str:
    if _TRADITIONAL.match(tag):
        return "zh-Hant"
    code = found[1].lower() if (found := _TAG.fullmatch(tag)) else ""
    return _SYNONYMS.get(code, code)


def own_tag(declared: str, target: Language, has_translations: bool, name: str) -> str:
    """The file's tag if it names the target, as pt-BR names Portuguese. Two languages must never be mixed."""
    language = _language_of(declared)
    if language == _language_of(target.code):
        return declared
    if language and has_translations:
        raise SurtitleError(
            "{name} holds translations into another language ({tag}). Choose that one, or use a file without them.",
            name,
            declared,
        )
    return ""
