"""Jobs and their finished work on disk."""

import json
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, replace
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from filelock import FileLock, Timeout

from surtitle.api import Notice, SurtitleError, msg
from surtitle.api.messages import from_json, to_json
from surtitle.api.options import Options
from surtitle.documents.encryption import Cipher
from surtitle.documents.jobs import FileJob, JobLine, Order, State, Verdict
from surtitle.storage.database import Database
from surtitle.storage.files import explaining_write_errors

_JOB = "job TEXT NOT NULL REFERENCES jobs (id) ON DELETE CASCADE"
_MIGRATIONS = (
    (
        "CREATE TABLE jobs (position INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, record TEXT NOT NULL)",
        f"""CREATE TABLE lines (
            {_JOB}, text TEXT NOT NULL, translation TEXT NOT NULL, language TEXT, verdict TEXT NOT NULL,
            note TEXT NOT NULL, PRIMARY KEY (job, text))""",
        f"CREATE TABLE readings ({_JOB}, key TEXT NOT NULL, record TEXT NOT NULL, PRIMARY KEY (key, job))",
    ),
    # Messages are stored as templates: in a job's record, and here. `note` holds the English of older lines.
    ("ALTER TABLE lines ADD COLUMN notes TEXT",),
    ("ALTER TABLE lines ADD COLUMN set_aside TEXT",),
)


class Claimed(SurtitleError):
    """Another running copy is working on the job."""


class JobStore:
    def __init__(self, path: Path, notify: Callable[[Notice], None]) -> None:
        self._path = path
        self._database = Database(path, msg("list of document jobs"), _MIGRATIONS, notify, self._refill)
        self._ciphers: dict[str, Cipher] = {}
        self._known: dict[str, FileJob] = {}
        """As last seen, for the file that takes the place of a damaged one."""
        self.close = self._database.close

    def jobs(self) -> list[FileJob]:
        return self._jobs_where("TRUE")

    def find(self, job_id: str) -> FileJob | None:
        if found := self._jobs_where("id = ?", job_id):
            return found[0]
        self._known.pop(job_id, None)
        return None

    def jobs_for(self, orders: Iterable[Order]) -> list[FileJob]:
        """One for each distinct order: the stored job, or else a new one."""
        distinct = dict.fromkeys(orders)

        def add(database: Connection) -> list[FileJob]:
            stored = {job.order: job for job in self.jobs()}
            jobs = [stored.get(order) or FileJob(order) for order in distinct]
            _insert(database, jobs)
            return jobs

        jobs = self._database.write(add)
        self._known.update({job.id: job for job in jobs})
        return jobs

    def update(self, job: FileJob, **changes: Any) -> FileJob:
        def update(database: Connection) -> FileJob:
            changed = replace(self.find(job.id) or job, **changes)
            if database.execute("UPDATE jobs SET record = ? WHERE id = ?", (_record(changed), job.id)).rowcount:
                self._known[job.id] = changed
            return changed

        return self._database.write(update)

    def remove(self, jobs: Sequence[FileJob]) -> None:
        """Leaves no trace of their text."""
        rows = [(job.id,) for job in jobs]
        self._database.write(lambda database: database.executemany("DELETE FROM jobs WHERE id = ?", rows))
        for job in jobs:
            self._ciphers.pop(job.id, None)
            self._known.pop(job.id, None)
            with suppress(OSError):  # Windows keeps it while it is held.
                self._lock_of(job).unlink()
        self._database.scrub()

    @contextmanager
    def claim(self, job: FileJob) -> Iterator[None]:
        """The system lets go of it when the process ends, however that happens."""
        path = self._lock_of(job)
        with explaining_write_errors(path):
            try:
                lock = FileLock(path, timeout=0).acquire()
            except Timeout:
                raise Claimed("Another copy of Surtitle is working on {name}.", job.order.path.name) from None
        with lock:
            yield

    def set_password(self, job: FileJob, password: str | None) -> None:
        """From now on, the job's text is saved and read under this password."""
        self._ciphers[job.id] = Cipher(job.order.path, password)

    def lines(self, job: FileJob) -> dict[str, JobLine]:
        query = "SELECT language, verdict, text, translation, coalesce(notes, note), notes IS NULL, set_aside"
        kinds = str | None, str, str, str, str, int, str | None
        rows = self._database.rows(f"{query} FROM lines WHERE job = ?", (job.id,), kinds, lambda *row: row)
        cipher, lines = self._cipher_of(job), {}
        for language, verdict, *stored, is_english, set_aside in rows:
            with suppress(ValueError):  # The file's password has changed since, so the text is translated again.
                text, translation, note = map(cipher.decrypt, stored)
                notes = note.splitlines() if is_english else map(from_json, json.loads(note))
                earlier = _line(text, language, cipher.decrypt(set_aside)) if set_aside else None
                lines[text] = JobLine(text, translation, language, Verdict(verdict), tuple(notes), earlier)
        return lines

    def save_lines(self, job: FileJob, lines: Iterable[JobLine], overwrite: bool = True) -> None:
        encrypt = self._cipher_of(job).encrypt
        texts = ((each, each.text, each.translation, json.dumps(list(map(to_json, each.notes)))) for each in lines)
        rows = [
            (
                job.id,
                line.language,
                line.verdict,
                *map(encrypt, private),
                line.set_aside and encrypt(_wording(line.set_aside)),
            )
            for line, *private in texts
        ]
        columns = "job, language, verdict, text, translation, notes, set_aside, note"
        statement = (
            f"INSERT OR {'REPLACE' if overwrite else 'IGNORE'} INTO lines ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?, '')"
        )
        self._database.write(lambda database: database.executemany(statement, rows))

    def restore_lines(self, job: FileJob, lines: Collection[JobLine]) -> None:
        """Saves again those that went with a damaged file."""
        count = sum(self._database.rows("SELECT count(*) FROM lines WHERE job = ?", (job.id,), (int,), int))
        if count < len(lines):
            self.save_lines(job, lines, overwrite=False)

    def drop_lines(self, job: FileJob, but: Iterable[str] = ()) -> None:
        kept = json.dumps(list(map(self._cipher_of(job).encrypt, but)))
        statement = "DELETE FROM lines WHERE job = ? AND text NOT IN (SELECT value FROM json_each(?))"
        self._database.write(lambda database: database.execute(statement, (job.id, kept)))

    def reading(self, job: FileJob, key: str) -> str | None:
        """JSON, from whichever job found it."""
        cipher = self._cipher_of(job)

        def opened(stored: str) -> str:
            json.loads(record := cipher.decrypt(stored))  # Here a damaged record is still known for what it is.
            return record

        query = "SELECT record FROM readings WHERE key = ? LIMIT 1"
        return next(iter(self._database.rows(query, (cipher.encrypt(key),), (str,), opened)), None)

    def save_reading(self, job: FileJob, key: str, record: str) -> None:
        encrypt = self._cipher_of(job).encrypt
        row = job.id, encrypt(key), encrypt(record)
        self._database.write(lambda database: database.execute("INSERT OR REPLACE INTO readings VALUES (?, ?, ?)", row))

    def _jobs_where(self, condition: str, *values: str) -> list[FileJob]:
        jobs = self._database.rows(f"SELECT record FROM jobs WHERE {condition} ORDER BY position", values, (str,), _job)
        self._known.update({job.id: job for job in jobs})
        return jobs

    def _refill(self, database: Connection) -> None:
        _insert(database, self._known.copy().values())

    def _cipher_of(self, job: FileJob) -> Cipher:
        return self._ciphers.get(job.id) or Cipher(job.order.path)

    def _lock_of(self, job: FileJob) -> Path:
        return self._path.with_suffix(".locks") / job.id


def _insert(database: Connection, jobs: Iterable[FileJob]) -> None:
    database.executemany("INSERT OR IGNORE INTO jobs VALUES (NULL, ?, ?)", ((job.id, _record(job)) for job in jobs))


def _wording(line: JobLine) -> str:
    return json.dumps([line.translation, line.verdict, *map(to_json, line.notes)])


def _line(text: str, language: str | None, wording: str) -> JobLine:
    translation, verdict, *notes = json.loads(wording)
    return JobLine(text, translation, language, Verdict(verdict), tuple(map(from_json, notes)))


def _record(job: FileJob) -> str:
    messages = {"message": to_json(job.message), "report": list(map(to_json, job.report))}
    return json.dumps(asdict(job) | messages, default=str)


def _job(record: str) -> FileJob:
    def typed(fields: dict[str, Any]) -> dict[str, Any]:
        paths = {key: Path(fields[key]) for key in ("path", "folder", "output") if fields.get(key)}
        return fields | paths | {key: tuple(value) for key, value in fields.items() if isinstance(value, list)}

    fields = json.loads(record, object_hook=typed)
    fields["message"] = from_json(fields.get("message", ""))
    fields["report"] = tuple(map(from_json, fields.get("report", ())))
    order = Order(**fields["order"] | {"options": Options(**fields["order"].get("options", {}))})
    return FileJob(**fields | {"order": order, "state": State(fields["state"])})
