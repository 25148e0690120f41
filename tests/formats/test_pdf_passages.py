"""What reaches the model from pages that once misled the reader."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pikepdf import Dictionary, Name
from PySide6.QtCore import QPointF
from PySide6.QtGui import QFont, QPainter, QPdfWriter

from surtitle.api.documents import Anchor, Source, Span
from surtitle.layout.canvas import start_painting
from surtitle.layout.text import Block
from surtitle.models.languages import ENGLISH
from surtitle.screen.pictures import ReadPicture
from surtitle.screen.reader import SlideReader
from surtitle_plugins.formats.pdf import open_pdf
from surtitle_plugins.formats.pdf.scans import skew_of
from tests.support.needs import need
from tests.support.pdfs import (
    add_picture,
    case,
    extracted,
    new_pdf,
    rendered,
    saved,
    set_lines,
    text,
    texts_of,
    translate,
    word_boxes,
)


@pytest.mark.parametrize(
    ("name", "last"),
    [
        ("big-figure", ["renewable", "3rd", "shop", "less waste"]),
        ("currency-font", ["Our sales for the whole of last year were as follows.", "each week"]),
        ("two-subsets", ["The story of our bakery", "Bread and cakes for the whole town"]),
        ("contents", ["Contents", "Notices", "Thanks", "Preface", "How to bake", "Ovens"]),
        (
            "justified-line",
            [
                "WHEREAS the plan is supported by the reports of the internationally recognised engineers who"
                " inspected the yard;"
            ],
        ),
    ],
)
def test_the_last_passages_of_a_case(tmp_path, name, last):
    assert texts_of(case(name, tmp_path))[-len(last) :] == last


@pytest.mark.parametrize("name", ["arabic-paragraph", "code-unnamed-mono"])
def test_a_case_with_one_paragraph(tmp_path, name):
    (paragraph,) = texts_of(case(name, tmp_path))
    assert paragraph.endswith(".")


def test_an_address_keeps_its_lines(tmp_path):
    lines = ["Fresh Bread And Fine Cakes", "12 Orchard Lane, Sampleton, 40000", "Phone: 555 0100 200"]
    assert texts_of(case("address-lines", tmp_path))[1:4] == lines


def test_a_forms_labels_and_values_come_apart(tmp_path):
    assert texts_of(case("form-labels", tmp_path))[:-1] == [
        "Bicycle information (at time of repair)",
        *("Age:", "2 Years 4 Months", "Frame:"),
        *("Make or model:", "Folding touring bicycle", "Known faults:", "None known"),
    ]


def test_a_fraction_is_one_piece(tmp_path):
    (passage,) = open_pdf(Source(case("fraction", tmp_path))).passages
    assert passage.content[:2] == ("Cut the dough into strips that are ", Anchor(1, "3/8"))


def test_a_sign_from_a_font_of_its_own_is_not_retyped(tmp_path):
    pdf = new_pdf("BT /Sans 12 Tf 20 250 Td (It costs ) Tj /Serif 12 Tf (`) Tj /Sans 12 Tf (40 each week) Tj ET")
    pdf.pages[0].Resources.Font.Serif.Encoding = Name.WinAnsiEncoding
    (passage,) = open_pdf(Source(saved(pdf, tmp_path))).passages
    assert passage.content == ("It costs ", Anchor(1, "`"), "40 each week")


@pytest.mark.parametrize("parting", ["0.5 w 15 245.5 m 200 245.5 l S ", "0.96 0.96 1 rg 15 230 185 15.5 re f 0 g "])
def test_cells_do_not_run_on_across_a_rule_or_a_tint(tmp_path, parting):
    cells = "the rent is paid by the", "owner of the building"
    assert texts_of(saved(new_pdf(text(20, 250, *cells)), tmp_path)) == [" ".join(cells)]
    assert texts_of(saved(new_pdf(parting + text(20, 250, *cells)), tmp_path)) == list(cells)


@pytest.mark.parametrize(
    "bullet", [lambda y: f"q 6 0 0 6 20 {y} cm /Picture Do Q ", lambda y: text(20, y, "l", font="Dings")]
)
def test_a_picture_or_a_dingbat_starts_an_item(tmp_path, bullet):
    items = "choose the flour that suits the loaf and", "weigh it with care"
    page = "".join(bullet(y) + text(34, y, item) for y, item in zip((250, 235), items, strict=True))
    pdf = add_picture(new_pdf(page), np.zeros((4, 4, 3), np.uint8))
    pdf.pages[0].Resources.Font.Dings = Dictionary(
        Subtype=Name.TrueType, BaseFont=Name.Wingdings, Encoding=Name.WinAnsiEncoding
    )
    assert texts_of(saved(pdf, tmp_path)) == list(items)


LEFT = (
    "The bakery on the corner opens each",
    "morning at seven and closes as soon",
    "as the very last loaf has been bought",
    "by one of its many happy customers.",
)
RIGHT = (
    "Our second shop lies by the harbour",
    "and sells cakes and coffee to people",
    "who wait for the ferry to the islands or",
    "have just come back from one of them.",
)


@pytest.mark.parametrize(("gutter", "by_rows"), [(1.2, False), (4, False), (4.5, True), (7, True)])
def test_columns_that_almost_touch_stay_apart(tmp_path, gutter, by_rows):
    x = (
        20
        + gutter
        + max(line.right - 20 for line in set_lines(saved(new_pdf(text(20, 200, *LEFT, size=10)), tmp_path)))
    )
    lines = [(left, at, line) for left, column in ((20, LEFT), (x, RIGHT)) for at, line in enumerate(column)]
    lines.sort(key=lambda each: each[1] * by_rows)
    page = "".join(text(left, 200 - 12 * at, line, size=10) for left, at, line in lines)
    assert texts_of(saved(new_pdf(page), tmp_path)) == [" ".join(LEFT), " ".join(RIGHT)]


def test_words_that_stand_under_each_other_make_no_gutter(tmp_path):
    lines = [f"the bakery on the corner sells {each} to all who ask for them and" for each in ("buns", "tarts", "pies")]
    assert texts_of(saved(new_pdf(text(20, 200, *lines)), tmp_path)) == [" ".join(lines)]


@pytest.mark.parametrize(("width", "height", "end"), [(10, 10, ""), (25, 3, ""), (0, 0, "...")])
def test_a_legends_entries_stay_apart(tmp_path, width, height, end):
    entries = [f"sales of bread and rolls in the{end}", f"sales of cakes and tarts in the{end}"]
    keys = " ".join(f"{at} 0 1 rg {37 - width} {254 - 12 * at - height / 2} {width} {height} re f" for at in range(2))
    assert texts_of(saved(new_pdf(f"{keys} 0 g " + text(40, 250, *entries, size=10)), tmp_path)) == entries


def test_a_large_initial_goes_back_to_its_word(tmp_path):
    page = text(20, 235.6, "T", size=34) + text(
        43, 250, "he bakery opens at seven and", "closes when the last loaf has"
    )
    path = saved(new_pdf(page + text(20, 221.2, "been sold.")), tmp_path)
    sentence = "The bakery opens at seven and closes when the last loaf has been sold."
    assert extracted(translate(path, {sentence: "Es gibt Brot."})[0]) == "Es gibt Brot."


def test_a_narrow_justified_column_is_one_paragraph(tmp_path):
    lines = [
        "the typewriter changed written",
        "communication by enabling",
        "people to",
        "produce legible and",
        "neat pages.",
    ]
    loose = saved(
        new_pdf("".join(text(20, 250 - 20 * at, f"{line}|{at}".replace("|", " ")) for at, line in enumerate(lines))),
        tmp_path,
    )
    ends = {at: word_boxes(loose)[str(at)][0] for at in range(len(lines))}
    gaps = [(ends[0] - ends[at]) / line.count(" ") * (at < 4) for at, line in enumerate(lines)]
    page = "".join(
        f"{gap:.3f} Tw " + text(20, 250 - 14 * at, line) for at, (line, gap) in enumerate(zip(lines, gaps, strict=True))
    )
    assert texts_of(saved(new_pdf(page), tmp_path)) == [" ".join(lines)]


def test_a_sentence_keeps_the_figure_on_its_last_line(tmp_path):
    lines = "The bakery on the corner has been open since", "1987."
    assert texts_of(saved(new_pdf(text(20, 250, *lines)), tmp_path)) == [" ".join(lines)]


def test_letters_that_are_thickened_by_an_outline_are_bold(tmp_path):
    page = "BT /Sans 12 Tf 20 250 Td (Please do ) Tj 2 Tr 0.3 w (not) Tj 0 Tr ( touch the oven) Tj ET"
    (passage,) = open_pdf(Source(saved(new_pdf(page), tmp_path))).passages
    assert passage.content == ("Please do ", Span(1, ("not",)), " touch the oven")


@pytest.mark.parametrize("leading", [1.4, 2.3])
def test_japanese_is_sent_by_paragraphs(tmp_path, leading):
    need("fonts")
    first = "当店は設備の修理のため、来月の最初の二週間は休業いたしますが、"
    first += "それまでにいただいたご注文は別の店舗からお届けします。"
    second = "ご不明な点がございましたら、店頭の係員までお気軽にお問い合わせください。"
    start_painting()
    writer = QPdfWriter(str(path := tmp_path / "in.pdf"))
    writer.setResolution(72)
    lines = [each[at : at + 24] for each in (f"　{first}", f"　{second}") for at in range(0, len(each), 24)]
    with QPainter(writer) as painter:
        painter.setFont(QFont("Noto Sans CJK JP", 11))
        for number, line in enumerate([*lines, "", "氏　名"]):
            painter.drawText(QPointF(40, 60 + 11 * leading * number), line)
    assert texts_of(path) == [first, second, "氏名"]


_WORDS = st.lists(
    st.sampled_from(["bread", "Oven", "12", "4.5%", "a)", "-", "of", "(new)", "vii", "end."]), min_size=1, max_size=5
)


@settings(max_examples=15)
@given(st.lists(st.tuples(st.sampled_from([20, 40, 210]), st.sampled_from([8, 12]), _WORDS), min_size=1, max_size=8))
def test_no_word_is_lost_or_doubled_however_lines_are_grouped(tmp_path_factory, lines):
    page = "".join(text(x, 270 - 15 * at, " ".join(words), size=size) for at, (x, size, words) in enumerate(lines))
    path = saved(new_pdf(page), tmp_path_factory.mktemp("pdf"))
    output, _ = translate(path, lambda content: content)
    before, after = (sorted(filter(str.isalnum, extracted(each))) for each in (path, output))
    assert after == before


@pytest.fixture
def read(ocr):
    return lambda pixels: ReadPicture(pixels, SlideReader(ocr, ENGLISH, print).read_blocks(pixels))


def _scanned(page, folder, degrees=0):
    pixels = rendered(saved(new_pdf(page), folder), dpi=200)
    turn = cv2.getRotationMatrix2D((550, 400), degrees, 1)
    pixels = cv2.warpAffine(pixels, turn, pixels.shape[1::-1], borderValue=(255, 255, 255))
    return saved(add_picture(new_pdf("400 0 0 300 0 0 cm /Picture Do"), pixels), folder)


@pytest.mark.parametrize(("name", "end"), [("scan-double-spaced", "cost to you."), ("scan-chinese-spaced", "费用。")])
def test_a_widely_spaced_scan_is_one_passage(tmp_path, read, name, end):
    paragraph, _title = texts_of(case(name, tmp_path), read_picture=read)
    assert paragraph.endswith(end)


def test_illegible_typing_stays_and_is_reported(tmp_path, read):
    document = open_pdf(Source(case("scan-faint-typing", tmp_path), read_picture=read))
    assert [each.content for each in document.passages if each.page] == [
        ("We have received the following letters this week:",)
    ]
    assert [(each.place, "could not be read" in each.reason) for each in document.omissions] == [("Page 1", True)]


def test_a_slanting_scan_in_two_columns(tmp_path, read):
    path = _scanned(text(20, 200, *LEFT, size=10) + text(196, 200, *RIGHT, size=10), tmp_path, degrees=1.5)
    assert skew_of(rendered(path, dpi=200)) == pytest.approx(1.5, abs=0.15)
    assert texts_of(path, read_picture=read) == [" ".join(LEFT), " ".join(RIGHT)]
    output, _ = translate(path, lambda content: ("Kurz",), read_picture=read)
    assert rendered(output, dpi=144)[230:].min() > 200


def test_a_row_that_is_missed_is_read_again_or_reported(tmp_path, read):
    sentence = "The bakery on the corner opens each morning"
    path = _scanned(text(30, 200, sentence, size=14), tmp_path)

    def only_strips(pixels):
        return read(pixels) if len(pixels) < 300 else ReadPicture(pixels, [])

    assert texts_of(path, read_picture=only_strips) == [sentence]
    (omission,) = open_pdf(Source(path, read_picture=lambda pixels: ReadPicture(pixels, []))).omissions
    assert "could not be read" in omission.reason


def test_a_scanned_formula_keeps_its_pixels(tmp_path, read):
    formula = "BT /Math 16 Tf 150 150 Td (\\345 a) Tj /Serif 10 Tf 6 Ts (2) Tj 0 Ts /Math 16 Tf ( = l \\264 b) Tj ET"
    path = _scanned(text(30, 240, "The total follows from this rule", size=16) + formula, tmp_path)
    assert texts_of(path, read_picture=read) == ["The total follows from this rule"]
    output, _ = translate(path, lambda content: ("Die Summe",), read_picture=read)
    assert np.array_equal(rendered(output)[120:], rendered(path)[120:])


def test_lines_whose_size_is_misjudged_stay_in_their_paragraph(tmp_path, read):
    path = _scanned(text(20, 216, "Our bakery", size=12) + text(20, 200, *LEFT, size=10), tmp_path)

    def misjudging(pixels):
        lines = (line for block in read(pixels).blocks for line in block.lines)
        wrong = (replace(line, size=1.18 * line.size) if line.text in LEFT[2:] else line for line in lines)
        return ReadPicture(pixels, [Block((line,)) for line in wrong])

    assert texts_of(path, read_picture=misjudging) == ["Our bakery", " ".join(LEFT)]


def test_a_scanned_paragraph_that_needs_no_translation_keeps_its_pixels(tmp_path, read):
    path = _scanned(text(20, 200, *LEFT[:2], size=14), tmp_path)
    output, _ = translate(path, lambda content: content, read_picture=read)
    assert np.array_equal(rendered(output), rendered(path))


@pytest.mark.parametrize(
    ("x", "y", "name", "is_a_logo"),
    [(30, 370, "Brenvale Mills", True), (110, 25, "Green Valley", True), (30, 370, "Annual Report", False)],
)
def test_a_scanned_logo_keeps_its_pixels_but_a_title_with_an_icon_is_read(tmp_path, read, x, y, name, is_a_logo):
    emblem = f"{x} {y - 11} m {x + 30} {y - 11} l {x + 15} {y + 19} l f 1 g {x + 11} {y - 7} 8 10 re f 0 g "
    motto, box = "fresh from our own fields", [0, 0, 300, 420]
    page = emblem + text(x + 36, y, name, font="Bold", size=15) + text(x + 36, y - 11, motto, size=8)
    pixels = rendered(saved(new_pdf(page + text(30, 250, *LEFT, size=10), MediaBox=box), tmp_path), dpi=200)
    path = saved(add_picture(new_pdf("300 0 0 420 0 0 cm /Picture Do", MediaBox=box), pixels), tmp_path)
    assert texts_of(path, read_picture=read) == [name, motto] * (not is_a_logo) + [" ".join(LEFT)]


@pytest.mark.filterwarnings("ignore:This document has 1 form widget")
@pytest.mark.parametrize(
    "entries",
    [
        {"Annots": [Dictionary(Subtype=Name.Widget, Rect=[1, 2, 3])]},
        {"CropBox": [500, 500, 600, 600]},
        {"CropBox": [1, 2, 3]},
        {"MediaBox": [400, 300, 0, 0]},
        {"MediaBox": [0, 0, 0, 0]},
        {"Rotate": Name.Left},
    ],
)
def test_a_page_with_an_odd_entry_is_translated(tmp_path, entries):
    path = saved(new_pdf(text(20, 250, "Your name"), **entries), tmp_path)
    assert texts_of(translate(path, {"Your name": "Ihr Name"})[0]) == ["Ihr Name"]


def test_a_scan_as_thin_as_a_hair_has_no_text(tmp_path):
    pdf = new_pdf("400 0 0 1 0 0 cm /Picture Do", MediaBox=[0, 0, 400, 0.5])
    path = saved(add_picture(pdf, np.zeros((9, 9, 3), np.uint8)), tmp_path)
    assert texts_of(path, read_picture=lambda pixels: ReadPicture(pixels, [])) == []


@pytest.mark.parametrize("marks", ["xxiii", "xl xli"])
def test_raised_roman_marks_are_no_words(tmp_path, marks):
    page = f"BT /Sans 12 Tf 20 250 Td (We publish the figures ) Tj /Sans 8 Tf 4 Ts ({marks}) Tj"
    page += " /Sans 12 Tf 0 Ts ( for each year.) Tj ET"
    (passage,) = texts_of(saved(new_pdf(page), tmp_path))
    assert passage.split() == ["We", "publish", "the", "figures", "for", "each", "year."]


def test_a_sentence_goes_on_past_an_emphasis_or_a_typed_break(tmp_path):
    page = "BT 19 TL 20 250 Td /Sans 15 Tf (The ) Tj 0 0.4 0.7 rg /Bold 15 Tf (Town Bakers) Tj T* (Guild ) Tj"
    page += " 0 g /Sans 15 Tf (is the main) Tj T* (body in charge of) Tj T* (our daily bread.) Tj ET "
    broken = "This page shows how flour gets from mills to", "Town bakeries, and how it is weighed and tested there."
    assert texts_of(saved(new_pdf(page + text(20, 100, *broken)), tmp_path)) == [
        "The Town Bakers Guild is the main body in charge of our daily bread.",
        " ".join(broken),
    ]


@pytest.mark.parametrize(("below", "is_a_logo"), [("Orchard Mills, Inc.", True), ("Orchard trees need care", False)])
def test_a_large_word_above_its_companys_name_keeps_its_pixels(tmp_path, read, below, is_a_logo):
    page = (
        text(30, 350, *LEFT, size=10) + text(110, 200, "Orchard", font="Bold", size=28) + text(110, 183, below, size=9)
    )
    pixels = rendered(saved(new_pdf(page, MediaBox=(box := [0, 0, 300, 420])), tmp_path), dpi=200)
    path = saved(add_picture(new_pdf("300 0 0 420 0 0 cm /Picture Do", MediaBox=box), pixels), tmp_path)
    assert ("Orchard" not in texts_of(path, read_picture=read)) == is_a_logo
