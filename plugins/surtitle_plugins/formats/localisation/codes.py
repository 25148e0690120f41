"""Finds what a program reads in a string: placeholders, tags, and the keywords of ICU messages."""

import html
from dataclasses import dataclass
from functools import cache

import regex

from surtitle_plugins.formats.splicing.tokens import Kind
from surtitle_plugins.formats.web import tags

STOP = "stop"
"""The name of a code that no sentence goes on over."""

_ARGUMENT = r"%(?:\d+\$|\([^()]+\))?"
_WIDTH = r"(?:\d+|\*(?:\d+\$)?)?"
_SIZES = rf"{_WIDTH}(?:\.{_WIDTH})?(?:(?:hh|ll|[hlLqjzt])(?=[diouxXfg]))?"
_PRINTF = rf"{_ARGUMENT}[-+\#0'\ ]*+{_SIZES}(?:[A-Za-z@]|<PRI\w+>)"
# Those of Apple, Symfony, Ruby, Drupal and Qt too. With a space, as in "50% off", it is a percentage.
_ANY_PERCENT = rf"%\#@\w+@ | %\w+% | %<\w+>\w | {_ARGUMENT}[-+\#0']*+{_SIZES}(?:@|[A-Za-z][A-Za-z_\d]*+) | %\d+"
_UNNUMBERED = regex.compile(r"%[-+#0' ]*+[\d.*]*+[hlLqjzt]*+(?:[diouxXeEfFgGaAcsSprqv@]|<PRI\w+>)|\{(?:[:!].*)?\}")
_ICU_HEAD = r"\{\s*\w+\s*,\s*(?:plural|select|selectordinal)\s*,(?:\s*offset:\s*\d+)?\s*=?[\w-]+\s*\{"
_IS_ICU = regex.compile(_ICU_HEAD)
_ICU = rf"""(?P<stop>{_ICU_HEAD} | \}}\s*=?[\w-]+\s*\{{
    | (?:\s*\}})++(?:\s*(?:=\d+|zero|one|two|few|many|other|male|female)\s*\{{)?) | \#"""
_TAG = r"""<(?P<close>/?)(?P<tag>[A-Za-z][\w:.-]*+|\d+)
    (?:\s++[\w:-]++\s*+=\s*+(?:"[^"]*+"|'[^']*+'|[^\s<>]++)|(?<=["'])\s++[\w-]++)*+\s*+/?>"""
# Code, comments and the bar between plural forms; names in braces; and variables.
_OTHERS = r"""<(?P<kept>code|kbd|pre|script|style|tt)\b[^<>]*+>(?s:.{0,9999}?)</(?P=kept)>
    | (?P<stop><!--(?s:.{0,9999}?)-->|(?<=\S)\|(?=\S)) | &\#?\w{1,32};
    | [%$\#]?\{(?:[\w.\[\]-]*+(?:[:!,](?:[^{}\n]++|\{\w*+\})*+)?|\s*\$[\w-]+\s*)\}
    | \$(?a:[A-Za-z_]\w*+\$?|\(\w+\)|\d(?![\d]|[.,]\d))"""
_NAMES = r"""(?<![\w@-])(?P<name>@[a-z_]\w*+ | --[a-zA-Z][\w-]*+ | -[a-zA-Z]\b | __\w++ | [A-Z][A-Z\d]++_[A-Z\d_]++\b
    | [a-z][a-z\d]{2,}+_\w{2,}+ | [a-z\d]++_[a-z\d]++_\w++ | (?<!\S):[a-z]\w++(?![\w-]*+:)
    | (?::[\w:-]{1,40}:)?(?P<ticks>``?)[^`'\n%{}\0]++(?P=ticks)_{0,2}
    | (?:https?://|(?<=\]\())(?a:[\w\#&+,./:;=?@~-]*[\w/=]))"""
"""Options, identifiers and addresses, which a reader must be able to type; and the markup of Laravel and Sphinx."""


@dataclass(frozen=True)
class Syntax:
    """What the file says of a string. Where it says nothing, the placeholders of all common libraries are kept."""

    printf: bool = False
    doubled: str = ""
    """Signs that are written twice to stand for themselves."""
    numbers: bool = False
    """Placeholders may be given numbers, and so change places."""


@dataclass(frozen=True, eq=False)
class Code:
    text: str
    kind: Kind = Kind.ATOM
    words: str = ""
    name: str = ""
    ordered: bool = False
    """It must keep its place among the others that are so."""
    is_read: bool = True
    """By the program, and not only by its user."""


@cache
def _pattern(printf: bool, doubled: str, icu: bool) -> regex.Pattern[str]:
    choices = [f"{regex.escape(sign * 2)}(*SKIP)(*FAIL)" for sign in doubled]
    choices.append(_PRINTF if printf else _ANY_PERCENT)
    choices += [] if icu else [r"\{\{[^{}]{1,500}\}\}+ | \{%[^{}]{1,500}%\}"]
    # ICU's opening comes before the other braces, and its closing after them.
    choices += [f"(?P<stop>{_ICU_HEAD})", _OTHERS, _TAG, _ICU] if icu else [_OTHERS, _TAG]
    return regex.compile("|".join([*choices, _NAMES]), regex.VERBOSE)


def codes_in(text: str, syntax: Syntax) -> list[tuple[int, int, Code]]:
    """Each with its start and end."""
    found = list(_pattern(syntax.printf, syntax.doubled, bool(_IS_ICU.search(text))).finditer(text))
    closed = {each["tag"].lower() for each in found if each["close"]}
    return [(*each.span(), _code(each, closed)) for each in found]


def _code(found: regex.Match[str], closed: set[str]) -> Code:
    text, tag = found[0], (found["tag"] or "").lower()
    if found["stop"] or (tag in tags.BLOCKS and (tag in closed or tag in ("p", "li", "hr"))):
        return Code(text, name=STOP)
    if found["name"]:
        return Code(text, words=text, is_read=False)
    if tag in closed or tag in ("br", "img"):
        return tag_code(text, tag, closes=bool(found["close"]))
    # Any other word in angle brackets stands for a value, as in "open <file>".
    return Code(text, words=html.unescape(text).strip() or text, ordered=bool(_UNNUMBERED.fullmatch(text)))


def tag_code(text: str, tag: str, closes: bool) -> Code:
    kind = Kind.BREAK if tag == "br" else Kind.ATOM if tag in tags.VOID else Kind.CLOSE if closes else Kind.OPEN
    return Code(text, kind, name=tag)


def numbered(placeholder: str, index: int) -> str:
    return f"{{{index}{placeholder[1:]}" if placeholder.startswith("{") else f"%{index + 1}${placeholder[1:]}"
