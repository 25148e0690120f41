"""Lays out a page as a whole: stacks flow into free space, and those that were set alike shrink alike."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import dataclass
from statistics import median

from surtitle.api import Language
from surtitle.layout.fonts import width_in_ems
from surtitle.layout.rect import Rect
from surtitle.layout.runs import Face, Run, Words, usual_style
from surtitle.layout.text import Alignment, reads_right_to_left
from surtitle_plugins.formats.pdf.flowing import Effort, Flow
from surtitle_plugins.formats.pdf.geometry import is_nearly_level, upright
from surtitle_plugins.formats.pdf.model import PageBlock
from surtitle_plugins.formats.pdf.pages import PageLayout
from surtitle_plugins.formats.pdf.placed_text import PlacedBlock, Text
from surtitle_plugins.formats.pdf.room import Page, Room
from surtitle_plugins.formats.pdf.stacks import Stack, stacks_of

SMALLEST_READABLE = 6
"""In points."""
_SCALES = [0.975**step for step in range(160)]
_LEAST_FOR_EASE, _LEAST_MEASURED = 0.88, 0.3
"""Text is tightened before it shrinks below the first."""
_LEAST_SHARED = 0.72
"""What must be smaller than this, beside its siblings, shrinks alone."""
_ODD_ONES, _TIGHT_ONES = 0.1, 0.3
"""The share of a family's text that may be smaller, or tighter, than the rest: one full cell does not shrink a page."""
_NARROWEST_FONT = 0.8


def fit_page(
    layout: PageLayout, texts: dict[PageBlock, list[Run]], language: Language, confined: Set[PageBlock] = frozenset()
) -> list[PlacedBlock]:
    """In the order of `texts`, which is the order of reading. A confined block keeps to its original's box."""
    placed: list[PlacedBlock] = []
    order = {block: number for number, block in enumerate(texts)}
    # Slanting text is mostly a watermark, which goes under the rest.
    for turn in sorted({block.turn for block in texts}, key=is_nearly_level):
        own = {block: runs for block, runs in texts.items() if block.turn == turn}
        placed += sorted(_Layout(layout, turn, own, language, confined).fit_all(), key=lambda each: order[each.block])
    return placed


@dataclass(eq=False)
class _Stack:
    texts: list[Text]
    held: list[Rect]
    """What others must keep clear of, until it is placed."""
    at_ease: float = 1
    at_most: float = 1
    """The largest scales at which it fits, without and with effort."""

    @property
    def length(self) -> int:
        return sum(len(text.block.text) for text in self.texts)


class _Layout:
    def __init__(
        self,
        layout: PageLayout,
        turn: float,
        texts: dict[PageBlock, list[Run]],
        language: Language,
        confined: Set[PageBlock],
    ) -> None:
        self._confined = confined
        blocks = [block for block in layout.blocks if block.turn == turn]
        level = [(own, box) for own, box in layout.boxes if is_nearly_level(own - turn)]
        boxes = [box if own == turn else box.through(upright(own) @ upright(turn)) for own, box in level]
        self._page = page = Page(layout.space(turn), boxes, blocks)
        free = [block for block in texts if block not in confined]
        moving = {box for block in free for box in block.boxes}
        stacks = stacks_of(free, [box for box in boxes if box not in moving], page.graphics, page.taken())
        stacks += ([block] for block in texts if block in confined)
        narrowness, leadings = _narrowness(blocks, language), _leadings(blocks)
        headings = _headings(blocks)

        def text_of(block: PageBlock, side: Alignment) -> Text:
            narrow = narrowness.get(block.style.face, 1)
            return Text(block, texts[block], language, side, leadings[block], narrow, block in headings)

        self._stacks = [list(map(text_of, stack, _alignments(stack, language))) for stack in stacks]
        self._claims = {block: self._claimed(block) for block in texts}
        for block, claimed in self._claims.items():
            page.release(block.boxes)
            page.take(claimed)

    def fit_all(self) -> Iterator[PlacedBlock]:
        stacks = [part for texts in self._stacks for part in self._parts(texts)]
        families: dict[int, list[_Stack]] = defaultdict(list)
        for stack in stacks:
            families[round(_usual_size(stack.texts))].append(stack)
        shared = {size: _shared_scale(family, size) for size, family in families.items()}
        for stack in stacks:
            placed = _fitted(stack.texts, self._room(stack), shared[round(_usual_size(stack.texts))])
            self._page.take([box for each in placed for box in _taken_by(each)])
            yield from placed

    def _parts(self, texts: list[Text]) -> list[_Stack]:
        """A stack comes apart if one of its blocks would make all the others tiny."""
        whole = self._measured(texts)
        if len(texts) > 1 and whole.at_most < _LEAST_SHARED:
            parts = [self._measured([text]) for text in texts]
            if _below(0.5, parts, lambda each: each.at_most) > whole.at_most / _LEAST_SHARED:
                return parts
        return [whole]

    def _measured(self, texts: list[Text]) -> _Stack:
        stack = _Stack(texts, [box for text in texts for box in self._claims[text.block]])
        room = self._room(stack)
        stack.at_ease = _largest(texts, room, Effort.EASY, _LEAST_FOR_EASE)
        stack.at_most = 1 if stack.at_ease == 1 else _largest(texts, room, Effort.UTMOST, _LEAST_MEASURED)
        self._page.take(stack.held)
        return stack

    def _room(self, stack: _Stack) -> Room:
        self._page.release(stack.held)
        return Room([text.block for text in stack.texts], self._page, stack.texts[0].block in self._confined)

    def _claimed(self, block: PageBlock) -> list[Rect]:
        """A label that grows leftwards keeps its share of the gap, which its neighbour would take first."""
        if block.line_count > 1 or block.alignment is Alignment.LEFT:
            return block.boxes
        box = block.box
        clear = self._page.taken(box.top, box.bottom).clearance(
            box._replace(top=block.baseline - 2, bottom=block.baseline)
        )
        share = min(0.4 * clear.left, 0.25 * block.alignment.value * box.width)
        right = min(share, 0.4 * clear.right) * (block.alignment is Alignment.CENTRE)
        return [*block.boxes, box._replace(left=box.left - share, right=box.right + right)]


def _largest(stack: Sequence[Text], room: Room, effort: Effort, least: float) -> float:
    def fits(scale: float) -> bool:
        return bool(Flow(stack, room, scale, effort).placed())

    scales = [scale for scale in _SCALES if least < scale]
    at = 0 if fits(1) else bisect_left(scales, True, lo=1, key=fits)
    return [*scales, least][at]


def _fitted(stack: Sequence[Text], room: Room, shared: float) -> list[PlacedBlock]:
    """With the least effort at the shared size, or else as large as it can be."""
    for scale in (shared, *(each for each in _SCALES if each < shared)):
        for effort in Effort:
            if placed := Flow(stack, room, scale, effort).placed():
                return placed
    return Flow(stack, room, _SCALES[-1], Effort.UTMOST).forced()


def _shared_scale(family: list[_Stack], size: float) -> float:
    """No text becomes hard to read for the sake of a sibling."""
    usual = _below(0.5, family, lambda each: each.at_most)
    alike = [each for each in family if each.at_most >= _LEAST_SHARED * usual]
    at_ease = _below(_TIGHT_ONES, family, lambda each: each.at_ease)
    return max(
        min(at_ease, _below(_ODD_ONES, alike, lambda each: each.at_most)), min(1, SMALLEST_READABLE / max(1, size))
    )


def _below(share: float, stacks: list[_Stack], scale_of: Callable[[_Stack], float]) -> float:
    """The scale below which that share of the text is."""
    rest = share * sum(each.length for each in stacks)
    for each in sorted(stacks, key=scale_of):
        if (rest := rest - each.length) < 0:
            return scale_of(each)
    return 1


def _taken_by(placed: PlacedBlock) -> list[Rect]:
    block = placed.block
    marker = [placed.marker_box] if block.marker else []
    return [*placed.boxes, *marker, *([block.leader.box] if block.leader else [])]


def _usual_size(stack: Sequence[Text]) -> float:
    sizes: Counter[float] = Counter()
    for text in stack:
        sizes[text.block.style.size] += len(text.block.text)
    return sizes.most_common(1)[0][0]


def _headings(blocks: Sequence[PageBlock]) -> set[PageBlock]:
    body = usual_style([run for block in blocks for run in block.runs])
    return {
        block
        for block in blocks
        if block.line_count < 5 and (block.style.size > 1.15 * body.size or block.style.face.bold > body.face.bold)
    }


def _leadings(blocks: Sequence[PageBlock]) -> dict[PageBlock, float]:
    """One line takes that of the page's paragraphs."""
    by_size = defaultdict(list)
    for block in blocks:
        if block.line_count > 1:
            by_size[round(block.style.size)].append(block.leading)
    usual = {size: min(median(leadings), 1.5 * size) for size, leadings in by_size.items()}
    return {
        block: block.leading if block.line_count > 1 else usual.get(round(block.style.size), block.leading)
        for block in blocks
    }


def _alignments(stack: Stack, language: Language) -> Iterator[Alignment]:
    """Paragraphs and their headings turn to the side that the language starts on. An address or a label stays."""
    natural = Alignment.RIGHT if language.right_to_left else Alignment.LEFT
    has_prose = any(block.is_running_text and not block.listed for block in stack)
    for number, block in enumerate(stack):
        above, below = stack[max(0, number - 1) : number], stack[number + 1 : number + 2]
        in_an_address = any(
            each.line_count == 1 and block.baseline - each.baseline < 1.6 * block.style.size for each in above
        )
        is_prose = block.is_running_text or (
            has_prose and any(each.is_running_text or each.listed for each in (*above, *below)) and not in_an_address
        )
        turns = language.right_to_left != reads_right_to_left(block.text) and is_prose and not block.listed
        yield natural if turns and block.alignment is not Alignment.CENTRE else block.alignment


def _narrowness(blocks: Sequence[PageBlock], language: Language) -> dict[Face, float]:
    """A condensed font is seldom installed, so ours is condensed to look like it."""
    theirs: dict[Face, float] = defaultdict(float)
    ours: dict[Face, float] = defaultdict(float)
    for block in blocks if language.script in ("Latin", "Cyrillic", "Greek") else ():
        if max(block.text, default=" ") < "\u2e80" and not reads_right_to_left(block.text):
            face = block.style.face
            theirs[face] += sum(line.width for line in block.lines) + 0.28 * block.style.size * (block.line_count - 1)
            ours[face] += sum(
                width_in_ems(run.text, run.style.face, language) * run.style.size
                if isinstance(run, Words)
                else run.box.width
                for run in block.runs
            )
    return {face: max(_NARROWEST_FONT, theirs[face] / ours[face]) for face in ours if theirs[face] < 0.96 * ours[face]}
