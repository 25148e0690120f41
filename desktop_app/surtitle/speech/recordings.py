"""Audio and video files as a source."""

import struct
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

import av
import numpy as np
from av.audio.stream import AudioStream
from av.container import InputContainer
from babel.core import get_global

from surtitle.api import SurtitleError, listed, msg
from surtitle.api.speech import SAMPLE_RATE
from surtitle.models.languages import find_language
from surtitle.speech.events import Speaker
from surtitle.speech.sources import Chunk
from surtitle.storage.files import explaining_read_errors

_CHUNKS_A_SECOND = 25
_GAP_SECONDS = 1.0
# A decoder needs a run-up after a jump.
_SECONDS_BEFORE_A_JUMP = 2.0
_LONGEST_TITLE = 30
_LONGEST_OGG_PAGE = 65307
_OGG_END_OF_STREAM = 4


@dataclass(frozen=True)
class Recording:
    path: Path
    live: bool = False
    """Play it at its own pace."""
    speaker: Speaker = Speaker.UNKNOWN
    track: int | None = None
    """Among its audio tracks, from 1. None for the one that a player would take."""

    def check(self) -> float:
        """Refuses at once a file that has nothing to caption. Returns the seconds that it claims to last, or 0."""
        with self._opened() as (_, container):
            return (container.duration or 0) / av.time_base

    def tracks(self) -> list[str]:
        """A name for each."""
        with self._opened() as (_, container):
            return _track_names(container)

    def choice_of_tracks(self) -> str:
        """What to tell a user who has not chosen among several."""
        with self._opened() as (_, container):
            names, number = _track_names(container), container.streams.audio.index(self._stream(container)) + 1
        if self.track or len(names) < 2:
            return ""
        facts = self.path.name, len(names), listed(names), number
        return msg("{name} has {count} audio tracks: {tracks}. Track {number} is captioned.", *facts)

    def sound_from(self, start: float, rate: int) -> Iterator[Chunk]:
        """For playing. Damage is passed over."""
        with self._opened() as (_, container):
            reader = _Reader(container, self._stream(container), rate)
            reader.jump_towards(start)
            yield from (chunk for chunk in reader.chunks() if chunk.start + len(chunk.samples) / rate > start)

    def chunks(self, stopped: threading.Event) -> Iterator[Chunk]:
        began = time.monotonic()
        for chunk in self._read():
            due = began + chunk.start + len(chunk.samples) / SAMPLE_RATE
            if stopped.wait(due - time.monotonic() if self.live else 0):
                return
            yield chunk

    @contextmanager
    def _opened(self) -> Iterator[tuple[BinaryIO, InputContainer]]:
        with explaining_read_errors(self.path):
            file = self.path.open("rb")
        with file:
            if not file.peek(1):
                raise SurtitleError("{name} is empty.", self.path.name)
            try:
                # A playlist could otherwise make FFmpeg open other files, or the network.
                container = av.open(file, "r", options={"protocol_whitelist": "none"}, metadata_errors="ignore")
            except (av.FFmpegError, OSError) as error:
                raise SurtitleError("{name} is damaged or cut off, or is not a recording.", self.path.name) from error
            with container:
                if not container.streams.audio:
                    raise SurtitleError("{name} has no audio.", self.path.name)
                self._stream(container)
                yield file, container

    def _stream(self, container: InputContainer) -> AudioStream:
        streams, name = container.streams.audio, self.path.name
        if self.track is not None and not 1 <= self.track <= len(streams):
            tracks = listed(_track_names(container))
            raise SurtitleError("{name} has no audio track {number}. It has: {tracks}.", name, self.track, tracks)
        for stream in [streams[self.track - 1]] if self.track else [container.streams.best("audio"), *streams]:
            if isinstance(stream, AudioStream) and stream.codec_context:
                return stream
        raise SurtitleError("The audio in {name} is of a kind that Surtitle cannot decode.", name)

    def _read(self) -> Iterator[Chunk]:
        with self._opened() as (file, container):
            reader = _Reader(container, self._stream(container), SAMPLE_RATE)
            yield from reader.chunks()
            at = time.strftime("%H:%M:%S", time.gmtime(reader.position))
            if reader.ended_early or _lacks_its_end(file):
                raise SurtitleError(
                    "{name} is cut off at {time}. What came before that was captioned.", self.path.name, at
                )
            if not reader.position:
                raise SurtitleError("{name} holds no sound that can be played.", self.path.name)
            if reader.has_holes or reader.damaged_packets > 1:  # Tags at the end of an intact file often count as one.
                raise SurtitleError("{name} is damaged in places. The rest was captioned.", self.path.name)


class _Reader:
    def __init__(self, container: InputContainer, stream: AudioStream, rate: int) -> None:
        self.position = 0.0
        self.damaged_packets = 0
        self.ended_early = self.has_holes = False
        self._container, self._stream, self._rate = container, stream, rate
        self._origin = (container.start_time or 0) / av.time_base

    def jump_towards(self, seconds: float) -> None:
        """To a little before. Where a file allows no jump, it is read from its start."""
        if (target := seconds - _SECONDS_BEFORE_A_JUMP) > 2 * _GAP_SECONDS:
            with suppress(av.FFmpegError):
                self._container.seek(round((self._origin + target) * av.time_base))

    def chunks(self) -> Iterator[Chunk]:
        form, resampler = None, None
        for frame in self._frames():
            due = self.position if frame.time is None else frame.time - self._origin
            late = due > self.position + _GAP_SECONDS
            # These two cannot hold a pause, and FFmpeg passes over their damage without an error.
            self.has_holes |= bool(late and form) and self._container.format.name in ("ogg", "flac")
            if late or form != (frame.format.name, frame.layout.name, frame.rate):
                yield from self._resampled(resampler, None)
                form = frame.format.name, frame.layout.name, frame.rate
                resampler = av.AudioResampler("flt", "mono", self._rate, self._rate // _CHUNKS_A_SECOND)
                self.position = due if late else self.position
            yield from self._resampled(resampler, frame)
        yield from self._resampled(resampler, None)

    def _resampled(self, resampler: av.AudioResampler | None, frame: av.AudioFrame | None) -> Iterator[Chunk]:
        for each in resampler.resample(frame) if resampler else ():
            yield Chunk(self.position, np.nan_to_num(each.to_ndarray()[0], posinf=0, neginf=0))
            self.position += each.samples / self._rate

    def _frames(self) -> Iterator[av.AudioFrame]:
        container, stream, reached = self._container, self._stream, 0.0
        try:
            for packet in container.demux():
                if packet.pts is not None and packet.time_base:
                    reached = max(reached, float((packet.pts + (packet.duration or 0)) * packet.time_base))
                if packet.stream is stream:
                    try:
                        yield from (each for each in packet.decode() if isinstance(each, av.AudioFrame))
                    except av.FFmpegError:
                        self.damaged_packets += 1
        except av.FFmpegError:
            self.ended_early = True
        # For a bare stream, FFmpeg only guesses the length from the bit rate.
        guessed = container.format.name in ("aac", "ac3", "amr", "mp3") and not container.start_time
        promised = 0 if guessed else (container.duration or 0) / av.time_base
        self.ended_early |= reached < promised - _GAP_SECONDS


def _track_names(container: InputContainer) -> list[str]:
    names = []
    for number, stream in enumerate(container.streams.audio, 1):
        code = stream.language or ""  # Of three letters.
        language = find_language(get_global("language_aliases").get(code, code))
        title = "".join(filter(str.isprintable, stream.metadata.get("title") or stream.metadata.get("name") or ""))
        details = listed(dict.fromkeys([language.name if language else "", title[:_LONGEST_TITLE].strip()]))
        name = msg("Track {number}", number)
        names.append(msg("{track} ({details})", name, details) if details else name)
    return names


def _lacks_its_end(file: BinaryIO) -> bool:
    """FFmpeg takes the length of WAV and Ogg files from what is there, so it cannot tell."""
    size = file.seek(0, 2)
    file.seek(0)
    kind, declared = struct.unpack("<4sI", file.read(8).ljust(8))
    if kind == b"RIFF":
        # A recorder that cannot go back declares the most there could be.
        return size < int(declared) < 0x7FFF0000
    file.seek(max(0, size - _LONGEST_OGG_PAGE))
    page = file.read().rpartition(b"OggS\0")[2]
    return kind == b"OggS" and not (page and page[0] & _OGG_END_OF_STREAM)
