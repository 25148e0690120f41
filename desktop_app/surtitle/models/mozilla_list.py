"""Finds a direction's files in Mozilla's list of Firefox Translations models, and fetches and unpacks them."""

import gzip
import hashlib
import shutil
import zlib
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from pydantic import BaseModel, Field, JsonValue, ValidationError

from surtitle.api import SurtitleError, too_large
from surtitle.models.catalogue import CatalogueModel
from surtitle.models.download import download_unsized, fetch_small, host_of, require_space
from surtitle.models.languages import find_language
from surtitle.storage.files import replacing

_MOST_LIST_BYTES = 20 * 10**6
_MOST_MODEL_BYTES = 200 * 10**6
_MOST_VOCABULARY_BYTES = 20 * 10**6
# Best first. "base" is a little better than "base-memory", but a third larger.
_ARCHITECTURES = ("base-memory", "base", "tiny")
# One model reads both of these, under the code of Serbo-Croatian. Each has its own from English.
_SHARED_SOURCES = {"hr": "hbs", "sr": "hbs"}


class _File(BaseModel):
    path: str = Field(pattern=r"^[\w+-][\w.+-]*(/[\w+-][\w.+-]*)*$")
    sha256: str | None = Field(None, alias="uncompressedHash")


class _Weights(_File):
    sha256: str = Field(alias="uncompressedHash", min_length=64)


class _Files(BaseModel):
    model: _Weights
    vocab: _File | None = None
    source_vocab: _File | None = Field(None, alias="srcVocab")
    target_vocab: _File | None = Field(None, alias="trgVocab")


class _Release(BaseModel):
    architecture: str | None = None
    files: _Files

    @property
    def rank(self) -> int:
        return _ARCHITECTURES.index(self.architecture) if self.architecture in _ARCHITECTURES else len(_ARCHITECTURES)


class _List(BaseModel):
    models: dict[str, list[dict[str, JsonValue]]]
    """Only the wanted direction's entries are read further, so that a fault in another's does no harm."""


def download_listed(entry: CatalogueModel, progress: Callable[[int, int], None], folder: Path) -> list[Path]:
    """The files come from the list's own host, whatever address it gives, so that a plain copy serves as a mirror."""
    host, arrivals = host_of(entry), folder / "download"
    model, source, target = files = _files_of(entry, fetch_small(f"{host}/{entry.listing}", _MOST_LIST_BYTES))
    require_space(folder, 2 * entry.size)
    arrivals.mkdir(exist_ok=True)

    def packed(file: _File) -> Path:
        """Named after its address, so that a part of one release is never resumed with another."""
        return arrivals / hashlib.sha256(file.path.encode()).hexdigest()[:16]

    for file in (source, target):
        download_unsized(
            f"{host}/{file.path}", packed(file), _MOST_VOCABULARY_BYTES, lambda *_: progress(0, entry.size)
        )
    download_unsized(
        f"{host}/{model.path}",
        packed(model),
        _MOST_MODEL_BYTES,
        lambda held, total: progress(held, max(held, total or entry.size)),
    )
    paths = [folder / name for name in entry.contents]
    with ExitStack() as together:
        together.callback(shutil.rmtree, arrivals)
        for file, path in zip(files, paths, strict=True):
            most_bytes = _MOST_MODEL_BYTES if file is model else _MOST_VOCABULARY_BYTES
            _unpack(file, packed(file), together.enter_context(replacing(path)), most_bytes)
    return paths


def _files_of(entry: CatalogueModel, content: bytes) -> tuple[_File, _File, _File]:
    """The model, and the vocabularies of its source and its target."""
    unreadable = "Mozilla's list of models is not in the form that this version of Surtitle knows."
    try:
        tables = [table for each in _List.model_validate_json(content).models.values() for table in each]
        releases = [_Release.model_validate(table) for table in tables if _is_wanted(table, entry)]
    except ValidationError as error:
        raise SurtitleError(unreadable) from error
    if not releases:
        raise SurtitleError("Mozilla has released no model for {coverage}.", entry.coverage)
    files = min(releases, key=lambda each: each.rank).files
    if not ((source := files.source_vocab or files.vocab) and (target := files.target_vocab or files.vocab)):
        raise SurtitleError(unreadable)
    return files.model, source, target


def _is_wanted(table: dict[str, JsonValue], entry: CatalogueModel) -> bool:
    def code_of(key: str) -> str:
        language = find_language(str(table.get(key)))
        return language.code if language else str(table.get(key))

    ((source, target),) = entry.family.pairs
    reads = code_of("sourceLanguage") in (source, _SHARED_SOURCES.get(source))
    return reads and code_of("targetLanguage") == target and str(table.get("releaseStatus")).startswith("Release")


def _unpack(file: _File, packed: Path, path: Path, most_bytes: int) -> None:
    """Only the model has a hash. A vocabulary has gzip's own checksum."""
    name, digest = file.path.rpartition("/")[2], hashlib.sha256()
    with path.open("wb") as output, gzip.open(packed) as unpacked:
        try:
            while chunk := unpacked.read(2**20):
                digest.update(chunk)
                output.write(chunk)
                if output.tell() > most_bytes:
                    raise too_large(name, most_bytes)
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise SurtitleError("{name} arrived damaged, so it was discarded.", name) from error
        if file.sha256 and digest.hexdigest() != file.sha256.lower():
            raise SurtitleError("{name} arrived with the wrong hash, so it was discarded.", name)
