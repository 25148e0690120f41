"""Translates the text in a still picture."""

from collections.abc import Callable, Sequence
from pathlib import Path

from surtitle.api import Pixels
from surtitle.app.services import Services
from surtitle.app.text import all_failed
from surtitle.screen.pictures import ReadPicture, save_picture
from surtitle.screen.visible_blocks import problems_in, segments_of
from surtitle.translation.segments import LanguagePair, Translation
from surtitle.translation.service import TranslationService


def translate_picture(
    services: Services,
    service: TranslationService,
    pair: LanguagePair,
    pixels: Pixels,
    output: Path | None = None,
    report: Callable[[Sequence[Translation]], None] | None = None,
    find_slide: bool = False,
) -> tuple[ReadPicture, list[Translation]]:
    """It writes `output` unless all failed. Without `report`, it tells the user what could not be translated."""
    service.load()
    picture = services.picture_reader(pair.source, find_slide=find_slide)(pixels)
    translations = service.translate(segments_of(picture.blocks, pair))
    if report:
        report(translations)
    else:
        for problem in problems_in(translations):
            services.notify(problem)
    if output and not all_failed(translations):
        save_picture(picture.draw_checked(translations, pair.target), output)
    return picture, translations
