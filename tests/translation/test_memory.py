import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from surtitle.api import SurtitleError, msg
from surtitle.translation.memory.store import Entry, MemoryStore, Use
from surtitle.translation.memory.tmx import export_tmx, import_tmx
from surtitle.translation.results import Candidate, Finding, Result, Severity

CORRECTION = Entry("Size <b> & more", "en", "de", "GRÖSSE\x07 <b> & mehr", True)
WRITER = """
import itertools, pathlib, sys
from surtitle.translation.memory.store import Entry, MemoryStore
store = MemoryStore(pathlib.Path(sys.argv[1]), print)
for number in itertools.count():
    store.correct([Entry(f"{sys.argv[2]} {number}", "en", "de", "x")])
    print(number, flush=True)
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "memory.db"


@pytest.fixture
def store(path):
    with closing(MemoryStore(path, lambda notice: None, most_bytes=300_000)) as store:
        yield store


def use(number):
    return Use(str(number).encode(), None, (Entry(f"text {number}", "en", "de", ""), Result("ü" * 200)))


def test_a_remembered_finding_keeps_its_template(store):
    finding = Finding("number", Severity.MAJOR, msg("“{words}” is missing.", "12"))
    result = Result("Zimmer", (finding,), candidates=(Candidate("Raum", "A plain reason.", None),))
    store.record([Use(b"key", None, (Entry("12 rooms", "en", "de", ""), result))])
    assert (stored := store.translation(b"key")) == result
    assert stored.findings[0].message.arguments == {"words": "12"}


def test_it_stays_bounded_and_never_evicts_a_correction(store):
    store.correct([CORRECTION])
    for start in range(0, 3000, 50):
        store.record([*map(use, range(start, start + 50)), Use(b"0", None)])
    assert [bool(store.translation(key)) for key in (b"0", b"1", b"2999")] == [True, False, True]
    assert store.search("grösse") == [CORRECTION]
    store.clear()
    assert store.search() == [CORRECTION]


def test_two_copies_killed_while_writing_lose_nothing(path, store):
    writers = {
        name: subprocess.Popen([sys.executable, "-c", WRITER, path, name], stdout=subprocess.PIPE) for name in "ab"
    }
    for name, writer in writers.items():
        with writer:
            confirmed = [int(writer.stdout.readline()) for _ in range(50)]
            writer.kill()
        assert all(store.correction(f"{name} {number}", "en", "de") for number in confirmed)


def test_a_damaged_file_is_set_aside(path):
    path.write_bytes(b"not a database" * 100)
    notices = []
    with closing(MemoryStore(path, notices.append)) as store:
        assert store.correct([CORRECTION]) == 1
    assert "memory.damaged-1.db" in notices[0].message
    assert path.with_name("memory.damaged-1.db").read_bytes() == b"not a database" * 100


def test_a_newer_file_is_left_alone(path, store):
    with closing(sqlite3.connect(path)) as newer:
        newer.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(SurtitleError, match="newer"):
        store.search()
    assert path.read_bytes() == before


def test_tmx_round_trip(store, tmp_path):
    store.correct([CORRECTION])
    store.record([use(1)])
    assert export_tmx(tmp_path / "out.tmx", store.entries()) == 2
    with closing(MemoryStore(tmp_path / "other.db", print)) as other:
        assert "1 unchecked machine" in import_tmx(tmp_path / "out.tmx", other)
        assert other.correction(CORRECTION.source, "en", "de") == "GRÖSSE <b> & mehr"


def test_another_tools_tmx(store, tmp_path):
    (path := tmp_path / "in.tmx").write_text(
        """<?xml version="1.0" encoding="UTF-16"?><tmx version="1.4"><header srclang="EN-US"/><body><tu>
        <tuv xml:lang="de-DE"><seg>Hallo <ph>{name}</ph></seg></tuv>
        <tuv xml:lang="en-us"><seg><bpt i="1">{\\b </bpt>Hello
            <ph>{name}</ph></seg></tuv></tu></body></tmx>""",
        "utf-16",
    )
    import_tmx(path, store)
    assert store.correction("Hello {name}", "en", "de") == "Hallo {name}"


@pytest.mark.parametrize("content", ["", "<html/>", "<tmx><body><tu>"])
def test_a_wrong_tmx_file_changes_nothing(store, tmp_path, content):
    (path := tmp_path / "in.tmx").write_text(content)
    with pytest.raises(SurtitleError, match="not a TMX file"):
        import_tmx(path, store)
    assert store.search() == []
