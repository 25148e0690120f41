import itertools
import sqlite3
from contextlib import closing

import pytest

from surtitle.api import Box
from surtitle.screen.events import BlockRemoved, BlockShown, ChoicesChanged
from surtitle.screen.left_alone import RECALLED, LeftAlone, Showing, area_of, box_of, choice_over
from surtitle.screen.visible_blocks import VisibleBlocks
from surtitle.storage.decks import Area, DeckLine, DeckStore
from surtitle.translation.results import Result
from surtitle.translation.segments import Scope, Translation
from tests.screen.test_prepared import PAIR, column

SLIDE = Box(0, 0, 1000, 500)
FOOT = Area(0, 0.9, 1, 1)
FOOTER = "Blue Harbour Limited, all rights reserved"
FIRST = column("A greener city by 2030", "We will plant more trees", FOOTER)
SECOND = column("Results so far", "The air is cleaner than before", FOOTER)


@pytest.fixture
def events():
    return []


@pytest.fixture
def store(tmp_path, events):
    with closing(DeckStore(tmp_path / "decks.db", events.append)) as store:
        yield store


@pytest.fixture
def showing(store, events):
    """Starts a new one on these slides."""

    def show(*slides, prepared=None):
        left_alone = LeftAlone(Showing(), store, events.append)
        for slide in slides:
            left_alone.see(slide, prepared)
        return left_alone

    return show


@pytest.mark.parametrize(
    ("text", "left"),
    [("Our AI plan, 2030", True), ("OUR Al PLAN 2O3O", True), ("Our AI plan, 2031", False), ("Our AI plan", False)],
)
def test_a_text_is_known_through_slips_of_reading_only(text, left):
    assert bool(choice_over(*column(text), ["Our AI plan, 2030"], SLIDE, 0)) == left


def test_an_area_takes_the_paragraphs_that_it_cuts_but_not_those_that_it_grazes():
    blocks = column("Grazed", "Inside", "Half in\nand half out", "Outside")
    area = area_of(Box(0, 35, 400, 105), SLIDE, 0)
    assert [bool(choice_over(each, [area], SLIDE, 0)) for each in blocks] == [False, True, True, False]
    assert not choice_over(blocks[1], [area], SLIDE, 1)


def test_an_area_follows_the_slides_place_and_size():
    assert box_of(area_of(Box(500, 250, 900, 125), SLIDE, 0), Box(10, 20, 2000, 1000)) == Box(1010, 520, 1000, 250)


def test_a_deck_that_is_not_prepared_is_known_again_by_any_slide_that_was_shown(showing, events):
    first = showing(FIRST)
    first.add(FOOT, None)
    first.add("Results so far", None)
    first.see(SECOND, None)
    assert RECALLED not in events
    edited = column("Results so far", "The air is cleaner than before", "A new line here", FOOTER)
    for slide in (FIRST, SECOND, edited):
        assert showing(slide, column("Thank you")).choices == (FOOT, "Results so far")
    assert events[-2:] == [RECALLED, ChoicesChanged((FOOT, "Results so far"))]


def test_another_deck_with_the_same_footer_is_not_taken_for_it(showing):
    showing(FIRST, SECOND).add(FOOT, None)
    other = column("Results so far", "Sales rose in the north and fell in the south of the country", FOOTER)
    assert showing(column(FOOTER), column("Welcome", FOOTER), other).choices == ()


def test_undoing_holds_too_and_leaves_nothing_stored(showing, tmp_path):
    showing(FIRST).add(FOOT, None)
    again = showing(FIRST)
    again.remove(FOOT)
    again.see(SECOND, None)
    assert again.choices == showing(FIRST).choices == ()
    with closing(sqlite3.connect(tmp_path / "decks.db")) as database:
        assert not database.execute("SELECT id FROM showings UNION SELECT id FROM left_alone").fetchall()


def test_nothing_is_stored_without_a_choice_and_never_the_slides_text(showing, tmp_path):
    left_alone = showing(FIRST)
    assert not (tmp_path / "decks.db").exists()
    left_alone.add(FOOT, None)
    assert b"greener" not in b"".join(path.read_bytes() for path in tmp_path.glob("decks.db*"))


def test_a_prepared_decks_choices_hold_until_another_shows(showing, store):
    for name in ("a", "b"):
        store.save(name, name, "de", [DeckLine(1, "Hello", "en", "Hallo")])
    showing(FIRST, prepared="a").add(FOOT, "a")
    again = showing(column("A slide not shown before"), prepared="a")
    again.see(column("A slide that was added later"), None)
    assert again.choices == (FOOT,)
    again.see(SECOND, "b")
    assert again.choices == ()
    again.see(FIRST, "a")
    assert again.choices == (FOOT,)


def test_deleting_a_prepared_deck_spares_other_decks_choices(showing, store):
    store.save("a", "a", "de", [DeckLine(1, "Hello", "en", "Hallo")])
    showing(FIRST).add(FOOT, None)
    store.delete("a", "de")
    assert showing(FIRST).choices == (FOOT,)


def test_a_store_that_fails_is_told_of_and_the_choice_still_holds(showing, events, tmp_path):
    with closing(sqlite3.connect(tmp_path / "decks.db")) as database:
        database.execute("PRAGMA user_version = 99")
    left_alone = showing(FIRST)
    left_alone.add(FOOT, None)
    assert left_alone.choices == (FOOT,)
    assert "newer Surtitle" in events[0].message


def test_a_block_that_is_left_alone_is_not_sent_and_loses_its_translation(events):
    visible, slide = VisibleBlocks(PAIR, Scope(), itertools.count(), events.append), dict.fromkeys(FIRST[:1])
    (segment,), _ = visible.show(slide)
    visible.accept(Translation(segment, Result("Eine grünere Stadt"), final=True))
    assert visible.show(slide, FIRST) == ([], [segment])
    visible.announce_prepared()
    assert not visible.items[0].is_drawn
    assert [type(each) for each in events] == [BlockShown, BlockRemoved, BlockShown]
    assert (events[-1].translation.text, events[-1].prepared) == (FIRST[0].text, False)
    assert [each.text for each in visible.show(slide)[0]] == [FIRST[0].text]
