"""The meetings that have been captioned. Only words and names are stored, never audio or voice prints."""

import json
import threading
import time
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from itertools import starmap
from pathlib import Path
from sqlite3 import Connection

from surtitle.api import Notice, SurtitleError, msg, sentences
from surtitle.api.speech import Word
from surtitle.speech.events import Caption, Removed, Speaker, Wording
from surtitle.speech.speaker_names import NO_NAMES, SpeakerNames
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
    (
        "ALTER TABLE captions ADD COLUMN voice INTEGER",
        "ALTER TABLE captions ADD COLUMN words TEXT NOT NULL DEFAULT '[]'",  # JSON: [text, start, end] for each
        "ALTER TABLE meetings ADD COLUMN names TEXT NOT NULL DEFAULT '{}'",  # JSON, by voice
        "ALTER TABLE meetings ADD COLUMN merges TEXT NOT NULL DEFAULT '{}'",
        # JSON too, because a path need not be valid Unicode.
        "ALTER TABLE meetings ADD COLUMN recording TEXT NOT NULL DEFAULT 'null'",
        "ALTER TABLE meetings ADD COLUMN track INTEGER",
    ),
)
_SAME_TIME = 0.1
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


@dataclass(frozen=True)
class Details:
    """What a meeting has beside its captions."""

    names: SpeakerNames = NO_NAMES
    recording: Path | None = None
    track: int | None = None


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

    def save(
        self, meeting: Meeting, captions: Mapping[int, Caption], changed: Collection[int], details: Details
    ) -> Meeting:
        """A meeting that the file lacks is written whole, and comes back with its new id."""

        def save(database: Connection) -> Meeting:
            saved, ids = meeting, changed
            if not database.execute(_MEETING, (meeting.id, meeting.began)).fetchall():
                row = meeting.title, meeting.began
                new_id = database.execute("INSERT INTO meetings (title, began) VALUES (?, ?)", row).lastrowid
                saved, ids = Meeting(new_id or 0, *row), captions
            update = "UPDATE meetings SET names = ?, merges = ?, recording = ?, track = ? WHERE id = ?"
            database.execute(update, (*_details_row(details), saved.id))
            for caption_id in ids:
                if caption := captions.get(caption_id):
                    database.execute(
                        "REPLACE INTO captions VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (saved.id, *_row(caption))
                    )
                else:
                    database.execute("DELETE FROM captions WHERE meeting = ? AND id = ?", (saved.id, caption_id))
            return saved

        return self._database.write(save)

    def captions(self, meeting: Meeting) -> list[Caption]:
        columns, kinds = (
            "id, start, end, speaker, wordings, voice, words",
            (int, float, float, str, str, int | None, str),
        )
        query = f"SELECT {columns} FROM captions WHERE meeting = ({_MEETING}) ORDER BY start, id"
        return self._database.rows(query, (meeting.id, meeting.began), kinds, _caption)

    def details(self, meeting: Meeting) -> Details:
        query = f"SELECT names, merges, recording, track FROM meetings WHERE id = ({_MEETING})"
        found = self._database.rows(query, (meeting.id, meeting.began), (str, str, str, int | None), _details)
        return found[0] if found else Details()

    def delete(self, meeting: Meeting) -> None:
        statement = f"DELETE FROM meetings WHERE id = ({_MEETING})"
        self._database.write(lambda database: database.execute(statement, (meeting.id, meeting.began)))
        self._database.scrub()


class Transcript:
    """One meeting's final captions, written to the store as they come. Any thread may use it."""

    def __init__(
        self, store: TranscriptStore, title: str, notify: Callable[[Notice], None], stored: Meeting | None = None
    ) -> None:
        self.meeting = stored or Meeting(0, title.encode(errors="replace").decode(), time.time())
        self.details = store.details(stored) if stored else Details()
        self._store = store
        self._notify = notify
        self._lock = threading.RLock()
        self._captions = {each.id: each for each in store.captions(stored)} if stored else {}
        self._to_keep = dict(self._captions)
        """Without what was said while saving was switched off."""
        self._unwritten: set[int] = set()
        self._written_details = self.details
        self._corrected: set[int] = set()

    @property
    def is_kept(self) -> bool:
        """It is in the store, or will be when that can be written."""
        return bool(self._to_keep)

    @property
    def captions(self) -> list[Caption]:
        # Not under the lock, which is held while the disk is waited for.
        return sorted(self._captions.copy().values(), key=lambda caption: caption.start)

    def take(self, change: Caption | Removed, save: bool) -> list[Caption | Removed]:
        """Returns what that changes. A corrected line stays until it comes back, and then keeps its wording."""
        with self._lock:
            changes = [change]
            if isinstance(change, Removed):
                changes = [] if change.id in self._corrected else changes
            elif old := self._same_line(change, self._corrected):
                self._corrected = self._corrected - {old.id} | {change.id}
                save = old.id in self._to_keep
                changes = [Removed(old.id), replace(old, id=change.id, voice=change.voice)]
            self._apply(changes, save)
            return changes

    def correct(self, caption: Caption) -> Caption:
        """Returns it as it is kept: the line may have come back for another voice while it was being corrected."""
        with self._lock:
            if now := self._captions.get(caption.id) or self._same_line(caption, self._captions):
                caption = replace(caption, id=now.id, voice=now.voice)
            self._corrected.add(caption.id)
            self._apply([caption], self.is_kept)
            return caption

    def describe(self, details: Details) -> None:
        with self._lock:
            self.details = details
            if self.is_kept:
                self.write()

    def write(self) -> None:
        """What cannot be written now is tried again with the next change, and when the store catches up."""
        with self._lock:
            try:
                has_news = self._unwritten or (self._to_keep and self.details != self._written_details)
                if has_news and (self._to_keep or self.meeting.id):
                    self.meeting = self._store.save(self.meeting, self._to_keep, self._unwritten, self.details)
                    self._written_details = self.details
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

    def _same_line(self, caption: Caption, ids: Collection[int]) -> Caption | None:
        for each in map(self._captions.__getitem__, ids):
            apart = max(abs(each.start - caption.start), abs(each.end - caption.end))
            if each.speaker is caption.speaker and apart < _SAME_TIME:
                return each
        return None

    def _apply(self, changes: list[Caption | Removed], save: bool) -> None:
        touched = set()
        for change in changes:
            if isinstance(change, Removed):
                self._captions.pop(change.id, None)
                if self._to_keep.pop(change.id, None):
                    touched.add(change.id)
            else:
                self._captions[change.id] = change
                if save:
                    self._to_keep[change.id] = change
                    touched.add(change.id)
        if touched:
            self._unwritten |= touched
            self.write()


def _row(caption: Caption) -> tuple[object, ...]:
    every = caption.source, *caption.translations
    wordings = json.dumps([(each.language, each.text, each.error, *[True] * each.quick) for each in every])
    words = json.dumps([(each.text, round(each.start, 3), round(each.end, 3)) for each in caption.words])
    return caption.id, caption.start, caption.end, caption.speaker.value, wordings, caption.voice, words


def _caption(
    caption_id: int, start: float, end: float, speaker: str, wordings: str, voice: int | None, words: str
) -> Caption:
    source, *translations = (Wording.whole(*each) for each in json.loads(wordings))
    timed = tuple(starmap(Word, json.loads(words)))
    return Caption(caption_id, start, end, source, tuple(translations), Speaker(speaker), True, voice, timed)


def _details_row(details: Details) -> tuple[object, ...]:
    names, recording = details.names, details.recording and str(details.recording)
    return *map(json.dumps, (names.names, names.merges, recording)), details.track


def _details(names: str, merges: str, recording: str, track: int | None) -> Details:
    named = {int(voice): str(name) for voice, name in dict(json.loads(names)).items()}
    merged = {int(voice): int(into) for voice, into in dict(json.loads(merges)).items()}
    path = json.loads(recording)
    return Details(SpeakerNames(named, merged), Path(path) if path else None, track)
