"""Between a paragraph's runs and the spans and anchors that go through translation."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from surtitle.api.documents import Anchor, Content, Span, words_of
from surtitle.layout.likeness import TAKEN, is_wording, places_of
from surtitle.layout.runs import InlineObject, Run, Style, Words, usual_style


class MarkedRuns:
    def __init__(self, runs: Sequence[Run], style: Style | None = None) -> None:
        self.style = style or usual_style(runs)
        self._marked: list[Run] = []
        self.content: Content = tuple(self._content(runs))

    def runs_of(self, translation: Content) -> list[Run]:
        return list(self._runs(translation, self.style))

    def marks_in(self, wording: str) -> Content:
        """For a wording without marks, such as a correction: what it repeats of the original is marked again."""
        marks = [part for part in self.content if not isinstance(part, str) and words_of((part,))]
        free, placed = wording, dict[range, Span | Anchor]()
        for words in sorted(dict.fromkeys(words_of((mark,)) for mark in marks), key=len, reverse=True):
            alike = [mark for mark in marks if words_of((mark,)) == words]
            places = places_of(words, free)
            if len(places) > len(alike) and is_wording(words):
                continue  # Some are ordinary words, like the Spanish "y", and nothing tells which.
            for place, mark in zip(places, alike, strict=False):
                there = wording[place.start : place.stop]
                placed[place] = replace(mark, content=(there,)) if isinstance(mark, Span) else mark
                free = free[: place.start] + TAKEN * len(place) + free[place.stop :]
        content: list[str | Span | Anchor] = []
        done = 0
        for place in sorted(placed, key=lambda each: each.start):
            content += wording[done : place.start], placed[place]
            done = place.stop
        return tuple(filter(None, (*content, wording[done:])))

    def _content(self, runs: Sequence[Run]) -> Iterator[str | Span | Anchor]:
        for is_text, parts in groupby(self._parts(runs), lambda part: isinstance(part, str)):
            alike = list(parts)
            yield from ["".join(map(str, alike))] if is_text else alike

    def _parts(self, runs: Sequence[Run]) -> Iterator[str | Span | Anchor]:
        for looks, group in groupby(runs, lambda run: _looks(run.style) if isinstance(run, Words) else id(run)):
            first, *rest = group
            text = first.text + "".join(run.text for run in rest)
            linked = first.style.link != self.style.link
            if isinstance(first, InlineObject):
                yield Anchor(self._mark(first), "" if first.is_note else text)
            elif looks == _looks(self.style) or not (text.strip() if linked else any(map(str.isalnum, text))):
                yield text
            else:
                before, words, after = text.partition(text.strip())
                yield from filter(None, (before, Span(self._mark(first), (words,), linked), after))

    def _mark(self, run: Run) -> int:
        self._marked.append(run)
        return len(self._marked)

    def _runs(self, content: Content, style: Style) -> Iterator[Run]:
        for part in content:
            if isinstance(part, str):
                yield Words(part, style)
            elif isinstance(part, Anchor):
                yield self._marked[part.id - 1]
            else:
                own = self._marked[part.id - 1].style
                yield from self._runs(part.content, own if own.link is not None else replace(own, link=style.link))


def _looks(style: Style) -> object:
    """What a reader would notice. Fonts change within a word for a single missing letter."""
    return style.face.bold, style.face.italic, style.colour, style.stroke, style.link, style.highlight
