"""The door to the format plugins. Whatever goes wrong behind it comes out as a message that names the file."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from surtitle.api import SurtitleError, labelled, msg, sentences, too_large
from surtitle.api.documents import MOST_BYTES
from surtitle.engines.plugins import Plugins
from surtitle.storage.files import digest_of, explaining_read_errors

DECK_SUFFIXES = (".pptx", ".pptm", ".pdf", ".ppt", ".odp")
_KINDS = msg(
    "Word, PowerPoint, Excel, PDF, RTF, subtitle, HTML, EPUB, Markdown, CSV, XLIFF, PO and text files, "
    "images and recordings"
)


def known_suffixes(plugins: Plugins) -> frozenset[str]:
    """Those that are switched off too, so that whoever asks for one learns why it is not there."""
    return frozenset(f".{plugin.name}" for plugin in plugins.of_kind("formats"))


def require_a_format(path: Path, plugins: Plugins) -> None:
    if os.path.isfile(path) and path.suffix.lower() not in known_suffixes(plugins):  # noqa: PTH113
        suffix = path.suffix
        cause = msg("{suffix} files are not supported", suffix) if suffix else msg("its name does not say what it is")
        raise SurtitleError("Cannot translate {name}: {cause}. Surtitle reads {kinds}.", path.name, cause, _KINDS)


def checked_digest(path: Path) -> str:
    """Refuses what no format could open."""
    with explaining_read_errors(path):
        size = path.stat().st_size
        if not path.is_file():
            raise SurtitleError("{name} is not an ordinary file.", path.name)
        if not size:
            raise SurtitleError("{name} is empty.", path.name)
        if size > MOST_BYTES:
            raise too_large(path.name, MOST_BYTES)
        return digest_of(path)


@contextmanager
def inside_plugin(path: Path, writing: bool = False) -> Iterator[None]:
    try:
        yield
    except SurtitleError as error:
        if path.name in str(error):
            raise
        raise type(error)(labelled(path.name, str(error)), *error.notice.fixes) from error
    except Exception as error:
        if isinstance(error, OSError) and error.errno and writing:
            raise  # The caller knows which output it was.
        problem = msg("Cannot write the translation of {name}." if writing else "Cannot read {name}.", path.name)
        cause = msg("It may be damaged ({cause}).", f"{type(error).__name__}: {error}")
        raise SurtitleError(sentences(problem, cause)) from error
