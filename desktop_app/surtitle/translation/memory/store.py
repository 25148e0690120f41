"""The translation memory on disk."""

import json
import time
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from sqlite3 import Connection

from surtitle.api import Notice, msg
from surtitle.api.messages import from_json, to_json
from surtitle.storage.database import Database
from surtitle.translation.results import Candidate, Finding, Result, Severity

MOST_BYTES = 300 * 10**6
_MIGRATIONS = (
    (
        """CREATE TABLE translations (
            id INTEGER PRIMARY KEY, key BLOB NOT NULL UNIQUE,
            source TEXT NOT NULL, source_language TEXT NOT NULL, target_language TEXT NOT NULL,
            translation TEXT NOT NULL, details TEXT NOT NULL, used REAL NOT NULL)""",
        "CREATE INDEX translations_by_use ON translations (used)",
        """CREATE TABLE uses (
            key BLOB NOT NULL REFERENCES translations (key) ON DELETE CASCADE, scope TEXT NOT NULL,
            PRIMARY KEY (key, scope)) WITHOUT ROWID""",
        """CREATE TABLE corrections (
            source TEXT NOT NULL, source_language TEXT NOT NULL, target_language TEXT NOT NULL,
            translation TEXT NOT NULL, used REAL NOT NULL,
            PRIMARY KEY (source, source_language, target_language))""",
    ),
)
_ENTRY = "source, source_language, target_language, translation"
_ENTRY_KINDS = (str, str, str, str, int)
_SAME_TEXT = "source = ? AND source_language = ? AND target_language = ?"


@dataclass(frozen=True)
class Entry:
    source: str
    source_language: str
    target_language: str
    translation: str
    corrected: bool = False

    @property
    def text_and_languages(self) -> tuple[str, str, str]:
        return self.source, self.source_language, self.target_language


@dataclass(frozen=True)
class Use:
    key: bytes
    scope_id: str | None
    new: tuple[Entry, Result] | None = None


class MemoryStore:
    def __init__(self, path: Path, notify: Callable[[Notice], None], most_bytes: int = MOST_BYTES) -> None:
        self._database = Database(path, msg("translation memory"), _MIGRATIONS, notify)
        self._most_bytes = most_bytes
        self.close = self._database.close

    def translation(self, key: bytes) -> Result | None:
        query = "SELECT translation, details FROM translations WHERE key = ?"
        return next(iter(self._database.rows(query, (key,), (str, str), _result)), None)

    def correction(self, source: str, source_language: str, target_language: str) -> str | None:
        query = f"SELECT translation FROM corrections WHERE {_SAME_TEXT}"
        return next(iter(self._database.rows(query, (source, source_language, target_language), (str,), str)), None)

    def latest_correction(self, sources: tuple[str, str], source_language: str, target_language: str) -> str | None:
        """Of the one text that has these two spellings."""
        query = """SELECT translation FROM corrections
            WHERE source IN (?, ?) AND source_language = ? AND target_language = ? ORDER BY used DESC, rowid DESC"""
        return next(iter(self._database.rows(query, (*sources, source_language, target_language), (str,), str)), None)

    def record(self, uses: Iterable[Use]) -> None:
        """Stores what is new, marks what was used, and evicts the least recently used past the limit."""
        uses = list(uses)

        def record(database: Connection) -> None:
            for use in uses:
                if use.new:
                    entry, result = use.new
                    database.execute(
                        "INSERT OR IGNORE INTO translations VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
                        (use.key, *entry.text_and_languages, result.text, _details(result), time.time()),
                    )
                else:
                    database.execute("UPDATE translations SET used = ? WHERE key = ?", (time.time(), use.key))
                if use.scope_id:
                    link = "INSERT OR IGNORE INTO uses SELECT key, ? FROM translations WHERE key = ?"
                    database.execute(link, (use.scope_id, use.key))
            evict = "DELETE FROM translations WHERE id IN (SELECT id FROM translations ORDER BY used LIMIT 100)"
            while _bytes_in_use(database) > self._most_bytes and database.execute(evict).rowcount:
                pass

        self._database.write(record)

    def correct(self, entries: Iterable[Entry], overwrite: bool = True) -> int:
        """Returns how many were stored."""
        rows = [(*entry.text_and_languages, entry.translation, time.time()) for entry in entries]
        conflict = "REPLACE" if overwrite else "IGNORE"
        statement = f"INSERT OR {conflict} INTO corrections VALUES (?, ?, ?, ?, ?)"
        return self._database.write(lambda database: database.executemany(statement, rows).rowcount)

    def search(self, words: str = "", limit: int = 500) -> list[Entry]:
        """Corrections first, then the most recent."""
        # As bytes, because damaged text would fail on its way into the function, with no word of why.
        matches = "holds_words(CAST(source AS BLOB)) OR holds_words(CAST(translation AS BLOB))"

        def holds_words(text: bytes | None) -> bool:
            """SQLite's LIKE ignores case for ASCII alone."""
            return words.casefold() in (text or b"").decode(errors="replace").casefold()

        def search(database: Connection) -> list[Entry]:
            database.create_function("holds_words", 1, holds_words)
            found: list[Entry] = []
            for table in ("corrections", "translations"):
                query = (
                    f"SELECT {_ENTRY}, {table == 'corrections'} FROM {table} WHERE {matches} ORDER BY used DESC LIMIT ?"
                )
                found += self._database.rows(query, (limit - len(found),), _ENTRY_KINDS, Entry)
            return found

        return self._database.read(search)

    def entries(self) -> list[Entry]:
        """One for each text and pair: the correction, or else the latest translation."""
        queries = f"SELECT {_ENTRY}, FALSE FROM translations ORDER BY used", f"SELECT {_ENTRY}, TRUE FROM corrections"
        entries = (each for query in queries for each in self._database.rows(query, (), _ENTRY_KINDS, Entry))
        return list({each.text_and_languages: each for each in entries}.values())

    def delete(self, entries: Iterable[Entry]) -> None:
        entries = list(entries)

        def delete(database: Connection) -> None:
            for entry in entries:
                table = "corrections" if entry.corrected else "translations"
                database.execute(f"DELETE FROM {table} WHERE {_SAME_TEXT}", entry.text_and_languages)

        self._database.write(delete)
        self._database.scrub()

    def forget(self, scope_id: str) -> None:
        self._erase("DELETE FROM translations WHERE key IN (SELECT key FROM uses WHERE scope = ?)", scope_id)

    def clear(self) -> None:
        """Corrections stay."""
        self._erase("DELETE FROM translations")

    def _erase(self, statement: str, *values: str) -> None:
        self._database.write(lambda database: database.execute(statement, values))
        self._database.scrub()


def _bytes_in_use(database: Connection) -> int:
    pragmas = "pragma_page_count, pragma_freelist_count, pragma_page_size"
    return int(database.execute(f"SELECT (page_count - freelist_count) * page_size FROM {pragmas}").fetchone()[0])


def _details(result: Result) -> str:
    details = {key: value for key, value in asdict(result).items() if key not in ("text", "content")}
    messages = *(each.message for each in result.findings), *(each.reason for each in result.candidates)
    return json.dumps(details | {"templates": {each: to_json(each) for each in messages}}, ensure_ascii=False)


def _result(text: str, details: str) -> Result:
    stored = json.loads(details)
    templates = stored.get("templates", {})  # Older rows have only the English.
    for part, key in ("findings", "message"), ("candidates", "reason"):
        for each in stored[part]:
            each[key] = from_json(templates.get(each[key], each[key]))
    return Result(
        text,
        tuple(Finding(**each | {"severity": Severity(each["severity"])}) for each in stored["findings"]),
        tuple(map(tuple, stored["confidences"])),
        tuple(Candidate(**each) for each in stored["candidates"]),
    )
