"""The `document` and `prepare` commands."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from surtitle.api import SurtitleError
from surtitle.api.encoding import codec_named
from surtitle.api.options import Options, page_ranges
from surtitle.app.quick_choice import require_quick_model
from surtitle.app.services import Services
from surtitle.cli import options
from surtitle.cli.console import tell
from surtitle.cli.options import UsageError, choose_config, target_languages

Output = Annotated[
    str | None,
    typer.Option("-o", "--output", metavar="PATH", help="A file for one input and one target, and a folder otherwise."),
]
Columns = Annotated[str, typer.Option("--columns", metavar="NAMES", help="A table's columns, with commas between.")]
Pages = Annotated[str, typer.Option("--pages", metavar="RANGE", help="The pages or slides to translate: 1-3,7,10-.")]
Encoding = Annotated[str, typer.Option("--encoding", metavar="NAME", help="A text file's, such as windows-1250.")]
ReviewOut = Annotated[
    Path | None, typer.Option("--review-out", metavar="FILE", help="Also write the passages as XLIFF, for a reviewer.")
]
ReviewIn = Annotated[
    Path | None,
    typer.Option(
        "--review-in", metavar="FILE", help="Take the reviewer's changes from this XLIFF file.", readable=False
    ),
]
_MEANT_FOR = {
    "encoding": "text, subtitle, Markdown, HTML, CSV, XLIFF and PO files",
    "pages": "PDFs and slides",
    "side_by_side": "PDFs",
    "editable": "PDFs",
    "picture_text": "Office files",
    "cue_by_cue": "subtitles",
}


def document(
    files: Annotated[list[Path], typer.Argument(metavar="FILE", help="Files or folders.", readable=False)],
    output: Output = None,
    bilingual: Annotated[bool, typer.Option("--bilingual", help="Keep the original beside its translation.")] = False,
    columns: Columns = "",
    pages: Pages = "",
    side_by_side: Annotated[bool, typer.Option("--side-by-side", help="Each PDF page beside its original.")] = False,
    editable: Annotated[bool, typer.Option("--editable", help="Turn a PDF into a Word file.")] = False,
    picture_text: Annotated[bool, typer.Option("--picture-text", help="Translate an Office file's pictures.")] = False,
    cue_by_cue: Annotated[bool, typer.Option("--cue-by-cue", help="Keep each subtitle's words in its cue.")] = False,
    encoding: Encoding = "",
    review_out: ReviewOut = None,
    review_in: ReviewIn = None,
    quick: Annotated[bool, typer.Option("--quick", help="Use the quick model alone: sooner, but less exact.")] = False,
    quick_model: Annotated[
        str | None, typer.Option(metavar="ID_OR_PATH", help="The same, with the quick model that you name.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace an existing output.")] = False,
    target: options.Targets = None,
    source: options.Source = None,
    model: options.ModelName = None,
    glossary: options.GlossaryPath = None,
    server: options.ServerUrl = None,
) -> None:
    """Translate files and keep their formatting. After an interruption, the same command resumes."""
    from surtitle.app.documents import orders_in
    from surtitle.cli.jobs import work_through
    from surtitle.cli.reviews import Exchange
    from surtitle.documents.jobs import Order

    if side_by_side and editable:
        raise UsageError("--side-by-side makes a PDF, and --editable a Word file. Choose one.")
    if quick_model and quick_model.casefold() == options.NO_QUICK_MODEL:
        if quick:
            raise UsageError("--quick needs a quick model, so it cannot go with --quick-model none.")
        quick_model = None
    if (quick or quick_model) and (model or server):
        raise UsageError("The quick model works alone here, so leave out --model and --server.")
    services = Services(tell)
    targets = [each.code for each in target_languages(services, target)]
    like = Order(Path(), targets[0], _code_of(services, source), bilingual=bilingual, columns=_listed(columns))
    try:
        page_ranges(pages := pages.strip())
        like = replace(
            like, options=Options(codec_named(encoding), pages, side_by_side, editable, picture_text, cue_by_cue)
        )
    except SurtitleError as error:
        raise UsageError(str(error)) from None
    if output:
        path = Path(output).expanduser()
        one = len(files) == len(targets) == 1 and not (
            files[0].is_dir() or path.is_dir() or output.endswith(("/", os.sep))
        )
        if not one and path.is_file():
            raise UsageError(f"-o must name a folder for several inputs or targets, but {output} is a file.")
        like = replace(like, folder=path.parent, name=path.name) if one else replace(like, folder=path)
    orders = orders_in(services, files, targets, like)
    if not orders:
        raise typer.Exit(1)
    _require_a_use_for(like.options, [each.path for each in orders], services)
    if (review_in or review_out) and len(orders) > 1:
        raise UsageError("A review is of one file in one language.")
    exchange = Exchange(orders[0], review_in, review_out, force) if review_in or review_out else None
    if quick and not quick_model:
        quick_model = require_quick_model(services, *dict.fromkeys(each.pair for each in orders)).id
    config = choose_config(services, quick_model or model, server, glossary)
    work_through(services, orders, config, glossary, force, exchange)


def prepare(
    deck: Annotated[Path, typer.Argument(help="A PPTX or PDF file.", dir_okay=False, readable=False)],
    target: options.Targets = None,
    source: options.Source = None,
    model: options.ModelName = None,
    glossary: options.GlossaryPath = None,
    server: options.ServerUrl = None,
) -> None:
    """Translate a deck before the talk, so that the overlay shows that wording with no wait."""
    from surtitle.app.documents import orders_in
    from surtitle.cli.jobs import work_through
    from surtitle.documents.jobs import Order

    services = Services(tell)
    targets = [each.code for each in target_languages(services, target)]
    like = Order(deck, targets[0], _code_of(services, source), deck=True)
    orders = orders_in(services, [deck], targets, like)
    work_through(services, orders, choose_config(services, model, server, glossary), glossary)


def _require_a_use_for(chosen: Options, paths: list[Path], services: Services) -> None:
    """Among several files, one that heeds an option is enough. Other people's formats may heed any."""
    from surtitle.documents.kinds import heeds

    added = {f".{plugin.name}" for plugin in services.plugins.added("formats")}
    for name, kinds in _MEANT_FOR.items():
        if getattr(chosen, name) and not any(heeds(path, name) or path.suffix.lower() in added for path in paths):
            files = f"{paths[0].name} is not one" if len(set(paths)) == 1 else "none of these files is one"
            raise UsageError(f"--{name.replace('_', '-')} is for {kinds}, and {files}.")


def _listed(names: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, names.split(","))))


def _code_of(services: Services, source: str | None) -> str | None:
    language = services.pair(source).source
    return language.code if language else None
