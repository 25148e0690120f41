"""Links, the outline, the title and the language."""

from collections.abc import Iterator, Sequence

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, String

from surtitle.api import Language
from surtitle.layout.rect import Rect
from surtitle_plugins.formats.pdf.opening import copied, well_formed


def annotations(page: pikepdf.Page) -> Iterator[tuple[int, Dictionary]]:
    listed = page.obj.get("/Annots")
    for index, annotation in enumerate(listed.as_list() if isinstance(listed, Array) else ()):
        if isinstance(annotation, Dictionary):
            yield index, annotation


@well_formed()
def link_areas(page: pikepdf.Page) -> dict[int, list[Rect]]:
    """In the page's own space."""
    areas = {}
    for index, annotation in annotations(page):
        if annotation.get("/Subtype") == Name.Link and "/Rect" in annotation:
            points, step = (annotation.QuadPoints, 8) if annotation.get("/QuadPoints") else (annotation.Rect, 4)
            numbers = [float(number) for number in points.as_list()]
            shapes = (numbers[start : start + step] for start in range(0, len(numbers) - step + 1, step))
            areas[index] = [Rect(min(s[::2]), min(s[1::2]), max(s[::2]), max(s[1::2])) for s in shapes]
    return areas


def place_links(pdf: pikepdf.Pdf, page: pikepdf.Page, areas: dict[int, list[Rect]], only_links: bool) -> None:
    """A link that now runs over several lines becomes one for each."""
    placed: list[Object] = []
    for index, annotation in annotations(page):
        if index in areas or (only_links and annotation.get("/Subtype") == Name.Link):
            for rect in areas.get(index, [()]):
                placed.append(link := pdf.make_indirect(copied(annotation, "/QuadPoints", "/P", "/AP")))
                if rect:
                    link.Rect = Array(rect)
        elif not only_links:
            placed.append(annotation)
    if "/Annots" in page.obj:
        page.obj.Annots = Array(placed)


def titled(pdf: pikepdf.Pdf) -> Iterator[tuple[str, Object]]:
    """Each dictionary whose /Title a reader sees, with its place."""
    if isinstance(info := pdf.trailer.get("/Info"), Dictionary) and _has_title(info):
        yield "Title", info
    seen = set()
    waiting = [pdf.Root.get("/Outlines")]
    while waiting:
        item = waiting.pop()
        if isinstance(item, Dictionary) and item.objgen not in seen:
            seen.add(item.objgen)
            waiting += [item.get("/Next"), item.get("/First")]
            if _has_title(item):
                yield "Bookmarks", item


def _has_title(holder: Object) -> bool:
    title = holder.get("/Title")
    return isinstance(title, String) and any(map(str.isalpha, str(title)))


def retitle(pdf: pikepdf.Pdf, titles: Sequence[str | None], bilingual: bool) -> None:
    for (place, holder), title in zip(list(titled(pdf)), titles, strict=True):
        if title is not None:
            holder.Title = f"{holder.Title} / {title}" if bilingual else title
            if place == "Title" and "/Metadata" in pdf.Root:
                with pdf.open_metadata(set_pikepdf_as_editor=False, update_docinfo=False) as metadata:
                    metadata["dc:title"] = str(holder.Title)


def set_language(pdf: pikepdf.Pdf, language: Language) -> None:
    pdf.Root.Lang = language.code
    if not isinstance(pdf.Root.get("/ViewerPreferences"), Dictionary):
        pdf.Root.ViewerPreferences = Dictionary()
    pdf.Root.ViewerPreferences.Direction = Name.R2L if language.right_to_left else Name.L2R
