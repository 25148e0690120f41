"""Glyphs into rows: those that stand together on one baseline, with a space between words."""

import math
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import median

from surtitle.layout.rect import Rect
from surtitle.layout.text import UNSPACED_LETTER
from surtitle_plugins.formats.pdf.model import Glyph

# In ems.
_WORD_GAP, _WIDEST_GAP = 0.14, 4
_HOOK, _ITALIC_HOOK = 0.05, 0.1
_ACCENTS = dict(
    zip("`´ˆ˜¯˘˙¨˚˝ˇ¸˛", "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328", strict=True)
)


@dataclass
class Fragment:
    glyphs: list[Glyph]
    """From left to right, with a space between words."""
    listed: bool = False
    overprints: tuple[int, ...] = ()
    """The glyphs of its shadow, or of a second printing that makes it look bold."""

    @cached_property
    def box(self) -> Rect:
        return Rect.around(glyph.box for glyph in self.glyphs)

    @cached_property
    def main(self) -> Glyph:
        """A glyph of the usual size, on the baseline."""
        letters = [glyph for glyph in self.glyphs if glyph.number >= 0 and not glyph.style.face.math] or self.glyphs
        size = sorted(glyph.style.size for glyph in letters)[len(letters) * 2 // 3]
        usual = sorted((glyph for glyph in letters if glyph.style.size == size), key=lambda glyph: glyph.baseline)
        return usual[len(usual) // 2]

    @property
    def text(self) -> str:
        return "".join(glyph.text for glyph in self.glyphs)


def rows_of(glyphs: Sequence[Glyph]) -> list[Fragment]:
    """In drawing order."""
    return [Fragment(spaced) for chunk in _joined(_chunks(glyphs)) if (spaced := _spaced(chunk))]


def _chunks(glyphs: Sequence[Glyph]) -> list[list[Glyph]]:
    """Glyphs that are drawn one after another along a line. Drawing order is what tells columns apart best."""
    chunks: list[list[Glyph]] = []
    main = last = None
    for glyph in glyphs:
        if main and last and _follows(main, last, glyph):
            chunks[-1].append(glyph)
            if _weight(glyph) >= _weight(main):
                main = glyph
        else:
            chunks.append([glyph])
            main = glyph
        last = glyph
    return chunks


def _weight(glyph: Glyph) -> tuple[bool, float]:
    """How well a glyph shows where the baseline is."""
    return glyph.text != " " and not glyph.style.face.math, glyph.style.size


def _follows(main: Glyph, last: Glyph, glyph: Glyph) -> bool:
    smaller, size = sorted((main.style.size, glyph.style.size))
    if smaller < 0.45 * size and abs(glyph.baseline - main.baseline) > 0.2 * smaller:
        return False  # No index is so small: this is a large figure and its label.
    # Large brackets and operators hang from a point above the line.
    hangs = any(each.style.face.family.startswith(("cmex", "euex", "lmmathextension")) for each in (main, glyph))
    return (
        abs(glyph.baseline - main.baseline) < (1.2 if hangs else 0.55) * size
        and last.left - 1.2 * (size if hangs else smaller) < glyph.left < last.right + _WIDEST_GAP * size
    )


def _joined(chunks: list[list[Glyph]]) -> list[list[Glyph]]:
    """Some programs draw a line's pieces out of order: font by font, or from the right."""
    rows: list[list[Fragment]] = []
    for chunk in sorted(map(Fragment, chunks), key=lambda chunk: chunk.main.baseline):
        if not rows or chunk.main.baseline - rows[-1][0].main.baseline > 0.2 * chunk.main.style.size:
            rows.append([])
        rows[-1].append(chunk)
    joined: list[list[Glyph]] = []
    for row in rows:
        last: Fragment | None = None
        for chunk in sorted(row, key=lambda chunk: chunk.box.left):
            size = chunk.main.style.size
            # A large initial stands on a later line than its word.
            follows_an_initial = last is not None and len(last.text) == 1 and last.main.style.size > 2 * size
            if (
                last
                and chunk.box.left - last.box.right < 0.5 * size
                and chunk.text != last.text
                and not follows_an_initial
            ):
                joined[-1] += chunk.glyphs
                last = max(last, chunk, key=lambda each: each.box.right)
            else:
                joined.append(chunk.glyphs[:])
                last = chunk
    return sorted(joined, key=lambda glyphs: glyphs[0].number)


def _spaced(chunk: list[Glyph]) -> list[Glyph]:
    """One space for each gap between words, whether or not one was drawn."""
    glyphs = sorted(chunk, key=lambda glyph: glyph.left)
    gaps = sorted(after.left - before.right for before, after in pairwise(glyphs) if before.text != " ")
    tracking = gaps[len(gaps) // 3] if len(gaps) > 3 else 0
    # Chinese and Japanese are justified between their letters.
    wide = [
        b.left - a.right for a, b in pairwise(glyphs) if UNSPACED_LETTER.match(a.text) and UNSPACED_LETTER.match(b.text)
    ]
    wide_tracking = median(wide) if len(wide) > 3 else 0
    spaced: list[Glyph] = []
    drawn_space, in_word, reach = False, False, -math.inf
    for glyph in glyphs:
        if glyph.text == " ":
            drawn_space = True
            continue
        if in_word:
            last, size = spaced[-1], glyph.style.size
            _merge_overprint(last, glyph)
            least = 0.4 if UNSPACED_LETTER.match(last.text) or UNSPACED_LETTER.match(glyph.text) else _WORD_GAP
            if least > _WORD_GAP and 0 < wide_tracking < 1.5 * size:
                least += wide_tracking / size
            elif 0 < tracking < 0.4 * size:
                least += tracking / size
            # Words may be laid over another piece's spaces.
            if drawn_space and abs(glyph.number - last.number) != 1:
                least = -0.12
            elif drawn_space:
                least = min(least, 0.2)
            else:
                least -= _overhang(last)
            if glyph.left - reach > least * size:
                spaced.append(Glyph(-1, " ", last.style, min(reach, glyph.left), glyph.left, last.baseline))
                in_word = False
        spaced.append(glyph)
        drawn_space, in_word, reach = False, in_word or bool(glyph.text), max(reach, glyph.right)
    return spaced


def _overhang(glyph: Glyph) -> float:
    """The box of an f takes in its hook, which hides part of the gap after it."""
    face = glyph.style.face
    if not glyph.text.endswith("f") or face.math or face.mono:
        return 0
    return _ITALIC_HOOK if face.italic else _HOOK


def _merge_overprint(first: Glyph, second: Glyph) -> None:
    """A letter may be printed twice to look bold, and TeX prints an accent over its letter."""
    if first.text == second.text and second.left - first.left < 0.1 * first.style.size:
        under, over = sorted((first, second), key=lambda glyph: glyph.number)
        under.text, under.style = "", over.style
    for accent, letter in ((first, second), (second, first)):
        if accent.text in _ACCENTS and letter.text.isalpha() and letter.left < accent.box.middle[0] < letter.right:
            letter.text = unicodedata.normalize("NFC", letter.text.replace("ı", "i") + _ACCENTS[accent.text])
            accent.text = ""
