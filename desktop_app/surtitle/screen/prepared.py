"""Gives the blocks on screen the wording that was prepared for them. Only the session's thread uses it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from surtitle.api import telling
from surtitle.layout.likeness import without_marker
from surtitle.layout.text import Block, Cutout
from surtitle.models.languages import ENGLISH, find_language
from surtitle.screen.events import DeckInUse, LiveEvent
from surtitle.screen.matching import BlockMatch, PreparedPage, Slide, letters_in
from surtitle.storage.decks import Deck, DeckLine, DeckStore
from surtitle.translation.deck_lines import corrected, markup_of
from surtitle.translation.memory.cache import is_short
from surtitle.translation.memory.store import MemoryStore
from surtitle.translation.results import Result
from surtitle.translation.segments import LanguagePair, Segment, Translation

_PAGES_COMPARED_AT_ONCE = 6
_MOST_ROUNDS = 8

_Address = tuple[int, int]
"""A deck's revision, and a page."""


@dataclass(frozen=True)
class _Claim:
    """What one page has found of itself on screen."""

    address: _Address
    lines: Sequence[DeckLine]
    matches: Sequence[BlockMatch]


class PreparedDecks:
    def __init__(
        self, store: DeckStore, memory: MemoryStore, pair: LanguagePair, emit: Callable[[LiveEvent], None]
    ) -> None:
        self._store = store
        self._memory = memory
        self._pair = pair
        self._emit = emit
        self._decks: dict[int, Deck] = {}
        self._last_seen: tuple[str, int] | None = None
        """A deck's id, and a page."""
        self._in_use: Deck | None = None

    @property
    def id_on_show(self) -> str | None:
        return self._in_use.id if self._in_use else None

    def refresh(self) -> bool:
        """Whether a deck has been saved or deleted since the last call."""
        before = self._decks
        with telling(self._emit):
            self._decks = {each.revision: each for each in self._store.decks() if each.target == self._pair.target.code}
        # A newly prepared copy of the deck on show should take over from it.
        if self._last_seen and any(self._decks[each].id != self._last_seen[0] for each in self._decks.keys() - before):
            self._last_seen = None
        return self._decks != before

    def match(self, blocks: Sequence[Block]) -> dict[Block, Translation | None]:
        """In reading order. Blocks are joined or divided where the prepared paragraphs call for it."""
        claims: list[_Claim] = []
        with telling(self._emit):
            claims = self._claims(blocks) if self._decks and blocks else []
        if blocks:
            self._note_position(claims[0].address if claims else None)
        found = {
            match.block: self._translation(match.block, [claim.lines[place] for place in match.paragraphs])
            for claim in claims
            for match in claim.matches
        }
        owners = {line: block for block in found for line in block.lines}
        in_order = (owners.get(line, block) for block in blocks for line in block.lines)
        return {block: found.get(block) for block in in_order}

    def _claims(self, blocks: Sequence[Block]) -> list[_Claim]:
        """The page that explains most of the screen goes first, and others may have what it leaves."""
        slide, free = Slide(blocks), list(blocks)
        hints = self._hints(slide)
        claims: list[_Claim] = []
        spent: set[_Address] = set()
        for _ in range(_MOST_ROUNDS):
            promise: Counter[_Address] = Counter()
            for block in free:
                promise.update(hints[block])
            pages = sorted(promise.keys() - spent, key=lambda each: (-promise[each], self._remoteness(each, claims)))
            rivals = [self._claim(address, slide, free) for address in pages[:_PAGES_COMPARED_AT_ONCE]]
            credible = [each for each in rivals if self._is_credible(each, slide, claims)]
            spent |= {each.address for each in rivals if each not in credible}
            if credible:
                claims.append(min(credible, key=lambda each: self._rank(each, claims)))
                taken = {line for match in claims[-1].matches for line in match.block.lines}
                free = [block for block in free if block.lines[0] not in taken]
        return claims

    def _hints(self, slide: Slide) -> dict[Block, dict[_Address, int]]:
        """For each block, the pages with a paragraph that may start there, and that paragraph's length."""
        starts: dict[str, list[Block]] = defaultdict(list)
        for block in slide.trails:
            for opening in slide.openings(block):
                starts[opening].append(block)
        hints: dict[Block, dict[_Address, int]] = defaultdict(dict)
        for opening, revision, page in self._store.pages_with(starts):
            for block in starts[opening] if revision in self._decks else ():
                hints[block][revision, page] = max(len(opening), hints[block].get((revision, page), 0))
        return hints

    def _claim(self, address: _Address, slide: Slide, free: Sequence[Block]) -> _Claim:
        lines = [line for line in self._store.lines_on_page(*address) if line.translation.strip()]
        return _Claim(address, lines, PreparedPage([line.source for line in lines]).find_in(slide, free))

    def _is_credible(self, claim: _Claim, slide: Slide, earlier: Sequence[_Claim]) -> bool:
        """A stray "Bank" or "File" in some other window is no sign of the deck that has that word."""
        deck = self._decks[earlier[0].address[0]] if earlier else self._in_use
        return bool(claim.matches) and (
            (deck is not None and deck.id == self._decks[claim.address[0]].id)
            or not is_short(" ".join(match.block.text for match in claim.matches))
            or 2 * letters_in(claim.matches) >= slide.letters
        )

    def _rank(self, claim: _Claim, earlier: Sequence[_Claim]) -> tuple[object, ...]:
        exact = sum(match.exact for match in claim.matches)
        return -letters_in(claim.matches), -exact, self._remoteness(claim.address, earlier), len(claim.lines)

    def _remoteness(self, address: _Address, earlier: Sequence[_Claim]) -> tuple[float, float]:
        """Where the words on screen do not settle it, a show stays in its deck and moves on by one page."""
        revision, page = address
        anchor = self._position(earlier[0].address) if earlier else self._last_seen
        if anchor and anchor[0] == self._decks[revision].id:
            return 0, abs(page - anchor[1] - 0.25)
        return 1, -revision

    def _position(self, address: _Address) -> tuple[str, int]:
        return self._decks[address[0]].id, address[1]

    def _note_position(self, address: _Address | None) -> None:
        before, self._in_use = self._in_use, self._decks[address[0]] if address else None
        if address:
            self._last_seen = self._position(address)
        name = self._in_use.name if self._in_use else None
        if name != (before.name if before else None):
            self._emit(DeckInUse(name))

    def _translation(self, block: Block, lines: Sequence[DeckLine]) -> Translation:
        """Its source is the deck's own text, so a correction holds however the block is misread next time."""
        line, target = _as_one(lines), self._pair.target
        source = find_language(line.source_language or "")
        is_label = source is None and any(map(str.isalpha, markup_of(line).prose))
        presumed = (self._pair.source or ENGLISH) if is_label else None
        segment = Segment(line.source, source, target, presumed=presumed, content=line.content)
        correction = None
        with telling(self._emit):
            if language := source or presumed:
                correction = corrected(line, self._memory, language.code, target.code)
        line = correction or line
        result = segment.restored(Result(line.marked)) if line.marked else Result(line.translation)
        # A file does not always say what is code, and then the model has had its way with it.
        if not correction and all(isinstance(run, Cutout) or not run.text.strip() for run in block.runs):
            result = segment.untranslated
        return Translation(segment, result, final=True, cached=True, corrected=bool(correction))


def _as_one(lines: Sequence[DeckLine]) -> DeckLine:
    """Marks are numbered within a paragraph, so several paragraphs together have none."""
    text = " ".join(without_marker(line.source) for line in lines)
    language = next((line.source_language for line in lines if find_language(line.source_language or "")), None)
    return lines[0] if text == lines[0].source else DeckLine(0, text, language, " ".join(map(_wording_of, lines)))


def _wording_of(line: DeckLine) -> str:
    """A typed bullet stays on the slide, so it must not be drawn a second time."""
    return line.translation if without_marker(line.source) == line.source.strip() else without_marker(line.translation)
