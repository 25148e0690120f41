"""The blocks on show for one source, each with its translation so far."""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from surtitle.api import Box, Notice
from surtitle.layout.likeness import is_wording
from surtitle.layout.scene import Item
from surtitle.layout.text import Block, Cutout
from surtitle.screen.acronyms import is_an_acronym
from surtitle.screen.carried_marks import with_marks_of
from surtitle.screen.events import BlockRemoved, BlockShown, LiveEvent
from surtitle.translation.results import Result
from surtitle.translation.segments import LanguagePair, Scope, Segment, Translation, segments_for

WITHHELD = Notice("Some text stays in the original, and is marked, because its translation was not fit to show.")
_SAME_PLACE = 4
_WORDS_TO_TELL_A_LANGUAGE = 12


def segments_of(
    blocks: Sequence[Block], pair: LanguagePair, surroundings: Sequence[str] = (), scope: Scope | None = None
) -> list[Segment]:
    """In the order of the blocks, with the title marked to go first."""
    segments = segments_for([block.source for block in blocks], pair, surroundings, scope)
    texts = {*surroundings, *(block.text for block in blocks)}
    for index, each in enumerate(segments):
        if each.source and not each.left_alone and is_an_acronym(each.text, each.source, texts):
            segments[index] = replace(each, source=None, presumed=each.source)
    wanted = [index for index, segment in enumerate(segments) if not segment.left_alone]
    if len(wanted) > 1:
        largest = max(blocks[index].size for index in wanted)
        title = next(index for index in wanted if blocks[index].size > 0.87 * largest)
        # The first title of a deck says what it is about.
        segments[title].scope.topic = segments[title].scope.topic or segments[title].text
        segments[title] = replace(segments[title], leads=True)
    return segments


def item_for(block: Block, translation: Translation | None) -> Item:
    if translation and translation.error:
        return Item(block, None, failed=True)
    pending = not (translation and (translation.final or translation.quick))
    if translation is None or (translation.segment.left_alone and translation.text == translation.segment.text):
        return Item(block, None, pending=pending)
    if translation.text == translation.segment.text:
        return Item(block, None, translation.segment.source, pending=pending)
    result, content = translation.result, translation.result.content
    # A deck's file has marks of its own, and so may a block that was read again.
    if content and translation.segment.content != block.marked.content:
        content = with_marks_of(block.marked.content, translation.segment.content, content)
    source, doubtful = translation.segment.source, any(result.faults)
    item = Item(block, result.text, source, doubtful, content=content, pending=pending, provisional=translation.quick)
    # Typed out, a formula may say something else: 106 for ten to the sixth.
    formulas = {run for run in block.runs if isinstance(run, Cutout) and not is_wording(run.text)}
    if formulas and not (pending or translation.corrected or formulas <= set(item.runs)):
        return Item(block, None, pending=True) if translation.quick else Item(block, None, failed=True)
    return item


def problems_in(translations: Iterable[Translation]) -> list[Notice]:
    """Each cause once. All that is withheld shares one message, because the marks say which lines."""
    return list(dict.fromkeys(WITHHELD if each.withheld else each.error for each in translations if each.error))


@dataclass
class _Entry:
    id: int
    block: Block
    segment: Segment
    prepared: Translation | None = None
    left_alone: bool = False
    """By the user. Its own words then stand as its prepared wording."""
    translation: Translation | None = None
    replacement: Translation | None = None
    """For a quick wording. It waits for the rest of the slide's."""
    announced_at: Box | None = None
    """In its source."""

    @property
    def is_provisional(self) -> bool:
        return bool(self.translation and self.translation.quick)


class VisibleBlocks:
    def __init__(self, pair: LanguagePair, scope: Scope, ids: Iterator[int], emit: Callable[[LiveEvent], None]) -> None:
        self._pair = pair
        self._scope = scope
        self._ids = ids
        self._emit = emit
        self._entries: list[_Entry] = []
        self._earlier_texts: deque[str] = deque(maxlen=8)
        self._origin = Box(0, 0, 0, 0)
        self._awaited: set[Segment] = set()

    @property
    def items(self) -> tuple[Item, ...]:
        return tuple(item_for(entry.block, entry.translation) for entry in self._entries)

    def show(
        self, slide: Mapping[Block, Translation | None], left_alone: Collection[Block] = ()
    ) -> tuple[list[Segment], list[Segment]]:
        """Takes each block with its prepared wording, if it has one.

        Returns the segments to translate, title first, and those that are no longer wanted.
        """
        slide = {block: self._as_it_stands(block) if block in left_alone else each for block, each in slide.items()}
        blocks, stale = list(slide), list(self._entries)
        entries: dict[Block, _Entry] = {}
        for block, prepared in slide.items():
            alike = (entry for entry in stale if _wording(entry.prepared) == _wording(prepared))
            alike = (entry for entry in alike if entry.left_alone == (block in left_alone))
            if entry := next((entry for entry in alike if _is_same(entry.block, block)), None):
                stale.remove(entry)
                entry.block = block
                entries[block] = entry
        for entry in stale:
            if entry.translation:
                self._emit(BlockRemoved(entry.id))
        for block, prepared in slide.items():
            if prepared and block not in entries:
                entries[block] = _Entry(next(self._ids), block, prepared.segment, prepared, block in left_alone)
        new = [block for block in blocks if block not in entries]
        segments = segments_of(new, self._pair, self._surroundings(blocks, new), self._scope) if new else []
        entries |= {block: _Entry(next(self._ids), block, each) for block, each in zip(new, segments, strict=True)}
        self._entries = [entries[block] for block in blocks]
        self._earlier_texts.extend(block.text for block in new)
        self._replace_quick_wordings()
        return sorted(segments, key=lambda each: not each.leads), [entry.segment for entry in stale]

    def move(self, origin: Box, scrolling: bool) -> None:
        """A block's final event comes once, so a block that moves gets a new id. A scroll gives one, at its end."""
        all_moved, self._origin = origin[:2] != self._origin[:2], origin
        for entry in self._entries:
            scrolled = entry.announced_at and not (scrolling or _is_near(entry.announced_at, entry.block.box))
            if entry.translation and (all_moved or scrolled):
                self._emit(BlockRemoved(entry.id))
                entry.id = next(self._ids)
                self._announce(entry, replace(entry.translation, cached=entry.translation.final))

    def announce_prepared(self) -> None:
        for entry in self._entries:
            if entry.prepared and not entry.translation:
                self.accept(entry.prepared)

    def accept(self, translation: Translation) -> None:
        if entry := next((entry for entry in self._entries if entry.segment is translation.segment), None):
            if translation.final and entry.is_provisional:
                # Text that appears later is not waited for, or a ticker would keep the slide provisional for ever.
                self._awaited = self._awaited or {each.segment for each in self._entries if each.is_provisional}
                entry.replacement = translation
                self._replace_quick_wordings()
            else:
                self._take(entry, translation)

    def _replace_quick_wordings(self) -> None:
        """In one step, so that the reader is disturbed once."""
        if all(entry.replacement for entry in self._entries if entry.segment in self._awaited):
            self._awaited = set()
            for entry in self._entries:
                if entry.replacement:
                    self._take(entry, entry.replacement)

    def _take(self, entry: _Entry, translation: Translation) -> None:
        entry.translation, entry.replacement = translation, None
        self._announce(entry, translation)
        for problem in problems_in([translation]):
            self._emit(problem)

    def _as_it_stands(self, block: Block) -> Translation:
        segment = Segment(block.text, None, self._pair.target)
        return Translation(segment, segment.untranslated, final=True, cached=True)

    def _announce(self, entry: _Entry, translation: Translation) -> None:
        entry.announced_at = entry.block.box
        box = entry.block.box.moved(self._origin.x, self._origin.y)
        self._emit(BlockShown(entry.id, box, entry.block, translation, bool(entry.prepared) and not entry.left_alone))

    def _surroundings(self, blocks: Sequence[Block], new: list[Block]) -> list[str]:
        """The rest of the slide, and earlier slides too where this one says little."""
        rest = [block.text for block in blocks if block not in new]
        sparse = sum(len(block.text.split()) for block in blocks) < _WORDS_TO_TELL_A_LANGUAGE
        return [*rest, *self._earlier_texts] if sparse else rest


def _wording(translation: Translation | None) -> Result | None:
    return translation.result if translation else None


def _is_same(one: Block, other: Block) -> bool:
    """A line that has scrolled still has the very same mask."""
    return one.text == other.text and (_is_near(one.box, other.box) or one.lines[0].mask is other.lines[0].mask)


def _is_near(one: Box, other: Box) -> bool:
    return max(abs(one.x - other.x), abs(one.y - other.y)) <= _SAME_PLACE
