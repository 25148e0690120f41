"""The `image` and `demo` commands."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from surtitle.api import Notice, Pixels
from surtitle.app.demo import SLIDES, demo_pair
from surtitle.app.services import Services
from surtitle.app.text import all_failed
from surtitle.cli import options
from surtitle.cli.console import print_json, tell
from surtitle.cli.options import UsageError, choose_config, choose_quick
from surtitle.models.catalogue import STARTER
from surtitle.models.languages import find_language
from surtitle.platforms.capture import has_display
from surtitle.translation.segments import LanguagePair
from surtitle.translation.service import EngineConfig

if TYPE_CHECKING:
    from surtitle.screen.pictures import ReadPicture

_UNTRANSLATED = "[not translated] "
_NO_SLIDE = "No slide was found inside a program, so the whole picture was read."

Output = Annotated[Path | None, typer.Option("-o", "--output", metavar="OUT.png", help="Write the picture here.")]


def image(
    file: Path,
    output: Output = None,
    as_json: options.Json = False,
    no_translate: Annotated[bool, typer.Option("--no-translate", help="Only read the text.")] = False,
    find_slide: options.FindSlide = False,
    target: options.Target = None,
    source: options.Source = None,
    model: options.ModelName = None,
    glossary: options.GlossaryPath = None,
    server: options.ServerUrl = None,
) -> None:
    """Translate the text in an image. Prints it, or with -o draws it in place."""
    from surtitle.layout.image_files import open_picture
    from surtitle.screen.pictures import writable_format

    if output and no_translate:
        raise UsageError("-o writes the translated picture, so it cannot go with --no-translate.")
    services = Services(tell)
    pair = services.pair(source, target)
    pixels = open_picture(file)
    if output:
        writable_format(output, original=file)
    failed = False
    rows: list[dict[str, object]]
    if no_translate:
        picture = services.picture_reader(pair.source, find_slide=find_slide)(pixels)
        rows = [
            {"box": box, "source": block.text, "translation": block.text} | block.as_json()
            for block, box in zip(picture.blocks, picture.boxes, strict=True)
        ]
    else:
        config = choose_config(services, model, server, glossary, pair)
        picture, rows, failed = _translate(services, config, pair, pixels, output, find_slide)
    slide = picture.program[1] if picture.program else None
    if find_slide:
        told = "Only the slide at {},{},{},{} was read.".format(*slide) if slide else _NO_SLIDE
        tell(Notice(told))
    if as_json:
        print_json({"blocks": rows} | ({"slide": slide} if find_slide else {}))
    elif not output:
        for row in rows:
            print(f"{_UNTRANSLATED if row.get('error') else ''}{row['translation']}")
    if not rows:
        tell(Notice(f"No text was found in {file.name}."))
    raise typer.Exit(failed)


def demo(
    output: Output = None,
    target: options.Target = None,
    source: options.Source = None,
    model: options.ModelName = None,
    quick_model: options.QuickModel = None,
    glossary: options.GlossaryPath = None,
    server: options.ServerUrl = None,
) -> None:
    """Show a bundled deck under the live overlay. With -o, no display is needed."""
    from surtitle.layout.canvas import draw_svg, start_painting, to_pixels

    services = Services(tell)
    has_translator = server or services.settings.use_server or services.usual_model()
    chosen = choose_config(services, model or (None if has_translator else STARTER.id), server, glossary)
    pair, notice = demo_pair(chosen.model, find_language(target or services.settings.target or ""))
    if notice:
        tell(notice)
    if output is None and has_display():
        from surtitle.ui.overlay.standalone import run_overlay

        quick = choose_quick(services, quick_model, chosen.model, pair)
        raise typer.Exit(run_overlay(services, chosen, pair, notice=notice, quick=quick))
    start_painting()
    slide = to_pixels(draw_svg(SLIDES[0]))
    *_, failed = _translate(services, chosen, pair, slide, output or Path("surtitle-demo.png"))
    raise typer.Exit(failed)


def _translate(
    services: Services,
    config: EngineConfig,
    pair: LanguagePair,
    pixels: Pixels,
    output: Path | None,
    find_slide: bool = False,
) -> tuple["ReadPicture", list[dict[str, object]], bool]:
    """Returns what was read, a row for each block, and whether all failed."""
    from surtitle.app.pictures import translate_picture

    with closing(services.start_translation(config)) as service:
        picture, translations = translate_picture(services, service, pair, pixels, output, find_slide=find_slide)
    if output and not all_failed(translations):
        tell(Notice(f"Wrote {output.absolute()}"))
    found = zip(picture.boxes, picture.blocks, translations, strict=True)
    rows = [{"box": box} | each.as_json() | block.as_json() for box, block, each in found]
    return picture, rows, all_failed(translations)
