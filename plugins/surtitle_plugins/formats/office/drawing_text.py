"""DrawingML paragraphs: the text of slides, charts, SmartArt and a sheet's text boxes."""

import math
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from functools import partial
from typing import NamedTuple

from surtitle.api import Language
from surtitle_plugins.formats.office.aligning import Ruler
from surtitle_plugins.formats.office.draft import Draft, Setting, TranslatedParagraph, language_tag
from surtitle_plugins.formats.office.elements import Element, ensure, find, is_on, look_of, make, name_of, points
from surtitle_plugins.formats.office.measuring import Font, Fonts, is_fixed_width
from surtitle_plugins.formats.office.paragraph import Piece, Role, prose

_PARAGRAPHS = (
    "{http://schemas.openxmlformats.org/drawingml/2006/main}p",
    "{http://purl.oclc.org/ooxml/drawingml/main}p",
)
_NOISE = frozenset({"lang", "altLang", "dirty", "err", "noProof", "smtClean", "smtId", "bmk", "kumimoji", "rtl"})
_THEME_FONTS = {"+mj": "major", "+mn": "minor"}
_MIRRORED = {"l": "r", "r": "l"}


class Inherited(NamedTuple):
    styles: Sequence[Element] = ()
    """The list styles that apply after a text body's own."""
    theme: Mapping[str, str] = {}
    is_title: bool = False
    is_bold: bool = False


_NOTHING = Inherited()


def add_paragraphs(
    draft: Draft,
    container: Element,
    place: str,
    page: int | None,
    inherited: Inherited = _NOTHING,
    width: float = math.inf,
) -> None:
    for paragraph in container.iter(*_PARAGRAPHS):
        put = partial(_put, paragraph, inherited.styles)
        draft.add(
            read_runs(paragraph),
            put,
            place,
            page,
            Setting(fonts_of(paragraph, inherited), partial(_ruler, paragraph, inherited, width)),
        )


def _ruler(paragraph: Element, inherited: Inherited, width: float) -> Ruler:
    return Ruler(points(setting(levels_of(paragraph, inherited.styles), "marL", "0")), width)


def fonts_of(paragraph: Element, inherited: Inherited) -> Fonts:
    defaults = [find(level, "defRPr") for level in levels_of(paragraph, inherited.styles)]

    def font_of(piece: Piece) -> Font:
        styles = [piece.style, *defaults]
        name = setting([find(style, "latin") for style in styles], "typeface", "+mn-lt")
        return Font(
            inherited.theme.get(_THEME_FONTS.get(name[:3], ""), name),
            float(setting(styles, "sz", "1800")) / 100,
            is_on(setting(styles, "b", str(int(inherited.is_bold)))),
            is_on(setting(styles, "i", "0")),
            setting(styles, "cap", "") == "all",
            # In a theme or a title, a fixed-width font is the design.
            is_code=is_fixed_width(name) and not inherited.is_title,
        )

    return font_of


def levels_of(paragraph: Element, inherited: Sequence[Element]) -> list[Element]:
    """The properties that apply to a paragraph, the strongest first."""
    own = find(paragraph, "pPr")
    level = f"lvl{1 if own is None else int(own.get('lvl', 0)) + 1}pPr"
    styles = [find(paragraph.getparent(), "lstStyle"), *inherited]
    return [found for found in (own, *(find(style, level) for style in styles)) if found is not None]


def setting(elements: Sequence[Element | None], name: str, default: str) -> str:
    return next((str(e.get(name)) for e in elements if e is not None and e.get(name) is not None), default)


def read_runs(paragraph: Element) -> Iterator[Piece]:
    for child in paragraph.iterchildren("{*}*"):
        name, style, text = name_of(child), find(child, "rPr"), child.findtext("{*}t", "")
        if name == "r":
            link = tuple(look_of(link) for link in child.iterfind("{*}rPr/{*}hlinkClick"))
            yield from prose(text, style, look_of(style, _NOISE), link)
        elif name == "br":
            yield Piece("\n", Role.BREAK, style, kept=child)
        elif name not in ("pPr", "endParaRPr"):
            shown = "".join(inner.text or "" for inner in child.iter("{*}t"))
            yield Piece(shown, Role.WORD if shown else Role.SILENT, style, kept=child)


def _put(paragraph: Element, inherited: Sequence[Element], wording: TranslatedParagraph) -> None:
    runs = [_run(paragraph, piece, wording.target) if piece.kept is None else piece.kept for piece in wording.pieces]
    if wording.bilingual:
        runs[:0] = [
            *(deepcopy(run) for run in paragraph if name_of(run) not in ("pPr", "endParaRPr")),
            make(paragraph, "br"),
        ]
    paragraph[:] = [*paragraph.iterfind("{*}pPr"), *runs, *paragraph.iterfind("{*}endParaRPr")]
    levels = levels_of(paragraph, inherited)
    if is_on(setting(levels, "rtl", "0")) != wording.target.right_to_left:
        properties = ensure(paragraph, "pPr")
        properties.set("rtl", str(int(wording.target.right_to_left)))
        # Unlike Word's, these sides do not swap with the direction. Charts and SmartArt centre their text.
        in_shape = name_of(paragraph.getparent()) == "txBody"
        if (side := setting(levels, "algn", "l" if in_shape else "ctr")) in _MIRRORED:
            properties.set("algn", _MIRRORED[side])


def _run(paragraph: Element, piece: Piece, target: Language) -> Element:
    run, text = make(paragraph, "r"), make(paragraph, "t")
    style = make(paragraph, "rPr") if piece.style is None else deepcopy(piece.style)
    style.set("lang", language_tag(target))
    style.attrib.pop("err", None)
    text.text = piece.text
    run.extend([style, text])
    return run
