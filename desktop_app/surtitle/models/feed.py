"""A source of updates: a folder or URL with a signed manifest and the files that it lists."""

from collections.abc import Collection
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from surtitle.api import SurtitleError, msg
from surtitle.models.blobs import SHA256, Blob, Meter, chunks_of, save_verified
from surtitle.models.catalogue import RemoteFile
from surtitle.models.download import download, fetch_small
from surtitle.models.signing import MOST_MANIFEST_BYTES, Manifest, key_id, read_signed
from surtitle.models.store import MODEL_ID, Progress
from surtitle.storage.files import read_limited

MANIFEST = "updates.json"


class Delta(Blob, frozen=True):
    base: str = Field(pattern=SHA256)


class Update(BaseModel, frozen=True):
    id: str = Field(pattern=MODEL_ID)
    revision: int = Field(ge=1)
    result: Blob
    whole: bool
    """Whether the source holds the result itself, for those whom no delta fits."""
    deltas: tuple[Delta, ...] = ()


class FeedManifest(Manifest, frozen=True):
    format: Literal["surtitle-updates"] = "surtitle-updates"
    updates: tuple[Update, ...]


def file_name(blob: Blob) -> str:
    return f"{blob.sha256}.{'delta' if isinstance(blob, Delta) else 'gguf'}"


def is_url(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


class Feed:
    def __init__(self, source: str) -> None:
        self._source = source.removesuffix(MANIFEST).rstrip("/") or "."

    def updates(self, trusted_keys: Collection[str]) -> tuple[Update, ...]:
        if is_url(self._source):
            content = fetch_small(f"{self._source}/{MANIFEST}", MOST_MANIFEST_BYTES)
        else:
            content = read_limited(self._path_of(MANIFEST), MOST_MANIFEST_BYTES)
        signed = read_signed(content, FeedManifest, MANIFEST)
        if signed.key not in trusted_keys:
            raise SurtitleError(
                "{manifest} is signed with the key {key}, which is not trusted.", MANIFEST, key_id(signed.key)
            )
        return signed.updates

    def obtain(self, blob: Blob, folder: Path, progress: Progress) -> Path:
        """A verified copy in `folder`."""
        name = file_name(blob)
        if is_url(self._source):
            file = RemoteFile(name, blob.size, blob.sha256)
            return download(f"{self._source}/{name}", file, folder, lambda held: progress(held, blob.size))
        chunks = Meter(blob.size, progress).count(chunks_of(self._path_of(name)))
        save_verified(chunks, blob, msg("The delta" if isinstance(blob, Delta) else "The model file"), folder / name)
        return folder / name

    def _path_of(self, name: str) -> Path:
        return Path(self._source).expanduser() / name
