"""A data folder that the first release wrote opens whole.

It is worked through the command line and the Python API, and through the window for what only that shows.
"""

import json
import shutil

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QAbstractItemView, QComboBox

from surtitle import Session
from tests.release.data_folder import FINISHED_LINES, LETTER, RECORDED, surtitle
from tests.support.desktop import Projector, XDesktop
from tests.support.slides import Text, draw
from tests.support.window import PATIENCE, buttons

GREETING = "Guten Morgen allerseits."


@pytest.fixture(autouse=True)
def _nothing_is_set_aside(documents, home):
    yield
    assert not list(home.rglob("*damaged*"))


@pytest.fixture
def asked(home, tmp_path, monkeypatch):
    """Which of the letter's lines the translator got. The memory is taken away, or it could answer for a job."""
    (home / "memory.db").unlink()
    monkeypatch.setenv("PHRASEBOOK_NOTES", str(notes := tmp_path / "asked.txt"))
    return lambda: [each for each in notes.read_text("utf-8").splitlines() if each in LETTER]


def rows(window):
    """Each row of each table in sight, as its view, its number and its texts."""
    for view in window.findChildren(QAbstractItemView):
        if view.isVisible() and (model := view.model()) and hasattr(view, "selectRow"):
            for row in range(model.rowCount()):
                yield (
                    view,
                    row,
                    [str(model.index(row, each).data()) for each in range(model.columnCount(QModelIndex()))],
                )


def wait_for_row(qtbot, window, *texts):
    def find():
        return next(
            ((view, row) for view, row, cells in rows(window) if all(each in " ".join(cells) for each in texts)), None
        )

    qtbot.waitUntil(lambda: find() is not None, timeout=PATIENCE)
    return find()


def test_the_settings_are_used_and_survive_a_save(home, tmp_path):
    done = surtitle("text", "The library opens on Monday.")
    assert (done.stdout, done.stderr) == ("Die Bibliothek öffnet am Montag.\n", "")
    surtitle("models", "source", tmp_path)
    before, after = (json.loads((each / "settings.json").read_bytes()) for each in (RECORDED / "home", home))
    kept = before.keys() - {"version", "update_source"}
    assert after["update_source"] and {key: after.get(key) for key in kept} == {key: before[key] for key in kept}


def test_the_glossary_and_the_corrections_hold():
    expected = {
        "We are talking about gear box.": "Wir sprechen über Schaltgetriebe.",
        "We are talking about color chart.": "Wir sprechen über Farbtafel.",
        "We are talking about Blue Harbour.": "Wir sprechen über Blue Harbour.",
        "The children are in the garden.": "Die Kinder sind im Garten.",  # Its term is switched off.
        "The house is very small.": "Das Häuschen ist winzig.",
    }
    with Session() as session:
        assert session.translate_text("\n".join(expected), to="de", source="en").splitlines() == [*expected.values()]


def test_the_window_lists_the_terms_the_memory_and_the_deck(open_window, qtbot):
    window = open_window()
    for page, expected in {
        "Glossary": [("gear box", "Schaltgetriebe"), ("Blue Harbour",), ("Farbtafel",), ("garden", "Grünanlage")],
        "Memory": [
            ("The house is very small.", "Das Häuschen ist winzig."),
            ("The weather is good today.", "Das Wetter ist heute gut."),
            ("Thank you all for coming", "Danke, dass Sie alle gekommen sind"),
        ],
        "Documents": [("talk.pptx", "Prepared", "German")],
    }.items():
        window.show_page(page)
        for texts in expected:
            wait_for_row(qtbot, window, *texts)


def test_the_transcript_opens(open_window, qtbot):
    window = open_window()
    window.show_page("Captions")

    def lists():
        return [each for each in window.findChildren(QComboBox) if each.itemText(0).startswith("Budget call")]

    qtbot.waitUntil(lambda: bool(lists()), timeout=PATIENCE)
    lists()[0].setCurrentIndex(0)
    lists()[0].activated.emit(0)
    wait_for_row(qtbot, window, "01:01", "Others", "Can you hear me?", "Hören Sie mich?", "Vous m’entendez ?")
    wait_for_row(qtbot, window, "02:02", "You", "Yes, very well.", "Ja, sehr gut.", "Oui, très bien.")


def test_a_killed_command_is_finished_by_running_it_again(documents, asked):
    output = documents / "letter.de.txt"
    assert surtitle("document", documents / "letter.txt").stdout == f"{output}\n"
    assert output.read_text("utf-8") == "\n\n".join(LETTER.values()) + "\n"
    assert asked() == list(LETTER)[FINISHED_LINES:]


def test_a_paused_job_is_finished_in_the_window(documents, asked, open_window, qtbot):
    window = open_window()
    window.show_page("Documents")
    view, row = wait_for_row(qtbot, window, "notes.txt", "Paused")
    view.selectRow(row)
    buttons(window)["Resume"].click()
    wait_for_row(qtbot, window, "notes.txt", "Done")
    assert (documents / "notes.de.txt").read_text("utf-8") == "\n\n".join(LETTER.values()) + "\n"
    assert set(asked()) == set(list(LETTER)[FINISHED_LINES:])


def test_the_overlay_shows_the_prepared_deck(home):
    prepared = {
        "Welcome to our yearly meeting": "Willkommen zu unserem Jahrestreffen",
        "Thank you all for coming": "Danke, dass Sie alle gekommen sind",
    }
    slide = draw([Text(text, 60, 100 + 200 * number) for number, text in enumerate(prepared)], size=(1000, 500))
    with XDesktop(home, (1280, 720)) as desktop:
        Projector(desktop, slide, at=(100, 150))
        overlay = desktop.overlay("--window", "Talk", "--model", "greeter")
        shown = overlay.wait_for(*prepared)
        overlay.stop()
    assert {text: block["translation"] for text, block in shown.items() if block["prepared"]} == prepared


@pytest.mark.needs("the engine")
def test_the_installed_model_runs():
    with Session(model="greeter") as session:
        assert session.translate_text("Good morning, everyone.", to="de", source="en") == GREETING


def test_the_pack_is_imported_on_the_trust_that_was_saved(documents, home):
    shutil.rmtree(home / "models")
    surtitle("models", "import", documents / "kit.surtitle-pack")
    assert surtitle("text", "Good morning, everyone.", "--model", "greeter").stdout == f"{GREETING}\n"


def test_packs_are_still_signed_with_the_computers_key(documents, home):
    """It is made here as the release made it, so that no private key lies in the project."""
    key = Ed25519PrivateKey.generate()
    (home / "packs.key").write_bytes(key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()))
    surtitle("models", "export", pack := documents / "own.surtitle-pack", "greeter")
    assert key.public_key().public_bytes_raw().hex().encode() in pack.read_bytes()
