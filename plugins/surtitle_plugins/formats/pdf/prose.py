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
from surtitle_plugins.formats.pdf.model import ROMAN, Glyph, PageLine, Verbatim
from surtitle_plugins.formats.pdf.probe import UNREADABLE
from surtitle_plugins.formats.pdf.rows import Fragment
from surtitle_plugins.formats.pdf.verbatim import mark_verbatim

UNMAPPED = msg("Some text is in a font that does not say which letters it draws, and was left.")
WORD = regex.compile(rf"(?:\p{{L}}\p{{M}}*){{2,}}|(?=\p{{L}})[{UNSPACED}\p{{Hangul}}]")
RIGHT_TO_LEFT = regex.compile(r"(?=\p{L})[\p{Arabic}\p{Hebrew}]")
_CODE = regex.compile(r"[{}\[\]=_<>;$\\|#]|\w\(|\w\.\w")
_SENTENCE = regex.compile(r"\p{Lu}\p{Ll}*(?:,? [\p{Ll}'’]+){3,}.*")
_ROMAN_NUMBER = regex.compile(rf"[(\[]?(?:{ROMAN}|X{{0,3}}(?:IX|IV|V?I{{0,3}}))[.)\]]?")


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
        mark_verbatim(fragment, self._typewritten)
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
