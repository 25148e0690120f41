"""Rewrites a page's content, and that of the forms that it draws.

Every glyph and path gets a number, in drawing order. Reading and writing walk a page alike, so the numbers agree.
"""

import hashlib
from collections.abc import Collection, Iterator
from decimal import Decimal
from typing import Any, NamedTuple

import pikepdf
from pikepdf import Dictionary, Name, Object, Stream

from surtitle.api import Pixels, msg
from surtitle.api.documents import DEEPEST_NESTING
from surtitle_plugins.formats.pdf.opening import TooComplex, copied, well_formed

MOST_CONTENT_BYTES = 40 * 10**6
MOST_STEPS = 2_000_000
"""Operators and glyphs on one page."""

_SHOWING = {"Tj", "TJ", "'", '"'}
_MOVING = {"BT", "Td", "TD", "Tm", "T*", "'", '"'}
_PAINTING = {"S", "s", "f", "F", "f*", "B", "B*", "b", "b*"}
_MARKING = {"BMC", "BDC", "EMC"}
_NAMING = {"Tf": "/Font", "gs": "/ExtGState", "sh": "/Shading", "scn": "/Pattern", "SCN": "/Pattern"}


class Shown(NamedTuple):
    number: int
    code: bytes
    font: Object | None


def operation(operator: str, *operands: float) -> bytes:
    return " ".join([*(f"{each:.4f}".rstrip("0").rstrip(".") for each in operands), operator]).encode()


def hexadecimal(code: bytes) -> bytes:
    return b"<%b>" % code.hex().encode()


class Rewriter:
    """Serves one page. Each hook returns what replaces the operator, or None to keep it."""

    def __init__(self, pdf: pikepdf.Pdf, copies: dict[object, Object]) -> None:
        """`copies` is shared among the pages, so that a form that they all change alike is stored once."""
        self._pdf = pdf
        self._copies = copies
        self._steps = 0
        self.count = 0

    def show(self, items: list[Shown | float]) -> bytes | None:
        raise NotImplementedError

    def paint(self, number: int, operator: str) -> bytes | None:
        raise NotImplementedError

    def mark(self, operator: str, operands: list[Any]) -> bytes | None:
        raise NotImplementedError

    def move(self) -> None:
        """The next glyph's place does not depend on the last one's."""

    @well_formed()
    def rewrite(self, page: pikepdf.Page) -> tuple[bytes, Object]:
        """The page's new content, which leaves the graphics state as it found it, and resources of its own."""
        return self._rewrite(page.obj, page.obj.get("/Resources") or Dictionary(), None, ())

    def _rewrite(
        self, owner: Object, resources: Object, font: Object | None, within: tuple[object, ...]
    ) -> tuple[bytes, Object]:
        # Pages often share one list of resources. Keeping all of it would keep the old text's forms too.
        own = copied(resources)
        for each in ("/XObject", *_NAMING.values()):
            own[each] = Dictionary()
        saved: list[Object | None] = []
        parts = [b"q"]
        if sum(len(stream.read_bytes()) for stream in _streams(owner)) > MOST_CONTENT_BYTES:
            raise TooComplex(msg("has a page with over {limit} MB of drawing", MOST_CONTENT_BYTES // 10**6))
        instructions = pikepdf.parse_content_stream(owner)
        self._spend(len(instructions))
        for instruction in instructions:
            operator, operands = str(instruction.operator), list[Any](instruction.operands)
            new = named = None
            if kind := "/XObject" if operator == "Do" else _NAMING.get(operator):
                name = next((each for each in operands if isinstance(each, Name)), Name.Unnamed)
                named = (resources.get(kind) or Dictionary()).get(name)
                if named is not None and operator != "Do":
                    own[kind][name] = named
            if operator in _MOVING:
                self.move()
            if operator in _SHOWING and operands:
                if (new := self.show(list(self._items(operator, operands[-1], font)))) is not None:
                    new = _new_line(operator, operands) + new
            elif operator in _PAINTING:
                new = self.paint(self._next(), operator)
            elif operator in _MARKING:
                new = self.mark(operator, operands)
            elif operator == "Tf":
                font = named
            elif operator == "q":
                saved.append(font)
            elif operator == "Q":
                font, new = (saved.pop(), None) if saved else (font, b"")
            elif operator == "Do":
                new = b""
                if isinstance(named, Stream) and named.objgen not in within:
                    name = Name(f"/X{len(own.XObject)}")
                    own.XObject[name] = self._form(named, resources, font, within)
                    new = name.unparse() + b" Do"
            parts.append(pikepdf.unparse_content_stream([instruction]) if new is None else new)
        return b"\n".join(parts + [b"Q"] * (len(saved) + 1)), own

    def _form(self, form: Stream, inherited: Object, font: Object | None, within: tuple[object, ...]) -> Object:
        """Makes a copy, because the form may be drawn elsewhere with another outcome."""
        if form.get("/Subtype") != Name.Form:
            return form
        if len(within) >= DEEPEST_NESTING:
            raise TooComplex(msg("has drawings nested over {limit} deep", DEEPEST_NESTING))
        content, resources = self._rewrite(form, form.get("/Resources", inherited), font, (*within, form.objgen))
        key = form.objgen, hashlib.sha256(content + resources.unparse()).digest()
        if key not in self._copies:
            entries = copied(form.stream_dict, "/Length", "/Filter", "/DecodeParms")
            entries.Resources = resources
            self._copies[key] = self._pdf.make_stream(content, entries)
        return self._copies[key]

    def _items(self, operator: str, operand: Any, font: Object | None) -> Iterator[Shown | float]:
        width = _code_width(font)
        for item in operand if operator == "TJ" and isinstance(operand, pikepdf.Array) else [operand]:
            if isinstance(item, int | Decimal):
                yield float(item)
            elif isinstance(item, pikepdf.String) and (codes := bytes(item)):
                self._spend(len(codes))
                step = width or len(codes)
                for start in range(0, len(codes), step):
                    yield Shown(self._next(), codes[start : start + step], font)

    def _next(self) -> int:
        self.count += 1
        return self.count - 1

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MOST_STEPS:
            raise TooComplex(msg("has a page with over {limit:,} drawing steps", MOST_STEPS))


def _streams(owner: Object) -> list[Stream]:
    content = owner if isinstance(owner, Stream) else owner.get("/Contents")
    parts = content.as_list() if isinstance(content, pikepdf.Array) else [content]
    return [part for part in parts if isinstance(part, Stream)]


def _new_line(operator: str, operands: list[Any]) -> bytes:
    """What the two quote operators do before they show their text."""
    if operator == '"' and len(operands) == 3:
        return f"{operands[0]} Tw {operands[1]} Tc T* ".encode()
    return b"T* " if operator == "'" else b""


def _code_width(font: Object | None) -> int | None:
    """Bytes to a glyph. None where that varies, and a whole string must count as one."""
    if font is None or font.get("/Subtype") != Name.Type0:
        return 1
    encoding = font.get("/Encoding")
    return 2 if isinstance(encoding, Name) and ("Identity" in str(encoding) or "UCS2" in str(encoding)) else None


class Remover(Rewriter):
    """Takes glyphs and paths off a page, and holds the glyphs that follow them in their places."""

    def __init__(
        self, pdf: pikepdf.Pdf, copies: dict[object, Object], numbers: Collection[int], places: Pixels
    ) -> None:
        super().__init__(pdf, copies)
        self._numbers = numbers
        self._places = places
        self._gap_from: int | None = None
        self.removed: dict[int, Shown] = {}

    def move(self) -> None:
        self._gap_from = None

    def paint(self, number: int, operator: str) -> bytes | None:
        return b"n" if number in self._numbers else None

    def mark(self, operator: str, operands: list[Any]) -> bytes | None:
        """Drops a stand-in text whose glyphs go, or the old words could still be copied."""
        stands_in = operands and isinstance(operands[-1], Dictionary) and "/ActualText" in operands[-1]
        return b"/Span BMC" if stands_in and self.count in self._numbers else None

    def show(self, items: list[Shown | float]) -> bytes | None:
        if self._gap_from is None and not any(isinstance(i, Shown) and i.number in self._numbers for i in items):
            return None
        kept = []
        for item in items:
            if not isinstance(item, Shown):
                if self._gap_from is None:
                    kept.append(b"%.3f" % item)
            elif item.number in self._numbers:
                self.removed[item.number] = item
                self._gap_from = item.number if self._gap_from is None else self._gap_from
            else:
                if self._gap_from is not None:
                    here, start = self._places[item.number], self._places[self._gap_from]
                    kept.append(b"%.3f" % ((start[:2] - here[:2]) @ here[2:]))
                    self._gap_from = None
                kept.append(hexadecimal(item.code))
        return b"[%b] TJ" % b" ".join(kept) if kept else b""
