"""Divides a sentence and its translations, in step, into subtitles that can be read."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from math import ceil, inf
from typing import NamedTuple

from surtitle.api.speech import Word
from surtitle.layout.line_breaks import Unbroken, unbroken_parts, width_of

LONGEST_SECONDS = 7.0
LINE_WIDTH = 42
"""A Chinese or Japanese letter counts twice."""
# Far quicker than speech. It keeps words that were given the same time apart.
_LEAST_SECONDS_A_LETTER = 0.01
_SHORTEST_SECONDS = 1.0
_LONGEST_BRIDGED_SECONDS = 0.5
# Beside the costs of breaks. A short word mostly belongs to the next, as an article does.
_AFTER_A_SHORT_WORD, _MOST_FOR_A_PAUSE, _ANOTHER_CUE = 0.15, 0.5, -0.3
# A bad break between cues hurts more than one between lines. A good one is worth another cue.
_BETWEEN_CUES = 3


class Subtitle(NamedTuple):
    start: float
    end: float
    lines: list[str]


def divided(words: Sequence[Word], texts: Sequence[str], label: str = "") -> list[Subtitle]:
    """One text gets two lines, and several get one each. The label goes before the first."""
    rows = 2 if len(texts) == 1 else 1
    spoken = " ".join("".join(word.text for word in words).split())
    shown = [_Text(text, rows, "" if at else label, spoken) for at, text in enumerate(texts) if text.strip()]
    if not shown:
        return []
    speech = _Speech(words, next((each for each in shown if each.is_spoken), None) or _Text(spoken or "…", 0))
    least = max(_fewest(speech.count, speech.fits), *(_fewest(each.count, each.fits) for each in shown))
    counts = [least] if least == 1 else [least, least + 1]
    return min((_plan(speech, shown, count) for count in counts), key=lambda plan: plan[0])[1]


class _Text:
    """Its stretches are given as ranges of its unbroken parts. With no rows it is not shown, so anything fits."""

    def __init__(self, text: str, rows: int, label: str = "", spoken: str = "") -> None:
        self.is_spoken = bool(spoken) and text.endswith(spoken)
        lead, text = (label + text.removesuffix(spoken), spoken) if self.is_spoken else (label, text)
        self.parts = unbroken_parts(text)
        self.count, self._rows, self._lead = len(self.parts), rows, lead
        self._edges = [0, *accumulate(width_of(part.text) for part in self.parts)]
        self.costs = [0, *(_cost_between(*pair) for pair in pairwise(self.parts))]

    def share_before(self, at: int) -> float:
        return self._edges[at] / (self._edges[-1] or 1)

    def fits(self, start: int, stop: int) -> bool:
        for _ in range(self._rows):
            start = self._line_end(start) if start < stop else start
        return start >= stop or not self._rows

    def lines(self, start: int, stop: int) -> list[str]:
        def cost(at: int) -> float:
            return abs(self._width(start, at) - self._width(at, stop)) / LINE_WIDTH / 2 + self.costs[at]

        edges = [start, stop]
        if (first_end := self._line_end(start)) < stop:
            edges.insert(1, min((at for at in range(start + 1, first_end + 1) if self._line_end(at) >= stop), key=cost))
        joined = ((a, "".join(part.text for part in self.parts[a:b]).strip()) for a, b in pairwise(edges))
        return [line if at else self._lead + line for at, line in joined]

    def _width(self, start: int, stop: int) -> int:
        indent = -self.parts[start].text.startswith(" ") if start else width_of(self._lead)
        return self._edges[stop] - self._edges[start] + indent

    def _line_end(self, start: int) -> int:
        """A part that is wider than a line has one to itself."""
        room = LINE_WIDTH - self._width(start, start)
        return max(start + 1, bisect_right(self._edges, self._edges[start] + room) - 1)


class _Speech:
    """The spoken text, with the times of its parts."""

    def __init__(self, words: Sequence[Word], text: _Text) -> None:
        self.text, self.count = text, text.count
        letters = _letter_times(words) or [(words[0].start, words[-1].end)]
        edges = [0, *accumulate(len("".join(part.text.split())) for part in text.parts)]
        self.starts = [letters[at][0] for at in edges[:-1]]
        self.ends = [letters[at - 1][1] for at in edges[1:]]

    def fits(self, start: int, stop: int) -> bool:
        return stop == start + 1 or (self._seconds(start, stop) <= LONGEST_SECONDS and self.text.fits(start, stop))

    def cost(self, start: int, stop: int, count: int) -> float:
        unevenness = count * (self.text.share_before(stop) - self.text.share_before(start)) - 1
        pause = min(_MOST_FOR_A_PAUSE, self.starts[start] - self.ends[start - 1]) if start else 0
        brevity = max(0, _SHORTEST_SECONDS - self._seconds(start, stop))
        return unevenness**2 + _BETWEEN_CUES * (self.text.costs[start] - pause + brevity)

    def _seconds(self, start: int, stop: int) -> float:
        return self.ends[stop - 1] - self.starts[start]


def _plan(speech: _Speech, shown: Sequence[_Text], count: int) -> tuple[float, list[Subtitle]]:
    """The cheapest division into that many, and its cost."""
    if count <= speech.count:
        cost, edges = _cheapest(speech.count, count, speech.fits, lambda _, a, b: speech.cost(a, b, count))
        times = [(speech.starts[a], speech.ends[b - 1]) for a, b in pairwise(edges)]
        shares = list(map(speech.text.share_before, edges))
        clause_ends = {number for number, at in enumerate(edges[:-1]) if not speech.text.costs[at]}
    else:  # The translation is far longer than what was said.
        start, seconds = speech.starts[0], speech.ends[-1] - speech.starts[0]
        count = max(count, ceil(seconds / LONGEST_SECONDS))
        cost, edges, shares = count, [], [at / count for at in range(count + 1)]
        clause_ends = set()
        times = list(pairwise(start + share * max(seconds, count * _LEAST_SECONDS_A_LETTER) for share in shares))
    lines: list[list[str]] = [[] for _ in times]
    for text in shown:
        extra, own = (0, edges) if edges and text is speech.text else _in_step(text, shares, clause_ends)
        cost += extra
        for number, each in enumerate(lines):
            at = number * (len(own) - 1) // count  # With fewer words than cues, the words stay for longer.
            each += text.lines(own[at], own[at + 1])
    subtitles = []
    for (start, end), (following, _), each in zip(times, [*times[1:], (inf, inf)], lines, strict=True):
        end, start = following if following - end <= _LONGEST_BRIDGED_SECONDS else end, round(start, 3)
        subtitles.append(Subtitle(start, min(end, start + LONGEST_SECONDS), each))
    return cost + _ANOTHER_CUE * count, subtitles


def _in_step(text: _Text, shares: Sequence[float], clause_ends: set[int]) -> tuple[float, list[int]]:
    """Where a clause of the speech ends, one of the translation's should. Elsewhere, keeping pace counts for more."""
    if (count := len(shares) - 1) > text.count:
        return count - text.count, list(range(text.count + 1))

    def cost(number: int, start: int, stop: int) -> float:
        weight = 2 * _BETWEEN_CUES if number in clause_ends else 1
        return weight * text.costs[start] + 2 * (count * (text.share_before(start) - shares[number])) ** 2

    return _cheapest(text.count, count, text.fits, cost)


def _cheapest(
    length: int, count: int, fits: Callable[[int, int], bool], cost: Callable[[int, int, int], float]
) -> tuple[float, list[int]]:
    """The edges of `count` stretches that fit. `cost` takes a stretch's number, start and stop."""
    reach = [_reach(start, length, fits) for start in range(length)]
    best: dict[int, tuple[float, list[int]]] = {0: (0, [0])}
    for number in range(count):
        before, best, left = best, {}, count - number - 1
        for start, (so_far, edges) in before.items():
            for stop in range(start + 1 if left else length, min(reach[start], length - left) + 1):
                if (total := so_far + cost(number, start, stop)) < best.get(stop, (inf,))[0]:
                    best[stop] = total, [*edges, stop]
    return best[length]


def _reach(start: int, length: int, fits: Callable[[int, int], bool]) -> int:
    return start + bisect_right(range(start + 1, length + 1), False, key=lambda stop: not fits(start, stop))


def _fewest(length: int, fits: Callable[[int, int], bool]) -> int:
    start = count = 0
    while start < length:
        start, count = _reach(start, length, fits), count + 1
    return count


def _cost_between(last: Unbroken, following: Unbroken) -> float:
    is_short = following.text.startswith(" ") and last.text.strip().isalpha() and len(last.text.strip()) <= 3
    return following.cost + _AFTER_A_SHORT_WORD * is_short


def _letter_times(words: Sequence[Word]) -> list[tuple[float, float]]:
    """Each word's time is shared evenly. They never run backwards."""
    times, reached = [], -inf
    for word in words:
        count, start = len("".join(word.text.split())), max(reached, word.start)
        step = max(_LEAST_SECONDS_A_LETTER, (word.end - start) / (count or 1))
        times += [(start + at * step, start + (at + 1) * step) for at in range(count)]
        reached = start + count * step
    return times
