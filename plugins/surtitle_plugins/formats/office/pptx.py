"""PowerPoint presentations."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from surtitle.api import Language, Pixels, SurtitleError, msg
from surtitle.api.documents import Document, Omission, Source
from surtitle.api.options import Options
from surtitle.layout.image_files import flattened, opened_image
from surtitle_plugins.formats.office.draft import Draft, OfficeDocument
from surtitle_plugins.formats.office.drawing_text import add_paragraphs
from surtitle_plugins.formats.office.elements import linked_id
from surtitle_plugins.formats.office.graphics import add_alt_text, add_graphics
from surtitle_plugins.formats.office.package import Package, Part
from surtitle_plugins.formats.office.pictures import SMALLEST_PICTURE, UNREADABLE, Showing, images_of
from surtitle_plugins.formats.office.shrinking import Table, TextBox
from surtitle_plugins.formats.office.slide_boxes import boxes_of_slide
from surtitle_plugins.formats.office.slide_shapes import Shape, shapes_of, shown_parts
from surtitle_plugins.formats.office.xlsx import update_chart_data


def open_pptx(source: Source) -> Document:
    return Presentation(source, PresentationDraft)


class PresentationDraft(Draft):
    def __init__(self, package: Package, options: Options) -> None:
        super().__init__(package, options)
        self._shapes: dict[Part, list[Shape]] = {}
        slides = dict(_slides(package))
        self.page_count = len(slides)
        left_out = [slide for page, slide in slides.items() if not options.has_page(page)]
        # What those slides show stays as it is, even if a chosen slide shares it.
        for part in (part for slide in left_out for part in shown_parts(slide) if self.first_visit(part)):
            self.showings.append(Showing(part, "", None, may_change=False))
        for page, slide in slides.items():
            if options.has_page(page):
                self._add_slide(slide, page)
        for master in () if left_out else package.main.linked("slideMaster"):
            for part in (master, *master.linked("slideLayout")):
                self._add_part(part, msg("Slide master"), None)

    def _add_slide(self, slide: Part, page: int) -> None:
        place = msg("Slide {number}", page)
        for part in shown_parts(slide):
            self._add_part(part, place, page)
        for notes in filter(self.first_visit, slide.linked("notesSlide")):
            add_paragraphs(self, notes.root, msg("{place}, notes", place), None)
        for comments in filter(self.first_visit, slide.linked("comments")):
            add_paragraphs(self, comments.root, msg("{place}, comments", place), None)
            for text in comments.root.iter("{*}text"):
                self.add_text(text, msg("{place}, comments", place))

    def _add_part(self, part: Part, place: str, page: int | None) -> None:
        if self.first_visit(part):
            for shape in self._shapes_of(part):
                add_paragraphs(
                    self, shape.element, place, None if shape.is_hidden else page, shape.inherited, shape.line_width
                )
            self.box_finders.append(partial(self._boxes, part, place))
            add_graphics(self, part, place, page, update_chart_data)
            add_alt_text(self, part, place)

    def _shapes_of(self, part: Part) -> list[Shape]:
        if part not in self._shapes:
            self._shapes[part] = list(shapes_of(part))
        return self._shapes[part]

    def _boxes(self, part: Part, place: str, _: Language) -> Iterator[TextBox | Table]:
        own, *behind = map(self._shapes_of, shown_parts(part))
        return boxes_of_slide(part, own, [shape for shapes in behind for shape in shapes], place)


class Presentation(OfficeDocument):
    def pictures(self) -> Iterator[tuple[int, Pixels]]:
        if self._options.picture_text:
            return
        slides = ((page, slide) for page, slide in _slides(Package(self._archive)) if self._options.has_page(page))
        showings = (
            Showing(part, msg("Slide {number}", page), page) for page, slide in slides for part in shown_parts(slide)
        )
        for image, (_, place, page, _) in images_of(showings):
            try:
                with opened_image(Path(image.name), image.read()) as opened:
                    pixels = flattened(opened)
            except SurtitleError:
                self.omissions = [*self.omissions, Omission(place, UNREADABLE)]
                continue
            if page and min(pixels.shape[:2]) >= SMALLEST_PICTURE:
                yield page, pixels


def _slides(package: Package) -> Iterator[tuple[int, Part]]:
    entries = package.main.root.iterfind("{*}sldIdLst/{*}sldId")
    return enumerate((package.main.follow(linked_id(entry)) for entry in entries), 1)
