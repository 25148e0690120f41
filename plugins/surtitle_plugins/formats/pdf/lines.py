"""Rows into fragments of one line: columns, cells and bullets come apart."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import regex

from surtitle.layout.space import Space
from surtitle.layout.text import UNSPACED_LETTER
from surtitle_plugins.formats.pdf.addresses import ADDRESS_START
from surtitle_plugins.formats.pdf.gutters import parted_at_gutters
from surtitle_plugins.formats.pdf.loose_lines import CELL_GAP, with_loose_lines
from surtitle_plugins.formats.pdf.model import ROMAN, Glyph
from surtitle_plugins.formats.pdf.rows import Fragment, rows_of

BULLET = regex.compile(r"[•◦▪▫■□●○◆◇►▶▸➢➤→✓✔❖‣⁃·∙・※★☆☐☑①-⑳\ufffd] ?")
_ROMAN_LABEL = regex.compile(rf"(?=\w\w){ROMAN}\.(?: ?(?=\p{{Lu}})|$)|\[{ROMAN}\] (?=\p{{Lu}})")
_REFERENCE_LABEL = regex.compile(rf"[(\[]?(?:(?i:{ROMAN})|\d{{1,3}})[.)\]]? ?(?={ADDRESS_START})")
_ITEM_MARK = regex.compile(
    r"(?:[-–*o]|\(?(?:\d{1,3}|[a-z]|[ivx]{1,4})\)|\d{1,2}(?:\.\d{1,2})*\.|\[\d{1,3}\]) (?=[\p{Lu}\p{Lo}])"
    rf"|(?:{_ROMAN_LABEL.pattern})(?!$)"
)
MARKER = regex.compile(
    r"[^\p{L}\d\s]|\(?(?:[\d.]{1,8}|\p{L}|[ivxIVX]{1,4})[.)]|\[\d+\]|\d\d?(?:\.\d\d?)*|[b-z]"
    rf"|\(?{ROMAN}[.)]|\[{ROMAN}\]"
)
_LEADER = regex.compile(r"(?:[.·_…] ?){5,}|(?<= )\.(?: \.)+$")
_FIGURE = regex.compile(r"[^\p{L}]*\d[^\p{L}]*(?:[kKMB]|bn|m|x)?\+? ?")


def fragments_of(glyphs: Sequence[Glyph], space: Space) -> list[Fragment]:
    rows = with_loose_lines(parted_at_gutters(rows_of(glyphs)))
    fragments: list[Fragment] = []
    for index, (row, justified) in enumerate(rows):
        wrapped = index > 0 and _runs_into(rows[index - 1][0], row)
        last = None
        for cell in _cells(row, justified, space):
            for fragment in _split_at_markers(cell, wrapped):
                if last and fragment.box.left - last.box.right < 2.5 * fragment.main.style.size:
                    fragment.listed |= bool(MARKER.fullmatch(last.text))
                fragments.append(last := fragment)
    return _without_overprints(fragments)


def _runs_into(above: Fragment, row: Fragment) -> bool:
    """Whether a dash or a number at the row's start is only the next word of a sentence."""
    size = row.main.style.size
    return (
        above.text[-1:].islower()
        and not (BULLET.match(above.text) or _ITEM_MARK.match(above.text))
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
        usual = 1.3 if before.style.face.mono or before.text in tuple(".,:;?!") else CELL_GAP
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
        if apart or _meets_the_next_column(row.glyphs, index) or (not justified and (gap > usual or after_marker)):
            yield row.glyphs[start:index]
            start = index + 1
    yield row.glyphs[start:]


def _meets_the_next_column(glyphs: list[Glyph], gap: int) -> bool:
    """An item's long number hangs into the gutter. It is drawn long after the line that it nearly touches."""
    is_drawn_apart = glyphs[gap + 1].number - glyphs[gap - 1].number > 100
    return is_drawn_apart and bool(_ROMAN_LABEL.match(Fragment(glyphs[gap + 1 : gap + 12]).text))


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
    marker = (
        BULLET.match(letters) or _REFERENCE_LABEL.match(letters) or (None if wrapped else _ITEM_MARK.match(letters))
    )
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
