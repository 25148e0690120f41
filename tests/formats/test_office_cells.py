"""Longer text stays visible in a sheet."""

import openpyxl
import pytest
import xlsxwriter

from surtitle_plugins.formats.office.measuring import Font, width_of
from tests.support.office import opened, parts_of, picture, saying, select, translate, translate_and_report

SHORT, LONGER = "Total cost of flour", "Gesamtkosten des Mehls"
LONGEST = "Die gesamten Kosten des Mehls in diesem Jahr, mit allen Steuern"
USUAL = Font("Calibri", 11)


@pytest.fixture
def book(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        book.add_worksheet().set_column("A:F", 16)
        yield book


@pytest.fixture
def sheet(book):
    return book.worksheets()[0]


def finished(book):
    book.close()
    book.close = lambda: None
    return book.filename


def translated(book, wording):
    return openpyxl.load_workbook(translate(finished(book), saying({SHORT: wording})), rich_text=True).active


@pytest.mark.parametrize("column", ["A", "M"])
def test_text_with_room_to_run_on_changes_no_format(book, sheet, column):
    sheet.write(f"{column}1", SHORT)
    before, after = parts_of(path := finished(book)), parts_of(translate(path, saying({SHORT: LONGER})))
    assert [name for name in before if before[name] != after[name]] == ["xl/sharedStrings.xml"]


def test_a_column_widens_a_little_and_its_neighbours_do_not(book, sheet):
    sheet.write_row("A1", [1, SHORT, 2])
    result = translated(book, LONGER)
    columns = [(each.min, each.max, each.width) for each in result.column_dimensions.values()]
    assert [(first, last, round(width) == 17) for first, last, width in columns] == [
        (1, 1, True),
        (2, 2, False),
        (3, 6, True),
    ]
    assert columns[1][2] * width_of("0", USUAL) > width_of(LONGER, USUAL)
    assert not result["B1"].alignment.wrap_text


def test_far_longer_text_wraps_and_a_fixed_row_rises(book, sheet):
    sheet.set_row(0, 18)
    sheet.write_row("A1", [SHORT, 2], book.add_format({"bold": True, "border": 1}))
    result = translated(book, LONGEST)
    assert (result["A1"].alignment.wrap_text, result["A1"].font.b, result["A1"].border.left.style) == (
        True,
        True,
        "thin",
    )
    assert result.row_dimensions[1].height > 4 * 11
    assert not result["B1"].alignment.wrap_text


def test_a_rising_row_keeps_room_for_a_cell_that_did_not_change(book, sheet):
    sheet.write_row("A1", [SHORT, "word " * 40], book.add_format({"text_wrap": True}))
    assert translated(book, LONGEST).row_dimensions[1].height is None


def test_the_rows_of_a_merged_cell_rise(book, sheet):
    sheet.merge_range("A1:A2", SHORT, book.add_format({"text_wrap": True}))
    rows = translated(book, LONGEST).row_dimensions
    assert rows[1].height == rows[2].height > 22


def test_a_title_that_ran_across_cells_wraps_across_them(book, sheet):
    sheet.set_column("A:B", 9)
    sheet.write_row("A1", [SHORT, None, 3])
    result = translated(book, LONGEST)
    assert (str(result.merged_cells), result["A1"].alignment.wrap_text) == ("A1:B1", True)


def test_a_word_that_is_too_wide_shrinks_in_rich_text_too(book, sheet):
    sheet.write_rich_string("A1", SHORT, book.add_format({"bold": True}), " now", book.add_format({"text_wrap": True}))
    cell = translated(book, "Mehlbeschaffungskostenabrechnungen")["A1"]
    assert cell.font.sz == cell.value[-1].font.sz < 11


def test_a_full_page_is_printed_smaller_rather_than_on_two(book, sheet):
    sheet.set_paper(9)
    sheet.write_row("A1", [SHORT] * 5)
    assert 70 <= translated(book, LONGER).page_setup.scale < 100


def test_a_page_with_room_is_printed_as_before(book, sheet):
    sheet.write_row("A1", [SHORT] * 2)
    assert translated(book, LONGER).page_setup.scale is None


def test_a_picture_over_a_widened_column_keeps_its_size(book, sheet):
    sheet.write_row("A1", [SHORT, 2])
    sheet.insert_image("A3", "flag.png", {"image_data": picture()})
    output = translate(finished(book), saying({SHORT: LONGER}))
    assert select(output, "xl/drawings/drawing1.xml", "xdr:oneCellAnchor/xdr:ext/@*") == ["1143000", "571500"]


def test_text_in_a_box_on_the_sheet_shrinks(book, sheet):
    sheet.insert_textbox("A1", SHORT, {"width": 200, "height": 42})
    output = translate(finished(book), saying({SHORT: LONGEST + " dazu"}))
    assert int(*select(output, "xl/drawings/drawing1.xml", "//a:rPr/@sz")) < 1100


def test_names_a_cell_that_no_row_is_high_enough_for(book, sheet):
    sheet.write_row("B2", [SHORT, 2])
    assert translate_and_report(finished(book), saying({SHORT: LONGEST * 50}))[1] == ["Sheet1!B2"]


def test_a_column_stays_within_the_width_that_excel_allows(book, sheet):
    sheet.set_column("A:A", 250)
    sheet.write_row("A1", [source := "word " * 50 + "end", 1])
    output = translate(finished(book), saying({source: source + " word" * 5}))
    assert select(output, "xl/worksheets/sheet1.xml", "//x:col/@width")[0] == "255.00"


def test_only_a_sheet_s_name_that_somebody_chose_is_reported(book):
    for name in ("Sheet", "Tabelle1 (2)", "แผ่นงาน1", "Budget 2024"):
        book.add_worksheet(name)
    assert [each.place for each in opened(finished(book)).omissions] == ["Sheet “Budget 2024”"]
