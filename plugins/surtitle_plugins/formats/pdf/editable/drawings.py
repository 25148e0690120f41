"""DrawingML: a picture, alone or in a group with the text boxes that lie on it."""

from collections.abc import Sequence
from typing import NamedTuple

from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Pt

from surtitle.layout.rect import Rect
from surtitle_plugins.formats.office.elements import Element
from surtitle_plugins.formats.pdf.editable.markup import Relations, printable

_WORD = "http://schemas.microsoft.com/office/word/2010/wordprocessing"
_PICTURE = "http://schemas.openxmlformats.org/drawingml/2006/picture"
_NAMES = f'{nsdecls("w", "wp", "a", "pic", "r")} xmlns:wpg="{_WORD}Group" xmlns:wps="{_WORD}Shape"'
_NEWER = 'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
_RECTANGLE = '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>'
_TURNS = {90: "vert270", 270: "vert"}


class TextBox(NamedTuple):
    box: Rect
    """From the picture's top left."""
    turn: int
    paragraph: Element


def drawing(
    relations: Relations,
    image: bytes,
    box: Rect,
    description: str = "",
    text_boxes: Sequence[TextBox] = (),
    behind_text: bool | None = None,
) -> Element:
    """A run. Unless `behind_text` is None, it is fixed to the place on the page that `box` has."""
    whole = box.moved(-box.left, -box.top)
    content = f"""<pic:pic><pic:nvPicPr><pic:cNvPr {_identity(relations)}/><pic:cNvPicPr/></pic:nvPicPr>
        <pic:blipFill><a:blip r:embed="{relations.image(image)}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>
        <pic:spPr><a:xfrm>{_place(whole)}</a:xfrm>{_RECTANGLE}</pic:spPr></pic:pic>"""
    if text_boxes:
        whole = Rect.around([whole, *(each.box for each in text_boxes)])
        content = f"""<wpg:wgp><wpg:cNvGrpSpPr/><wpg:grpSpPr><a:xfrm>{_place(whole.moved(-whole.left, -whole.top))}
            {_place(whole, "chOff", "chExt")}</a:xfrm></wpg:grpSpPr>
            {content}{"".join(_text_box(each, relations) for each in text_boxes)}</wpg:wgp>"""
    extent = f"<wp:extent {_size(whole)}/>"
    graphic = f"""<wp:docPr {_identity(relations)}/><a:graphic>
        <a:graphicData uri="{f"{_WORD}Group" if text_boxes else _PICTURE}">{content}</a:graphicData></a:graphic>"""
    if behind_text is None:
        placed = (
            f'<w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0">{extent}{graphic}</wp:inline></w:drawing>'
        )
    else:
        placed = f"""<w:drawing><wp:anchor simplePos="0" locked="0" relativeHeight="1" layoutInCell="1" allowOverlap="1"
            behindDoc="{int(behind_text)}"><wp:simplePos x="0" y="0"/>
            <wp:positionH relativeFrom="page"><wp:posOffset>{Pt(box.left + whole.left):d}</wp:posOffset></wp:positionH>
            <wp:positionV relativeFrom="page"><wp:posOffset>{Pt(box.top + whole.top):d}</wp:posOffset></wp:positionV>
            {extent}<wp:wrapNone/>{graphic}</wp:anchor></w:drawing>"""
    if text_boxes:
        placed = f'<mc:AlternateContent {_NEWER}><mc:Choice Requires="wpg">{placed}</mc:Choice></mc:AlternateContent>'
    # The document's own words are put in only now, so that none of them is ever parsed.
    run = parse_xml(f"<w:r {_NAMES}>{placed}</w:r>")
    run.find(".//{*}docPr").set("descr", printable(description))
    for holder, text_box in zip(list(run.iter("{*}txbxContent")), text_boxes, strict=True):
        holder.append(text_box.paragraph)
    return run


def _text_box(text_box: TextBox, relations: Relations) -> str:
    return f"""<wps:wsp><wps:cNvPr {_identity(relations)}/><wps:cNvSpPr txBox="1"/>
        <wps:spPr><a:xfrm>{_place(text_box.box)}</a:xfrm>{_RECTANGLE}<a:noFill/><a:ln><a:noFill/></a:ln></wps:spPr>
        <wps:txbx><w:txbxContent/></wps:txbx>
        <wps:bodyPr vert="{_TURNS.get(text_box.turn, "horz")}" lIns="0" tIns="0" rIns="0" bIns="0"><a:spAutoFit/>
        </wps:bodyPr></wps:wsp>"""


def _identity(relations: Relations) -> str:
    number = next(relations.numbers)
    return f'id="{number}" name="Drawing {number}"'


def _size(box: Rect) -> str:
    return f'cx="{Pt(box.width):d}" cy="{Pt(box.height):d}"'


def _place(box: Rect, offset: str = "off", extent: str = "ext") -> str:
    return f'<a:{offset} x="{Pt(box.left):d}" y="{Pt(box.top):d}"/><a:{extent} {_size(box)}/>'
