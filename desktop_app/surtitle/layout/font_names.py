"""What a font's name says about its looks."""

import regex

from surtitle.layout.runs import Face

# Most programs set a descriptor's flags carelessly, so names count first. The short ones are TeX's.
_MONO = regex.compile(
    r"(?i)mono(?!type)|nimbusmon|courier|consol|menlo|monaco|typewriter|(?<!uni)code|^(cm|sf|ec)(s|i|sl)?tt|txtt"
)
_MATH = regex.compile(r"(?i)math|symbol|dings|dingbats|emoji|^(cm(mi|sy|ex|bsy)|ms[ab]m|eu[fs]m|rsfs|mt-?extra)")
_SANS = regex.compile(r"(?i)sans|arial|helvet|calibri|carlito|verdana|tahoma|segoe|roboto|gothic|^(cmss|sfs[sxi])")
_SERIF = regex.compile(
    r"(?i)serif|times|roman|romno|georgia|garamond|cambria|caladea|palat|pallad|book(man|antiqua)|minion|baskerv"
    r"|century|charter|libertin|utopia|caslon|merriw|termes|mincho|song|simsun|ming|batang|^(cm|sf|ec)[rbtcs]"
)
_BOLD = regex.compile(r"(?i)bold|black|heavy|demi|-medi(ital)?$|-bd|^(cm(ss)?bx|cmb\d|sf[bs]x)")
_ITALIC = regex.compile(r"(?i)ital|obli|-(bold)?it$|^(cm|sf)(bx)?(ti|sl|bi)")
FIXED_FLAG, _SERIF_FLAG, _ITALIC_FLAG = 1, 2, 64
"""Those of a PDF's font descriptor."""


def face_named(name: str, flags: int = 0, weight: float = 0) -> Face:
    sans, serif = bool(_SANS.search(name)), bool(_SERIF.search(name))
    return Face(
        family=regex.sub(r"(PS)?(MT)?([-,].*)?$", "", name).lower(),
        serif=not sans and (serif or bool(flags & _SERIF_FLAG)),
        mono=bool(_MONO.search(name)) or (bool(flags & FIXED_FLAG) and not (sans or serif)),
        math=bool(_MATH.search(name)),
        bold=bool(_BOLD.search(name)) or weight >= 600,
        italic=bool(_ITALIC.search(name) or flags & _ITALIC_FLAG),
    )
