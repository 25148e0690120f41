"""Where longer text goes on a page, and at what size."""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pikepdf import Dictionary, Name

from surtitle.api.documents import Confined, words_of
from tests.support.pdfs import case, extracted, new_pdf, rendered, saved, set_lines, text, translate, word_boxes
from tests.support.stand_in import lengthened_content

PARAGRAPH = (
    "The bakery on the corner opens each morning",
    "at seven and closes as soon as the very last",
    "loaf has been sold.",
)
MORE = " und dann noch ein paar Worte mehr"


def longer(times=1):
    return lambda content: (words_of(content).rstrip(".") + MORE * times,)


def line_with(words, lines):
    (line,) = (each for each in lines if words in each.text)
    return line


@pytest.mark.parametrize(
    ("name", "figures"),
    [("big-figure", ["~80%", "45%"]), ("currency-font", ["`4,200"]), ("contents", ["vii", "viii", "xi", "iii"])],
)
def test_figures_stay_as_and_where_they_are(tmp_path, name, figures):
    before, after = word_boxes(path := case(name, tmp_path)), word_boxes(translate(path, lengthened_content)[0])
    assert [after[each] for each in figures] == [pytest.approx(before[each], abs=0.01) for each in figures]


def test_the_dots_of_a_table_of_contents_give_way(tmp_path):
    output, _ = translate(case("contents", tmp_path), {"Notices": "Rechtliche Hinweise des Verlages"})
    assert line_with("Rechtliche", set_lines(output)).size == 10
    first_line = extracted(output, "-layout").partition("vii")[0]
    assert "Rechtliche Hinweise des Verlages . . ." in first_line


def test_text_stays_inside_a_pale_panel(tmp_path):
    path = case("panel-spill", tmp_path)
    edge = np.flatnonzero(rendered(path)[5, :, 0] < 250).max()
    lines = set_lines(translate(path, longer())[0])
    assert all(line.right < edge for line in lines if line.left < edge)


def test_a_forms_labels_and_values_do_not_meet(tmp_path):
    boxes = word_boxes(translate(case("form-labels", tmp_path), lengthened_content)[0]).values()
    for one, other in combinations(boxes, 2):
        assert min(one[2], other[2]) - max(one[0], other[0]) < 0.1 or min(one[3], other[3]) - max(one[1], other[1]) < 3


def test_paragraphs_push_each_other_down_before_they_shrink(tmp_path):
    page = text(20, 260, *PARAGRAPH) + text(20, 205, "Next comes this", font="Bold")
    lines = set_lines(translate(saved(new_pdf(page), tmp_path), longer(2))[0])
    assert {line.size for line in lines} == {12}
    assert line_with("Next", lines).top > 300 - 205


def test_a_paragraph_does_not_move_up_into_a_sliver_beside_a_picture(tmp_path):
    caption = "This is the", "oven that", "we built in", "our first", "year here."
    page = "0.5 g 90 208 200 70 re f 0 g " + text(20, 270, *caption) + text(20, 190, *PARAGRAPH)
    wordings = {" ".join(caption): "Der Ofen", " ".join(PARAGRAPH): "Brot" + MORE * 2}
    first = line_with("Brot", set_lines(translate(saved(new_pdf(page), tmp_path), wordings)[0]))
    assert first.right > 200 and first.size == 12


@pytest.mark.parametrize("bullet", [lambda y: text(20, y, "-"), lambda y: f"20 {y + 2} 4 4 re f "])
def test_bullets_go_with_their_items(tmp_path, bullet):
    page = "".join(bullet(y) + text(34, y, item) for y, item in ((250, "Bring your card"), (234, "Keep quiet")))
    output, _ = translate(saved(new_pdf(page), tmp_path), {"Bring your card": "Karte" + MORE * 3, "Keep quiet": "Ruhe"})
    _, top, _, bottom = word_boxes(output)["Ruhe"]
    marks = np.flatnonzero((rendered(output)[55:, 18:28, 0] < 200).any(axis=1)) + 55
    assert 66 < top < marks.min() <= marks.max() < bottom


def test_a_tables_rows_stay_level(tmp_path):
    rows = (250, "Rye bread", "12"), (220, "White bread", "30"), (190, "Cakes", "45")
    page = "".join(text(20, y, name) + text(200, y, count) for y, name, count in rows)
    words = word_boxes(
        translate(
            saved(new_pdf(page), tmp_path), {"Rye bread": "Brot" + MORE, "White bread": "Weiß", "Cakes": "Kuchen"}
        )[0]
    )
    assert [words["Weiß"][3], words["Kuchen"][3]] == pytest.approx([words["30"][3], words["45"][3]], abs=1)


def test_a_row_of_cards_shares_one_size_and_stays_centred(tmp_path):
    cards = "".join(
        f"{x} 200 110 40 re S " + text(x + 41, 216, word) for x, word in ((10, "Bake"), (140, "Pack"), (270, "Send"))
    )
    wordings = {
        "Bake": "Backen",
        "Pack": "Alle Brote sehr sorgfältig in Tüten verpacken",
        "Send": "Liefern",
    }
    lines = set_lines(translate(saved(new_pdf(cards), tmp_path), wordings)[0])
    assert len({line.size for line in lines}) == 1
    assert lines[0].size < 12
    assert all(60 < line.top < line.bottom < 100 for line in lines)
    assert all((line.left + line.right) / 2 % 130 == pytest.approx(65, abs=1.5) for line in lines)


def test_white_text_stays_on_the_box_that_hugs_it(tmp_path):
    page = "0.3 g 12 245.3 150 22 re f 1 g " + text(20, 250, "OUR TEAM", size=20) + "0 g " + text(20, 220, *PARAGRAPH)
    wordings = {"OUR TEAM": "UNSERE MANNSCHAFT", " ".join(PARAGRAPH): "Kurz"}
    _, _, right, bottom = word_boxes(translate(saved(new_pdf(page), tmp_path), wordings)[0])["MANNSCHAFT"]
    assert right < 162
    assert bottom < 56


def test_a_label_keeps_clear_of_its_field(tmp_path):
    pdf = new_pdf(text(20, 250, "Your name"))
    pdf.pages[0].Annots = fields = [pdf.make_indirect(Dictionary(Subtype=Name.Widget, Rect=[100, 200, 380, 265]))]
    pdf.Root.AcroForm = Dictionary(Fields=fields)
    words = word_boxes(translate(saved(pdf, tmp_path), {"Your name": "Ihr vollständiger Name"})[0])
    assert max(right for _, _, right, _ in words.values()) < 100


def test_justified_text_is_hyphenated_and_flush(tmp_path):
    page = text(20, 250, *["oven after oven bakes bread and"] * 5, "then rests.")
    german = "Die Backstube verarbeitet ausschließlich regionales Getreide und beliefert Kindergärten und Gaststätten."
    lines = set_lines(translate(saved(new_pdf(page), tmp_path), lambda content: (german,))[0])
    assert any(line.text.endswith("-") for line in lines)
    assert " ".join(line.text for line in lines).replace("- ", "").split() == german.split()
    assert np.ptp([line.right for line in lines if line.top < lines[-1].top and line.right > 185]) < 0.5


def test_a_long_word_is_divided_in_a_narrow_cell(tmp_path):
    page = "15 190 70 75 re S " + text(20, 250, "Insurance")
    lines = set_lines(translate(saved(new_pdf(page), tmp_path), {"Insurance": "Haftpflichtversicherung"})[0])
    assert [line.text for line in lines] == ["Haftpflicht-", "versicherung"]
    assert lines[0].size > 10


@pytest.mark.parametrize("with_its_text", [False, True])
def test_a_heading_shrinks_a_little_before_it_is_divided(tmp_path, with_its_text):
    body = "Ask us about the cover", "that suits your house."
    page = "15 130 142 165 re S " + text(20, 270, "Insurance for", "your home", size=18)
    page += text(20, 225 if with_its_text else 90, *body)
    wordings = {"Insurance for your home": "Haftpflichtversicherung für Sie", " ".join(body): "Fragen Sie uns."}
    heading, *_, paragraph = set_lines(translate(saved(new_pdf(page), tmp_path), wordings)[0])
    assert heading.text == "Haftpflichtversicherung" and heading.right < 157
    assert heading.size > 13.4 and paragraph.size > 10.5


def test_a_highlight_follows_its_words(tmp_path):
    page = "1 1 0 rg 47.3 247 42.7 13 re f 0 g " + text(20, 250, "Visit our site today")
    output, _ = translate(saved(new_pdf(page), tmp_path), lambda content: ("Besuchen Sie noch heute ", content[1]))
    pixels, words = rendered(output), word_boxes(output)
    yellow = np.flatnonzero((pixels[..., 0].astype(int) - pixels[..., 2] > 200).any(axis=0))
    assert [yellow.min(), yellow.max()] == pytest.approx([words["our"][0], words["site"][2]], abs=2)


def test_into_arabic_a_paragraph_turns_but_an_address_stays(tmp_path):
    address = "Hilltop Bakery", "Orchard Lane 12", "40000 Sampleton"
    page = text(20, 270, *address) + text(20, 200, *PARAGRAPH)
    wordings = dict.fromkeys(address, "مخبز التل") | {" ".join(PARAGRAPH): "يفتح المخبز كل صباح"}
    *lines, paragraph = sorted(
        set_lines(translate(saved(new_pdf(page), tmp_path), wordings, "ar")[0]), key=lambda line: line.top
    )
    assert [line.left for line in lines] == pytest.approx([20] * 3, abs=1)
    assert paragraph.right > 250


def test_into_arabic_a_list_turns_with_its_paragraph(tmp_path):
    page = text(20, 260, *PARAGRAPH) + text(20, 212, "1. Bring your card", "2. Keep quiet")
    words = word_boxes(translate(saved(new_pdf(page), tmp_path), lambda content: ("مخبز التل",), "ar")[0])
    assert words["1."][2] == pytest.approx(max(right for _, _, right, _ in words.values()), abs=1)
    assert words["1."][0] > 240


def test_the_dots_reach_shorter_words(tmp_path):
    output, _ = translate(case("contents", tmp_path), {"How to bake": "Wie"})
    _, _, right, bottom = word_boxes(output)["Wie"]
    assert (
        rendered(output, dpi=144)[
            round(2 * bottom) - 10 : round(2 * bottom), round(2 * right) + 2 : round(2 * right) + 20
        ].min()
        < 200
    )


@settings(max_examples=12)
@given(st.lists(st.integers(0, 8), min_size=4, max_size=4))
def test_however_long_the_texts_are_they_neither_meet_nor_leave_the_page(tmp_path_factory, lengths):
    page = text(20, 270, "Our bakery", font="Bold", size=16) + text(20, 245, *PARAGRAPH) + text(290, 245, "Open today")
    page += "20 120 150 60 re S " + text(26, 165, "Fresh bread")
    each = iter(lengths)
    output, _ = translate(
        saved(new_pdf(page), tmp_path_factory.mktemp("pdf")), lambda content: longer(next(each))(content)
    )
    lines = set_lines(output)
    assert extracted(output).count("mehr") == sum(lengths)
    assert all(0 < line.left < line.right < 400 and 0 < line.top < line.bottom < 300 for line in lines)
    for one, other in combinations(lines, 2):
        across, down = (
            min(one.right, other.right) - max(one.left, other.left),
            min(one.bottom, other.bottom) - max(one.top, other.top),
        )
        assert across < 0.1 or down < 0.25 * one.size


def test_a_confined_translation_keeps_to_its_originals_box(tmp_path):
    path = saved(new_pdf(text(40, 200, "Opening hours")), tmp_path)
    edge = word_boxes(path)["hours"][2]
    free, confined = (
        word_boxes(translate(path, lambda _, kind=kind: kind(["Unsere Öffnungszeiten"]))[0])["Öffnungszeiten"][2]
        for kind in (tuple, Confined)
    )
    assert confined <= edge + 1 < free


def test_an_edge_that_a_paragraph_lies_across_does_not_narrow_it(tmp_path):
    ground = "0.7 0.8 1 rg 0 0 m 0 300 l 160 300 l 40 0 l f 0 g "
    lines = (
        "The bakers of the town must show",
        "that they",
        "pay what",
        "they owe",
        "for the flour that they have bought.",
    )
    path = saved(new_pdf(ground + text(60, 220, *lines)), tmp_path)
    output, _ = translate(path, lambda content: ("Die Bäcker der Stadt zahlen das Mehl, " * 3,))
    assert min(line.right - line.left for line in set_lines(output)[:-1]) > 130
