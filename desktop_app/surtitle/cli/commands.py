"""Gathers the commands, and turns every failure into one plain message."""

import io
import os
import signal
import sys
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from surtitle.app.model_list import list_models, this_machine
from surtitle.app.services import Services
from surtitle.cli import captions, documents, models, overlay, pictures, text
from surtitle.cli.console import print_json, tell, tell_failure
from surtitle.cli.options import Json, UsageError
from surtitle.platforms.capture import require_display
from surtitle.platforms.hotkeys.actions import Action


class _CommandsOrFiles(TyperGroup):
    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        """`surtitle FILE...` is short for `surtitle open FILE...`. A word that names nothing is still a mistake."""
        is_file = args[0] and args[0] not in self.commands and os.path.lexists(args[0])
        return super().resolve_command(ctx, ["open", "--", *args] if is_file else args)


commands = typer.Typer(
    cls=_CommandsOrFiles, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)
commands.command()(pictures.demo)
commands.command()(text.text)
commands.command()(pictures.image)
commands.command()(overlay.overlay)
commands.command()(captions.captions)
commands.command()(documents.document)
commands.command()(documents.prepare)
commands.add_typer(models.commands, name="models")


@commands.callback(invoke_without_command=True)
def window(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
    tray: Annotated[
        bool, typer.Option("--tray", help="Start in the tray, with no window and no model loaded.")
    ] = False,
    action: Annotated[Action | None, typer.Option("--do", help="Do what that hotkey does.")] = None,
) -> None:
    """Surtitle translates live slides, speech, documents, images and text, offline. Alone, it opens its window."""
    if show_version:
        print(f"surtitle {version('surtitle')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        _launch(tray=tray, action=action)


@commands.command("open")
def open_files(files: Annotated[list[Path], typer.Argument(metavar="FILE...", exists=True)]) -> None:
    """Open the window with these files. The word `open` may be left out."""
    _launch(files=[str(file.absolute()) for file in files])


def _launch(**request: Any) -> None:
    require_display()
    from surtitle.ui.launch import run_window
    from surtitle.ui.single_instance import Launch

    run_window(Launch(**request))


@commands.command()
def doctor(
    as_json: Json = False,
    report: Annotated[
        bool, typer.Option("--report", help="Print a report to send with a bug. It holds none of your text.")
    ] = False,
) -> None:
    """Try each part of Surtitle on this machine."""
    from surtitle.app.diagnostics import diagnostics_report
    from surtitle.app.doctor import run_checks

    if as_json and report:
        raise UsageError("Choose --json or --report.")
    services = Services(tell)
    checks, hardware = list(run_checks(services)), this_machine()
    rows = list_models(services, hardware)
    if report:
        print(diagnostics_report(services, hardware, [(check.name, check.ok) for check in checks]))
    elif as_json:
        print_json(
            {
                "checks": [asdict(check) for check in checks],
                "hardware": asdict(hardware),
                "models": [asdict(row) for row in rows],
            }
        )
    else:
        for check in checks:
            print(f"{'ok' if check.ok else 'FAILED' if check.required else 'missing':8}{check.name:11}{check.detail}")
        print("", *hardware.describe(), "", sep="\n")
        models.print_models(rows)
    if any(check.required and not check.ok for check in checks):
        raise typer.Exit(1)


def run() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # Qt reports each font that it passes over.
    os.environ.setdefault("QT_LOGGING_RULES", "qt.text.font.db=false")
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: sys.exit(1))
    try:
        commands(prog_name="surtitle")
    except Exception as error:
        if os.environ.get("SURTITLE_DEBUG"):
            raise
        tell_failure(error)
        sys.exit(2 if isinstance(error, UsageError) else 1)
