"""Looks words up in pyspellchecker's lists."""

import gzip
from functools import lru_cache
from importlib.resources import files

_LATIN, _CYRILLIC = ("en", "de", "fr", "es", "it", "pt", "nl"), ("ru",)


def has_word(language: str, word: str) -> bool:
    return f'"{word.lower()}":'.encode() in _listed(language)


@lru_cache(256)
def is_one_word(head: str, tail: str) -> bool:
    """Whether a line's last word was hyphenated, and is not the first half of a compound.

    Slides break at hyphens far more often than they add them, so it takes a list to say yes.
    """
    if not tail.islower() or head.isupper() or len(head) < 2:
        return False
    head_is_a_word = False
    for language in _CYRILLIC if "а" <= tail[0] <= "я" else _LATIN:
        if has_word(language, head + tail):
            return True
        if has_word(language, head):
            if has_word(language, tail):
                return False
            head_is_a_word = True
    return not head_is_a_word


@lru_cache(1)
def _listed(language: str) -> bytes:
    """Searching the JSON as it lies is quick, and takes a tenth of a dictionary's memory."""
    return gzip.decompress((files("spellchecker") / f"resources/{language}.json.gz").read_bytes())
