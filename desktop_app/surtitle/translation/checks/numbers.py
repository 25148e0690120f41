"""Reads the numbers in a text, however its language writes them."""

import unicodedata
from dataclasses import dataclass
from decimal import Decimal

import regex

from surtitle.api import Language
from surtitle.translation.checks.number_words import RUNS_ON, magnitudes

_NUMBER = regex.compile(
    r"""(?P<minus>(?<![\w)%.\p{Sc}-]|[\d%]\ )[-−](?=\p{Sc}?\d)\p{Sc}?)?
        (?P<digits>
            \d{1,3}(?:[\ \u00a0\u202f\u2009'’]\d{3}(?!\d))+(?:[.,]\d+)?
          | \d{1,3}(?:(?P<group>[.,٬،])\d{2,3}(?!\d))(?:(?P=group)\d{2,3}(?!\d))*(?P=group)\d{3}(?!\d)(?:[.,٫]\d+)?
          | \d{1,3}(?:,\d{3}\.|\.\d{3},|٬\d{3}٫)\d+
          | \d++[.,٫٬]\d++(?![.,]\d)(?<!\d[.,]\d+[.,]\d+)
          | \d+
        )""",
    regex.VERBOSE,
)
_AFTERNOON = regex.compile(r"(?:[:.]\d\d)?\s?p\.?m\b", regex.IGNORECASE)
_BUDDHIST_ERA = 543
_MOST_DIGITS = 24


@dataclass(frozen=True)
class Number:
    words: str
    start: int
    end: int
    values: frozenset[Decimal]
    """More than one where the spelling is ambiguous, as 1.234 is."""
    bare: frozenset[Decimal]
    """Without its magnitude word."""
    parts: tuple[Decimal, ...]
    """Its runs of digits, for when it turns out to be a time, a date or a list."""


def read_numbers(text: str, language: Language) -> list[Number]:
    numbers: list[Number] = []
    for match in _NUMBER.finditer(text):
        digits = "".join(str(unicodedata.decimal(each, each)) for each in match["digits"])
        if len(digits) > _MOST_DIGITS:  # An identifier: exact, but too long for arithmetic.
            digits = regex.sub(r"\D", "", digits)
        bare = {value.copy_negate() if match["minus"] else value for value in _readings(digits)}
        scale, length = _magnitude_after(text[match.end() : match.end() + 40], language)
        values = {value * scale for value in bare} if scale > 1 else set(bare)
        if length < 3 and text[match.end() : match.end() + length].isascii():  # 5m may be metres.
            values |= bare
        if _AFTERNOON.match(text, match.end()):
            values |= {value + 12 for value in bare}
        if language.code == "th":
            values |= {value - _BUDDHIST_ERA for value in bare if 2000 < value < 2700}
        start, end = match.start(), match.end() + length
        last = numbers[-1] if numbers else None
        if last and last.values != last.bare and RUNS_ON.match(last.words[-1]) and start - last.end < 2:
            # 3億5000万 is one number.
            values, start = {one + other for one in numbers.pop().values for other in values}, last.start
        parts = tuple(map(Decimal, regex.findall(r"\d+", digits)))
        numbers.append(Number(text[start:end], start, end, frozenset(values), frozenset(bare), parts))
    return numbers


def _readings(digits: str) -> set[Decimal]:
    separators = regex.findall(r"\D", digits)
    whole = Decimal(regex.sub(r"\D", "", digits))
    if not separators or separators[-1] not in ".,٫" or separators.count(separators[-1]) > 1:
        return {whole}
    head, _, tail = digits.rpartition(separators[-1])
    fraction = whole.scaleb(-len(tail))
    could_be_thousands = len(separators) == 1 and len(tail) == 3 and len(head) <= 3 and head != "0"
    return {fraction, whole} if could_be_thousands else {fraction}


def _magnitude_after(rest: str, language: Language) -> tuple[int, int]:
    """The factor, and the length of the words that give it."""
    stripped = rest.lstrip(" \u00a0\u202f-་")
    lowered = stripped.lower()
    for word, scale in magnitudes(language).items():
        if lowered.startswith(word):
            ending = regex.match(r"[\p{L}\p{M}]*", lowered[len(word) :])
            extra = 0 if RUNS_ON.match(word) or not ending else len(ending[0])
            if extra <= (0 if len(word) < 5 else 3):
                return scale, len(rest) - len(stripped) + len(word) + extra
    return 1, 0
