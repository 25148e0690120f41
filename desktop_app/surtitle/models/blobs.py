"""Large files as streams of chunks, known by their size and hash."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO

from pydantic import BaseModel, Field

from surtitle.api import SurtitleError
from surtitle.models.store import Progress
from surtitle.storage.files import explaining_read_errors, explaining_write_errors

CHUNK = 2**20
SHA256 = "^[0-9a-f]{64}$"


class Blob(BaseModel, frozen=True):
    size: int = Field(ge=0, le=10**12)
    sha256: str = Field(pattern=SHA256)


class Meter:
    """Reports the progress of several streams as one."""

    def __init__(self, total: int, progress: Progress) -> None:
        self._total = max(1, total)
        self._done = 0
        self._progress = progress

    def count(self, chunks: Iterable[bytes]) -> Iterator[bytes]:
        for chunk in chunks:
            self._done += len(chunk)
            self._progress(min(self._done, self._total), self._total)
            yield chunk


def chunks_of(path: Path) -> Iterator[bytes]:
    with explaining_read_errors(path), path.open("rb") as file:
        while chunk := file.read(CHUNK):
            yield chunk


def describe(chunks: Iterable[bytes], copy: IO[bytes] | None = None) -> Blob:
    digest, size = hashlib.sha256(), 0
    for chunk in chunks:
        digest.update(chunk)
        size += len(chunk)
        if copy:
            copy.write(chunk)
    return Blob(size=size, sha256=digest.hexdigest())


def verify(chunks: Iterable[bytes], expected: Blob, name: str, copy: IO[bytes] | None = None) -> None:
    def no_longer_than_expected() -> Iterator[bytes]:
        size = 0
        for chunk in chunks:
            if (size := size + len(chunk)) > expected.size:
                raise SurtitleError("{name} has been changed: it is longer than what was signed.", name)
            yield chunk

    found = describe(no_longer_than_expected(), copy)
    if found.size < expected.size:
        raise SurtitleError("{name} is cut off: it has {size:,} of {total:,} bytes.", name, found.size, expected.size)
    if found.sha256 != expected.sha256:
        raise SurtitleError("{name} has been changed: its hash is not the one that was signed.", name)


def save_verified(chunks: Iterable[bytes], expected: Blob, name: str, path: Path) -> None:
    with explaining_write_errors(path), path.open("wb") as file:
        verify(chunks, expected, name, file)
        file.flush()
        os.fsync(file.fileno())
