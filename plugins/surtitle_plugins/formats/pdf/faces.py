"""What a font's name and description say about its looks, and what its odd glyphs mean."""

from collections.abc import Mapping
from dataclasses import replace
from statistics import median

import regex
from pikepdf import Array, Dictionary, Name, Object, Stream, String, parse_content_stream

from surtitle.layout.font_names import FIXED_FLAG, face_named
from surtitle.layout.runs import Face

_IDEOGRAPH = regex.compile(r"[\p{Han}\p{Hiragana}\p{Hangul}]")
_DECORATION = regex.compile(r"^/([A-Z]{6}\+)?")


def clusters_of(font: Object) -> dict[bytes, str]:
    """The glyphs that stand for several letters, or for none. PDFium turns the first round and distrusts the second."""
    letter_map = font.get("/ToUnicode")
    blocks = parse_content_stream(letter_map, "endbfchar endbfrange") if isinstance(letter_map, Stream) else []
    pairs = []
    for block in blocks:
        operands, step = list(block.operands), 2 if str(block.operator) == "endbfchar" else 3
        for code, texts in zip(operands[::step], operands[step - 1 :: step], strict=False):
            first = bytes(code) if isinstance(code, String) else b""
            for offset, text in enumerate(texts.as_list() if isinstance(texts, Array) else [texts]):
                if first and isinstance(text, String) and first[-1] + offset < 256:
                    pairs.append((first[:-1] + bytes([first[-1] + offset]), bytes(text)))
    return {code: text.decode("utf-16-be", "replace") for code, text in pairs if len(text) not in (1, 2)}


def face_of(font: Object) -> Face:
    inner = font.DescendantFonts[0] if font.get("/DescendantFonts") else font
    descriptor = inner.get("/FontDescriptor") or Dictionary()
    named = inner.get("/BaseFont") or descriptor.get("/FontName")
    name = _DECORATION.sub("", named.unparse().decode("latin-1").replace("#20", "")) if isinstance(named, Name) else ""
    flags = int(descriptor.get("/Flags") or 0)
    return face_named(name, flags if inner is font else flags & ~FIXED_FLAG, float(descriptor.get("/FontWeight") or 0))


def face_in_use(face: Face, widths: Mapping[str, float], page_text: str) -> Face:
    """What a font draws tells more than its name. `widths` are those of its glyphs on a page, in ems."""
    if widths and all(regex.fullmatch(r"(?!\ufffd)\p{S}", each) for each in widths):
        return replace(face, math=True)  # It may draw a currency's sign for another sign's code.
    if regex.search("symbol|emoji", face.family) and sum(each.isascii() and each.isalpha() for each in widths) > 3:
        return replace(face, math=False)  # Segoe UI Symbol has letters too.
    narrow, wide = (
        [widths[letter] for letter in letters if letter in widths] for letters in ("ijlftrI", "mwMWNHODabdnoe")
    )
    # East Asian fonts set ordinary Latin words at a fixed width.
    is_even = (
        len(narrow) > 1 and len(wide) > 2 and min(narrow) > 0.96 * median(wide) and median(wide) > 0.96 * max(narrow)
    )
    if is_even and not _IDEOGRAPH.search(page_text):
        return replace(face, mono=True)
    return face
