"""The `models` commands that carry models to another machine."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from surtitle.api import Notice, SurtitleError
from surtitle.app.services import Services
from surtitle.cli.console import tell
from surtitle.cli.options import confirm
from surtitle.cli.self_test import testing_new_models
from surtitle.models.catalogue import find_entry
from surtitle.models.store import Progress

AcceptLicence = Annotated[bool, typer.Option("--accept-licence", help="Accept a restricted licence.")]
_STEPS = 1000


def export(
    file: Path,
    ids: Annotated[list[str] | None, typer.Argument(metavar="[ID]...", help="Default: all that is installed.")] = None,
    key: Annotated[Path | None, typer.Option(metavar="FILE", help="Sign with this key, not the computer's.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace an existing pack.")] = False,
) -> None:
    """Save installed models and reading packs as one file, and print the id of the key that signed it."""
    from surtitle.app.packs import export_pack, exportable, names_of
    from surtitle.models.pack_file import Item, with_suffix

    services, path = Services(tell), with_suffix(file)
    if path.exists() and not force:
        raise SurtitleError(f"{path} exists. --force replaces it.")
    installed = {each.id: each for each in exportable(services)}
    wanted = dict.fromkeys(entry.id if (entry := find_entry(each)) else each.casefold() for each in ids or installed)
    if missing := [each for each in wanted if each not in installed]:
        raise SurtitleError(f"“{missing[0]}” is not installed.")
    contents = [installed[each] for each in wanted]
    with progress_bar(f"Writing {path.name}") as progress:
        signer = export_pack(services, contents, path, progress, key)
    tell(Notice(f"{path} holds {names_of([Item.of(each) for each in contents])}. Its key is:"))
    print(signer)


def import_(
    file: Path,
    signer: Annotated[str, typer.Option(metavar="KEY_ID", help="Accept this key, which `export` printed.")] = "",
    accept_licence: AcceptLicence = False,
) -> None:
    """Install what a pack holds. It needs no network."""
    from surtitle.app.packs import examine_pack, import_pack

    services = Services(tell)
    offer = examine_pack(services, file)
    if signer and signer.casefold() != offer.signer:
        raise SurtitleError(f"{file.name} is signed with the key {offer.signer}, not with {signer}.")
    if not offer.trusted and not signer:
        confirm(offer.warning, f"To accept it, add --signer {offer.signer}")
    if offer.terms and not accept_licence:
        confirm(offer.terms, "To accept it, add --accept-licence")
    with testing_new_models(services):
        with progress_bar(f"Reading {file.name}") as progress:
            outcome = import_pack(services, offer, progress)
        tell(Notice(outcome))


@contextmanager
def progress_bar(title: str) -> Iterator[Progress]:
    with typer.progressbar(length=_STEPS, label=title, file=sys.stderr) as bar:
        yield lambda done, total: bar.update(_STEPS * done // total - bar.pos)
