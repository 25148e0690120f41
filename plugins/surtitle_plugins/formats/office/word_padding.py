"""Empty paragraphs before a page break, which longer text would push onto a blank page."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from surtitle_plugins.formats.office.elements import Element, attribute, ensure, find, name_of
from surtitle_plugins.formats.office.package import Part
from surtitle_plugins.formats.office.word_styles import Styles, is_set, value_of
from surtitle_plugins.formats.office.word_writing import AFTER_GRID, set_value

_UNSEEN = ("bookmarkStart", "bookmarkEnd", "proofErr", "lastRenderedPageBreak", "pPr", "rPr")
_SEEN_WHEN_EMPTY = ("pPr/pBdr", "pPr/shd", "pPr/numPr", "pPr/framePr")
_FLAT = {
    "before": "0",
    "beforeAutospacing": "0",
    "after": "0",
    "afterAutospacing": "0",
    "line": "20",
    "lineRule": "exact",
}


class Padding(NamedTuple):
    paragraphs: tuple[Element, ...]
    text_before: int
    """Since the break before. In bytes, since a letter that takes more is wider too."""


def paddings_of(main: Part, styles: Styles) -> Iterator[Padding]:
    body = find(main.root, "body")
    sections = list(main.root.iter("{*}sectPr"))
    if body is None or any(value_of([each], "vAlign") not in ("", "top") for each in sections):
        return
    starts = {own: value_of([following], "type") for own, following in pairwise(sections)}
    # With this setting, the paragraph of a break is also the next page's first line.
    splits = is_set([part.root for part in main.linked("settings")], "compat/splitPgBreakAndParaMark")
    empty: list[Element] = []
    length = 0
    for block in (each for each in body if name_of(each) not in _UNSEEN):
        owners = styles.owners(block) if name_of(block) == "p" else []
        shown = list(_shown_in(block)) if owners else [block]
        breaks = bool(shown) and name_of(shown[0]) == "br" and attribute(shown[0], "type") == "page"
        section = find(block, "pPr/sectPr") if owners else None
        is_plain = all(find(owner, path) is None for owner in owners for path in _SEEN_WHEN_EMPTY)
        ends_a_page = not shown and section is not None and starts.get(section) not in ("continuous", "nextColumn")
        if breaks or ends_a_page or is_set(owners, "pPr/pageBreakBefore"):
            is_only_a_break = is_plain and (ends_a_page or (breaks and len(shown) == 1 and not splits))
            yield Padding((*empty, *[block] * is_only_a_break), length)
            empty, length = [], 0
        elif is_plain and not shown and section is None:
            empty.append(block)
        else:
            empty = []
        length += sum(len((text.text or "").encode()) for text in block.iter("{*}t"))


def flatten(padding: Padding) -> None:
    """They stay, with their bookmarks, but are one point high."""
    for paragraph in padding.paragraphs:
        spacing = ensure(ensure(paragraph, "pPr"), "spacing", AFTER_GRID)
        spacing.attrib.clear()
        for name, value in _FLAT.items():
            set_value(spacing, name, value)


def _shown_in(parent: Element) -> Iterator[Element]:
    for child in parent:
        if name_of(child) == "r":
            yield from _shown_in(child)
        elif name_of(child) == "t":
            if (child.text or "").strip() or any(
                find(parent, f"rPr/{each}") is not None for each in ("u", "highlight")
            ):
                yield child
        elif name_of(child) not in _UNSEEN:
            yield child
