"""Numbers, dates and addresses must come through unchanged."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

import regex

from surtitle.api import Language, msg
from surtitle.translation.checks.idioms import Idiom, find_idioms
from surtitle.translation.checks.number_words import can_spell, is_spelled_in, months
from surtitle.translation.checks.numbers import Number, read_numbers
from surtitle.translation.prose import ADDRESS
from surtitle.translation.results import Finding, Severity

_METRIC = {
    "inch": 2.54,
    "foot": 0.305,
    "feet": 0.305,
    "yard": 0.914,
    "mile": 1.61,
    "mph": 1.61,
    "pound": 0.454,
    "lb": 0.454,
}
_IMPERIAL_UNIT = regex.compile(rf"(?: to \d+)?[ -]?({'|'.join(_METRIC)}|degree)")


class _Month(NamedTuple):
    number: int
    name: str
    start: int
    end: int


def check_addresses(source: str, text: str) -> Iterator[Finding]:
    written = [each for each in ADDRESS.findall(text) if each.lower() not in source.lower()]
    for address in ADDRESS.findall(source):
        if address.lower() not in text.lower() or any(each.startswith(address) for each in written):
            yield _changed("url", Severity.CRITICAL, address, written.pop(0) if written else "")


def _changed(kind: str, severity: Severity, words: str, other: str = "") -> Finding:
    message = msg("“{words}” became “{other}”.", words, other) if other else msg("“{words}” is missing.", words)
    return Finding(kind, severity, message, words, other)


def check_figures(source: str, text: str, written_in: Language, target: Language) -> Iterator[Finding]:
    source, text = ADDRESS.sub(" ", source), ADDRESS.sub(" ", text)
    before, after = read_numbers(source, written_in), read_numbers(text, target)
    months_before, months_after = _months_in(source, written_in), _months_in(text, target)
    lost = _unmatched(before, after, months_after, text, target)
    added = _unmatched(after, before, months_before, source, written_in)
    if lost or added:
        idioms_before, idioms_after = list(find_idioms(source, text)), list(find_idioms(text, source))
        lost = [each for each in lost if not _is_idiom(each, idioms_before, idioms_after, after, text, target)]
        added = [each for each in added if not _is_idiom(each, idioms_after, idioms_before, before, source, written_in)]
    for number in lost:
        if converted := next((each for each in added if _is_converted(number, each, source)), None):
            added.remove(converted)
            message = msg("“{words}” seems to have been converted to “{converted}”.", number.words, converted.words)
            yield Finding("number", Severity.MINOR, message, number.words, converted.words)
        elif added:
            nearest = min(added, key=lambda each: abs(each.start / len(text) - number.start / len(source)))
            added.remove(nearest)
            # An unknown or misplaced magnitude word must not pass for a changed figure.
            unsure = number.bare & nearest.bare and (number.values == number.bare) != (nearest.values == nearest.bare)
            yield _changed("number", Severity.MAJOR if unsure else Severity.CRITICAL, number.words, nearest.words)
        else:
            # "A", "both" and "twice" stand for the smallest numbers.
            may_be_a_word = max(number.values) <= (2 if can_spell(target) else 1000) and min(number.values) >= 0
            yield _changed("number", Severity.MINOR if may_be_a_word else Severity.CRITICAL, number.words)
    for number in added:
        is_telling = len(number.parts) == 1 and number.parts[0] > 31 and can_spell(written_in)
        severity = Severity.MAJOR if is_telling else Severity.MINOR
        yield Finding("number", severity, msg("“{words}” is not in the original.", number.words), words=number.words)
    yield from _check_months(months_before, months_after, before, after, target)


def _is_idiom(
    number: Number, own: list[Idiom], idioms: list[Idiom], numbers: list[Number], text: str, language: Language
) -> bool:
    """Whether the other text, with its `idioms` and `numbers`, says this number in another way."""
    meant = {value for idiom in idioms for value in idiom.meanings}
    written = {value for each in numbers for value in each.values}
    for idiom in own:
        if idiom.start <= number.start < idiom.end:
            if not idiom.meanings or idiom.meanings & (meant | written):
                return True
            # "The 80s" may be "the eighties", but no year or price may go unsaid.
            return any(is_spelled_in(value, text, language) for value in idiom.meanings)
    return bool(number.values & meant)


def _is_converted(number: Number, other: Number, source: str) -> bool:
    """Translators put imperial units into metric ones, and write the 1980s as the 80s."""
    value, written = float(max(number.values)), [float(each) for each in other.values]
    if source[number.end : number.end + 1] == "s" and value % 100 in written:
        return True
    unit = _IMPERIAL_UNIT.match(source, number.end)
    if not unit:
        return False
    metric = [(value - 32) / 1.8, value / 1.8] if unit[1] == "degree" else [value * _METRIC[unit[1]]]
    return any(abs(each - wanted) <= 0.1 * abs(wanted) for each in written for wanted in metric)


def _unmatched(
    numbers: list[Number], others: list[Number], named: list[_Month], text: str, language: Language
) -> list[Number]:
    """The numbers that the other text has neither in digits, in words, nor as a month's name."""
    values = {value for other in others for value in other.values}
    # 10.30 may be 10:30, and 3.5. may be the third of May.
    singles = {each.parts[0] for each in others if len(each.parts) == 1 and min(each.bare) >= 0} | {
        Decimal(month.number) for month in named
    }
    own_singles = {each.parts[0] for each in numbers if len(each.parts) == 1}
    joined = {part for each in others if len(each.parts) > 1 and own_singles >= set(each.parts) for part in each.parts}

    def is_there(number: Number) -> bool:
        plain = number.values == number.bare and min(number.bare) >= 0
        return bool(
            number.values & values
            or (plain and set(number.parts) - {Decimal(0)} <= singles | joined and number.words != "0")
            or any(is_spelled_in(value, text, language) for value in number.values | number.bare)
        )

    return [number for number in numbers if not is_there(number)]


def _months_in(text: str, language: Language) -> list[_Month]:
    pattern = months(language)
    return (
        [_Month(match.lastindex or 0, match[0], *match.span()) for match in pattern.finditer(text)] if pattern else []
    )


def _check_months(
    named: list[_Month], written: list[_Month], before: list[Number], after: list[Number], target: Language
) -> Iterator[Finding]:
    # A month may be a number on the other side, but not the number that is its day.
    old, new = (Counter(part for number in numbers for part in number.parts) for numbers in (before, after))
    there = {month.number for month in written} | (new - old).keys()
    expected = {month.number for month in named} | (old - new).keys()
    wrong = [month.name for month in written if month.number not in expected]
    if not months(target):  # Its months are numbers.
        wrong += [each.words for each in after if each.parts[0] in range(1, 13) and each.parts[0] in new - old]
    for month in named:
        # "May" and "march" are ordinary words too.
        dated = any(0 <= each.start - month.end < 3 or 0 <= month.start - each.end < 5 for each in before)
        if month.number in there or not (dated or (month.start > 0 and month.name[0].isupper())):
            continue
        if wrong:
            yield _changed("date", Severity.CRITICAL, month.name, wrong[0])
        elif dated and month.name[0].isupper() and target.script in ("Latin", "Cyrillic"):
            yield _changed("date", Severity.MAJOR, month.name)
