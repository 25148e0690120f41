"""Finds one prepared page's paragraphs among the blocks on screen, however they were wrapped and grouped."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

from surtitle.layout.likeness import reads_as, skeleton, without_marker
from surtitle.layout.text import Block, Line

_MOST_BLOCKS_A_PARAGRAPH = 10
_MOST_PARAGRAPHS_A_BLOCK = 60
# Longer than any paragraph that an audience could read. It bounds the work on a screen full of small print.
_MOST_WORDS_A_PARAGRAPH = 300


@dataclass(frozen=True)
class BlockMatch:
    block: Block
    """As the paragraph really lies, which may be more or less than a block that was read."""
    paragraphs: tuple[int, ...]
    """Places on the page. Several only where they were read as one line, as close cells can be."""
    exact: bool
    letters: int


@dataclass(frozen=True)
class _Word:
    text: str
    skeleton: str
    line: Line
    block: Block
    ends_line: bool
    ends_block: bool


@dataclass(frozen=True)
class _Tile:
    """Some words that are one paragraph."""

    words: Sequence[_Word]
    paragraph: int
    exact: bool


class Slide:
    """The blocks on screen, each with the words that a paragraph starting there could run through."""

    def __init__(self, blocks: Sequence[Block]) -> None:
        words = {block: list(_words_of(block)) for block in blocks}
        self.letters = sum(len(word.skeleton) for each in words.values() for word in each)
        beside = {block: _beside(block.lines[-1], blocks) for block in blocks}
        below = {block: _below(block, blocks) for block in blocks}
        self.trails = {
            block: [[word for each in chain for word in words[each]] for chain in _chains(block, beside, below)]
            if skeleton(block.text)
            else []
            for block in blocks
        }

    def openings(self, block: Block) -> set[str]:
        """The skeletons that a paragraph starting at the block could have."""
        trails = (trail[:_MOST_WORDS_A_PARAGRAPH] for trail in self.trails[block])
        return {each for trail in trails for each in accumulate(word.skeleton for word in trail) if each}


class PreparedPage:
    def __init__(self, sources: Sequence[str]) -> None:
        self._sources = [" ".join(without_marker(source).split()) for source in sources]
        self._places: dict[str, list[int]] = {}
        for place, source in enumerate(self._sources):
            self._places.setdefault(skeleton(source), []).append(place)
        self._longest = max(map(len, self._places), default=0)

    def find_in(self, slide: Slide, free: Sequence[Block]) -> list[BlockMatch]:
        """A block is matched whole or not at all. Blocks stay as they were read, unless joining explains more."""
        return max((self._cover(slide, free, joining) for joining in (False, True)), key=letters_in)

    def _cover(self, slide: Slide, blocks: Sequence[Block], joining: bool) -> list[BlockMatch]:
        matches: list[BlockMatch] = []
        used: list[int] = []
        free = set(blocks)
        for block in blocks:
            trails = (_while_free(trail, free) for trail in slide.trails[block])
            tilings = filter(None, (self._tile(trail, 0, used, joining, set()) for trail in trails))
            if tiles := (max if joining else min)(tilings, key=_words_in, default=None):
                used += [tile.paragraph for tile in tiles]
                free -= {word.block for tile in tiles for word in tile.words}
                matches += _matches(tiles)
        return matches

    def _tile(
        self, trail: Sequence[_Word], start: int, used: list[int], joining: bool, tried: set[int]
    ) -> list[_Tile] | None:
        """Paragraphs that account for every word from `start` to the end of a block."""
        if start in tried or len(tried) > _MOST_PARAGRAPHS_A_BLOCK:
            return None
        tried.add(start)
        longest_first = list(self._tiles_at(trail, start, used))[::-1]
        for tile in sorted(longest_first, key=lambda each: not joining and each.words[-1].block != trail[0].block):
            if tile.words[-1].ends_block:
                return [tile]
            if rest := self._tile(trail, start + len(tile.words), [*used, tile.paragraph], joining, tried):
                return [tile, *rest]
        return None

    def _tiles_at(self, trail: Sequence[_Word], start: int, used: list[int]) -> Iterator[_Tile]:
        """Shortest first."""
        following = used[-1] + 1 if used else 0
        mid_line = start > 0 and not trail[start - 1].ends_line
        bones = ""
        for stop in range(start + 1, len(trail) + 1):
            bones += trail[stop - 1].skeleton
            if len(bones) > self._longest:
                return
            if not bones or bones not in self._places:
                continue
            text = " ".join(word.text for word in trail[start:stop])
            # Words from all over the page could spell a sentence that nobody prepared.
            places = [each for each in self._places[bones] if each == following or not mid_line]
            places.sort(key=lambda each: (self._sources[each] != text, each in used, each < following))
            if (place := next((each for each in places if reads_as(text, self._sources[each])), None)) is not None:
                yield _Tile(trail[start:stop], place, self._sources[place] == text)


def letters_in(matches: Sequence[BlockMatch]) -> int:
    return sum(match.letters for match in matches)


def _words_in(tiles: Sequence[_Tile]) -> int:
    return sum(len(tile.words) for tile in tiles)


def _matches(tiles: Sequence[_Tile]) -> Iterator[BlockMatch]:
    """A line's pixels cannot be divided, so paragraphs that share a line are drawn together."""
    group: list[_Tile] = []
    for tile in tiles:
        group.append(tile)
        if tile.words[-1].ends_line:
            words = [word for each in group for word in each.words]
            lines, read = tuple(word.line for word in words if word.ends_line), words[0].block
            block = read if lines == read.lines else Block(lines, read.alignment)
            paragraphs, exact = tuple(each.paragraph for each in group), all(each.exact for each in group)
            yield BlockMatch(block, paragraphs, exact, sum(len(word.skeleton) for word in words))
            group = []


def _while_free(trail: Sequence[_Word], free: Collection[Block]) -> Sequence[_Word]:
    return trail[: next((index for index, word in enumerate(trail) if word.block not in free), len(trail))]


def _words_of(block: Block) -> Iterator[_Word]:
    for line in block.lines:
        texts = line.text.split()
        for count, text in enumerate(texts, 1):
            last = count == len(texts)
            yield _Word(text, skeleton(text), line, block, last, last and line is block.lines[-1])


def _chains(
    block: Block, beside: Mapping[Block, Block | None], below: Mapping[Block, Block | None]
) -> list[list[Block]]:
    """The block and those that may continue it: down its column, or along each row first."""
    down, along, row_start = [block], [block], block
    while len(down) < _MOST_BLOCKS_A_PARAGRAPH and (follower := below[down[-1]]):
        down.append(follower)
    while len(along) < _MOST_BLOCKS_A_PARAGRAPH:
        follower = beside[along[-1]] or below[row_start]
        if follower is None or follower in along:
            break
        row_start = row_start if beside[along[-1]] else follower
        along.append(follower)
    return [down] if down == along else [down, along]


def _beside(last: Line, blocks: Sequence[Block]) -> Block | None:
    row = (each for each in blocks if abs(each.lines[0].baseline - last.baseline) < last.size / 2)
    onward = (each for each in row if (each.box.centre_x - last.box.centre_x) * (-1 if last.right_to_left else 1) > 0)
    return next((each for each in onward if -2 * last.size < each.lines[0].box.overlap_x(last.box) < last.size), None)


def _below(block: Block, blocks: Sequence[Block]) -> Block | None:
    last = block.lines[-1]
    top, bottom = last.baseline + 0.5 * last.size, last.baseline + 2.6 * last.size
    under = (each for each in blocks if top < each.lines[0].baseline < bottom and each.box.overlap_x(block.box) > 0)
    return min(under, key=lambda each: round((each.lines[0].baseline - last.baseline) / last.size), default=None)
