"""Finds people's names where they stand alone, as on a title slide. Inside a sentence, a translator keeps them."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate

import regex

from surtitle.layout.text import Word
from surtitle.layout.word_lists import has_word
from surtitle_resources import FOLDER

_PART = r"\p{Lu}[\p{Ll}'’]+(?:-?\p{Lu}\p{Ll}+)?"
_NAME = regex.compile(
    rf"""(?<=^|[,;:(|/&·–—]\ ?|\ -\ |\ and\ |^[Bb]y\ )
        (?:(?:Dr|Prof|Mr|Mrs|Ms)\.?\ )*(?P<given>\p{{Lu}}\p{{Ll}}+)(?:-{_PART})?
        (?:\ (?:\p{{Lu}}\.|van|von|der?|den|da|di|la|{_PART})){{0,2}}?\ (?P<family>{_PART})
        (?=$|\ ?[,;:()|/&·–—<]|\ -\ |\ and\ )""",
    regex.VERBOSE,
)
_ALSO_WORDS = ("Max", "Min", "Jan", "April", "May", "Mai", "June", "July", "August", "Summer", "Autumn", "Mark")


def words_of_names(words: Sequence[Word]) -> Iterator[Word]:
    for found in _NAME.finditer("".join(word.text for word in words)):
        family = found["family"]
        is_rare = found["given"] not in _ALSO_WORDS and not has_word("en", family)
        if found["given"] in _listed("given") and (family in _listed("family") or is_rare):
            ends = accumulate(len(word.text) for word in words)
            yield from (word for word, end in zip(words, ends, strict=True) if found.start() < end <= found.end() + 1)


@cache
def _listed(kind: str) -> frozenset[str]:
    return frozenset((FOLDER / "reading" / f"{kind}_names.txt").read_text("utf-8").split("\n", 1)[1].split())
