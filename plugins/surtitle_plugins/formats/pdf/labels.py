"""Text that a PDF stores as strings: titles, bookmarks, comments and the words of form fields."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import regex
from pikepdf import String

from surtitle.api.documents import Content, Passage, words_of
from surtitle_plugins.formats.splicing.edits import BESIDE

_CONTROL = regex.compile(r"[\p{Cc}\s]+")


@dataclass(frozen=True)
class Label:
    place: str
    text: str
    store: Callable[[str], object]
    """Puts new text in its place."""

    @property
    def passage(self) -> Passage:
        return Passage((self.text,), self.place)


def wording(entry: object) -> str:
    """On one line. Empty if it is no string, or has no letters."""
    text = _CONTROL.sub(" ", str(entry).replace("\0", "")).strip() if isinstance(entry, String | str) else ""
    return text if any(map(str.isalpha, text)) else ""


def relabel(labels: Sequence[Label], translations: Sequence[Content | None], bilingual: bool) -> None:
    for label, translation in zip(labels, translations, strict=True):
        if translation is not None:
            label.store((label.text + BESIDE) * bilingual + words_of(translation))
