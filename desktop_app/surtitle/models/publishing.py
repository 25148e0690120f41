"""Adds an update to a folder, and signs the folder's manifest."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from surtitle.api import SurtitleError
from surtitle.models.blobs import Blob, chunks_of, describe, verify
from surtitle.models.catalogue import TRANSLATION, entries_of
from surtitle.models.delta import apply_delta, make_delta
from surtitle.models.feed import MANIFEST, Delta, Feed, FeedManifest, Update, file_name
from surtitle.models.signing import SigningKey
from surtitle.models.store import MODEL_ID, model_at, require_family
from surtitle.storage.files import replacing, write_atomically


@dataclass(frozen=True)
class Release:
    model_id: str
    file: Path
    bases: Sequence[Path] = ()
    revision: int | None = None
    """By default, one more than the folder has."""
    whole: bool = True


def publish(release: Release, folder: Path, key: SigningKey) -> Update:
    model_id = release.model_id.casefold()
    if not MODEL_ID.match(model_id):
        raise SurtitleError("“{id}” cannot be a model's id. `surtitle models list` shows them.", release.model_id)
    require_family(release.file, (entries_of(TRANSLATION).get(model_id) or model_at(release.file)).family)
    listed = Feed(str(folder)).updates([key.public]) if (folder / MANIFEST).exists() else ()
    updates = {each.id: each for each in listed}
    latest = updates[model_id].revision if model_id in updates else 0
    revision = latest + 1 if release.revision is None else release.revision
    if revision <= latest:
        raise SurtitleError("The revision must be above {latest}.", latest)

    result = describe(chunks_of(release.file))
    deltas = tuple(_smaller_deltas(release, result, folder))
    if release.whole:
        with replacing(folder / file_name(result)) as scratch, scratch.open("wb") as copy:
            verify(chunks_of(release.file), result, release.file.name, copy)
    elif not deltas:
        raise SurtitleError("There is no delta that is smaller than {name}, so it must go in whole.", release.file.name)
    updates[model_id] = Update(id=model_id, revision=revision, result=result, whole=release.whole, deltas=deltas)
    write_atomically(folder / MANIFEST, key.sign(FeedManifest(updates=tuple(updates.values()))))
    return updates[model_id]


def _smaller_deltas(release: Release, result: Blob, folder: Path) -> Iterator[Delta]:
    """Each is tried out before it is listed."""
    draft = folder / "draft.delta"
    for base in release.bases:
        base_sha256 = describe(chunks_of(base)).sha256
        with replacing(draft) as scratch:
            with scratch.open("wb") as file:
                delta = Delta(**dict(describe(make_delta(base, base_sha256, release.file), file)), base=base_sha256)
            verify(apply_delta(base, base_sha256, scratch), result, release.file.name)
        if delta.size < result.size:
            draft.replace(folder / file_name(delta))
            yield delta
        else:
            draft.unlink()
