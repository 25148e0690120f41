from contextlib import closing
from dataclasses import replace

import pytest

from surtitle.api import Priority
from surtitle.layout.text import Cutout
from surtitle.models.languages import LANGUAGES
from surtitle.screen.visible_blocks import item_for, segments_of
from surtitle.translation.memory.cache import MemoryCache
from surtitle.translation.memory.store import Entry, MemoryStore
from surtitle.translation.results import Result
from surtitle.translation.segments import LanguagePair, Translation
from surtitle.ui.review import Details
from tests.screen.test_prepared import styled


@pytest.fixture
def store(tmp_path):
    with closing(MemoryStore(tmp_path / "memory.db", print)) as store:
        yield store


@pytest.fixture
def correct(qtbot, store):
    def correct(read, machine, wording):
        qtbot.addWidget(details := Details(lambda entry: store.correct([entry])))
        segment = segment_of(read)
        details.present(Translation(segment, segment.restored(Result(machine)), final=True))
        details.editor.setText(wording)
        details.editor.returnPressed.emit()

    return correct


def segment_of(read):
    return segments_of([styled(read)], LanguagePair(LANGUAGES["en"], LANGUAGES["de"]))[0]


def drawn(store, read):
    segment = segment_of(read)
    if result := MemoryCache(store, print, True).correction(segment):
        runs = item_for(styled(read), Translation(segment, result, final=True, corrected=True)).runs
        return "".join("`" * isinstance(run, Cutout) + "*" * run.style.face.bold + run.text for run in runs)
    return None


def test_a_plain_correction_holds_for_a_styled_slide_but_not_for_a_document(store):
    store.correct([Entry("Please run ls right now", "en", "de", "Jetzt ls starten")])
    assert drawn(store, read := "Please run `ls *right now") == "Jetzt `ls starten"
    assert not MemoryCache(store, print, True).correction(replace(segment_of(read), priority=Priority.DOCUMENTS))


def test_a_correction_holds_when_styles_are_read_otherwise_and_the_latest_wins(store, correct):
    correct("Sales rose *sharply last year", "Der Umsatz stieg <g1>scharf</g1>", "Der Umsatz stieg stark")
    assert drawn(store, "Sales rose *sharply last year") == "Der Umsatz stieg *stark"
    for read in ("Sales rose sharply last year", "*Sales rose sharply last year"):
        assert drawn(store, read) == "Der Umsatz stieg stark"
    correct("Sales rose sharply last year", "Egal", "Der Absatz stieg")
    assert drawn(store, "Sales rose *sharply last year") == "Der Absatz stieg"


def test_a_correction_can_replace_a_kept_word_and_other_names_stay(store, correct):
    read = "We thank `Bill `Rates for this"
    correct(read, "Wir danken {1} dafür", "Dank an Bill Rates")
    correct(read, "Dank an {1}", "Dank an die Sätze")
    assert drawn(store, read) == "Dank an die Sätze"
    assert drawn(store, "We thank `Ada for this") == "Dank an `Ada"
