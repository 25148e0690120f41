"""Faults in a translation's outline: loops, lost endings and chatter."""

from collections.abc import Iterator

import regex

from surtitle.translation.results import Finding, Severity

# Three times for words, and five for signs or figures. The zeros of one long number are no loop.
_LOOP = regex.compile(
    r"(\p{L}.{0,80}?)(?:[\s\p{P}]*+\1){2,}+|([^\p{L}\p{N}\s]{1,4}?)(?:\s*+\2){4,}+|\b(\d{1,6})(?:\W{0,2}\s\3\b){4,}+",
    regex.DOTALL,
)
_SHORTEST_LOOP_OF_WORDS = 14
_ENDS_A_SENTENCE = regex.compile(r"[.!?。！？؟।…][\p{Pf}\p{Pi}\p{Pe}\"'\s]*$")
_ENDS_IN_A_LETTER = regex.compile(
    r"[\p{Latin}\p{Cyrillic}\p{Greek}\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}\p{Arabic}\p{Devanagari},，]$"
)
_TRANSLATION = r"translat|übersetz|tradu[ciz]|перев[оеё]д|翻[译譯訳]|译文|譯文|번역|ترجم|अनुवाद|bản dịch|แปล"
MENTIONS_TRANSLATING = regex.compile(_TRANSLATION, regex.IGNORECASE)
_CHATTER = regex.compile(
    rf"""^.{{0,40}}(?:{_TRANSLATION}).{{0,40}}?[:：]
      | [(（\n]\s*(?:note|hinweis|anmerkung|remarque|nota|примечание|注意?)\s?[:：].*
      | \b(?:as\ an\ ai|i\ hope\ this\ helps|let\ me\ know\ if|i(?:'m|\ am)\ sorry,\ but)\b.*""",
    regex.IGNORECASE | regex.VERBOSE | regex.DOTALL,
)
# How many Latin letters one of each says as much as.
_WEIGHTS = (
    (regex.compile(r"\p{Han}"), 3.0),
    (regex.compile(r"[\p{Hiragana}\p{Katakana}]"), 1.4),
    (regex.compile(r"[\p{Hangul}\p{Ethiopic}]"), 2.3),
    (regex.compile(r"[\p{Arabic}\p{Hebrew}]"), 1.15),
)
_ABBREVIATION = regex.compile(r"(?<![A-Za-z])[A-Z](?:[&./]?[A-Z]){1,4}(?=s?(?![A-Za-z]))")
_LETTERS_FOR_AN_INITIAL = 4


def weighted_length(text: str) -> float:
    return len(text) + sum((weight - 1) * len(letters.findall(text)) for letters, weight in _WEIGHTS)


def loop_in(text: str, source: str) -> str:
    """The longest repetition that the source does not account for, or nothing."""
    found = _longest_loops(text)
    if not any(found):
        return ""
    (words, signs), (own_words, own_signs) = found, _longest_loops(source)
    # Another language may repeat the same words at greater length.
    own_length = weighted_length(own_words) if len(own_words) > 5 else 0
    if weighted_length(words) >= _SHORTEST_LOOP_OF_WORDS + 3 * own_length:
        return words
    is_an_ellipsis = len(signs) <= 6 and not signs.strip(".。·・") and regex.search(r"…|\.\.", source)
    return signs if len(signs) > 3 * len(own_signs) and not is_an_ellipsis else ""


def is_far_longer(text: str, source: str) -> bool:
    return weighted_length(text) > 2.1 * (weighted_length(source) + _spelled_out(source, text)) + 24


def check_shape(source: str, text: str) -> Iterator[Finding]:
    before, after = weighted_length(source), weighted_length(text)
    ending = text[-24:].split(" ", 1)[-1]
    if loop := loop_in(text, source):
        yield Finding("loop", Severity.CRITICAL, "The translation repeats itself.", words=loop)
    elif (chatter := _CHATTER.search(text)) and not (
        MENTIONS_TRANSLATING.search(source) or regex.search("[:：]", source) or _CHATTER.search(source)
    ):
        yield Finding("chatter", Severity.CRITICAL, "The model added a remark of its own.", words=chatter[0].strip())
    elif is_far_longer(text, source):
        yield Finding("chatter", Severity.CRITICAL, "The translation is far longer than the original.", words=ending)
    after += 2 * _spelled_out(text, source)
    if not any(map(str.isalnum, text)) or after < 0.42 * before - 6:
        yield Finding("cut-off", Severity.CRITICAL, "Much of the original is missing.", words=ending)
    elif _ENDS_A_SENTENCE.search(source) and _ENDS_IN_A_LETTER.search(text) and after < 0.8 * before - 4:
        yield Finding("cut-off", Severity.CRITICAL, "The translation stops short.", words=ending)


def _longest_loops(text: str) -> tuple[str, str]:
    """Of words, and of signs."""
    loops = list(_LOOP.finditer(text))
    words, signs = ([each[0] for each in loops if bool(each[1]) == wanted] for wanted in (True, False))
    return max(words, key=len, default=""), max(signs, key=len, default="")


def _spelled_out(text: str, other: str) -> int:
    """The letters that the other text may take for the abbreviations that it lacks, such as Q&A or FAQ."""
    if text.isupper() and len(text.split()) > 2:
        return 0
    return _LETTERS_FOR_AN_INITIAL * sum(len(each) for each in _ABBREVIATION.findall(text) if each not in other)
