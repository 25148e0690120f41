"""Looks words up in pyspellchecker's lists."""

import gzip
from bisect import bisect_left
from functools import lru_cache
from importlib.resources import files

_LATIN, _CYRILLIC = ("en", "de", "fr", "es", "it", "pt", "nl"), ("ru",)
LISTED = (*_LATIN, *_CYRILLIC)
_COMMONEST = {"en": "the", "de": "und", "fr": "de", "es": "de", "it": "di", "pt": "de", "nl": "de", "ru": "и"}
_RAREST_COMMON = 8000
"""A common word is used once for so many uses of the commonest."""


def has_word(language: str, word: str) -> bool:
    return _count_of(language, word) is not None


def is_common(language: str, word: str) -> bool:
    return (_count_of(language, word) or 0) * _RAREST_COMMON > (_count_of(language, _COMMONEST[language]) or 0)


def _count_of(language: str, word: str) -> int | None:
    listed, wanted = _listed(language), word.lower().encode()

    def word_after(position: int) -> bytes:
        start = listed.find(b'\n"', position) + 2
        return listed[start : listed.find(b'":', start)] if start > 1 else b"\xff"

    position = bisect_left(range(len(listed)), wanted, key=word_after)
    if word_after(position) != wanted:
        return None
    start = listed.find(b'":', listed.find(b'\n"', position)) + 2
    return int(listed[start : listed.find(b"\n", start)].rstrip(b",\r"))


@lru_cache(256)
def is_one_word(head: str, tail: str) -> bool:
    """Whether a line's last word was hyphenated, and is not the first half of a compound.

    It was if a list has the two together, or none has either alone.
    """
    if not tail.islower() or head.isupper() or len(head) < 2:
        return False
    has_a_word = False
    for language in _CYRILLIC if "а" <= tail[0] <= "я" else _LATIN:
        if has_word(language, head + tail):
            return True
        has_head, has_tail = has_word(language, head), has_word(language, tail)
        if has_head and has_tail:
            return False
        # The lists hold many short scraps of words.
        has_a_word |= has_head or (has_tail and len(tail) > 4)
    return not has_a_word


@lru_cache(1)
def _listed(language: str) -> bytes:
    """It has a word a line, in order. Searching it as it lies is quick, and takes a tenth of a dictionary's memory."""
    return gzip.decompress((files("spellchecker") / f"resources/{language}.json.gz").read_bytes())
