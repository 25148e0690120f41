import shutil
import sqlite3
from contextlib import closing

import pytest

from surtitle.api import SurtitleError
from surtitle.api.documents import Anchor, Span
from surtitle.storage.decks import Area, DeckLine, DeckStore
from tests.release.data_folder import RECORDED

LINES = [DeckLine(2, "Quarterly secrets", "en", "Vierteljährliche Geheimnisse"), DeckLine(1, "R&D", None, "F&E")]


@pytest.fixture
def store(tmp_path):
    with closing(DeckStore(tmp_path / "decks.db", pytest.fail)) as store:
        yield store


def test_a_save_replaces_only_its_own_deck_and_target(store, tmp_path):
    for deck_id, target in [("a", "de"), ("a", "fr"), ("b", "de")]:
        store.save(deck_id, "Talk.pptx", target, LINES)
    store.save("a", "Talk 2.pptx", "de", LINES[1:])
    with closing(DeckStore(tmp_path / "decks.db", pytest.fail)) as other:
        assert [(each.id, each.target) for each in other.decks()] == [("a", "de"), ("b", "de"), ("a", "fr")]
        assert other.decks()[0].name == "Talk 2.pptx"
        assert (other.lines("a", "de"), other.lines("a", "fr"), other.lines("c", "de")) == (LINES[1:], LINES, [])


def test_the_index_keeps_its_released_form(store):
    store.save("a", "Talk", "de", [DeckLine(3, "1. Modern Café, Ølß 東京 12%", "en", "x")])
    assert store.pages_with(["rn0derncafe01ss東京12", "other"]) == [("rn0derncafe01ss東京12", 1, 3)]


def test_deleting_leaves_no_trace(store, tmp_path):
    store.save("a", "Merger", "de", LINES)
    store.leave_alone("a", "Quarterly secrets", True)
    store.delete("a", "de")
    assert store.decks() == []
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("decks.db*"))
    assert not any(word in stored for word in (b"secrets", b"Geheimnisse", b"Merger"))


def test_a_released_file_keeps_its_lines_and_takes_marks(store, tmp_path):
    shutil.copy(RECORDED / "home" / "decks.db", tmp_path)
    with closing(sqlite3.connect(tmp_path / "decks.db")) as released:
        rows = released.execute("SELECT page, source, source_language, translation FROM lines").fetchall()
    (deck,) = store.decks()
    assert rows and store.lines(deck.id, deck.target) == [DeckLine(*row) for row in rows]
    line = DeckLine(1, "See ls", "en", "Siehe ls", "<a1>Siehe {2}</a1>", (Span(7, ("See ", Anchor(8, "ls")), True),))
    store.save("b", "Talk", "de", [line])
    assert store.lines("b", "de") == [line]


def test_what_is_left_alone_lasts_until_the_decks_last_language_goes(store):
    choices = ["Blue Harbour", Area(0, 0.9, 1, 1)]
    for target in ("de", "fr"):
        store.save("a", "Talk", target, LINES)
    for choice in [*choices, "Undone"]:
        store.leave_alone("a", choice, True)
    store.leave_alone("a", "Undone", False)
    store.save("a", "Talk", "de", LINES)
    store.delete("a", "fr")
    assert (store.left_alone("a"), store.left_alone("b")) == (choices, [])
    store.delete("a", "de")
    store.leave_alone("a", "Too late", True)
    assert store.left_alone("a") == []


def test_looking_creates_no_file(store, tmp_path):
    assert store.decks() == []
    assert not (tmp_path / "decks.db").exists()


def test_a_newer_file_is_left_alone(store, tmp_path):
    with closing(sqlite3.connect(tmp_path / "decks.db")) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(SurtitleError, match="newer Surtitle"):
        store.decks()
