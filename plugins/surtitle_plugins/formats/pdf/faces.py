"""What a font's name and description say about its looks, and what its odd glyphs mean."""

import regex
from pikepdf import Dictionary, Name, Object, Stream, String, parse_content_stream

from surtitle.layout.runs import Face

# Most programs set a descriptor's flags carelessly, so names count first. The short ones are TeX's.
_MONO = regex.compile(r"(?i)mono(?!type)|courier|consol|menlo|monaco|typewriter|code|^(cm|sf|ec)(s|i|sl)?tt|txtt")
_MATH = regex.compile(r"(?i)math|symbol|dings|dingbats|emoji|^(cm(mi|sy|ex|bsy)|ms[ab]m|eu[fs]m|rsfs|mt-?extra)")
_SANS = regex.compile(r"(?i)sans|arial|helvet|calibri|carlito|verdana|tahoma|segoe|roboto|gothic|^(cmss|sfs[sxi])")
_SERIF = regex.compile(
    r"(?i)serif|times|roman|romno|georgia|garamond|cambria|caladea|palat|pallad|book(man|antiqua)|minion|baskerv"
    r"|century|charter|libertin|utopia|caslon|merriw|termes|mincho|song|simsun|ming|batang|^(cm|sf|ec)[rbtcs]"
)
_BOLD = regex.compile(r"(?i)bold|black|heavy|demi|-medi(ital)?$|-bd|^(cm(ss)?bx|cmb\d|sf[bs]x)")
_ITALIC = regex.compile(r"(?i)ital|obli|-(bold)?it$|^(cm|sf)(bx)?(ti|sl|bi)")
_DECORATION = regex.compile(r"^/([A-Z]{6}\+)?")
_FIXED_FLAG, _SERIF_FLAG, _ITALIC_FLAG = 1, 2, 64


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
    return face_named(name, flags if inner is font else flags & ~_FIXED_FLAG, float(descriptor.get("/FontWeight") or 0))


def face_named(name: str, flags: int = 0, weight: float = 0) -> Face:
    sans, serif = bool(_SANS.search(name)), bool(_SERIF.search(name))
    return Face(
        family=regex.sub(r"(PS)?(MT)?([-,].*)?$", "", name).lower(),
        serif=not sans and (serif or bool(flags & _SERIF_FLAG)),
        mono=bool(_MONO.search(name)) or (bool(flags & _FIXED_FLAG) and not (sans or serif)),
        math=bool(_MATH.search(name)),
        bold=bool(_BOLD.search(name)) or weight >= 600,
        italic=bool(_ITALIC.search(name) or flags & _ITALIC_FLAG),
    )
