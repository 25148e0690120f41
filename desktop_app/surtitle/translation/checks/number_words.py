"""How languages spell numbers, magnitudes and months, from the Unicode CLDR."""

import functools
import unicodedata
from contextlib import suppress
from decimal import Decimal

import regex
from babel import Locale, UnknownLocaleError
from unicode_rbnf import FormatPurpose, RbnfEngine
from unicode_rbnf.engine import RbnfError

from surtitle.api import Language
from surtitle.layout.text import UNSPACED

RUNS_ON = regex.compile(rf"[{UNSPACED}\p{{Hangul}}]")

# What the CLDR lacks or cannot tell apart from a unit.
_EVERYWHERE = {"k": 10**3, "m": 10**6, "mn": 10**6, "b": 10**9, "bn": 10**9}
_EAST_ASIAN = {"百": 100, "千": 10**3, "万": 10**4, "萬": 10**4, "亿": 10**8, "億": 10**8, "百万": 10**6, "千万": 10**7}
_EXTRA = {
    "en": {"hundred": 100, "lakh": 10**5, "crore": 10**7},
    "zh": _EAST_ASIAN | {"多万": 10**4, "余万": 10**4, "百萬": 10**6, "千萬": 10**7},
    "ja": _EAST_ASIAN,
    "ko": {"백만": 10**6, "천만": 10**7},
    "hi": {"मिलियन": 10**6, "बिलियन": 10**9},
    "bo": {"ཁྲི": 10**4, "འབུམ": 10**5, "ས་ཡ": 10**6, "བྱེ་བ": 10**7, "དུང་ཕྱུར": 10**8},
}


def _codes(language: Language) -> list[str]:
    code = {"tl": "fil", "nb": "no", "yue": "zh_Hant"}.get(language.code, language.code.replace("-", "_"))
    return [code, code.split("_")[0]]


@functools.cache
def _locale(language: Language) -> Locale | None:
    for code in _codes(language):
        with suppress(UnknownLocaleError):
            return Locale.parse(code)
    return None


@functools.cache
def _speller(language: Language) -> RbnfEngine | None:
    supported = RbnfEngine.get_supported_languages()
    return next((RbnfEngine.for_language(code) for code in _codes(language) if code in supported), None)


@functools.cache
def magnitudes(language: Language) -> dict[str, int]:
    """Lower-case words such as 'million', 'mio' and '万', the longest first."""
    words = dict(_EVERYWHERE)
    locale = _locale(language)
    for by_count in locale.compact_decimal_formats.values() if locale else ():
        for patterns in by_count.values():
            for size, pattern in patterns.items():
                word = regex.sub(r"[0'.]", "", pattern.pattern).strip().replace("\xa0", " ").lower()
                if "0" in pattern.pattern and (len(word) > 1 or not word.isascii()):
                    words[word] = int(size) // 10 ** (pattern.pattern.count("0") - 1)
    words |= _EXTRA.get(_codes(language)[-1], {})
    return dict(sorted(words.items(), key=lambda item: -len(item[0])))


@functools.cache
def months(language: Language) -> regex.Pattern[str] | None:
    """Group n matches the name of month n."""
    locale = _locale(language)
    if not locale or any(map(str.isdigit, locale.months["format"]["abbreviated"][3])):
        return None
    groups = []
    for month in range(1, 13):
        forms = [locale.months[use] for use in ("format", "stand-alone")]
        names = {regex.escape(form["wide"][month]) + r"\p{L}{0,3}" for form in forms}
        names |= {regex.escape(form["abbreviated"][month].rstrip(".")) for form in forms}
        groups.append(f"({'|'.join(sorted(names, key=len, reverse=True))})")
    edge = "" if language.script in ("Thai", "Lao", "Khmer", "Myanmar", "Tibetan") else r"\b"
    return regex.compile(f"{edge}(?:{'|'.join(groups)}){edge}", regex.IGNORECASE)


def own_name(language: Language) -> str:
    """For example, 'Deutsch'."""
    locale = _locale(language)
    return (locale and locale.language_name) or language.name


def can_spell(language: Language) -> bool:
    return _speller(language) is not None


def is_spelled_in(value: Decimal, text: str, language: Language) -> bool:
    """Allows for inflection and ordinals by looking for the stem."""
    if value != value.to_integral() or not 0 <= value < 10**13:
        return False
    folded = _folded(text)
    if 3 < value < 22 and regex.search(rf"\b{_roman(int(value))}(?:e|ème)?\b", text):  # Centuries.
        return True
    return any(spelling.search(folded) for spelling in _spellings(int(value), language))


def _roman(value: int) -> str:
    return "X" * (value // 10) + ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"][value % 10]


def _folded(text: str) -> str:
    return regex.sub(r"[\u00ad\u200b\u0300-\u036f\u064b-\u0655]", "", unicodedata.normalize("NFD", text.lower()))


@functools.lru_cache(maxsize=4096)
def _spellings(value: int, language: Language) -> list[regex.Pattern[str]]:

    words = {"两"} if value == 2 else set()
    for purpose in (FormatPurpose.CARDINAL, FormatPurpose.ORDINAL, FormatPurpose.YEAR):
        if speller := _speller(language):
            with suppress(RbnfError, ValueError):
                words |= set(speller.format_number(value, purpose).text_by_ruleset.values())
    patterns = []
    for word in words:
        parts = regex.split(r"[\s-]+", _folded(word))
        if RUNS_ON.search(word):
            patterns.append(r"\s?".join(map(regex.escape, parts)))
        else:
            stems = (regex.escape(part[:-1] if len(part) > 4 else part) for part in parts)
            patterns.append(
                r"\b(?:ال|[وب])?" + r"\w{0,2}[\s-]*(?:and )?".join(stems) + (r"\b" if len(word) < 3 else "")
            )
    return [regex.compile(pattern) for pattern in patterns]
