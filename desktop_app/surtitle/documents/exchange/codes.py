"""A passage's marks as XLIFF's inline codes."""

import hashlib
import re

from surtitle.documents.exchange.units import Code, Inline, Role
from surtitle.translation.markup import MARK, Markup

NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def number_of(mark: str) -> str:
    return mark.strip("</>{}gax")


def inline_of(markup: Markup, marked: str) -> Inline:
    """Well nested, whatever has become of the marks."""
    parts, opened, unused = list[str | Code](), list[str](), set(markup.parts)
    for index, piece in enumerate(MARK.split(marked)):
        number = number_of(piece)
        if index % 2 == 0 or (piece.startswith("{") and piece not in markup.parts):
            parts.append(NOT_XML.sub(" ", markup.plain(piece)))
        elif piece.startswith("</"):
            while number in opened:
                parts.append(Code(Role.CLOSES, opened.pop()))
        elif piece in unused:
            unused.remove(piece)
            opens = piece.startswith(("<g", "<a"))
            parts.append(Code(Role.OPENS if opens else Role.ALONE, number))
            opened += [number] * opens
    return (*filter(None, parts), *(Code(Role.CLOSES, number) for number in reversed(opened)))


def shape_of(inline: Inline, with_ids: bool = True) -> str:
    """Equal for texts that differ only in their runs of spaces."""
    parts = (part if isinstance(part, str) else f"\0{part.role.value}{part.id * with_ids}\0" for part in inline)
    return re.sub(" +", " ", "".join(parts)).strip(" ")


def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]
