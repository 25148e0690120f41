"""Glyphs into fragments of one line: columns, cells and bullets come apart."""

import math
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from statistics import median

import regex

from surtitle.layout.rect import Rect
from surtitle.layout.space import Space
from surtitle.layout.text import UNSPACED_LETTER
from surtitle_plugins.formats.pdf.model import Glyph

# In ems.
_WORD_GAP, _CELL_GAP, _WIDEST_JUSTIFIED_GAP = 0.14, 0.8, 4
_BULLET = regex.compile(r"[•◦▪▫■□●○◆◇►▶▸➢➤→✓✔❖‣⁃·∙・※★☆☐☑①-⑳\ufffd] ?")
_ITEM_MARK = regex.compile(
    r"(?:[-–*o]|\(?(?:\d{1,3}|[a-z]|[ivx]{1,4})\)|\d{1,2}(?:\.\d{1,2})*\.|\[\d{1,3}\]) (?=[\p{Lu}\p{Lo}])"
)
MARKER = regex.compile(r"[^\p{L}\d\s]|\(?(?:[\d.]{1,8}|\p{L}|[ivxIVX]{1,4})[.)]|\[\d+\]|\d\d?(?:\.\d\d?)*|[b-z]")
_LEADER = regex.compile(r"(?:[.·_…] ?){5,}|(?<= )\.(?: \.)+$")
_FIGURE = regex.compile(r"[^\p{L}]*\d[^\p{L}]*(?:[kKMB]|bn|m|x)?\+? ?")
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
        return sorted(letters, key=lambda glyph: glyph.style.size)[len(letters) * 2 // 3]

    @property
    def text(self) -> str:
        return "".join(glyph.text for glyph in self.glyphs)


def fragments_of(glyphs: Sequence[Glyph], space: Space) -> list[Fragment]:
    rows = [Fragment(spaced) for chunk in _joined(_chunks(glyphs)) if (spaced := _spaced(chunk))]
    fragments: list[Fragment] = []
    for index, row in enumerate(rows):
        justified = _is_justified(row, rows[max(0, index - 1) : index] + rows[index + 1 : index + 2])
        justified |= index > 0 and _carries_on(rows[index - 1], row)
        wrapped = index > 0 and _runs_into(rows[index - 1], row)
        last = None
        for cell in _cells(row, justified, space):
            for fragment in _split_at_markers(cell, wrapped):
                if last and fragment.box.left - last.box.right < 2.5 * fragment.main.style.size:
                    fragment.listed |= bool(MARKER.fullmatch(last.text))
                fragments.append(last := fragment)
    return _without_overprints(fragments)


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
        and last.left - 1.2 * (size if hangs else smaller) < glyph.left < last.right + _WIDEST_JUSTIFIED_GAP * size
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
        last = None
        for chunk in sorted(row, key=lambda chunk: chunk.box.left):
            if last and chunk.box.left - last.box.right < 0.5 * chunk.main.style.size and chunk.text != last.text:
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
            if glyph.left - reach > least * size:
                spaced.append(Glyph(-1, " ", last.style, min(reach, glyph.left), glyph.left, last.baseline))
                in_word = False
        spaced.append(glyph)
        drawn_space, in_word, reach = False, in_word or bool(glyph.text), max(reach, glyph.right)
    return spaced


def _merge_overprint(first: Glyph, second: Glyph) -> None:
    """A letter may be printed twice to look bold, and TeX prints an accent over its letter."""
    if first.text == second.text and second.left - first.left < 0.1 * first.style.size:
        under, over = sorted((first, second), key=lambda glyph: glyph.number)
        under.text, under.style = "", over.style
    for accent, letter in ((first, second), (second, first)):
        if accent.text in _ACCENTS and letter.text.isalpha() and letter.left < accent.box.middle[0] < letter.right:
            letter.text = unicodedata.normalize("NFC", letter.text.replace("ı", "i") + _ACCENTS[accent.text])
            accent.text = ""


def _word_gaps(row: Fragment) -> list[float]:
    """In ems. The wider gaps after punctuation are left out."""
    pairs = pairwise(row.glyphs)
    return [(b.right - b.left) / row.main.style.size for a, b in pairs if b.number < 0 and a.text[-1:].isalnum()]


def _is_justified(row: Fragment, neighbours: list[Fragment]) -> bool:
    gaps, size = _word_gaps(row), row.main.style.size
    if gaps and max(gaps) > 1.15 * min(gaps) + 0.15:
        return False
    # Cells are seldom evenly apart, and start with capitals or figures.
    small = sum(a.number < 0 and b.text.islower() for a, b in pairwise(row.glyphs))
    if small > 2 and 2 * small > len(gaps) > 2 and max(gaps) < 1.03 * min(gaps):
        return True
    return any(
        abs(other.box.right - row.box.right) < 0.12 * size
        and abs(other.box.left - row.box.left) < 3 * size
        and size / 2 < abs(other.main.baseline - row.main.baseline) < 2.2 * size
        and (len(gaps) > 2 or max(_word_gaps(other), default=9) < _CELL_GAP)
        for other in neighbours
    )


def _carries_on(above: Fragment, row: Fragment) -> bool:
    """Whether the row's gaps are only tabs in a paragraph: it is as wide as a line that broke off in mid-sentence."""
    size, gaps = row.main.style.size, [glyph for glyph in row.glyphs if glyph.number < 0]
    wide = [gap for gap in gaps if gap.right - gap.left > _CELL_GAP * size]
    return (
        bool(wide)
        and above.box.width > 20 * size
        and abs(above.main.style.size - size) < 0.05 * size
        and above.text[-1:] not in ".:。："
        and size / 2 < row.main.baseline - above.main.baseline < 2.5 * size
        and max(abs(above.box.left - row.box.left), abs(above.box.right - row.box.right)) < 1.5 * size
        and bool(regex.match(r"[\p{Ll}\p{Lo}]", row.text))
        and all(gap.right - gap.left < 3 * size for gap in wide)
        and not any(
            each.number < 0
            and each.right - each.left > _CELL_GAP * size
            and each.left < gap.right + size
            and gap.left < each.right + size
            for gap in wide
            for each in above.glyphs
        )
    )


def _runs_into(above: Fragment, row: Fragment) -> bool:
    """Whether a dash or a number at the row's start is only the next word of a sentence."""
    size = row.main.style.size
    return (
        above.text[-1:].islower()
        and not (_BULLET.match(above.text) or _ITEM_MARK.match(above.text))
        and abs(above.box.left - row.box.left) < 0.2 * size
        and 0 < row.main.baseline - above.main.baseline < 1.6 * size
        and above.box.width > max(20 * size, row.box.width - 2 * size)
    )


def _cells(row: Fragment, justified: bool, space: Space) -> Iterator[list[Glyph]]:
    start, size = 0, row.main.style.size
    for index, glyph in enumerate(row.glyphs):
        if glyph.number >= 0:
            continue
        gap, before = (glyph.right - glyph.left) / size, row.glyphs[index - 1]
        usual = 1.3 if before.style.face.mono or before.text in tuple(".,:;?!") else _CELL_GAP
        if UNSPACED_LETTER.match(before.text) and UNSPACED_LETTER.match(row.glyphs[index + 1].text):
            usual = 1.4
            if (
                gap < 3
                and _is_spread_out(row.glyphs[start:index], row.glyphs[index + 1 : index + 3])
                and not space.is_ruled(glyph.box, axis=0)
            ):
                glyph.text = ""
                continue
        after_marker = gap > 0.45 and not start and index < 9 and MARKER.fullmatch(Fragment(row.glyphs[:index]).text)
        apart = gap > 0.3 and (space.is_ruled(glyph.box, axis=0) or _is_label_and_value(before, row.glyphs[index + 1]))
        if apart or (not justified and (gap > usual or after_marker)):
            yield row.glyphs[start:index]
            start = index + 1
    yield row.glyphs[start:]


def _is_spread_out(before: list[Glyph], after: list[Glyph]) -> bool:
    """As in 氏　名: a short label's letters stand apart, to make it as wide as the others."""
    alone = len(before) == 1 or not before[-2].text
    return alone and not "".join(each.text for each in after[1:]).isalnum()


def _is_label_and_value(before: Glyph, after: Glyph) -> bool:
    """What was filled into a form is in another font, of another size."""
    one, other = before.style, after.style
    differs = one.face.family != other.face.family and abs(one.size - other.size) > 0.08 * one.size
    return before.text in (":", "：") and differs and not (other.face.mono or other.face.math)


def _split_at_markers(cell: list[Glyph], wrapped: bool) -> Iterator[Fragment]:
    """Bullets, item numbers, a footnote's own mark, a large figure and rows of dots become fragments of their own."""
    letters = "".join(glyph.text[:1] or "\u200b" for glyph in cell)
    main = Fragment(cell).main
    raised = next(i for i, glyph in enumerate(cell) if main.baseline - glyph.baseline < 0.2 * main.style.size)
    marker = _BULLET.match(letters) or (None if wrapped else _ITEM_MARK.match(letters))
    start = marker.end() if marker and letters.count("\ufffd") < 2 else raised
    large = next((i for i, glyph in enumerate(cell) if 1.5 * glyph.style.size < cell[0].style.size), 0)
    figure = large if large > start and _FIGURE.fullmatch(letters[:large]) else start
    cuts = [0, start, figure, *(edge for dots in _LEADER.finditer(letters, figure) for edge in dots.span()), len(cell)]
    for first, end in pairwise(cuts):
        piece = cell[first:end]
        if inked := [index for index, glyph in enumerate(piece) if glyph.number >= 0]:
            yield Fragment(piece[inked[0] : inked[-1] + 1], listed=0 < start == first)


def _without_overprints(fragments: list[Fragment]) -> list[Fragment]:
    kept: list[Fragment] = []
    latest: dict[str, list[int]] = {}
    for fragment in fragments:
        alike = latest.setdefault(fragment.text, [])
        near = 0.25 * fragment.main.style.size
        for index in alike[-8:]:
            if all(abs(a - b) < near for a, b in zip(kept[index].box, fragment.box, strict=True)):
                under = kept[index]
                kept[index] = replace(
                    fragment, overprints=(*under.overprints, *(glyph.number for glyph in under.glyphs))
                )
                break
        else:
            alike.append(len(kept))
            kept.append(fragment)
    return kept
