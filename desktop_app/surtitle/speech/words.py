"""What a transcript's words say about where its sentences end."""

from collections.abc import Iterator

import regex
import sentencex

from surtitle.layout.text import UNSPACED, UNSPACED_LETTER

_WORD = regex.compile(rf"\s*(?:[{UNSPACED}]\p{{M}}*\p{{P}}*|[^\s{UNSPACED}]+)")
_ENDING = regex.compile(r"[.。…?？!！,，、\s-]+$")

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
    "en": "the|an|(?-i:a)|and|or|but|because|of|my|our|your|their|if|whether|although|unless|than|very|into",
    "de": "und|oder|weil|dass|dem|des|einen|einem|für|wenn|ob|sondern|im|zum|zur",
    "fr": "les|la|une|et|ou|mais|de|des|du|que|dans|au|aux",
    "es": "el|la|los|las|y|pero|porque|de|del|que|con|al",
    "it": "il|gli|e|ma|di|del|della|che|con",
    "pt": "os|e|mas|porque|de|do|da|com",
    "ru": "и|или|но|потому что|если|чтобы|для|в|на",
    "zh": "因为|但是|如果|而且|或者|所以|然后",
    "ja": "けど|ので|そして|でも|を",
}
# Few sentences end on one of these, so the speaker gets time to go on.
_DOUBTFUL = {
    "en": "should|would|could|can|will|must|might|may|shall|not|never|cannot|\\w+n't|\\w+'(?:ll|re|ve|d|m|s)|is|are|was"
    "|were|be|been|have|has|had|to|for|with|from|about|at|in|on|by|as|that|which|so|like|just|I|we|they|he|she",
    "de": "nicht|kein\\w*|soll\\w*|muss|müssen|kann|können|wir|ich|der|die|das|ein|eine|mit|von|zu|aber|also",
    "fr": "pas|ne|nous|je|on|il|un|le|pour|avec|à|sur|donc|doit|devons",
    "es": "no|un|una|para|por|en|a|es|debemos",
}
# A sentence that begins with one of these most often completes the one before it.
_CONTINUING = {
    "en": "and|but|or|so(?!,)|because|'?cause|which|than|whereas|unless|until",
    "de": "und|oder|sondern|weil|dass",
    "fr": "et|ou|parce que|qui",
    "es": "y|o|porque|sino",
}
_WORD_END = rf"(?:\b|(?<=[{UNSPACED}]))"


def words_in(text: str) -> list[str]:
    """Each with the space before it, so that they join into the text again."""
    return _WORD.findall(text)


def agreed(one: list[str], other: list[str]) -> int:
    """How many words the two begin with."""
    return next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))


def joined(first: str, second: str) -> str:
    unspaced = not (first and second) or (
        UNSPACED_LETTER.match(without_ending(first)[-1:]) and UNSPACED_LETTER.match(second)
    )
    return first + second if unspaced else f"{first} {second}"


def letters_of(text: str) -> str:
    return "".join(filter(str.isalnum, text)).casefold()


def without_ending(text: str) -> str:
    return _ENDING.sub("", text)


def only_fillers(text: str, language: str) -> bool:
    return bool(regex.fullmatch(rf"(?i)\W*+(?:(?:{_any(language, _FILLERS)}){_WORD_END}\W*+)*+", text))


def is_unfinished(text: str, language: str) -> bool:
    ending = rf"(?:{_WORD_END}(?:{_any(language, _FILLERS, _HANGING)})[.。]?|[,，、:…—-]|\.\.\.)$"
    return bool(regex.search(f"(?i){ending}", text))


def seems_unfinished(text: str, language: str) -> bool:
    doubtful = regex.search(rf"(?i)(?:^|\s)(?:{_any(language, _DOUBTFUL)})\.?$", text)
    return bool(doubtful) or is_unfinished(text, language)


def sentence_ends(words: list[str], language: str) -> Iterator[int]:
    """For each whole sentence that others follow, how many words there are up to its end."""
    text, end = "".join(words), 0
    for sentence in sentencex.segment(language, text)[:-1]:
        end = text.find(sentence.strip(), end) + len(sentence.strip())
        if not is_unfinished(text[:end], language) and 0 < (count := len(words_in(text[:end]))) < len(words):
            yield count


def continues(text: str, language: str) -> bool:
    """It begins as a correction does, or as the second half of a sentence."""
    return bool(
        regex.match(rf"(?i)\W*(?:{_any(language, _FILLERS, _REPAIRS, _CONTINUING)})(?:{_WORD_END}|(?<=,))", text)
    )


def _any(language: str, *tables: dict[str, str]) -> str:
    return "|".join(table.get(language.split("-")[0], "(?!)") for table in tables)
