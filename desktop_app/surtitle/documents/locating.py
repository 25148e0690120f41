"""Finds passages in the text of a page, by their letters alone: a page has its own spaces, hyphens and ligatures."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Generic, TypeVar

from rapidfuzz.fuzz import ratio

T = TypeVar("T")

_SEED = 12
"""So many letters in a row are seldom alike by chance."""
_STOPS = 2
_TAKEN = "\0"
_WORD = re.compile(r"[^\W\d]{2}")
_FIRST_UNSPACED = "\u0e00"
"""From Thai on, scripts have no spaces between words."""


@cache
def _letters(character: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", character).casefold()))


def letters_of(text: str) -> str:
    return "".join(map(_letters, text))


class Sought(Generic[T]):
    """Passages, each with its owner. Several may differ only in their case or their stops."""

    def __init__(self, passages: Iterable[tuple[T, str]]) -> None:
        self.by_letters = defaultdict[str, list[tuple[T, str]]](list)
        self.letters_by_owner = defaultdict[T, list[str]](list)
        for owner, text in dict.fromkeys(passages):
            if letters := letters_of(text):
                self.by_letters[letters].append((owner, text))
                self.letters_by_owner[owner].append(letters)


class PageText:
    def __init__(self, characters: str) -> None:
        self._characters = characters
        self._letters = letters_of(characters)

    def may_hold(self, letters: str) -> bool:
        """Quick, and never wrong when it says no."""
        seeds = range(0, len(letters) - _SEED + 1, _SEED)
        return letters in self._letters or any(letters[at : at + _SEED] in self._letters for at in seeds)

    def places(self, sought: Sought[T]) -> Iterator[tuple[T, range]]:
        """Ranges of characters. Only passages that read the same share one."""
        for letters, run in self._shares(filter(self.may_hold, sought.by_letters)):
            around = self._characters[max(0, run.start - _STOPS) : run.stop + _STOPS]
            scores = [(ratio(text, around), owner) for owner, text in sought.by_letters[letters]]
            best = max(score for score, _ in scores)
            yield from ((owner, run) for score, owner in scores if score == best)

    def _shares(self, candidates: Iterable[str]) -> Iterator[tuple[str, range]]:
        """The surest choose first, so that a short passage is not found inside a long one."""
        origins = [at for at, character in enumerate(self._characters) for _ in _letters(character)]
        waiting, free, found = sorted(candidates, key=len, reverse=True), self._letters, set[str]()

        def shown(run: range) -> range:
            return range(origins[run.start], origins[run.stop - 1] + 1)

        def take(letters: str, runs: Iterable[range]) -> Iterator[tuple[str, range]]:
            nonlocal free
            for run in list(runs):
                free = free[: run.start] + _TAKEN * len(run) + free[run.stop :]
                found.add(letters)
                yield letters, shown(run)

        for letters in waiting:
            is_long = len(letters) >= 2 * _SEED
            yield from take(
                letters, (run for run in _occurrences(letters, free) if is_long or self._is_alone(shown(run)))
            )
        broken = (each for each in waiting if len(each) >= 2 * _SEED and each not in found)
        for letters in sorted(broken, key=lambda each: -sum(map(len, _pieces(each, free)))):
            yield from take(letters, _pieces(letters, free))
        for letters in waiting:
            yield from take(letters, (run for run in _occurrences(letters, free) if self._is_whole(shown(run))))

    def _is_alone(self, run: range) -> bool:
        """Whether its lines have no other word. A list's label is none."""
        before = self._characters[self._characters.rfind("\n", 0, run.start) + 1 : run.start]
        after = self._characters[run.stop : run.stop + 2 * _SEED].partition("\n")[0]
        return self._is_whole(run) and not _WORD.search(f"{before} {after}")

    def _is_whole(self, run: range) -> bool:
        """Whether no word goes on before its first character, or after its last."""
        pairs = self._characters[max(0, run.start - 1) : run.start + 1], self._characters[run.stop - 1 : run.stop + 1]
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
