"""What a Word paragraph and its runs inherit: from styles, lists, their table and the document's defaults."""

import re
from collections.abc import Hashable, Iterable, Sequence

from surtitle_plugins.formats.office.elements import LENGTH, Element, attribute, find, is_on, make, points
from surtitle_plugins.formats.office.measuring import Font, Fonts, is_fixed_width
from surtitle_plugins.formats.office.package import Part, theme_fonts
from surtitle_plugins.formats.office.paragraph import Piece

_USUAL_SIZE = 10
_CODE_STYLE = re.compile(r"(?i)(html|inline|source|program)? ?code ?(block|char|listing|sample)?|verbatim.*")


class Styles:
    def __init__(self, main: Part) -> None:
        def index(kind: str, name: str, key: str) -> dict[str, Element]:
            return {attribute(e, key): e for part in main.linked(kind) for e in part.root.iterfind(f"{{*}}{name}")}

        self._styles = index("styles", "style", "styleId")
        self._lists = index("numbering", "num", "numId")
        self._definitions = index("numbering", "abstractNum", "abstractNumId")
        self._usual = {attribute(s, "type"): key for key, s in self._styles.items() if is_on(attribute(s, "default"))}
        self._defaults = [each for part in main.linked("styles") for each in part.root.iterfind("{*}docDefaults/*")]
        self._theme = theme_fonts(main)
        self._fonts: dict[Hashable, Font] = {}
        self._tables: dict[Element | None, Element | None] = {}

    def owners(self, paragraph: Element) -> list[Element]:
        """All that have properties for it, the strongest first."""
        level, styles = self.level_of(paragraph), self._inherited(*self._style_ids(paragraph))
        return [paragraph, *styles] if level is None else [paragraph, level, *styles]

    def of_table(self, table: Element) -> list[Element | None]:
        """Its own properties, and then its styles'."""
        own = self._properties_of(table)
        styles = self._chain(value_of([own], "tblStyle") or self._usual.get("table", ""))
        return [own, *(find(style, "tblPr") for style in styles)]

    def fonts_of(self, paragraph: Element) -> Fonts:
        style_ids = self._style_ids(paragraph)

        def font_of(piece: Piece) -> Font:
            if not piece.look and piece.style is not None and (piece.kept is not None or not piece.text):
                return self._font(piece.style, style_ids)  # Only prose is known by its look.
            if (key := (style_ids, piece.look)) not in self._fonts:
                self._fonts[key] = self._font(piece.style, style_ids)
            return self._fonts[key]

        return font_of

    def indent_of(self, paragraph: Element) -> Element | None:
        """None for a paragraph that has no number or bullet."""
        owners = self.owners(paragraph)
        if value_of(owners, "pPr/numPr/numId") not in self._lists:
            return None
        indents = (find(owner, "pPr/ind") for owner in owners)
        return next((indent for indent in indents if indent is not None), make(paragraph, "ind"))

    def level_of(self, paragraph: Element) -> Element | None:
        """The definition of the paragraph's number or bullet."""
        owners = [paragraph, *self._chain(value_of([paragraph], "pPr/pStyle"))]
        if (numbering := self._lists.get(value_of(owners, "pPr/numPr/numId"))) is None:
            return None
        levels = (*numbering.iter("{*}lvl"), *self._definitions.get(value_of([numbering], "abstractNumId"), ()))
        depth = value_of(owners, "pPr/numPr/ilvl") or "0"
        return next((level for level in levels if attribute(level, "ilvl") == depth), None)

    def _style_ids(self, paragraph: Element) -> tuple[str, str]:
        """The paragraph's and its table's."""
        around = next(paragraph.iterancestors("{*}tbl", "{*}txbxContent"), None)
        own = value_of([paragraph], "pPr/pStyle")
        of_table = value_of([self._properties_of(around)], "tblStyle")
        return own if own in self._styles else self._usual.get("paragraph", ""), of_table

    def _properties_of(self, table: Element | None) -> Element | None:
        """Remembered, because a search passes over every row."""
        if table not in self._tables:
            self._tables[table] = find(table, "tblPr")
        return self._tables[table]

    def _inherited(self, *style_ids: str) -> list[Element]:
        return [*(style for style_id in style_ids for style in self._chain(style_id)), *self._defaults]

    def _chain(self, style_id: str) -> list[Element]:
        chain: list[Element] = []
        while (style := self._styles.get(style_id)) is not None and style not in chain:
            chain.append(style)
            style_id = value_of([style], "basedOn")
        return chain

    def _font(self, own: Element | None, style_ids: Sequence[str]) -> Font:
        styles = self._inherited(value_of([own], "rStyle"), *style_ids)
        owners = [own, *(find(style, "rPr") for style in styles)]
        named = (find(owner, "rFonts") for owner in owners)
        names = (self._theme.get(attribute(each, "asciiTheme")[:5]) or attribute(each, "ascii") for each in named)
        name = next(filter(None, names), "Times New Roman")
        is_code = is_fixed_width(name) or any(_CODE_STYLE.fullmatch(value_of([style], "name")) for style in styles)
        size = points(given, 2) if LENGTH.fullmatch(given := value_of(owners, "sz")) else _USUAL_SIZE
        return Font(name, size, is_set(owners, "b"), is_set(owners, "i"), is_set(owners, "caps"), is_code)


def value_of(owners: Iterable[Element | None], path: str, name: str = "val") -> str:
    return next((value for owner in owners if (value := attribute(find(owner, path), name))), "")


def length_of(owners: Iterable[Element | None], path: str, *names: str, default: float = 0) -> float:
    """In points. Strict files have other names for left and right."""
    found = (find(owner, path) for owner in owners)
    length = next((value for each in found for name in names if (value := attribute(each, name))), "")
    return points(length, 20) if LENGTH.fullmatch(length) else default


def is_set(owners: Iterable[Element | None], path: str, default: bool = False) -> bool:
    switches = (find(owner, path) for owner in owners)
    return next((is_on(attribute(switch, "val", "1")) for switch in switches if switch is not None), default)
