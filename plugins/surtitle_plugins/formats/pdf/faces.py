"""What a font's name and description say about its looks, and what its odd glyphs mean."""

import regex
from pikepdf import Dictionary, Name, Object, Stream, String, parse_content_stream

from surtitle.layout.font_names import FIXED_FLAG, face_named
from surtitle.layout.runs import Face

_DECORATION = regex.compile(r"^/([A-Z]{6}\+)?")


def clusters_of(font: Object) -> dict[bytes, str]:
    """The glyphs that stand for several letters, or for none. PDFium turns the first round and distrusts the second."""
    letter_map = font.get("/ToUnicode")
    blocks = parse_content_stream(letter_map, "endbfchar") if isinstance(letter_map, Stream) else []
    strings = [bytes(each) for block in blocks for each in block.operands if isinstance(each, String)]
    pairs = zip(strings[::2], strings[1::2], strict=False)
    return {code: text.decode("utf-16-be", "replace") for code, text in pairs if len(text) not in (1, 2)}


def face_of(font: Object) -> Face:
    inner = font.DescendantFonts[0] if font.get("/DescendantFonts") else font
    descriptor = inner.get("/FontDescriptor") or Dictionary()
    named = inner.get("/BaseFont") or descriptor.get("/FontName")
    name = _DECORATION.sub("", named.unparse().decode("latin-1").replace("#20", "")) if isinstance(named, Name) else ""
    flags = int(descriptor.get("/Flags") or 0)
    return face_named(name, flags if inner is font else flags & ~FIXED_FLAG, float(descriptor.get("/FontWeight") or 0))
