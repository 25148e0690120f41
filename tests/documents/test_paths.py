"""Which files a job reads, and which it may replace."""

import os
from pathlib import Path

from surtitle.documents.formats import known_suffixes
from surtitle.documents.inputs import orders_for
from surtitle.documents.jobs import Order, State
from surtitle.engines.plugins import Plugins
from tests.support.documents import HOUSE, MarkerService, run, sentences


def test_nothing_is_replaced_unasked_and_an_original_never(runner, write):
    path, output, service = write("a.txt", HOUSE), write("a.de.txt", "mine"), MarkerService()
    assert run(runner, path, service).state is State.OUTPUT_EXISTS
    assert (output.read_text(), service.answered) == ("mine\n", [])
    batch = runner.store.jobs_for([Order(output, "de")])
    assert "is an original" in run(runner, path, force=True, others=batch).message
    assert "is an original" in run(runner, path, force=True, name="a.txt").message
    done = run(runner, path, force=True)
    assert (output.read_text(), path.read_text()) == (f"⟦{HOUSE}⟧\n", f"{HOUSE}\n")
    twin = run(runner, write("sub/a.txt", "Another house."), force=True, others=[done], folder=path.parent)
    assert twin.state is State.NAME_TAKEN and "it is the translation of" in twin.message


def test_a_file_that_appears_during_the_job_is_not_replaced(runner, write):
    job = run(runner, write("a.txt", HOUSE), MarkerService(fails=lambda text: not write("a.de.txt", "mine")))
    assert (job.state, job.output.read_text()) == (State.OUTPUT_EXISTS, "mine\n")


def test_leave_to_replace_holds_only_for_the_file_that_was_there(runner, write):
    path, output = write("a.txt", *sentences(3)), write("a.de.txt", "old")
    job = run(runner, path, MarkerService(1, runner.stop.set), force=True)
    output.write_text("a day's work")
    runner.stop.clear()
    assert runner.run(job, MarkerService(), None, ()).state is State.OUTPUT_EXISTS
    assert output.read_text() == "a day's work"
    output.write_text("old\n")
    assert runner.run(job, MarkerService(), None, ()).state is State.DONE


def test_a_place_that_cannot_be_written_is_refused_before_any_work(runner, write):
    path, service = write("a.txt", HOUSE), MarkerService()
    assert "a.txt is read-only or not a folder" in run(runner, path, service, folder=path / "out").message
    os.mkfifo(pipe := path.with_name("a.de.txt"))
    assert "not a file" in run(runner, path, service, force=True).message
    assert (pipe.is_fifo(), service.answered) == (True, [])


def test_a_folder_keeps_its_structure_and_skips_what_is_not_an_original(write):
    wanted = ["a.txt", "film.en.srt", "sub/b.docx"]
    for name in (*wanted, "a.de.txt", "a.ro.txt", ".hidden.txt", ".git/c.txt", "~$b.docx", "x.exe", "out/d.txt"):
        write(f"docs/{name}", HOUSE)
    root, notices = write("docs/a.txt", HOUSE).parent, []
    orders = list(
        orders_for(
            [root], ["de", "fr"], Order(Path(), "de", folder=root / "out"), known_suffixes(Plugins()), notices.append
        )
    )
    assert [order.path for order in orders[::2]] == [root / name for name in wanted]
    assert (orders[-1].folder, orders[-1].target) == (root / "out/docs/sub", "fr")
    assert "x.exe" in notices[0].message and "a.de.txt, a.ro.txt" in notices[1].message
