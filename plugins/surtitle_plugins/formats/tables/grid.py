"""Finds the cells of a CSV or TSV file, with their positions, and the row that names the columns."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from statistics import multimode
from typing import NamedTuple

import regex

from surtitle.api import SurtitleError
from surtitle_plugins.formats.web.fragments import without_entities

SEPARATORS = ",;\t|"
_SAMPLE_ROWS = 100


class CsvCell(NamedTuple):
    start: int
    end: int
    text: str
    quoted: bool


_Row = list[CsvCell]


def _rows(text: str, separator: str, position: int) -> Iterator[_Row]:
    """A quote that is not closed at the end of a cell is an ordinary character."""
    sign = regex.escape(separator)
    cell = regex.compile(
        rf'(?: *+(?P<quoted>"(?:[^"]++|"")*+") *+|(?P<bare>[^{sign}\r\n]*+))(?:(?P<more>{sign})|\r*\n|\r|\Z)'
    )
    row: _Row = []
    while position < len(text) or row:
        found = cell.match(text, position)
        assert found
        if quoted := found["quoted"]:
            row.append(CsvCell(*found.span("quoted"), quoted[1:-1].replace('""', '"'), True))
        else:
            row.append(CsvCell(*found.span("bare"), found["bare"], False))
        position = found.end()
        if not found["more"]:
            yield row
            row = []


def filled(row: _Row) -> int:
    return sum(bool(cell.text.strip()) for cell in row)


def _merit(rows: Sequence[_Row]) -> tuple[float, int]:
    """The share of rows with the usual number of cells. A sign before a space is more likely punctuation."""
    rows = [row for row in rows if filled(row)]
    widths = Counter(
        len(row) for row in rows if len(row) > 1 and not any(cell.text[:1] == '"' and not cell.quoted for cell in row)
    )
    if not widths:
        return 0, 0
    width, count = widths.most_common(1)[0]
    spaced = sum(all(cell.text.startswith(" ") for cell in row[1:]) for row in rows if len(row) > 1)
    decimals = sum(any(a.text[-1:].isdigit() and b.text[:1].isdigit() for a, b in pairwise(row)) for row in rows)
    return (count + widths.total() - spaced / 2 - decimals / 10) / 2 / len(rows), width


class Grid:
    def __init__(self, text: str, name: str, tabbed: bool) -> None:
        declared = regex.match(r'(?i)"?sep=(.)"?[,;\t]*(?:\r*\n|\r)', text)
        start = declared.end() if declared else 0
        self.separator = declared[1] if declared else _separator(text, tabbed)
        self.rows = list(_rows(text, self.separator, start))
        self.first_number = 2 if declared else 1
        for number, row in enumerate(self.rows, self.first_number):
            if (
                any(not cell.quoted and cell.text.startswith('"') and cell.text.count('"') == 1 for cell in row)
                and self.separator != "\t"
            ):
                raise SurtitleError(
                    "{name} is damaged: a quotation mark in row {number} is never closed.", name, number
                )
        self.header = _header(self.rows)
        """The index of the row that names the columns. Rows above it are titles."""


def _separator(text: str, tabbed: bool) -> str:
    text = without_entities(text.replace("&quot;", ""))  # The semicolon that ends one separates nothing.
    samples = {sign: list(islice(_rows(text, sign, 0), _SAMPLE_ROWS)) for sign in SEPARATORS}
    merits = {sign: _merit(rows) for sign, rows in samples.items()}
    if tabbed and merits["\t"][0]:
        return "\t"
    best = max(SEPARATORS, key=merits.__getitem__)
    # A file of one column has no separator, and the commas in it are punctuation.
    return best if merits[best][0] > 0.5 or _has_bare_separator(samples[best]) else "\0"


def _has_bare_separator(rows: Sequence[_Row]) -> bool:
    return any(cell.text[:1] not in " 0123456789" for row in rows for cell in row[1:])


def _header(rows: Sequence[_Row]) -> int:
    """The first row that is as full as most. Its corner cell may be empty."""
    counts = [filled(row) for row in rows[:_SAMPLE_ROWS]]
    usual = max(multimode(count for count in counts if count > 1), default=1)
    for index, count in enumerate(counts):
        stands_apart = counts[index + 1 : index + 2] == [0] and count < max(counts)
        if count and count + (not rows[index][0].text) >= usual and not stands_apart:
            return index
    return 0
