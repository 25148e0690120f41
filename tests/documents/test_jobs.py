"""A job from its file to its report, with failures and interruptions."""

import os

import pytest

from surtitle.api import Priority
from surtitle.api.documents import MOST_BYTES
from surtitle.documents.jobs import JobLine, State, Verdict
from surtitle.documents.report import doubts_about
from surtitle.documents.translating import SUBMITTED
from tests.support.documents import HOUSE, MarkerService, run, sentences


def names_beside(path):
    return sorted(each.name for each in path.parent.iterdir())


def test_repeated_text_is_translated_once_and_the_rest_is_reported(runner, write):
    german = "Wir haben dieses Jahr zwei neue Büros eröffnet."
    path, service = (
        write("a.TXT", "!chart", HOUSE, f" *{HOUSE}*", "We *like* the house and the garden.", "42", "read_me", german),
        MarkerService(),
    )
    job = run(runner, path, service)
    assert job.output.read_text().splitlines() == [
        f"⟦{HOUSE}⟧",
        f" *⟦{HOUSE}⟧*",
        "⟦We *like* the house and the garden.⟧",
        "42",
        "read_me",
        german,
    ]
    assert names_beside(path) == ["a.TXT", "a.de.TXT"]
    first = service.answered[0]
    assert [each.text for each in service.answered].count(HOUSE) == 1
    assert (first.priority, first.scope.topic, first.scope.lasting) == (Priority.DOCUMENTS, HOUSE, True)
    done, chart = job.report
    assert chart == "Chart 1: Its text is a picture."
    assert "already in German" in done


@pytest.mark.parametrize(
    ("name", "lines", "cause"),
    [
        ("empty.txt", [], "is empty"),
        ("a.exe", [HOUSE], ".exe files are not supported"),
        ("README", [HOUSE], "does not say what it is"),
        ("damaged.docx", ["!damaged"], "may be damaged"),
        ("tight.txt", ["!unwritable", HOUSE], "no room in the box"),
        ("figures.txt", ["!chart", "42", " "], "no text to translate. Chart 1"),
        ("german.txt", ["Wir haben dieses Jahr zwei neue Büros eröffnet."], "already in German. If that is not"),
        ("down.txt", ["The server will fail on this."], "could be translated. The server is down."),
    ],
)
def test_bad_input_is_named_and_leaves_no_output(runner, write, name, lines, cause):
    path = write(name, *lines)
    job = run(runner, path, MarkerService(fails=lambda text: "fail" in text))
    assert job.state is State.FAILED
    assert name in job.message and cause in job.message
    assert names_beside(path) == [name]


def test_a_file_that_is_too_large_or_missing_is_refused(runner, write):
    os.truncate(path := write("big.txt"), MOST_BYTES + 1)
    assert run(runner, path).message == "big.txt is too large. The limit is 500 MB."
    assert "gone.txt: No such file" in run(runner, path.with_name("gone.txt")).message


def test_an_interrupted_job_repeats_no_finished_work(runner, write):
    path, first, second = write("a.txt", *sentences(600)), MarkerService(50, runner.stop.set), MarkerService()
    job = run(runner, path, first)
    assert (job.state, round(job.fraction, 2), names_beside(path)) == (State.WAITING, 0.08, ["a.txt"])
    assert len(first.answered + first.unanswered) == SUBMITTED
    assert first.cancelled == set(first.unanswered)
    path.with_name(f".surtitle-{job.id}.tmp").write_text("left by a kill")
    assert run(runner, path, second).output.read_text().count("⟦") == 600
    assert [each.text for each in first.answered + second.answered] == sentences(600)
    assert names_beside(path) == ["a.de.txt", "a.txt"]


def test_a_changed_original_is_noticed(runner, write):
    run(runner, path := write("a.txt", *sentences(9)), MarkerService(5, runner.stop.set))
    write("a.txt", HOUSE, *sentences(2))
    job = run(runner, path, service := MarkerService())
    assert [each.text for each in service.answered] == [HOUSE]
    assert len(runner.store.lines(job)) == job.output.read_text().count("⟦") == 3
    assert "had changed" in job.report[0]


def test_an_original_that_changes_during_the_job_is_read_again(runner, write):
    service = MarkerService(fails=lambda text: not write("a.txt", "The garden is green."))
    assert run(runner, write("a.txt", HOUSE), service).output.read_text() == "⟦The garden is green.⟧\n"


def test_failed_passages_are_reported_and_tried_again(runner, write):
    path = write("a.txt", HOUSE, "This will fail.")
    job = run(runner, path, MarkerService(fails=lambda text: "fail" in text))
    assert job.retryable == 1
    assert job.report == ("1 passage not translated: The server is down. “This will fail.” (Line 2)",)
    job = run(runner, path, service := MarkerService())
    assert (job.retryable, job.report, len(service.answered), job.output.read_text().count("⟦")) == (0, (), 1, 2)


def test_a_command_names_the_first_flagged_passages():
    lines = [
        JobLine("12 trees", f"<g1>{count}</g1> Bäume", "en", Verdict.CRITICAL, ("12 is lost.",)) for count in range(7)
    ]
    doubts = doubts_about([JobLine("a", "a", "en", Verdict.FAILED), JobLine("a", "b", "en", Verdict.MINOR), *lines])
    assert doubts[::5] == ["Check “0 Bäume”: 12 is lost.", "The checks flagged 2 more passages."]
