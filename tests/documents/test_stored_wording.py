"""What is withheld stays the original, and what is stored is not translated again."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
import typer

from surtitle.api import Fix, Notice
from surtitle.cli.jobs import work_through
from surtitle.documents.jobs import Order, State, Verdict
from surtitle.documents.review import DeckReview, DocumentReview
from surtitle.translation.results import Finding, Result, Severity
from surtitle.translation.scheduler import EngineState
from surtitle.translation.service import TranslationService
from tests.support.documents import HOUSE, MarkerService, run, wordings_of
from tests.support.scripted_engine import ScriptedEngine, config

LOOPS = ["This one will loop.", "That one will loop too."]


class Withholding(MarkerService):
    def submit(self, segments, listener):
        def withhold(translation):
            if "loop" in (text := translation.segment.text):
                result = Result(text, (Finding("loop", Severity.CRITICAL, f"It repeats “{text}”."),))
                translation = replace(translation, result=result, error=Notice(f"{len(text)} went wrong."))
            listener(translation)

        super().submit(segments, withhold)

    load = close = lambda self: None


def test_a_withheld_passage_stays_and_is_marked_in_the_report_and_the_review(runner, write):
    service = Withholding()
    service.status = replace(service.status, state=EngineState(failed=True))
    job = run(runner, path := write("a.txt", HOUSE, *LOOPS), service)
    assert job.output.read_text().splitlines() == [f"⟦{HOUSE}⟧", *LOOPS]
    assert (job.state, job.flagged, job.retryable, job.unsupported) == (State.DONE, 2, 0, 2)
    (remark,) = job.report
    assert remark.startswith("2 passages not translated: The model's answer was not fit") and "(Line 3)" in remark
    first = DocumentReview(job, runner, None, [], print).rows[0]
    assert (first.line.verdict, first.translation) == (Verdict.WITHHELD, LOOPS[0])
    assert "It repeats" in first.line.notes[1]
    job = run(runner, path, another := MarkerService())
    assert ([each.text for each in another.answered], job.report) == (LOOPS, ())


def test_a_loop_is_never_written(runner, write):
    engine = ScriptedEngine(lambda prompt: "- " * 80 if "loop" in prompt else "Das Haus ist klein.")
    with closing(TranslationService(config(), print, start_engine=engine.start)) as service:
        job = run(runner, write("a.txt", HOUSE, *LOOPS), service, source="en")
    assert job.output.read_text().splitlines() == ["Das Haus ist klein.", *LOOPS]
    assert (job.flagged, job.retryable, len(job.report)) == (2, 0, 1)


def test_a_file_that_is_withheld_whole_is_refused_without_quoting_it(runner, write):
    job = run(runner, write("a.pdf", "!locked", *LOOPS), Withholding(), password="sesame")
    assert job.message == "Nothing in a.pdf could be translated. The model's answer was not fit to use."
    assert runner.failure.fixes == (Fix.CHOOSE_MODEL,) and not job.output.exists()


def test_a_deck_has_no_wording_for_a_withheld_passage(runner, services, write):
    job = run(runner, write("talk.pptx", HOUSE, LOOPS[0]), Withholding(), deck=True)
    assert wordings_of(runner) == [f"⟦{HOUSE}⟧", ""]
    assert DeckReview(runner.decks.decks()[0], runner, services.memory, job, print).rows[0].line.verdict.failed


def test_the_command_fails_for_the_engine_and_not_for_a_withheld_passage(runner, services, write, capsys):
    services.start_translation = lambda config: Withholding(fails=lambda text: "fail" in text)
    work_through(services, [Order(write("a.txt", HOUSE, *LOOPS), "de")], config(), None)
    (remark,) = capsys.readouterr().err.splitlines()
    assert remark.startswith("a.de.txt: 2 passages not translated")
    with pytest.raises(typer.Exit):
        work_through(services, [Order(write("b.txt", HOUSE, "This will fail."), "de")], config(), None)


@pytest.mark.parametrize("state", ["waiting", "done"])
def test_a_job_as_the_first_release_stored_it_keeps_its_wording_under_any_prompt(runner, write, home, state):
    stored = {HOUSE: ("Ein Häuschen.", "translated"), "It has rooms.": ("Zimmer.", "critical")}
    path = write("a.txt", *stored, "The garden is green.")
    order = {"path": str(path), "target": "de", "source": "en", "folder": None, "name": "", "bilingual": False}
    record = {"order": order | {"columns": [], "deck": False, "command": ""}, "id": "old", "state": state}
    runner.store.jobs_for([])
    with closing(sqlite3.connect(home / "jobs.db")) as database, database:
        database.execute("INSERT INTO jobs VALUES (1, 'old', ?)", (json.dumps(record),))
        rows = [(text, *line) for text, line in stored.items()]
        database.executemany("INSERT INTO lines VALUES ('old', ?, ?, 'en', ?, '', NULL, NULL)", rows)
    engine = ScriptedEngine(lambda prompt: "Der Garten ist grün.")
    with closing(TranslationService(config(), print, start_engine=engine.start)) as service:
        job = run(runner, path, service, source="en")
    assert (job.id, len(engine.jobs)) == ("old", 1)
    assert job.output.read_text() == "Ein Häuschen.\nZimmer.\nDer Garten ist grün.\n"


def test_a_stored_job_keeps_the_templates_of_its_messages(runner, write):
    job = run(runner, write("a.txt", HOUSE, *LOOPS), Withholding())
    stored, line = runner.store.find(job.id), runner.store.lines(job)[LOOPS[0]]
    assert stored.report[0].template == "{n:,} passage(s) not translated: {reason} {examples}"
    assert stored.report[0].arguments["reason"].template == line.cause.template == line.notes[0]
    failed = run(runner, write("b.txt", *LOOPS), Withholding())
    assert runner.store.find(failed.id).message.arguments["name"] == "b.txt"


def test_the_english_of_the_first_release_still_shows(runner, write, home):
    job = run(runner, write("a.txt", HOUSE, *LOOPS), Withholding())
    with closing(sqlite3.connect(home / "jobs.db")) as database, database:
        database.execute("UPDATE lines SET notes = NULL, note = 'Not fit.' || char(10) || '[1] {x} repeats.'")
        database.execute("""UPDATE jobs SET record = json_set(record, '$.report', json('["A {b}."]'))""")
    line = runner.store.lines(job)[LOOPS[0]]
    assert (line.cause, line.notes[1:]) == ("Not fit.", ("[1] {x} repeats.",))
    assert runner.store.find(job.id).report == ("A {b}.",)
