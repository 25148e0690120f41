"""A deck for LibreOffice Impress, and Impress to show it."""

import cv2
from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Inches

from tests.support.desktop import wait_for
from tests.support.slides import background

_PROFILE = """<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Common/Misc"><prop oor:name="ShowTipOfTheDay"><value>false</value></prop></item>
<item oor:path="/org.openoffice.Office.Common/Misc"><prop oor:name="FirstRun"><value>false</value></prop></item>
<item oor:path="/org.openoffice.Setup/Product"><prop oor:name="ooSetupLastVersion"><value>99.0</value></prop></item>
</oor:items>"""
_TIMING = """<p:timing {}><p:tnLst><p:par><p:cTn dur="indefinite" nodeType="tmRoot"><p:childTnLst>
<p:seq concurrent="1" nextAc="seek"><p:cTn dur="indefinite" nodeType="mainSeq"><p:childTnLst>{}</p:childTnLst></p:cTn>
<p:nextCondLst><p:cond evt="onNext" delay="0"><p:tgtEl><p:sldTgt/></p:tgtEl></p:cond></p:nextCondLst></p:seq>
</p:childTnLst></p:cTn></p:par></p:tnLst><p:bldLst><p:bldP spid="{}" grpId="0" build="p"/></p:bldLst></p:timing>"""
_CLICK = """<p:par><p:cTn fill="hold"><p:stCondLst><p:cond delay="indefinite"/></p:stCondLst><p:childTnLst>
<p:par><p:cTn fill="hold"><p:stCondLst><p:cond delay="0"/></p:stCondLst><p:childTnLst>
<p:par><p:cTn presetID="1" presetClass="entr" fill="hold" grpId="0" nodeType="clickEffect">
<p:stCondLst><p:cond delay="0"/></p:stCondLst><p:childTnLst><p:set><p:cBhvr><p:cTn dur="1" fill="hold"/>
<p:tgtEl><p:spTgt spid="{0}"><p:txEl><p:pRg st="{1}" end="{1}"/></p:txEl></p:spTgt></p:tgtEl>
<p:attrNameLst><p:attrName>style.visibility</p:attrName></p:attrNameLst></p:cBhvr>
<p:to><p:strVal val="visible"/></p:to></p:set></p:childTnLst></p:cTn></p:par>
</p:childTnLst></p:cTn></p:par></p:childTnLst></p:cTn></p:par>"""

TITLES = ["A greener city by 2030", "Results so far", "What we have learned", "Costs and benefits", "The new park"]


def write_deck(path):
    deck = Presentation()
    slides = [deck.slides.add_slide(deck.slide_layouts[layout]) for layout in (0, 1, 3, 5, 1)]
    for slide, title in zip(slides, TITLES, strict=True):
        slide.shapes.title.text = title
    slides[0].placeholders[1].text = "Our plan for the next five years"
    slides[1].placeholders[1].text = (
        "The air is 12% cleaner than last year\n"
        "Fewer cars drive through the centre of the city every morning\n"
        "More people ride bicycles\nWe planted ten thousand trees"
    )
    slides[2].placeholders[1].text = "Trees keep the streets cool in summer\nChildren love the gardens"
    slides[2].placeholders[2].text = "Water is expensive\nWe need more drivers for the new buses"
    cells = [("Project", "Cost", "Result"), ("New parks", "4.2", "Good"), ("School gardens", "0.8", "Very good")]
    table = slides[3].shapes.add_table(3, 3, Inches(0.7), Inches(2), Inches(8.6), Inches(2)).table
    for row, texts in enumerate(cells):
        for column, text in enumerate(texts):
            table.cell(row, column).text = text
    photo = path.with_name("photo.png")
    cv2.imwrite(str(photo), background("photo", (1200, 900)))
    picture = slides[4].shapes.add_picture(str(photo), 0, 0, deck.slide_width, deck.slide_height)
    slides[4].shapes._spTree.insert(2, picture._element)
    slides[4].placeholders[1].text = "It opens in May\nEveryone is welcome"
    for shape in slides[4].placeholders:
        for paragraph in shape.text_frame.paragraphs:
            paragraph.runs[0].font.color.rgb = RGBColor(255, 255, 255)
    deck.save(path)


def open_in_impress(desktop, path=None):
    """Returns the editor's window."""
    if path is None:
        write_deck(path := desktop.folder / "city.pptx")
    profile = desktop.folder / "profile"
    (profile / "user").mkdir(parents=True)
    (profile / "user" / "registrymodifications.xcu").write_text(_PROFILE)
    options = ("--nologo", "--norestore", f"-env:UserInstallation={profile.as_uri()}")
    desktop.start("soffice", *options, str(path), environment={"SAL_USE_VCLPLUGIN": "gen"})
    return desktop.find_window(f"{path.name} - LibreOffice Impress")


def start_show(desktop, editor):
    """A show that starts before the editor has painted its white slide is never drawn."""
    wait_for(lambda: (desktop.screenshot()[::8, ::8] == 255).mean() > 0.15)
    desktop.xdotool("windowactivate", "--sync", editor, "sleep", 2, "key", "F5")
    return desktop.find_window("^Presenting")


def build_by_paragraph(slide, shape):
    """Each of the shape's paragraphs appears on a click."""
    clicks = "".join(_CLICK.format(shape.shape_id, index) for index in range(len(shape.text_frame.paragraphs)))
    slide._element.append(parse_xml(_TIMING.format(nsdecls("p"), clicks, shape.shape_id)))
