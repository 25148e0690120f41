"""Versioned SQLite files that survive kills, damage and a second running copy."""

import os
import shutil
import sqlite3
import threading
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from types import UnionType
from typing import TypeVar

from surtitle.api import Notice, SurtitleError, msg
from surtitle.storage.files import explaining_write_errors, set_aside

_SECONDS_TO_WAIT_FOR_A_LOCK = 3.0
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_MAYBE_DAMAGED = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_TOOBIG)
_LOCKED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
_MAYBE_FULL = (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)
_LEAST_FREE_BYTES = 2**16
# A damaged index may only miss rows, with no error. A larger file would take too long to check at each start.
_MOST_BYTES_CHECKED = 4 * 10**6

T = TypeVar("T")


class _Damaged(Exception):
    """SQLite raised no error. It keeps no checksums, so damage inside a row shows only when that is decoded."""


class Database:
    """Opens on first use. Any thread may use it.

    `migrations[n]` holds the statements that take the file from version n to n + 1. A file that is found damaged is
    set aside with a notice, and the work that found it is done again on a new one. `refill` goes before that work.
    """

    def __init__(
        self,
        path: Path,
        name: str,
        migrations: Sequence[Sequence[str]],
        notify: Callable[[Notice], None],
        refill: Callable[[sqlite3.Connection], object] | None = None,
    ) -> None:
        self._path = path
        self._name = name
        self._migrations = migrations
        self._notify = notify
        self._refill = refill
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None
        self._opened: os.stat_result | None = None
        self._in_use = self._replaced = False

    def rows(
        self, query: str, values: Sequence[object], kinds: Sequence[type | UnionType], make: Callable[..., T]
    ) -> list[T]:
        """`make` takes a row's columns. A row that is not of these kinds, or that it cannot decode, is damaged.

        It makes no file, and needs no room on the disk.
        """

        def fetch(connection: sqlite3.Connection) -> list[T]:
            rows = connection.execute(query, values).fetchall()
            if not all(all(map(isinstance, row, kinds)) for row in rows):
                raise _Damaged
            try:
                return [make(*row) for row in rows]
            except (ValueError, LookupError, TypeError) as error:
                raise _Damaged from error

        with self._lock:
            if not self._connection and _size_of(self._path) == 0:
                return []
            try:
                return self.read(fetch)
            except SurtitleError as error:
                # Opening makes an index file for the write-ahead log. While that log is empty, a reader can do without.
                if _has_code(error.__cause__, _MAYBE_FULL) and _size_of(Path(f"{self._path}-wal")) == 0:
                    address = f"{self._path.absolute().as_uri()}?mode=ro&immutable=1"
                    with suppress(sqlite3.Error, _Damaged), closing(sqlite3.connect(address, uri=True)) as connection:
                        if _version_of(connection) == len(self._migrations):
                            return fetch(connection)
                raise

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """`work` may be called twice, so it must not use up an iterator."""
        with self._lock:
            if self._in_use:  # The outermost call deals with a failure, once its transaction is over.
                assert self._connection
                return work(self._connection)
            for _ in range(2):
                self._in_use = True
                try:
                    return work(self._open())
                except (sqlite3.Error, UnicodeDecodeError, _Damaged) as error:
                    if not self._is_damage(error):
                        raise self._explained(error) from error
                finally:
                    self._in_use = False
                self._set_aside()
        raise SurtitleError("The new {name} is damaged too ({path}). The disk may be failing.", self._name, self._path)

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """As `read`, and all or nothing."""
        return self.read(lambda connection: _in_a_transaction(connection, work))

    def scrub(self) -> None:
        """Deleted text is zeroed in the file, but lingers in the write-ahead log until this."""

        def scrub(connection: sqlite3.Connection) -> None:
            connection.execute("PRAGMA incremental_vacuum").fetchall()
            if connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                raise SurtitleError(
                    "Another program is reading the {name}, so traces may remain. Try again.", self._name
                )

        self.read(scrub)

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
                self._connection = None

    def _open(self) -> sqlite3.Connection:
        if self._connection and self._has_moved():
            self.close()
            self._replaced = True
        connection = self._connection = self._connection or self._connect()
        if self._replaced and self._refill:
            _in_a_transaction(connection, self._refill)
        self._replaced = False
        return connection

    def _has_moved(self) -> bool:
        """Another running copy has set it aside."""
        with suppress(OSError):
            return not (self._opened and os.path.samestat(self._opened, self._path.stat()))
        return True

    def _connect(self) -> sqlite3.Connection:
        with explaining_write_errors(self._path):
            self._path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(
            self._path, _SECONDS_TO_WAIT_FOR_A_LOCK, isolation_level=None, check_same_thread=False
        )
        # The default's error has no code, and quotes the text.
        connection.text_factory = bytes.decode
        try:
            self._opened = self._path.stat()
            version = _version_of(connection)
            if version > len(self._migrations):
                raise SurtitleError(
                    "The {name} was written by a newer Surtitle, so this one leaves it alone.", self._name
                )
            if self._opened.st_size < _MOST_BYTES_CHECKED and not _is_intact(connection):
                raise _Damaged
            if version < len(self._migrations):
                self._migrate(connection)
            for pragma in ("synchronous = NORMAL", "secure_delete = ON", "foreign_keys = ON"):
                connection.execute(f"PRAGMA {pragma}")
        except BaseException:
            connection.close()
            raise
        return connection

    def _migrate(self, connection: sqlite3.Connection) -> None:
        connection.execute("PRAGMA auto_vacuum = INCREMENTAL")
        # It does not wait for locks; a copy that started at the same moment is setting it too.
        with suppress(sqlite3.OperationalError):
            connection.execute("PRAGMA journal_mode = WAL")
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            _apply(self._migrations[_version_of(connection) :], connection)
            connection.execute(f"PRAGMA user_version = {len(self._migrations)}")

    def _is_damage(self, error: Exception) -> bool:
        if not isinstance(error, sqlite3.Error) or _has_code(error, _DAMAGED):
            return True
        # A damaged page number can point past the largest file that there may be.
        oddly_full = _has_code(error, (sqlite3.SQLITE_FULL,)) and not self._has_no_room()
        return (oddly_full or _has_code(error, _MAYBE_DAMAGED)) and self._fails_a_check()

    def _fails_a_check(self) -> bool:
        """A missing column or a broken constraint may be damage, or the caller's fault. It reads the whole file."""
        try:
            with closing(sqlite3.connect(self._path)) as file, closing(sqlite3.connect(":memory:")) as model:
                file.text_factory = bytes.decode
                version, schema = _version_of(file), _schema_of(file)
                _apply(self._migrations[:version], model)
                has_its_tables = schema >= _schema_of(model) if version > 0 else not schema
                return not (has_its_tables and _is_intact(file))
        except (sqlite3.Error, UnicodeDecodeError) as error:
            return isinstance(error, UnicodeDecodeError) or _has_code(error, _DAMAGED + _MAYBE_DAMAGED)

    def _explained(self, error: Exception) -> SurtitleError:
        if _has_code(error, _LOCKED):
            return SurtitleError("The {name} is locked by another program ({path}).", self._name, self._path)
        if _has_code(error, (sqlite3.SQLITE_FULL,)) or (_has_code(error, _MAYBE_FULL) and self._has_no_room()):
            return SurtitleError("Cannot write {path}: the disk is full.", self._path)
        return SurtitleError("Cannot use the {name} ({path}): {cause}.", self._name, self._path, error)

    def _has_no_room(self) -> bool:
        with suppress(OSError):
            return shutil.disk_usage(self._path.parent).free < _LEAST_FREE_BYTES
        return False

    def _set_aside(self) -> None:
        moved, self._replaced = self._has_moved(), True
        self.close()
        if moved:
            return
        try:
            kept = set_aside(self._path)
        except SurtitleError as error:  # Windows refuses while another program has it open.
            raise SurtitleError("The {name} is damaged, and cannot be set aside. {cause}", self._name, error) from error
        for suffix in ("-wal", "-shm"):
            with suppress(FileNotFoundError):
                Path(f"{self._path}{suffix}").rename(f"{kept}{suffix}")
        told = msg("The {name} was damaged, so a new one was started. The old one is {old}.", self._name, kept)
        self._notify(Notice(told))


def _in_a_transaction(connection: sqlite3.Connection, work: Callable[[sqlite3.Connection], T]) -> T:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        return work(connection)


def _size_of(path: Path) -> int | None:
    """0 if there is no such file, and None if the system will not say."""
    try:
        return path.stat().st_size
    except OSError as error:
        return 0 if isinstance(error, FileNotFoundError) else None


def _version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _is_intact(connection: sqlite3.Connection) -> bool:
    return connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]


def _apply(migrations: Sequence[Sequence[str]], connection: sqlite3.Connection) -> None:
    for statements in migrations:
        for statement in statements:
            connection.execute(statement)


def _schema_of(connection: sqlite3.Connection) -> set[str]:
    return {"".join(str(sql).split()) for (sql,) in connection.execute("SELECT sql FROM sqlite_master").fetchall()}


def _has_code(error: BaseException | None, codes: tuple[int, ...]) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in codes
