"""The door to the format plugins. Whatever goes wrong behind it comes out as a message that names the file."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from surtitle.api import SurtitleError
from surtitle.api.documents import MOST_BYTES
from surtitle.engines.plugins import Plugins

DECK_SUFFIXES = (".pptx", ".pdf", ".ppt", ".odp")
_KINDS = "Word, PowerPoint, Excel, PDF, subtitle, HTML, EPUB, Markdown, CSV and text files, images and recordings"


def known_suffixes(plugins: Plugins) -> frozenset[str]:
    """Those that are switched off too, so that whoever asks for one learns why it is not there."""
    return frozenset(f".{plugin.name}" for plugin in plugins.of_kind("formats"))


def require_a_format(path: Path, plugins: Plugins) -> None:
    if os.path.isfile(path) and path.suffix.lower() not in known_suffixes(plugins):  # noqa: PTH113
        cause = f"{path.suffix} files are not supported" if path.suffix else "its name does not say what it is"
        raise SurtitleError(f"Cannot translate {path.name}: {cause}. Surtitle reads {_KINDS}.")


def checked_digest(path: Path) -> str:
    """Refuses what no format could open."""
    try:
        size = path.stat().st_size
        if not path.is_file():
            raise SurtitleError(f"{path.name} is not an ordinary file.")
        if not size:
            raise SurtitleError(f"{path.name} is empty.")
        if size > MOST_BYTES:
            raise SurtitleError(f"{path.name} is too large. The limit is {MOST_BYTES // 10**6} MB.")
        return digest_of(path)
    except OSError as error:
        raise SurtitleError(f"Cannot open {path}: {error.strerror}.") from error


def digest_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextmanager
def inside_plugin(path: Path, doing: str) -> Iterator[None]:
    try:
        yield
    except SurtitleError as error:
        if path.name in str(error):
            raise
        raise type(error)(f"{path.name}: {error}", *error.notice.fixes) from error
    except Exception as error:
        if isinstance(error, OSError) and error.errno and doing != "read":
            raise  # The caller knows which output it was.
        cause = f"{type(error).__name__}: {error}"
        raise SurtitleError(f"Cannot {doing} {path.name}. It may be damaged ({cause}).") from error
