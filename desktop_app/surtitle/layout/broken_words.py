"""Tells a word that was hyphenated at a line's end from a compound that has its own hyphen."""

import gzip
from functools import lru_cache
from importlib.resources import files

_LATIN, _CYRILLIC = ("en", "de", "fr", "es", "it", "pt", "nl"), ("ru",)


@lru_cache(256)
def is_one_word(head: str, tail: str) -> bool:
    """Slides break at hyphens far more often than they add them, so it takes a word list to say yes."""
    if not tail.islower() or head.isupper() or len(head) < 2:
        return False
    whole, part = (f'"{each.lower()}":'.encode() for each in (head + tail, head))
    head_is_a_word = False
    for language in _CYRILLIC if "а" <= tail[0] <= "я" else _LATIN:
        # Searching the lists' JSON as it lies is quick, and leaves nothing in memory.
        words = gzip.decompress((files("spellchecker") / f"resources/{language}.json.gz").read_bytes())
        if whole in words:
            return True
        if part in words and f'"{tail}":'.encode() in words:
            return False
        head_is_a_word |= part in words
    return not head_is_a_word
