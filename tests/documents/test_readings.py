"""Recordings and pictures are read once, and that work is kept."""

import json
import threading

import numpy as np

from surtitle.api.documents import Source, Speech
from surtitle.api.speech import Word
from surtitle.documents.jobs import Order, State
from surtitle.documents.readings import Readers, Readings
from surtitle.documents.review import DocumentReview
from surtitle.documents.runner import Runner
from surtitle.engines.plugins import Plugins
from surtitle.models.languages import LANGUAGES
from surtitle.screen.pictures import ReadPicture
from surtitle_plugins.formats.recordings import open_recording
from tests.support.documents import HOUSE, run, sentences
from tests.support.slides import bullet_slide


def with_ears(runner, recording):
    return Runner(runner.store, runner.decks, Plugins(), Readers(None, recording, None))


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


def test_word_times_and_unclear_speech_reach_the_subtitles_through_the_store(runner, write, tmp_path):
    words = Word("The house", 1, 2), Word(" is small.", 9, 10)
    speech = [Speech(0, 0.5, "[unclear]", unclear=True), Speech(1, 10, "The house is small.", words)]
    (job,) = runner.store.jobs_for([Order(path := write("talk.mp3"), "de")])
    for listen in (lambda *_: ((speech, 10) for _ in "1"), None):
        readings = Readings(job, "", runner.store, Readers(None, listen, None), runner.stop, print)
        document = open_recording(Source(path, hear=readings.hear))
        assert [each.content for each in document.passages] == [("The house is small.",)]
        assert [each.place for each in document.omissions] == ["00:00:00"]
        document.write([("Das Haus ist klein.",)], LANGUAGES["de"], True, tmp_path / "out.srt")
        assert (tmp_path / "out.srt").read_text().split("\n\n")[:3] == [
            "1\n00:00:00,000 --> 00:00:01,000\n[unclear]",
            "2\n00:00:01,000 --> 00:00:02,200\nThe house\nDas Haus",
            "3\n00:00:09,000 --> 00:00:10,200\nis small.\nist klein.",
        ]


def test_speech_that_the_first_release_stored_is_read(runner, write):
    (job,) = runner.store.jobs_for([Order(path := write("talk.mp3"), "de")])
    runner.store.save_reading(job, "digest None speech", json.dumps([[0, 1, HOUSE]]))
    assert Readings(job, "digest", runner.store, None, runner.stop, print).hear(path) == [Speech(0, 1, HOUSE)]
