"""What a job does about the faults that the check finds."""

from contextlib import closing
from dataclasses import replace

import pytest

from surtitle.api.documents import Confined
from surtitle.api.options import Options
from surtitle.app.documents import job_store, new_runner
from surtitle.cli.jobs import work_through
from surtitle.documents.checking.faults import Fault, Problem, Unreadable
from surtitle.documents.jobs import Order, State, Verdict
from surtitle.documents.review import DocumentReview
from surtitle.models.languages import LANGUAGES
from surtitle.translation.checks import check
from surtitle.translation.ordinary_words import with_ordinary_words
from surtitle.translation.results import Result
from surtitle.translation.segments import Translation
from tests.support.documents import HOUSE, LineDocument, MarkerService, run
from tests.support.needs import need
from tests.support.pdfs import extracted, new_pdf, saved, text
from tests.support.scripted_engine import config
from tests.support.stand_in import StandInService, lengthened

SALES = "Sales rose by 70% in the last year."


def use_check(monkeypatch, faults):
    class Check:
        def faults(self, output, wordings, bilingual):
            return faults(wordings)

    monkeypatch.setattr("surtitle.documents.checking.choice.check_for", lambda *_: Check())


class Answers(MarkerService):
    def __init__(self, answers):
        super().__init__()
        self._answers = answers

    def submit(self, segments, listener):
        for each in segments:
            text = self._answers.get(each.text, each.text)
            findings = () if each.left_alone else check(each.text, text, each.source, each.target)
            listener(Translation(each, Result(text, tuple(findings), content=(text,)), final=True))


def test_a_translation_that_overlaps_is_confined(runner, write, monkeypatch):
    use_check(monkeypatch, lambda all: [Fault(Problem.OVERLAP, "Page 1", passages=(0,))] * (not all[0].is_confined))
    confined, real = [], LineDocument.write
    monkeypatch.setattr(
        LineDocument,
        "write",
        lambda self, new, *rest: confined.append(type(new[0]) is Confined) or real(self, new, *rest),
    )
    job = run(runner, write("a.txt", HOUSE))
    assert (confined, job.report, job.output.read_text()) == ([False, True], (), f"⟦{HOUSE}⟧\n")


def test_what_still_fails_keeps_its_original_and_is_named_and_flagged(runner, write, monkeypatch):
    use_check(monkeypatch, lambda all: [Fault(Problem.OUTSIDE, "Page 4", passages=(0,))] * bool(all[0].translation))
    job = run(runner, write("a.txt", HOUSE, SALES))
    assert job.output.read_text() == f"{HOUSE}\n⟦{SALES}⟧\n"
    assert job.report == (f"1 passage not translated: the translation did not fit its box. “{HOUSE}” (Page 4)",)
    line = runner.store.lines(job)[HOUSE]
    assert (job.flagged, line.verdict, line.translation) == (1, Verdict.MAJOR, f"⟦{HOUSE}⟧")


def test_a_changed_figure_stays_out_of_the_file_until_it_is_corrected(services, write):
    wrong = "Der Umsatz stieg im letzten Jahr um 7 %."
    with closing(job_store(services)) as store:
        runner = new_runner(services, store)
        job = run(runner, write("a.txt", HOUSE, "", SALES), Answers({HOUSE: "Das Haus ist klein.", SALES: wrong}))
        assert job.output.read_text() == f"Das Haus ist klein.\n\n{SALES}\n"
        assert "the model changed a figure" in job.report[0]
        review = DocumentReview(job, runner, None, (), lambda job: None)
        assert review.rows[0].translation == wrong
        review.edit(review.rows[0], right := wrong.replace("7", "70"))
        review.save()
        assert (job.output.read_text().splitlines()[-1], store.find(job.id).report) == (right, ())


def test_the_command_tells_of_a_changed_figure_once(runner, services, write, capsys):
    answers = {HOUSE: "Das Haus ist klein.", SALES: "Der Umsatz stieg im letzten Jahr um 7 %."}
    services.start_translation = lambda config: Answers(answers)
    work_through(services, [Order(write("a.txt", HOUSE, SALES), "de")], config(), None)
    (remark,) = capsys.readouterr().err.splitlines()
    assert "the model changed a figure" in remark


@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("a.rtf", r"{\rtf1 TEXT.\par}"),
        ("a.md", "TEXT with ![an oven](a.png) today."),
        ("a.html", "<p>TEXT with <ruby>care<rt>much</rt></ruby> <script>a</script> today."),
    ],
)
def test_a_figure_that_loses_its_separator_is_not_lost(services, write, monkeypatch, name, form):
    monkeypatch.setattr("tests.support.stand_in.lengthened", lambda words: lengthened(words.replace(",", "")))
    path = write(name, form.replace("TEXT", "We baked 1,000 loaves"))
    with closing(job_store(services)) as store:
        job = run(new_runner(services, store), path, StandInService(), source="en")
    assert (job.report, "1000" in job.output.read_text()) == ((), True)


def test_a_damaged_output_is_not_saved_and_an_unchecked_one_says_so(runner, write, monkeypatch):
    def failing(error):
        def faults(wordings):
            raise error

        use_check(monkeypatch, faults)
        runner.forget()
        return run(runner, write("a.txt", HOUSE))

    job = failing(Unreadable("pages are missing."))
    assert (job.state, [each.name for each in job.output.parent.iterdir()]) == (State.FAILED, ["a.txt"])
    assert "a.txt came out damaged" in job.message
    job = failing(KeyError("styles"))
    assert job.state is State.DONE
    assert "could not check" in job.report[0]


@pytest.mark.parametrize("directive", ["!plain", "!locked"])
def test_what_was_missed_is_named_by_page_and_never_quoted_from_a_locked_file(runner, write, monkeypatch, directive):
    faults = [Fault(Problem.MISSED, f"Page {number}", "Payment is due at once") for number in (2, 5)]
    use_check(
        monkeypatch, lambda _: [*faults, replace(faults[0], place="Page 9", words="Wir zahlen die Rechnung sofort")]
    )
    job = run(runner, write("a.txt", directive, HOUSE), password="sesame" if directive == "!locked" else None)
    quote = " “Payment is due at once”" * (directive == "!plain")
    assert job.report == (f"Page 2, Page 5: Some text was not translated.{quote}",)


def test_names_that_the_model_left_are_not_reported(runner, write):
    lines = HOUSE, "OpenChain", "Hotel", "Signature required", "a)", "www.example.com"
    job = run(runner, write("a.txt", *lines), Answers({HOUSE: "Das Haus ist klein."}), source="en")
    assert job.report == ("1 passage not translated: the model changed nothing. “Signature required” (Line 4)",)
    assert with_ordinary_words([("会议", "zh"), ("Linux", "zh")], LANGUAGES["de"]) == {"会议"}


def test_figures_that_word_counts_or_a_picture_shows_are_not_lost(services, tmp_path):
    need("fonts")
    items = "".join(text(40, 220 - 20 * at, f"{at}.") + text(60, 220 - 20 * at, HOUSE) for at in (1, 2, 3))
    body = text(40, 255, "Report 2031") + items + text(150, 110, "a + 55", font="Math")
    path = saved(new_pdf(*(body + text(200, 45, str(page)) for page in (7, 8, 9))), tmp_path)
    with closing(job_store(services)) as store:
        job = run(new_runner(services, store), path, StandInService(), options=Options(editable=True))
    assert (job.state, job.report, job.output.suffix) == (State.DONE, (), ".docx")


@pytest.mark.parametrize("options", [{}, {"bilingual": True}, {"options": Options(side_by_side=True)}])
def test_a_real_writer_and_the_check_agree_on_a_sound_pdf(services, tmp_path, options):
    need("fonts")
    path = saved(new_pdf(text(40, 200, HOUSE) + text(40, 100, SALES)), tmp_path)
    with closing(job_store(services)) as store:
        job = run(new_runner(services, store), path, StandInService(), **options)
    assert (job.state, job.report) == (State.DONE, ())
    assert lengthened(SALES) in extracted(job.output)
