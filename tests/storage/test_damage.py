"""Every database, damaged at each of its pages in turn."""

import random
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from surtitle.api import SurtitleError
from surtitle.documents.jobs import JobLine, Order, Verdict
from surtitle.documents.store import _MIGRATIONS, JobStore
from surtitle.speech.events import Caption, Wording
from surtitle.speech.transcripts import Transcript, TranscriptStore
from surtitle.storage import database
from surtitle.storage.decks import DeckLine, DeckStore
from surtitle.translation.glossary.store import GlossaryStore
from surtitle.translation.glossary.terms import Term
from surtitle.translation.memory.store import Entry, MemoryStore, Use
from surtitle.translation.results import Result

PAGE, HEADER = 4096, 100


def unwanted(notice):
    pytest.fail(notice.message)


@pytest.fixture(autouse=True, params=["checked on opening", "too large for that"])
def _size(request, monkeypatch):
    if "large" in request.param:
        monkeypatch.setattr(database, "_MOST_BYTES_CHECKED", 0)


def texts(name):
    """The last is longer than a page."""
    return [f"Secret {name} number {number} " * (300 if number == 39 else 4) for number in range(40)]


def use_jobs(store, name):
    jobs = store.jobs_for(Order(Path(f"{name}{number}.txt"), "de") for number in range(12))
    job = store.update(jobs[0], message=name)
    store.save_lines(job, (JobLine(text, text, "en", Verdict.TRANSLATED) for text in texts(name)))
    store.save_reading(job, name, "[1]")
    for each in store.jobs():
        assert all(line.text + line.translation + "".join(line.notes) for line in store.lines(each).values())
        store.reading(each, "old")
    store.drop_lines(job, but=texts(name)[1:])
    store.remove(jobs[-1:])
    return len(store.lines(job)) == 39


def use_memory(store, name):
    entries = [Entry(text, "en", "de", name) for text in texts(name)]
    store.record(Use(each.source[:40].encode(), name, (each, Result(name))) for each in entries)
    store.correct(iter(entries))
    for text in texts("old"):
        store.translation(text[:40].encode())
        store.correction(text, "en", "de")
    assert all(each.source + each.translation for each in [*store.search("number 3"), *store.entries()])
    store.delete(iter(entries[:1]))
    store.forget("another")
    return store.translation(entries[1].source[:40].encode()) == Result(name)


def use_glossary(store, name):
    store.merge((name, Term(text[:200], name)) for text in texts(name))
    store.save(Term(name, name))
    terms = store.terms()
    assert all(each.source + each.target + each.pattern for each in terms.values())
    store.delete(iter(list(terms)[-2:-1]))
    return Term(name, name) in store.terms().values()


def use_transcripts(store, name):
    transcript = Transcript(store, name, unwanted)
    for number, text in enumerate(texts(name)):
        transcript.take(Caption(number, number, number + 1, Wording.whole("en", text), final=True), save=True)
    for meeting in store.meetings():
        assert meeting.name and all(each.source.text for each in store.captions(meeting))
    return store.captions(transcript.meeting) == transcript.captions


def use_decks(store, name):
    lines = [DeckLine(number, text, "en", name) for number, text in enumerate(texts(name))]
    for deck_id in (name, "spare"):
        store.save(deck_id, name, "de", lines)
    for deck in store.decks():
        assert all(each.source + each.translation for each in store.lines(deck.id, deck.target))
        store.lines_on_page(deck.revision, 3)
    store.pages_with(iter(["secret"]))
    store.delete("spare", "de")
    return store.lines(name, "de") == lines


STORES = {
    JobStore: use_jobs,
    MemoryStore: use_memory,
    GlossaryStore: use_glossary,
    TranscriptStore: use_transcripts,
    DeckStore: use_decks,
}


def damages(content):
    """Each page wiped, overwritten, scratched and cut off."""
    chance = random.Random(1)
    for start in range(0, len(content), PAGE):
        first, end = max(start, HEADER), start + PAGE
        scratch = chance.randrange(end - 600, end - 24)
        for at, noise in (
            (first, bytes(end - first)),
            (first, chance.randbytes(end - first)),
            (scratch, chance.randbytes(24)),
        ):
            yield content[:at] + noise + content[at + len(noise) :]
        yield content[: first + 50]


def filled(kind, path):
    with closing(kind(path, unwanted)) as store:
        assert STORES[kind](store, "old")
    return path.read_bytes()


@pytest.mark.needs("time")
@pytest.mark.parametrize("kind", STORES)
def test_damage_at_any_page_is_told_once_and_the_work_goes_on(kind, tmp_path):
    found = 0
    for number, content in enumerate(damages(filled(kind, tmp_path / "whole.db"))):
        path, notices = tmp_path / f"{number}.db", []
        path.write_bytes(content)
        with closing(kind(path, notices.append)) as store:
            STORES[kind](store, "new")
            told = len(notices)
            assert STORES[kind](store, "next") or (len(notices) > told and STORES[kind](store, "last"))
        kept = list(tmp_path.glob(f"{number}.damaged-*.db"))
        assert len(kept) == len(notices) <= 1
        for notice in notices:
            assert "was damaged" in notice.message and str(kept[0]) in notice.message and "Secret" not in notice.message
        found += len(notices)
    # The rest lies in free space, or in rows that nothing has read.
    assert found > number / 2


def test_adding_a_job_to_a_list_that_is_damaged_past_its_header(tmp_path):
    content = filled(JobStore, path := tmp_path / "jobs.db")
    path.write_bytes(content[: 2 * PAGE] + b"\xff" * (len(content) - 2 * PAGE))
    notices = []
    with closing(JobStore(path, notices.append)) as store:
        assert store.jobs_for(iter([Order(Path("a.txt"), "de")])) == store.jobs() != []
    assert [each.message.partition(",")[0] for each in notices] == ["The list of document jobs was damaged"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"record TEXT", b"rekord TEXT"),
        (b"REFERENCES jobs", b"REFERENCES jabs"),
        (b'"state"', b'"stale"'),
        (b"\0\0\0%c\0\0\0\1\0\0\0\0" % len(_MIGRATIONS), b"\0\0\0\0\0\0\0\1\0\0\0\0"),
    ],
)
def test_damage_that_sqlite_does_not_notice(tmp_path, before, after):
    path, notices = tmp_path / "jobs.db", []
    path.write_bytes(filled(JobStore, path).replace(before, after))
    with closing(JobStore(path, notices.append)) as store:
        assert use_jobs(store, "new")
    assert ["was damaged" in each.message for each in notices] == [True]


def test_a_second_copy_moves_to_the_new_file_and_leaves_it_in_place(tmp_path):
    path, notices = tmp_path / "glossary.db", []
    with closing(GlossaryStore(path, notices.append)) as first, closing(GlossaryStore(path, notices.append)) as second:
        second.save(Term("old", "alt"))
        with closing(sqlite3.connect(path)) as other, other:
            other.execute("UPDATE terms SET target = CAST(x'ff' AS TEXT)")
        first.save(Term("one", "eins"))
        second.save(Term("two", "zwei"))
        assert [each.source for each in first.terms().values()] == ["one", "two"]
    assert len(notices) == len(list(tmp_path.glob("*.damaged-*.db"))) == 1


def test_a_file_that_cannot_be_set_aside_is_still_called_damaged(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "It is in use")

    (path := tmp_path / "glossary.db").write_bytes(b"rubbish" * 1000)
    monkeypatch.setattr(Path, "rename", refuse)
    with closing(GlossaryStore(path, unwanted)) as store, pytest.raises(SurtitleError, match=r"is damaged.*in use"):
        store.terms()


def test_a_refused_change_is_not_taken_for_damage(tmp_path):
    with closing(JobStore(tmp_path / "jobs.db", unwanted)) as store:
        kept, removed = store.jobs_for([Order(Path("a.txt"), "de"), Order(Path("b.txt"), "de")])
        store.remove([removed])
        with pytest.raises(SurtitleError):
            store.save_lines(removed, [JobLine("a", "b", "en", Verdict.TRANSLATED)])
        with pytest.raises(UnicodeEncodeError):
            store.save_lines(kept, [JobLine("a", "\ud800", "en", Verdict.TRANSLATED)])
        assert store.jobs() == [kept]
