"""Figures that a correct translation gives as other figures, or as words."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

import regex

_HAN_DIGITS = {letter: value for value, letter in enumerate("〇一二三四五六七八九")} | {"零": 0, "元": 1, "两": 2}
_COUNT = r"(?:\d{1,3}|[〇零一二三四五六七八九十百]{1,5})"
# The year before each era's first.
_ERAS = {"令和": 2018, "reiwa": 2018, "平成": 1988, "heisei": 1988, "昭和": 1925, "showa": 1925, "shōwa": 1925}
_ERAS |= {"大正": 1911, "taisho": 1911, "明治": 1867, "meiji": 1867, "民國": 1911, "民国": 1911}
_ERA_YEAR = regex.compile(rf"({'|'.join(f'{era}|{era.title()}' for era in _ERAS)})[ -]?({_COUNT}|元)(?!\d)")
# 八折 and 85折 say what is left to pay: 80% and 85%.
_DISCOUNT = regex.compile(r"(?<![\d.])([1-9一二三四五六七八九])[.点]?([1-9一二三四五六七八九])? ?折")
_TENTHS = regex.compile(r"(?<![\d.])([1-9一二两三四五六七八九]) ?[割成](半)?")
_DECADE = regex.compile(
    r"""(?<!\d)(?P<year>(?:1[89]|20)?\d0)(?=['’]?s\b|er|\ ?年代|년대|-[ехы]|['’]l[ae]r)
      | (?<=\b(?:années|años|anos|anni|jaren|lat(?:a|ach)?|thập\ (?:niên|kỷ))\ ['’]?)(?P<year>(?:1[89]|20)?\d0)(?!\d)
      | (?P<year>[二三四五六七八九][十〇零])(?=年代)""",
    regex.IGNORECASE | regex.VERBOSE,
)
_CENTURY_AND_DECADE = regex.compile(rf"({_COUNT}) ?(?:世[纪紀]|세기) ?({_COUNT}) ?(?:年代|년대)")
_HALF = regex.compile(
    r"\b(?:hal[fbv]|hälfte|moitié|mitad|metade|metà)|половин|вдвое|半|절반|對折|对折", regex.IGNORECASE
)
_SHARE_OF = r"\s?%\s?(?:of|des|vom|du|del|do|от)\b"
# Names and sayings that other languages have without figures.
_SET_PHRASES = tuple(
    regex.compile(rf"(?<![\d/])(?:{each})(?![\d/])", regex.IGNORECASE)
    for each in (
        r"24 ?h? ?[/x×] ?(?:[57](?: ?[/x×] ?365)?|24)|[57] ?j? ?[/x×*] ?(?:24|7)",
        r"covid[ ‑-]?\d\d|sars-cov-\d",
        r"\b[BCPD]2[BCP]\b",
        r"\b[23]FA\b",
    )
)


@dataclass(frozen=True)
class Idiom:
    start: int
    end: int
    meanings: frozenset[Decimal] = frozenset()
    """The figures that may stand for it on the other side. With none, words may."""


def find_idioms(text: str, other: str) -> Iterator[Idiom]:
    """`other` is the text that it is compared with."""

    def idiom(match: regex.Match[str], *meanings: int) -> Idiom:
        return Idiom(*match.span(), frozenset(map(Decimal, meanings)))

    for phrase in _SET_PHRASES:
        if not phrase.search(other):  # Or else its figures must agree.
            yield from map(idiom, phrase.finditer(text))
    for match in _ERA_YEAR.finditer(text):
        yield idiom(match, _ERAS[match[1].casefold()] + _count(match[2]))
    for match in _DISCOUNT.finditer(text):
        paid = 10 * _count(match[1]) + _count(match[2] or "0")
        yield idiom(match, 100 - paid, *[paid] * bool(regex.search(f"{paid}{_SHARE_OF}", other)))
    for match in _TENTHS.finditer(text):
        yield idiom(match, 10 * _count(match[1]) + 5 * bool(match[2]))
    for match in _CENTURY_AND_DECADE.finditer(text):
        yield idiom(match, 100 * (_count(match[1]) - 1) + _count(match[2]), _count(match[2]))
    for match in _DECADE.finditer(text):
        year = _count(match["year"])
        yield idiom(match, year % 100, *(() if year > 99 else (1800 + year, 1900 + year, 2000 + year)))
    for match in _HALF.finditer(text):
        yield idiom(match, 50)


def _count(numeral: str) -> int:
    """Reads 24, 二十四 and 二四 alike."""
    total = digits = 0
    for letter in numeral:
        if letter in "十百":
            total, digits = total + (digits or 1) * (10 if letter == "十" else 100), 0
        else:
            digits = 10 * digits + _HAN_DIGITS.get(letter, unicodedata.decimal(letter, 0))
    return total + digits
