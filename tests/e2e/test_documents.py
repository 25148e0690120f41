"""The real `document` and `prepare` commands, with the real formats and the real starter."""

import os
import pty
import signal
import subprocess
import threading
from contextlib import closing
from dataclasses import replace

import docx
import pikepdf
import pptx
import pypdfium2
import pysubs2
import pytest
from PySide6.QtGui import QPainter, QPdfWriter

from surtitle.api import Box
from surtitle.app.documents import job_store, new_runner
from surtitle.app.services import Services
from surtitle.app.transcribing import transcribe
from surtitle.documents.jobs import Order
from surtitle.documents.store import JobStore
from surtitle.storage.decks import DeckStore
from tests.e2e.test_commands import surtitle
from tests.support.desktop import SURTITLE, XDesktop, wait_for
from tests.support.documents import MarkerService, save_docx, save_pdf
from tests.support.voice import install_whisper, script, write_wav

pytestmark = pytest.mark.usefixtures("home_with_starter")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "files").mkdir()
    return tmp_path / "files"


def texts_of(path):
    return [paragraph.text for paragraph in docx.Document(path).paragraphs]


def test_a_killed_command_resumes_with_the_memory_off(home, folder):
    (home / "settings.json").write_text('{"use_memory": false}')
    path = save_docx(folder / "a.docx", *(f"We have {number} trees." for number in range(2, 32)))
    command = "document", str(path), "--to", "de"
    with closing(JobStore(home / "jobs.db", print)) as store:
        with subprocess.Popen([*SURTITLE, *command], start_new_session=True) as process:
            wait_for(lambda: any(map(store.lines, store.jobs())), seconds=300)
            os.killpg(process.pid, signal.SIGKILL)
        assert list(folder.iterdir()) == [path]
        # A wording that the model would never give shows that the saved work is used.
        (job,) = store.jobs()
        line = next(iter(store.lines(job).values()))
        store.save_lines(job, [replace(line, translation="Schon fertig.")])
        assert surtitle(*command)[0] == f"{folder / 'a.de.docx'}\n"
        assert store.jobs() == []
    texts = texts_of(folder / "a.de.docx")
    assert (texts.count("Schon fertig."), sum("Bäume" in text for text in texts)) == (1, 29)
    assert len(list(folder.iterdir())) == 2


def test_several_files_and_targets_and_nothing_replaced_unasked(folder):
    good, bad, out = save_docx(folder / "a.docx", "The house is small."), folder / "b.docx", folder / "out"
    bad.write_text("not a zip")
    output, messages = surtitle("document", bad, good, "--to", "de,FR", "-o", out, status=1)
    assert output.splitlines() == [str(out / "a.de.docx"), str(out / "a.fr.docx")] == sorted(map(str, out.iterdir()))
    assert messages.count("b.docx") == 1
    assert texts_of(out / "a.fr.docx") == ["La maison est petite."]
    again = "document", good, "--to", "de", "-o", out / "a.fr.docx"
    assert "--force" in surtitle(*again, status=1)[1]
    surtitle(*again, "--force")
    assert texts_of(out / "a.fr.docx") == ["Das Haus ist klein."]
    assert "Unknown language" in surtitle("document", good, "--to", "xx", status=2)[1]


def pages_of(path):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path.read_bytes())]


def test_other_options_make_another_job_and_senseless_ones_are_refused(folder):
    path, text = save_pdf(folder / "a.pdf", ["Good morning."], ["The house is small."]), folder / "b.txt"
    text.write_text("Good morning.")
    refusals = {
        (path, "--side-by-side", "--editable"): "Choose one",
        (path, "--pages", "3-1"): "not a range",
        (text, "--pages", "1"): "b.txt is not one",
        (path, text, "--review-out", folder / "a.xlf"): "one file",
    }
    for arguments, reason in refusals.items():
        assert reason in surtitle("document", *arguments, "--to", "de", status=2)[1]
    assert sorted(folder.iterdir()) == [path, text]
    surtitle("document", path, "--to", "de", "--pages", "1", "--review-out", folder / "a.xlf")
    assert "--force" in surtitle("document", path, "--to", "de", "--pages", "2", status=1)[1]
    surtitle("document", path, "--to", "de", "--pages", "2", "--force")
    assert pages_of(folder / "a.de.pdf") == ["Good morning.", "Das Haus ist klein."]


def test_a_review_goes_out_and_comes_back(home, folder):
    path, xliff = save_docx(folder / "a.docx", "Good morning.", "The house is small."), folder / "a.xlf"
    command = "document", path, "--to", "de"
    xliff.write_text("mine")
    assert "a.xlf already exists" in surtitle(*command, "--review-out", xliff, status=1)[1]
    assert "a.xlf is damaged" in surtitle(*command, "--review-in", xliff, status=1)[1]
    assert sorted(folder.iterdir()) == [path, xliff]
    surtitle(*command, "--review-out", xliff, "--force")
    reviewed = xliff.read_text().replace("Das Haus", "Das Häuschen")
    xliff.write_text(reviewed.replace("Guten Morgen.", 'Moin<x id="1"/>.'))
    assert "no. 1 “Good morning.”" in surtitle(*command, "--review-in", xliff, status=1)[1]
    assert texts_of(folder / "a.de.docx") == ["Guten Morgen.", "Das Häuschen ist klein."]
    xliff.write_text(reviewed.replace("Guten Morgen.", "Moin."))
    assert "Took 1 change from a.xlf." in surtitle(*command, "--review-in", xliff)[1]
    assert texts_of(folder / "a.de.docx") == ["Moin.", "Das Häuschen ist klein."]
    with closing(JobStore(home / "jobs.db", print)) as store:
        assert store.jobs() == []


def test_a_passage_is_clicked_on_its_page_edited_and_drawn_again(home, folder, seen):
    (home / "settings.json").write_text('{"target": "de", "window_places": {"main": [20, 40, 1200, 800]}}')
    path = save_pdf(folder / "a.pdf", ["Good morning."], ["The house is small."])

    def on_a_page(words):
        """The list and the editor are further down."""
        boxes = (box for text, box in seen(desktop, Box(0, 0, 1280, 500)).items() if words in text)
        return min(boxes, key=lambda box: box.y, default=None)

    def click(box):
        desktop.xdotool("mousemove", int(box.centre_x), int(box.centre_y), "click", 1)

    with XDesktop(home, (1280, 900)) as desktop:
        app = desktop.start(*SURTITLE, path)
        for name in ("Translate", "Review"):
            click(wait_for(lambda name=name: seen(desktop).get(name), seconds=300))
        assert wait_for(lambda: on_a_page("Guten Morgen")).x > on_a_page("Good morning").x
        desktop.xdotool("key", "ctrl+Next")
        click(wait_for(lambda: on_a_page("The house is small")))
        desktop.xdotool("key", "ctrl+a", "type", "Der Hof ist winzig.")
        desktop.xdotool("key", "ctrl+Return")
        wait_for(lambda: on_a_page("Der Hof ist winzig"))
        assert pages_of(folder / "a.de.pdf") == ["Guten Morgen.", "Der Hof ist winzig."]
        desktop.xdotool("key", "ctrl+l")
        wait_for(lambda: pages_of(folder / "a.de.pdf") == ["Guten Morgen.", "The house is small."])
        app.terminate()
        assert app.wait(60) == 0


def test_a_password_comes_from_the_environment_or_the_terminal(home, folder):
    writer = QPdfWriter(str(folder / "open.pdf"))
    with QPainter(writer) as painter:
        painter.drawText(600, 900, "The house is small.")
    with pikepdf.open(folder / "open.pdf") as pdf:
        pdf.save(folder / "a.pdf", encryption=pikepdf.Encryption(user="sesame", owner="sesame"))
    command = "document", str(folder / "a.pdf"), "--to", "de"
    wrong = os.environ | {"SURTITLE_PDF_PASSWORD": "wrong"}
    assert "SURTITLE_PDF_PASSWORD" in surtitle(*command, status=1, env=wrong)[1]
    keyboard, terminal = pty.openpty()
    options = {"stdin": terminal, "stderr": subprocess.PIPE, "start_new_session": True}
    with subprocess.Popen([*SURTITLE, *command], **options) as process:
        prompt = b""
        while not prompt.endswith(b": ") and (letter := process.stderr.read(1)):
            prompt += letter
        os.write(keyboard, b"sesame\n")
        process.communicate()
    os.close(keyboard)
    os.close(terminal)
    assert (process.returncode, prompt) == (0, b"Password for a.pdf: ")
    with pikepdf.open(folder / "a.de.pdf", password="sesame") as pdf:
        assert pdf.is_encrypted
    assert not any(b"Haus" in each.read_bytes() for each in home.glob("*.db*"))


def test_a_prepared_deck_holds_what_the_audience_sees(home, folder):
    deck = pptx.Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[1])
    slide.shapes.title.text, slide.placeholders[1].text = "Good morning.", "The house is small."
    slide.notes_slide.notes_text_frame.text = "Please speak slowly."
    deck.save(folder / "talk.pptx")
    output = surtitle("prepare", folder / "talk.pptx", "--to", "de, fr")[0]
    assert "Prepared talk.pptx in German" in output and "in French" in output
    with closing(DeckStore(home / "decks.db", print)) as store:
        lines = store.lines(store.decks()[0].id, "de")
    assert [(line.page, line.translation) for line in lines] == [(1, "Guten Morgen."), (1, "Das Haus ist klein.")]
    assert list(folder.iterdir()) == [folder / "talk.pptx"]


def test_a_recording_becomes_subtitles_in_each_language(home, folder):
    talk = write_wav(folder / "talk.wav", script(1, "The weather is good today.", 1.5, "The house is very small.", 1))
    silence, cut = write_wav(folder / "silence.wav", script(3)), folder / "cut.wav"
    cut.write_bytes(talk.read_bytes()[:-9000])
    messages = surtitle("document", talk, "--to", "de", status=1)[1]
    assert "talk.wav is a recording, which needs a speech model" in messages and "models get whisper" in messages
    install_whisper(home)
    output, messages = surtitle("document", silence, cut, talk, "--to", "de", "--to", "fr", status=1)
    assert output.split() == [str(folder / "talk.de.srt"), str(folder / "talk.fr.srt")]
    silent, damaged = (line for line in messages.splitlines() if line.startswith(("No ", "cut.wav is")))
    assert silent == "No speech was heard in silence.wav." and damaged.startswith("cut.wav is damaged or cut off.")
    weather, house = pysubs2.load(str(folder / "talk.de.srt"))
    assert "Wetter" in weather.text and "Haus" in house.text
    assert 500 < weather.start < 1500 < weather.end <= house.start


def test_a_recording_in_the_target_language_is_written_down_even_from_its_middle(home, folder):
    talk = write_wav(folder / "talk.wav", script(0.5, "Good morning to you all.", 2, "The house is very small.", 1))
    install_whisper(home)
    with closing(Services(print)) as services, closing(job_store(services)) as store:
        (job,) = store.jobs_for([Order(talk, "en")])
        job = new_runner(services, store).run(job, MarkerService(), None, ())
        assert "already in English" in job.report[0]
        morning, house = pysubs2.load(str(folder / "talk.en.srt"))
        *_, ((rest,), _) = transcribe(services, talk, None, morning.end / 1000, threading.Event())
    assert "house is very small" in house.text and "house is very small" in rest.text
    assert rest.start == pytest.approx(house.start / 1000, abs=0.3)
