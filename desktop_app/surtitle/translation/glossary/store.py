"""The glossary that the user keeps in Surtitle."""

from collections.abc import Callable, Iterable
from dataclasses import fields
from pathlib import Path
from sqlite3 import Connection

from surtitle.api import Notice, SurtitleError, labelled, msg
from surtitle.storage.database import Database
from surtitle.translation.glossary.terms import Term

_MIGRATIONS = (
    (
        """CREATE TABLE terms (
            id INTEGER PRIMARY KEY, source TEXT NOT NULL, target TEXT NOT NULL,
            source_language TEXT NOT NULL, target_language TEXT NOT NULL,
            part_of_speech TEXT NOT NULL, domain TEXT NOT NULL, pattern TEXT NOT NULL,
            match_case INTEGER NOT NULL, do_not_translate INTEGER NOT NULL, enabled INTEGER NOT NULL)""",
    ),
)
_NAMES = [field.name for field in fields(Term)]
_COLUMNS = ", ".join(_NAMES)
_KINDS = (int, *[str] * 7, int, int, int)
_SAVE = f"INSERT OR REPLACE INTO terms (id, {_COLUMNS}) VALUES (:id, :{', :'.join(_NAMES)})"


class GlossaryStore:
    def __init__(self, path: Path, notify: Callable[[Notice], None]) -> None:
        self._database = Database(path, msg("glossary"), _MIGRATIONS, notify)
        self.close = self._database.close

    def terms(self) -> dict[int, Term]:
        query = f"SELECT id, {_COLUMNS} FROM terms ORDER BY id"
        return dict(
            self._database.rows(query, (), _KINDS, lambda *row: (row[0], Term(*row[1:-3], *map(bool, row[-3:]))))
        )

    def save(self, term: Term, term_id: int | None = None) -> None:
        term = term.checked()

        def save(database: Connection) -> None:
            for other_id, other in self.terms().items():
                if other_id != term_id and other.identity == term.identity and other.enabled and term.enabled:
                    raise SurtitleError(
                        "“{source}” is already translated as “{target}”. Edit that term, or switch it off.",
                        other.source,
                        other.target,
                    )
            database.execute(_SAVE, vars(term) | {"id": term_id})

        self._database.write(save)

    def merge(self, rows: Iterable[tuple[str, Term]]) -> tuple[int, list[str]]:
        """Returns the number added, and a line for each conflict. A conflicting term comes in switched off."""
        rows = list(rows)

        def merge(database: Connection) -> tuple[int, list[str]]:
            added, conflicts = [], []
            terms = self.terms().values()
            known = {(term.identity, term.target) for term in terms}
            in_force = {term.identity: term for term in terms if term.enabled}
            for place, term in rows:
                if (term.identity, term.target) in known:
                    continue
                other = in_force.get(term.identity) if term.enabled else None
                if other:
                    clash = term.source, other.target, term.target
                    problem = msg("“{term}” is already “{other}”, so “{wording}” is switched off.", *clash)
                    conflicts.append(labelled(place, problem))
                added.append(vars(term) | {"id": None, "enabled": term.enabled and not other})
            database.executemany(_SAVE, added)
            return len(added), conflicts

        return self._database.write(merge)

    def delete(self, term_ids: Iterable[int]) -> None:
        rows = list(zip(term_ids))
        self._database.write(lambda database: database.executemany("DELETE FROM terms WHERE id = ?", rows))
