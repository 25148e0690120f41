"""The review's pages, with the real formats."""

import tempfile
import threading
from contextlib import closing

import docx
import pikepdf
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from surtitle.api import Box, SurtitleError
from surtitle.api.documents import Passage
from surtitle.api.options import Options
from surtitle.app.documents import job_store, new_runner
from surtitle.documents.locating import PageText, Sought
from surtitle.documents.previews import open_pages
from surtitle.documents.review import DocumentReview, Files
from surtitle.documents.spread import GRID, ORIGINAL, TRANSLATION, Spread
from surtitle.layout.libreoffice import find_libreoffice
from tests.documents.test_review import HOUSE, row_of
from tests.support.documents import run, save_pdf
from tests.support.stand_in import StandInService

GARDEN, WATER = "Every school has a garden.", "Water is expensive in summer."
LONG = "The committee will publish its findings when the financial year has ended and the accounts are closed."
needs_libreoffice = pytest.mark.skipif(not find_libreoffice(), reason="LibreOffice is not installed")


def found(page, *passages):
    return [(owner, page[run.start : run.stop]) for owner, run in PageText(page).places(Sought(enumerate(passages)))]


def test_a_passage_is_found_across_hyphens_ligatures_and_capitals():
    assert found("1. THE ﬁnan-\r\ncial year", "The financial year") == [(0, "THE ﬁnan-\r\ncial year")]


def test_a_short_passage_is_found_neither_in_a_long_one_nor_in_a_word():
    assert found(f"{LONG}\nYearly\nYear", "Year", LONG) == [(1, LONG[:-1]), (0, "Year")]


def test_stops_tell_passages_with_the_same_letters_apart():
    assert found("Total:\n\nTotal\n", "Total", "Total:") == [(1, "Total"), (0, "Total")]


def test_a_passage_is_found_around_a_notes_number_and_on_both_its_pages():
    assert [text for _, text in found(LONG.replace("findings", "findings12"), LONG)] == [LONG[:39], LONG[40:-1]]
    assert found(f"Other words.\n{LONG[:44]}\n7", LONG) == [(0, LONG[:44])]
    assert found(f"8\n{LONG[45:]}", LONG) == [(0, LONG[45:-1])]
    assert found("when the financial crisis began", LONG) == []


@given(
    st.lists(
        st.lists(st.sampled_from(["tree", "house", "small", "gardener", "水"]), min_size=1, max_size=9).map(" ".join),
        max_size=6,
    )
)
def test_no_character_belongs_to_two_different_passages(passages):
    places = PageText("\n".join(passages)).places(Sought((each, each) for each in passages))
    characters = [at for _, run in places for at in run]
    assert len(characters) == len(set(characters))
    assert bool(characters) == bool(passages)


@pytest.fixture
def spread_of(services):
    def spread_of_(path, password=None, **order):
        job = run(runner, path, StandInService(), password, **order)
        review = DocumentReview(job, runner, password, [], print)
        sides = (open_pages(review.files, review.rows, translated, threading.Event()) for translated in (False, True))
        return Spread(tuple(sides), review.in_order)

    with closing(job_store(services)) as store:
        runner = new_runner(services, store)
        yield spread_of_


def assert_covers_ink(pages, number, row):
    pixels = pages.draw(number, 500)
    for box in pages.places(number)[row]:
        across, down = pixels.shape[1] / GRID, pixels.shape[0] / GRID
        inside = Box.between(box.x * across, box.y * down, box.right * across, box.bottom * down)
        assert (pixels[inside.slices] < 128).mean() > 0.03


def test_a_locked_turned_and_cropped_pdf_shows_each_passage_on_both_sides(spread_of, tmp_path):
    with pikepdf.open(save_pdf(tmp_path / "open.pdf", [HOUSE], [GARDEN, WATER])) as pdf:
        pdf.pages[1].Rotate, pdf.pages[1].CropBox = 180, [20, 300, 380, 590]
        pdf.pages[1].contents_add(b"-1 0 0 -1 400 900 cm\n", prepend=True)
        pdf.save(tmp_path / "a.pdf", encryption=pikepdf.Encryption(user="sesame", owner="sesame"))
    spread = spread_of(tmp_path / "a.pdf", "sesame")
    assert [spread.at_passage(row) for row in spread.in_order] == [(0, 0), (1, 1), (1, 1)]
    for pages in spread.sides:
        assert_covers_ink(pages, 1, spread.in_order[2])


def test_a_bilingual_pdf_shows_the_translated_page(spread_of, tmp_path):
    spread = spread_of(save_pdf(tmp_path / "a.pdf", [HOUSE], [GARDEN]), bilingual=True)
    assert [spread.at_passage(row) for row in spread.in_order] == [(0, 1), (1, 3)]
    assert [spread.at_page(TRANSLATION, number)[ORIGINAL] for number in range(4)] == [0, 0, 1, 1]


def test_a_sheet_with_both_pages_has_the_passage_twice(spread_of, tmp_path):
    spread = spread_of(save_pdf(tmp_path / "a.pdf", [HOUSE]), options=Options(side_by_side=True))
    boxes = spread.sides[TRANSLATION].places(0)[spread.in_order[0]]
    assert sorted(box.x > GRID / 2 for box in boxes) == [False, True]


@needs_libreoffice
def test_a_word_file_is_drawn_and_leaves_nothing_behind(spread_of, tmp_path, monkeypatch):
    document = docx.Document()
    document.add_paragraph(HOUSE)
    document.add_page_break()
    document.add_paragraph(WATER)
    document.save(tmp_path / "a.docx")
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    spread = spread_of(tmp_path / "a.docx")
    assert spread.at_passage(spread.in_order[1]) == (1, 1)
    for pages in spread.sides:
        assert_covers_ink(pages, 1, spread.in_order[1])
    (stop := threading.Event()).set()
    with pytest.raises(SurtitleError, match="did not finish"):
        open_pages(Files(tmp_path / "a.docx", tmp_path, None, False, False), [], False, stop)
    assert not list(temporary.iterdir())


def test_a_picture_has_the_places_that_its_reading_gave(tmp_path):
    Image.new("RGB", (200, 100), "red").save(path := tmp_path / "a.png")
    row = row_of(HOUSE, "Das Haus")
    row.passages.append(Passage((HOUSE,), "Image", 1, areas=((1, (20, 50, 120, 60)),)))
    pages = open_pages(Files(path, path, None, False, False), [row], False, threading.Event())
    assert (pages.page_of(row, 0), pages.places(0)) == (0, {row: [Box(1000, 5000, 5000, 1000)]})
    assert pages.draw(0, 50).shape == (25, 50, 3) and list(pages.draw(0, 50)[0, 0]) == [0, 0, 255]
