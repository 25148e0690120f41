"""What a sheet says outside its cells: comments, input messages, and printed headers and footers."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from surtitle.api import msg
from surtitle_plugins.formats.office.cell_text import escape, length_of, read_string, unescape, write_string
from surtitle_plugins.formats.office.draft import Draft, TranslatedParagraph
from surtitle_plugins.formats.office.elements import Element
from surtitle_plugins.formats.office.paragraph import Piece, Role, prose, text_of
from surtitle_plugins.formats.office.sheets import Worksheet

LONGEST_CELL = 32_767
_LONGEST_MESSAGE = 255
_MESSAGES = {"promptTitle": 32, "errorTitle": 32, "prompt": 255, "error": 255, "tooltip": 255}
_PRINT_CODE = re.compile(r'(&(?:"[^"]*"|K[\dA-Fa-f+-]{6}|\d+ ?|.))')


def fits(draft: Draft, place: str, text: str, longest: int) -> bool:
    if length_of(text) <= longest:
        return True
    draft.omit(place, msg("A translation was left out, because Excel allows only {limit:,} characters there.", longest))
    return False


def add_notes(draft: Draft, sheet: Worksheet) -> None:
    def add(pieces: Iterator[Piece], write: Callable[[list[Piece]], None], place: str, longest: int) -> None:
        def put(wording: TranslatedParagraph) -> None:
            if fits(draft, place, text_of(wording.pieces), longest):
                write(wording.pieces)

        draft.add(pieces, put, place)

    for part in filter(draft.first_visit, sheet.part.linked("comments", "threadedComment")):
        authors = {f"{author.text}:" for author in part.root.iter("{*}author")}
        for text in part.root.iter("{*}text"):
            comment = text.getparent()
            place = msg("{place}, comment", f"{sheet.name}!{comment.get('ref')}")
            if len(text):
                add(_without_author(text, authors), partial(write_string, text), place, LONGEST_CELL)
            else:
                add(_around_mentions(comment, text), partial(_write_thread, text), place, LONGEST_CELL)
    for element in sheet.part.root.iter("{*}dataValidation", "{*}hyperlink"):
        for name, longest in _MESSAGES.items():
            add(prose(unescape(element.get(name, ""))), partial(_write_message, element, name), sheet.name, longest)
    for line in sheet.part.root.iterfind("{*}headerFooter/*"):
        place = msg("{sheet}, margins", sheet.name)
        add(_around_codes(line.text or ""), partial(_write_line, line), place, _LONGEST_MESSAGE)


def _without_author(text: Element, authors: set[str]) -> Iterator[Piece]:
    for index, piece in enumerate(read_string(text)):
        yield replace(piece, role=Role.SILENT) if index == 0 and piece.text in authors else piece


def _around_mentions(comment: Element, text: Element) -> Iterator[Piece]:
    units = unescape(text.text or "").encode("utf-16-le")

    def between(start: int, end: int | None) -> str:
        return units[2 * start : None if end is None else 2 * end].decode("utf-16-le", "replace")

    end = 0
    for mention in sorted(comment.iter("{*}mention"), key=lambda mention: int(mention.get("startIndex", 0))):
        start = int(mention.get("startIndex", 0))
        yield from prose(between(end, start))
        end = start + int(mention.get("length", 0))
        yield Piece(between(start, end), Role.WORD, kept=mention)
    yield from prose(between(end, None))


def _write_thread(text: Element, pieces: list[Piece]) -> None:
    offset = 0
    for piece in pieces:
        if piece.kept is not None:
            piece.kept.set("startIndex", str(offset))
        offset += length_of(piece.text)
    text.text = escape(text_of(pieces))


def _write_message(element: Element, name: str, pieces: list[Piece]) -> None:
    element.set(name, escape(text_of(pieces)))


def _around_codes(line: str) -> Iterator[Piece]:
    for index, part in enumerate(_PRINT_CODE.split(unescape(line))):
        if index % 2 == 0 or part == "&&":
            yield from prose(part.replace("&&", "&"))
        else:
            role = Role.BREAK if part[1] in "LCR" else Role.WORD if part[1] in "PNDTFAZ" else Role.SILENT
            yield Piece(part, role, kept=part)


def _write_line(line: Element, pieces: list[Piece]) -> None:
    line.text = escape("".join(piece.kept or piece.text.replace("&", "&&") for piece in pieces))
