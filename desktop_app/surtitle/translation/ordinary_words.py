"""Tells text that should have changed in translation from names, which stay."""

from collections import defaultdict
from collections.abc import Iterable

import regex

from surtitle.api import Language
from surtitle.layout.word_lists import LISTED, has_word
from surtitle.translation.detection import script_of
from surtitle.translation.prose import words_of

_WORD = regex.compile(r"(?<![\w.])(?:\p{Lu}?\p{Ll}{3,}|\p{Lu}{5,})(?!\.?\w)")


def with_ordinary_words(texts: Iterable[tuple[str, str | None]], target: Language) -> set[str]:
    """Of these texts, each with its language's code: those with a word that their language has and the target lacks."""
    found, words = set(), defaultdict[str | None, dict[str, list[str]]](dict)
    for text, language in texts:
        if script_of(prose := words_of(text)) not in (None, "Latin", *target.scripts):
            found.add(text)
        words[language][text] = _WORD.findall(prose)
    # One list after the other, because only one is kept in memory.
    for language, of_text in words.items():
        every = {word for each in of_text.values() for word in each}
        own = {word for word in every if (has_word(language, word) if language in LISTED else word.islower())}
        own = {word for word in own if not (target.code in LISTED and has_word(target.code, word))}
        found |= {text for text, each in of_text.items() if own.intersection(each)}
    return found
