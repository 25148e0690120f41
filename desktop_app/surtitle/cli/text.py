"""The `text` command."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import closing
from typing import Annotated

import typer

from surtitle.api import Notice, SurtitleError
from surtitle.api.encoding import decode
from surtitle.app.services import Services
from surtitle.app.text import MOST_CHARACTERS, lines_of, one_line, translate_text
from surtitle.cli import options
from surtitle.cli.console import print_json, tell
from surtitle.cli.options import choose_config
from surtitle.translation.results import Severity
from surtitle.translation.segments import Scope, Translation

_CHUNK = 2**16


def text(
    text: Annotated[str | None, typer.Argument(metavar="[TEXT]", help="Default: standard input.")] = None,
    lines: Annotated[bool, typer.Option("--lines", help="Print each line whole, as soon as it is ready.")] = False,
    as_json: options.Json = False,
    target: options.Target = None,
    source: options.Source = None,
    model: options.ModelName = None,
    glossary: options.GlossaryPath = None,
    server: options.ServerUrl = None,
) -> None:
    """Translate text."""
    services = Services(tell)
    pair = services.pair(source, target)
    config = choose_config(services, model, server, glossary, pair)
    errors: set[Notice] = set()
    scope, earlier, number = Scope(), list[str](), 0
    with closing(services.start_translation(config)) as service:
        for passage in (
            _passages(pause_at_lines=lines) if text is None else [os.fsencode(text).decode(errors="replace")]
        ):
            for translation in _finals(translate_text(service, passage, pair, earlier, scope).in_order()):
                number += 1
                if as_json:
                    print_json(translation.as_json() | {"cached": translation.cached})
                else:
                    print(one_line(translation), flush=True)
                    for finding in translation.result.findings:
                        if finding.severity is not Severity.MINOR or finding.kind == "mark":
                            tell(Notice(f"Line {number}: {finding.message}"))
                if translation.error and translation.error not in errors:
                    errors.add(translation.error)
                    tell(translation.error)
            earlier = (earlier + lines_of(passage))[-8:]
    if errors:
        raise typer.Exit(1)


def _finals(translations: Iterator[Translation]) -> Iterator[Translation]:
    """A retry may replace a line, so the unfinished one shows only on a terminal, where it can be wiped."""
    from rich.cells import set_cell_size

    on_terminal, width = sys.stdout.isatty(), shutil.get_terminal_size().columns - 1
    for translation in translations:
        if on_terminal:
            shown = "" if translation.final else "".join(filter(str.isprintable, translation.text[-width:]))
            print(f"\r{set_cell_size(shown, width)}\r", end="", flush=True)
        if translation.final:
            yield translation


def _passages(pause_at_lines: bool) -> Iterator[str]:
    """All of standard input; or, for a program that feeds lines one by one, each burst of them."""
    data = bytearray()
    while chunk := os.read(sys.stdin.fileno(), _CHUNK):
        data += chunk
        if len(data) > 4 * MOST_CHARACTERS:
            raise SurtitleError(f"The text is too long. The limit is {MOST_CHARACTERS:,} characters.")
        if pause_at_lines and len(chunk) < _CHUNK and data.endswith(b"\n") and b"\0" not in data:
            yield decode(bytes(data), "The input").text
            data.clear()
    yield decode(bytes(data), "The input").text
