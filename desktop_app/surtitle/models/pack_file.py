"""A model pack: an uncompressed ZIP file with a signed manifest. docs/packs.md describes the format."""

import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, Field, field_validator, model_validator

from surtitle.api import SurtitleError
from surtitle.models.blobs import CHUNK, Blob, Meter, chunks_of, describe
from surtitle.models.catalogue import KINDS, CatalogueModel, entries_of
from surtitle.models.families import FAMILIES
from surtitle.models.signing import MOST_MANIFEST_BYTES, Manifest, SigningKey, read_signed
from surtitle.models.store import GGUF, MODEL_ID, Model, Progress
from surtitle.storage.files import replacing

SUFFIX = ".surtitle-pack"
_MANIFEST = "manifest.json"


class Item(BaseModel, frozen=True):
    """A model, as a manifest names it."""

    kind: str
    id: str = Field(pattern=MODEL_ID)
    name: str = Field(pattern=r"^\P{Cc}{1,255}$")
    family: str = ""
    revision: int = Field(default=0, ge=0)

    @classmethod
    def of(cls, model: Model) -> Self:
        return cls(kind=model.kind.id, id=model.id, name=model.name, family=model.family.id, revision=model.revision)

    @property
    def title(self) -> str:
        """Its name, which can be translated if it is the catalogue's."""
        return self.entry.name if self.entry and self.entry.name == self.name else self.name

    @property
    def entry(self) -> CatalogueModel | None:
        return entries_of(KINDS[self.kind]).get(self.id)


class PackedItem(Item, frozen=True):
    files: dict[str, Blob]

    @property
    def size(self) -> int:
        return sum(blob.size for blob in self.files.values())

    @model_validator(mode="after")
    def _is_known(self) -> Self:
        """Only these file names are ever used, so a manifest cannot choose where anything goes."""
        kind, names = KINDS.get(self.kind), None
        if kind and (kind.gguf or not self.revision):
            if entry := self.entry:
                names = set(entry.contents) if self.family == entry.family.id else None
            elif kind.gguf and self.family in FAMILIES:
                names = {GGUF}
        if self.files.keys() != names or self.id != self.id.casefold():
            raise ValueError(f"this version does not know {self.id} in that form")
        return self


class PackManifest(Manifest, frozen=True):
    format: Literal["surtitle-pack"] = "surtitle-pack"
    items: tuple[PackedItem, ...] = Field(min_length=1)

    @field_validator("items")
    @classmethod
    def _differ(cls, items: tuple[PackedItem, ...]) -> tuple[PackedItem, ...]:
        if len({item.id for item in items}) < len(items):
            raise ValueError("an id is listed twice")
        return items


def with_suffix(path: Path) -> Path:
    return path if path.suffix.lower() == SUFFIX else Path(f"{path}{SUFFIX}")


def write_pack(path: Path, contents: Sequence[Model], key: SigningKey, progress: Progress) -> None:
    meter = Meter(sum(each.size for each in contents), progress)
    with replacing(path) as scratch, zipfile.ZipFile(scratch, "w") as archive:

        def add(item: Item, name: str, source: Path) -> Blob:
            with archive.open(_member(item, name), "w", force_zip64=True) as member:
                return describe(meter.count(chunks_of(source)), member)

        def packed(model: Model) -> PackedItem:
            item = Item.of(model)
            return PackedItem(**dict(item), files={name: add(item, name, at) for name, at in model.files.items()})

        items = tuple(map(packed, contents))
        for item in items:
            require_catalogue_file(item)
        archive.writestr(_MANIFEST, key.sign(PackManifest(items=items)))


def read_pack(path: Path) -> PackManifest:
    """Verifies the signature, but not yet the files."""
    with _opened(path) as archive:
        if _MANIFEST not in archive.namelist():
            raise SurtitleError("{name} is not a Surtitle pack: it has no manifest.", path.name)
        if any(member.compress_type != zipfile.ZIP_STORED for member in archive.infolist()):
            raise SurtitleError("{name} has been changed: it was unpacked and zipped again.", path.name)
        with archive.open(_MANIFEST) as member:
            manifest = read_signed(member.read(MOST_MANIFEST_BYTES), PackManifest, path.name)
        listed = [_member(item, name) for item in manifest.items for name in item.files]
        if sorted(archive.namelist()) != sorted([_MANIFEST, *listed]):
            raise SurtitleError("{name} has been changed: files were added to it or taken out.", path.name)
    return manifest


def packed_chunks(path: Path, item: Item, name: str) -> Iterator[bytes]:
    with _opened(path) as archive, archive.open(_member(item, name)) as member:
        while chunk := member.read(CHUNK):
            yield chunk


def require_catalogue_file(item: PackedItem) -> None:
    """Where the catalogue knows a model's hash, no signature can vouch for another."""
    entry = item.entry
    if not entry or entry.converter or entry.kind.other_builds or item.revision:
        return
    if [item.files[name].sha256 for name in entry.contents] != [file.sha256 for file in entry.files]:
        raise SurtitleError("This copy of {name} has been changed: its hash is not the catalogue's.", entry.name)


def _member(item: Item, name: str) -> str:
    return f"{item.id}/{name}"


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    start = next(chunks_of(path), b"")[:2]
    if not b"PK".startswith(start):
        raise SurtitleError("{name} is not a Surtitle pack.", path.name)
    if not zipfile.is_zipfile(path):
        raise SurtitleError("{name} is cut off. Copy it again.", path.name)
    try:
        with zipfile.ZipFile(path) as archive:
            yield archive
    except (zipfile.BadZipFile, EOFError, KeyError, OSError, OverflowError, RuntimeError, ValueError) as error:
        raise SurtitleError("{name} has been changed or damaged. Copy it again.", path.name) from error
