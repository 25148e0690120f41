"""The words on a slide that a recogniser could not guess. Misread or common ones would only mislead it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TYPE_CHECKING

import regex

from surtitle.api import Language
from surtitle.layout.text import UNSPACED, Line
from surtitle.layout.word_lists import LISTED, has_word
from surtitle.screen.names import words_of_names

if TYPE_CHECKING:
    from surtitle.screen.events import BlockShown

_SURE = 0.9
_BETWEEN_WORDS = regex.compile(rf"[\s{UNSPACED}–—]+")
# What has other signs inside it is an address, a formula or code.
_WORD = regex.compile(
    r"[\p{Ps}\p{Pi}\"']*(\p{Latin}[\p{Latin}\d]*(?:-[\p{Latin}\d]+)*)(?:['’]s)?[\p{Pe}\p{Pf}\"'.,:;!?]*"
)
_ACRONYM = regex.compile(r"(\p{Lu}{2,8})(?:s|-?\d{1,4})?")
_MIXED_CASE = regex.compile(r"\p{L}*\p{Ll}\p{Lu}\p{L}+|\p{Lu}{2,}\p{Ll}{2,}")
_PLAIN = regex.compile(r"(?=.*[aeiouy])(?:\p{Lu}\p{Ll}{3,19}|\p{Ll}{6,20})")
_LOOKALIKES = ("rn m", "l i", "l t", "I l", "n u", "c e", "c o", "h b", "f t", "vv w", "cl d")


@dataclass(frozen=True)
class SlideText:
    lines: tuple[Line, ...] = ()
    language: Language | None = None

    @classmethod
    def of(cls, blocks: Sequence["BlockShown"]) -> "SlideText":
        languages = Counter[Language | None]()
        for each in blocks:
            if language := each.translation.segment.source:
                languages[language] += len(each.block.text)
        lines = tuple(line for each in blocks for line in each.block.lines if line.confidence >= _SURE)
        return cls(lines, max(languages, key=languages.__getitem__, default=None))

    def terms(self, spoken: str | None) -> list[str]:
        """Names and acronyms first. Only those in Latin letters, for want of word lists."""
        names = [name for line in self.lines for name in _names_in(line)]
        found = (_WORD.fullmatch(each) for line in self.lines for each in _BETWEEN_WORDS.split(line.text))
        words = [
            each for each in dict.fromkeys(match[1] for match in found if match) if each not in " ".join(names).split()
        ]
        words = [
            each for each in words if _ACRONYM.fullmatch(each) or _MIXED_CASE.fullmatch(each) or _PLAIN.fullmatch(each)
        ]
        code = self.language.code if self.language and self.language.script == "Latin" else "en"
        for listed in dict.fromkeys(each for each in ("en", code) if each in LISTED):  # One list is open at a time.
            words = [each for each in words if not _is_common(listed, each)]
        if code not in LISTED or spoken not in (None, code):
            # Another language's words would pull the recogniser into that language. German gives each noun a capital.
            marks_names = code in LISTED and code != "de"
            words = [each for each in words if not _PLAIN.fullmatch(each) or (marks_names and each.istitle())]
        return list(dict.fromkeys([*names, *sorted(words, key=str.islower)]))


def _names_in(line: Line) -> Iterator[str]:
    named = set(map(id, words_of_names(line.words)))
    for is_name, words in groupby(line.words, lambda word: id(word) in named):
        if is_name:
            yield from filter(None, map(str.strip, regex.split(r"[,;:()|/&·–—]", "".join(each.text for each in words))))


def _is_common(language: str, word: str) -> bool:
    """A listed word, one that was misread, or two that ran together."""
    if acronym := _ACRONYM.fullmatch(word):
        return has_word(language, word) or (
            len(acronym[1]) > 3 and any(has_word(language, each) for each in _misreadings(word.lower()))
        )
    if any(has_word(language, each) for each in (word, *_misreadings(word))):
        return True
    halves = ((word[:at], word[at:]) for at in range(2, len(word) - 1))
    return word.islower() and any(has_word(language, head) and has_word(language, tail) for head, tail in halves)


def _misreadings(word: str) -> Iterator[str]:
    for pair in map(str.split, _LOOKALIKES):
        for seen, meant in (pair, pair[::-1]):
            yield from (word[: each.start()] + meant + word[each.end() :] for each in regex.finditer(seen, word))
