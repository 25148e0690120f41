"""A PDF that comes back as a Word file."""

import io
import shutil
import subprocess
import zipfile
from collections import Counter

import docx
import numpy as np
import pikepdf
import pytest
from docx.enum.text import WD_ALIGN_PARAGRAPH
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree
from pikepdf import Dictionary, Name
from PIL import Image

from surtitle.api.documents import Source
from surtitle.api.options import Options
from surtitle.screen.pictures import ReadPicture
from surtitle.screen.reader import SlideReader
from surtitle_plugins.formats.pdf import open_pdf
from tests.support.pdfs import add_picture, extracted, marked, new_pdf, rendered, saved, text, translate

PROSE = (
    "The library opens at nine in the morning and it",
    "closes at six in the evening, except on Sundays",
    "and on public holidays.",
)
SENTENCE = " ".join(PROSE)


def converted(folder, pdf, translator=marked, *arguments, pages="", **source):
    path = saved(pdf, folder) if isinstance(pdf, pikepdf.Pdf) else pdf
    output, omissions = translate(path, translator, *arguments, options=Options(editable=True, pages=pages), **source)
    return docx.Document(shutil.copy(output, folder / "out.docx")), omissions


def written(holder):
    return [each for each in holder.paragraphs if each.text]


def texts(holder):
    return [each.text for each in written(holder)]


def pictures(folder):
    with zipfile.ZipFile(folder / "out.docx") as archive:
        images = (archive.read(name) for name in archive.namelist() if "/media/" in name)
        return [np.asarray(Image.open(io.BytesIO(image)).convert("RGB")) for image in images]


def test_paragraphs_flow_and_keep_their_looks(tmp_path):
    page = text(144, 260, "Opening hours", font="Bold", size=16) + text(40, 230, *PROSE, font="Serif")
    page += (
        "BT /Serif 12 Tf 40 160 Td (Please be ) Tj 1 0 0 rg /Bold 12 Tf (quiet) Tj 0 g /Serif 12 Tf ( in here.) Tj ET"
    )
    document, omissions = converted(tmp_path, new_pdf(page))
    title, body, plea = written(document)
    assert (texts(document), omissions) == (["«Opening hours»", f"«{SENTENCE}»", "«Please be quiet in here.»"], [])
    assert (title.style.name, title.style.font.size.pt, title.style.font.bold) == ("Heading 1", 16, True)
    assert (title.alignment, body.style.font.name) == (WD_ALIGN_PARAGRAPH.CENTER, "Times New Roman")
    assert [(run.text, str(run.font.color.rgb)) for run in plea.runs if run.bold] == [("quiet", "FF0000")]
    (section,) = document.sections
    assert (section.page_width.pt, section.page_height.pt, section.left_margin.pt) == (400, 300, 40)
    assert open_pdf(Source(tmp_path / "in.pdf", options=Options(editable=True))).suffix == ".docx"


def test_a_sentence_that_ran_over_two_pages_is_one_paragraph_under_one_header(tmp_path):
    bodies = text(40, 70, *PROSE[:2]), text(40, 240, PROSE[2]), text(40, 240, "The end.")
    pages = (
        text(40, 285, "Town guide", size=8) + body + text(180, 15, f"Page {at}") for at, body in enumerate(bodies, 7)
    )
    document, _ = converted(tmp_path, new_pdf(*pages))
    section = document.sections[0]
    assert texts(document) == [f"«{SENTENCE}»", "«The end.»"]
    assert texts(section.header) == ["«Town guide»"]
    assert section.footer._element.xpath("string(.//w:fldSimple[@w:instr='PAGE'])") == "8"

    assert section._sectPr.xpath("w:pgNumType/@w:start") == ["7"]


@pytest.mark.parametrize("bilingual", [False, True])
def test_only_the_number_that_counts_the_pages_is_a_field(tmp_path, bilingual):
    footer = "BT /Sans 9 Tf 40 15 Td (Issue 2, page ) Tj /Bold 9 Tf ({}) Tj /Sans 9 Tf ( of 2) Tj ET"
    pages = (text(40, 150, "Thank you") + footer.format(number) for number in (1, 2))
    document, _ = converted(tmp_path, new_pdf(*pages), marked, "de", bilingual)
    pieces = document.sections[0].footer._element.xpath(".//w:t")
    shown = "".join("#" if each.xpath("ancestor::w:fldSimple") else each.text for each in pieces)
    assert shown == "Issue 2, page # of 2" * bilingual + "«Issue 2, page # of 2»"


def test_numbers_and_pictures_that_only_look_alike_are_no_header(tmp_path):
    def page(at):
        drawing = f"{at} 0 1 rg 300 260 m 300 295 350 295 350 260 c f 0 g "
        return drawing + text(40, 275, f"Invoice {1001 + at}") + text(40, 150, "Thank you")

    document, _ = converted(tmp_path, new_pdf(page(0), page(1)), {})
    assert [each for each in document.element.xpath("//w:t/text()") if "Inv" in each] == [
        "Invoice 1001",
        "Invoice 1002",
    ]
    assert (len(pictures(tmp_path)), document.element.xpath("//w:headerReference")) == (2, [])


def test_columns_are_read_one_after_the_other(tmp_path):
    other = [line.replace("library", "museums") for line in PROSE]
    page = text(210, 250, *other, size=8) + text(20, 250, *PROSE, size=8) + text(20, 212, "Ask at the desk.", size=8)
    document, _ = converted(tmp_path, new_pdf(page), {})
    assert texts(document) == [SENTENCE, "Ask at the desk.", " ".join(other)]
    assert document.sections[-1]._sectPr.xpath("w:cols/@w:num") == ["2"]


def test_lists_number_themselves(tmp_path):
    items = (
        text(40, 250 - 20 * at, mark) + text(60, 250 - 20 * at, "Bring a pen")
        for at, mark in enumerate(["3.", "4.", "a)"])
    )
    document, _ = converted(tmp_path, new_pdf("".join(items)))
    assert texts(document) == ["«Bring a pen»"] * 3
    first, second, third = (each._p.pPr.numPr.numId.val for each in written(document))
    numbering = document.part.numbering_part.element
    level = f"w:abstractNum[@w:abstractNumId={numbering.num_having_numId(first).abstractNumId.val}]/w:lvl/*/@w:val"
    assert (first == second != third, numbering.xpath(level)) == (True, ["3", "decimal", "%1."])


def counted(document):
    """The numbers that Word gives the items, in the file's order."""
    numbering, seen = document.part.numbering_part.element, Counter()
    for number in document.element.xpath("//w:numPr/w:numId/@w:val"):
        (start,) = numbering.xpath(f"w:abstractNum[@w:abstractNumId={number}]/w:lvl/w:start/@w:val")
        yield int(start) + seen[number]
        seen[number] += 1


def test_items_that_count_down_a_tables_columns_keep_their_numbers(tmp_path):
    page = "40 190 300 60 re 40 220 m 340 220 l 190 190 m 190 250 l S "
    for at, name in enumerate(["Name", "Street", "Town", "Country"]):
        x, y = 45 + 150 * (at // 2), 230 - 30 * (at % 2)
        page += text(x, y, f"{at + 1}.") + text(x + 20, y, name)
    document, _ = converted(tmp_path, new_pdf(page), {})
    assert document.element.xpath("//w:t/text()") == ["Name", "Town", "Street", "Country"]
    assert list(counted(document)) == [1, 3, 2, 4]


def test_items_on_a_poster_keep_their_numbers_in_whatever_order_they_are_counted(tmp_path):
    items = (text(100, 200 - 40 * at, f"{at}.") + text(120, 200 - 40 * at, "Bring a pen") for at in (1, 2))
    document, _ = converted(tmp_path, new_pdf("0 0 0.6 rg 0 0 400 300 re f 1 g " + "".join(items)))
    assert list(counted(document)) == [1, 2]
    assert len(set(document.element.xpath("//w:txbxContent//w:numId/@w:val"))) == 2


@pytest.mark.parametrize("side", [40, 340])
def test_text_under_a_line_that_ends_has_the_whole_width(tmp_path, side):
    page = (
        f"40 130 300 120 re 190 220 m 190 250 l 190 220 m {side} 220 l S "
        + text(45, 232, "News")
        + text(195, 232, "May")
    )
    (table,) = converted(tmp_path, new_pdf(page + text(70, 190, *PROSE)), {})[0].tables
    assert [cell.text for cell in table.rows[1].cells] == [SENTENCE] * 2


def test_a_ruled_table_keeps_its_figures_fills_and_merged_cells(tmp_path):
    page = "0 0 0.5 rg 40 230 300 20 re f 40 190 300 60 re S 40 210 m 340 210 l 200 190 m 200 230 l S "
    page += "1 g " + text(45, 236, "Prices") + "0 g " + text(45, 216, "Adults") + text(305, 216, "12.50")
    document, _ = converted(tmp_path, new_pdf(page + text(45, 196, "Children") + text(311, 196, "4.00")))
    (table,) = document.tables
    assert [[cell.text for cell in row.cells] for row in table.rows] == [
        ["«Prices»", "«Prices»"],
        ["«Adults»", "12.50"],
        ["«Children»", "4.00"],
    ]
    assert table.cell(0, 0)._tc.xpath("w:tcPr/w:shd/@w:fill") == ["000080"]
    assert table.cell(1, 1).paragraphs[0].alignment == WD_ALIGN_PARAGRAPH.RIGHT


@pytest.mark.parametrize("lines", ["", "40 180 300 75 re 200 180 m 200 255 l S "])
def test_rows_without_rules_stay_rows(tmp_path, lines):
    rows = [("Parts", "2,100"), ("Labour", "300"), ("Tax", "278")]
    page = "".join(
        text(45, 238 - 22 * at, name) + text(205, 238 - 22 * at, cost) for at, (name, cost) in enumerate(rows)
    )
    (table,) = converted(tmp_path, new_pdf(lines + page), {})[0].tables
    assert [tuple(cell.text for cell in row.cells) for row in table.rows] == rows


def test_a_drawing_is_a_picture_with_its_label_in_a_text_box(tmp_path):
    blob = "1 1 0 rg 100 100 m 100 190 260 190 260 100 c 260 30 100 30 100 100 c f 0 g "
    document, _ = converted(tmp_path, new_pdf(text(40, 270, *PROSE) + blob + text(160, 105, "Garden")))
    assert document.element.xpath("string(//w:txbxContent)") == "«Garden»"
    (picture,) = pictures(tmp_path)
    assert list(picture[150, 200]) == [255, 255, 0]
    assert picture[..., 0].min() > 200  # The old word is gone.


def test_code_is_text_and_a_formula_is_a_picture(tmp_path):
    page = text(40, 270, *PROSE) + text(40, 200, "x = f(y);", font="Mono") + text(150, 140, "a + b = g", font="Math")
    document, _ = converted(tmp_path, new_pdf(page))
    assert (written(document)[1].text, written(document)[1].style.font.name) == ("x = f(y);", "Courier New")
    assert [each.min() < 60 for each in pictures(tmp_path)] == [True]


def test_a_note_becomes_a_footnote_and_links_still_lead_somewhere(tmp_path):
    page = "BT /Sans 12 Tf 40 250 Td (Entry is free) Tj 4 Ts /Sans 8 Tf (1) Tj 0 Ts /Sans 12 Tf ( for members.) Tj ET "
    page += (
        text(40, 200, "Our site")
        + text(40, 150, "Next page")
        + text(40, 43, "1", size=6)
        + text(44, 40, "Not on Sundays.", size=9)
    )
    pdf = new_pdf(page, text(40, 250, "More"))
    pdf.pages[0].Annots = [
        Dictionary(Subtype=Name.Link, Rect=[38, 196, 90, 212], A=Dictionary(S=Name.URI, URI="https://example.org/")),
        Dictionary(Subtype=Name.Link, Rect=[38, 146, 99, 162], Dest=[pdf.pages[1].obj, Name.Fit]),
    ]
    document, _ = converted(tmp_path, pdf)
    first, site, onward, last = written(document)
    assert first._p.xpath(".//w:footnoteReference/@w:id") == ["1"]
    assert site.hyperlinks[0].url == "https://example.org/"
    assert last._p.xpath("w:bookmarkStart/@w:name") == [onward.hyperlinks[0].fragment]
    with zipfile.ZipFile(tmp_path / "out.docx") as archive:
        assert etree.fromstring(archive.read("word/footnotes.xml")).xpath("string()") == "1 «Not on Sundays.»"


def test_a_note_without_a_reference_keeps_its_mark(tmp_path):
    page = "BT /Sans 12 Tf 40 250 Td (Entry is free) Tj 4 Ts /Sans 8 Tf (1) Tj 0 Ts /Sans 12 Tf ( for members.) Tj ET "
    for mark, y, note in [("1", 50, "Not on Sundays."), ("2", 30, "Ask at the desk.")]:
        page += text(40, y + 3, mark, size=6) + text(44, y, note, size=9)
    converted(tmp_path, new_pdf(page), {})
    with zipfile.ZipFile(tmp_path / "out.docx") as archive:
        notes = etree.fromstring(archive.read("word/footnotes.xml"))
    assert notes.xpath("string()") == "1 Not on Sundays.2 Ask at the desk."


def test_a_bilingual_copy_gives_each_language_its_direction(tmp_path):
    document, _ = converted(tmp_path, new_pdf(text(40, 250, "Results")), {"Results": "نتائج Big Ben"}, "ar", True)
    assert [(each.text, each._p.xpath("w:pPr/w:bidi/@w:val")) for each in written(document)] == [
        ("Results", ["0"]),
        ("نتائج Big Ben", ["1"]),
    ]
    assert [bool(run.font.rtl) for run in written(document)[1].runs] == [True, False]


def test_what_word_cannot_keep_is_said(tmp_path):
    pdf = new_pdf(text(40, 250, "Your name"), text(40, 250, "Elsewhere"))
    field = Dictionary(Subtype=Name.Widget, FT=Name.Tx, T="name", V="Ada <&>\0", Rect=[120, 245, 220, 262])
    field = pdf.make_indirect(field)
    pdf.pages[0].Annots = [field, Dictionary(Subtype=Name.Text, Rect=[0, 0, 9, 9], Contents="Check")]
    pdf.Root.AcroForm = Dictionary(Fields=[field])
    path = saved(pdf, tmp_path, encryption=pikepdf.Encryption(user="key", owner="key"))
    document, omissions = converted(tmp_path, path, pages="1", password="key")
    assert texts(document) == ["«Your name»\tAda <&>"]
    assert [each.reason.split()[0] for each in omissions] == ["Form", "Comments,", "The"]
    assert "password" in omissions[-1].reason


def test_a_scan_becomes_text(tmp_path, ocr):
    def read(pixels):
        return ReadPicture(pixels, SlideReader(ocr, None, print).read_blocks(pixels))

    pixels = rendered(
        saved(new_pdf(text(30, 240, *PROSE, size=14) + text(30, 100, "1,250", size=14)), tmp_path), dpi=200
    )
    pdf = add_picture(new_pdf("400 0 0 300 0 0 cm /Picture Do"), pixels)
    assert texts(converted(tmp_path, pdf, read_picture=read)[0]) == [f"«{SENTENCE}»", "1,250"]
    assert pictures(tmp_path) == []


_SPOTS = st.lists(st.tuples(st.integers(0, 4), st.integers(0, 9)), min_size=1, max_size=14, unique=True)
_RULES = st.lists(st.tuples(*[st.integers(0, 4)] * 4), max_size=3)


@settings(max_examples=25, deadline=None)
@given(_SPOTS, _RULES, st.sampled_from([0, 90]))
def test_no_word_is_lost_or_repeated_however_the_page_is_laid_out(tmp_path_factory, spots, frames, rotation):
    words = [f"Word{'abcde'[x]}{'klmnopqrst'[y]}" for x, y in spots]
    page = "".join(f"{15 + 70 * x} {12 + 52 * y} {70 * w} {52 * h} re S " for x, y, w, h in frames)
    page += "".join(text(20 + 70 * x, 20 + 26 * y, word) for word, (x, y) in zip(words, spots, strict=True))
    document, _ = converted(tmp_path_factory.mktemp("pdf"), new_pdf(page, Rotate=rotation), {})
    assert Counter(" ".join(document.element.xpath("//w:t/text()")).split()) == Counter(words)


@pytest.mark.needs("LibreOffice")
def test_libreoffice_shows_a_poster_and_the_page_after_it(tmp_path):
    poster = "0 0 0.6 rg 0 0 400 300 re f 1 g " + text(100, 150, "Summer fair", size=24)
    converted(tmp_path, new_pdf(poster, text(40, 250, *PROSE)))
    command = ["soffice", f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}", "--convert-to", "pdf", "out.docx"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=120)
    pages = [extracted(tmp_path / "out.pdf", "-f", page, "-l", page) for page in "12"]
    assert pages == ["«Summer fair»", f"«{SENTENCE}»"]
    assert rendered(tmp_path / "out.pdf")[20, 20] == pytest.approx([0, 0, 153], abs=3)


def test_the_file_has_one_set_of_styles_and_no_thumbnail_of_another(tmp_path):
    converted(tmp_path, new_pdf(text(20, 200, PROSE[0])))
    with zipfile.ZipFile(tmp_path / "out.docx") as archive:
        assert [name for name in archive.namelist() if "styles" in name or "thumb" in name] == ["word/styles.xml"]
