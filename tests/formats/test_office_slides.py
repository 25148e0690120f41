import io

import openpyxl
import pptx
import pytest
from pptx.enum.text import MSO_AUTO_SIZE, PP_ALIGN
from pptx.util import Inches

from surtitle.api.documents import Span, words_of
from surtitle.api.options import Options
from tests.support.office import (
    opened,
    parts_of,
    picture,
    reworded,
    saying,
    select,
    texts,
    translate,
    translate_and_report,
    write_slides,
)

FIRST = "ppt/slides/slide2.xml"


@pytest.fixture
def deck(tmp_path):
    return write_slides(tmp_path / "deck.pptx")


def blank_deck(layout=6):
    deck = pptx.Presentation()
    return deck, deck.slides.add_slide(deck.slide_layouts[layout])


def sizes(shape):
    return {run.font.size and run.font.size.pt for line in shape.text_frame.paragraphs for run in line.runs}


def test_pages_are_where_the_audience_sees_the_text(deck):
    pages = {words_of(passage.content): passage.page for passage in opened(deck).passages}
    first = ["What we learned this year", "Trees keep the streets cool in the summer", "City of Trees"]
    second = ["Results", "Speed limit", "Project", "Cost", "New parks", "People in the park", "First step"]
    assert pages == (
        dict.fromkeys([*first, "Children love the new school gardens"], 1)
        | dict.fromkeys([*second, "Visitors", "Spring", "Summer"], 2)
        | dict.fromkeys(["Speak slowly", "A red flag"])
    )


def test_every_passage_is_written_and_a_chart_keeps_step_with_its_data(deck):
    output = translate(deck)
    assert texts(output) == [f"«{text}»" for text in texts(deck)]
    [data] = [content for name, content in parts_of(output).items() if name.endswith(".xlsx")]
    rows = list(openpyxl.load_workbook(io.BytesIO(data)).active.values)
    assert rows == [(None, "«Visitors»"), ("«Spring»", 3), ("«Summer»", 5)]
    master = "ppt/slideMasters/slideMaster1.xml"
    assert parts_of(output)[master] == parts_of(deck)[master]


def test_gives_pictures_with_their_page(deck):
    document = opened(deck)
    [(page, pixels)] = document.pictures()
    assert document.omissions == []
    assert (page, pixels.shape, tuple(pixels[0, 0])) == (2, (60, 120, 3), (30, 30, 200))


def test_only_text_that_would_overflow_shrinks(deck):
    first, last = pptx.Presentation(translate(deck, reworded(lambda text: f"{text} {text}"))).slides
    [size] = sizes(first.placeholders[1])
    assert 20 < size < 32
    assert max(sizes(last.shapes[1].shapes[0])) < 18
    assert sizes(last.shapes.title) == {None}


def test_one_long_word_shrinks_only_its_own_cell(deck):
    output = translate(deck, lambda content: ("Gesamtinvestitionskosten",) if content == ("Cost",) else content)
    cells = pptx.Presentation(output).slides[1].shapes[2].table.iter_cells()
    assert [sizes(cell) != {None} for cell in cells] == [False, True, False, False]


def test_names_what_does_not_fit_however_it_shrinks(deck):
    _, places = translate_and_report(deck, reworded(lambda text: f"{text} " * 40 if text == "Speed limit" else text))
    assert places == ["Slide 2, “Speed limit Speed limit Speed…”"]
    assert translate_and_report(deck, saying({"Cost": "Kosten " * 400}))[1] == ["Slide 2, table"]


def test_a_title_keeps_clear_of_a_logo_on_the_layout(tmp_path):
    deck, slide = blank_deck(layout=5)
    slide.shapes.title.text = "Results"
    slide.shapes.title.text_frame.paragraphs[0].alignment = PP_ALIGN.LEFT
    logo = slide.shapes.add_shape(1, Inches(7), Inches(0.3), Inches(2), Inches(1.2))
    slide.slide_layout.shapes._spTree.append(logo._element)
    deck.save(path := tmp_path / "a.pptx")
    title = (
        pptx.Presentation(translate(path, saying({"Results": "Die Ergebnisse des letzten Jahres"}))).slides[0].shapes[0]
    )
    assert title.left + title.width - title.text_frame.margin_right <= logo.left
    assert max(sizes(title)) < 44


def test_cards_that_were_alike_share_a_size(tmp_path):
    deck, slide = blank_deck()
    for at, (text, width) in enumerate([("Plan", 2), ("Build it well", 2), ("Unlike", 3)]):
        slide.shapes.add_shape(1, Inches(3 * at), Inches(1), Inches(width), Inches(width / 4)).text = text
    deck.save(path := tmp_path / "a.pptx")
    output = translate(path, saying({"Build it well": "Alles sorgfältig bauen"}))
    short, long, unlike = map(sizes, pptx.Presentation(output).slides[0].shapes)
    assert short == long != unlike == {None}


def test_a_filled_shape_does_not_close_in_on_a_shorter_text(tmp_path):
    deck, slide = blank_deck()
    patch = slide.shapes.add_shape(1, 0, 0, Inches(2), Inches(1))
    patch.text, patch.text_frame.auto_size = "Opening hours", MSO_AUTO_SIZE.SHAPE_TO_FIT_TEXT
    deck.save(path := tmp_path / "a.pptx")
    assert pptx.Presentation(translate(path)).slides[0].shapes[0].text_frame.auto_size == MSO_AUTO_SIZE.NONE


@pytest.mark.parametrize("is_hemmed_in", [False, True])
def test_a_label_takes_free_space_before_it_shrinks_far(tmp_path, is_hemmed_in):
    deck, slide = blank_deck()
    box = slide.shapes.add_textbox(Inches(1), Inches(1), Inches(1.5), Inches(0.4))
    box.text = "Open hours"
    box.text_frame.paragraphs[0].runs[0].font.name = "Arial"  # Not every machine has Calibri's widths.
    if is_hemmed_in:
        slide.shapes.add_picture(picture(), Inches(2.6), Inches(1))
    deck.save(path := tmp_path / "a.pptx")
    label = pptx.Presentation(translate(path, saying({"Open hours": "Alle Öffnungszeiten"}))).slides[0].shapes[0]
    ends = label.left + label.width - label.text_frame.margin_right
    assert (ends > Inches(2.6), label.left == Inches(1)) == (not is_hemmed_in,) * 2
    assert max(sizes(label)) >= 14


def test_commands_are_not_sent(tmp_path):
    deck, slide = blank_deck(layout=1)
    title, body = slide.placeholders
    title.text, body.text = "Setting up", 'git config --global user.name "Sample Baker"\npip install flour'
    for line in (*title.text_frame.paragraphs, *body.text_frame.paragraphs):
        line.runs[0].font.name = "Consolas"
    deck.save(path := tmp_path / "a.pptx")
    assert texts(path) == ["Setting up"]


@pytest.mark.parametrize("page", [1, 2])
def test_slides_outside_the_range_stay_with_their_notes_and_charts(deck, page):
    options = Options(pages=str(page))
    document = opened(deck, options=options)
    assert (document.page_count, {each.page for each in document.passages}) == (2, {page, None})
    before, after = parts_of(deck), parts_of(translate(deck, options=options))
    changed = {name.split("/")[1] for name in before if before[name] != after[name]}
    assert (
        changed == [{"slides", "notesSlides", "slideLayouts"}, {"slides", "charts", "embeddings", "diagrams"}][page - 1]
    )
    assert sum(before[name] != after[name] for name in before if name.startswith("ppt/slides/")) == 1


def test_a_layout_that_other_slides_show_is_not_translated_for_a_range(deck):
    presentation = pptx.Presentation(deck)
    presentation.slides.add_slide(presentation.slides[0].slide_layout)
    presentation.save(deck)
    assert ("City of Trees",) not in [each.content for each in opened(deck, options=Options(pages="1")).passages]


def test_right_to_left_text_swaps_sides_unless_it_is_centred(deck):
    output = translate(deck, lambda _: ("שלום",), "he")
    settings = select(output, "ppt/slides/slide1.xml", "//a:pPr") + select(output, FIRST, "//a:pPr")
    assert {setting.get("rtl") for setting in settings} == {"1"}
    title, body = pptx.Presentation(output).slides[0].placeholders
    assert [shape.text_frame.paragraphs[0]._p.pPr.get("algn") for shape in (title, body)] == [None, "r"]
    assert set(select(output, FIRST, "//a:rPr/@lang")) == {"he-IL"}


def test_a_link_is_essential(deck):
    presentation = pptx.Presentation(deck)
    link = presentation.slides[0].shapes.title.text_frame.paragraphs[0].add_run()
    link.text, link.hyperlink.address = " here", "notes.txt"
    presentation.save(deck)
    assert opened(deck).passages[0].content[1] == Span(1, (" here",), True)
    assert select(translate(deck), "ppt/slides/slide1.xml", "//a:r[.//a:hlinkClick]/a:t/text()") == [" here"]


def test_a_label_of_two_lines_reaches_the_chart_data(tmp_path):
    deck = write_slides(tmp_path / "deck.pptx", seasons=["Spring\nSunny", "Summer "])
    [data] = [content for name, content in parts_of(translate(deck)).items() if name.endswith(".xlsx")]
    labels = [row[0] for row in openpyxl.load_workbook(io.BytesIO(data)).active.values]
    assert labels == [None, "«Spring»\n«Sunny»", "«Summer» "]
