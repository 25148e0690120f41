"""Reading files within limits, and writing them so that nothing is lost."""

import errno
import hashlib
import itertools
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from surtitle.api import SurtitleError, cannot_open, msg, too_large
from surtitle.storage.log import log_event


def is_out_of_room(error: OSError) -> bool:
    return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


@contextmanager
def explaining_read_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise cannot_open(path, error) from error


@contextmanager
def explaining_write_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = msg("the disk is full") if error.errno in (errno.ENOSPC, errno.EDQUOT) else error.strerror or error
        raise SurtitleError("Cannot write {path}: {cause}.", path, cause) from error


@contextmanager
def replacing(path: Path, scratch_name: str = "") -> Iterator[Path]:
    """Yields a scratch path that becomes `path` in one step, if the block succeeds."""
    scratch = path.parent / (scratch_name or f".{secrets.token_hex(6)}.tmp")
    with explaining_write_errors(path):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            yield scratch
            with scratch.open("rb+") as file:
                os.fsync(file.fileno())
            scratch.replace(path)
        finally:
            with suppress(OSError):
                scratch.unlink()


def write_atomically(path: Path, content: bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(content)


def set_aside(path: Path) -> Path:
    """Renames a damaged file to a name that is free."""
    log_event(f"{path.name} is damaged, and is set aside")
    names = (path.with_name(f"{path.stem}.damaged-{number}{path.suffix}") for number in itertools.count(1))
    with explaining_write_errors(path):
        return path.rename(next(name for name in names if not name.exists()))


def read_limited(path: Path, most_bytes: int) -> bytes:
    with explaining_read_errors(path):
        if path.stat().st_size > most_bytes:
            raise too_large(path.name, most_bytes)
        return path.read_bytes()


def digest_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
