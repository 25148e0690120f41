"""Finds passages in the text of a page, by their letters alone: a page has its own spaces, hyphens and ligatures."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import TypeVar

T = TypeVar("T")

_SEED = 12
"""So many letters in a row are seldom alike by chance."""
_TAKEN = "\0"
_FIRST_UNSPACED = "\u0e00"
"""From Thai on, scripts have no spaces between words."""


@cache
def _letters(character: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", character).casefold()))


def letters_of(text: str) -> str:
    return "".join(map(_letters, text))


class PageText:
    def __init__(self, characters: str) -> None:
        self._characters = characters
        self.letters = letters_of(characters)

    def may_hold(self, letters: str) -> bool:
        """Quick, and never wrong when it says no."""
        seeds = range(0, len(letters) - _SEED + 1, _SEED)
        return letters in self.letters or any(letters[at : at + _SEED] in self.letters for at in seeds)

    def places(self, passages: Iterable[tuple[T, str]]) -> Iterator[tuple[T, range]]:
        """Takes the letters of each, and gives ranges of characters. No character belongs to two.

        Long passages choose first, so that a short one is not found inside them.
        """
        origins = [at for at, character in enumerate(self._characters) for _ in _letters(character)]
        waiting = sorted(
            (each for each in passages if each[1] and self.may_hold(each[1])), key=lambda each: -len(each[1])
        )
        long = [each for each in waiting if len(each[1]) >= 2 * _SEED]
        free = self.letters

        def take(owner: T, runs: Sequence[range]) -> Iterator[tuple[T, range]]:
            nonlocal free
            for run in runs:
                free = free[: run.start] + _TAKEN * len(run) + free[run.stop :]
                yield owner, range(origins[run.start], origins[run.stop - 1] + 1)

        broken = []
        for owner, letters in long:
            yield from take(owner, runs := list(_occurrences(letters, free)))
            broken += [] if runs else [(owner, letters)]
        for owner, letters in sorted(broken, key=lambda each: -sum(map(len, _pieces(each[1], free)))):
            yield from take(owner, _pieces(letters, free))
        for owner, letters in waiting[len(long) :]:
            runs = [
                run for run in _occurrences(letters, free) if self._is_whole(origins[run.start], origins[run.stop - 1])
            ]
            yield from take(owner, runs)

    def _is_whole(self, first: int, last: int) -> bool:
        """Whether no word goes on before the first character, or after the last."""
        pairs = self._characters[max(0, first - 1) : first + 1], self._characters[last : last + 2]
        return not any(len(pair) == 2 and pair.isalpha() and max(pair) < _FIRST_UNSPACED for pair in pairs)


def _occurrences(letters: str, page: str) -> Iterator[range]:
    end = 0
    while (start := page.find(letters, end)) >= 0:
        yield range(start, end := start + len(letters))


def _pieces(letters: str, page: str) -> list[range]:
    """For a passage that a note's number interrupts, or that starts or ends on another page."""
    runs, at, done, at_an_end = list[range](), 0, 0, False
    while at + _SEED <= len(letters):
        seed = letters[at : at + _SEED]
        if (start := page.find(seed, runs[-1].stop if runs else 0)) < 0 and (start := page.find(seed)) < 0:
            at += 1
            continue
        while at > done and start and letters[at - 1] == page[start - 1]:
            at, start = at - 1, start - 1
        done, stop = at, start
        while done < len(letters) and page[stop : stop + 1] == letters[done]:
            done, stop = done + 1, stop + 1
        at_an_end |= stop - start >= 3 * _SEED and (at == 0 or done == len(letters))
        runs.append(range(start, stop))
        page, at = page[:start] + _TAKEN * (stop - start) + page[stop:], done
    if 2 * sum(map(len, runs)) >= len(letters):
        return runs
    return [run for run in runs if len(run) >= 3 * _SEED] if at_an_end else []
