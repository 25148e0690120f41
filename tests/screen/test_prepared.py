import itertools
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from surtitle.api import Box, Notice
from surtitle.api.documents import Anchor, Span, words_of
from surtitle.layout.runs import Face, Style
from surtitle.layout.text import Block, Cutout, Line, Word
from surtitle.models.languages import LANGUAGES
from surtitle.screen.events import BlockRemoved, BlockShown, DeckInUse
from surtitle.screen.prepared import PreparedDecks
from surtitle.screen.visible_blocks import VisibleBlocks, item_for
from surtitle.storage.decks import DeckLine, DeckStore
from surtitle.translation.deck_lines import worded
from surtitle.translation.memory.cache import entry_for
from surtitle.translation.memory.store import Entry, MemoryStore
from surtitle.translation.segments import LanguagePair, Scope

PAIR = LanguagePair(None, LANGUAGES["de"])
reusing_fixtures = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def line(text, x, row):
    box = Box(x, 50 * row, 20 * len(text), 40)
    return Line(text, box, np.ones((1, 1)), 40, box.bottom, (0, 0, 0))


def column(*texts, x=0):
    """One block for each text, with a line for each of its lines."""
    rows = itertools.count()
    return [Block(tuple(line(each, x, next(rows)) for each in text.split("\n"))) for text in texts]


class Show:
    def __init__(self, folder):
        self.events = []
        self.store = DeckStore(folder / "decks.db", self.events.append)
        self.memory = MemoryStore(folder / "memory.db", self.events.append)
        self.decks = PreparedDecks(self.store, self.memory, PAIR, self.events.append)

    def prepare(self, *pages, name="talk", target="de"):
        """A paragraph is "source" or "source=wording". The default wording is the source in brackets."""
        parts = ((number, *each.partition("=")) for number, page in enumerate(pages, 1) for each in page)
        lines = [DeckLine(number, source, "en", wording or f"[{source}]") for number, source, _, wording in parts]
        self.store.save(name, name, target, lines)
        return self.decks.refresh()

    def wordings(self, blocks):
        return [each and each.text for each in self.decks.match(blocks).values()]

    def see(self, *texts):
        return self.wordings(column(*texts))

    def close(self):
        self.store.close()
        self.memory.close()


@pytest.fixture
def show(tmp_path):
    with closing(Show(tmp_path)) as show:
        yield show


def test_slips_match_and_real_changes_do_not(show):
    show.prepare(["Our AI plan for 2030", "Sales rose 12%", "We can deliver"])
    assert show.see("OUR Al PLAN FOR 2O3O", "Sales rose 17%", "We cannot deliver") == [
        "[Our AI plan for 2030]",
        None,
        None,
    ]


def test_a_paragraph_read_as_two_blocks_becomes_one(show):
    show.prepare(["Results", "Results were better than we had hoped", "Questions"])
    left, right = column("Results", "Results", "were better than\nwe had hoped"), column("Questions", x=900)
    slide = show.decks.match([*left[:2], *right, left[2]])
    assert [(block.text, each.text) for block, each in slide.items()] == [
        (text, f"[{text}]") for text in ("Results", "Results were better than we had hoped", "Questions")
    ]


def test_a_line_read_as_two_blocks_becomes_one(show):
    show.prepare(["Warning: the floor is wet today"])
    blocks = [
        Block((line("Warning:", 0, 0),)),
        Block((line("the floor is", 190, 0),)),
        Block((line("wet today", 0, 1),)),
    ]
    assert show.wordings(blocks) == ["[Warning: the floor is wet today]"]


def test_blocks_that_lie_apart_are_not_joined(show):
    show.prepare(["We will not raise prices this year"])
    assert show.wordings([*column("We will not"), *column("raise prices this year", x=900)]) == [None, None]


def test_paragraphs_read_as_one_are_divided(show):
    show.prepare(["New parks", "Very good", "School gardens open in May"])
    assert show.see("New parks\nSchool gardens\nopen in May") == ["[New parks]", "[School gardens open in May]"]
    assert show.see("New parks Very good") == ["[New parks] [Very good]"]
    assert show.see("Very good New parks") == [None]
    assert show.see("New parks\nare too costly") == [None]


def test_the_rest_of_the_slide_chooses_the_wording(show):
    show.prepare(["Bank=Ufer", "The river floods"], ["Bank=Kasse", "Rates are high"])
    show.prepare(["Bank=Reihe", "Switches in a row"], name="other")
    assert show.see("Bank", "The river floods")[0] == "Ufer"
    assert show.see("Bank", "Switches in a row")[0] == "Reihe"
    assert show.see("Bank", "Rates are high")[0] == "Kasse"


def test_a_build_takes_the_wording_of_the_next_slide(show):
    show.prepare(["Bank=Ufer", "It floods"], ["Welcome"], ["Money matters"], ["Bank=Kasse", "Rates are high"])
    show.see("Money matters")
    assert show.see("Bank") == ["Kasse"]


def test_repeats_on_one_slide_keep_their_own_wordings(show):
    show.prepare(["Shop", "Open=Geöffnet", "Question", "Open=Offen", "A modem", "A modern"])
    assert show.see("Shop", "Open", "Question", "Open", "A modern")[1:] == [
        "Geöffnet",
        "[Question]",
        "Offen",
        "[A modern]",
    ]


def test_a_stray_word_is_no_sign_of_a_deck(show):
    show.prepare(["Bank", "The river floods"])
    assert show.see("Bank", "Interest rates have gone up again") == [None, None]
    assert show.events == []


def test_a_typed_list_number_is_not_drawn_twice(show):
    show.prepare(["1. Open the door=1. Tür öffnen", "Third of May=3. Mai"])
    assert show.see("Open the door", "Third of May") == ["Tür öffnen", "3. Mai"]


def test_a_correction_wins_however_the_block_is_read(show):
    show.prepare(["All is well"])
    (shown,) = show.decks.match(column("AII is well")).values()
    show.memory.correct([entry_for(shown.segment, "Alles gut")])
    assert show.see("All is we11") == ["Alles gut"]


def styled(text):
    """A block in which *words are bold, _words slanted and `words kept."""
    words = [
        Word(
            f"{each.lstrip('*_`')} ",
            Box(0, 0, 9, 9),
            Style(Face(bold=each[0] == "*", italic=each[0] == "_")),
            each[0] == "`",
        )
        for each in text.split()
    ]
    words[-1] = replace(words[-1], text=words[-1].text.strip())
    return Block((replace(line("".join(word.text for word in words), 0, 0), words=tuple(words)),))


def drawn(show, text):
    """The other way round, a run at a time."""
    item = item_for(*next(iter(show.decks.match([styled(text)]).items())))
    signs = (
        "`" if isinstance(run, Cutout) else "*" * run.style.face.bold + "_" * run.style.face.italic for run in item.runs
    )
    return "".join(f"{sign}{run.text}{sign}" for sign, run in zip(signs, item.runs, strict=True))


def prepare_styled(show, content, marked):
    show.store.save("talk", "talk", "de", [worded(DeckLine(1, words_of(content), "en", "", content=content), marked)])
    show.decks.refresh()


@pytest.mark.parametrize(
    ("content", "marked", "read", "expected"),
    [
        pytest.param(
            (Span(9, ("Never",)), " open the ", Span(4, ("red",)), " door today"),
            "Die <g2>rote</g2> Tür heute <g1>nie</g1> öffnen",
            "*Never open the _red door today",
            "Die _rote_ Tür heute *nie* öffnen",
            id="other numbers and another order",
        ),
        pytest.param(
            (Span(1, ("Please",)), " read ", Span(2, ("the guide",), True), " before you start"),
            "<g1>Bitte</g1> zuerst <a2>die Anleitung</a2> lesen",
            "Please read _the _guide before you start",
            "Bitte zuerst _die Anleitung_ lesen",
            id="a span that does not show",
        ),
        pytest.param(
            ("Type ", Anchor(1, "kill -l"), " to see them"),
            "Zum Ansehen {1} eingeben",
            "Type `kiII `-1 to see them",
            "Zum Ansehen `kiII -1` eingeben",
            id="code that is misread",
        ),
        pytest.param(
            ("Call ", Span(1, ("in",)), " when you are ready"),
            "Wenn in Ordnung, <g1>in</g1> aufrufen",
            "Call `in when you are ready",
            "Wenn in Ordnung, `in` aufrufen",
            id="code that is a word too",
        ),
        pytest.param(
            ("Ask Ada for ", Anchor(1, "x"), " and ", Span(2, ("wait",))),
            "Ada nach {1} fragen und <g2>warten</g2>",
            "Ask `Ada for x and *wait",
            "`Ada` nach x fragen und *warten*",
            id="other words are kept than the file's",
        ),
    ],
)
def test_the_files_marks_put_the_screens_styles_on_the_right_words(show, content, marked, read, expected):
    prepare_styled(show, content, marked)
    assert drawn(show, read) == expected


def test_a_correction_holds_with_or_without_marks(show):
    prepare_styled(show, ("We do ", Span(1, ("not",)), " use ", Anchor(2, "ls")), "Wir nutzen {2} <g1>nicht</g1>")
    show.memory.correct([Entry("We do not use ls", "en", "de", "Kein ls hier")])
    assert drawn(show, "We do *not use `ls") == "Kein `ls` hier"
    show.memory.correct([Entry("We do <g1>not</g1> use {2}", "en", "de", "<g1>Nie</g1> mit {2}")])
    assert drawn(show, "We do *not use `ls") == "*Nie* mit `ls`"


@pytest.mark.parametrize("wording", ["for item in list", "für Artikel in Liste"])
def test_code_keeps_its_pixels_unless_the_user_corrects_it(show, wording):
    show.prepare([f"for item in list={wording}"])
    code = styled("`for `item `in `Iist")
    assert not item_for(code, show.decks.match([code])[code]).is_drawn
    show.memory.correct([Entry("for item in list", "en", "de", "für alles")])
    assert item_for(code, show.decks.match([code])[code]).translation == "für alles"


def test_saving_and_deleting_take_effect(show):
    assert not show.prepare(["Good morning=Bonjour"], target="fr")
    assert show.see("Good morning") == [None]
    for name, wording in [("talk", "Hallo"), ("talk", "Moin"), ("copy", "Servus")]:
        assert show.prepare([f"Good morning={wording}"], name=name)
        assert show.see("Good morning") == [wording]
    for name in ("talk", "copy"):
        show.store.delete(name, "de")
    assert show.decks.refresh()
    assert show.see("Good morning") == [None]
    assert show.events == [DeckInUse("talk"), DeckInUse("copy"), DeckInUse(None)]


def test_a_store_that_is_damaged_in_use_does_not_stop_the_show(show, tmp_path):
    show.prepare(["Good morning"])
    show.store.close()
    (tmp_path / "decks.db").write_bytes(b"rubbish" * 1000)
    assert show.see("Good morning") == [None]
    assert [type(event) for event in show.events] == [Notice]


def test_a_footer_in_every_deck_costs_few_pages(show, monkeypatch):
    for deck in range(20):
        show.prepare(
            *(["Acme, all rights reserved", f"Point {page} of talk {deck}"] for page in range(50)), name=str(deck)
        )
    loaded, load = [], show.store.lines_on_page
    monkeypatch.setattr(show.store, "lines_on_page", lambda *address: loaded.append(address) or load(*address))
    assert show.see("Point 31 of talk 7", "Acme, all rights reserved")[0] == "[Point 31 of talk 7]"
    assert len(loaded) < 10


def test_only_the_blocks_whose_wording_changes_are_shown_again(show):
    events = []
    visible, blocks = (
        VisibleBlocks(PAIR, Scope(), itertools.count(1), events.append),
        column("One thing", "Another thing"),
    )
    for wording in ("Eins", "Eine Sache"):
        show.prepare([f"One thing={wording}", "Another thing"])
        assert visible.show(show.decks.match(blocks))[0] == []
        visible.announce_prepared()
    assert [(type(each), each.id) for each in events] == [
        (BlockShown, 1),
        (BlockShown, 2),
        (BlockRemoved, 1),
        (BlockShown, 3),
    ]
    assert [item.translation for item in visible.items] == ["Eine Sache", "[Another thing]"]


WORDS = st.sampled_from(["All", "form", "from", "can", "cannot", "12%", "17%", "Oil", "fall", "fail", "café", "team"])
# Each ends in its own word, so that a run of them can be divided in only one way.
PAGES = st.lists(st.lists(WORDS, min_size=1, max_size=6), min_size=1, max_size=5).map(
    lambda page: [" ".join([*words, f"end{'abcde'[place]}"]) for place, words in enumerate(page)]
)


def spellings(word):
    return [word, word.upper(), word.replace("l", "I").replace("m", "rn").replace("é", "e").replace("O", "0")]


def misread(paragraphs, random):
    """Wraps each paragraph at random, and groups the lines into blocks at random."""
    text = ""
    for paragraph in paragraphs:
        for word in paragraph.split():
            text += random.choice(spellings(word)) + random.choice(["\n", "\t", " ", " "])
        text = text[:-1] + random.choice("\n\t")
    return column(*text[:-1].split("\t"))


@reusing_fixtures
@given(PAGES, st.integers(1, 5), st.randoms(use_true_random=False))
def test_any_wrapping_of_any_build_gets_its_own_wording(show, page, shown, random):
    show.prepare(page)
    assert show.wordings(misread(page[:shown], random)) == [f"[{each}]" for each in page[:shown]]


@reusing_fixtures
@given(st.lists(PAGES, min_size=1, max_size=3), PAGES, st.randoms(use_true_random=False))
def test_no_line_is_lost_and_no_block_gets_other_words(show, pages, other, random):
    show.prepare(*pages)
    blocks = misread([*other, *pages[0]], random)
    slide = show.decks.match(blocks)
    assert [each for block in slide for each in block.lines] == [each for block in blocks for each in block.lines]
    meant = {
        spelling: word for word in " ".join(itertools.chain(other, *pages)).split() for spelling in spellings(word)
    }
    for block, translation in slide.items():
        assert translation is None or translation.text == f"[{' '.join(meant[each] for each in block.text.split())}]"


@pytest.mark.parametrize("read", ["n=106", "n=1O6"])
@pytest.mark.parametrize("has_marks", [True, False])
def test_a_formula_keeps_its_pixels_however_the_file_spaces_it(show, read, has_marks):
    if has_marks:
        prepare_styled(show, ("It takes n = 10", Span(1, ("6",)), " steps"), "Es braucht n = 10<g1>6</g1> Schritte")
    else:
        show.store.save(
            "talk", "talk", "de", [DeckLine(1, "It takes n = 106 steps", "en", "Es braucht n = 106 Schritte")]
        )
        show.decks.refresh()
    assert drawn(show, f"It takes `{read} steps") == f"Es braucht `{read}` Schritte"


def test_a_formula_that_has_no_place_keeps_the_original_and_a_name_does_not(show):
    show.prepare(["It takes 106 steps=Es braucht hundertsechs Schritte", "We all thank Ada=Wir danken Frau Lovelace"])
    slides = (show.decks.match([styled(text)]) for text in ("It takes `106 steps", "We all thank `Ada"))
    assert [item_for(*each).failed for slide in slides for each in slide.items()] == [True, False]


def test_a_variable_is_not_put_on_a_word_that_is_spelled_like_it(show):
    prepare_styled(show, ("Add y to the sum and ", Span(1, ("stop",))), "<g1>Detente</g1> y suma y al total")
    assert drawn(show, "Add `y to the sum and *stop") == "*Detente* y suma y al total"
    assert styled("Add `y to the sum").marked.marks_in("Ve y suma y") == ("Ve y suma y",)
    assert styled("Add `y to `y").marked.marks_in("Suma y a y") == ("Suma ", Anchor(1, "y"), " a ", Anchor(2, "y"))
