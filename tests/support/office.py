"""Office files as people make them, and stand-ins for a translator."""

import io
from importlib.metadata import entry_points
from zipfile import ZIP_DEFLATED, ZipFile

import docx
import pptx
import xlsxwriter
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from lxml import etree
from PIL import Image
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE
from pptx.opc.package import Part as DeckPart
from pptx.util import Inches

from surtitle.api.documents import Anchor, Source, Span, words_of
from surtitle.models.languages import LANGUAGES

_BASE = "http://schemas.openxmlformats.org"
RELATIONSHIPS = f"{_BASE}/officeDocument/2006/relationships"
NAMESPACES = {
    "w": f"{_BASE}/wordprocessingml/2006/main",
    "a": f"{_BASE}/drawingml/2006/main",
    "c": f"{_BASE}/drawingml/2006/chart",
    "x": f"{_BASE}/spreadsheetml/2006/main",
    "dgm": f"{_BASE}/drawingml/2006/diagram",
    "mc": f"{_BASE}/markup-compatibility/2006",
    "r": RELATIONSHIPS,
    "wp": f"{_BASE}/drawingml/2006/wordprocessingDrawing",
    "xdr": f"{_BASE}/drawingml/2006/spreadsheetDrawing",
    "w14": "http://schemas.microsoft.com/office/word/2010/wordml",
    "wps": "http://schemas.microsoft.com/office/word/2010/wordprocessingShape",
    "v": "urn:schemas-microsoft-com:vml",
}
XMLNS = " ".join(f'xmlns:{prefix}="{name}"' for prefix, name in NAMESPACES.items())


def opened(path, **source):
    return entry_points(group="surtitle.formats")[path.suffix[1:].lower()].load()(Source(path, **source))


def texts(path):
    return [words_of(passage.content) for passage in opened(path).passages]


def marked(content):
    return ("«", *content, "»")


def reworded(change):
    """A translator that applies `change` to each string."""

    def translator(content):
        return tuple(
            part if isinstance(part, Anchor) else change(part) if isinstance(part, str) else _span(part)
            for part in content
        )

    def _span(span):
        return Span(span.id, translator(span.content), span.essential)

    return translator


def translate(path, translator=marked, code="de", bilingual=False, **source):
    """Returns the output's path."""
    return translate_and_report(path, translator, code, bilingual, **source)[0]


def translate_and_report(path, translator=marked, code="de", bilingual=False, **source):
    """With the places that the writing remarks on."""
    document, output = opened(path, **source), path.with_stem(f"{path.stem}.{code}")
    omissions = document.write([translator(p.content) for p in document.passages], LANGUAGES[code], bilingual, output)
    return output, [omission.place for omission in omissions]


def saying(wordings):
    """A translator that knows only these."""
    return reworded(lambda text: wordings.get(text, text))


def parts_of(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def pack(path, parts):
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return path


def patch(path, name, old, new):
    parts = parts_of(path)
    assert old.encode() in parts[name]
    return pack(path, parts | {name: parts[name].replace(old.encode(), new.encode())})


def select(path, name, xpath):
    return etree.fromstring(parts_of(path)[name]).xpath(xpath, namespaces=NAMESPACES)


def picture(size=(120, 60)):
    file = io.BytesIO()
    Image.new("RGB", size, (200, 30, 30)).save(file, "PNG")
    return file


def run(text, style=""):
    return f'<w:r><w:rPr>{style}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def field_mark(step):
    return f'<w:r><w:fldChar w:fldCharType="{step}"/></w:r>'


def field_opening(instruction):
    return f"{field_mark('begin')}<w:r><w:instrText> {instruction} </w:instrText></w:r>{field_mark('separate')}"


def field(instruction, result):
    return field_opening(instruction) + run(result) + field_mark("end")


def write_paragraphs(path, *paragraphs):
    """Each is the XML inside a `w:p`."""
    document = docx.Document()
    for paragraph in paragraphs:
        document.element.body[-1].addprevious(parse_xml(f"<w:p {XMLNS}>{paragraph}</w:p>"))
    document.save(path)
    return path


def write_report(path):
    """A Word document with text in every kind of place."""
    revision = 'w:author="Ann" w:date="2024-01-01T00:00:00Z"'
    box = f"<w:txbxContent><w:p>{run('Text in a box')}</w:p></w:txbxContent>"
    shape = f'<w:pict><v:rect style="width:200pt;height:40pt"><v:textbox>{box}</v:textbox></v:rect></w:pict>'
    write_paragraphs(
        path,
        field_opening("TOC")
        + f'<w:hyperlink w:anchor="top">{run("1")}<w:r><w:tab/></w:r>{run("The new park")}<w:r><w:tab/></w:r>'
        + f"{field('PAGEREF top', '1')}</w:hyperlink>",
        field_mark("end"),
        f'<w:bookmarkStart w:id="1" w:name="top"/>{run("The park is ")}{run("very", "<w:b/>")}{run(" large")}'
        f'<w:r><w:footnoteReference w:id="1"/></w:r>{run(" and it opens in May.")}<w:bookmarkEnd w:id="1"/>',
        f'{run("We planted ")}<w:del w:id="2" {revision}><w:r><w:delText>few</w:delText></w:r></w:del>'
        f'<w:ins w:id="3" {revision}>{run("many")}</w:ins>{run(" trees, see ")}'
        + field('HYPERLINK "#top"', "the plan")
        + run("."),
        f'<w:r><mc:AlternateContent><mc:Choice Requires="v">{shape}</mc:Choice>'
        f"<mc:Fallback>{shape}</mc:Fallback></mc:AlternateContent></w:r>{run('Beside the box')}",
    )
    document = docx.Document(path)
    item = document.add_paragraph("Water the garden", "List Number")
    document.add_paragraph("Close the gate", "List Number")
    document.add_comment(item.runs, "Is this right?", "Ann")
    cell = document.add_table(1, 2, "Table Grid").cell(0, 0)
    cell.text = "Outer cell"
    cell.add_table(1, 1).cell(0, 0).text = "Inner cell"
    document.add_picture(picture())._inline.docPr.set("descr", "A red flag")
    document.sections[0].header.paragraphs[0].text = "City report"
    footer = document.sections[0].footer.paragraphs[0]._p
    footer.extend(parse_xml(f"<w:p {XMLNS}>{run('Page ')}{field('PAGE', '1')}</w:p>"))
    for kind in ("footnote", "endnote"):
        note = f'<w:{kind} w:id="1"><w:p><w:r><w:{kind}Ref/></w:r>{run(f" A short {kind}.")}</w:p></w:{kind}>'
        media_type = f"application/vnd.openxmlformats-officedocument.wordprocessingml.{kind}s+xml"
        content = f"<w:{kind}s {XMLNS}>{note}</w:{kind}s>".encode()
        part = Part(PackURI(f"/word/{kind}s.xml"), media_type, content, document.part.package)
        document.part.relate_to(part, f"{RELATIONSHIPS}/{kind}s")
    document.save(path)
    return path


def write_slides(path, seasons=("Spring", "Summer")):
    """The slides are stored in the opposite of the order in which they are shown."""
    deck = pptx.Presentation()
    last, first = (deck.slides.add_slide(deck.slide_layouts[layout]) for layout in (5, 1))
    deck.slides._sldIdLst.append(deck.slides._sldIdLst[0])
    first.shapes.title.text = "What we learned this year"
    first.placeholders[1].text = "\n".join(
        ["Trees keep the streets cool in the summer", "Children love the new school gardens"] * 3
    )
    first.notes_slide.notes_text_frame.text = "Speak slowly"
    label = first.shapes.add_textbox(Inches(0.5), Inches(7), Inches(3), Inches(0.4))
    label.text = "City of Trees"
    first.slide_layout.shapes._spTree.append(label._element)

    last.shapes.title.text = "Results"
    group = last.shapes.add_group_shape()
    group.shapes.add_shape(1, Inches(0.5), Inches(1.5), Inches(1.8), Inches(0.5)).text = "Speed limit"
    table = last.shapes.add_table(2, 2, Inches(0.5), Inches(2.3), Inches(4), Inches(1)).table
    for cell, text in zip(table.iter_cells(), ("Project", "Cost", "New parks", "4.2"), strict=True):
        cell.text = text
    data = CategoryChartData()
    data.categories = seasons
    data.add_series("Visitors", (3, 5))
    chart = last.shapes.add_chart(XL_CHART_TYPE.COLUMN_CLUSTERED, Inches(5), Inches(2), Inches(4), Inches(4), data)
    chart.chart.chart_title.text_frame.text = "People in the park"
    last.shapes.add_picture(picture(), Inches(0.5), Inches(5))._element.nvPicPr.cNvPr.set("descr", "A red flag")
    point = "<dgm:pt><dgm:t><a:bodyPr/><a:p><a:r><a:t>First step</a:t></a:r></a:p></dgm:t></dgm:pt>"
    model = f"<dgm:dataModel {XMLNS}><dgm:ptLst>{point}</dgm:ptLst></dgm:dataModel>".encode()
    media_type = "application/vnd.openxmlformats-officedocument.drawingml.diagramData+xml"
    diagram = DeckPart(pptx.opc.packuri.PackURI("/ppt/diagrams/data1.xml"), media_type, deck.part.package, model)
    last.part.relate_to(diagram, f"{RELATIONSHIPS}/diagramData")
    deck.save(path)
    return path


def write_budget(path):
    """E2 to E4 work out as 30, 10 and 20."""
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet("City plan")
        columns = [{"header": "Project", "total_string": "Total"}, {"header": "Cost"}, {"header": "State"}]
        rows = [["Gardens", 10, "Done"], ["Buses", 20, "Waiting"]]
        sheet.add_table("A1:C4", {"name": "Plan", "columns": columns, "data": rows, "total_row": True})
        sheet.write_column("E2", ["=SUM(Plan[Cost])", '=SUMIF(C2:C3,"done",B2:B3)', '=VLOOKUP("Buses",A2:B3,2,0)'])
        sheet.write_formula("E5", "=C3", None, "Waiting")
        sheet.write_rich_string("A6", "The park is ", book.add_format({"bold": True}), "very", " large")
        sheet.write("A7", "First line\nSecond line")
        sheet.write_comment("A6", "Is this right?")
        sheet.insert_textbox("A9", "Text in a box")
        sheet.insert_image("E9", "flag.png", {"image_data": picture(), "description": "A red flag"})
        sheet.set_footer("&LCity report&RPage &P")
    return path
