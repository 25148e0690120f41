import os
import sqlite3
import threading
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from surtitle.api import Priority, SurtitleError
from surtitle.api.documents import MOST_BYTES, Span, Speech
from surtitle.app.documents import job_store, new_runner
from surtitle.documents.formats import known_suffixes
from surtitle.documents.inputs import orders_for
from surtitle.documents.jobs import JobLine, Order, State, Verdict
from surtitle.documents.readings import Readers, Readings
from surtitle.documents.report import doubts_about
from surtitle.documents.review import DeckReview, DocumentReview
from surtitle.documents.runner import Runner
from surtitle.documents.store import Claimed
from surtitle.documents.translating import SUBMITTED
from surtitle.engines.plugins import Plugins
from surtitle.models.languages import LANGUAGES
from surtitle.screen.pictures import ReadPicture
from surtitle.translation.memory.store import Entry
from tests.support.documents import LineDocument, MarkerService, run, sentences
from tests.support.slides import bullet_slide

HOUSE = "The house is small."


def with_ears(runner, recording):
    return Runner(runner.store, runner.decks, Plugins(), Readers(None, recording, None))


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


def test_nothing_is_replaced_unasked_and_an_original_never(runner, write):
    path, output, service = write("a.txt", HOUSE), write("a.de.txt", "mine"), MarkerService()
    assert run(runner, path, service).state is State.OUTPUT_EXISTS
    assert (output.read_text(), service.answered) == ("mine\n", [])
    batch = runner.store.jobs_for([Order(output, "de")])
    assert "is an original" in run(runner, path, force=True, others=batch).message
    assert "is an original" in run(runner, path, force=True, name="a.txt").message
    done = run(runner, path, force=True)
    assert (output.read_text(), path.read_text()) == (f"⟦{HOUSE}⟧\n", f"{HOUSE}\n")
    twin = run(runner, write("sub/a.txt", "Another house."), force=True, others=[done], folder=path.parent)
    assert twin.state is State.NAME_TAKEN and "it is the translation of" in twin.message


def test_a_file_that_appears_during_the_job_is_not_replaced(runner, write):
    job = run(runner, write("a.txt", HOUSE), MarkerService(fails=lambda text: not write("a.de.txt", "mine")))
    assert (job.state, job.output.read_text()) == (State.OUTPUT_EXISTS, "mine\n")


def test_leave_to_replace_holds_only_for_the_file_that_was_there(runner, write):
    path, output = write("a.txt", *sentences(3)), write("a.de.txt", "old")
    job = run(runner, path, MarkerService(1, runner.stop.set), force=True)
    output.write_text("a day's work")
    runner.stop.clear()
    assert runner.run(job, MarkerService(), None, ()).state is State.OUTPUT_EXISTS
    assert output.read_text() == "a day's work"
    output.write_text("old\n")
    assert runner.run(job, MarkerService(), None, ()).state is State.DONE


def test_a_place_that_cannot_be_written_is_refused_before_any_work(runner, write):
    path, service = write("a.txt", HOUSE), MarkerService()
    assert "a.txt is read-only or not a folder" in run(runner, path, service, folder=path / "out").message
    os.mkfifo(pipe := path.with_name("a.de.txt"))
    assert "not a file" in run(runner, path, service, force=True).message
    assert (pipe.is_fifo(), service.answered) == (True, [])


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


def test_a_locked_deck_says_that_it_is_stored_unlocked(runner, write):
    job = run(runner, write("a.pdf", "!locked", HOUSE), password="sesame", deck=True)
    assert "stored unlocked" in job.report[0]


def test_a_job_has_one_owner(runner, write):
    (job,) = runner.store.jobs_for([Order(write("a.txt", HOUSE), "de")])
    with runner.store.claim(job), pytest.raises(Claimed, match=r"a\.txt"), runner.store.claim(job):
        pass


def test_a_recording_resumes_at_a_pause_and_is_heard_once_for_all_targets(runner, write):
    times, path, starts, shares = (0, 3, 6, 8, 11), write("talk.mp3", "!recording"), [], []
    speech = [Speech(start, start + 2, text) for start, text in zip(times, sentences(5), strict=True)]

    def recording(path, language, after, stop):
        starts.append(after)
        rest = [each for each in speech if each.start >= after]
        yield rest if after else rest[:4], 20
        if not after:
            stop.set()

    first = with_ears(runner, recording)
    first.on_progress = lambda progress: shares.append((progress.stage, progress.fraction))
    assert (run(first, path).state, shares[-1]) == (State.WAITING, ("Listening", 0.5))
    jobs = [run(with_ears(runner, recording), path, target=code) for code in ("de", "fr")]
    assert {job.output.read_text() for job in jobs} == {"".join(f"⟦{text}⟧\n" for text in sentences(5))}
    assert starts == [0, 5]


def test_a_picture_is_read_once_and_drawn_the_same_from_the_store(runner, services, ocr, write):
    services._ocr, pixels = ocr, bullet_slide("Good morning", ["The house is small"])
    fresh, (job,) = services.picture_reader(None)(pixels), runner.store.jobs_for([Order(write("a.png"), "de")])
    for reader in (lambda _: lambda _: fresh, None):
        readers = Readers(reader, None, lambda pixels, blocks, _: ReadPicture(pixels, blocks))
        readings = Readings(job, "", runner.store, readers, runner.stop, print)
        drawings = [each.draw(["Moin", "Klein"], LANGUAGES["de"]) for each in (fresh, readings.read_picture(pixels))]
        assert np.array_equal(*drawings)


def test_a_folder_keeps_its_structure_and_skips_what_is_not_an_original(write):
    wanted = ["a.txt", "film.en.srt", "sub/b.docx"]
    for name in (*wanted, "a.de.txt", "a.ro.txt", ".hidden.txt", ".git/c.txt", "~$b.docx", "x.exe", "out/d.txt"):
        write(f"docs/{name}", HOUSE)
    root, notices = write("docs/a.txt", HOUSE).parent, []
    orders = list(
        orders_for(
            [root], ["de", "fr"], Order(Path(), "de", folder=root / "out"), known_suffixes(Plugins()), notices.append
        )
    )
    assert [order.path for order in orders[::2]] == [root / name for name in wanted]
    assert (orders[-1].folder, orders[-1].target) == (root / "out/docs/sub", "fr")
    assert "x.exe" in notices[0].message and "a.de.txt, a.ro.txt" in notices[1].message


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


def test_a_deck_is_stored_and_edited_without_its_file(runner, services, write):
    picture = SimpleNamespace(blocks=[], texts=["The pipes are new."])
    runner = Runner(
        runner.store, runner.decks, Plugins(), Readers(lambda _: lambda _: picture, None, lambda *_: picture)
    )
    path = write("talk.pptx", "!picture", "We *like* {1}.", "Note: speak up.", f"• {HOUSE}")
    job = run(runner, path, deck=True)
    (deck,) = runner.decks.decks()
    lines = runner.decks.lines(deck.id, "de")
    assert [(line.page, line.translation) for line in lines] == [
        (1, "⟦We like {1}.⟧"),
        (1, "⟦The pipes are new.⟧"),
        (3, f"⟦{HOUSE}⟧"),
    ]
    assert names_beside(path) == ["talk.pptx"]
    path.unlink()
    runner.store.remove([job])
    review = DeckReview(deck, runner, services.memory, None, print)
    review.edit(review.rows[0], "Wir mögen {1}.")
    review.save()
    edited = runner.decks.lines(deck.id, "de")
    assert (edited[0].translation, edited[1:]) == ("Wir mögen {1}.", lines[1:])
    assert (edited[0].content, edited[0].marked) == (("We ", Span(1, ("like",)), " {1}."), "Wir <g1>mögen</g1> {2}.")
    assert "is not a deck" in run(runner, write("a.txt", HOUSE), deck=True).message


def test_a_recording_in_the_target_language_is_written_down_and_a_silent_one_is_refused(runner, write):
    def hearing(*speech):
        return with_ears(runner, lambda *_: (([each], 9) for each in speech))

    path = write("talk.mp3", "!recording")
    assert run(hearing(), path).message == "No speech was heard in talk.mp3."
    job = run(hearing(Speech(0, 1, HOUSE)), path, target="en")
    assert job.output.read_text() == f"{HOUSE}\n"
    assert "already in English" in job.report[0]


def test_a_review_opens_while_another_file_of_its_kind_is_being_read(runner, write):
    job, reviews = run(runner, write("a.mp3", HOUSE)), []

    def recording(*_):
        opening = threading.Thread(target=lambda: reviews.append(DocumentReview(job, runner, None, [], print)))
        opening.start()
        opening.join(30)
        yield [Speech(0, 1, HOUSE)] * len(reviews), 9

    runner.forget()
    assert run(with_ears(runner, recording), write("b.mp3", "!recording")).state is State.DONE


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


def wordings_of(runner):
    return [line.translation for line in runner.decks.lines(runner.decks.decks()[0].id, "de")]


@pytest.mark.parametrize("keeps_its_job", [True, False])
def test_a_decks_failed_passage_can_be_edited(runner, services, write, keeps_its_job):
    path, saved = write("talk.pptx", HOUSE, "This will fail."), []
    job = run(runner, path, MarkerService(fails=lambda text: "fail" in text), deck=True)
    assert (wordings_of(runner), job.flagged) == ([f"⟦{HOUSE}⟧", ""], 1)
    review = DeckReview(runner.decks.decks()[0], runner, services.memory, job if keeps_its_job else None, saved.append)
    assert (review.rows[0].source, review.rows[0].line.verdict) == ("This will fail.", Verdict.FAILED)
    assert review.edit(review.rows[0], "Das geht.") == Entry("This will fail.", "en", "de", "Das geht.")
    review.save()
    assert wordings_of(runner) == [f"⟦{HOUSE}⟧", "Das geht."]
    assert [(each.flagged, each.retryable) for each in saved] == [(0, 0)] * keeps_its_job


def test_preparing_again_loses_no_wording_to_a_failure_or_to_an_open_review(runner, services, write):
    job = run(runner, path := write("talk.pptx", HOUSE, "This may fail."), deck=True)
    (deck,) = runner.decks.decks()
    review = DeckReview(deck, runner, services.memory, None, print)
    runner.store.remove([job])
    write("talk.pptx", HOUSE, "This may fail.", "The slide is new.")
    run(runner, path, MarkerService(fails=lambda text: "fail" in text), deck=True)
    review.edit(review.rows[0], "Klein.")
    review.save()
    assert wordings_of(runner) == ["Klein.", "⟦This may fail.⟧", "⟦The slide is new.⟧"]
    runner.decks.delete(deck.id, "de")
    review.edit(review.rows[0], "Winzig.")
    with pytest.raises(SurtitleError, match="no longer prepared"):
        review.save()


def test_a_decks_review_shows_the_correction_that_the_overlay_would(runner, services, write):
    job = run(runner, write("talk.pptx", f"1. {HOUSE}"), deck=True)
    services.memory.correct([Entry(HOUSE, "en", "de", "Das Häuschen.")])
    review = DeckReview(runner.decks.decks()[0], runner, services.memory, job, print)
    assert review.rows[0].translation == "Das Häuschen."


@pytest.mark.parametrize(
    ("paragraph", "marked"),
    [
        ("1. *Never*  open   it", "⟦<g1>Never</g1> open it⟧"),
        ("*• Note: *keep it shut", "⟦<g1>Note:</g1> keep it shut⟧"),
        ("*1.* Open it", ""),
        ("*All of it is bold*", ""),
    ],
)
def test_a_deck_keeps_its_marks_without_its_bullets(runner, write, paragraph, marked):
    run(runner, write("talk.pptx", paragraph), deck=True, source="en")
    assert [line.marked for line in runner.decks.lines(runner.decks.decks()[0].id, "de")] == [marked]


def test_a_command_names_the_first_flagged_passages():
    lines = [
        JobLine("12 trees", f"<g1>{count}</g1> Bäume", "en", Verdict.CRITICAL, ("12 is lost.",)) for count in range(7)
    ]
    doubts = doubts_about([JobLine("a", "a", "en", Verdict.FAILED), JobLine("a", "b", "en", Verdict.MINOR), *lines])
    assert doubts[::5] == ["Check “0 Bäume”: 12 is lost.", "The checks flagged 2 more passages."]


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
