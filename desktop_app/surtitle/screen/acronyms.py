"""Tells an acronym or an operator's name from a short word in capitals. Alone, a translator would guess at it."""

from collections.abc import Collection

import regex

from surtitle.api import Language
from surtitle.layout.word_lists import LISTED, has_word, is_common

_CAPITALS, _VOWEL = regex.compile(r"[A-Z]{2,4}"), regex.compile("[AEIOUY]")
_OPERATORS = frozenset(("SUB", "MUL", "DIV", "MOD", "XOR", "NOR", "NAND", "XNOR", "MOV", "CMP", "JMP"))
_OPERATORS_OR_WORDS = ("ADD", "AND", "OR", "NOT", "SUM")
_SELDOM_WORDS = ("IT", "US")


def is_an_acronym(text: str, language: Language, beside: Collection[str]) -> bool:
    """`beside` are the slide's other texts."""
    if not _CAPITALS.fullmatch(text):
        return False
    if text in _SELDOM_WORDS or (text in _OPERATORS_OR_WORDS and not _OPERATORS.isdisjoint(beside)):
        return True
    code = language.code.partition("-")[0]
    if code not in LISTED and language.script == "Latin":
        return not _VOWEL.search(text)
    # The lists hold nearly any two or three letters.
    is_a_word = has_word if len(text) > 3 else is_common
    return not any(is_a_word(each, text) for each in dict.fromkeys(("en", code)) if each in LISTED)
