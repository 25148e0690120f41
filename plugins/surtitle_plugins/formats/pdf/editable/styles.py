"""The document's styles: its body text, its headings and its code, as the PDF sets them."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

import regex
from docx.document import Document
from PySide6.QtGui import QFontDatabase

from surtitle.api import Language
from surtitle.layout.runs import Face, Style
from surtitle_plugins.formats.office.draft import language_tag
from surtitle_plugins.formats.office.elements import Element
from surtitle_plugins.formats.pdf.editable.markup import hexadecimal, w
from surtitle_plugins.formats.pdf.editable.parts import Text

CODE = "HTMLPreformatted"
_DEEPEST_HEADING = 4
_SENTENCE_END = regex.compile(r"[.,;:。，：]$")
_WITH_WORD = (
    *("Aptos", "Arial", "Arial Narrow", "Book Antiqua", "Calibri", "Cambria", "Century Gothic", "Consolas"),
    *("Courier New", "Garamond", "Georgia", "Palatino Linotype", "Segoe UI", "Tahoma", "Times New Roman"),
    *("Trebuchet MS", "Verdana"),
)
"""The file's reader is likely to have these, even if this computer has not."""


class Styles:
    def __init__(self, texts: Sequence[Text]) -> None:
        letters: Counter[Style] = Counter()
        for text in texts:
            letters[text.block.style] += len(text.block.text) * text.is_prose
        body = max(letters, key=letters.__getitem__, default=Style(size=11))
        plain = Face(body.face.family, body.face.serif, body.face.mono)
        self._body, self._is_bold = Style(plain, body.size), body.face.bold
        headings = Counter(text.block.style for text in texts if self._is_heading(text))
        self._ranks = sorted({round(style.size) for style in headings}, reverse=True)
        self.styles = {"Normal": self._body, CODE: Style(Face(mono=True), body.size)}
        for style, _ in headings.most_common():
            self.styles.setdefault(self._heading_for(style), Style(style.face, style.size, style.colour))

    def name_for(self, text: Text, may_be_heading: bool) -> str:
        if may_be_heading and self._is_heading(text):
            return self._heading_for(text.block.style)
        return CODE if text.block.style.face.mono and not text.is_prose else "Normal"

    def _heading_for(self, style: Style) -> str:
        return f"Heading{min(_DEEPEST_HEADING, sum(rank > round(style.size) for rank in self._ranks) + 1)}"

    def _is_heading(self, text: Text) -> bool:
        block, ratio = text.block, text.size / self._body.size
        if not text.is_prose or block.leader or block.line_count > 3 or len(block.text) > 150:
            return False
        bold = not self._is_bold and all(run.style.face.bold for run in block.runs if run.text.strip())
        return ratio > 1.15 or (
            bold and ratio > 0.97 and block.line_count == 1 and not _SENTENCE_END.search(block.text)
        )

    def define(self, document: Document, language: Language) -> None:
        sheet, tag = document.styles.element, language_tag(language)
        sheet.replace(sheet[0], w("docDefaults", w("rPrDefault", w("rPr", w("lang", val=tag, eastAsia=tag, bidi=tag)))))
        for name, style in self.styles.items():
            if (old := sheet.get_by_id(name)) is not None:
                sheet.remove(old)
            level = name.removeprefix("Heading") if name.startswith("Heading") else ""
            outline = w("pPr", w("keepNext"), w("outlineLvl", val=int(level) - 1)) if level else None
            shown = f"heading {level}" if level else "HTML Preformatted" if name == CODE else name
            lineage = [] if name == "Normal" else [w("basedOn", val="Normal"), *[w("next", val="Normal")] * bool(level)]
            letters = w("rPr", *differences(style, None))
            parts = w("name", val=shown), *lineage, w("qFormat"), outline, letters
            sheet.append(w("style", *parts, type="paragraph", styleId=name, default=int(name == "Normal")))


def differences(style: Style, base: Style | None) -> list[Element]:
    """The run properties that make `base` look like `style`, in the order that Word requires."""
    old, new = _properties(base) if base else {}, _properties(style)
    return [w(name, **attributes) for name, attributes in new.items() if old.get(name) != attributes]


def _properties(style: Style) -> dict[str, dict[str, object]]:
    font, stroke = _font_name(style.face), style.stroke or 0
    *colour, opacity = style.colour
    red, green, blue = (255 - (255 - part) * opacity // 255 for part in colour)
    values: dict[str, object] = {
        **dict.fromkeys(("b", "bCs"), int(style.face.bold)),
        **dict.fromkeys(("i", "iCs"), int(style.face.italic)),
        "strike": int(stroke < 0),
        "color": hexadecimal((red, green, blue)),
        **dict.fromkeys(("sz", "szCs"), max(2, round(2 * style.size))),
        "u": "single" if stroke > 0 else "none",
    }
    properties: dict[str, dict[str, object]] = {"rFonts": {"ascii": font, "hAnsi": font, "cs": font}}
    properties |= {name: {"val": each} for name, each in values.items()}
    if style.highlight:
        properties["shd"] = {"val": "clear", "fill": hexadecimal(style.highlight[:3])}
    return properties


@cache
def _font_name(face: Face) -> str:
    known = (name for name in (*_WITH_WORD, *QFontDatabase.families()) if name.replace(" ", "").lower() == face.family)
    return next(known, "Courier New" if face.mono else "Times New Roman" if face.serif else "Arial")
