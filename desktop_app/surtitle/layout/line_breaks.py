"""Where plain text may be broken, and how wide it is in a terminal's or a subtitle's columns."""

from typing import NamedTuple
from unicodedata import category, east_asian_width

import regex

from surtitle.layout.text import UNSPACED, UNSPACED_LETTER

CELLS = regex.compile(f"(?=[{UNSPACED}])\\X| |[^ {UNSPACED}]+")
"""A space, a word, or a letter of a script without spaces."""
_NEVER_FIRST = regex.compile(
    r"[\p{Pe}\p{Pf}、。，：；！？ーぁぃぅぇぉっゃゅょァィゥェォッャュョ々ะาำๆະາຳ]|[.,:;!?%…]+$"
)
_NEVER_LAST = regex.compile(r"(?:[\p{Ps}เ-ไເ-ໄ]|^[«‹])$")
_CLAUSE_END = regex.compile(r"[\p{Terminal_Punctuation}…—–][\p{Pe}\p{Pf}\"']*$")
_AFTER_PARTICLE = regex.compile(r"\p{Hiragana}\P{Hiragana}|[的了是在和་].")
# What a break costs, in average lines: a cheaper one is worth going that much further for.
_CLAUSE, _WORD, _ANYWHERE = 0.0, 0.3, 0.5


class Unbroken(NamedTuple):
    text: str
    """With any space before it."""
    cost: float
    """Of a break before it."""


def width_of(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(0 if category(each) in ("Mn", "Cf") else 1 + (east_asian_width(each) in "WF") for each in text)


def cost_of_break(last: str, following: str, spaced: bool) -> float | None:
    """Between two cells. None where there may be no break."""
    pair = last[-1] + following[0]
    if _NEVER_FIRST.match(following) or _NEVER_LAST.search(last) or not (spaced or UNSPACED_LETTER.search(pair)):
        return None
    if _CLAUSE_END.search(last):
        return _CLAUSE
    return _WORD if spaced or _AFTER_PARTICLE.match(pair) else _ANYWHERE


def unbroken_parts(text: str) -> list[Unbroken]:
    """They join into the text, with single spaces."""
    parts: list[Unbroken] = []
    last = space = ""
    for cell in CELLS.findall(" ".join(text.split())):
        if cell == " ":
            space = cell
            continue
        cost = cost_of_break(last, cell, bool(space)) if last else _CLAUSE
        if cost is None:
            parts[-1] = Unbroken(parts[-1].text + space + cell, parts[-1].cost)
        else:
            parts.append(Unbroken(space + cell, cost))
        last, space = cell, ""
    return parts
