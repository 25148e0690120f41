"""Finds the glyphs of a line that are drawn again as they are: formulas, code, notes' marks and symbols."""

from collections.abc import Iterable
from itertools import groupby

import regex

from surtitle.layout.text import UNSPACED_LETTER
from surtitle_plugins.formats.pdf.model import ROMAN, Glyph
from surtitle_plugins.formats.pdf.probe import UNREADABLE
from surtitle_plugins.formats.pdf.rows import Fragment

_SYMBOL = regex.compile(rf"[{UNREADABLE}\p{{Emoji_Presentation}}\p{{Regional_Indicator}}\U0001d400-\U0001d7ff]")
_TERM = regex.compile(
    r"(?<![\p{Latin}'’])(?:(?:arg ?)?m(?:in|ax)|mod|log|ln|exp|cos|tanh?|lim|s\.t\.)(?!\p{Ll})"
    r"|(?<![\p{Latin}'’.](?<!m(?:in|ax)))[A-Za-z](?![\p{Latin}'’]|\.\p{L})"
)
"""A variable or a function, which formulas set in the text's own font."""
_PHRASE = regex.compile(r"\(?\b\p{Ll}{3,}(?: \p{Ll}{2,}){2,}\b\)?")
_ROMAN_MARKS = regex.compile(rf"(?<=^|\0)(?: *{ROMAN}\b,?)+(?= *(?:\0|$))")
_FRACTION = regex.compile(r"\d+[/⁄]\d+")
_ORDINAL = regex.compile(r"(?<=\d)(?:st|nd|rd|th|er|re|ème|e)(?!\p{L})")
_OPERATORS = regex.compile(r"[\d\p{Sm}()\[\]/ ]*")


def mark_verbatim(fragment: Fragment, typewritten: bool) -> None:
    glyphs, main = fragment.glyphs, fragment.main
    letters = "".join(glyph.text[:1] or "\u200b" for glyph in glyphs)
    in_phrases = {at for phrase in _PHRASE.finditer(letters) for at in range(*phrase.span())}  # No index is so long.
    is_shifted = [abs(glyph.baseline - main.baseline) > 0.12 * main.style.size for glyph in glyphs]
    shifted = "".join(letter if is_so else "\0" for letter, is_so in zip(letters, is_shifted, strict=True))
    in_phrases -= {at for marks in _ROMAN_MARKS.finditer(shifted) for at in range(*marks.span())}
    for at, glyph in enumerate(glyphs):
        face, size = glyph.style.face, glyph.style.size / main.style.size
        glyph.verbatim = glyph.number >= 0 and (
            face.math
            or (face.mono and not typewritten and not UNSPACED_LETTER.match(glyph.text))
            or bool(_SYMBOL.search(glyph.text))
            or (is_shifted[at] and size < 1 and at not in in_phrases)
            or (size > 1.3 and not glyph.text.isalpha())
        )
    _complete_formulas(glyphs, letters)
    for ending in _ORDINAL.finditer(letters):
        if not (figure := glyphs[ending.start() - 1]).verbatim and not figure.style.face.mono:
            for glyph in glyphs[slice(*ending.span())]:
                glyph.verbatim, glyph.style = False, figure.style
    for group in [list(group) for _, group in groupby(glyphs, lambda glyph: glyph.verbatim)][1:-1]:
        if _OPERATORS.fullmatch("".join(glyph.text for glyph in group)):
            _mark(group)


def _complete_formulas(glyphs: list[Glyph], letters: str) -> None:
    for fraction in _FRACTION.finditer(letters):
        if any(glyph.verbatim for glyph in glyphs[fraction.start() : fraction.end() - 1]):
            _mark(glyphs[slice(*fraction.span())])
    if any(glyph.style.face.math and glyph.text not in ("•", UNREADABLE) for glyph in glyphs):
        for term in _TERM.finditer(letters):
            own, beside = glyphs[slice(*term.span())], glyphs[max(0, term.start() - 2) : term.end() + 2]
            if any(glyph.verbatim for glyph in beside) and (own[0].style.face.italic or term[0] not in "aAIeoy"):
                _mark(own)


def _mark(glyphs: Iterable[Glyph]) -> None:
    for glyph in glyphs:
        glyph.verbatim = True
