"""Finds and replaces words in a translation. A match may cross emphasis, but never holds a field or a piece of code."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from surtitle.documents.jobs import JobLine
from surtitle.documents.review import Row
from surtitle.documents.rewording import tokens_of, with_tags_of
from surtitle.translation.markup import MARK

_WALL = "\0"


def pattern_for(words: str, match_case: bool) -> re.Pattern[str]:
    """A space also finds the no-break spaces that look like it."""
    return re.compile(r"\s".join(map(re.escape, words.split(" "))), re.NOFLAG if match_case else re.IGNORECASE)


class Matches:
    """In one row. One that still has its original has none: a replacement would pass for its translation."""

    def __init__(self, row: Row, pattern: re.Pattern[str]) -> None:
        self._line, self._markup = row.line, row.markup
        self._cells: list[str] = []
        """Each is a mark or one character."""
        for index, piece in enumerate(
            MARK.split(row.line.translation) if row.line.translation != row.line.text else ()
        ):
            is_mark = index % 2 and (piece.startswith("<") or piece in row.markup.parts)
            self._cells += [piece] if is_mark else row.markup.plain(piece)
        seen = [at for at, cell in enumerate(self._cells) if not cell.startswith(("<g", "<a", "</"))]
        words = "".join(_WALL if len(self._cells[at]) > 1 else self._cells[at] for at in seen)
        self._spans = [(seen[each.start()], seen[each.end() - 1] + 1) for each in pattern.finditer(words) if each[0]]

    def __len__(self) -> int:
        return len(self._spans)

    def shown_at(self, number: int) -> range:
        """Where a match is in the row's plain translation."""
        start, end = self._spans[number]
        stop = len(self._markup.plain(self._spelled(self._cells[:end])))
        return range(stop - sum(len(cell) == 1 for cell in self._cells[start:end]), stop)

    def replaced(self, words: str, number: int | None = None) -> JobLine | None:
        """One match, or all. The line keeps its flags, since nobody has read it. None if nothing would be left."""
        cells, done = list[str](), 0
        for start, end in self._spans if number is None else [self._spans[number]]:
            cells += self._cells[done:start]
            for token in with_tags_of(self._spelled(self._cells[start:end]), tokens_of(words)):
                cells += [token] if MARK.fullmatch(token) else token
            done = end
        translation = self._spelled(cells + self._cells[done:]).strip()
        return replace(self._line, translation=translation) if self._markup.plain(translation).strip() else None

    def _spelled(self, cells: list[str]) -> str:
        runs = groupby(cells, lambda cell: len(cell) > 1)
        return "".join("".join(run) if are_marks else self._markup.escaped("".join(run)) for are_marks, run in runs)


class Replacement(NamedTuple):
    before: JobLine
    after: JobLine
    matches: int


Replacements = dict[Row, Replacement]


def replacements_in(rows: Iterable[Row], pattern: re.Pattern[str], words: str) -> Replacements:
    """It changes no row."""
    changes = {}
    for row in rows:
        before = row.line
        matches = Matches(row, pattern) if pattern.search(row.translation) else None
        if matches and (after := matches.replaced(words)):
            changes[row] = Replacement(before, after, len(matches))
    return changes
