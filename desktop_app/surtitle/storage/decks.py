"""Prepared decks on disk. Nothing here is ever evicted."""

import json
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import astuple, dataclass
from pathlib import Path
from sqlite3 import Connection

from surtitle.api import Notice, msg
from surtitle.layout.likeness import skeleton, without_marker
from surtitle.storage.database import Database

_MIGRATIONS = (
    (
        # A revision is never used twice, so a reader can tell that a deck has been saved again.
        """CREATE TABLE decks (
            revision INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL, name TEXT NOT NULL, target TEXT NOT NULL,
            saved REAL NOT NULL, UNIQUE (id, target))""",
        """CREATE TABLE lines (
            revision INTEGER NOT NULL REFERENCES decks ON DELETE CASCADE, page INTEGER NOT NULL,
            source TEXT NOT NULL, source_language TEXT, translation TEXT NOT NULL, skeleton TEXT NOT NULL)""",
        "CREATE INDEX lines_by_page ON lines (revision, page)",
        "CREATE INDEX lines_by_skeleton ON lines (skeleton, revision, page)",
    ),
)
_LINE = "page, source, source_language, translation"
_DELETE = "DELETE FROM decks WHERE id = ? AND target = ?"


@dataclass(frozen=True)
class DeckLine:
    page: int
    source: str
    source_language: str | None
    translation: str
    """Empty if it could not be translated."""


@dataclass(frozen=True)
class Deck:
    id: str
    name: str
    target: str
    saved: float
    revision: int
    """Higher after each save."""


class DeckStore:
    def __init__(self, path: Path, notify: Callable[[Notice], None]) -> None:
        self._database = Database(path, msg("store of prepared decks"), _MIGRATIONS, notify)
        self.close = self._database.close

    def save(self, deck_id: str, name: str, target: str, lines: Sequence[DeckLine]) -> None:
        """Replaces the deck with this id and target."""
        rows = [(*astuple(each), skeleton(without_marker(each.source))) for each in lines]

        def save(database: Connection) -> None:
            database.execute(_DELETE, (deck_id, target))
            deck = database.execute("INSERT INTO decks VALUES (NULL, ?, ?, ?, ?)", (deck_id, name, target, time.time()))
            database.executemany(
                "INSERT INTO lines VALUES (?, ?, ?, ?, ?, ?)", [(deck.lastrowid, *row) for row in rows]
            )

        self._database.write(save)

    def decks(self) -> list[Deck]:
        """The last to be saved comes first."""
        query = "SELECT id, name, target, saved, revision FROM decks ORDER BY revision DESC"
        return self._database.rows(query, (), (str, str, str, float, int), Deck)

    def lines(self, deck_id: str, target: str) -> list[DeckLine]:
        """In the order in which they were saved."""
        return self._lines("revision = (SELECT revision FROM decks WHERE id = ? AND target = ?)", deck_id, target)

    def lines_on_page(self, revision: int, page: int) -> list[DeckLine]:
        return self._lines("revision = ? AND page = ?", revision, page)

    def pages_with(self, skeletons: Iterable[str]) -> list[tuple[str, int, int]]:
        """Each skeleton that is some line's, with every revision and page on which it stands."""
        query = "SELECT DISTINCT skeleton, revision, page FROM lines WHERE skeleton IN (SELECT value FROM json_each(?))"
        wanted = json.dumps(list(skeletons), ensure_ascii=False)
        return self._database.rows(query, (wanted,), (str, int, int), lambda *row: row)

    def delete(self, deck_id: str, target: str) -> None:
        """Leaves no trace of its text."""
        self._database.write(lambda database: database.execute(_DELETE, (deck_id, target)))
        self._database.scrub()

    def _lines(self, condition: str, *values: object) -> list[DeckLine]:
        query = f"SELECT {_LINE} FROM lines WHERE {condition} ORDER BY rowid"
        return self._database.rows(query, values, (int, str, str | None, str), DeckLine)
