"""Columns made of spaces, blanks, check boxes, controls and code."""

import re

import docx
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from surtitle_plugins.formats.office.columns import divided
from surtitle_plugins.formats.office.measuring import Font, width_of
from surtitle_plugins.formats.office.paragraph import OfficePassage, prose, text_of
from tests.support.office import (
    field,
    field_mark,
    opened,
    reworded,
    run,
    saying,
    select,
    texts,
    translate,
    write_paragraphs,
)

BODY = "word/document.xml"
FIXED = '<w:rFonts w:ascii="Courier New"/>'
BODY_FONT = Font("Cambria", 11)
TAB = "<w:r><w:tab/></w:r>"


@pytest.fixture
def written(tmp_path):
    return lambda *paragraphs: write_paragraphs(tmp_path / "a.docx", *paragraphs)


def first_line(path):
    return docx.Document(path).paragraphs[0].text


def control(settings, text):
    return f"<w:sdt><w:sdtPr>{settings}</w:sdtPr><w:sdtContent>{run(text)}</w:sdtContent></w:sdt>"


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("Street      Town      Country", ["Street", "Town", "Country"]),
        ("Name: ______ Date: ______", ["Name:", "Date:"]),
        ("☐ Yes ☒ No", ["Yes", "No"]),
        ("姓名　　性别", ["姓名", "性别"]),
        ("🚀 Our goals 👩‍💻", ["Our goals"]),
        ("氏　　名", None),
        ("We met in the   park", None),
        ("It is over.   Go home.", None),
        ("I, ______, agree to pay ____ each month.", None),
        ("我叫＿＿＿，今年十岁。", None),
    ],
)
def test_what_is_set_apart_is_translated_apart(written, text, parts):
    assert texts(written(run(text))) == (parts or [text])


@given(st.lists(st.text("aB名 ._☐　:(🚀\n", max_size=9), max_size=5))
def test_dividing_loses_no_letter_and_no_look(runs):
    pieces = [piece for look, text in enumerate(runs) for piece in prose(text, look=look)]
    parts = [piece for part in divided(pieces) for piece in OfficePassage(part).arrange(None)]
    assert [(letter, each.look) for each in parts for letter in each.text] == [
        (letter, each.look) for each in pieces for letter in each.text
    ]
    assert text_of(parts) == "".join(runs)


@pytest.mark.parametrize("wordings", [{"Street": "Straße und Hausnummer", "Town": "Ort"}, {"Street": "W"}])
def test_spaces_keep_their_columns(written, tmp_path, wordings):
    line = f"Street{' ' * 45}Town{' ' * 45}Country"
    book = openpyxl.Workbook()
    book.active["A1"] = line
    book.save(tmp_path / "a.xlsx")
    in_word = first_line(translate(written(run(line)), saying(wordings)))
    in_excel = openpyxl.load_workbook(translate(tmp_path / "a.xlsx", saying(wordings))).active["A1"].value
    for new, font in ((in_word, BODY_FONT), (in_excel, Font("Calibri", 11))):
        assert re.split(" {3,}", new) == [wordings.get(each, each) for each in line.split()]
        assert width_of(new, font) == pytest.approx(width_of(line, font), abs=3)


@pytest.mark.parametrize(("form", "filler"), [("Name {}", "_"), ("{}Name", " ")], ids=["blank", "pushed to the right"])
def test_a_full_line_does_not_wrap(written, form, filler):
    line = form.format(filler * int(380 / width_of(filler, BODY_FONT)))  # Machines differ in what stands for the font.
    new = first_line(translate(written(run(line)), saying({"Name": "Vorname und Familienname"})))
    assert "Familienname" in new
    assert 380 < width_of(new, BODY_FONT) <= 432


@pytest.mark.parametrize(("repeats", "lines"), [(1, 2), (9, 1)])
def test_a_sentence_that_was_broken_by_hand_runs_on_rather_than_leave_a_stub(written, repeats, lines):
    path = written(run("We meet in") + "<w:r><w:br/></w:r>" + run("the park"))
    new = first_line(translate(path, saying({"We meet in": " ".join(["Wir treffen uns in"] * repeats)})))
    assert (len(new.splitlines()), new.split()[-3:]) == (lines, ["in", "the", "park"])


def test_a_label_that_passes_a_tab_stop_loses_a_tab(written):
    path = written(run("Fax") + TAB * 4 + run("Town"))
    assert first_line(translate(path, saying({"Fax": "Faxnummer"}))) == "Faxnummer\t\t\tTown"


def test_an_underlined_blank_in_a_sentence_stays_underlined(written):
    path = written(run("Please pay") + run(" " * 12, '<w:u w:val="single"/>') + run("each month."))
    assert select(translate(path), BODY, "//w:r[w:rPr/w:u]/w:t/text()") == [" " * 10]


@pytest.mark.parametrize("bilingual", [False, True])
@pytest.mark.parametrize(
    "box",
    [
        control("<w14:checkbox/>", "☐"),
        f"{field_mark('begin')}<w:r><w:instrText>FORMCHECKBOX</w:instrText></w:r>{field_mark('end')}",
        '<w:r><w:sym w:font="Wingdings" w:char="F0A8"/></w:r>',
    ],
    ids=["control", "field", "symbol"],
)
def test_each_check_box_keeps_its_own_label(written, box, bilingual):
    path = written(f"{box}{run(' Yes ')}{box}{run(' no')}")
    assert texts(path) == ["Yes", "no"]
    output = translate(path, bilingual=bilingual)
    assert len(select(output, BODY, "//w14:checkbox | //w:instrText | //w:sym")) == 2


def test_choices_and_prompts_are_translated_and_values_are_not(written):
    choices = '<w:dataBinding/><w:dropDownList><w:listItem w:displayText="Bread" w:value="b"/></w:dropDownList>'
    dates = control("<w:showingPlcHdr/><w:date/>", "Pick a day"), control("<w:date/>", "3 May 2024")
    path = written(control(choices, "Bread"), *dates, field("FORMTEXT", "Typed in"), field("REF a", "Table 2"))
    output = translate(path, reworded(str.upper))
    assert select(output, BODY, "//w:t/text()") == ["BREAD", "PICK A DAY", "3 May 2024", "TYPED IN", "TABLE 2"]
    assert select(output, BODY, "//w:sdtPr[w:dataBinding]//w:listItem/@*") == ["BREAD", "b"]
    assert opened(path).omissions == []


def test_a_field_whose_words_stay_is_named(written):
    [omission] = opened(written(run("See ") + field("TITLE", "Our plan") + field("DATE", "3 May"))).omissions
    assert omission.place == "Body, “Our plan”"


def test_a_large_first_letter_goes_to_the_translation(written):
    dropped = '<w:pPr><w:framePr w:dropCap="drop"/></w:pPr>' + run("T")
    path = written(dropped, run("he park"), run("Q", "<w:b/>") + run("uestion"))
    output = translate(path, saying({"The park": "Der Park", "Question": "Frage"}))
    assert select(output, BODY, "//w:t/text()") == ["D", "er Park", "F", "rage"]
    assert select(output, BODY, "//w:r[w:rPr/w:b]/w:t/text()") == ["F"]


def test_code_is_left_alone(written):
    path = written(
        run("Type ") + run("git status ", FIXED) + run("to see what has changed since the last time."),
        run("make all", FIXED),
        '<w:pPr><w:pStyle w:val="MacroText"/></w:pPr>' + run("print total"),
        run("This is only a sentence.", FIXED),
        run("Not fixed", '<w:rFonts w:ascii="Arial Unicode MS"/>'),
    )
    assert [each.text for each in docx.Document(translate(path, reworded(str.upper))).paragraphs] == [
        "TYPE git status TO SEE WHAT HAS CHANGED SINCE THE LAST TIME.",
        *("make all", "print total", "THIS IS ONLY A SENTENCE.", "NOT FIXED"),
    ]


def test_a_typewritten_document_is_translated(written):
    lines = ["Minutes", "present were the mayor and the clerk"]
    assert texts(written(*(run(line, FIXED) for line in lines))) == lines


@pytest.mark.parametrize(
    ("text", "is_named"),
    [
        ("Pay in thirty days; no later.", True),
        ("Opening balance", True),
        ("x = max(a, b) + offset", False),
        ("# add up all of the rows", False),
        ("git status", False),
    ],
)
def test_code_that_reads_like_words_is_named(tmp_path, text, is_named):
    path = write_paragraphs(tmp_path / "a.docx", run("The usual text of this file is here."), run(text, FIXED))
    assert [each.place for each in opened(path).omissions] == [f"“{text}”"] * is_named
