"""Gives a translation the marks of the block on screen, where it was made from the same words with other marks.

A deck's file says which translated words stand for which of its own. Only the screen says how those look.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from surtitle.api.documents import Anchor, Content, Span
from surtitle.layout.likeness import TAKEN, is_wording, places_of, skeleton

_Mark = int | None
"""The id of the innermost span or anchor."""


class _Letter(NamedTuple):
    text: str
    mark: _Mark


@lru_cache(maxsize=256)
def with_marks_of(read: Content, source: Content, translation: Content) -> Content:
    """Empty if `read` and `source` are not the same words."""
    seen, known = _bones(read), _bones(source)
    if [each.text for each in seen] != [each.text for each in known]:
        return ()
    anchors = [part for part in read if isinstance(part, Anchor) and part.words]
    kept = {anchor.id for anchor in anchors}
    looks: defaultdict[_Mark, Counter[_Mark]] = defaultdict(Counter)
    for on_screen, in_file in zip(seen, known, strict=True):
        if on_screen.mark not in kept:
            looks[in_file.mark][on_screen.mark] += 1
    spans = {mark: each.most_common(1)[0][0] for mark, each in looks.items()}
    letters = list(_letters(translation))
    pieces = [(each.text, spans.get(each.mark)) for each in letters]
    taken: dict[int, Anchor] = {}
    for anchor in sorted(anchors, key=lambda each: -len(each.words)):
        marks = {in_file.mark for on_screen, in_file in zip(seen, known, strict=True) if on_screen.mark == anchor.id}
        alike = sum(each.words == anchor.words and each not in taken.values() for each in anchors)
        if place := _place_of(anchor, marks, letters, alike):
            taken[place.start] = anchor
            for index in place:
                letters[index] = _Letter(TAKEN, None)
                pieces[index] = "", anchor.id
    return tuple(_parts(pieces, taken))


def _place_of(anchor: Anchor, marks: set[_Mark], letters: list[_Letter], alike: int) -> range | None:
    """Where the translation repeats what is kept as pixels: best under the mark that the file has on it."""
    text = "".join(each.text for each in letters)
    places = places_of(anchor.words, text)
    if len(places) > alike and is_wording(anchor.words):  # Some are ordinary words, and only a mark tells which.
        places = [each for each in places if letters[each.start].mark in marks - {None}]
    # Formulas and code are often misread, but only in ways that a skeleton forgives.
    for mark, group in groupby(range(len(letters)), lambda index: letters[index].mark):
        indices = list(group)
        place = range(indices[0], indices[-1] + 1)
        if mark is not None and {mark} == marks and skeleton(text[place.start : place.stop]) == skeleton(anchor.words):
            places.append(place)
    return max(places, key=lambda each: letters[each.start].mark in marks, default=None)


def _parts(pieces: list[tuple[str, _Mark]], anchors: dict[int, Anchor]) -> Iterator[str | Span | Anchor]:
    for mark, group in groupby(range(len(pieces)), lambda index: pieces[index][1]):
        indices = list(group)
        text = "".join(pieces[index][0] for index in indices)
        yield anchors.get(indices[0]) or (text if mark is None else Span(mark, (text,)))


def _letters(content: Content, mark: _Mark = None) -> Iterator[_Letter]:
    for part in content:
        if isinstance(part, str):
            yield from (_Letter(letter, mark) for letter in part)
        else:
            yield from _letters(part.content if isinstance(part, Span) else (part.words,), part.id)


def _bones(content: Content) -> list[_Letter]:
    return [_Letter(bone, each.mark) for each in _letters(content) for bone in skeleton(each.text)]
