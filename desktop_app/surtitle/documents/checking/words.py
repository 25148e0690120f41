"""Compares the text that was read back with the text that should be there."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

import regex

from surtitle.documents.checking.faults import Wording
from surtitle.layout.text import UNSPACED
from surtitle.translation.prose import is_prose, words_of

_FIGURE = regex.compile(r"\d+|[\p{Sc}%‰]")
_WORD = regex.compile(rf"[\p{{L}}&&[{UNSPACED}]]|[[\p{{L}}\p{{M}}]--[{UNSPACED}]]+", regex.V1)
_PIECE = regex.compile(rf"[{UNSPACED}]{{1,2}}|[^\s{UNSPACED}]+")
_KEEPS_ITS_ORDER = regex.compile(r"[\p{Latin}\p{Greek}\p{Cyrillic}\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Lm}]*")
"""A viewer may give the letters of other scripts in another order, so those can only be counted."""
_NOT_A_LETTER = regex.compile(r"\P{L}+")
_PHRASE = 3
"""In words. A letter of a script without spaces counts as one."""
_MOST_SEARCHES = 500
"""A search takes time in proportion to the file. Past this many, what a set does not have counts as absent."""


def figures_in(text: str) -> Counter[str]:
    """Runs of digits, and signs of money and percentage. Separators are left out, since languages differ in them."""
    return Counter(unicodedata.normalize("NFKC", each) for each in _FIGURE.findall(text))


def letters_of(text: str) -> str:
    """The same however the text is spaced, hyphenated, capitalised or joined into ligatures."""
    return _NOT_A_LETTER.sub("", unicodedata.normalize("NFKC", text).casefold())


def respelled_figures(wording: Wording) -> Counter[str]:
    """Those that the translation rightly lacks, as "5 pm" does the 17 of "17 Uhr". The model's checks judged them."""
    return figures_in(wording.source) - figures_in(wording.final) if wording.translation is not None else Counter()


class Respellings:
    def __init__(self, wordings: Iterable[Wording]) -> None:
        self.total = Counter[str]()
        self._sources = defaultdict[str, dict[str, int]](dict)
        for wording in wordings:
            for figure, count in respelled_figures(wording).items():
                self.total[figure] += count
                self._sources[figure][_unspaced(wording.source)] = count

    def explain(self, figure: str, count: int, text: str) -> bool:
        """Whether the passages in `text` have respelled it so often. Most are a whole line, and need no search."""
        sources, whole = self._sources[figure], _unspaced(text)
        return any(
            count <= sum(found)
            for found in (
                (sources.get(_unspaced(line), 0) for line in text.splitlines()),
                (times * whole.count(source) for source, times in sources.items()),
            )
        )


class Vocabulary:
    """Answers whether some texts hold a phrase."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = dict.fromkeys(texts)
        self._searches = 0

    @cached_property
    def _phrases(self) -> set[int]:
        words = [_words_in(text) for text in self._texts]
        return {hash(phrase) for each in words for phrase in (*_phrases_of(each), *zip(each))}

    @cached_property
    def _letters(self) -> str:
        return "".join(letters_of(_prose_of(text)) for text in self._texts)

    def lacks(self, text: str) -> str:
        """The longest stretch of `text` that it does not have."""
        if text in self._texts:
            return ""
        words = _words_in(text)
        phrases = list(_phrases_of(words)) if len(words) >= _PHRASE else list(zip(words))
        longest, start = range(0), 0
        for at, phrase in enumerate(phrases):
            if self._has(phrase):
                start = at + 1
            elif at + 1 - start > len(longest):
                longest = range(start, at + 1)
        # One or two such phrases only lie across the seam between two texts.
        if not longest or len(longest) < min(len(phrases), _PHRASE):
            return ""
        found = list(_WORD.finditer(plain := _prose_of(text)))
        return plain[found[longest.start].start() : found[longest[-1] + len(phrases[0]) - 1].end()]

    def _has(self, phrase: tuple[str, ...]) -> bool:
        if hash(phrase) in self._phrases:
            return True
        self._searches += 1
        return self._searches < _MOST_SEARCHES and letters_of("".join(phrase)) in self._letters


def missed_prose(text: str, known: Vocabulary) -> str:
    """What is left in `text` that no passage accounts for, unless it is a mere symbol or abbreviation."""
    missed = known.lacks(text)
    is_telling = regex.search(
        r"(?=[a-z]*[aeiouy])[a-z]{4}|[\p{Ll}--[a-z]]\p{Ll}*?[\p{Ll}--[a-z]]|\p{Lu}{4}.*\p{Lu}{4}|\p{Lo}{2}",
        regex.sub(r"\b[ivxl]+\b", "", missed),  # Footnotes are numbered so.
        regex.V1,
    )
    return missed if is_telling and is_prose(text) else ""


def to_blame(wordings: Iterable[Wording], before: str, after: str) -> tuple[int, ...]:
    """The passages whose source is part of `before`, and whose translation is no part of `after`."""
    old, new = _unspaced(before), _unspaced(after)
    return tuple(each.index for each in wordings if _unspaced(each.source) in old and _unspaced(each.final) not in new)


def is_missing_from(wording: Wording, written: str) -> bool:
    """Whether `written`, the letters that are new on its pages, lack more than a tenth of its translation."""
    # A word that is the same in both languages may not have moved.
    source = letters_of(wording.source)
    if _KEEPS_ITS_ORDER.fullmatch(letters := letters_of(wording.final)):
        words = [word for word in map(letters_of, _PIECE.findall(wording.final)) if word not in source]
        lacking, needed = sum(len(word) for word in words if word not in written), sum(map(len, words))
    else:
        counts = Counter(letters) - Counter(source)
        lacking, needed = sum(max(0, n - written.count(letter)) for letter, n in counts.items()), counts.total()
    return lacking > 1 + needed / 10


def _unspaced(text: str) -> str:
    return "".join(text.split())


def _prose_of(text: str) -> str:
    return " ".join(words_of(unicodedata.normalize("NFKC", text).replace("\xad", "")).split())


def _words_in(text: str) -> list[str]:
    return [word.casefold() for word in _WORD.findall(_prose_of(text))]


def _phrases_of(words: Sequence[str]) -> Iterator[tuple[str, ...]]:
    return zip(*(words[at:] for at in range(_PHRASE)), strict=False)
