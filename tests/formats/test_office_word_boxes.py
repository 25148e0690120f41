"""Longer text stays visible in Word's text boxes, frames and cells."""

import docx
import pytest
from docx.enum.table import WD_ROW_HEIGHT_RULE
from docx.shared import Pt

from surtitle_plugins.formats.office.measuring import Font, width_of
from tests.support.office import patch, run, saying, select, texts, translate, translate_and_report, write_paragraphs

BODY = "word/document.xml"
SHORT, LONGER = "The baker signs the order", "Der Bäcker zeichnet den Auftrag ab"
CONTENT = f"<w:txbxContent><w:p>{run(SHORT)}</w:p></w:txbxContent>"
VML = f'<w:pict><v:rect style="width:150pt;height:24pt"><v:textbox>{CONTENT}</v:textbox></v:rect></w:pict>'
GROUPED = (
    '<w:pict><v:group style="width:300pt;height:48pt" coordsize="1000,1000"><v:rect style="width:500;height:500">'
    f"<v:textbox>{CONTENT}</v:textbox></v:rect></v:group></w:pict>"
)
DRAWN = (
    '<mc:AlternateContent><mc:Choice Requires="wps"><w:drawing><wp:inline><a:graphic><a:graphicData><wps:wsp>'
    '<wps:spPr><a:xfrm><a:ext cx="1905000" cy="304800"/></a:xfrm></wps:spPr>'
    f"<wps:txbx>{CONTENT}</wps:txbx><wps:bodyPr/></wps:wsp></a:graphicData></a:graphic></wp:inline></w:drawing>"
    f"</mc:Choice><mc:Fallback>{VML}</mc:Fallback></mc:AlternateContent>"
)


def sizes(path, part=BODY):
    return [int(size) / 2 for size in select(path, part, "//w:r[w:t]/w:rPr/w:sz/@w:val")]


def write_table(path, text, width, height=None):
    document = docx.Document()
    table = document.add_table(1, 1, "Table Grid")
    table.columns[0].width, table.cell(0, 0).text = Pt(width), text
    if height:
        table.rows[0].height, table.rows[0].height_rule = Pt(height), WD_ROW_HEIGHT_RULE.EXACTLY
    document.save(path)
    return path


@pytest.mark.parametrize(("shape", "copies"), [(VML, 1), (GROUPED, 1), (DRAWN, 2)], ids=["VML", "group", "DrawingML"])
def test_text_shrinks_until_its_last_word_shows(tmp_path, shape, copies):
    path = write_paragraphs(tmp_path / "a.docx", f"<w:r>{shape}</w:r>")
    output, places = translate_and_report(path, saying({SHORT: LONGER}))
    size = sizes(output)[0]
    assert (sizes(output), places) == ([size] * copies, [])
    assert 120 < width_of(LONGER, Font("Cambria", size)) < 150
    assert sizes(translate(path, saying({SHORT: "Kurz"}))) == []


def test_names_a_box_that_cannot_show_its_text(tmp_path):
    path = write_paragraphs(tmp_path / "a.docx", f"<w:r>{DRAWN}</w:r>")
    assert translate_and_report(path, saying({SHORT: LONGER * 9}))[1] == [
        "Body, text box, “Der Bäcker zeichnet den Auftr…”"
    ]


@pytest.mark.parametrize(("wording", "rule"), [("Der Bäcker zeichnet es gleich ab", "exact"), (LONGER * 3, "atLeast")])
def test_an_exact_row_or_frame_shrinks_its_text_a_little_and_then_grows(tmp_path, wording, rule):
    frame = f'<w:pPr><w:framePr w:w="2700" w:h="320" w:hRule="exact"/></w:pPr>{run(SHORT)}'
    for path in (write_table(tmp_path / "a.docx", SHORT, 146, 16), write_paragraphs(tmp_path / "b.docx", frame)):
        output = translate(path, saying({SHORT: wording}))
        assert select(output, BODY, "//@w:hRule") == [rule]
        assert 8.5 <= sizes(output)[0] < 11


def test_a_frame_grows_in_a_bilingual_copy(tmp_path):
    path = write_paragraphs(tmp_path / "a.docx", f'<w:pPr><w:framePr w:h="320" w:hRule="exact"/></w:pPr>{run(SHORT)}')
    assert select(translate(path, bilingual=True), BODY, "//@w:hRule") == ["atLeast"] * 2


def test_a_length_that_is_no_number_is_passed_over(tmp_path):
    path = patch(write_table(tmp_path / "a.docx", SHORT, 100), BODY, 'w:w="2000"', 'w:w="NaN"')
    assert texts(translate(path, saying({SHORT: LONGER}))) == [LONGER]


def test_a_word_that_is_wider_than_its_column_gets_optional_hyphens(tmp_path):
    output = translate(write_table(tmp_path / "a.docx", "Duty", 80), saying({"Duty": "Verantwortlichkeiten"}))
    assert "".join(select(output, BODY, "//w:t/text()")) == "Verantwortlichkeiten"
    assert select(output, BODY, "//w:t/following-sibling::w:softHyphen")
    assert sizes(output) == []


def test_a_header_stays_on_one_line_if_a_little_shrinking_does_it(tmp_path):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = document.add_paragraph(SHORT).text
    document.save(path := tmp_path / "a.docx")
    output = translate(path, saying({SHORT: " ".join([LONGER] * 3)}))
    assert (sizes(output), sizes(output, "word/header1.xml")[0] < 11) == ([], True)


def test_an_equation_gets_no_hyphens(tmp_path):
    path = write_table(tmp_path / "a.docx", "Duty", 80)
    patch(path, BODY, "Duty</w:t></w:r>", "Duty</w:t></w:r><m:oMath><m:r><m:t> = temperature</m:t></m:r></m:oMath>")
    output = translate(path, saying({"Duty": "Verantwortlichkeiten"}))
    assert {hyphen.prefix for hyphen in select(output, BODY, "//*[local-name() = 'softHyphen']")} == {"w"}
