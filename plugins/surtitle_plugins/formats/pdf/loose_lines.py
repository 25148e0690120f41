"""Tells a paragraph's loose lines from a table's rows: both have wide gaps."""

from collections.abc import Sequence
from itertools import pairwise

import regex

from surtitle_plugins.formats.pdf.model import Glyph
from surtitle_plugins.formats.pdf.rows import Fragment

CELL_GAP = 0.8
"""In ems. A wider gap parts cells, unless its row is a loose line."""


def with_loose_lines(rows: Sequence[Fragment]) -> list[tuple[Fragment, bool]]:
    """Each row, and whether its gaps are only spaces. A line so loose that it fell apart is put together."""
    rows = _reunited(rows)
    loose = [
        _is_justified(row, [*rows[max(0, at - 1) : at], *rows[at + 1 : at + 2]])
        or (at > 0 and _carries_on(rows[at - 1], row))
        for at, row in enumerate(rows)
    ]
    # In a narrow column, one loose line follows another.
    for order in (range(len(rows)), range(len(rows))[::-1]):
        for known, at in pairwise(order):
            row = rows[at]
            is_prose = regex.search(r"\p{Ll}\p{P}*$", rows[known].text) or regex.search(r"\p{Ll}\p{P}*$", row.text)
            loose[at] |= bool(loose[known] and is_prose and _is_even(row) and _are_flush(rows[known], row))
    return list(zip(rows, loose, strict=True))


def _reunited(rows: Sequence[Fragment]) -> list[Fragment]:
    whole: list[Fragment] = []
    for row in rows:
        if len(whole) > 1 and abs(whole[-1].main.baseline - row.main.baseline) < 0.1:
            above, start, size = whole[-2], whole[-1], row.main.style.size
            gap = Glyph(-1, " ", start.main.style, start.box.right, row.box.left, row.main.baseline)
            both = Fragment([*start.glyphs, gap, *row.glyphs])
            is_prose = (
                _is_even(above) and regex.search(r"\p{L} \p{Ll}|^\p{Ll}.* ", above.text) and not row.text[:1].isdigit()
            )
            if 0 < gap.right - gap.left < 12 * size and is_prose and _is_even(both) and _are_flush(above, both):
                whole[-1] = both
                continue
        whole.append(row)
    return whole


def _word_gaps(row: Fragment) -> list[float]:
    """In ems. The wider gaps after punctuation are left out."""
    pairs = pairwise(row.glyphs)
    return [(b.right - b.left) / row.main.style.size for a, b in pairs if b.number < 0 and a.text[-1:].isalnum()]


def _is_even(row: Fragment) -> bool:
    gaps = _word_gaps(row)
    return not gaps or max(gaps) <= 1.15 * min(gaps) + 0.15


def _are_flush(one: Fragment, other: Fragment) -> bool:
    size = other.main.style.size
    return (
        abs(one.box.right - other.box.right) < 0.12 * size
        and abs(one.box.left - other.box.left) < 4.5 * size
        and size / 2 < abs(one.main.baseline - other.main.baseline) < 2.5 * size
    )


def _is_justified(row: Fragment, neighbours: list[Fragment]) -> bool:
    if not _is_even(row):
        return False
    # Cells are seldom evenly apart, and start with capitals or figures.
    gaps, small = _word_gaps(row), sum(a.number < 0 and b.text.islower() for a, b in pairwise(row.glyphs))
    if small > 2 and 2 * small > len(gaps) > 2 and max(gaps) < 1.03 * min(gaps):
        return True
    return any(
        _are_flush(other, row) and (len(gaps) > 2 or max(_word_gaps(other), default=9) < CELL_GAP)
        for other in neighbours
    )


def _carries_on(above: Fragment, row: Fragment) -> bool:
    """Whether the row's gaps are only tabs in a paragraph: it is as wide as a line that broke off in mid-sentence."""
    size, gaps = row.main.style.size, [glyph for glyph in row.glyphs if glyph.number < 0]
    wide = [gap for gap in gaps if gap.right - gap.left > CELL_GAP * size]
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
            and each.right - each.left > CELL_GAP * size
            and each.left < gap.right + size
            and gap.left < each.right + size
            for gap in wide
            for each in above.glyphs
        )
    )
