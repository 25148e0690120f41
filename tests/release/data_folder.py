"""The data folder that the first release wrote, and the command line that the tests work it with."""

import hashlib
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from tests.support.needs import need

HERE = Path(__file__).parent
RECORDED = HERE / "recorded"
STORED_PLACE = "/documents"
"""Where the recorded jobs say that their files are."""

LETTER = {
    "The children are in the garden.": "Die Kinder sind im Garten.",
    "The train leaves in the evening.": "Der Zug fährt am Abend ab.",
    "The library opens on Monday.": "Die Bibliothek öffnet am Montag.",
    "The shop is closed this week.": "Der Laden ist diese Woche geschlossen.",
}
FINISHED_LINES = 2


def surtitle(*arguments, status=0):
    need("the whole app")
    command = [sys.executable, "-m", "surtitle", *map(str, arguments)]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", timeout=600)
    assert done.returncode == status, done.stderr
    return done


def add_phrasebook(home):
    shutil.copytree(HERE / "phrasebook", home / "plugins/phrasebook")


def unpack(home, documents):
    shutil.copytree(RECORDED / "home", home)
    shutil.copytree(RECORDED / "documents", documents)
    add_phrasebook(home)
    relocate(home, STORED_PLACE, documents, documents.iterdir())


def relocate(home, old, new, files):
    """That release knows a file by its whole path, or by the start of that path's hash."""

    def execute(database, statement, *values):
        with closing(sqlite3.connect(home / database, isolation_level=None)) as connection:
            connection.execute(statement, values)
            connection.execute("VACUUM")

    execute("jobs.db", "UPDATE jobs SET record = replace(record, ?, ?)", f'"{old}/', f'"{new}/')
    for file in files:
        before, after = (hashlib.sha256(os.fsencode(f"{each}/{file.name}")).hexdigest()[:32] for each in (old, new))
        execute("decks.db", "UPDATE decks SET id = ? WHERE id = ?", after, before)
        execute("memory.db", "UPDATE uses SET scope = ? WHERE scope = ?", after, before)
