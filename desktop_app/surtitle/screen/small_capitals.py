"""Mends a word in small capitals, where a recogniser cannot tell the letters whose two cases look alike."""

import regex

from surtitle.layout.word_lists import LISTED, has_word

# Two capitals, then letters of both cases. "APIs" is too short for it.
_UNEVEN = regex.compile(r"\b(?=\w{6})[A-Z]{2,}[copsuvwxz][A-Zcopsuvwxz]*\b")


def with_even_capitals(text: str) -> str:
    return _UNEVEN.sub(lambda found: found[0].upper() if _is_a_word(found[0]) else found[0], text)


def _is_a_word(letters: str) -> bool:
    return any(has_word(language, letters) for language in LISTED)
