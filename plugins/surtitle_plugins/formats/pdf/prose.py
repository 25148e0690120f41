"""Tells the words of a line from its formulas, code and marks, and puts them in reading order."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

import regex

from surtitle.api import msg
from surtitle.layout.rect import Rect
from surtitle.layout.runs import Run, Words, usual_style
from surtitle.layout.text import UNSPACED
from surtitle_plugins.formats.pdf.decorations import Decorations
from surtitle_plugins.formats.pdf.model import Glyph, PageLine, Verbatim
from surtitle_plugins.formats.pdf.probe import UNREADABLE
from surtitle_plugins.formats.pdf.rows import Fragment

UNMAPPED = msg("Some text is in a font that does not say which letters it draws, and was left.")
WORD = regex.compile(rf"(?:\p{{L}}\p{{M}}*){{2,}}|(?=\p{{L}})[{UNSPACED}\p{{Hangul}}]")
RIGHT_TO_LEFT = regex.compile(r"(?=\p{L})[\p{Arabic}\p{Hebrew}]")
_SYMBOL = regex.compile(rf"[{UNREADABLE}\p{{Emoji_Presentation}}\p{{Regional_Indicator}}\U0001d400-\U0001d7ff]")
_CODE = regex.compile(r"[{}\[\]=_<>;$\\|#]|\w\(|\w\.\w")
_SENTENCE = regex.compile(r"\p{Lu}\p{Ll}*(?:,? [\p{Ll}'’]+){3,}.*")
_TERM = regex.compile(
    r"(?<![\p{Latin}'’])(?:(?:arg ?)?m(?:in|ax)|mod|log|ln|exp|cos|tanh?|lim|s\.t\.)(?!\p{Ll})"
    r"|(?<![\p{Latin}'’.](?<!m(?:in|ax)))[A-Za-z](?![\p{Latin}'’]|\.\p{L})"
)
"""A variable or a function, which formulas set in the text's own font."""
_PHRASE = regex.compile(r"\(?\b\p{Ll}{3,}(?: \p{Ll}{2,}){2,}\b\)?")
_FRACTION = regex.compile(r"\d+[/⁄]\d+")
_ORDINAL = regex.compile(r"(?<=\d)(?:st|nd|rd|th|er|re|ème|e)(?!\p{L})")
_ROMAN_NUMBER = regex.compile(r"(?:xl|l?x{0,3})(?:ix|iv|v?i{0,3})[.)]?|X{0,3}(?:IX|IV|V?I{0,3})[.)]?")
_OPERATORS = regex.compile(r"[\d\p{Sm}()\[\]/ ]*")


def is_typewritten(glyphs: Sequence[Glyph]) -> bool:
    """Whether fixed-width type is this page's ordinary text, and not code."""
    fixed = "".join(glyph.text for glyph in glyphs if glyph.style.face.mono)
    return len(fixed) > 0.7 * len(glyphs) and len(_CODE.findall(fixed)) < 0.015 * len(fixed)


def is_formula(lines: Sequence[PageLine]) -> bool:
    """A few short words, such as "mod" or "log", do not make it prose."""
    runs = [run for line in lines for run in line.runs]
    symbols = sum(glyph.style.face.math for run in runs if isinstance(run, Verbatim) for glyph in run.glyphs)
    text = " ".join(run.text for run in runs if isinstance(run, Words))
    words = WORD.findall(text)
    return symbols >= len(words) and all(len(word) < 4 and word.isascii() for word in words)


class LineReader:
    """For the text of one turn on one page. Links are in its upright space."""

    def __init__(self, turn: float, decorations: Decorations, links: dict[int, list[Rect]], typewritten: bool) -> None:
        self._turn = turn
        self._decorations = decorations
        self._links = links
        self._typewritten = typewritten
        self.left_alone: list[str] = []
        """Reasons, for the user."""

    def read(self, fragment: Fragment) -> PageLine:
        self._find_verbatim(fragment)
        glyphs = fragment.glyphs
        words = "".join(" " if glyph.verbatim else glyph.text for glyph in glyphs)
        if not WORD.search(words) or _ROMAN_NUMBER.fullmatch(words) or words in ("min", "max", "lim"):
            if fragment.main.style.face.mono and _SENTENCE.fullmatch(fragment.text):
                self.left_alone.append(msg("Text in a fixed-width font was taken for code, and was left."))
            return self._without_prose(fragment)
        if fragment.text.count(UNREADABLE) > 0.3 * len(glyphs):
            self.left_alone.append(UNMAPPED)
            return self._without_prose(fragment)
        strokes = self._decorations.take(fragment)
        self._find_links(fragment)
        runs: list[Run] = []
        for style, group in groupby(_in_reading_order(glyphs), lambda glyph: None if glyph.verbatim else glyph.style):
            members = tuple(group)
            text = "".join(glyph.text for glyph in members)
            if style:
                runs.append(Words(text, style))
            else:
                shown, box = text.replace(UNREADABLE, ""), Rect.around(glyph.box for glyph in members)
                runs.append(Verbatim(shown, members[0].style, box, fragment.main.baseline, members, self._turn))
        numbers = [
            number for number in (*(glyph.number for glyph in glyphs), *fragment.overprints, *strokes) if number >= 0
        ]
        return PageLine(runs, usual_style(runs), fragment.box, fragment.main.baseline, numbers, fragment.listed)

    def _without_prose(self, fragment: Fragment) -> PageLine:
        main, box, text = fragment.main, fragment.box, fragment.text.replace(UNREADABLE, "")
        self._find_links(fragment)
        run = Verbatim(text, main.style, box, main.baseline, tuple(fragment.glyphs), self._turn)
        numbers = [number for number in (*(glyph.number for glyph in run.glyphs), *fragment.overprints) if number >= 0]
        return PageLine([run], main.style, box, main.baseline, numbers, fragment.listed, is_prose=False)

    def _find_verbatim(self, fragment: Fragment) -> None:
        main = fragment.main
        for glyph in fragment.glyphs:
            face = glyph.style.face
            shifted = abs(glyph.baseline - main.baseline) > 0.12 * main.style.size
            code = face.mono and not self._typewritten and not regex.match(f"[{UNSPACED}]", glyph.text)
            glyph.verbatim = glyph.number >= 0 and (
                face.math
                or code
                or bool(_SYMBOL.search(glyph.text))
                or (shifted and glyph.style.size < main.style.size)
                or (glyph.style.size > 1.3 * main.style.size and not glyph.text.isalpha())
            )
        letters = "".join(glyph.text[:1] or "\u200b" for glyph in fragment.glyphs)
        for phrase in _PHRASE.finditer(letters):  # No index is so long.
            for glyph in fragment.glyphs[slice(*phrase.span())]:
                glyph.verbatim &= glyph.style.face.math or (glyph.style.face.mono and not self._typewritten)
        for fraction in _FRACTION.finditer(letters):
            if any(glyph.verbatim for glyph in fragment.glyphs[fraction.start() : fraction.end() - 1]):
                for glyph in fragment.glyphs[slice(*fraction.span())]:
                    glyph.verbatim = True
        if any(glyph.style.face.math and glyph.text not in "•\ufffd" for glyph in fragment.glyphs):
            for term in _TERM.finditer(letters):
                own = fragment.glyphs[slice(*term.span())]
                beside = fragment.glyphs[max(0, term.start() - 2) : term.end() + 2]
                if any(glyph.verbatim for glyph in beside) and (own[0].style.face.italic or term[0] not in "aAIeoy"):
                    for glyph in own:
                        glyph.verbatim = True
        for ending in _ORDINAL.finditer(letters):
            if not (figure := fragment.glyphs[ending.start() - 1]).verbatim and not figure.style.face.mono:
                for glyph in fragment.glyphs[slice(*ending.span())]:
                    glyph.verbatim, glyph.style = False, figure.style
        groups = [list(group) for _, group in groupby(fragment.glyphs, lambda glyph: glyph.verbatim)]
        for group in groups[1:-1]:
            if _OPERATORS.fullmatch("".join(glyph.text for glyph in group)):
                for glyph in group:
                    glyph.verbatim = True

    def _find_links(self, fragment: Fragment) -> None:
        level = fragment.box.middle[1]
        for link, rects in self._links.items():
            for rect in rects:
                if rect.top < level < rect.bottom:
                    for glyph in fragment.glyphs:
                        if rect.left < glyph.box.middle[0] < rect.right:
                            glyph.style = replace(glyph.style, link=link)


def _in_reading_order(glyphs: list[Glyph]) -> list[Glyph]:
    """A page holds Arabic and Hebrew from left to right, like everything else."""
    sides = "".join(
        "R" if RIGHT_TO_LEFT.search(glyph.text) else "L" if glyph.text[:1].isalnum() else " " for glyph in glyphs
    )
    backwards = sides.count("R") > sides.count("L")
    ordered = glyphs[:]
    for run in regex.finditer("L[L ]*L" if backwards else "R[R ]*R", sides):
        ordered[run.start() : run.end()] = ordered[run.start() : run.end()][::-1]
    return ordered[::-1] if backwards else ordered
