"""Files wait in a folder until they are verified, and then move into place together or not at all."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from surtitle.models.download import sole_download
from surtitle.storage.files import explaining_write_errors, write_atomically


@contextmanager
def staging(folder: Path) -> Iterator[Path]:
    """One running copy has it at a time. After a failure only partial downloads stay, to be resumed."""
    with sole_download(folder):
        _keep_only_partial_downloads(folder)  # A copy that a crash cut off would pass for a finished download.
        try:
            yield folder
        except BaseException:
            _keep_only_partial_downloads(folder)
            raise
        shutil.rmtree(folder)


def _keep_only_partial_downloads(folder: Path) -> None:
    with explaining_write_errors(folder):
        for path in set(folder.iterdir()) - set(folder.glob("*.part")):
            path.unlink()


class Changes:
    """Changes to the disk, each with its undoing."""

    def __init__(self, undo: ExitStack) -> None:
        self._undo = undo

    def move(self, staged: Path, destination: Path) -> None:
        with explaining_write_errors(destination):
            self._make_folder(destination.parent)
            self._undo.callback(destination.unlink, missing_ok=True)
            shutil.move(staged, destination)

    def write(self, path: Path, content: bytes) -> None:
        before = path.read_bytes() if path.exists() else None
        write_atomically(path, content)
        self._undo.callback(lambda: path.unlink() if before is None else write_atomically(path, before))

    def _make_folder(self, folder: Path) -> None:
        if not folder.is_dir():
            self._make_folder(folder.parent)
            folder.mkdir()
            self._undo.callback(folder.rmdir)


@contextmanager
def all_or_nothing() -> Iterator[Changes]:
    with ExitStack() as undo:
        yield Changes(undo)
        undo.pop_all()
