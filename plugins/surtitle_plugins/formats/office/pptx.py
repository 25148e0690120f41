"""PowerPoint presentations."""

import io
from collections.abc import Iterator

import numpy as np
from PIL import Image, ImageStat

from surtitle.api import Pixels, msg
from surtitle.api.documents import PICTURES_LEFT, Document, Omission, Source
from surtitle_plugins.formats.office.draft import Draft, OfficeDocument
from surtitle_plugins.formats.office.drawing_text import add_paragraphs
from surtitle_plugins.formats.office.elements import is_on, linked_id
from surtitle_plugins.formats.office.graphics import add_alt_text, add_graphics
from surtitle_plugins.formats.office.package import Package, Part
from surtitle_plugins.formats.office.slide_shapes import add_shapes, ancestry
from surtitle_plugins.formats.office.xlsx import update_chart_data

_SMALLEST_PICTURE = 24
_PICTURE_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP")


def open_pptx(source: Source) -> Document:
    return Presentation(source, PresentationDraft)


class PresentationDraft(Draft):
    def __init__(self, package: Package) -> None:
        super().__init__(package)
        for page, slide in _slides(package):
            place = msg("Slide {number}", page)
            for part in _shown_parts(slide):
                self._add_part(part, place, page)
            for notes in filter(self.first_visit, slide.linked("notesSlide")):
                add_paragraphs(self, notes.root, msg("{place}, notes", place), None)
            for comments in filter(self.first_visit, slide.linked("comments")):
                add_paragraphs(self, comments.root, msg("{place}, comments", place), None)
                for text in comments.root.iter("{*}text"):
                    self.add_text(text, msg("{place}, comments", place))
        for master in package.main.linked("slideMaster"):
            for part in (master, *master.linked("slideLayout")):
                self._add_part(part, msg("Slide master"), None)

    def _add_part(self, part: Part, place: str, page: int | None) -> None:
        if self.first_visit(part):
            add_shapes(self, part, place, page)
            add_graphics(self, part, place, page, update_chart_data)
            add_alt_text(self, part, place)


class Presentation(OfficeDocument):
    def pictures(self) -> Iterator[tuple[int, Pixels]]:
        seen, unread = set(), []
        for page, slide in _slides(Package(self._archive)):
            for image in (image for part in _shown_parts(slide) for image in part.linked("image")):
                if image in seen:
                    continue
                seen.add(image)
                if (pixels := _decode(image.read())) is None:
                    reason = msg("Any text in a vector or damaged picture was not read.")
                    unread.append(Omission(msg("Slide {number}", page), reason))
                elif min(pixels.shape[:2]) >= _SMALLEST_PICTURE:
                    yield page, pixels
        self.omissions = [*(each for each in self.omissions if each.reason != PICTURES_LEFT), *unread]


def _slides(package: Package) -> Iterator[tuple[int, Part]]:
    entries = package.main.root.iterfind("{*}sldIdLst/{*}sldId")
    return enumerate((package.main.follow(linked_id(entry)) for entry in entries), 1)


def _shown_parts(slide: Part) -> Iterator[Part]:
    for part in ancestry(slide):
        yield part
        if not is_on(part.root.get("showMasterSp", "1")):
            return


def _decode(content: bytes) -> Pixels | None:
    """None for a vector drawing or an unreadable picture."""
    try:
        image = Image.open(io.BytesIO(content), formats=_PICTURE_FORMATS).convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
    opacity = image.getchannel("A")
    is_light = opacity.getbbox() and ImageStat.Stat(image.convert("L"), opacity).mean[0] > 160
    backdrop = Image.new("RGBA", image.size, "black" if is_light else "white")
    return np.ascontiguousarray(np.asarray(Image.alpha_composite(backdrop, image))[..., 2::-1])
