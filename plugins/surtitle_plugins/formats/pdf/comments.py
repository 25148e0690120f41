"""Notes, highlights and the other marks that readers add."""

from collections.abc import Iterator
from functools import partial

import pikepdf
from pikepdf import Name, Object

from surtitle.api import msg
from surtitle_plugins.formats.pdf.labels import Label, wording
from surtitle_plugins.formats.pdf.navigation import annotations

_WITHOUT_NOTES = (Name.Link, Name.Popup, Name.Widget, Name.FreeText)
_ON_WORDS = (Name.Highlight, Name.Underline, Name.StrikeOut, Name.Squiggly, Name.Caret, Name.Redact)


def comments_on(page: pikepdf.Page, number: int) -> Iterator[Label]:
    """One label for each line of a note."""
    for _, annotation in annotations(page):
        if annotation.get("/Subtype") not in _WITHOUT_NOTES and wording(annotation.get("/Contents")):
            lines = str(annotation.Contents).splitlines()
            for index, text in enumerate(map(wording, lines)):
                if text:
                    place = msg("Comments on page {number}", number)
                    yield Label(place, text, partial(_store, annotation, lines, index))


def _store(annotation: Object, lines: list[str], index: int, text: str) -> None:
    lines[index] = text
    annotation.Contents = "\r".join(lines)
    if "/RC" in annotation:  # The same note as rich text, which Adobe Reader prefers.
        del annotation.RC


def marks_left_on(page: pikepdf.Page, text_moves: bool) -> Iterator[str]:
    """Reasons, for the user."""
    for _, annotation in annotations(page):
        kind = annotation.get("/Subtype")
        if kind == Name.FreeText and wording(annotation.get("/Contents")):
            yield msg("Text that was typed onto the page as a comment was not translated.")
        elif kind in _ON_WORDS and text_moves:
            yield msg("Highlights stay in their places, and may no longer cover the same words.")
