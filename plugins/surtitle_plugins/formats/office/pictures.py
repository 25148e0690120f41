"""Translates the text in an Office file's pictures. Each keeps its name, format and size."""

import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from surtitle.api import Language, SurtitleError, msg
from surtitle.api.documents import Content, Omission, Passage, Source, words_of
from surtitle.layout.image_files import opened_image
from surtitle_plugins.formats.images import ImagePage, saving_options
from surtitle_plugins.formats.memory import PIXEL_COST, require_memory
from surtitle_plugins.formats.office.elements import Element, linked_id
from surtitle_plugins.formats.office.package import Part

SMALLEST_PICTURE = 24
UNREADABLE = msg("Any text in a vector or damaged picture was not read.")


class Showing(NamedTuple):
    """A part whose pictures a reader sees."""

    part: Part
    place: str
    page: int | None
    may_change: bool = True


class _Picture(NamedTuple):
    page: ImagePage
    options: dict[str, Any]
    place: str


class Pictures:
    def __init__(self, showings: Sequence[Showing], source: Source) -> None:
        self.passages: list[Passage] = []
        self.omissions: list[Omission] = []
        self._with_text: dict[str, _Picture] = {}
        self._kept = {image for each in showings if not each.may_change for image in each.part.linked("image")}
        for image, showing in images_of(each for each in showings if each.may_change):
            self._add(image, showing, source)

    def _add(self, image: Part, showing: Showing, source: Source) -> None:
        place = msg("{place}, picture", showing.place)
        try:
            with opened_image(Path(image.name), image.read()) as opened:
                opened.load()
                is_animated = opened.format != "MPO" and getattr(opened, "is_animated", False)
                options = saving_options(opened, image.read)
        except SurtitleError:
            self.omissions.append(Omission(showing.place, UNREADABLE))
            return
        if min(opened.size) < SMALLEST_PICTURE:
            return
        require_memory(PIXEL_COST * opened.width * opened.height, source.path.name)
        if not (page := ImagePage(opened, source)).picture.contents:
            return
        if is_animated:
            self.omissions.append(Omission(place, msg("The text in an animated picture was not translated.")))
        elif image in self._kept:
            self.omissions.append(Omission(place, msg("It was kept, because a slide that you left out shows it too.")))
        else:
            self._with_text[image.name] = _Picture(page, options, place)
            self.passages += [Passage(content, place, showing.page) for content in page.picture.contents]

    def redraw(
        self, showings: Sequence[Showing], translations: Iterator[Content | None], target: Language, bilingual: bool
    ) -> list[Omission]:
        """`showings` are those of the draft that is being written."""
        if not self._with_text:
            return []
        images, omissions = {image.name: image for image, _ in images_of(showings)}, []
        for name, (page, options, place) in self._with_text.items():
            texts = list(islice(translations, len(page.picture.texts)))
            if not any(text and words_of(text) != was for text, was in zip(texts, page.picture.texts, strict=True)):
                continue
            drawn, is_changed = page.drawn(texts, target, bilingual)
            if is_changed:
                drawn.save(file := io.BytesIO(), **options)
                images[name].replacement = file.getvalue()
            else:
                reason = msg("The translation could not be drawn. A font for {target} may be missing.", target.name)
                omissions.append(Omission(place, reason))
        for part in {showing.part for showing in showings}:
            # Office would go on showing the drawing that a redrawn picture stands in for.
            for drawing, picture in list(_stand_ins(part)):
                if picture.replacement is not None:
                    drawing.getparent().getparent().remove(drawing.getparent())
        return omissions


def images_of(showings: Iterable[Showing]) -> Iterator[tuple[Part, Showing]]:
    """Each picture, where it is first shown. One that has a stand-in is left out."""
    seen: set[Part] = set()
    for showing in showings:
        links = showing.part.links
        seen.update(links[key][1] for drawing, _ in _stand_ins(showing.part) if (key := linked_id(drawing)) in links)
        for image in showing.part.linked("image"):
            if image not in seen:
                seen.add(image)
                yield image, showing


def _stand_ins(part: Part) -> Iterator[tuple[Element, Part]]:
    """Each SVG drawing, with the picture that older programs show in its place."""
    for drawing in part.root.iterfind(".//{*}blip/{*}extLst/{*}ext/{*}svgBlip") if part.linked("image") else ():
        if link := part.links.get(linked_id(next(drawing.iterancestors("{*}blip")))):
            yield drawing, link[1]
