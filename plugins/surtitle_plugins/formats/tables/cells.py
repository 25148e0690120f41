"""Tells a cell of text from a code, a number or a date."""

from collections.abc import Collection, Sequence

import regex

from surtitle.layout.word_lists import LISTED, has_word
from surtitle_plugins.formats.web.fragments import shown_in

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?"
_DAY = r"(?:mon|tue|wed|thu|fri|sat|sun)(?:s|nes|rs|ur)?(?:day)?"
_FIGURES = regex.compile(
    rf"""(?:[\d\W]|(?<!\p{{L}})
        (?:(?i:{_MONTH}|{_DAY}|[ap]\.?m|st|nd|rd|th|[kcm]?[glm]|lbs?|oz|pcs|h|min|s|x|[kmgt]b|kr|zł|k?wh?)
          |[A-Z]{{1,4}}|[年月日円元])
        (?!\p{{L}}))++""",
    regex.VERBOSE,
)
_CODE = regex.compile(
    r"""=.* | [\[{](?=.*["\d]).*[\]}] | \#[A-Z/0]+[!?]? | (?i:true|false|null|none|nan|-?inf|n/a|wahr|falsch)
      | (?=[!-~]+$)(?:.*(?:[\d_@\\]|://|\w\.\w).* | /.* | [a-z]+[A-Z].*
          | [A-Z]{1,3} | [a-z]{2}-[A-Z]{2} | [A-Z]+(?:-[A-Z]+)+)""",
    regex.VERBOSE | regex.DOTALL,
)
_WORD = regex.compile(r"\p{L}[\p{L}\p{M}]|[\p{Han}\p{Hangul}]")
_KEY = regex.compile(r"[a-z]+")
_SHORT_CAPITALS = regex.compile(r"(?=\d*[A-Z])[A-Z\d]{2,4}")
_CALENDAR = regex.compile(rf"(?i){_MONTH}|{_DAY}")
_ANSWERS = frozenset({"YES", "JA", "OUI", "SIM", "OFF", "OUT"})
_FEWEST_CODES, _MOST_LOOKED_UP = 5, 200


def is_text(cell: str) -> bool:
    cell = shown_in(cell).strip()
    is_figure = any(map(str.isdigit, cell)) and _FIGURES.fullmatch(cell)
    return bool(_WORD.search(cell)) and not is_figure and not _CODE.fullmatch(cell)


def is_text_column(cells: list[str]) -> bool:
    """A few words among codes, or nothing but two-letter codes, do not make one."""
    filled = [cell.strip() for cell in cells if cell.strip()]
    texts = [cell for cell in filled if is_text(cell)]
    worded = any(len(cell) > 2 or not cell.isascii() or cell.lower() == "no" or cell.istitle() for cell in texts)
    return worded and (4 * len(texts) > len(filled) or any(cell.count(" ") >= 3 for cell in texts))


def codes_in(column: Sequence[str]) -> set[str]:
    """If it is a column of short codes, such as states or currencies. A few of them are words by chance."""
    values = set(map(str.strip, column)) - {""}
    codes = set(filter(_SHORT_CAPITALS.fullmatch, values))
    if len(codes) < max(_FEWEST_CODES, 0.6 * len(values)):
        return set()
    # Nearly any two letters are a word in some language.
    longer = [each for each in codes if len(each) > 2]
    return codes if _share_of_words(longer) * len(longer) < 0.4 * len(codes) else set()


def capital_words_in(column: Sequence[str]) -> set[str]:
    """Such as YES and NO, or LOW and HIGH. Each alone could be a code."""
    values = set(filter(_SHORT_CAPITALS.fullmatch, map(str.strip, column)))
    is_telling = any(each in _ANSWERS or len(each) > 3 for each in values)
    return values if is_telling and len(values) < 2 * _FEWEST_CODES and _share_of_words(values) == 1 else set()


def _share_of_words(values: Collection[str]) -> float:
    """In the language that has most of them."""
    some, most = sorted(values)[:: 1 + len(values) // _MOST_LOOKED_UP], 0
    candidates = list(filter(str.isalpha, some))
    for language in LISTED:
        if most < len(candidates):
            most = max(most, sum(bool(_CALENDAR.fullmatch(each)) or has_word(language, each) for each in candidates))
    return most / max(1, len(some))


def is_key(heading: str) -> bool:
    """Programs look a column such as `price` up by its name."""
    return bool(_KEY.fullmatch(heading.strip()))
