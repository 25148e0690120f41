"""Keeping an original, replacing words, and the review's way out and back as XLIFF."""

import re
from collections import Counter

import pytest
import typer
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from surtitle.api import SurtitleError
from surtitle.api.documents import Anchor, Span
from surtitle.cli.jobs import work_through
from surtitle.cli.reviews import Exchange
from surtitle.documents.checking.faults import Fault, Problem
from surtitle.documents.exchange.changes import changes_in
from surtitle.documents.exchange.export import export_review
from surtitle.documents.exchange.units import read_units
from surtitle.documents.jobs import JobLine, Order, State, Verdict
from surtitle.documents.replacing import Matches, pattern_for, replacements_in
from surtitle.documents.review import DeckReview, DocumentReview, Review, Row
from surtitle.translation.markup import MARK, Markup
from surtitle.translation.memory.store import Entry
from tests.documents.test_checked_writing import use_check
from tests.support.documents import HOUSE, MarkerService, run
from tests.support.scripted_engine import config

RICH = (
    "Run ",
    Anchor(1, "make all"),
    " in ",
    Span(2, ("the house",), essential=True),
    Anchor(3),
    " ",
    Span(4, ("now",)),
    ".",
)
RICH_IN_GERMAN = "Starte {1} in <a2>dem Haus</a2><x3/> <g4>jetzt</g4>."


class Unsaved(Review):
    def _save(self, lines):
        return ""


def row_of(content, translation, verdict=Verdict.TRANSLATED, notes=()):
    markup = Markup((content,) if isinstance(content, str) else content)
    return Row("Page 1", markup, JobLine(markup.text, translation, "en", verdict, notes))


def test_a_kept_original_is_not_reported_survives_a_retry_and_can_be_undone(runner, write):
    path = write("a.txt", HOUSE, "Good morning to you.", "This will fail.")
    job = run(runner, path, MarkerService(fails=lambda text: "fail" in text))
    review = DocumentReview(job, runner, None, [], print)
    assert review.keep_original(review.rows[1]) is None
    review.save()
    job = run(runner, path)
    assert job.output.read_text() == f"{HOUSE}\n⟦Good morning to you.⟧\n⟦This will fail.⟧\n"
    assert (job.report, job.flagged) == ((), 0)
    review = DocumentReview(job, runner, None, [], print)
    review.change(review.rows[0], review.rows[0].line.set_aside)
    review.save()
    assert job.output.read_text().startswith(f"⟦{HOUSE}⟧")
    assert runner.store.lines(job)[HOUSE] == JobLine(HOUSE, f"⟦{HOUSE}⟧", "en", Verdict.TRANSLATED)


def test_a_locked_file_can_keep_its_only_passage_and_stores_the_other_wording_encrypted(runner, write, home):
    job, saved = run(runner, write("a.pdf", "!locked", "The zeppelin is secret."), password="sesame"), []
    review = DocumentReview(job, runner, "sesame", [], saved.append)
    review.keep_original(review.rows[0])
    review.save()
    assert (saved[-1].state, job.output.read_text()) == (State.DONE, "The zeppelin is secret.\n")
    assert not any(b"zeppelin" in each.read_bytes() for each in home.glob("jobs.db*"))


def test_an_edit_that_the_check_keeps_out_says_so_until_it_fits(runner, write, monkeypatch):
    too_long = Fault(Problem.OUTSIDE, "Page 1", passages=(0,))
    use_check(monkeypatch, lambda wordings: [too_long] * (len(wordings[0].translation or "") > 15))
    job = run(runner, write("a.txt", HOUSE))
    review = DocumentReview(job, runner, None, [], print)
    (row,) = review.rows
    review.change(row, Matches(row, pattern_for("The house", True)).replaced("It"))
    review.save()
    review.catch_up()
    assert (job.output.read_text(), row.line.verdict, row.line.notes) == ("⟦It is small.⟧\n", Verdict.TRANSLATED, ())
    review.edit(row, "Das Haus ist wirklich klein.")
    assert review.save() == "Updated a.de.txt. 1 edit could not go into it."
    review.catch_up()
    assert row.line.notes == ("The file has the original: the translation did not fit its box.",)


def test_in_a_deck_a_kept_original_wins_over_an_earlier_correction(runner, services, write):
    job = run(runner, write("talk.pptx", HOUSE), deck=True)
    services.memory.correct([Entry(HOUSE, "en", "de", "Das Häuschen.")])
    review = DeckReview(runner.decks.decks()[0], runner, services.memory, job, print)
    services.memory.correct([review.keep_original(review.rows[0])])
    review.save()
    review = DeckReview(runner.decks.decks()[0], runner, services.memory, job, print)
    assert review.rows[0].translation == HOUSE
    assert review.change(review.rows[0], review.rows[0].line.set_aside).translation == "Das Häuschen."


@pytest.mark.parametrize(
    ("words", "new", "expected"),
    [
        ("haus", "Hof", "Starte {1} in <a2>dem Hof</a2><x3/> <g4>jetzt</g4>."),
        ("in dem Haus", "auf der Wiese", "Starte {1} auf <a2>der Wiese</a2><x3/> <g4>jetzt</g4>."),
        ("jetzt", r"\1 <g4>", "Starte {1} in <a2>dem Haus</a2><x3/> <g4>\\1 <\u2060g4></g4>."),
        ("make", "mach", None),
        ("1", "9", None),
        ("g4", "b", None),
        ("Starte  in", "Los", None),
    ],
)
def test_replacing_leaves_marks_and_code_whole(words, new, expected):
    row = row_of(RICH, RICH_IN_GERMAN)
    changes = replacements_in([row], pattern_for(words, match_case=False), new)
    assert (changes[row].after.translation if changes else None) == expected


def test_one_match_is_replaced_and_the_flag_stays():
    row = row_of(RICH, "Haus {1} haus <a2>Haus</a2><x3/>Haus", Verdict.MAJOR, ("A number differs.",))
    matches = Matches(row, pattern_for("Haus", match_case=True))
    assert [row.translation[each.start : each.stop] for each in map(matches.shown_at, range(len(matches)))] == [
        "Haus"
    ] * 3
    line = matches.replaced("Hof", 1)
    assert (line.translation, line.verdict, line.notes) == (
        "Haus {1} haus <a2>Hof</a2><x3/>Haus",
        Verdict.MAJOR,
        row.line.notes,
    )


def test_replacing_neither_empties_a_passage_nor_touches_an_untranslated_one():
    rows = [row_of("House", "Haus"), row_of("The Haus", "The Haus", Verdict.FAILED)]
    assert replacements_in(rows, pattern_for("Haus", True), "") == {}


@given(
    st.lists(st.text("ab <g1>{}", max_size=6), min_size=3, max_size=3),
    st.text("ab <", min_size=1, max_size=3),
    st.text("c1g>{} ", max_size=4),
)
def test_any_replacement_reads_as_in_plain_text_and_keeps_each_mark(parts, words, new):
    markup = Markup(("x ", Span(1, ("y",)), " z"))
    translation = "X{}<g1>{}</g1>{}X".format(*map(markup.escaped, parts))
    row = Row("", markup, JobLine(markup.text, translation, "en", Verdict.TRANSLATED))
    line = Matches(row, pattern_for(words, True)).replaced(new)
    assert markup.plain(line.translation) == row.translation.replace(words, new)
    assert [mark for mark in MARK.findall(line.translation) if mark[0] == "<"] == ["<g1>", "</g1>"]


@pytest.fixture
def review():
    rows = [
        row_of(HOUSE, "Das Haus ist klein."),
        row_of(RICH, RICH_IN_GERMAN),
        row_of("It costs 5 euros.", "Es kostet Geld.", Verdict.CRITICAL, ("5 is missing.",)),
        row_of("This <failed> & more.", "This <failed> & more.", Verdict.FAILED, ("The server is down.",)),
    ]
    return Unsaved("a.docx", "de", rows)


@pytest.fixture
def exported(review, tmp_path):
    export_review(review, tmp_path / "a.xlf")
    return (tmp_path / "a.xlf").read_text()


@pytest.fixture
def back(review, tmp_path):
    def back_(xliff):
        (path := tmp_path / "back.xlf").write_text(xliff)
        return changes_in(read_units(path), path.name, review)

    return back_


def test_the_export_has_codes_states_and_notes_in_the_files_order(exported):
    root = etree.fromstring(exported.encode())
    assert dict(root[0].attrib).items() >= {"source-language": "en", "target-language": "de"}.items()
    states = [each.get("state") for each in root.iter("{*}target")]
    assert states == ["translated", "translated", "needs-review-translation", "needs-translation"]
    assert 'Starte <ph id="1">make all</ph> in <g id="2">dem Haus</g><x id="3"/> <g id="4">jetzt</g>.<' in exported
    assert [each.text for each in root[0][0][2].iter("{*}note")] == ["5 is missing.", "Page 1"]


def test_only_what_the_reviewer_changed_or_approved_becomes_an_edit(review, exported, back):
    assert (back(exported).translations, back(exported).complaints) == ({}, [])
    house, rich, price, failed = review.in_order
    review.edit(house, "Seither geändert.")
    edited = exported.replace("dem Haus", "dem Hof &lt;g4>").replace("needs-review-translation", "final")
    changes = back(edited.replace('"needs-translation"/>', '"translated">Das scheiterte.</target>'))
    assert len(changes.apply_to(review)) == 3
    assert (house.translation, failed.translation) == ("Seither geändert.", "Das scheiterte.")
    assert rich.translation == "Starte make all in dem Hof <g4> jetzt."
    assert {price.line.verdict, failed.line.verdict} == {Verdict.CORRECTED}


def test_a_target_that_became_its_source_keeps_the_original(review, exported, back):
    back(exported.replace("Das Haus ist klein.", HOUSE)).apply_to(review)
    assert review.in_order[0].line.set_aside.translation == "Das Haus ist klein."


OLD = '<xliff version="1.2"><file target-language="de-DE"><body><group>{}</group></body></file></xliff>'
NEW = '<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" trgLang="de"><file id="f">{}</file></xliff>'
PAIRED = (
    '<trans-unit id="7"><source>Run <x id="11"/> in <bpt id="12">&lt;a></bpt>the house<ept id="12">&lt;/a></ept>'
    '<ph id="13">br</ph> <bx id="14" rid="r"/>now<ex id="15" rid="r"/>.</source>'
    '<target><mrk mtype="seg" mid="1"><bx id="14" rid="r"/>Sofort<ex id="15" rid="r"/> <x id="11"/>\n     im '
    '<mrk mtype="x-sdl-deleted">alten </mrk><bpt id="12">&lt;a></bpt>Hof<ept id="12">&lt;/a></ept></mrk>'
    '<ph id="13">br</ph>.</target><alt-trans><target>Falsch</target></alt-trans></trans-unit>'
)
SEGMENTED = (
    '<unit id="u1"><segment><source>Run <ph id="a"/> in <pc id="b">the house</pc><ph id="c"/></source>'
    '<target order="3"><ph id="a"/> <sm id="m"/>im<em startRef="m"/> <pc id="b">Hof</pc><ph id="c"/>.</target>'
    "</segment><ignorable><source> </source></ignorable>"
    '<segment><source><sc id="d"/>now<ec startRef="d"/>.</source>'
    '<target order="1"><sc id="d"/>Sofort<ec startRef="d"/></target></segment></unit>'
)


@pytest.mark.parametrize("xliff", [OLD.format(PAIRED), NEW.format(SEGMENTED)])
def test_a_tool_may_cut_a_unit_up_and_spell_and_number_its_codes_anew(review, back, xliff):
    assert back(xliff).translations == {review.in_order[1]: "<g4>Sofort</g4> {1} im <a2>Hof</a2><x3/>."}


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('Starte <ph id="1">make all</ph>', "Starte", "a tag"),
        ('<g id="2">dem Haus</g>', "dem Hof", "a tag"),
        ("Starte", 'Starte <x id="3"/>', "a tag"),
        ("Starte", 'Starte <x id="9"/>', "a tag"),
        ('<g id="2">dem Haus</g>', '<ept id="2"/>dem Haus<bpt id="2"/>', "a tag"),
        ("<source>Run", "<source>Walk", "no such text"),
        ("Das Haus ist klein.", "", "is empty"),
        ("Das Haus ist klein.", '<mrk mtype="seg">Das Haus</mrk><mrk mtype="seg"/>', "is empty"),
    ],
)
def test_a_unit_that_does_not_fit_is_named_and_skipped(review, exported, back, old, new, reason):
    changes = back(exported.replace(old, new).replace("Es kostet Geld.", "Es kostet 5 Euro."))
    assert changes.translations == {review.in_order[2]: "Es kostet 5 Euro."}
    (complaint,) = changes.complaints
    assert re.fullmatch(rf"Skipped 1 unit of back.xlf: .*{reason}.* no\. [12] “(Run|Walk|The house).*”", complaint)


def test_emphasis_may_be_taken_out(exported, back):
    (translation,) = back(exported.replace('<g id="4">jetzt</g>', "jetzt")).translations.values()
    assert translation == "Starte {1} in <a2>dem Haus</a2><x3/> jetzt."


@pytest.mark.parametrize(
    ("xliff", "cause"),
    [
        ("<xliff", "is damaged"),
        ("<html/>", "is not an XLIFF file"),
        ('<!DOCTYPE xliff [<!ENTITY e "words">]><xliff>&e;</xliff>', "is not an XLIFF file"),
        (OLD.format(PAIRED).replace("de-DE", "fr"), "is a translation into French, not into German"),
        (OLD.format(PAIRED).replace("Run", "Walk"), "is not a review of a.docx"),
        (OLD.format(""), "is not a review of a.docx"),
    ],
)
def test_a_wrong_file_is_refused_whole(back, xliff, cause):
    with pytest.raises(SurtitleError, match=f"back.xlf {cause}"):
        back(xliff)


def test_an_export_never_replaces_the_document(runner, write):
    review = DocumentReview(run(runner, path := write("a.xlf", HOUSE)), runner, None, [], print)
    with pytest.raises(SurtitleError, match="is the document itself"):
        export_review(review, path)
    assert path.read_text() == f"{HOUSE}\n"


@given(
    st.lists(
        st.sampled_from([*MARK.findall(RICH_IN_GERMAN), "{9}", "Wort", " ", "&", "<", "\x01", "\u00a0"]), max_size=12
    )
)
def test_whatever_has_become_of_the_marks_an_untouched_export_changes_nothing(tmp_path_factory, pieces):
    review, path = Unsaved("a", "de", [row_of(RICH, "".join(pieces))]), tmp_path_factory.getbasetemp() / "a.xlf"
    export_review(review, path)
    (unit,) = read_units(path)
    changes = changes_in([unit], "a.xlf", review)
    assert (changes.translations, changes.complaints) == ({}, [])
    assert set(Counter(part for part in unit.target if not isinstance(part, str)).values()) <= {1}


def test_the_command_refuses_another_documents_review_before_any_work(runner, services, write, tmp_path, capsys):
    def command(path, incoming=None, outgoing=None):
        order = Order(path, "de")
        work_through(services, [order], config(), None, exchange=Exchange(order, incoming, outgoing, False))

    service = MarkerService()
    services.start_translation = lambda config: service
    mine, other = write("a.txt", HOUSE), write("b.txt", "The garden is green.")
    command(mine, outgoing=(review := tmp_path / "a.xlf"))
    with pytest.raises(typer.Exit):
        command(other, review)
    assert "a.xlf is not a review of b.txt" in capsys.readouterr().err
    assert (len(service.answered), other.with_name("b.de.txt").exists()) == (1, False)
    command(other, outgoing=tmp_path / "b.xlf")
    with pytest.raises(typer.Exit):
        command(mine, tmp_path / "b.xlf")
    review.write_text(review.read_text().replace("⟦The house", "⟦Das Haus"))
    command(mine, review)
    assert (len(service.answered), mine.with_name("a.de.txt").read_text()) == (2, "⟦Das Haus is small.⟧\n")
