"""WordprocessingML. python-docx's own calls search the whole document each time, so its body is built here."""

from itertools import count
from urllib.parse import quote

import regex
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.package import Package

from surtitle_plugins.formats.office.elements import Element
from surtitle_plugins.formats.pdf.editable.parts import Colour

_IN_ADDRESSES = "%/:?#[]@!$&'()*+,;="
_NOT_XML = regex.compile(r"[\p{Cc}\p{Cs}\ufffe\uffff]")


def w(name: str, /, *children: Element | None, **attributes: object) -> Element:
    element = OxmlElement(f"w:{name}", {qn(f"w:{key}"): str(value) for key, value in attributes.items()})
    element.extend(child for child in children if child is not None)
    return element


def flag(name: str, is_on: object) -> Element | None:
    return w(name) if is_on else None


def words(text: str, name: str = "t") -> Element:
    element = w(name)
    element.text = printable(text)
    element.set(qn("xml:space"), "preserve")
    return element


def printable(text: str) -> str:
    return _NOT_XML.sub("", text)


def twips(points: float) -> int:
    return round(20 * points)


def hexadecimal(colour: Colour) -> str:
    return bytes(colour).hex().upper()


def shading(colour: Colour | None) -> Element | None:
    return w("shd", val="clear", color="auto", fill=hexadecimal(colour)) if colour else None


def border(side: str, colour: Colour) -> Element:
    return w(side, val="single", sz=4, space=0, color=hexadecimal(colour))


def spacer(height: float, *properties: Element | None) -> Element:
    """An empty paragraph, where Word needs one."""
    return w("p", w("pPr", w("spacing", line=max(20, twips(height)), lineRule="exact"), *properties))


def closed(content: list[Element]) -> list[Element]:
    """Word wants a paragraph at the end of a cell or a story. In an empty one, it is there to type into."""
    if not content:
        return [w("p", w("pPr", w("rPr", w("sz", val=8))))]
    return content if content[-1].tag == qn("w:p") else [*content, spacer(1)]


class Relations:
    """The pictures and addresses that the body, a header or a footer refers to."""

    def __init__(self, package: Package, part: Part) -> None:
        self._package = package
        self.part = part
        self.numbers = count(1)

    def _add(self, kind: str, target: Part | str) -> str:
        self.part.rels.add_relationship(kind, target, name := f"own{next(self.numbers)}", isinstance(target, str))
        return name

    def hyperlink(self, address: str) -> Element:
        link = w("hyperlink")
        link.set(qn("r:id"), self._add(RELATIONSHIP_TYPE.HYPERLINK, quote(address, safe=_IN_ADDRESSES)))
        return link

    def image(self, image: bytes) -> str:
        kind = "png" if image.startswith(b"\x89PNG") else "jpeg"
        name = PackURI(f"/word/media/image{next(self.numbers)}.{kind}")
        return self._add(RELATIONSHIP_TYPE.IMAGE, Part(name, f"image/{kind}", image, self._package))
