"""Carries installed models of any kind to another machine in one file."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from surtitle.api import SurtitleError, listed_with_and, msg
from surtitle.app.model_list import list_reading_packs
from surtitle.app.services import Services
from surtitle.models.blobs import Meter, chunks_of, describe, save_verified, verify
from surtitle.models.catalogue import CATALOGUE, KINDS, NO_FAMILY
from surtitle.models.download import require_space
from surtitle.models.families import FAMILIES
from surtitle.models.pack_file import Item, PackedItem, packed_chunks, read_pack, require_catalogue_file, write_pack
from surtitle.models.signing import SigningKey, key_id
from surtitle.models.staging import Changes, all_or_nothing, staging
from surtitle.models.store import GGUF, Model, Progress

_MOST_NAMED = 3


@dataclass(frozen=True)
class Offer:
    """A pack whose signature holds, and what the user must agree to before it is imported."""

    path: Path
    items: tuple[PackedItem, ...]
    signer: str
    trusted: bool
    terms: str
    """Of any restricted licence."""

    @property
    def warning(self) -> str:
        return msg(
            "{name} is signed with the key {signer}, which this computer does not know. "
            "The computer that exported it showed its key; go on only if they are the same.",
            self.path.name,
            self.signer,
        )


def exportable(services: Services) -> list[Model]:
    """What is in the store, and what came with Tesseract."""
    stored = [model for kind in KINDS.values() for model in services.store.installed(kind)]
    return stored + [row.system_copy for row in list_reading_packs(services) if row.system_copy and not row.own]


def export_pack(
    services: Services, contents: Sequence[Model], path: Path, progress: Progress, key_file: Path | None = None
) -> str:
    """Returns the id of the key that signed it: by default this computer's own, made on first use."""
    if not contents:
        raise SurtitleError("There is nothing to export.")
    if path.parent.is_dir():
        require_space(path.parent, sum(each.size for each in contents))
    own = services.paths.pack_key
    key = SigningKey(key_file or own) if key_file or own.exists() else SigningKey.create(own)
    write_pack(path, contents, key, progress)
    return key_id(key.public)


def examine_pack(services: Services, path: Path) -> Offer:
    signed, own = read_pack(path), services.paths.pack_key
    items = signed.items
    for item in items:
        require_catalogue_file(item)
        _require_no_older(services, item, path)
    trusted = signed.key in services.settings.update_keys or (own.exists() and SigningKey(own).public == signed.key)
    return Offer(path, items, key_id(signed.key), trusted, " ".join(filter(None, map(_terms_of, items))))


def import_pack(services: Services, offer: Offer, progress: Progress) -> str:
    """Verifies every file, and then installs what is new. Returns a sentence that says what that was."""
    meter = Meter(sum(item.size for item in offer.items), progress)
    with staging(services.paths.incoming) as folder:
        new = [item for item in offer.items if _is_new(services, item, offer.path)]
        require_space(folder, sum(item.size for item in new))
        staged: dict[str, dict[str, Path]] = {item.id: {} for item in new}
        for item in offer.items:
            for name, blob in item.files.items():
                chunks = meter.count(packed_chunks(offer.path, item, name))
                label = msg("{place} in {name}", item.title, offer.path.name)
                if item.id in staged:
                    staged[item.id][name] = folder / f"{item.id}-{name}"
                    save_verified(chunks, blob, label, staged[item.id][name])
                else:
                    verify(chunks, blob, label)
        with all_or_nothing() as changes:
            for item in new:
                _install(services, item, staged[item.id], changes)
    services.store.delete_replaced()
    if not new:
        return msg("Everything in {name} is installed already.", offer.path.name)
    return msg("Installed {name}.", names_of(new))


def names_of(items: Sequence[Item]) -> str:
    counts = Counter(item.kind for item in items if KINDS[item.kind].plural)
    counted = {kind: msg("{n} {models}", n, KINDS[kind].plural) for kind, n in counts.items() if n > _MOST_NAMED}
    return listed_with_and([*(item.title for item in items if item.kind not in counted), *counted.values()])


def _terms_of(item: Item) -> str:
    """A licence covers the user's own copies of a family too."""
    related = (each for each in CATALOGUE.values() if each is item.entry or item.family == each.family.id != "")
    return next((each.terms_for(item.name) for each in related if each.restriction), "")


def _require_no_older(services: Services, item: PackedItem, pack: Path) -> None:
    model = services.store.find(item.id, KINDS[item.kind])
    if model and item.revision < model.revision:
        raise SurtitleError(
            "{name} is older than what is installed: it has revision {revision} of {model}, "
            "and this computer has revision {installed}.",
            pack.name,
            item.revision,
            model.name,
            model.revision,
        )


def _is_new(services: Services, item: PackedItem, pack: Path) -> bool:
    _require_no_older(services, item, pack)
    model = services.store.find(item.id, KINDS[item.kind])
    if model is None or item.revision > model.revision:
        return True
    if not item.entry and describe(chunks_of(model.path)) != item.files[GGUF]:
        raise SurtitleError(
            "{name} has another model named {model} than this computer. Remove this one first.", pack.name, model.name
        )
    return False


def _install(services: Services, item: PackedItem, files: dict[str, Path], changes: Changes) -> None:
    name, path = next(iter(files.items()))
    family, kind = FAMILIES.get(item.family, NO_FAMILY), KINDS[item.kind]
    model = Model(item.id, item.name, family, path, item.files[name].sha256, item.revision, kind)
    services.store.install(model, files, changes)
