"""The service over the real starter model."""

from contextlib import closing
from dataclasses import replace
from queue import SimpleQueue

import pytest

from surtitle.api import Priority
from surtitle.app.services import Services
from surtitle.models.languages import LANGUAGES
from surtitle.translation.glossary.matching import Glossary
from surtitle.translation.glossary.terms import Term
from surtitle.translation.preferences import Preferences
from surtitle.translation.segments import LanguagePair, Segment, segments_for
from tests.support.children import workers

TO_GERMAN = LanguagePair(None, LANGUAGES["de"])


@pytest.fixture
def service(starter):
    services = Services(lambda notice: None)
    with closing(services.start_translation(services.config_for(starter))) as service:
        yield service


def test_output_streams_and_is_then_remembered(service):
    updates = list(service.stream(segments_for(["The house is small. We need more drivers."], TO_GERMAN)))
    assert updates[-1].text == "Das Haus ist klein. Wir brauchen mehr Fahrer."
    assert len(updates) > 3
    assert updates[-1].result.confidence > 0.5
    assert all(updates[-1].text.startswith(update.text) for update in updates)
    assert [update.final for update in updates].count(True) == 1
    (again,) = service.translate(segments_for([updates[0].segment.text], TO_GERMAN))
    assert (again.cached, again.text) == (True, updates[-1].text)


@pytest.mark.parametrize("on_a_slide_too", [False, True])
def test_a_documents_text_streams_only_if_a_slide_waits_for_it_too(service, on_a_slide_too):
    segments = segments_for(["The house is small."], TO_GERMAN, priority=Priority.DOCUMENTS)
    segments += [replace(segments[0], priority=Priority.SCREEN)] * on_a_slide_too
    updates = list(service.stream(segments))
    assert updates[-1].text == "Das Haus ist klein."
    assert any(not update.final for update in updates) == on_a_slide_too


def test_what_needs_no_translation_never_starts_the_engine(service):
    texts = ["12.5%", "https://example.org", "", "Wir haben dieses Jahr zwei neue Büros eröffnet."]
    assert [each.text for each in service.translate(segments_for(texts, TO_GERMAN))] == texts
    assert workers() == []


def test_a_missing_pair_gets_a_message(service):
    (translation,) = service.translate(segments_for(["这是我们的发展计划"], TO_GERMAN))
    assert "cannot translate Chinese to German" in translation.error.message
    assert translation.text == "这是我们的发展计划"


def test_long_text_comes_back_whole(service):
    text = " ".join(f"The house has {count} windows." for count in range(10, 110))
    (translation,) = service.translate(segments_for([text], TO_GERMAN))
    assert translation.text == " ".join(f"Das Haus hat {count} Fenster." for count in range(10, 110))


def test_cancelled_work_says_no_more(service):
    heard = SimpleQueue()
    segments = segments_for(["The weather is good today and we are going to walk to the river."], TO_GERMAN)
    service.submit(segments, heard.put)
    service.cancel(segments)
    assert service.translate(segments_for(["Good morning."], TO_GERMAN))[0].text == "Guten Morgen."
    assert heard.empty()


def test_killing_the_engine_loses_and_doubles_nothing(service):
    texts = [f"The house has {count} windows." for count in range(10, 30)]
    finals = []
    for number, translation in enumerate(service.stream(segments_for(texts, TO_GERMAN))):
        if number == 5:
            workers()[0].kill()
        finals += [translation.text] * translation.final
    assert sorted(finals) == [f"Das Haus hat {count} Fenster." for count in range(10, 30)]


def test_terms_are_forced_on_the_starter_and_both_wordings_offered(service):
    terms = [Term("drivers", "Chauffeure"), Term("Blue Sky", "", do_not_translate=True).checked()]
    service.configure(lambda: Preferences(Glossary(terms)))
    (translation,) = service.translate(segments_for(["We need more drivers for Blue Sky."], TO_GERMAN))
    assert translation.text == "Wir brauchen mehr Chauffeure für Blue Sky."
    glossary, own = translation.result.candidates
    assert (glossary.text, "Chauffeure" in glossary.reason, "Chauffeure" in own.text) == (translation.text, True, False)
    assert 0 < own.confidence <= 1


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("Click <b>Save</b> to keep {count} files.[1]", ["<b>Speichern</b>", " {count} ", ".[1]"]),
        ("**The house is small. The garden is big.**", ["**Das Haus ist klein. Der Garten ist groß.**"]),
        ("Read [the report](http://a.example/b) and run `ls -l` today.", ["Bericht](http://a.example/b)", "`ls -l`"]),
        ("2. Łukasz paid ¥500 for the book.", ["2. Łukasz ", " ¥500 "]),
    ],
)
def test_marks_survive_the_starter(service, text, parts):
    (translation,) = service.translate(segments_for([text], LanguagePair(LANGUAGES["en"], LANGUAGES["de"])))
    assert all(part in translation.text for part in parts), translation.text


def test_several_targets_at_once(service):
    segments = [Segment("The house is small.", LANGUAGES["en"], LANGUAGES[code]) for code in ("de", "fr")]
    updates = list(service.stream(segments))
    assert {each.segment for each in updates[:2]} == set(segments)
    assert {each.text for each in updates if each.final} == {"Das Haus ist klein.", "La maison est petite."}


@pytest.mark.parametrize(
    ("text", "code", "wanted"),
    [
        ("Doctors work in Egypt.", "de", "Ärzte arbeiten in Ägypten."),
        ("Austria is a small country.", "de", "Österreich ist ein kleines Land."),
        ("Oil prices rose.", "de", "Die Ölpreise sind gestiegen."),
        ("Older people are angry.", "de", "Ältere Menschen sind wütend."),
        ("Opening hours", "de", "Öffnungszeiten"),
        ("Mr Öztürk and Ms Äkäslompolo came.", "de", "Öztürk"),
        ("East of the city", "fr", "À l'est de la ville"),
        ("Science is important.", "ro", "Ştiinţa este importantă."),
    ],
)
def test_the_starter_drops_no_letter(service, text, code, wanted):
    updates = list(service.stream([Segment(text, LANGUAGES["en"], LANGUAGES[code])]))
    assert wanted in updates[-1].text
    assert not any("\ufffd" in update.text for update in updates)


@pytest.mark.parametrize("unit", ["a", "thequickbrownfox", "word,", "Zm9v+/9"])
def test_a_long_line_without_spaces_is_kept_and_reported_without_the_engine(service, unit):
    text = (unit * 20_000)[:20_000]
    (translation,) = service.translate([Segment(text, LANGUAGES["en"], LANGUAGES["de"])])
    assert (translation.text, translation.cached) == (text, True)
    assert "20,000 characters without a space" in translation.result.findings[0].message


def test_the_words_around_a_long_run_are_translated(service):
    key = "Zm9v" * 200
    (translation,) = service.translate([Segment(f"The key is {key} today.", LANGUAGES["en"], LANGUAGES["de"])])
    assert key in translation.text and "Schlüssel" in translation.text
