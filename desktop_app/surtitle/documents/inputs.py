"""Turns dropped files and folders into orders."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from surtitle.api import Notice, msg, some_of
from surtitle.documents.jobs import Order
from surtitle.models.languages import LANGUAGES

_HIDDEN_OR_LOCK = (".", "~$")


def orders_for(
    paths: Iterable[Path],
    targets: Sequence[str],
    like: Order,
    suffixes: Collection[str],
    notify: Callable[[Notice], None],
) -> Iterator[Order]:
    """Each has the options of `like`. In its folder, a dropped folder keeps its name and structure."""
    for path in map(_absolute, paths):
        folder = like.folder and _absolute(like.folder)
        files = _files_in(path, targets, folder, suffixes, notify) if os.path.isdir(path) else [path]  # noqa: PTH112
        for file in files:
            inner = folder and folder / file.parent.relative_to(path.parent)
            yield from (replace(like, path=file, target=target, folder=inner) for target in targets)


def _absolute(path: Path) -> Path:
    """A link to a file stays one, so that the output appears where the user is looking."""
    return path.resolve() if path.name in ("", "..") else path.parent.resolve() / path.name


def _files_in(
    root: Path,
    targets: Sequence[str],
    outputs: Path | None,
    suffixes: Collection[str],
    notify: Callable[[Notice], None],
) -> list[Path]:
    def unreadable(error: OSError) -> None:
        notify(Notice(msg("Cannot open {path}: {cause}.", error.filename, error.strerror)))

    files, unknown, translations = [], [], []
    for parent, folders, names in os.walk(root, onerror=unreadable):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and Path(parent, name) != outputs)
        for path in (Path(parent, name) for name in sorted(names) if not name.startswith(_HIDDEN_OR_LOCK)):
            if path.suffix.lower() not in suffixes:
                unknown.append(path.name)
            elif _is_a_translation(path, targets):
                translations.append(path.name)
            else:
                files.append(path)
    if unknown:
        notify(Notice(msg("In {name}, skipped what Surtitle cannot read: {files}.", root.name, some_of(unknown))))
    if translations:
        some = some_of(translations)
        notify(Notice(msg("In {name}, skipped what is a translation already: {files}.", root.name, some)))
    if not files:
        notify(Notice(msg("{name} holds no file to translate.", root.name)))
    return files


def _is_a_translation(path: Path, targets: Sequence[str]) -> bool:
    """film.en.srt alone is an original, unless English is wanted."""
    stem, _, code = path.stem.rpartition(".")
    return bool(stem) and code in LANGUAGES and (code in targets or path.with_stem(stem).exists())
