"""Prepared decks beneath the real overlay."""

import json
from contextlib import closing
from pathlib import Path

import cv2
from pptx import Presentation
from pptx.dml.color import RGBColor

from surtitle.screen.reader import SlideReader
from surtitle.storage.decks import DeckLine, DeckStore
from tests.support.desktop import Projector, XDesktop, wait_for
from tests.support.slides import Text, draw
from tests.support.talk import Talk, prepare, rehearse

SUBJECTS = ("The council", "Our small team", "Every school", "The old harbour", "A modern clinic")
DEEDS = ("will plant more trees", "has opened a new library", "needs cleaner water", "is building a bridge")
ENDING = "because the people who live in the north of the city asked for it at the last public meeting"


def test_a_deck_prepared_by_command_is_shown_in_impress(home_with_starter):
    (home_with_starter / "settings.json").write_text(json.dumps({"use_memory": False, "threads": 1}))
    sentences = [f"{subject} {deed} {ENDING}" for deed in DEEDS for subject in SUBJECTS]
    with XDesktop(home_with_starter, (1280, 720)) as desktop:
        lines = prepare(desktop, Talk(sentences, 3).save(desktop.folder / "talk.pptx"))
        talk = Talk(sentences, 3, edited=True)
        tally = rehearse(desktop, talk, lines)
    assert tally.wrong == []
    assert sorted(each["source"] for each in tally.afresh) == sorted(talk.edits)
    assert len(tally.prepared) == len(lines) - len(talk.edits)
    assert all(each["cached"] for each in tally.prepared)


def test_a_deck_holds_under_a_model_without_its_pair_and_follows_edits(home_with_starter, ocr):
    def save(wording):
        with closing(DeckStore(home_with_starter / "decks.db", print)) as store:
            store.save("talk", "Talk.pptx", "es", [DeckLine(1, "Good morning", "en", wording)])

    def on_screen():
        return [block.text for block in SlideReader(ocr, None, print).read_blocks(desktop.screenshot())]

    save("Buenas tardes")
    with XDesktop(home_with_starter, (1280, 720)) as desktop:
        Projector(desktop, draw([Text("GOOD MORNING", 60, 120)], size=(800, 450)), at=(100, 150))
        overlay = desktop.overlay("--window", "Talk", "--to", "es")
        assert overlay.wait_for("Good morning")["Good morning"]["cached"]
        wait_for(lambda: "Buenas tardes" in on_screen())
        wait_for(lambda: desktop.find_bar() and any("Prepared" in text for text in on_screen()))
        save("Hola a todos")
        wait_for(lambda: "Hola a todos" in on_screen())
        assert overlay.stop() == "Showing the wording prepared for “Talk.pptx”.\n"


def test_a_prepared_wording_has_the_files_emphasis_in_the_chosen_font(home_with_starter, ocr):
    def red_words():
        blocks = SlideReader(ocr, None, print).read_blocks(desktop.screenshot())
        words = (word for block in blocks for line in block.lines if "Bitte" in line.text for word in line.words)
        return [
            (word.text.strip(), word.style.face.mono)
            for word in words
            if word.style.colour[0] > 2 * word.style.colour[1] + 50
        ]

    (home_with_starter / "settings.json").write_text(json.dumps({"overlay_font": "Liberation Mono"}))
    deck = Presentation()
    paragraph = deck.slides.add_slide(deck.slide_layouts[5]).shapes.title.text_frame.paragraphs[0]
    for text in ("Please do ", "not", " switch off the server."):
        paragraph.add_run().text = text
    paragraph.runs[1].font.color.rgb = RGBColor(200, 0, 0)
    slide = cv2.imread(str(Path(__file__).parents[1] / "slides" / "cases" / "word-emphasis.png"))
    with XDesktop(home_with_starter, slide.shape[1::-1]) as desktop:
        deck.save(desktop.folder / "talk.pptx")
        (line,) = prepare(desktop, desktop.folder / "talk.pptx")
        Projector(desktop, slide)
        overlay = desktop.overlay("--window", "Talk")
        assert overlay.wait_for(line.source)[line.source]["prepared"]
        wait_for(lambda: red_words() == [("nicht", True)])
