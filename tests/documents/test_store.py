"""What the store of jobs keeps secret, and what outlives its damage."""

import sqlite3
from contextlib import closing

import pytest

from surtitle.api import SurtitleError
from surtitle.app.documents import job_store, new_runner
from surtitle.documents.jobs import JobLine, Order, State, Verdict
from surtitle.documents.review import DocumentReview
from surtitle.documents.store import Claimed
from surtitle.documents.translating import SUBMITTED
from tests.support.documents import HOUSE, MarkerService, run, sentences


def stored_in(home):
    return b"".join(each.read_bytes() for each in home.glob("jobs.db*"))


def test_removal_leaves_no_text(runner, write, home):
    job = run(runner, write("a.txt", "The zeppelin is secret."))
    assert b"zeppelin" in stored_in(home)
    runner.store.remove([job])
    assert b"zeppelin" not in stored_in(home)


def test_a_locked_file_resumes_and_is_edited_but_none_of_it_is_stored_readably(runner, services, write, home):
    path = write(
        "a.pdf", "!locked", "The zeppelin is secret.", "Der zeppelin ist ein Geheimnis, das wir nicht verraten.", HOUSE
    )
    first, second = MarkerService(1, runner.stop.set), MarkerService()
    assert run(runner, path).state is run(runner, path, password="wrong").state is State.NEEDS_PASSWORD
    job = run(runner, path, first, password="sesame")
    runner.store.save_reading(job, "page", '["A scanned zeppelin"]')
    with closing(job_store(services)) as store:
        runner = new_runner(services, store)
        assert run(runner, path, password="wrong").state is State.NEEDS_PASSWORD
        job = run(runner, path, second, password="sesame")
        assert (first.answered[0].scope.private, len(second.answered)) == (True, 2)
        assert store.reading(job, "page") == '["A scanned zeppelin"]'
        assert job.report[0].endswith("already in German. (Line 2)")
        review = DocumentReview(job, runner, "sesame", [], print)
        assert review.edit(review.rows[0], "Der zeppelin ist geheim.") is None
        review.save()
        assert job.output.read_text().startswith("Der zeppelin ist geheim.")
        assert b"zeppelin" not in stored_in(home) and b"sesame" not in stored_in(home)
        store.set_password(job, "a new password")
        assert store.lines(job) == {}


def test_a_job_has_one_owner(runner, write):
    (job,) = runner.store.jobs_for([Order(write("a.txt", HOUSE), "de")])
    with runner.store.claim(job), pytest.raises(Claimed, match=r"a\.txt"), runner.store.claim(job):
        pass


def damage_the_lines(home):
    with closing(sqlite3.connect(home / "jobs.db")) as database, database:
        database.execute("UPDATE lines SET notes = CAST(x'ff' AS TEXT)")


def test_a_job_outlives_a_store_that_is_damaged_while_it_runs(runner, write, home):
    def damage_halfway(progress):
        if 0 < progress.fraction < 1 and not list(home.glob("jobs.damaged-*")):
            damage_the_lines(home)
            runner.store.lines(other)

    path = write("a.txt", *sentences(2 * SUBMITTED))
    first, other = runner.store.jobs_for([Order(path, "de"), Order(path, "fr")])
    runner.store.save_lines(other, [JobLine(HOUSE, HOUSE, "en", Verdict.FAILED)])
    runner.on_progress = damage_halfway
    job = runner.run(first, service := MarkerService(), None, ())
    assert (home / "jobs.damaged-1.db").exists() and runner.store.jobs() == [job, other]
    assert job.output.read_text().count("⟦") == len(service.answered) == len(runner.store.lines(job)) == 2 * SUBMITTED


def test_an_edit_after_damage_keeps_the_other_passages(runner, write, home):
    job = run(runner, write("a.txt", *sentences(3)))
    review = DocumentReview(job, runner, None, [], print)
    damage_the_lines(home)
    review.edit(review.rows[0], "Neu.")
    assert review.save() == "Updated a.de.txt."
    assert job.output.read_text().splitlines() == ["Neu.", *(f"⟦{text}⟧" for text in sentences(3)[1:])]
    assert DocumentReview(job, runner, None, [], print).rows[0].translation == "Neu."
    damage_the_lines(home)
    with pytest.raises(SurtitleError, match=r"a\.txt have been lost"):
        DocumentReview(job, runner, None, [], print)
