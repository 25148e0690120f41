"""Finds people's names where they stand alone, as on a title slide. Inside a sentence, a translator keeps them."""

from collections.abc import Iterator, Sequence
from functools import cache

import regex

from surtitle.layout.text import Word
from surtitle.layout.word_lists import has_word
from surtitle.screen.words import words_in
from surtitle_resources import FOLDER

_PART = r"\p{Lu}[\p{Ll}'’]+(?:-?\p{Lu}\p{Ll}+)?"
_NAME = regex.compile(
    rf"""(?<=^|[,;:(|/&·–—]\ ?|\ -\ |\ and\ |^[Bb]y\ )
        (?P<title>(?:Dr|Prof|Mr|Mrs|Ms)\.?\ )*(?P<given>\p{{Lu}}(?:\p{{Ll}}+|\.))(?:-{_PART})?
        (?:\ (?:(?P<initial>\p{{Lu}}\.)|van|von|der?|den|da|di|la|{_PART})){{0,2}}?\ (?P<family>{_PART})
        (?=$|\ ?[,;:()|/&·–—<]|\ -\ |\ and\ )""",
    regex.VERBOSE,
)
_ALSO_WORDS = ("Max", "Min", "Jan", "April", "May", "Mai", "June", "July", "August", "Summer", "Autumn", "Mark")


def words_of_names(words: Sequence[Word]) -> Iterator[Word]:
    return words_in(words, filter(_is_a_name, _NAME.finditer("".join(word.text for word in words))))


def _is_a_name(found: regex.Match[str]) -> bool:
    """It takes a given name or a title, and one more sign."""
    given, family = found["given"], found["family"]
    is_rare = given not in _ALSO_WORDS and not has_word("en", family)
    is_a_family = family in _listed("family") or is_rare
    if given in _listed("given"):
        return bool(is_a_family or found["title"] or found["initial"])
    return bool(found["title"] and (is_a_family or found["initial"] or given.endswith(".")))


@cache
def _listed(kind: str) -> frozenset[str]:
    return frozenset((FOLDER / "reading" / f"{kind}_names.txt").read_text("utf-8").split("\n", 1)[1].split())
