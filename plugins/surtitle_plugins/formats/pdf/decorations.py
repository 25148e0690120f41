"""The paths that belong to words, and go with them: underlines, fraction bars, highlights and drawn bullets."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from surtitle.layout.rect import Rect
from surtitle.layout.space import Space
from surtitle_plugins.formats.pdf.model import DrawnMark, Glyph, PageLine, Shape
from surtitle_plugins.formats.pdf.rows import Fragment

_THICKEST_RULE = 3
"""In points."""
_SLACK = 0.6
"""In ems."""


class Decorations:
    """For the text of one turn on one page. What it hands out is no longer in the way in `space`."""

    def __init__(self, shapes: Sequence[Shape], space: Space) -> None:
        self._space = space
        self._by_level: dict[int, list[Shape]] = defaultdict(list)
        for shape in shapes:
            self._by_level[round(shape.rect.middle[1])].append(shape)

    def take(self, fragment: Fragment) -> list[int]:
        """Makes them part of the glyphs' styles, or of their formula, and returns their numbers."""
        box, size, baseline = fragment.box, fragment.main.style.size, fragment.main.baseline
        taken, ends = [], []
        for shape in self._between(baseline - size, baseline + 0.3 * size):
            rect = shape.rect
            # A space at either end may be marked with the words.
            if rect.left > box.left - _SLACK * size and rect.right < box.right + _SLACK * size:
                covered = [glyph for glyph in fragment.glyphs if rect.left < glyph.box.middle[0] < rect.right]
                if not covered:
                    ends.append(shape)
                elif (
                    _rule(shape, covered, fragment.main)
                    if _is_a_rule(shape)
                    else self._stands_alone(shape) and _highlight(shape, covered, fragment.main)
                ):
                    taken.append(shape)
        taken += [end for end in ends if any(_goes_on_from(end, each) for each in taken)]
        for shape in taken:
            self._clear(shape.rect)
        return [shape.number for shape in taken]

    def mark_bullets(self, lines: Sequence[PageLine]) -> None:
        """One small shape beside one line may be a point on a chart, so it takes two in line to make a list."""
        found: dict[tuple[int, int], list[tuple[PageLine, Shape]]] = defaultdict(list)
        for line in (line for line in lines if line.is_prose and not line.listed):
            size = line.style.size
            for shape in self._between(line.baseline - 0.55 * size, line.baseline - 0.1 * size):
                rect = shape.rect
                is_small = shape.drawing and 0.15 * size < rect.width < min(0.6 * size, 1.3 * rect.height)
                if is_small and rect.height < 0.6 * size and 0.15 * size < line.box.left - rect.right < 2 * size:
                    found[round(rect.left), round(line.box.left / 3)].append((line, shape))
        for line, shape in (pair for pairs in found.values() if len(pairs) > 1 for pair in pairs):
            line.marker, line.listed = DrawnMark("", line.style, shape.rect, line.baseline, shape), True
            self._clear(shape.rect)
        plain = (line for line in lines if line.is_prose and not line.listed)
        others = [line for line in plain if self._has_a_mark(line) or self._has_a_key(line)]
        starts = Counter(round(line.box.left / 3) for line in others)
        for line in others:
            line.listed = starts[round(line.box.left / 3)] > 1

    def _has_a_mark(self, line: PageLine) -> bool:
        """A picture or a tick box that stands free before it. That cannot be moved."""
        size, left = line.style.size, line.box.left
        cells = self._space.under(
            Rect(left - 2.2 * size, line.baseline - size, left - 0.1 * size, line.baseline + 0.3 * size)
        )
        return bool(cells.any() and not (cells[[0, -1]].any() or cells[:, [0, -1]].any()))

    def _has_a_key(self, line: PageLine) -> bool:
        """A legend's swatch or sample of a line, which may be long, or touch the next. Shading is taller."""
        size = line.style.size
        return any(
            max(0.4 * size, 0.7 * rect.height) < rect.width < 5 * size
            and rect.height < 1.1 * size
            and 0 < line.box.left - rect.right < 1.2 * size
            for rect in (each.rect for each in self._between(line.baseline - 0.55 * size, line.baseline - 0.2 * size))
        )

    def _stands_alone(self, shape: Shape) -> bool:
        """A paragraph's or a cell's shading is drawn line by line, and often on a ground of its own colour."""
        rect = shape.rect
        near = self._between(rect.top - rect.height, rect.bottom + rect.height)
        is_shading = any(
            other is not shape
            and other.fill == shape.fill
            and max(abs(other.rect.left - rect.left), abs(other.rect.right - rect.right)) < 0.1
            for other in near
        )
        return not is_shading and self._space.is_ruled(
            Rect(rect.left - 1, rect.top + 1, rect.left + 1, rect.bottom - 1), axis=0
        )

    def _between(self, top: float, bottom: float) -> Iterator[Shape]:
        return (shape for level in range(round(top), round(bottom) + 1) for shape in self._by_level.get(level, ()))

    def _clear(self, rect: Rect) -> None:
        self._space.fill(Rect(rect.left - 1, rect.top - 1, rect.right + 1.5, rect.bottom + 1.5), taken=False)


def _is_a_rule(shape: Shape) -> bool:
    return shape.rect.height < min(_THICKEST_RULE, shape.rect.width)


def _goes_on_from(one: Shape, other: Shape) -> bool:
    gap = max(one.rect.left - other.rect.right, other.rect.left - one.rect.right)
    return gap < 0.3 and abs(one.rect.top - other.rect.top) + abs(one.rect.bottom - other.rect.bottom) < 0.3


def _rule(shape: Shape, covered: list[Glyph], main: Glyph) -> bool:
    size = main.style.size
    drop = (shape.rect.middle[1] - main.baseline) / size
    if all(glyph.verbatim for glyph in covered):
        covered[0].rules += (shape,)
    elif len(covered) == 1 and covered[0].number < 0 and shape.rect.width < size:
        covered[0].text = "_"  # TeX has no glyph for it.
    elif -0.5 < drop < 0.25:
        for glyph in covered:
            glyph.style = replace(glyph.style, stroke=0.12 if drop > -0.1 else -0.28)
    else:
        return False
    return True


def _highlight(shape: Shape, covered: list[Glyph], main: Glyph) -> bool:
    """It is as long as its words, unlike a cell or a panel. White ones mask what lies behind."""
    rect, size = shape.rect, main.style.size
    slack = max(covered[0].left - rect.left, rect.right - covered[-1].right)
    if not (shape.fill and min(shape.fill[:3]) < 250 and 0.8 * size < rect.height < 1.7 * size and slack < 0.35 * size):
        return False
    if shape.number > max(glyph.number for glyph in covered):
        return False
    for glyph in covered:
        glyph.style = replace(glyph.style, highlight=shape.fill)
    return True
