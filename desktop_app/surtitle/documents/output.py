"""Where a translation goes, and how it gets there whole."""

import itertools
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from surtitle.api import SurtitleError
from surtitle.documents.jobs import FileJob, Order
from surtitle.storage.files import digest_of, explaining_write_errors


class OutputExists(SurtitleError):
    """The user may allow it to be replaced."""


class NameTaken(SurtitleError):
    """The output would replace an original or another file's translation, which no permission allows."""


def output_for(order: Order, suffix: str) -> Path:
    return (order.folder or order.path.parent) / (order.name or f"{order.path.stem}.{order.target}{suffix}")


def free_name(output: Path) -> str:
    """For keeping both: name (2).de.ext."""
    name = Path(output.stem)
    names = (f"{name.stem} ({number}){name.suffix}{output.suffix}" for number in itertools.count(2))
    return next(each for each in names if not os.path.lexists(output.with_name(each)))


def require_room(job: FileJob, others: Iterable[FileJob]) -> str:
    """Returns the digest of the file that would be replaced, if any. `others` are the jobs beside this one."""
    output = job.output
    assert output
    with explaining_write_errors(output):
        folder = next((each for each in output.parents if each.exists()), output.parent)
        if not (folder.is_dir() and os.access(folder, os.W_OK)):
            raise SurtitleError(
                "Cannot write {name}: {folder} is read-only or not a folder. Choose another.", output.name, folder
            )
        if not os.path.lexists(output):
            return ""
        if not output.is_file():
            raise SurtitleError("Cannot write {output}: something that is not a file has that name.", output)
        for other in (job, *others):
            original = other.order.path
            if original.exists() and output.samefile(original):
                raise NameTaken("{output} is an original, and Surtitle never replaces one.", output)
            if other.written and other.output == output and original != job.order.path:
                paths = output, job.order.path, original
                raise NameTaken("Cannot write {output} for {path}: it is the translation of {original}.", *paths)
        digest = digest_of(output)
    if not (job.may_replace or digest in (job.replaces, *job.written)):
        known = job.replaces or job.written
        raise OutputExists("{path} has been changed in the meantime." if known else "{path} already exists.", output)
    return digest


def scratch_name(job: FileJob) -> str:
    """The same at each try, so that a kill leaves no second file."""
    return f".surtitle-{job.id}.tmp"


def clear_scratch(job: FileJob) -> None:
    if job.output:
        with suppress(OSError):
            job.output.with_name(scratch_name(job)).unlink()
