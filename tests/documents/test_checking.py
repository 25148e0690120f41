"""The read-back check, on outputs that are damaged on purpose."""

import random
import zipfile

import cv2
import docx
import numpy as np
import openpyxl
import pikepdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from surtitle.api import Passage, Source
from surtitle.api.options import Options
from surtitle.documents.checking.choice import check_for
from surtitle.documents.checking.faults import Problem, Unreadable, Wording
from surtitle.documents.checking.lettering import holds_text
from surtitle.documents.checking.words import Vocabulary, figures_in
from tests.support.pdfs import add_picture, new_pdf, text
from tests.support.slides import Text, draw

ENGLISH, GERMAN = "Sales rose by 70% last year.", "Der Umsatz stieg um 70 %."
PANEL = "0.92 0.95 1 rg 30 180 200 60 re f 0 g\n"
SIGNATURE = text(240, 100, "Kind regards")
AREA = ((1, (40, 197, 195, 210)),)
WORDINGS = [
    Wording(0, Passage((ENGLISH,), "Page 1", 1, areas=AREA), ENGLISH, GERMAN),
    Wording(1, Passage(("Kind regards",), "Page 1", 1, areas=((1, (240, 97, 310, 110)),)), "Kind regards", None),
]
LINES = ["The bakery opens at six on working days", "and closes when the bread has been sold"]


def found(check, output, wordings=WORDINGS, bilingual=False):
    return {(each.problem, each.passages) for each in check.faults(output, wordings, bilingual) if each}


def pdf_faults(folder, after, before="", **page):
    new_pdf(PANEL + text(40, 200, ENGLISH) + SIGNATURE + before, **page).save(folder / "a.pdf")
    new_pdf(PANEL + after, **page).save(folder / "b.pdf")
    return found(check_for(Source(folder / "a.pdf"), ".pdf"), folder / "b.pdf")


@pytest.mark.parametrize("page", [{}, {"Rotate": 90}, {"Rotate": 270, "CropBox": [20, 50, 390, 280]}])
def test_a_sound_page_passes(tmp_path, page):
    assert pdf_faults(tmp_path, text(40, 200, "Der Umsatz stieg", "um 70 %.") + SIGNATURE, **page) == set()


@pytest.mark.parametrize("page", [{}, {"Rotate": 90}])
@pytest.mark.parametrize(
    ("after", "problem"),
    [
        (text(40, 200, GERMAN.replace("70", "7")), Problem.FIGURE_LOST),
        (text(40, 200, GERMAN.replace("%", "")), Problem.FIGURE_LOST),
        (text(40, 200, "70 %."), Problem.NOT_WRITTEN),
        (text(120, 200, GERMAN), Problem.OUTSIDE),
        (text(40, 200, "Der Umsatz stieg") + text(45, 201, "um 70 %."), Problem.OVERLAP),
        ("q 0 0 100 300 re W n\n" + text(40, 200, GERMAN) + "Q\n", Problem.HIDDEN),
        ("0.92 0.95 1 rg\n" + text(40, 200, GERMAN) + "0 g\n", Problem.HIDDEN),
    ],
)
def test_damage_is_laid_to_its_passage(tmp_path, after, problem, page):
    assert pdf_faults(tmp_path, after + SIGNATURE, **page) == {(problem, (0,))}


@pytest.mark.filterwarnings("ignore:This document has 1 form widget")
def test_text_that_runs_into_a_field_leaves_its_box(tmp_path):
    field = pikepdf.Dictionary(Subtype=pikepdf.Name.Widget, Rect=[40, 182, 220, 196])
    after = text(40, 200, "Der Umsatz stieg", "um 70 %.") + SIGNATURE
    assert pdf_faults(tmp_path, after, Annots=[field]) == {(Problem.OUTSIDE, (0,))}


def test_what_else_went_or_moved_is_noticed(tmp_path):
    assert {each for each, _ in pdf_faults(tmp_path, text(40, 200, GERMAN))} == {Problem.MOVED}
    after = text(40, 200, GERMAN) + SIGNATURE + "300 20 40 40 re f"
    assert pdf_faults(tmp_path, after, before="200 20 40 40 re f") == {(Problem.MOVED, ())}


@pytest.mark.parametrize(
    ("left", "is_missed"),
    [
        (text(40, 60, "Payment is due at once"), True),
        (text(40, 60, "Remarks"), True),
        (text(40, 60, "select name from people", font="Mono"), False),
        (text(40, 60, "a) www.example.com/prices 12.50"), False),
        (text(40, 60, "viii xliii"), False),
    ],
)
def test_prose_that_no_passage_had_is_missed(tmp_path, left, is_missed):
    faults = pdf_faults(tmp_path, text(40, 200, GERMAN) + SIGNATURE + left, before=left)
    assert faults == ({(Problem.MISSED, ())} if is_missed else set())


def test_a_paragraph_that_was_erased_and_never_drawn_is_noticed_among_others(tmp_path):
    texts = {ENGLISH: "Der Umsatz stieg, sobald die Filiale fertig war, um 70 %.", "Payment is due.": "Sofort zahlbar."}
    new_pdf(text(40, 200, ENGLISH) + text(40, 100, "Payment is due.")).save(tmp_path / "a.pdf")
    new_pdf(text(40, 200, texts[ENGLISH])).save(tmp_path / "b.pdf")
    areas = AREA, ((1, (40, 97, 195, 110)),)
    wordings = [Wording(at, Passage((old,), areas=areas[at]), old, texts[old]) for at, old in enumerate(texts)]
    faults = found(check_for(Source(tmp_path / "a.pdf"), ".pdf"), tmp_path / "b.pdf", wordings)
    assert faults == {(Problem.NOT_WRITTEN, (1,))}


def test_an_original_that_misstates_its_pages_is_no_reason_to_refuse_the_output(tmp_path):
    new_pdf(SIGNATURE, SIGNATURE).save(output := tmp_path / "b.pdf")
    (tmp_path / "a.pdf").write_bytes(output.read_bytes().replace(b"/Count 2", b"/Count 3"))
    assert found(check_for(Source(tmp_path / "a.pdf"), ".pdf"), output, []) == {(Problem.UNCHECKED, ())}


def test_a_figure_may_follow_its_paragraph_to_the_next_page(tmp_path):
    new_pdf(text(40, 200, "Sales rose by 70%"), text(40, 200, "last year.")).save(tmp_path / "a.pdf")
    new_pdf(text(40, 200, "Der Umsatz stieg"), text(40, 200, "um 70 %.")).save(tmp_path / "b.pdf")
    wording = Wording(0, Passage((ENGLISH,), areas=(*AREA, (2, AREA[0][1]))), ENGLISH, GERMAN)
    assert not found(check_for(Source(tmp_path / "a.pdf"), ".pdf"), tmp_path / "b.pdf", [wording])


def test_only_the_chosen_pages_of_a_bilingual_copy_are_compared(tmp_path):
    other, page = text(40, 200, "This page was not asked for."), text(40, 200, ENGLISH)
    new_pdf(other, page).save(tmp_path / "a.pdf")
    new_pdf(other, page, text(40, 200, GERMAN)).save(tmp_path / "b.pdf")
    check = check_for(Source(tmp_path / "a.pdf", options=Options(pages="2")), ".pdf")
    wordings = [Wording(0, Passage((ENGLISH,), areas=((2, AREA[0][1]),)), ENGLISH, GERMAN)]
    assert not found(check, tmp_path / "b.pdf", wordings, bilingual=True)
    with pytest.raises(Unreadable, match="pages are missing"):
        found(check, tmp_path / "a.pdf", wordings, bilingual=True)


def lettered(lines):
    return draw([Text(line, 20, 30 + 40 * at, 22) for at, line in enumerate(lines)], size=(600, 160))


def test_text_in_a_picture_is_told_from_a_logo_a_chart_and_a_photograph():
    chance, chart = random.Random(1), np.full((160, 600, 3), 255, np.uint8)
    for left in range(10, 590, 12):
        chart[chance.randrange(110, 125) : 150, left : left + 8] = 40
    noise = np.random.default_rng(1).integers(0, 255, (400, 600, 3), np.uint8)
    assert [holds_text(each) for each in (lettered(LINES), 255 - lettered(LINES))] == [True, True]
    assert not any(map(holds_text, (lettered(["Orchard Bakery"]), chart, noise, noise[:1, :1])))


def test_a_page_names_its_picture_of_text(tmp_path):
    picture = "q 300 0 0 80 20 5 cm /Picture Do Q\n"
    for name, words in (("a.pdf", ENGLISH), ("b.pdf", GERMAN)):
        add_picture(new_pdf(picture + text(40, 200, words) + SIGNATURE), lettered(LINES)).save(tmp_path / name)
    assert found(check_for(Source(tmp_path / "a.pdf"), ".pdf"), tmp_path / "b.pdf") == {(Problem.PICTURE_TEXT, ())}


def save_docx(path, texts):
    document = docx.Document()
    for each in texts:
        document.add_paragraph(each)
    document.add_paragraph().add_run("print the whole table").font.name = "Consolas"
    document.save(path)


def save_xlsx(path, texts):
    book = openpyxl.Workbook()
    for at, each in enumerate(texts):
        book.active.append([each, at])
    book.save(path)


def saver(form, start=""):
    return lambda path, texts: path.write_text(start + "".join(map(form.format, texts)), "utf-8")


SAVERS = {
    "docx": save_docx,
    "xlsx": save_xlsx,
    "txt": saver("{}\n\n"),
    "md": saver(
        "- {}\n\n",
        "---\nlayout: long post\n---\n```\nprint the whole table\n```\n::: mermaid\ndraw the big chart\n:::\n",
    ),
    "html": saver("<p>{}</p>", "<pre>print the whole table</pre><p translate=no>Orchard Bakery Limited"),
    "csv": saver("{},1\n", "order_text,count\n"),
    "srt": saver("1\n00:00:01,000 --> 00:00:02,000\n<i>{}</i>\n\n"),
}


@pytest.mark.parametrize("suffix", SAVERS)
@pytest.mark.parametrize(
    ("written", "extra", "faults"),
    [
        (GERMAN, [], set()),
        (GERMAN.replace("70", "7"), [], {(Problem.FIGURE_LOST, (0,))}),
        ("70 %.", [], {(Problem.NOT_WRITTEN, (0,))}),
        (GERMAN, ["Payment is due at once."], {(Problem.MISSED, ())}),
    ],
)
def test_stored_text_is_compared(tmp_path, suffix, written, extra, faults):
    original, output = tmp_path / f"a.{suffix}", tmp_path / "scratch.tmp"
    SAVERS[suffix](original, [ENGLISH, "Kind regards", *extra])
    SAVERS[suffix](output, [written, "Kind regards", *extra])
    assert found(check_for(Source(original), original.suffix), output) == faults


@pytest.mark.parametrize(
    ("suffix", "form"),
    [
        ("rtf", r"{\rtf1{\fonttbl{\f0 Font 70;}}\uc1 \u228 7{\b TEXT}\par{\*\generator 70}}"),
        ("xlf", "<xliff><trans-unit id='1'><source>70%</source><target>TEXT</target></trans-unit></xliff>"),
        ("po", 'msgid "70%"\nmsgstr "TEXT"\n'),
        ("odt", "<document><body><p>TEXT <page-number>70</page-number></p></body></document>"),
    ],
)
def test_figures_are_compared_in_the_other_formats(tmp_path, suffix, form):
    def saved(name, words):
        (path := tmp_path / name).write_text(content := form.replace("TEXT", words))
        if suffix == "odt":
            with zipfile.ZipFile(path, "w") as archive:
                archive.writestr("content.xml", content)
        return path

    check = check_for(Source(saved(f"a.{suffix}", ENGLISH)), f".{suffix}")
    assert found(check, saved("sound", GERMAN)) == set()
    assert {each for each, _ in found(check, saved("damaged", GERMAN.replace("70", "7")))} == {Problem.FIGURE_LOST}


def test_text_that_an_image_still_has_is_missed(tmp_path):
    for name, lines in {"a": LINES, "b": ["Die Bäckerei öffnet werktags um sechs Uhr", ""], "c": []}.items():
        cv2.imwrite(str(tmp_path / f"{name}.png"), lettered([lines[0], LINES[1]] if lines else []))
    check = check_for(Source(tmp_path / "a.png"), ".png")
    assert (found(check, tmp_path / "b.png"), found(check, tmp_path / "c.png")) == ({(Problem.MISSED, ())}, set())


def test_a_figure_that_the_translation_spells_out_is_not_lost(tmp_path):
    save_docx(tmp_path / "a.docx", ["We have 2 ovens.", "2"])
    wordings = [Wording(0, Passage(("We have 2 ovens.",)), "We have 2 ovens.", "Wir haben zwei Öfen.")]
    check = check_for(Source(tmp_path / "a.docx"), ".docx")
    save_docx(tmp_path / "b.docx", ["Wir haben zwei Öfen.", "2"])
    assert not found(check, tmp_path / "b.docx", wordings)
    save_docx(tmp_path / "b.docx", ["Wir haben zwei Öfen.", "3"])
    assert found(check, tmp_path / "b.docx", wordings) == {(Problem.FIGURE_LOST, ())}


def test_a_lost_figure_is_not_laid_to_a_translation_that_is_there(tmp_path):
    SAVERS["srt"](original := tmp_path / "a.srt", [ENGLISH, "Room 70"])
    SAVERS["srt"](output := tmp_path / "b.srt", [GERMAN, "Raum 7"])
    wordings = [WORDINGS[0], Wording(1, Passage(("Room 70",)), "Room 70", "Raum 70")]
    assert found(check_for(Source(original), ".srt"), output, wordings) == {(Problem.FIGURE_LOST, (1,))}


def test_equal_cells_may_be_stored_as_one(tmp_path):
    row = "<table-row><table-cell><p>70</p></table-cell>{}</table-row>"
    cells = {"a": row.format("<table-cell><p>70</p></table-cell>") * 2, "b": row.format(""), "c": ""}
    for name, rows in cells.items():
        with zipfile.ZipFile(tmp_path / name, "w") as archive:
            archive.writestr("content.xml", f"<document><body>{rows}</body></document>")
    check = check_for(Source((tmp_path / "a").rename(tmp_path / "a.ods")), ".ods")
    assert (found(check, tmp_path / "b", []), found(check, tmp_path / "c", [])) == (set(), {(Problem.FIGURE_LOST, ())})


def test_a_very_long_cell_is_read(tmp_path):
    SAVERS["csv"](path := tmp_path / "a.csv", ["70 " * 50_000])
    assert not found(check_for(Source(path), ".csv"), path, [])


WORDS = st.lists(st.text("abcdefgäß", min_size=2, max_size=8), min_size=1, max_size=12)


@settings(derandomize=True, max_examples=60)
@given(WORDS, st.data())
def test_a_vocabulary_has_each_part_of_its_texts_however_it_is_wrapped(words, data):
    start = data.draw(st.integers(0, len(words) - 1))
    known = Vocabulary([" ".join(words)])
    assert known.lacks("\n".join(words[start:]).upper()) == ""
    assert known.lacks(" ".join([*words, "xx", "yy", "zz"])).endswith("xx yy zz")


@settings(derandomize=True, max_examples=60)
@given(st.integers(0, 10**9), st.sampled_from(".  '"))
def test_separators_do_not_change_a_figure(number, separator):
    assert figures_in(f"€{number:,}") == figures_in(f"{number:,} €".replace(",", separator))
    assert figures_in(str(number)) != figures_in(f"{number}0")


@pytest.mark.parametrize(("rest", "faults"), [("ery/hours", set()), ("erei/Zeiten", {(Problem.ADDRESS_CHANGED, (0,))})])
def test_a_wrapped_address_must_still_be_its_links(tmp_path, rest, faults):
    action = pikepdf.Dictionary(S=pikepdf.Name.URI, URI="https://example.org/bakery/hours")
    links = [pikepdf.Dictionary(Subtype=pikepdf.Name.Link, Rect=[40, 182, 220, 210], A=action)]
    old, new = ("See https://example.org/bak", "ery/hours"), ("Siehe https://example.org/bak", rest)
    for name, lines in (("a.pdf", old), ("b.pdf", new)):
        new_pdf(text(40, 200, *lines), Annots=links).save(tmp_path / name)
    passage = Passage((" ".join(old),), "Page 1", 1, areas=((1, (40, 182, 220, 210)),))
    wordings = [Wording(0, passage, " ".join(old), " ".join(new))]
    assert found(check_for(Source(tmp_path / "a.pdf"), ".pdf"), tmp_path / "b.pdf", wordings) == faults


def test_the_rest_of_an_address_is_no_missed_text(tmp_path):
    lines = "https://example.org/bak", "ery/opening-hours"
    new_pdf(text(40, 200, *lines)).save(path := tmp_path / "a.pdf")
    passage = Passage((address := "".join(lines),), "Page 1", 1, areas=((1, (40, 182, 220, 210)),))
    assert found(check_for(Source(path), ".pdf"), path, [Wording(0, passage, address, None)]) == set()
