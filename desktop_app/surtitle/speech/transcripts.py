"""The meetings that have been captioned. Only words are stored, never audio."""

import json
import threading
import time
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection

from surtitle.api import Notice, SurtitleError, msg, sentences
from surtitle.speech.events import Caption, Removed, Speaker, Wording
from surtitle.storage.database import Database

LIVE_TITLE = msg("Meeting")
_MIGRATIONS = (
    (
        "CREATE TABLE meetings (id INTEGER PRIMARY KEY AUTOINCREMENT, title TEXT NOT NULL, began REAL NOT NULL)",
        """CREATE TABLE captions (
            meeting INTEGER NOT NULL REFERENCES meetings ON DELETE CASCADE, id INTEGER NOT NULL,
            start REAL NOT NULL, end REAL NOT NULL, speaker TEXT NOT NULL,
            wordings TEXT NOT NULL, -- JSON: [language, text, error] for the source, then for each translation
            PRIMARY KEY (meeting, id))""",
    ),
)
# An id alone may be another meeting's, in the file that has taken the place of a damaged one.
_MEETING = "SELECT id FROM meetings WHERE id = ? AND began = ?"


@dataclass(frozen=True)
class Meeting:
    id: int
    title: str
    began: float
    """Seconds since 1970."""

    @property
    def name(self) -> str:
        title = LIVE_TITLE if self.title == LIVE_TITLE else self.title
        return msg("{title}, {time}", title, time.strftime("%Y-%m-%d %H:%M", time.localtime(self.began)))


class TranscriptStore:
    def __init__(self, path: Path, notify: Callable[[Notice], None]) -> None:
        self._database = Database(path, msg("store of transcripts"), _MIGRATIONS, notify)
        self.behind: set[Transcript] = set()
        """Those with changes that could not be written."""

    def close(self) -> None:
        self.catch_up()
        self._database.close()

    def catch_up(self) -> None:
        for transcript in self.behind.copy():
            transcript.write()

    def meetings(self) -> list[Meeting]:
        """The newest first."""
        return self._database.rows(
            "SELECT id, title, began FROM meetings ORDER BY id DESC", (), (int, str, float), Meeting
        )

    def save(self, meeting: Meeting, captions: Mapping[int, Caption], changed: Collection[int]) -> Meeting:
        """A meeting that the file lacks is written whole, and comes back with its new id."""

        def save(database: Connection) -> Meeting:
            saved, ids = meeting, changed
            if not database.execute(_MEETING, (meeting.id, meeting.began)).fetchall():
                row = meeting.title, meeting.began
                new_id = database.execute("INSERT INTO meetings (title, began) VALUES (?, ?)", row).lastrowid
                saved, ids = Meeting(new_id or 0, *row), captions
            for caption_id in ids:
                if caption := captions.get(caption_id):
                    database.execute("REPLACE INTO captions VALUES (?, ?, ?, ?, ?, ?)", (saved.id, *_row(caption)))
                else:
                    database.execute("DELETE FROM captions WHERE meeting = ? AND id = ?", (saved.id, caption_id))
            return saved

        return self._database.write(save)

    def captions(self, meeting: Meeting) -> list[Caption]:
        query = (
            f"SELECT id, start, end, speaker, wordings FROM captions WHERE meeting = ({_MEETING}) ORDER BY start, id"
        )
        return self._database.rows(query, (meeting.id, meeting.began), (int, float, float, str, str), _caption)

    def delete(self, meeting: Meeting) -> None:
        statement = f"DELETE FROM meetings WHERE id = ({_MEETING})"
        self._database.write(lambda database: database.execute(statement, (meeting.id, meeting.began)))
        self._database.scrub()


class Transcript:
    """One meeting's final captions, written to the store as they come. Any thread may use it."""

    def __init__(
        self, store: TranscriptStore, title: str, notify: Callable[[Notice], None], stored: Meeting | None = None
    ) -> None:
        self.meeting = stored or Meeting(0, title, time.time())
        self._store = store
        self._notify = notify
        self._lock = threading.RLock()
        self._captions = {each.id: each for each in store.captions(stored)} if stored else {}
        self._to_keep = dict(self._captions)
        """Without what was said while saving was switched off."""
        self._unwritten: set[int] = set()

    @property
    def is_kept(self) -> bool:
        """It is in the store, or will be when that can be written."""
        return bool(self._to_keep)

    @property
    def captions(self) -> list[Caption]:
        # Not under the lock, which is held while the disk is waited for.
        return sorted(self._captions.copy().values(), key=lambda caption: caption.start)

    def take(self, change: Caption | Removed, save: bool) -> None:
        with self._lock:
            if isinstance(change, Removed):
                self._captions.pop(change.id, None)
                save = self._to_keep.pop(change.id, None) is not None
            else:
                self._captions[change.id] = change
                if save:
                    self._to_keep[change.id] = change
            if save:
                self._unwritten.add(change.id)
                self.write()

    def write(self) -> None:
        """What cannot be written now is tried again with the next change, and when the store catches up."""
        with self._lock:
            try:
                if self._unwritten and (self._to_keep or self.meeting.id):
                    self.meeting = self._store.save(self.meeting, self._to_keep, self._unwritten)
            except SurtitleError as error:
                if self not in self._store.behind:
                    promise = msg("The transcript is saved as soon as that is possible.")
                    advice = msg("To be safe, export it before you quit.")
                    self._notify(Notice(sentences(str(error), promise, advice)))
                self._store.behind.add(self)
            else:
                self._unwritten.clear()
                self._store.behind.discard(self)

    def delete(self) -> None:
        with self._lock:
            if self.meeting.id:
                self._store.delete(self.meeting)
            self._to_keep.clear()
            self._unwritten.clear()


def _row(caption: Caption) -> tuple[int, float, float, str, str]:
    wordings = [(each.language, each.text, each.error) for each in (caption.source, *caption.translations)]
    return caption.id, caption.start, caption.end, caption.speaker.value, json.dumps(wordings)


def _caption(caption_id: int, start: float, end: float, speaker: str, wordings: str) -> Caption:
    source, *translations = (Wording.whole(*each) for each in json.loads(wordings))
    return Caption(caption_id, start, end, source, tuple(translations), Speaker(speaker), final=True)
