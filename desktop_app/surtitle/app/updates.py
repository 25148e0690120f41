"""Finds signed updates for the installed translation models, and applies them."""

from dataclasses import dataclass, replace
from pathlib import Path

from surtitle.api import SurtitleError, msg
from surtitle.app.services import Services
from surtitle.models.blobs import Meter, chunks_of, describe, save_verified
from surtitle.models.download import require_space
from surtitle.models.feed import Feed, Update
from surtitle.models.staging import all_or_nothing, staging
from surtitle.models.store import GGUF, Model, Progress

UP_TO_DATE = msg("The installed models are up to date.")


@dataclass(frozen=True)
class Available:
    feed: Feed
    update: Update
    name: str

    @property
    def title(self) -> str:
        return msg("{name}, revision {revision}", self.name, self.update.revision)


def find_updates(services: Services, source: str | None = None, only: str | None = None) -> list[Available]:
    """Reads the manifest and nothing else. A source with nothing but older revisions is refused."""
    source = source or services.settings.update_source
    if not source:
        raise SurtitleError("No source of updates is set. Give one on the Models page, or to `surtitle models source`.")
    if not services.settings.update_keys:
        raise SurtitleError(
            "No key is trusted yet. Add the publisher's on the Models page, or by `surtitle models trust`."
        )
    models = {model.id: model for model in services.store.installed() if not only or model.id == only.casefold()}
    if only and not models:
        raise SurtitleError("No translation model “{id}” is installed.", only)
    feed = Feed(source)
    offered = [(each, models[each.id]) for each in feed.updates(services.settings.update_keys) if each.id in models]
    newer = [Available(feed, update, model.name) for update, model in offered if update.revision > model.revision]
    for update, model in offered:
        if update.revision < model.revision and not newer:
            raise SurtitleError(
                "The source is older than what is installed: it has revision {revision} of {model}, "
                "and this computer has revision {installed}.",
                update.revision,
                model.name,
                model.revision,
            )
    return newer


def apply_update(services: Services, available: Available, progress: Progress) -> None:
    """The old model is untouched until the new one is whole and verified."""
    update = available.update
    try:
        with staging(services.paths.incoming) as folder:
            model = services.store.find(update.id)
            if model is None or model.revision >= update.revision:
                raise SurtitleError("It has been removed or updated in the meantime.")
            path = _build(available, model, folder, progress)
            with all_or_nothing() as changes:
                new = replace(model, path=path, fingerprint=update.result.sha256, revision=update.revision)
                services.store.install(new, {GGUF: path}, changes)
    except SurtitleError as error:
        raise SurtitleError("{name} was not updated. {cause}", available.name, error) from error
    services.store.delete_replaced()


def _build(available: Available, model: Model, folder: Path, progress: Progress) -> Path:
    from surtitle.models.delta import apply_delta

    def third(number: int) -> Progress:
        return lambda done, total: progress(number * total + done, 3 * total)

    update = available.update
    # The file is hashed afresh, so that a damaged one is replaced whole.
    base = describe(Meter(model.path.stat().st_size, third(0)).count(chunks_of(model.path))) if update.deltas else None
    delta = next((each for each in update.deltas if base and each.base == base.sha256), None)
    if delta is None and not update.whole:
        raise SurtitleError("The delta was made for another base file, and the source does not hold the whole model.")
    held = sum(path.stat().st_size for path in folder.iterdir())
    require_space(folder, update.result.size + (delta.size if delta else 0) - held)
    if delta is None:
        return available.feed.obtain(update.result, folder, progress)
    chunks = apply_delta(model.path, delta.base, available.feed.obtain(delta, folder, third(1)))
    path = folder / f"{model.id}.gguf"
    save_verified(Meter(update.result.size, third(2)).count(chunks), update.result, msg("The patched model"), path)
    return path
