"""Flattens a Word paragraph into pieces."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace

from surtitle_plugins.formats.office.elements import Element, attribute, find, look_of, name_of
from surtitle_plugins.formats.office.paragraph import Piece, Role, prose, shared_wrappers, text_of

NO_BREAK_HYPHEN = "\u2011"
WORD = re.compile(r"[^\W\d_]{3}|[\u3400-\ud7a3]")
PROPERTIES = ("pPr", "rPr", "sdtPr", "sdtEndPr", "smartTagPr", "customXmlPr", "fldData")

_NOISE = frozenset({"lang", "noProof", "webHidden", "hint", "rtl", "cs", "bCs", "iCs", "szCs", "id", "date"})
_STALE = ("proofErr", "lastRenderedPageBreak", "softHyphen")
_WRAPPERS = ("hyperlink", "ins", "moveTo", "smartTag", "customXml", "dir", "bdo")
_BREAKS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n"}
_VALUE_CONTROLS = ("checkbox", "citation", "bibliography", "equation")
_PROSE_FIELDS = ("HYPERLINK", "TOC")
# These repeat the document's own words, or hold what was typed into a form, unless they show only a number.
_QUOTING_FIELDS = ("REF", "STYLEREF", "FORMTEXT")
_CHECK_BOX = "☐"
# In Wingdings and Wingdings 2.
_BOX_SYMBOLS = ("6F", "70", "71", "72", "A8", "FD", "FE", "A3", "52", "53", "54")


@dataclass(frozen=True, eq=False)
class ComplexField:
    """A complex field. As a wrapper it has no `result`: the pieces that it wraps are that."""

    keyword: str
    opening: list[Piece]
    result: list[Piece]
    closing: list[Piece]


def read_paragraph(paragraph: Element) -> list[Piece]:
    pieces = _gather_fields(_flatten(paragraph, ()))
    # Word bookmarks the last edit, which is often in the middle of a word.
    marks = (mark for mark in paragraph.iter("{*}bookmarkStart") if attribute(mark, "name") == "_GoBack")
    last_edit = {f"bookmark{attribute(mark, 'id')}" for mark in marks}
    worded = [index for index, piece in enumerate(pieces) if piece.role is Role.PROSE]
    if worded:
        among_words = slice(worded[0], worded[-1])
        pieces[among_words] = sorted(pieces[among_words], key=lambda piece: piece.range not in last_edit)
    return pieces


def holds_value(control: Element) -> bool:
    """Whether Word fills a content control from a date, a tick or a source. Until a date is chosen, it is a prompt."""
    settings = set(map(name_of, control.iterfind("{*}sdtPr/*")))
    return not settings.isdisjoint(_VALUE_CONTROLS) or ("date" in settings and "showingPlcHdr" not in settings)


def keyword_of(piece: Piece) -> str:
    """For a field, the first word of its instruction."""
    if isinstance(piece.kept, ComplexField):
        return piece.kept.keyword
    return _keyword(attribute(piece.kept, "instr"))


def _keyword(instruction: str) -> str:
    return instruction.strip().partition(" ")[0].upper()


def _is_prose(keyword: str, result: str) -> bool:
    return keyword in _PROSE_FIELDS or (keyword in _QUOTING_FIELDS and bool(WORD.search(result)))


def _shown(element: Element) -> str:
    return "".join(text.text or "" for text in element.iter("{*}t"))


def _flatten(container: Element, wrappers: tuple[Hashable, ...]) -> Iterator[Piece]:
    for child in container.iterchildren("{*}*"):
        name = name_of(child)
        if name == "r":
            yield from _run(child, wrappers)
        elif name == "sdtContent":
            yield from _flatten(child, wrappers)
        elif name not in PROPERTIES and name not in _STALE:
            wraps = name in _WRAPPERS or (
                name == "fldSimple" and _is_prose(_keyword(attribute(child, "instr")), _shown(child))
            )
            opens = wraps or (name == "sdt" and not holds_value(child))
            inner = list(_flatten(child, (*wrappers, child))) if opens else []
            yield from inner or [_kept(child, None, wrappers)]


def _run(run: Element, wrappers: tuple[Hashable, ...]) -> Iterator[Piece]:
    style = find(run, "rPr")
    look = look_of(style, _NOISE)
    # A tracked change of formatting is as essential as an insertion.
    tracked = wrappers if find(style, "rPrChange") is None else (*wrappers, look)
    for child in run.iterchildren("{*}*"):
        name = name_of(child)
        if name in ("t", "noBreakHyphen"):
            yield from prose(child.text or "" if name == "t" else NO_BREAK_HYPHEN, style, look, tracked)
        elif name == "ruby":
            # A reading aid belongs to the old words.
            for base in child.iterfind("{*}rubyBase"):
                yield from _flatten(base, wrappers)
        elif name != "rPr" and name not in _STALE:
            yield _kept(child, run, wrappers)


def _kept(element: Element, run: Element | None, wrappers: tuple[Hashable, ...]) -> Piece:
    name = name_of(element)
    shown = _shown(element) if name in ("fldSimple", "sdt", "oMath") else ""
    role = Role.BREAK if name in _BREAKS else Role.WORD if shown else Role.SILENT
    if name == "sdt" and find(element, "sdtPr/checkbox") is not None:
        role = Role.BREAK
    elif (
        name == "sym" and "Wingdings" in attribute(element, "font") and attribute(element, "char")[-2:] in _BOX_SYMBOLS
    ):
        role, shown = Role.BREAK, _CHECK_BOX
    kind = name.removesuffix("Start").removesuffix("End")
    extent = "field" if name in ("fldChar", "instrText") else "" if kind == name else kind + attribute(element, "id")
    return Piece(_BREAKS.get(name, shown), role, find(run, "rPr"), wrappers=wrappers, kept=element, range=extent)


def _step(piece: Piece) -> str:
    return attribute(piece.kept, "fldCharType") if piece.range == "field" else ""


def _gather_fields(pieces: Iterator[Piece]) -> list[Piece]:
    """A field that runs on into other paragraphs stays as loose marks, with prose between them."""
    gathered: list[Piece] = []
    starts: list[int] = []
    for piece in pieces:
        if _step(piece) == "begin":
            starts.append(len(gathered))
        gathered.append(piece)
        if _step(piece) == "end" and starts:
            start = starts.pop()
            gathered[start:] = _field(gathered[start:])
    return gathered


def _field(pieces: list[Piece]) -> list[Piece]:
    around = shared_wrappers(pieces)
    inner = [replace(piece, wrappers=piece.wrappers[len(around) :]) for piece in pieces]
    split = next((index + 1 for index, piece in enumerate(inner) if _step(piece) == "separate"), len(inner) - 1)
    opening, result, closing = inner[:split], inner[split:-1], inner[-1:]
    keyword = _keyword("".join(piece.kept.text or "" for piece in opening if piece.range == "field"))
    if result and _is_prose(keyword, text_of(result)):
        field = ComplexField(keyword, opening, [], closing)
        return [replace(piece, wrappers=(*around, field, *piece.wrappers)) for piece in result]
    shown = text_of(result).strip()
    style = next((piece.style for piece in result if piece.text), None)
    field = ComplexField(keyword, opening, result, closing)
    if keyword == "FORMCHECKBOX":
        return [Piece(_CHECK_BOX, Role.BREAK, wrappers=around, kept=field)]
    if keyword == "FORMTEXT" and not shown:  # A blank.
        return [Piece(text_of(result), Role.BREAK, style, wrappers=around, kept=field)]
    return [Piece(shown, Role.WORD if shown else Role.SILENT, style, wrappers=around, kept=field)]
