"""The review and a job's options in the real window, with the real formats and a stand-in for the model."""

import pypdfium2
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QLineEdit, QSpinBox

from surtitle.api.options import Options
from surtitle.documents.jobs import State
from tests.documents.test_previews import GARDEN, HOUSE, WATER
from tests.support.documents import MarkerService, save_docx, save_pdf, sentences
from tests.support.stand_in import StandInService, lengthened
from tests.support.window import PATIENCE, buttons, drop, into
from tests.ui.test_documents import choose, retype


@pytest.fixture
def window(home_with_starter, open_window):
    window = open_window()
    into(window, "German")
    window.show_page("Documents")
    window.core.documents.queue.use(StandInService())
    return window


@pytest.fixture
def until(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)


@pytest.fixture
def review_of(window, press, until):
    def open_(path):
        page = window.documents_page
        page.add([path])
        press(page, "Review")
        until(lambda: page.review.pages.drawn and not page.review.pages.is_busy)
        return page.review

    return open_


def texts_in(path):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path.read_bytes())]


def click_on(qtbot, pane, row):
    qtbot.mouseClick(pane.sheet, Qt.MouseButton.LeftButton, pos=pane.sheet.rectangles(row)[0].center().toPoint())


def test_a_passage_and_its_place_choose_each_other_and_an_edit_is_drawn(review_of, until, qtbot, tmp_path):
    review = review_of(save_pdf(tmp_path / "a.pdf", [HOUSE], [GARDEN, "", "", "", WATER]))
    pages, (_, garden, water) = review.pages, review.table.rows
    left, right = pages.panes
    review.table.selectRow(2)
    until(lambda: pages.drawn.numbers == (1, 1))
    for pane in pages.panes:
        (place,) = pane.sheet.rectangles(pane.sheet.marked)
        assert pane.sheet.marked is water
        assert pane.viewport().rect().contains(place.toRect().translated(pane.sheet.pos()))
    review.search.setText("house")
    until(lambda: len(review.table.rows) == 1 and pages.drawn.numbers == (0, 0))
    pages.number.setValue(2)
    until(lambda: pages.drawn.numbers == (1, 1))
    click_on(qtbot, left, garden)
    assert (review.table.current, review.editor.wording) == (garden, lengthened(GARDEN))
    before, width = right.sheet.image, right.sheet.rectangles(garden)[0].width()
    retype(review, "Garten.")
    buttons(review)["Save the edit"].click()
    until(lambda: right.sheet.image != before)
    assert pages.drawn.numbers == (1, 1) and right.sheet.rectangles(garden)[0].width() < width / 2
    pages.panes[0].zoomed.emit(1)
    until(lambda: right.sheet.width() > 1.4 * right.viewport().width())


def test_a_text_file_flows_over_pages_and_says_so(review_of, until, qtbot, tmp_path):
    (tmp_path / "a.txt").write_text("\n\n".join(sentences(60)))
    review = review_of(tmp_path / "a.txt")
    pages = review.pages
    assert (pages.note.text(), pages.number.text()) == ("Only the text is shown, without its layout.", "1 / 3")
    pages.panes[1].verticalScrollBar().setValue(10**6)
    assert pages.panes[0].verticalScrollBar().value() == pages.panes[1].verticalScrollBar().value() > 0
    qtbot.keyClick(pages.panes[1], Qt.Key.Key_PageDown)
    until(lambda: pages.drawn.numbers == (1, 1))
    click_on(qtbot, pages.panes[1], review.table.rows[26])
    assert review.table.current.source == sentences(60)[26]
    controls = [
        each
        for kind in (QAbstractButton, QLineEdit, QSpinBox, QAbstractScrollArea)
        for each in review.findChildren(kind)
    ]
    ours = [each for each in controls if each.isVisible() and each.focusPolicy() & Qt.FocusPolicy.TabFocus]
    assert all(each.accessibleName() or each.text() for each in ours)


def test_without_libreoffice_the_passages_are_shown(review_of, tmp_path, monkeypatch):
    monkeypatch.setattr("surtitle.documents.previews.find_libreoffice", lambda: None)
    review = review_of(save_docx(tmp_path / "a.docx", HOUSE))
    assert "Install LibreOffice" in review.pages.note.text()
    assert review.pages.panes[1].sheet.rectangles(review.table.current)


def test_words_are_replaced_one_by_one_and_all_and_a_passage_is_left(window, review_of, holds, press, tmp_path):
    window.core.documents.queue.use(MarkerService())
    (tmp_path / "a.txt").write_text("The house is a big house.\n\nOur House is a small house.\n")
    review, output = review_of(tmp_path / "a.txt"), tmp_path / "a.de.txt"
    press(review, "Replace…")
    review.search.setText("house")
    review.replacing.replacement.setText("greenhouse")
    for name in ("Replace", "Replace", "Next", "Replace"):
        press(review, name)
    holds(output, "⟦The greenhouse is a big greenhouse.⟧\n\n⟦Our House is a small greenhouse.⟧\n")
    review.replacing.match_case.setChecked(True)
    review.replacing.replacement.setText("")
    press(review, "Replace all")
    holds(output, "⟦The green is a big green.⟧\n\n⟦Our House is a small green.⟧\n")
    press(review, "Undo")
    review.table.selectRow(0)
    press(review, "Leave this as it is")
    holds(output, "The house is a big house.\n\n⟦Our House is a small greenhouse.⟧\n")
    press(review, "Use the translation")
    holds(output, "⟦The greenhouse is a big greenhouse.⟧\n\n⟦Our House is a small greenhouse.⟧\n")


def test_what_is_typed_while_all_are_being_replaced_is_kept(window, review_of, holds, tmp_path):
    window.core.documents.queue.use(MarkerService())
    (tmp_path / "a.txt").write_text("The house is big.\n\nOur house is small.\n")
    review = review_of(tmp_path / "a.txt")
    review.search.setText("house")
    review.replacing.replacement.setText("hut")
    review.replacing._replace_all()  # With no turn of the event loop, which would bring its result.
    review.editor.selectAll()
    review.editor.insertPlainText("My house.")
    holds(tmp_path / "a.de.txt", "My hut.\n\n⟦Our hut is small.⟧\n")


def test_a_review_goes_out_and_is_dropped_back(window, review_of, holds, press, until, tmp_path):
    (tmp_path / "a.txt").write_text(f"{HOUSE}\n\n{WATER}\n")
    review, path = review_of(tmp_path / "a.txt"), tmp_path / "review.xlf"
    review.export_file(path)
    until(lambda: review.status.text() == "Saved 2 passages in review.xlf.")
    path.write_text(path.read_text().replace(lengthened(HOUSE), "Das Häuschen.").replace(WATER, "Tea is cheap."))
    drop(window, path)
    press(window.banners, "Import")
    holds(tmp_path / "a.de.txt", f"Das Häuschen.\n\n{lengthened(WATER)}\n")
    assert window.banners.messages[-1:] == [
        "Skipped 1 unit of review.xlf: the original has no such text. no. 2 “Tea is cheap.”"
    ]
    until(lambda: window.core.services.memory.correction(HOUSE, "en", "de") == "Das Häuschen.")


def test_a_job_is_run_again_with_a_page_range(window, press, until, qtbot, tmp_path):
    page, output = window.documents_page, tmp_path / "a.de.pdf"
    page.add([save_pdf(tmp_path / "a.pdf", [HOUSE], [GARDEN])])
    until(lambda: "Review" in buttons(page))
    assert not {"Apply", "Encoding"} & buttons(page).keys()
    qtbot.keyClicks(page.panel.pages, "2-1\r")
    assert "is not a range of pages" in window.banners.messages[-1]
    page.panel.pages.clear()
    qtbot.keyClicks(page.panel.pages, "2")
    press(page, "Apply")
    until(lambda: page.table.model().index(0, 0).data() == "a.pdf · pages 2" and "Review" in buttons(page))
    assert texts_in(output) == [HOUSE, lengthened(GARDEN)]


def test_a_job_is_run_again_in_another_encoding(window, holds, until, tmp_path):
    page = window.documents_page
    window.core.documents.queue.use(MarkerService())
    (tmp_path / "a.txt").write_bytes("The café is open all day.\n".encode("cp1252"))
    page.add([tmp_path / "a.txt"])
    until(lambda: "Review" in buttons(page))
    choose(page.panel.encodings, "Greek (Windows-1253)")
    holds(tmp_path / "a.de.txt", "⟦The cafι is open all day.⟧\n")
    assert not page.panel.pages.isVisible()


def test_remembered_options_reach_only_the_files_that_heed_them(window, until, tmp_path):
    page, queue = window.documents_page, window.core.documents.queue
    for text in (
        "A PDF comes back as a Word file",
        "A PDF comes back with each page beside its original",
        "Translate subtitles cue by cue",
    ):
        choose(page.options.more.menu(), text)
    assert page.options.more.text() == "More (2 on)"
    (tmp_path / "a.txt").write_text(HOUSE)
    (tmp_path / "a.srt").write_text(f"1\n00:00:01,000 --> 00:00:03,000\n{HOUSE}\n")
    page.add([save_pdf(tmp_path / "a.pdf", [HOUSE]), tmp_path / "a.srt", tmp_path / "a.txt"])
    until(lambda: [job.state for job in queue.jobs] == [State.DONE] * 3)
    assert [job.order.options for job in queue.jobs] == [
        Options(side_by_side=True),
        Options(cue_by_cue=True),
        Options(),
    ]
