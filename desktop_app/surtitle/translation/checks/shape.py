"""Faults in a translation's outline: loops, lost endings and chatter."""

from collections.abc import Iterator

import regex

from surtitle.api import msg
from surtitle.translation.prose import QUOTED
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
    rf"""^.{{0,40}}(?:{_TRANSLATION}).{{0,40}}?[:：](?!(?<=\d:)\d)
      | \bas\ an\ ai(?:,|\ (?:language|model|assistant)).*
      | \bi(?:'m|\ am)\ sorry,\ but\ i\ can(?:no|')t\ (?:assist|comply|fulfill?|provide|translate).*""",
    regex.IGNORECASE | regex.VERBOSE | regex.DOTALL,
)
# People say these too, so they are the model's own only after a whole translation.
_AFTERWORD = regex.compile(
    r"""[(（\n]\s*(?:note|hinweis|anmerkung|remarque|nota|примечание|注意?)\s?[:：].*
      | \b(?:i\ hope\ this\ helps|let\ me\ know\ if|i(?:'m|\ am)\ sorry,\ but)\b.*""",
    regex.IGNORECASE | regex.VERBOSE | regex.DOTALL,
)
# How many Latin letters one of each says as much as.
_WEIGHTS = (
    (regex.compile(r"\p{Han}"), 3.0),
    (regex.compile(r"[\p{Hiragana}\p{Katakana}]"), 1.4),
    (regex.compile(r"[\p{Hangul}\p{Ethiopic}]"), 2.3),
    (regex.compile(r"[\p{Arabic}\p{Hebrew}]"), 1.15),
)
_ABBREVIATION = regex.compile(r"(?<![\p{Lu}\p{Ll}])\p{Lu}(?:[&./]?\p{Lu}){1,4}(?=s?(?![\p{Lu}\p{Ll}]))")
# Such as 工信部, the Ministry of Industry and Information Technology.
_HAN_ABBREVIATION = regex.compile(r"\p{Han}{2,4}")
_LETTERS_FOR_AN_INITIAL = 4


def weighted_length(text: str) -> float:
    return len(text) + sum((weight - 1) * len(letters.findall(text)) for letters, weight in _WEIGHTS)


def loop_in(text: str, source: str) -> str:
    """The longest repetition that the source does not account for, or nothing."""
    found = _longest_loops(text)
    if not any(found):
        return ""
    (words, signs), (own_words, own_signs) = found, _longest_loops(source.casefold())
    # Another language may repeat the same words at greater length.
    own_length = weighted_length(own_words) if weighted_length(own_words) > 5 else 0
    if weighted_length(words) >= _SHORTEST_LOOP_OF_WORDS + 3 * own_length:
        return words
    may_trail_off = regex.search(r"…|\.\.", source) or regex.search(r"\p{Han}", text)  # Chinese does with six dots.
    is_an_ellipsis = len(signs) <= 6 and not signs.strip(".。·・") and may_trail_off
    return signs if len(signs) > 3 * len(own_signs) and not is_an_ellipsis else ""


def is_far_longer(text: str, source: str) -> bool:
    initials = len(source) if _HAN_ABBREVIATION.fullmatch(source) else 0
    spelled_out = _spelled_out(source, QUOTED.sub("", text)) + _LETTERS_FOR_AN_INITIAL * initials
    return weighted_length(text) > 2.1 * (weighted_length(source) + spelled_out) + 24


def chatter_in(text: str, source: str) -> str:
    """A remark of the model's own, or nothing."""
    if MENTIONS_TRANSLATING.search(source) or regex.search("[:：]", source):
        return ""
    if (remark := _CHATTER.search(text)) and not _CHATTER.search(source):
        return remark[0].strip()
    remark = _AFTERWORD.search(text)
    if not remark or _AFTERWORD.search(source):
        return ""
    is_whole = weighted_length(text[: remark.start()]) >= 0.8 * weighted_length(source)
    return remark[0].strip() if is_whole else ""


def check_shape(source: str, text: str) -> Iterator[Finding]:
    before, after = weighted_length(source), weighted_length(text)
    ending = text[-24:].split(" ", 1)[-1]
    if loop := loop_in(text, source):
        yield Finding("loop", Severity.CRITICAL, msg("The translation repeats itself."), words=loop)
    elif chatter := chatter_in(text, source):
        yield Finding("chatter", Severity.CRITICAL, msg("The model added a remark of its own."), words=chatter)
    elif is_far_longer(text, source):
        message = msg("The translation is far longer than the original.")
        yield Finding("chatter", Severity.CRITICAL, message, words=ending)
    after += 2 * _spelled_out(text, source)
    if not any(map(str.isalnum, text)) or after < 0.42 * before - 6:
        yield Finding("cut-off", Severity.CRITICAL, msg("Much of the original is missing."), words=ending)
    elif _ENDS_A_SENTENCE.search(source) and _ENDS_IN_A_LETTER.search(text) and after < 0.8 * before - 4:
        yield Finding("cut-off", Severity.CRITICAL, msg("The translation stops short."), words=ending)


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
