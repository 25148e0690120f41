"""What differs between a page and its translation, beyond the words that were meant to."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby, starmap

import numpy as np

from surtitle.api import Anchor, Pixels, msg
from surtitle.documents.checking.faults import Fault, Problem, Wording
from surtitle.documents.checking.lettering import holds_text
from surtitle.documents.checking.pdf_page import FAINTEST, SeenPage, Word, slices_of
from surtitle.documents.checking.words import Vocabulary, figures_in, letters_of, missed_prose
from surtitle.layout.channels import distance
from surtitle.layout.rect import Rect
from surtitle.translation.prose import ADDRESS
from surtitle.translation.styled_text import flattened

_MARGIN = 0.12
_SAME_COLOUR = 10
_SMALLEST_MOVE = 150
"""In pixels of a drawing that changed."""


class PageChanges:
    def __init__(self, number: int, before: SeenPage, after: SeenPage, wordings: Sequence[Wording]) -> None:
        self._before, self._after, self._wordings = before, after, wordings
        self._place = msg("Page {number}", number)
        areas = [
            (wording, Rect(*area).through(before.view))
            for wording in wordings
            for page, area in wording.passage.areas
            if page == number
        ]
        self._areas = [(wording, area) for wording, area in areas if wording.translation is not None]
        self._untranslated = [area for wording, area in areas if wording.translation is None]
        self._letters = [letters_of(wording.final) for wording, _ in self._areas]
        self._edges = np.array([area for _, area in self._areas], float).reshape(-1, 4)
        self._gone, self._new = _absent_from(after.words, before.words), _absent_from(before.words, after.words)
        new = set(self._new)
        self._kept = [word for word in after.words if word not in new]

    def faults(self) -> Iterator[Fault]:
        yield from (*self._overlaps(), *self._hidden(), *self._outside(), *self._moved(), *self._missed())
        yield from self._changed_addresses()

    def figures(self) -> tuple[Counter[str], Counter[str]]:
        """Those of the original, and those of the translation."""
        before = (word for word in self._before.words if word.is_drawn)
        return figures_in(_text_of(before)), figures_in(_text_of(self._after.words))

    @property
    def new_text(self) -> str:
        return _text_of(self._new)

    def losses_of(self, figure: str) -> Iterator[Fault]:
        """The passage whose translation has the figure is the least likely to have lost it."""
        suspects = [
            (word, self._nearest(word)) for word in self._gone if word.is_drawn and figure in figures_in(word.text)
        ]
        likely = [(word, each) for word, each in suspects if each and figure not in figures_in(each.final)]
        for word, wording in likely or suspects:
            yield self._fault(Problem.FIGURE_LOST, word.text, wording)

    def _overlaps(self) -> Iterator[Fault]:
        if not (pairs := list(_collisions(self._after, _visible(self._after, self._kept), self._new))):
            return
        # Some designs print text over text.
        designed = [word.box for pair in _collisions(self._before, [], self._before.words) for word in pair]
        for pair in pairs:
            if not any(_distance(pair[0].box, box) == 0 for box in designed):
                yield from (self._blame(Problem.OVERLAP, word) for word in pair if word in self._writers)

    def _hidden(self) -> Iterator[Fault]:
        shown = set(_visible(self._after, self._new))
        hidden = [word for word in self._new if word.is_drawn and word not in shown and letters_of(word.text)]
        if hidden:
            faint = set(self._gone) - set(_visible(self._before, self._gone))
            excused = {self._nearest(word) for word in faint if word.is_drawn and letters_of(word.text)}
            yield from (self._blame(Problem.HIDDEN, word) for word in hidden if self._writers[word] not in excused)

    def _outside(self) -> Iterator[Fault]:
        """New words stand on the same ground as the old ones did: no other panel, rule, picture or field."""
        background, places = self._after.background, defaultdict[Wording | None, list[Rect]](list)
        for word in self._gone:
            places[self._nearest(word)].append(word.box)
        for wording, area in self._areas:
            places.setdefault(wording, [area])
        # A highlight moves with its words, and a scan's old ink is no part of its ground.
        old = self._before.background if any(word.is_drawn for word in self._gone) else background
        grounds = {writer: _range_of_colours(old, boxes) for writer, boxes in places.items()}
        for word in self._new:
            if word.is_drawn and word.is_level and any(map(str.isalnum, word.text)) and (writer := self._writers[word]):
                low, high = grounds[writer]
                under = background[slices_of(word.box, -0.2 * min(word.box.width, word.box.height))]
                foreign: Pixels = np.asarray(((under < low) | (under > high)).any(axis=2))
                if foreign.any() and (foreign.all(axis=0).any() or foreign.all(axis=1).any() or foreign.mean() > 0.1):
                    yield self._blame(Problem.OUTSIDE, word)

    def _moved(self) -> Iterator[Fault]:
        """Bullets and underlines move with their text. Nothing else may."""
        changed = distance(self._before.background, self._after.background) > FAINTEST
        for box, size in [*((word.box, word.size) for word in (*self._gone, *self._new)), *self._area_boxes()]:
            changed[slices_of(box._replace(left=box.left - 3 * size, right=box.right + 3 * size), size)] = False
        if changed.sum() > _SMALLEST_MOVE:
            yield Fault(Problem.MOVED, self._place)
        again = letters_of(self.new_text)
        sources = letters_of(" ".join(wording.source for wording, _ in self._areas))
        for word in _visible(self._before, self._gone):
            letters = letters_of(word.text)
            is_known = letters in again or letters in sources or letters[::-1] in sources
            if not (is_known or self._nearest(word, reach=word.size / 2)):
                yield self._fault(Problem.MOVED, word.text, self._nearest(word, reach=2 * word.size))

    def _missed(self) -> Iterator[Fault]:
        known, original = Vocabulary(map(_without_anchors, self._wordings)), {word.text for word in self._before.words}
        addresses = " ".join(address for each in self._wordings for address in ADDRESS.findall(each.final))
        # An old word may have moved along with the new ones around it.
        kept = set(_visible(self._after, [word for word in self._after.words if word.text in original]))
        # Text in a fixed-width font is code, unless the page was typed on a typewriter.
        is_typed = 2 * sum(word.is_fixed_width for word in self._gone) > sum(len(w.text) > 3 for w in self._gone)
        for phrase in (word.phrase for word in self._after.words if word is word.phrase[0]):
            if is_typed or not any(word.is_fixed_width for word in phrase):
                runs = (_text_of(words) for is_old, words in groupby(phrase, kept.__contains__) if is_old)
                worded = (run for run in runs if not _is_part_of_an_address(run, addresses))
                missed = filter(None, (missed_prose(run, known) for run in worded))
                yield from (Fault(Problem.MISSED, self._place, words) for words in missed)
        if self._before.has_pictures or not self._before.words:
            read = np.zeros(self._after.background.shape[:2], np.uint8)
            if any(word.is_drawn for word in self._before.words):  # A letterhead or a seal rightly stays.
                margin = round(_MARGIN * len(read))
                read[:margin] = read[len(read) - margin :] = 1
            for area in self._untranslated:
                read[slices_of(area, 2)] = 1
            for word in self._new:
                read[slices_of(word.box, 2)] |= not word.is_drawn
            if holds_text(self._after.background, read):
                yield Fault(Problem.PICTURE_TEXT, self._place)

    def _changed_addresses(self) -> Iterator[Fault]:
        """A link's target tells where an address ends, however it was wrapped."""
        if not self._before.addresses:
            return
        before, after = (letters_of(_text_of(page.words)) for page in (self._before, self._after))
        for address in self._before.addresses:
            letters = letters_of(address.partition("://")[2])
            # The rest of a paragraph may now be on another page, or be read in another order.
            if letters in before and letters not in after and not any(letters in each for each in self._letters):
                changed = (wording.index for wording, _ in self._areas if letters in letters_of(wording.source))
                yield Fault(Problem.ADDRESS_CHANGED, self._place, address, tuple(dict.fromkeys(changed)))

    def _area_boxes(self) -> Iterator[tuple[Rect, float]]:
        """A scan has no words of its own to say where its old ink was."""
        return ((area, min(area.height, area.width, 30)) for _, area in self._areas)

    @cached_property
    def _writers(self) -> dict[Word, Wording | None]:
        """The passage that each new word belongs to: the nearest that has its phrase, or else the word itself."""
        writers, by_letters = {}, dict[str, list[int]]()

        def having(words: Iterable[Word]) -> list[int]:
            letters = letters_of(_text_of(words))
            if letters not in by_letters:
                by_letters[letters] = [at for at, own in enumerate(self._letters) if letters in own]
            return by_letters[letters]

        for word in self._new:
            if word is word.phrase[0] or word.phrase[0] not in writers:
                whole = having(word.phrase)
                writer = self._nearest(word, whole)
            writers[word] = writer if whole else self._nearest(word, having([word]))
        return writers

    def _nearest(self, word: Word, among: Sequence[int] = (), reach: float = math.inf) -> Wording | None:
        """`among` picks from the areas, and is empty for all. Of two that are as near, the smaller wins."""
        box, numbers = word.box, np.array(among, int) if among else np.arange(len(self._areas))
        lefts, tops, rights, bottoms = self._edges[numbers].T
        gaps = np.maximum(lefts - box.right, box.left - rights), np.maximum(tops - box.bottom, box.top - bottoms)
        distances = gaps[0].clip(0) + gaps[1].clip(0)
        if (least := distances.min(initial=math.inf)) >= reach:
            return None
        sizes = np.where(distances == least, (rights - lefts) * (bottoms - tops), math.inf)
        return self._areas[int(numbers[sizes.argmin()])][0]

    def _blame(self, problem: Problem, word: Word) -> Fault:
        return self._fault(problem, word.text, self._writers[word])

    def _fault(self, problem: Problem, words: str, wording: Wording | None) -> Fault:
        return Fault(problem, self._place, words, (wording.index,) if wording else ())


def _text_of(words: Iterable[Word]) -> str:
    return " ".join(word.text for word in words)


def _is_part_of_an_address(text: str, addresses: str) -> bool:
    """Its later lines look like words."""
    return text.rstrip(".,;)") in addresses


def _without_anchors(wording: Wording) -> str:
    """What the writer took for code or a formula may be prose."""
    text = wording.final
    for part in flattened(wording.passage.content):
        if isinstance(part, Anchor) and " " in part.words.strip():
            text = text.replace(part.words, " ")
    return text


def _range_of_colours(pixels: Pixels, boxes: Sequence[Rect]) -> tuple[Pixels, Pixels]:
    """Widened by its own width, so that a gradient or a photograph may go on changing."""
    ground = np.concatenate([pixels[slices_of(box)].reshape(-1, 3) for box in boxes]).astype(int)
    low, high = (ground.min(axis=0), ground.max(axis=0)) if ground.size else (np.zeros(3), np.full(3, 255))
    return 2 * low - high - _SAME_COLOUR, 2 * high - low + _SAME_COLOUR


def _absent_from(others: Sequence[Word], words: Sequence[Word]) -> list[Word]:
    """Letter by letter, because right-to-left text on a page changes how a viewer divides all its words."""
    places = {spot for word in others for spot in word.spots}
    nearby = [(dx, dy) for dx in (0, -1, 1) for dy in (0, -1, 1)]

    def is_there(letter: str, x: int, y: int) -> bool:
        return any((letter, x + dx, y + dy) in places for dx, dy in nearby)

    return [word for word in words if not all(starmap(is_there, word.spots))]


def _visible(page: SeenPage, words: Sequence[Word]) -> list[Word]:
    """Those of which most letters show: they are not clipped, covered, off the page or of the ground's colour."""

    def is_visible(word: Word) -> bool:
        letters = [box for letter, box in zip(word.text, word.letters, strict=True) if letter.isalnum()]
        unseen = sum(not np.count_nonzero(page.lettered[slices_of(box)]) for box in letters)
        return word.is_drawn and 5 * unseen <= len(letters)

    return list(filter(is_visible, words))


def _collisions(page: SeenPage, fixed: Sequence[Word], words: Sequence[Word]) -> Iterator[tuple[Word, Word]]:
    """Each of `words` whose letters lie on another word's, with that other."""
    everything = [word for word in (*fixed, *words) if word.is_drawn]
    owners, judged = np.zeros(page.pixels.shape[:2], np.int32), set(words)
    for number, word in enumerate(everything, 1):
        letters = (box for letter, box in zip(word.text, word.letters, strict=True) if letter.isalnum())
        spots = [slices_of(box, 0 if word.is_level else -0.25 * min(box.width, box.height)) for box in letters]
        for taken in (owners[spot] for spot in spots if word in judged):
            if 3 * np.count_nonzero(taken) > taken.size > 4:
                yield word, everything[taken.max() - 1]
                break
        for spot in spots:
            owners[spot] = number


def _distance(one: Rect, other: Rect) -> float:
    across = max(0, one.left - other.right, other.left - one.right)
    return across + max(0, one.top - other.bottom, other.top - one.bottom)
