"""Prepared decks on disk, and what is left alone in any deck. Nothing here is ever evicted."""

import json
import time
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from surtitle.api import Notice, msg
from surtitle.api.documents import Anchor, Content, Span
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
    (
        "ALTER TABLE lines ADD COLUMN content TEXT NOT NULL DEFAULT '[]'",
        "ALTER TABLE lines ADD COLUMN marked TEXT NOT NULL DEFAULT ''",
        # By the deck's id, so that it holds for every language, and when the deck is prepared again.
        "CREATE TABLE left_alone (id TEXT NOT NULL, choice TEXT NOT NULL, PRIMARY KEY (id, choice))",
        # A deck that is not prepared has the id of a showing, and is known by its paragraphs' digests.
        "CREATE TABLE showings (digest TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (digest, id)) WITHOUT ROWID",
    ),
)
_LINE = "page, source, source_language, translation, marked, content"
_DELETE = "DELETE FROM decks WHERE id = ? AND target = ?"


@dataclass(frozen=True)
class DeckLine:
    page: int
    source: str
    source_language: str | None
    translation: str
    """Empty if it could not be translated."""
    marked: str = ""
    """The translation as `Markup` spells it, if the source has `content`."""
    content: Content = ()
    """The source with the file's spans and anchors, if it has any."""


@dataclass(frozen=True)
class Area:
    """A part of every slide, in shares of the slide's width and height."""

    left: float
    top: float
    right: float
    bottom: float
    source_index: int = 0


Choice = str | Area
"""A text or an area that the user wants left alone."""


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
        rows = list(map(_row, lines))

        def save(database: Connection) -> None:
            database.execute(_DELETE, (deck_id, target))
            deck = database.execute("INSERT INTO decks VALUES (NULL, ?, ?, ?, ?)", (deck_id, name, target, time.time()))
            database.executemany(
                f"INSERT INTO lines (revision, {_LINE}, skeleton) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                [(deck.lastrowid, *row) for row in rows],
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

    def left_alone(self, deck_id: str) -> list[Choice]:
        query = "SELECT choice FROM left_alone WHERE id = ? ORDER BY rowid"
        return self._database.rows(query, (deck_id,), (str,), _choice_from)

    def leave_alone(self, deck_id: str, choice: Choice, left: bool) -> None:
        add = "INSERT OR IGNORE INTO left_alone SELECT id, ?2 FROM decks WHERE id = ?1"
        statement = add if left else "DELETE FROM left_alone WHERE id = ?1 AND choice = ?2"

        def change(database: Connection) -> None:
            database.execute(statement, (deck_id, _spelled(choice)))
            database.execute("DELETE FROM showings WHERE id NOT IN (SELECT id FROM left_alone)")

        self._database.write(change)

    def save_showing(self, showing_id: str, digests: Collection[str], choices: Sequence[Choice]) -> None:
        """Adds to what it has. It goes with its last choice."""

        def save(database: Connection) -> None:
            database.executemany("REPLACE INTO showings VALUES (?, ?)", [(each, showing_id) for each in digests])
            rows = [(showing_id, _spelled(each)) for each in choices]
            database.executemany("INSERT OR IGNORE INTO left_alone VALUES (?, ?)", rows)

        self._database.write(save)

    def showings_with(self, digests: Iterable[str]) -> list[tuple[str, str]]:
        """Each one's id, with each of these digests that it has."""
        query = "SELECT id, digest FROM showings WHERE digest IN (SELECT value FROM json_each(?))"
        return self._database.rows(query, (json.dumps(list(digests)),), (str, str), lambda *row: row)

    def delete(self, deck_id: str, target: str) -> None:
        """Leaves no trace of its text."""

        def delete(database: Connection) -> None:
            database.execute(_DELETE, (deck_id, target))
            database.execute("DELETE FROM left_alone WHERE id = ? AND id NOT IN (SELECT id FROM decks)", (deck_id,))

        self._database.write(delete)
        self._database.scrub()

    def _lines(self, condition: str, *values: object) -> list[DeckLine]:
        query = f"SELECT {_LINE} FROM lines WHERE {condition} ORDER BY rowid"
        return self._database.rows(query, values, (int, str, str | None, str, str, str), _line_from)


def _row(line: DeckLine) -> tuple[object, ...]:
    content, bones = json.dumps(line.content, default=vars, ensure_ascii=False), skeleton(without_marker(line.source))
    return line.page, line.source, line.source_language, line.translation, line.marked, content, bones


def _line_from(page: int, source: str, language: str | None, translation: str, marked: str, content: str) -> DeckLine:
    def part(fields: dict[str, Any]) -> Span | Anchor:
        if "content" not in fields:
            return Anchor(**fields)
        return Span(content=tuple(fields.pop("content")), **fields)

    return DeckLine(page, source, language, translation, marked, tuple(json.loads(content, object_hook=part)))


def _spelled(choice: Choice) -> str:
    return json.dumps(choice, default=vars, ensure_ascii=False)


def _choice_from(spelled: str) -> Choice:
    choice = json.loads(spelled)
    return choice if isinstance(choice, str) else Area(**choice)
