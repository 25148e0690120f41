"""What the user chose for a document job. A format heeds those options that apply to it."""

import re
from dataclasses import dataclass
from functools import cached_property

from surtitle.api.errors import SurtitleError

_RANGE = re.compile(r"([0-9]{1,6})?\s*([-–—~])?\s*([0-9]{1,6})?")
_TO_THE_END = 10**6


@dataclass(frozen=True)
class Options:
    encoding: str = ""
    """A Python codec for a text file. Empty to detect it."""
    pages: str = ""
    """The pages or slides to translate, such as "1-3, 7, 10-". Empty for all. The others stay as they are."""
    side_by_side: bool = False
    """Each page of a PDF beside its translation, on one sheet."""
    editable: bool = False
    """A PDF comes back as a DOCX."""
    picture_text: bool = False
    """Text in the pictures of an Office file is translated too."""
    cue_by_cue: bool = False
    """No word of a subtitle moves to another cue."""

    @cached_property
    def page_ranges(self) -> list[range]:
        return page_ranges(self.pages)

    def has_page(self, number: int) -> bool:
        """`number` counts from 1."""
        return not self.page_ranges or any(number in each for each in self.page_ranges)


def page_ranges(text: str) -> list[range]:
    """As a print dialog takes them."""
    ranges = []
    for part in filter(None, map(str.strip, re.split("[,;，、]", text))):
        found = _RANGE.fullmatch(part)
        first, dash, last = found.groups() if found else (None, None, None)
        pages = range(int(first or 1), (int(last or _TO_THE_END) if dash else int(first or 0)) + 1)
        if not (first or last) or (last and not dash) or not pages or not pages.start:
            raise SurtitleError("“{text}” is not a range of pages. Write it as 1-3, 7, 10-.", text)
        ranges.append(pages)
    return ranges
