"""What a transcript's words say about where its sentences end."""

import regex
import sentencex

from surtitle.layout.text import UNSPACED, UNSPACED_LETTER

_WORD = regex.compile(rf"\s*(?:[{UNSPACED}]\p{{M}}*\p{{P}}*|[^\s{UNSPACED}]+)")
_FULL_STOP = regex.compile(r"[.。…\s]+$")

_FILLERS = {
    "en": "er+m?|u+h+m?|u+m+|a+h|e+h",
    "de": "äh+m?|öh+m?",
    "fr": "h?euh+",
    "es": "eh+m?|em+",
    "it": "eh+m?",
    "pt": "ahn|hum",
    "ru": "э+м?|э-э",
    "zh": "呃",
    "ja": "えー+と?|えっと",
}
_REPAIRS = {
    "en": "I mean|I meant|or rather|no,? wait|no,? sorry|sorry,? I meant?|make that|oh,",
    "de": "ich meine,|ich meinte|beziehungsweise|oder vielmehr|nein,? Moment",
    "fr": "je veux dire|ou plutôt",
    "es": "quiero decir|mejor dicho|digo,",
    "it": "voglio dire|anzi",
    "pt": "quer dizer|ou melhor",
    "ru": "то есть|вернее",
    "zh": "不对|我是说",
    "ja": "じゃなくて|ではなく",
}
# No sentence ends on one of these, whatever full stop the recogniser puts after it.
_HANGING = {
    "en": "the|an|and|or|but|because|of|my|our|your|their",
    "de": "und|oder|weil|dass|dem|des|einen|einem|für",
    "fr": "les|la|une|et|ou|mais|de|des|du|que",
    "es": "el|la|los|las|y|pero|porque|de|del",
}
_WORD_END = rf"(?:\b|(?<=[{UNSPACED}]))"


def words_in(text: str) -> list[str]:
    """Each with the space before it, so that they join into the text again."""
    return _WORD.findall(text)


def agreed(one: list[str], other: list[str]) -> int:
    """How many words the two begin with."""
    return next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))


def joined(first: str, second: str) -> str:
    unspaced = not (first and second) or (UNSPACED_LETTER.match(first[-1]) and UNSPACED_LETTER.match(second))
    return first + second if unspaced else f"{first} {second}"


def without_full_stop(text: str) -> str:
    return _FULL_STOP.sub("", text)


def only_fillers(text: str, language: str) -> bool:
    return bool(regex.fullmatch(rf"(?i)\W*+(?:(?:{_any(language, _FILLERS)}){_WORD_END}\W*+)*+", text))


def begins_a_repair(text: str, language: str) -> bool:
    return bool(regex.match(rf"(?i)\W*(?:{_any(language, _FILLERS, _REPAIRS)})(?:{_WORD_END}|(?<=,))", text))


def is_unfinished(text: str, language: str) -> bool:
    ending = rf"(?:{_WORD_END}(?:{_any(language, _FILLERS, _HANGING)})[.。]?|[,，、:…—-]|\.\.\.)$"
    return bool(regex.search(f"(?i){ending}", text))


def first_sentence(words: list[str], language: str) -> int:
    """How many words make a whole sentence that others follow, or 0."""
    text, end = "".join(words), 0
    for sentence in sentencex.segment(language, text)[:-1]:
        end = text.find(sentence.strip(), end) + len(sentence.strip())
        if not (is_unfinished(text[:end], language) or begins_a_repair(text[end:], language)):
            return len(words_in(text[:end]))
    return 0


def _any(language: str, *tables: dict[str, str]) -> str:
    return "|".join(table.get(language.split("-")[0], "(?!)") for table in tables)
