import openpyxl
import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from surtitle.models.languages import LANGUAGES
from surtitle_plugins.formats.office.cell_text import escape, unescape
from tests.support.office import (
    RELATIONSHIPS,
    opened,
    pack,
    parts_of,
    patch,
    reworded,
    select,
    texts,
    translate,
    write_budget,
)

SHEET = "xl/worksheets/sheet1.xml"
FRUIT = {"Apple", "Pear", "Red", "Green"}


@pytest.fixture
def budget(tmp_path):
    return write_budget(tmp_path / "budget.xlsx")


def write_fruit(path, decorate=lambda sheet: None, **options):
    with xlsxwriter.Workbook(path, options) as book:
        sheet = book.add_worksheet("It's fruit")
        sheet.write_row("A1", ["Apple", "Red", 1])
        sheet.write_row("A2", ["Pear", "Green", 2])
        book.define_name("Colours", "='It''s fruit'!$B$1:$B$2")
        decorate(sheet)
    return path


def test_finds_the_prose_and_reports_what_formulas_need(budget):
    assert texts(budget) == [
        *("Project", "Cost", "State", "Waiting", "Total", "The park is very large", "First line", "Second line"),
        *("Is this right?", "City report", "Page &P", "Text in a box", "A red flag"),
    ]
    assert opened(budget).omissions[0].place == "City plan!A2, C2, A3"


def test_tables_formulas_and_formatting_keep_step(budget):
    output = translate(budget)
    sheet = openpyxl.load_workbook(output)["City plan"]
    columns = sheet.tables["Plan"].tableColumns
    assert [column.name for column in columns] == [cell.value for cell in sheet[1][:3]] == texts(output)[:3]
    assert columns[0].totalsRowLabel == sheet["A4"].value == "«Total»"
    assert (sheet["E2"].value, sheet["B2"].value) == ("=SUM(Plan[[«Cost»]])", 10)
    assert sheet["A7"].value == "«First line»\n«Second line»"
    assert select(output, SHEET, "//x:c[@r = 'E5']/x:v/text()") == ["«Waiting»"]
    assert select(output, SHEET, "//x:oddFooter/text()") == ["&L«City report»&R«Page &P»"]
    assert select(output, "xl/sharedStrings.xml", "//x:r[x:rPr/x:b]/x:t/text()") == ["very"]
    assert parts_of(output)["xl/media/image1.png"] == parts_of(budget)["xl/media/image1.png"]


def test_headers_with_one_translation_stay_distinct(budget):
    patch(budget, SHEET, "SUM(Plan[Cost])", 'SUM(Plan[[#Data],[cost]:[State]],"Plan[Other]")')
    sheet = openpyxl.load_workbook(translate(budget, reworded(lambda _: "No. #")))["City plan"]
    names = ["No. #", "No. # 2", "No. # 3"]
    assert [cell.value for cell in sheet[1][:3]] == sheet.tables["Plan"].column_names == names
    assert sheet["E2"].value == """=SUM(Plan[[#Data],[No. '# 2]:[No. '# 3]],"Plan[Other]")"""


@pytest.mark.parametrize(
    ("formula", "kept"),
    [
        ('IF(A1="apple",B1,B2)', "Apple"),
        ("A1=A2", "Apple Pear"),
        ('IF(A1<>"",B1&B2,COUNTA(A:A)>1)', ""),
        ('COUNTIF(A:A,"<>Pear")', "Pear"),
        ('COUNTIF(A:A,"P*")', "Apple Pear"),
        ("SUMIFS(C:C,B:B,B1)", "Red Green"),
        ("VLOOKUP(D1,'It''s fruit'!A1:C2,2,0)", "Apple Pear"),
        ("HLOOKUP(D1,A1:C2,2,0)", "Apple Red"),
        ("INDEX(A:A,MATCH(D1,Colours,0))", "Red Green"),
        ('LEFT(TRIM(B2),1)="G"', "Green"),
        ('ISNUMBER(SEARCH("pp",A1', "Apple"),
    ],
)
def test_keeps_what_a_formula_depends_on(tmp_path, formula, kept):
    path = write_fruit(tmp_path / "a.xlsx", lambda sheet: sheet.write_formula("E1", formula))
    assert FRUIT - set(texts(path)) == set(kept.split())


@pytest.mark.parametrize(
    ("formula", "places"),
    [('IF(C1>1,"Many","Few")', ["It's fruit!E1"]), ('TEXT(C1,"dd mmm yy")', []), ('D1="Nut"', [])],
)
def test_names_formulas_that_show_words_of_their_own(tmp_path, formula, places):
    path = write_fruit(tmp_path / "a.xlsx", lambda sheet: sheet.write_formula("E1", formula))
    assert [each.place for each in opened(path).omissions if "inside formulas" in each.reason] == places


def test_a_shared_formula_covers_all_its_rows(tmp_path):
    path = write_fruit(tmp_path / "a.xlsx", lambda sheet: sheet.write_formula("E1", "LEFT(A1)"))
    assert texts(patch(path, SHEET, "<f>", '<f t="shared" ref="E1:E2" si="0">')) == ["Red", "Green"]


def filter_by(condition):
    return lambda sheet: (sheet.autofilter("A1:C2"), sheet.filter_column("B", condition))


@pytest.mark.parametrize(
    ("decorate", "kept"),
    [
        (lambda sheet: sheet.data_validation("D1", {"validate": "list", "source": ["Red", "Pear"]}), "Red Pear"),
        (lambda sheet: sheet.data_validation("D1", {"validate": "list", "source": "=Colours"}), "Red Green"),
        (lambda sheet: sheet.conditional_format("A1:A2", {"type": "cell", "criteria": "=", "value": '"Pear"'}), "Pear"),
        (
            lambda s: s.conditional_format("A1:A2", {"type": "text", "criteria": "containing", "value": "p"}),
            "Apple Pear",
        ),
        (lambda s: s.conditional_format("A1:B2", {"type": "text", "criteria": "containing", "value": "ee"}), "Green"),
        (lambda sheet: sheet.conditional_format("A1:B2", {"type": "blanks"}), ""),
        (filter_by("x == Green"), "Green"),
        (filter_by("x == G*"), "Green"),
    ],
)
def test_keeps_what_a_rule_or_filter_depends_on(tmp_path, decorate, kept):
    assert FRUIT - set(texts(write_fruit(tmp_path / "a.xlsx", decorate))) == set(kept.split())


@pytest.mark.parametrize("inline", [False, True])
def test_a_translation_stays_text_and_within_the_limit(tmp_path, inline):
    path = write_fruit(tmp_path / "a.xlsx", lambda s: s.write("E1", '=COUNTIF(B:B,"Rot")'), constant_memory=inline)
    output, translations = tmp_path / "out.xlsx", [("=SUM(C:C)",), None, ("a_x000D_b",), ("é" * 32_768,)]
    [omission] = opened(path).write(translations, LANGUAGES["ar"], False, output)
    assert (omission.place, "32,767" in omission.reason) == ("It's fruit!B2", True)
    assert texts(output) == ["=SUM(C:C)", "Red", "a_x000D_b", "Green"]
    sheet = openpyxl.load_workbook(output).active
    assert (sheet["A1"].data_type, sheet.sheet_view.rightToLeft) == ("s", True)


def test_a_translation_may_not_become_a_value_that_is_counted(tmp_path):
    path = write_fruit(tmp_path / "a.xlsx", lambda sheet: sheet.write("E1", '=COUNTIF(B:B,"Red")'))
    assert openpyxl.load_workbook(translate(path, lambda _: ("red",))).active["B2"].value == "Green"


def test_a_mention_in_a_threaded_comment_moves_with_its_name(budget):
    mention = '<mentions><mention startIndex="4" length="4"/></mentions>'
    thread = f'<threadedComment ref="A1"><text>Ask @Ann today</text>{mention}</threadedComment>'
    pack(budget, parts_of(budget) | {"xl/thread.xml": f"<ThreadedComments>{thread}</ThreadedComments>"})
    link = f'<Relationship Id="t" Type="{RELATIONSHIPS}/threadedComment" Target="../thread.xml"/></Relationships>'
    output = translate(patch(budget, "xl/worksheets/_rels/sheet1.xml.rels", "</Relationships>", link))
    assert select(output, "xl/thread.xml", "//text/text() | //@startIndex") == ["«Ask @Ann today»", "5"]


@given(st.lists(st.sampled_from(["_", "x", "_x000D_", "000D", "\r", "\n", "😀", "\x01"])).map("".join))
def test_escaping_can_be_undone(text):
    assert unescape(escape(text)) == text


def test_a_column_of_codes_stays_even_where_another_has_the_same_word(tmp_path):
    states = ["AL", "IN", "OR", "ID", "TX", "WY"]
    with xlsxwriter.Workbook(path := tmp_path / "states.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column("A1", ["AREA", *states])
        sheet.write_column("B1", ["Way", *["IN", "OUT"] * 3])
        sheet.write_column("C1", ["Day", "MON", "TUE", "WED", "THU", "FRI", "SAT"])
    areas, ways, days = openpyxl.load_workbook(translate(path)).active.iter_cols(values_only=True)
    assert (areas, ways[:3], days[2]) == (("«AREA»", *states), ("«Way»", "«IN»", "«OUT»"), "«TUE»")
