"""Mends the letters that a model writes wrongly, or cannot write."""

import functools
from collections.abc import Callable, Mapping

import regex

from surtitle.api import Language

UNKNOWN = "\ufffd"
"""What an engine gives for a letter that its vocabulary lacks, or for broken bytes."""

_CLAUSE = regex.compile(r"\p{Han}+")
# From here on Big5 has its rare letters, among them such everyday Simplified ones as 机 and 价.
_RARE_IN_BIG5 = b"\xc9\x40"
_WORD_WITH_A_GAP = regex.compile(rf"\p{{L}}*{UNKNOWN}[\p{{L}}{UNKNOWN}]*")


def respelled(text: str, source: str, target: Language, missing_letters: Mapping[str, str]) -> str:
    """`missing_letters` has, for each letter, a pattern of the places where UNKNOWN stands for it."""
    if target.code == "zh-Hant":
        # 以后 has no letter that Traditional lacks, but nor has it one that only Traditional has.
        could_be_simplified = all(letter.encode("gb2312", "ignore") for letter in "".join(_CLAUSE.findall(text)))
        convert = _converter() if could_be_simplified else _in_traditional
        text = _CLAUSE.sub(lambda clause: convert(clause[0]), text)
    if UNKNOWN in text:
        text = _WORD_WITH_A_GAP.sub(lambda word: _as_in(source, word[0]), text)
        for letter, place in missing_letters.items():
            text = regex.sub(place.replace("_", UNKNOWN), letter, text)
    return text


def _in_traditional(clause: str) -> str:
    """What is Traditional already stays, since 台 and 后 are right in it too."""
    lacking = "".join(letter for letter in clause if not b"" < letter.encode("big5", "ignore") < _RARE_IN_BIG5)
    return _converter()(clause) if lacking and _converter()(lacking) != lacking else clause


@functools.cache
def _converter() -> Callable[[str], str]:
    from opencc import OpenCC

    convert: Callable[[str], str] = OpenCC("s2tw").convert
    return convert


def _as_in(source: str, word: str) -> str:
    """A name has the letters that it had."""
    pattern = r"[^\x00-\x7f]".join(map(regex.escape, word.split(UNKNOWN)))
    found = regex.search(rf"\b{pattern}\b", source) if len(word) > 1 else None
    return found[0] if found else word
