"""The formatting that is in force at a point of the file, and the controls that bring it back anywhere."""

from __future__ import annotations

import codecs
import locale
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache

from surtitle.api import Language
from surtitle_plugins.formats.office.draft import language_tag

_CODE_PAGES = {
    **{0: 1252, 77: 10000, 78: 932, 79: 949, 80: 936, 81: 950, 85: 10006, 86: 10081, 88: 10029, 89: 10007},
    **{128: 932, 129: 949, 130: 1361, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258, 177: 1255, 178: 1256},
    **{186: 1257, 204: 1251, 222: 874, 238: 1250, 254: 437, 255: 850},
}
"""By a font's \\fcharset."""
_MAC = {10000: "mac_roman", 10006: "mac_greek", 10007: "mac_cyrillic", 10029: "mac_latin2", 10081: "mac_turkish"}
_SYMBOL_CHARSET = 2

_SHOWN = ("b", "i", "ul", "strike", "striked", "super", "up", "dn", "cf", "cb", "chcbpat", "highlight", "caps", "scaps")
_FOR_COMPLEX_SCRIPTS = re.compile(r"a(b|i|f|fs|cf|lang|caps|scaps|dn|up|expnd|outl|shad|strike|ul(d|db|w|none)?)")
_OF_LETTERS = re.compile(
    r"""b|i|v|f|fs|cs|cf|cb|up|dn|sub|super|nosupersub|s?caps|striked?|outl|shad|embo|impr|highlight|webhidden
    |ul(c|none|w|d|db|hwave|uldbwave|wave|ldash|th|(th)?(l?dashd{0,2}|d))?|expnd(tw)?|kerning|charscalex|animtext
    |ch(cbpat|cfpat|shdng)|acc(none|dot|comma|circle|underdot)|noproof|lang(fe)?(np)?|fittext|horzvert|twoinone
    |revised|revauth(del)?|revdttm(del)?|deleted|mvf|mvt|mvauth|mvdate|stroke(c|width)""",
    re.VERBOSE,
)
_NO_PROOFING = 1024


@dataclass
class Font:
    name: list[str] = field(default_factory=list)
    charset: int | None = None
    code_page: int | None = None

    @property
    def is_symbolic(self) -> bool:
        return self.charset == _SYMBOL_CHARSET

    @property
    def family(self) -> str:
        return "".join(self.name[:4]).partition(";")[0].strip()

    def codec(self, usual: int) -> str:
        return _codec(self.code_page or _CODE_PAGES.get(-1 if self.charset is None else self.charset, usual))


@cache
def _codec(code_page: int) -> str:
    """ASCII for one that Python lacks, so that its other letters are known to be unread."""
    try:
        return codecs.lookup(_MAC.get(code_page, f"cp{code_page}")).name
    except LookupError:
        return "ascii"


@dataclass(frozen=True)
class Letters:
    """Character formatting."""

    controls: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """By what it sets: the last control word, and its number."""
    script: str = "loch"
    """Which letters the next font is for."""
    right_to_left: bool = False

    def after(self, word: str, number: str) -> Letters:
        if word == "plain":
            return Letters()
        if word in ("loch", "hich", "dbch"):
            return replace(self, script=word)
        if word in ("ltrch", "rtlch"):
            return replace(self, script="loch", right_to_left=word == "rtlch")
        if word in ("f", "af") and self.script != "loch":
            return self._with({self.script: (f"{self.script}\\af", number)})
        if key := _setting(word):
            return self._with({key: (word, number)})
        return self

    def _with(self, controls: Mapping[str, tuple[str, str]]) -> Letters:
        return Letters({**self.controls, **controls}, self.script, self.right_to_left)

    def is_on(self, key: str) -> bool:
        word, number = self.controls.get(key, ("", "0"))
        return number != "0" and not word.endswith(("none", "nosupersub"))

    @property
    def fonts(self) -> list[int]:
        """Those that may tell how its bytes are to be read, the likeliest first."""
        keys = (self.script, "f", *["af"] * self.right_to_left)
        return [int(self.controls[key][1] or 0) for key in keys if key in self.controls]

    @property
    def points(self) -> float:
        return max(2, int(self.controls.get("fs", ("", ""))[1] or 24)) / 2

    @property
    def looks(self) -> object:
        """What a reader would notice."""
        keys = (f"a{key}" if self.right_to_left and f"a{key}" in self.controls else key for key in (*_SHOWN, "revised"))
        size = self.controls.get("fs", ("fs", "24"))
        return size, *(self.is_on(key) and self.controls[key] for key in keys)

    def in_language(self, language: Language, right_to_left: bool) -> Letters:
        number = str(_locale_number(language))
        words = ("lang", "langnp", *["langfe"] * (language.script in ("Han", "Hangul")), *["alang"] * right_to_left)
        controls = {word: (word, number) for word in words}
        # Each direction has its own weight, slant and size.
        for word in ("b", "i", "fs"):
            old, new = (f"a{word}", word) if self.right_to_left else (word, f"a{word}")
            if old in self.controls:
                controls[new] = new, self.controls[old][1]
        return replace(self._with(controls), right_to_left=right_to_left)

    def spelled(self) -> str:
        """Starts a group that has just this formatting, whatever is around it."""
        ordinary, complex_scripts, fonts = "", "", ""
        for key, (word, number) in self.controls.items():
            if key in ("hich", "dbch"):
                fonts += f"\\{word}{number}"
            elif _FOR_COMPLEX_SCRIPTS.fullmatch(word):
                complex_scripts += f"\\{word}{number}"
            else:
                ordinary += f"\\{word}{number}"
        sides = [f"\\rtlch{complex_scripts}", f"\\ltrch{fonts}\\loch{ordinary}" if fonts else f"\\ltrch{ordinary}"]
        return "{\\plain" + "".join(sides[:: -1 if self.right_to_left else 1])


@cache
def _setting(word: str) -> str:
    if not (_OF_LETTERS.fullmatch(word) or _FOR_COMPLEX_SCRIPTS.fullmatch(word)):
        return ""
    if word in ("sub", "nosupersub"):
        return "super"
    return word if word == "ulc" else re.sub(r"^(a?ul|acc).*", r"\1", word)


@cache
def _locale_number(language: Language) -> int:
    tag = language_tag(language).replace("-", "_")
    return next((number for number, name in locale.windows_locale.items() if name == tag), _NO_PROOFING)


@dataclass(frozen=True)
class Direction:
    """The paragraph formatting that depends on which way the text runs."""

    end: int | None = None
    """Where the last control that set it ends."""
    right_to_left: bool = False
    alignment: str = ""
    left: int = 0
    right: int = 0
    listed: bool = False

    def after(self, word: str, number: str, end: int) -> Direction:
        match word:
            case "pard":
                return Direction(end)
            case "rtlpar" | "ltrpar":
                return replace(self, end=end, right_to_left=word == "rtlpar")
            case "ql" | "qr" | "qc" | "qj" | "qd":
                return replace(self, end=end, alignment=word)
            case "li":
                return replace(self, end=end, left=int(number or 0))
            case "ri":
                return replace(self, end=end, right=int(number or 0))
            case "ls":
                return replace(self, listed=True)
        return self

    def mirrored(self) -> str:
        """RTF's left and right are those of the page."""
        start = "qr" if self.right_to_left else "ql"
        alignment = {"ql": "qr", "qr": "ql"}.get(self.alignment or start, self.alignment)
        return rf"\{'ltr' if self.right_to_left else 'rtl'}par\{alignment}\li{self.right}\ri{self.left} "
