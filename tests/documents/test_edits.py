"""An edit goes into the store and into the output."""

import threading

from surtitle.documents.jobs import State
from surtitle.documents.review import DocumentReview
from tests.support.documents import LineDocument, MarkerService, run, sentences


def test_an_edit_updates_the_output_unless_the_user_has_changed_it(runner, write):
    path = write("a.txt", "We *like* it.", "42", "This will fail.")
    job, saved = run(runner, path, MarkerService(fails=lambda text: "fail" in text)), []
    review = DocumentReview(job, runner, None, [], saved.append)
    assert [row.translation for row in review.rows] == ["This will fail.", "⟦We like it.⟧"]
    correction = review.edit(review.rows[1], "Wir mögen es.")
    assert (correction.source, correction.translation) == ("We <g1>like</g1> it.", "Wir <g1>mögen</g1> es.")
    assert review.save() == "Updated a.de.txt."
    assert job.output.read_text() == "Wir *mögen* es.\n42\nThis will fail.\n"
    job.output.write_text("mine")
    review.edit(review.rows[0], "Das scheitert.")
    assert "has been changed" in review.save()
    assert (job.output.read_text(), saved[-1].state) == ("mine", State.OUTPUT_EXISTS)


def test_an_edit_is_stored_while_an_earlier_one_is_still_being_written(runner, write, monkeypatch, qtbot):
    job, writing, may_end = run(runner, write("a.txt", *sentences(2))), threading.Event(), threading.Event()
    review = DocumentReview(job, runner, None, [], print)
    monkeypatch.setattr(LineDocument, "write", lambda *_: (writing.set(), may_end.wait(60), [])[2])
    try:
        for row in review.rows:
            review.edit(row, "Neu.")
            threading.Thread(target=review.save).start()
            writing.wait(60)
        qtbot.waitUntil(lambda: {line.translation for line in runner.store.lines(job).values()} == {"Neu."})
        assert runner.store.find(job.id).state is State.WAITING
    finally:
        may_end.set()
