"""A deck that is prepared for a talk, and its review."""

from types import SimpleNamespace

import pytest

from surtitle.api import SurtitleError
from surtitle.api.documents import Span
from surtitle.documents.jobs import Verdict
from surtitle.documents.readings import Readers
from surtitle.documents.review import DeckReview
from surtitle.documents.runner import Runner
from surtitle.engines.plugins import Plugins
from surtitle.translation.memory.store import Entry
from surtitle.translation.segments import Translation
from tests.support.documents import HOUSE, MarkerService, run, wordings_of


def test_a_locked_deck_says_that_it_is_stored_unlocked(runner, write):
    job = run(runner, write("a.pdf", "!locked", HOUSE), password="sesame", deck=True)
    assert "stored unlocked" in job.report[0]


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
    assert list(path.parent.iterdir()) == [path]
    path.unlink()
    runner.store.remove([job])
    review = DeckReview(deck, runner, services.memory, None, print)
    review.edit(review.rows[0], "Wir mögen {1}.")
    review.save()
    edited = runner.decks.lines(deck.id, "de")
    assert (edited[0].translation, edited[1:]) == ("Wir mögen {1}.", lines[1:])
    assert (edited[0].content, edited[0].marked) == (("We ", Span(1, ("like",)), " {1}."), "Wir <g1>mögen</g1> {2}.")
    assert "is not a deck" in run(runner, write("a.txt", HOUSE), deck=True).message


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


def test_a_deck_can_be_shown_while_its_later_slides_are_prepared(runner, write, monkeypatch):
    job = run(runner, path := write("talk.pptx", "The roof is red."), deck=True)
    runner.store.remove([job])
    write("talk.pptx", HOUSE, "The slide is new.", "The roof is red.")
    monkeypatch.setattr("surtitle.documents.runner._SECONDS_BETWEEN_SAVES", 0)
    monkeypatch.setattr("surtitle.documents.translating.SUBMITTED", 1)
    seen = []
    runner.on_progress = lambda progress: seen.append(wordings_of(runner))
    run(runner, path, deck=True)
    assert [f"⟦{HOUSE}⟧", "", "⟦The roof is red.⟧"] in seen
    assert wordings_of(runner) == [f"⟦{HOUSE}⟧", "⟦The slide is new.⟧", "⟦The roof is red.⟧"]


@pytest.fixture
def saving_at_each_line(monkeypatch):
    monkeypatch.setattr("surtitle.documents.runner._SECONDS_BETWEEN_SAVES", 0)
    monkeypatch.setattr("surtitle.documents.translating.SUBMITTED", 1)


def test_a_paused_decks_review_has_only_what_is_ready(runner, services, write, saving_at_each_line):
    run(runner, write("talk.pptx", HOUSE, "The roof is red."), MarkerService(1, runner.stop.set), deck=True)
    assert wordings_of(runner) == [f"⟦{HOUSE}⟧", ""]
    review = DeckReview(runner.decks.decks()[0], runner, services.memory, None, print)
    assert [row.source for row in review.rows] == [HOUSE]


def test_a_job_that_is_told_to_stop_does_not_bring_a_deleted_deck_back(runner, write, saving_at_each_line):
    service = MarkerService()
    submit = service.submit
    service.submit = lambda *arguments: (submit(*arguments), runner.stop.set())
    run(runner, write("talk.pptx", HOUSE, "The roof is red."), service, deck=True)
    assert service.answered and runner.decks.decks() == []


def test_a_job_that_is_refused_leaves_the_earlier_deck_as_it_was(runner, write, saving_at_each_line):
    def echo(segments, listener):
        for segment in segments:
            listener(Translation(segment, segment.untranslated, final=True))

    runner.store.remove([run(runner, path := write("talk.pptx", HOUSE), deck=True)])
    service = MarkerService()
    service.submit = echo
    assert "unchanged" in run(runner, path, service, deck=True).message
    assert wordings_of(runner) == [f"⟦{HOUSE}⟧"]


def test_an_edit_made_while_a_deck_is_prepared_stays(runner, services, write, monkeypatch):
    def edit_once(progress):
        if runner.decks.decks() and wordings_of(runner) == [f"⟦{HOUSE}⟧", ""]:
            review = DeckReview(runner.decks.decks()[0], runner, services.memory, None, print)
            review.edit(review.rows[0], "Klein.")
            review.save()

    monkeypatch.setattr("surtitle.documents.runner._SECONDS_BETWEEN_SAVES", 0)
    monkeypatch.setattr("surtitle.documents.translating.SUBMITTED", 1)
    runner.on_progress = edit_once
    run(runner, write("talk.pptx", HOUSE, "The slide is new."), deck=True)
    assert wordings_of(runner) == ["Klein.", "⟦The slide is new.⟧"]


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
