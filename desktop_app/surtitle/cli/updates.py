"""The `models` commands that publish, find and apply updates."""

from pathlib import Path
from typing import Annotated

import typer

from surtitle.api import Notice, SurtitleError
from surtitle.app.services import Services
from surtitle.cli.console import tell
from surtitle.cli.packs import progress_bar
from surtitle.cli.self_test import testing_new_models
from surtitle.storage.files import write_atomically

Source = Annotated[str | None, typer.Option(metavar="FOLDER_OR_URL", help="Default: the saved source.")]


def source(place: Annotated[str | None, typer.Argument(metavar="[FOLDER_OR_URL]")] = None) -> None:
    """Save where updates come from, and print it."""
    from surtitle.models.feed import is_url

    services = Services(tell)
    if place is not None:
        whole = place if is_url(place) or not place else str(Path(place).expanduser().absolute())
        services.settings_file.update(update_source=whole)
    print(services.settings.update_source)


def trust(
    key: Annotated[str | None, typer.Argument(metavar="[KEY_OR_FILE]")] = None,
    remove: Annotated[bool, typer.Option("--remove", help="Stop trusting it.")] = False,
) -> None:
    """Accept updates and packs that are signed with a public key, and print the trusted keys."""
    from surtitle.models.signing import public_key_from

    services = Services(tell)
    if key:
        keys, public = set(services.settings.update_keys), public_key_from(key)
        if remove and public not in keys:
            raise SurtitleError("That key is not among the trusted ones.")
        services.settings_file.update(update_keys=sorted(keys - {public} if remove else keys | {public}))
    for each in services.settings.update_keys:
        print(each)


def check(source: Source = None) -> None:
    """Print the id and revision of each update that the source has for this machine."""
    from surtitle.app.updates import UP_TO_DATE, find_updates

    found = find_updates(Services(tell), source)
    for each in found:
        print(each.update.id, each.update.revision)
    tell(Notice("`surtitle models update` installs them." if found else UP_TO_DATE))


def update(model_id: Annotated[str | None, typer.Argument(metavar="[ID]")] = None, source: Source = None) -> None:
    """Verify and install the updates for one model, or for all."""
    from surtitle.app.updates import UP_TO_DATE, apply_update, find_updates

    services = Services(tell)
    for each in find_updates(services, source, model_id):
        with testing_new_models(services), progress_bar(f"Installing {each.title}") as progress:
            apply_update(services, each, progress)
    tell(Notice(f"{model_id} is up to date." if model_id else UP_TO_DATE))


def make_key(file: Path) -> None:
    """For publishers: write a private key to FILE and its public key to FILE.pub, and print the public key."""
    from surtitle.models.signing import SigningKey

    public = SigningKey.create(file).public
    write_atomically(file.with_name(f"{file.name}.pub"), f"{public}\n".encode())
    tell(Notice(f"Keep {file} secret. Give users {file.name}.pub, which holds:"))
    print(public)


def make_update(
    model_id: Annotated[str, typer.Argument(metavar="ID")],
    file: Path,
    key: Annotated[Path, typer.Option(metavar="FILE", help="The private key.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FOLDER", help="The source to add it to.")],
    base: Annotated[list[Path] | None, typer.Option(metavar="FILE", help="A file that users have. Repeatable.")] = None,
    revision: Annotated[int | None, typer.Option(metavar="N", help="Default: one more than the folder has.")] = None,
    delta_only: Annotated[bool, typer.Option("--delta-only", help="Leave out the whole file.")] = False,
) -> None:
    """For publishers: make and sign an update to the GGUF file FILE, with a delta from each base."""
    from surtitle.models.publishing import Release, publish
    from surtitle.models.signing import SigningKey

    made = publish(Release(model_id, file, base or (), revision, not delta_only), output, SigningKey(key))
    deltas = [f" A delta takes {each.size:,} bytes ({each.size / made.result.size:.2%})." for each in made.deltas]
    tell(Notice(f"Revision {made.revision} of {made.id} is signed and in {output}.{''.join(deltas)}"))
